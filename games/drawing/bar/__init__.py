"""The captions, toolbar and status along the bottom of the window."""
