"""Draws a view."""
