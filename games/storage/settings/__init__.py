"""Reading and writing settings files."""
