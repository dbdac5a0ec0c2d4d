"""Screens that have behaviour of their own: settings, set-up and statistics."""
