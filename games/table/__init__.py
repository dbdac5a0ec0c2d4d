"""Play at the table: the game in hand, how a turn unfolds, and the stops that scan it.

`Players` knows whose profile is in use. `Games` decides which game is on the table and saves it.
`Turn` plays moves and waits for previews, automatic moves and the solver. `TableState` is what can
be seen. They tell the rest of the program what has happened by calling a `TableContext`, and know
nothing of screens or devices.
"""
