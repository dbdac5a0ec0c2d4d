"""The input devices, one to a module.

`event_queue` empties SDL's queue, and has `keyboard`, `mouse` and `joystick` turn their own events
into the plain ones of `games.runtime.events`. None of them knows what an event will do. The
`microphone` is polled apart from those, since a worker does its listening.
"""
