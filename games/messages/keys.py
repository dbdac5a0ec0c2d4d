"""The keys that move and use the keyboard's focus, which the desktop must tell from switches."""

SELECT_KEYS = ("space", "return")
MOVING_KEYS = ("left", "right", "up", "down", "tab", "shift+tab", "h", "shift+h")
