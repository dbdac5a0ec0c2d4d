"""Cards, moves and places, and the rules of each game in `variants`.

Positions and moves are immutable, so undoing only moves an index in a list of positions. A `Game`
says what can be picked up and what each place needs, and may refuse a run after seeing all of it.
Legal moves, refusals and the scan's stops all follow from that. A `PlaceKind` says how its places
are named, drawn, focused and counted, so shared code never asks which kind it has. Moves name
places and never cards, so that a game may use two packs.
"""
