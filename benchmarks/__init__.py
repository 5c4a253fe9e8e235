"""Measurements of speed, each beside a baseline from the same run. See docs/contributors/benchmarks.md."""
