"""Frames, arrows and clocks, which keep clear of all that is readable."""
