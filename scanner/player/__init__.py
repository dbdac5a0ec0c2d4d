"""What is known of one player's presses, how it is learnt, and what it makes of a new press."""
