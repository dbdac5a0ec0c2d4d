"""Cards, moves and places, and the rules of each game."""
