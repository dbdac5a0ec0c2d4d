"""Keeps the window open: a small process starts the game, and starts it again if it dies."""
