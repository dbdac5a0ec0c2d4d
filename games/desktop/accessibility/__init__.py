"""Gives the accessibility tree to the system, through AccessKit.

The tree itself is made in `games.runtime`. `adapter` turns it into AccessKit's nodes, and is the
only module that imports that library. `bridge` lets the game play on where there is no AccessKit.
`system` asks the system what AccessKit cannot tell, such as whether a screen reader is running.
"""
