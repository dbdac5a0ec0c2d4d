"""A hum, a click or a puff as a switch. It reads no device or clock, and keeps no audio.

The caller feeds a `SoundDetector` with samples, and is told when the switch closes and opens.
`spectrum` reduces every 16 ms to the levels of seven bands. `background` learns how loud the room
and the game's own echo get in each. `detector` closes the switch when a sound rises quickly above
both, and opens it when that sound falls away. `prints` describes the player's own sound, so that
once it has been learnt the detector can ignore sounds of another level, shape or length.
"""

__all__: list[str] = []
