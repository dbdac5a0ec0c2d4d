"""All that is known about one player. Nothing here reads a clock or a file.

Storage reads a frozen `StoredProfile`, and a `Profile` is made from it. That owns the player's
settings (`own_settings`), games (`playthrough`, and the lines of play in `kept`), `statistics`,
press `timing` and the sitting in progress (`sittings`). After each input the session takes whatever
is unsaved from it, and has storage write that.

`judge` tells when presses are aimless, and the profile then takes back what they did. `proof` tells
whether a change of settings has worked. `history` and `trends` sum up the stored sittings, from the
measures in `counts`. `dealer` chooses the next deal, and `names` says what a profile may be called.
"""
