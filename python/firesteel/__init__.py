"""Runs unmodified PySpark and Spark SQL programs on a vectorised C++ engine."""
