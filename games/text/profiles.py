"""The words of the screens for profiles, names and the lock."""

from games.catalogue import Template

PLAYING_AS = Template("Playing as {name}.")
NUMBERED_NAME = Template("Player {number}")
PLAY_AS = Template("Play as {name}?")
WHO = Template("Who is playing?")
WHO_TEXT = Template(
    "Any player's switch works here. If nobody chooses, {name} will play in {seconds} seconds."
)

ENTER_NAME = Template("Type the name, or choose its letters.")
NAME_IF_EMPTY = Template("With no letters it will be {name}.")
NO_LETTERS = Template("No letters yet")
SPACE = Template("Space", "between words")
LETTER_RANGE = Template("{first} … {last}")
NAME_TOO_LONG = Template("The name has no room for more letters")
ALPHABETS = {
    "latin": Template("Latin"),
    "accents": Template("Accented Latin"),
    "signs": Template("Digits and signs"),
    "greek": Template("Greek"),
    "cyrillic": Template("Cyrillic"),
    "hebrew": Template("Hebrew"),
    "arabic": Template("Arabic"),
    "indic": Template("Scripts of India"),
    "thai": Template("Thai"),
    "kana": Template("Japanese kana"),
    "hangul": Template("Korean"),
    "han": Template("Chinese characters"),
    "others": Template("All others"),
}

HOW_TO_START = Template("How should {name} start?")
USUAL_SETTINGS = Template("With the usual settings")
SET_UP_NOTE = Template("Fit the game to this player's switch, timing and sight.")
COPY_SETTINGS = Template("With the settings of “{name}”")
KEEPS_SWITCHES = Template("The present switches, timing and voice are kept, so that you can go on.")

RENAME = Template("Rename {old} to {new}?")
RESET = Template("Reset {name}?")
RESET_TEXT = Template(
    "Its settings, games and history go to Deleted profiles, and can be got back."
)
DELETE = Template("Delete {name}?")
DELETE_TEXT = Template("It goes to Deleted profiles, and can be got back.")
WHICH_TO_DELETE = Template("The profile in use is not listed. To delete that, change player first.")
NONE_DELETED = Template("No profile has been deleted.")
DELETED_ON = Template("Deleted on {date}")
RESTORE = Template("Get it back")
RESTORE_QUESTION = Template("Get {name} back?")
PURGE = Template("Remove it for good")
PURGE_QUESTION = Template("Remove {name} for good?")
ERASE = Template("Erase the history of {name}?")
ERASE_TEXT = Template("Every sitting is forgotten. Settings, saved games and totals of wins stay.")
CANNOT_BE_UNDONE = Template("This cannot be undone.")
EXPORT = Template("Export {name}?")
IMPORT = Template("Import {name}?")
WHERE_TO_IMPORT = Template("Drop an exported file on this window, or put it in {folder}.")
ASK_NOTE = Template("At each start, if there are several profiles.")
CHANGE_ASKING = Template("Change whether the game asks who is playing?")

RENAMED = Template("The profile is now called {name}.")
DELETED = Template("{name} is now under Deleted profiles.")
ADDED = Template("{name} is now among the profiles.")
PURGED = Template("It has been removed for good.")
ERASED = Template("The history has been erased.")
EXPORTED = Template("The profile has been written to {file}.")
REPORTED = Template("The report has been written to {file}, with a spreadsheet beside it.")
NOT_ALL_SAVED = Template("that must wait until everything has been saved")

ENTER_PIN = Template("Enter the PIN")
FORGOTTEN_PIN = Template(
    "If it has been forgotten, the manual's page for helpers says how to reset it."
)
NEW_PIN = Template("Enter 4 to 8 digits, or none to do without a PIN.")
WRONG_PIN = Template("That is not the PIN")
LOCKED_AGAIN = Template("The settings are locked again")
