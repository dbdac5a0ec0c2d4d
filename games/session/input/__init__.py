"""Switches, pointer, keyboard and voice. Each turns its input into actions."""
