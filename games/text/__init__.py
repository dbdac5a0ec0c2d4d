"""Everything that the game shows or says, as templates for whole sentences."""
