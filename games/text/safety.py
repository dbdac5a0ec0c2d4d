"""The words of countdowns, questions and the ways back. None of them blames the player."""

from games.catalogue import Plural, Template

YES = Template("Yes")
STAY = Template("Stay")
CLOSING = Plural("Closing in {count} second.", "Closing in {count} seconds.")
STEPPING_AWAY = Plural("Stepping away in {count} second.", "Stepping away in {count} seconds.")
GOING_AHEAD = Plural("Going ahead in {count} second.", "Going ahead in {count} seconds.")
PRESS_TO_STAY = Template("Press to stay.")
STAYED = Template("Staying here")
NOT_SURE = Template("The game has stayed as it was, to be safe. If you meant that, choose it again")
QUIT = Template("Quit Switch Solitaire?")
QUIT_UNSAVED = Template("Your latest moves or settings could not be saved, and will be lost.")
STEP_AWAY = Template("Hand the switch to your other program?")
AWAY = Template("Stepped away")
AWAY_TEXT = Template("The switch is ignored until you start the game again or choose its window.")

GAME_KEPT = Template("The game that you left is under Earlier positions")
KEPT_TEXT = Template("Choose one to go back to. The present one is kept too.")
SETTINGS_BACK = Template("The new settings did not seem to suit, so the earlier ones are back.")
PUT_BACK = Template("Put things back as they were?")
PUT_BACK_TEXT = Template("A lot has happened in a short time. Nothing is lost either way.")
PUT_THINGS_BACK = Template("Put things back")
THINGS_ARE_BACK = Template("Things are as they were")
