"""Fits a game's cards to the window, and paints them.

A `TablePlan` holds what stays the same throughout a game: the width of a card, and where each place
and label stands. A `TableGeometry` adds one position to that, and knows the rectangle of every
card. `TablePainter` paints from a geometry, and so do `held_cards` and the marks. `motion` says
where cards are during a deal or a move. The `magnifier` shows the lit cards again, large, in a lens
that floats over the table.
"""
