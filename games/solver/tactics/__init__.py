"""What each game adds to the shared search, one module a game."""
