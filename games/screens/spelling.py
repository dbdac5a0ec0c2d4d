"""Entering a few words, by typing them or by choosing among ever smaller groups of letters."""

import math
from collections.abc import Callable
from functools import cache, partial
from itertools import pairwise
from string import ascii_lowercase
from unicodedata import category, normalize

from games.catalogue import Template
from games.edge.commands import BACK, Command
from games.edge.view import Button, Panel
from games.icons import Icon
from games.profiles.names import clean_name, is_valid_name
from games.screens.context import Context
from games.screens.entering import DELETE, DONE, typed
from games.screens.screen import Entry, ListScreen, Screen
from games.settings.values import Settings
from games.table.stops import button

NO_LETTERS = Template("No letters yet")
_SPACE = Template("Space", "between words")
_LETTER_RANGE = Template("{first} … {last}")
_TOO_LONG = Template("There is no room for more letters")
_ALPHABETS = {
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


_MOST_SPELT_OUT = 6
_MOST_ON_A_SCREEN = 8
_MOST_GROUPS = 8
_BLOCKS = {
    "accents": ((0xC0, 0x24F), (0x1E00, 0x1EFF)),
    "greek": ((0x3AC, 0x3CE),),
    "cyrillic": ((0x430, 0x52F),),
    "hebrew": ((0x5D0, 0x5EA),),
    "arabic": ((0x621, 0x6D3),),
    "indic": ((0x900, 0xDFF),),
    "thai": ((0xE01, 0xE4E),),
    "kana": ((0x3041, 0x30FF),),
    "hangul": ((0xAC00, 0xD7A3),),
    "han": ((0x4E00, 0x9FFF),),
    "others": (
        (0x250, 0x3AB),
        (0x530, 0x5CF),
        (0x6D4, 0x8FF),
        (0xE4F, 0x1DFF),
        (0x1F00, 0x2DFF),
        (0x3100, 0x4DFF),
        (0xA000, 0xABFF),
    ),
}
"""The ranges of Unicode in which each alphabet lies."""


_CHANGE_CASE = Command("change-case", Template("Capital or small"), Icon.LARGE_PRINT)
_OTHER_LETTERS = Command("alphabets", Template("Other letters"), Icon.LANGUAGE)


class Spelling(Screen):
    """Takes up to `longest` letters, and hands them to `then`, which closes it or refuses them."""

    takes_text = True
    starts_past_back = True

    def __init__(
        self,
        title: str,
        advice: tuple[str, ...],
        then: Callable[[str, Context], None],
        longest: int,
        text: str = "",
        is_a_name: bool = False,
    ) -> None:
        """It starts with `text`. Each word of a name gets a capital, and else only the first."""
        self._title = title
        self._advice = advice
        self._then = then
        self._longest = longest
        self._text = text
        self._is_a_name = is_a_name
        self._alphabet = "latin"
        self._opened: list[str] = []
        """The groups that have been opened on the way to a letter."""

    @property
    def _groups(self) -> list[str]:
        return groups_of(self._opened[-1] if self._opened else characters_of(self._alphabet))

    def panel(self, settings: Settings) -> Panel:
        listed = [button(BACK)]
        for number, group in enumerate(self._groups):
            pick = Command("pick", run=partial(self._pick, number), argument=number)
            listed.append(Button(_spelt(group), pick, small=True))
        if not self._opened:
            listed += [
                button(DONE.doing(self._finish)),
                Button(_SPACE(), typed(" ", self._type), icon=Icon.MINUS),
                button(DELETE.doing(self._delete)),
                button(_CHANGE_CASE.doing(self._change_case)),
                button(_OTHER_LETTERS.doing(self._list_alphabets)),
            ]
        return Panel(self._title, tuple(listed), self._advice, entry=self._text)

    def command_for_key(self, key: str) -> Command | None:
        if key in ("space", "shift+space"):
            return typed(" ", self._type)
        return DELETE.doing(self._delete) if key == "backspace" else None

    def command_for_text(self, text: str) -> Command | None:
        return typed(text, self._type)

    def back(self, context: Context) -> None:
        if self._opened:
            self._opened.pop()
            context.rescan()
        else:
            context.close()

    def _pick(self, number: int, context: Context) -> None:
        group = self._groups[number]
        if len(group) > 1:
            self._opened.append(group)
            context.rescan()
            return
        is_capital = not self._text or (self._is_a_name and self._text[-1] in " -")
        self._show(self._text + (group.title() if is_capital else group), context)

    def _type(self, text: str, context: Context) -> None:
        self._show((self._text + text).lstrip(), context)

    def _delete(self, context: Context) -> None:
        self._show(self._text[:-1], context)

    def _change_case(self, context: Context) -> None:
        self._show(self._text[:-1] + self._text[-1:].swapcase(), context)

    def _list_alphabets(self, context: Context) -> None:
        entries = [Entry(name(), partial(self._use, key)) for key, name in _ALPHABETS.items()]
        context.open(ListScreen(_OTHER_LETTERS.title, entries))

    def _use(self, alphabet: str, context: Context) -> None:
        self._alphabet = alphabet
        context.close()
        context.rescan()

    def _show(self, text: str, context: Context) -> None:
        self._opened = []
        if len(clean_name(text)) > self._longest:
            context.refuse(_TOO_LONG())
        else:
            self._text = text
            context.say(text or NO_LETTERS(), on_screen=True)
        context.rescan()

    def _finish(self, context: Context) -> None:
        self._then(self._text, context)


def _spelt(group: str) -> str:
    if len(group) <= _MOST_SPELT_OUT:
        return " ".join(group)
    return _LETTER_RANGE(first=group[0], last=group[-1])


@cache
def characters_of(alphabet: str) -> str:
    """Capitals are left out, since a letter is made one after it has been chosen."""
    if alphabet not in _BLOCKS:
        return ascii_lowercase if alphabet == "latin" else "1234567890-'.()&"
    found = (chr(code) for first, last in _BLOCKS[alphabet] for code in range(first, last + 1))
    letters = (each for each in found if category(each)[0] in "LM" and each == each.lower())
    usable = [each for each in letters if is_valid_name(clean_name(f"a{each}"))]
    if alphabet == "accents":
        usable.sort(key=lambda each: normalize("NFD", each))
    return "".join(usable)


def groups_of(characters: str) -> list[str]:
    """Single characters if there are few, or else runs of about equal length."""
    if len(characters) <= _MOST_ON_A_SCREEN:
        return list(characters)
    count = min(math.ceil(math.sqrt(len(characters))), _MOST_GROUPS)
    ends = [len(characters) * number // count for number in range(count + 1)]
    return [characters[start:end] for start, end in pairwise(ends)]
