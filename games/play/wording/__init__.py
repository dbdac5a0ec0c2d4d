"""Everything that the game says to the player, kept together so that it can be translated."""
