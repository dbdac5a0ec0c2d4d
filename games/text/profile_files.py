"""Why a profile could not be renamed, deleted, exported or imported."""

from games.catalogue import Template
from games.player.names import is_reserved, is_valid_name
from games.rules.notation import quoted
from games.text.files import BAD_PROFILE_NAME

ENDS_IN_FULL_STOP = Template("{name} cannot name a profile: leave out the full stop at the end")
RESERVED_NAME = Template("{name} cannot name a profile, because Windows keeps that name for itself")
IS_LOCKED = Template("{name} is locked. Change to that profile and turn off its lock first")
NO_SUCH_PROFILE = Template("there is no profile called {name}")
NAME_TAKEN = Template("there is already a profile called {name}")
IN_USE = Template("{name} is open in another copy of the game, which must be closed first")
NO_LONGER_KEPT = Template("that deleted profile is no longer there")
CANNOT_READ = Template("cannot read {file}: {why}")
NOT_A_FILE = Template("{file} is a folder or a device: give the name of a file")
CANNOT_WRITE = Template("cannot write {file}: {why}")
NOT_AN_EXPORT = Template("{file} is not an exported profile, or is damaged")
TOO_LARGE = Template("{file} holds over {limit} MB, which is too much for a profile")
FOREIGN_MEMBER = Template("{file} holds {member}, which is no part of a profile")
BAD_MEMBER = Template("{file} cannot be imported: {why}")
BAD_LINE = Template("line {line} of {file} is damaged")


def why_not_a_name(name: str) -> str:
    if is_reserved(name):
        return RESERVED_NAME(name=quoted(name))
    message = ENDS_IN_FULL_STOP if is_valid_name(name.rstrip(".")) else BAD_PROFILE_NAME
    return message(name=quoted(name))
