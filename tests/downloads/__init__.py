"""Checks of what `installer/build` makes. pytest runs these files only when they are named."""
