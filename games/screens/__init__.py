"""The screens that open over the table, with one module for each feature.

A module holds a feature's words, its commands and its screens. A command says what it does in its
`run`, which is given a `Context`: the little that a screen may know and do. A screen describes
itself as a `Panel` of text and buttons, and never draws, scans or reads a device.

To add a command, declare it in a module here and list it in `menu.py`. `statistics.py` is a small
example with no state, and `deals.py` has a screen with state of its own.
"""
