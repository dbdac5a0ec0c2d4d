"""Words that several parts of the program share: cards, places, moves, settings and grammar.

Every message is a `Template` or a `Plural` from `games.catalogue`. One that a single module uses is
declared in that module instead. `languages/` holds the translations of them all.
"""
