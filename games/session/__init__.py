"""The whole game without a window. Only the controller is used from outside."""
