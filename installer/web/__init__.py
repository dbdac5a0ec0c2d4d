"""Builds the browser edition."""
