"""Turns the window's events into the controller's inputs."""
