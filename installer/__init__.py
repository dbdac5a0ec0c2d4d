"""Builds the downloads that need no Python. Run it through `installer/build`."""
