"""What can be set, and which values are allowed."""
