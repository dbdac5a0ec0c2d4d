"""Cards, the shuffle and one module for each game. Private, like all of `games`."""
