"""Benchmarks of Firesteel beside its peers. Start with `python -m bench --help`."""
