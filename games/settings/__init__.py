"""What a player can set, and which values are allowed. It reads no file.

`definitions` declares every setting once, with its words and its icon, as one of the `kinds`. A
kind reads a value as a person would type it, and refuses what is out of range. `values.Settings` is
one player's value for each, and never changes: `changed` makes a new one and checks that the values
work together. The defaults are in config.toml, which `games.storage` reads.
"""
