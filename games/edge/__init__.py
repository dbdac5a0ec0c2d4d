"""The frozen values that pass between the game and the outside world."""
