"""The keypad for the lock's PIN. It is a helper's, so a switch can only leave it."""

from collections.abc import Callable

from games.catalogue import Template
from games.edge.commands import BACK, Command, Run
from games.edge.view import Button, Panel
from games.screens.changes import change
from games.screens.context import Context, Means
from games.screens.entering import DELETE, DIGITS, DONE, digit_of, typed
from games.screens.screen import Screen
from games.settings import definitions as keys
from games.settings.kinds import Pin, SettingError
from games.settings.values import Settings
from games.table.stops import button, buttons
from games.text.settings import HELPER_ONLY

_ENTER_PIN = Template("Enter the PIN")
_FORGOTTEN_PIN = Template(
    "If it has been forgotten, the manual's page for helpers says how to reset it."
)
_NEW_PIN = Template("Enter 4 to 8 digits, or none to do without a PIN.")
_WRONG_PIN = Template("That is not the PIN")


def pin_check(if_right: Run) -> "Keypad":
    def check(pin: str, context: Context) -> None:
        if pin == context.settings[keys.LOCK_PIN]:
            context.close()
            if_right(context)
        else:
            context.refuse(_WRONG_PIN())

    return Keypad(_ENTER_PIN(), _FORGOTTEN_PIN(), check, hidden=True)


def pin_editor() -> "Keypad":
    """A new PIN is not hidden, so that a slip in it can be seen."""
    return Keypad(keys.LOCK_PIN.label(), _NEW_PIN(), _set_pin, hidden=False)


def _set_pin(digits: str, context: Context) -> None:
    try:
        pin = keys.LOCK_PIN.read(digits)
    except SettingError:
        context.refuse(_NEW_PIN())
        return
    if change(context, {keys.LOCK_PIN.key: pin}):
        context.close()


class Keypad(Screen):
    """Takes some digits from a helper, and hands them to `then`."""

    def __init__(
        self, title: str, text: str, then: Callable[[str, Context], None], hidden: bool
    ) -> None:
        self._title = title
        self._text = text
        self._then = then
        self._hidden = hidden
        self._digits = ""

    def panel(self, settings: Settings) -> Panel:
        digits = (Button(digit, typed(digit, self._add), small=True) for digit in DIGITS)
        tools = buttons(DELETE.doing(self._delete), DONE.doing(self._finish))
        shown = "•" * len(self._digits) if self._hidden else self._digits
        return Panel(self._title, (button(BACK), *digits, *tools), (self._text,), entry=shown)

    def command_for_key(self, key: str) -> Command | None:
        if digit := digit_of(key):
            return typed(digit, self._add)
        return DELETE.doing(self._delete) if key == "backspace" else None

    def _add(self, digit: str, context: Context) -> None:
        if _is_a_helper(context):
            self._digits = (self._digits + digit)[: Pin.longest]

    def _delete(self, context: Context) -> None:
        if _is_a_helper(context):
            self._digits = self._digits[:-1]

    def _finish(self, context: Context) -> None:
        if _is_a_helper(context):
            digits = self._digits
            self._digits = ""
            self._then(digits, context)


def _is_a_helper(context: Context) -> bool:
    """Anyone else is refused."""
    if context.means is Means.HELPER:
        return True
    context.refuse(HELPER_ONLY())
    context.rescan()
    return False
