"""The game on the table: its state, its turns, its hints and its stops."""
