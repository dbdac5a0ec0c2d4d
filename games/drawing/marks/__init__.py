"""What is drawn over cards and buttons: the highlight, arrows, badges and clocks.

No mark may hide anything that can be read, so each is placed before it is painted. `framing` finds
room for a frame, which `outlines` paints. `routes` finds a way for an arrow, which `arrows` paints.
`clock_places` finds room for the clocks, which `clocks` paints and turns. `highlights` puts these
together for what is lit or pointed at, and `cues` for the quieter marks of the available moves.
"""
