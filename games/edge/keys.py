"""The keys that move and use the keyboard's focus, which the desktop must tell from switches."""

SELECT_KEYS = ("space", "return")
DIRECTIONS = ("left", "right", "up", "down")
MOVING_KEYS = (*DIRECTIONS, "tab", "shift+tab", "h", "shift+h")
HELPERS_KEYS = tuple(f"key:{key}" for key in ("tab", *DIRECTIONS, "f1", "f2", "f3", "f11"))
"""These go on doing their usual job while the welcome screen listens for a switch."""
CLICK = "mouse:left"
