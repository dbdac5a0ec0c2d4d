"""Settings files.

`loose_toml` reads a file line by line, as people really type it. `layers` turns those lines into
values, and lays the player's own file and then `--config` over the shipped defaults. `own_file`
looks after the player's file: it falls back on the last good copy, and changes values in place.
"""
