"""Choosing by switch. It knows no cards and reads no clock: the caller passes the time in.

Everything in this package is private to Switch Solitaire and may change in any release.
"""

__all__: list[str] = []
