"""The welcome and the guided set-up."""
