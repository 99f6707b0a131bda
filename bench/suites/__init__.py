"""The workloads: each module makes its data, if missing, and lists its queries."""
