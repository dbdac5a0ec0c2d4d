"""The accessibility tree, by which screen readers and the system's voice control use the game."""
