"""Runs the game on whatever devices a front end supplies. It touches no device itself.

A front end fills in `Devices` (`devices.py`), gives them to a `Loop` (`loop.py`), and calls the
loop's `step` from its own timer. A step never blocks. It polls the devices, passes their inputs to
the controller, draws the view if it has changed (`frames.py`), and carries out the effects.

Input devices report plain events (`events.py`). `event_router.py` shares those between
`switch_reader.py`, which makes presses of them and notices outages, and `pointer.py`, which makes
clicks, drags and dwell clicks. `point_and_press.py` joins the two when scanning is off, and
`sound_switch.py` makes one more input of the microphone. `accessibility_tree.py` describes the
screen for assistive software, and `screen_readers.py` publishes that and decides who speaks. When
faults or crashes keep coming, `recovery.py` says what to do without.
"""
