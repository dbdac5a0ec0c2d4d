"""Fits the cards to the window, and draws them."""
