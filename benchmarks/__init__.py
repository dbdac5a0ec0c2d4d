"""Measurements that are run by hand. docs/measurements.md has their commands and results."""
