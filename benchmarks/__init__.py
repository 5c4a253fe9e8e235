"""Each module is one benchmark. docs/contributors/benchmarks.md has their results."""
