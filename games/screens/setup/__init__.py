"""The guided set-up, which fits the game to one player.

`guide` goes through the steps. `learning` finds the player's switches, `measuring` times their
presses, `questions` asks about the rest, and `practice` lets them try it out.
"""
