"""The keys that move and use the keyboard's focus, which the desktop must tell from switches."""

SELECT_KEYS = ("space", "return")
MOVING_KEYS = ("left", "right", "up", "down", "tab", "shift+tab", "h", "shift+h")
HELPERS_KEYS = tuple(
    f"key:{key}" for key in ("tab", "left", "right", "up", "down", "f1", "f2", "f3", "f11")
)
"""These go on doing their usual job while the welcome screen listens for a switch."""
