"""Choosing among stops with one or two switches. It knows no cards and reads no clock.

The caller gives a `Scanner` a tree of `stops`, tells it when each switch closes and opens, and
ticks it with the time. Each such call returns `events`, such as a stop being chosen. Inside,
`presses` filters out bounces and tremors, and one of the `methods` decides what is lit and what a
press chooses. Where a press races a timer, `timing` works out by Bayesian selection which stop it
was meant for, and learns the player's timing. `calibration` turns that timing into settings.

Everything in this package is private to Switch Solitaire and may change in any release.
"""

__all__: list[str] = []
