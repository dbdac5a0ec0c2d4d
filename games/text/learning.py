"""The words of the guided games and of the warm-up. Each game's own are in `lessons`."""

from games.catalogue import Template

PICK_A_LESSON = Template("A guided game explains its first few moves, and then you play on.")
GUIDED_GAME = Template("Guided game")
HOW_TO_MOVE = Template("Choose the card, and then where it goes.")
STRAYED = Template("That is another way to play. Undo goes back to the guide, or you can play on.")
FINISHED = Template("Now you know the rules. This game can be won, and Hint always shows how.")

TURN_THE_CARD = Template("Press, and the card turns over. There is no hurry.")
CHOOSE_THE_ACE = Template("Choose the Ace.")
NOT_THE_ACE = Template("That was {card}. Try for the Ace.")
FOUND = Template("Yes, {card}")
WELL_DONE = Template("Well done")
READY = Template("That is all there is to choosing. You are ready for a game.")
WHAT_NEXT = Template("Go on whenever you like.")
