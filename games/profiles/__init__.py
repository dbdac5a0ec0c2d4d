"""What is known of a player: their settings, games and statistics."""
