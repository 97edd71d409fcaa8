"""The figures in docs/benchmarks.md. Run them with `python scripts/benchmark`."""
