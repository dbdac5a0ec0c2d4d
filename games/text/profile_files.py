"""Why a profile could not be renamed, deleted, exported or imported."""

from games.catalogue import Plural, Template
from games.profiles.names import is_reserved, is_valid_name
from games.rules.notation import quoted
from games.text.files import BAD_PROFILE_NAME

ENDS_IN_FULL_STOP = Template("{name} cannot name a profile: leave out the full stop at the end")
RESERVED_NAME = Template("{name} cannot name a profile, because Windows keeps that name for itself")
IS_LOCKED = Template("{name} is locked. Change to that profile and turn off its lock first")
NO_SUCH_PROFILE = Template("there is no profile called {name}")
SEVERAL_PROFILES = Template("{name} could be any of {names}: give the exact spelling")
NAME_TAKEN = Template("there is already a profile called {name}")
IN_USE = Template("{name} is open in another copy of the game, which must be closed first")
NO_LONGER_KEPT = Template("that deleted profile is no longer there")
CANNOT_READ = Template("cannot read {file}: {why}")
NOT_A_FILE = Template("{file} is a folder or a device: give the name of a file")
CANNOT_WRITE = Template("cannot write {file}: {why}")
WOULD_REPLACE = Template(
    "{file} holds something else, so it is left as it is. Give another name, or add --force"
)
NOT_AN_EXPORT = Template("{file} is not an exported profile, or is damaged")
TOO_LARGE = Template("{file} holds over {limit} MB, which is too much for a profile")
FOREIGN_MEMBER = Template("{file} holds {member}, which is no part of a profile")
BAD_MEMBER = Template("{file} cannot be imported: {why}")
BAD_HISTORY = Template("its history of sittings is damaged")
LEFT_OUT = Template("{file} is damaged and has no good copy, so it was left out.")
PIN_LEFT_OUT = Template("The PIN is not exported, so set one again after importing.")
UNREAD_HISTORY = Plural(
    "{count} line of the history cannot be read, so a sitting may be missing from reports.",
    "{count} lines of the history cannot be read, so sittings may be missing from reports.",
)


def why_not_a_name(name: str) -> str:
    if is_reserved(name):
        return RESERVED_NAME(name=quoted(name))
    message = ENDS_IN_FULL_STOP if is_valid_name(name.rstrip(".")) else BAD_PROFILE_NAME
    return message(name=quoted(name))
