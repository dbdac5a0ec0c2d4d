"""One search for every game, guided by each game's tactics."""
