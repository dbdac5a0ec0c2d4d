"""The model of one player's presses, and Bayesian selection by that model.

A `PlayerModel` holds the player's reaction time, their aim at a clock, and their rates of stray
presses and double hits. `Evidence` starts from each stop's weight as its prior, and multiplies it
by the likelihood of each press: `highlights` works that out for a moving highlight, and `hands` for
clocks. Once a stop is chosen, the same presses become an update for the model. `Learner` applies
it, and revises it if the player takes the choice back.
"""
