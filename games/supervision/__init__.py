"""Keeps the window open, for a player who cannot start the game again.

The process that the user starts is only a `supervisor`. It starts the game as a child and tells it,
in a `Launch`, how earlier launches ended. The game's `heartbeat` sends a `Beat` up a pipe twice a
second, and any traceback goes up the same pipe. If the child dies or its beats stop, the supervisor
records why and starts another. `system` has what Windows and macOS need beyond that.
"""
