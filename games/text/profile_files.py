"""Why a profile cannot have a name."""

from games.catalogue import Template
from games.profiles.names import is_reserved, is_valid_name
from games.rules.notation import quoted

NAME_TAKEN = Template("there is already a profile called {name}")
_ENDS_IN_FULL_STOP = Template("{name} cannot name a profile: leave out the full stop at the end")
_RESERVED_NAME = Template(
    "{name} cannot name a profile, because Windows keeps that name for itself"
)
_BAD_PROFILE_NAME = Template(
    "{name} cannot name a profile: use up to 40 letters, digits, spaces or dashes"
)


def why_not_a_name(name: str) -> str:
    """What is wrong with a name that `is_valid_name` refuses."""
    if is_reserved(name):
        return _RESERVED_NAME(name=quoted(name))
    message = _ENDS_IN_FULL_STOP if is_valid_name(name.rstrip(".")) else _BAD_PROFILE_NAME
    return message(name=quoted(name))
