"""A hum, a click or a puff as a switch. It reads no device and keeps no audio."""

__all__: list[str] = []
