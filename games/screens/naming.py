"""Entering a name, by typing it or by choosing among ever smaller groups of letters."""

from collections.abc import Callable, Collection
from functools import partial
from typing import assert_never

from games.edge.commands import Command, Dismiss, Pick, Type, Typing
from games.edge.view import Button, Panel
from games.icons import Icon
from games.profiles.names import LONGEST_NAME, clean_name, is_taken, is_valid_name
from games.screens.alphabets import characters_of, groups_of
from games.screens.picker import Option, Picker
from games.screens.screen import Close, Moment, Open, Requests, Screen
from games.session.requests import Rescan, Say, refuse
from games.session.stops import button, buttons
from games.settings.values import Settings
from games.text import profiles as words
from games.text.commands import label
from games.text.grammar import capital
from games.text.profile_files import NAME_TAKEN, why_not_a_name

_KEYS: dict[str, Command] = {
    "backspace": Typing.DELETE,
    "space": Type(" "),
    "shift+space": Type(" "),
}
_MOST_SPELT_OUT = 6

NamingCommand = Type | Typing | Pick


class Naming(Screen[NamingCommand]):
    commands = NamingCommand
    takes_text = starts_past_back = True

    def __init__(
        self,
        title: str,
        taken: Collection[str],
        then: Callable[[str, Moment], Requests],
        if_empty: str = "",
    ) -> None:
        self._title = title
        self._taken = taken
        self._then = then
        self._if_empty = if_empty
        self._text = ""
        self._alphabet = "latin"
        self._opened: list[str] = []
        """The groups that have been opened on the way to a letter."""

    def panel(self, settings: Settings) -> Panel:
        groups = (Button(_spelt(each), Pick(n), small=True) for n, each in enumerate(self._groups))
        tools: tuple[Button, ...] = ()
        if not self._opened:
            space = Button(words.SPACE(), Type(" "), icon=Icon.MINUS)
            edits = buttons(Typing.DELETE, Typing.CASE, Typing.ALPHABETS)
            tools = (button(Typing.DONE), space, *edits)
        text = [
            words.ENTER_NAME(),
            *[words.NAME_IF_EMPTY(name=self._if_empty)] * bool(self._if_empty),
        ]
        keys = (button(Dismiss.BACK), *groups, *tools)
        return Panel(self._title, keys, tuple(text), entry=self._text)

    def command_for_key(self, key: str) -> Command | None:
        return _KEYS.get(key)

    def back(self) -> Requests:
        if not self._opened:
            return super().back()
        self._opened.pop()
        return [Rescan()]

    def handle(self, command: NamingCommand, moment: Moment) -> Requests:
        match command:
            case Pick(number) if len(group := self._groups[number]) > 1:
                self._opened.append(group)
                return [Rescan()]
            case Pick(number):
                letter = self._groups[number]
                starts_word = self._text[-1:] in ("", " ", "-")
                return self._show(self._text + (letter.title() if starts_word else letter))
            case Type(text):
                return self._show((self._text + text).lstrip())
            case Typing.DELETE:
                return self._show(self._text[:-1])
            case Typing.CASE:
                return self._show(self._text[:-1] + self._text[-1:].swapcase())
            case Typing.ALPHABETS:
                named = words.ALPHABETS.items()
                options = [Option(name(), partial(self._use, key)) for key, name in named]
                return [Open(Picker(label(Typing.ALPHABETS), options))]
            case Typing.DONE:
                return self._finish(moment)
            case _:
                assert_never(command)

    @property
    def _groups(self) -> list[str]:
        return groups_of(self._opened[-1] if self._opened else characters_of(self._alphabet))

    def _use(self, alphabet: str, _: Moment) -> Requests:
        self._alphabet = alphabet
        return [Close(), Rescan()]

    def _show(self, text: str) -> Requests:
        self._opened = []
        if len(clean_name(text)) > LONGEST_NAME:
            return [*refuse(words.NAME_TOO_LONG()), Rescan()]
        self._text = text
        return [Say(text or words.NO_LETTERS(), on_screen=True), Rescan()]

    def _finish(self, moment: Moment) -> Requests:
        # Windows would drop the full stop of a name such as "A. B.", so it is dropped here.
        if not (name := clean_name(self._text.rstrip(". ")) or self._if_empty):
            problem = words.NO_LETTERS()
        elif not is_valid_name(name):
            problem = why_not_a_name(name)
        elif is_taken(name, self._taken):
            problem = capital(NAME_TAKEN(name=name))
        else:
            return self._then(name, moment)
        return [*refuse(problem), Rescan()]


def _spelt(group: str) -> str:
    if len(group) <= _MOST_SPELT_OUT:
        return " ".join(group)
    return words.LETTER_RANGE(first=group[0], last=group[-1])
