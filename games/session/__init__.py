"""The whole game without a window: inputs and the time go in, and effects and a view come out.

`Controller` is the only way in. Inside, a part that wants something done calls a method of the part
that does it, and each part is given the others that it needs when it is made:

- `input/` turns presses, keys, clicks and phrases into actions, and carries them out on the table
  or on a screen.
- The table and the screens answer through `SessionContext`, which passes their calls on to the
  speech, the scan, the stack of screens and the players.
- After each input, `Safety` looks at how play is going, and `Presenter` builds the stops and
  starts the speech.

Nothing here reads a clock, a file or a device. Whatever must happen outside goes in the `Outbox`.
"""
