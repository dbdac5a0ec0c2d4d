"""Lays out and draws the screens of words and buttons."""
