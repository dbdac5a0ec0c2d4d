"""The settings screens: sections, then settings, then one setting's values."""

from games.messages.effects import ListChoices
from games.messages.view import Button, Command, Panel
from games.play import panels
from games.play.screen import Means, Screen
from games.play.screens.learning import Learn, Learnt, binding
from games.play.screens.trial import change
from games.play.session import Session
from games.play.stops import BACK_BUTTON, button
from games.settings.definitions import LOCKED, PULSE_ONLY, SETTINGS, SWITCH_ONE, SWITCH_TWO
from games.settings.kinds import Flag, Inputs, OneOf, Setting, Text
from games.text import settings as words
from games.text.setup import NOTHING_LEARNT

_MOST_VALUES_AS_BUTTONS = 5


class Sections(Screen):
    def __init__(self, session: Session) -> None:
        self._session = session

    def panel(self) -> Panel:
        settings = self._session.settings
        text = (words.LOCKED,) if settings[LOCKED] else ()
        return Panel(words.SETTINGS, panels.settings_buttons(settings), text, stops_clock=True)

    def run(self, command: Command) -> bool:
        session = self._session
        if command.name == "section":
            session.show(_Section(session, command.argument))
        elif command.name == "unlock" and session.means is Means.HELPER:
            session.keep_settings({LOCKED.key: False})
            session.outbox.say(words.UNLOCKED)
            session.refresh()
        elif command.name == "unlock":
            session.outbox.refuse(words.HELPER_ONLY)
        return command.name in ("section", "unlock")


class _Section(Screen):
    def __init__(self, session: Session, name: str) -> None:
        self._session, self._name = session, name

    def panel(self) -> Panel:
        buttons = [
            Button(f"{setting.label}: {self._brief(setting)}", Command("setting", key))
            for key, setting in SETTINGS.items()
            if key.startswith(f"{self._name}.")
        ]
        return Panel(panels.section_title(self._name), (BACK_BUTTON, *buttons), stops_clock=True)

    def run(self, command: Command) -> bool:
        if command.name == "setting":
            setting = SETTINGS[command.argument]
            if isinstance(setting, Text):
                self._session.outbox.add(ListChoices(setting.key))
            kind = _SwitchEditor if isinstance(setting, Inputs) else _Editor
            self._session.show(kind(self._session, setting))
        return command.name == "setting"

    def _brief(self, setting: Setting[object]) -> str:
        value = self._session.settings[setting]
        label = words.value_label(setting.key, value[:1] if isinstance(value, tuple) else value)
        return label if len(label) <= 20 else label[:19] + "…"


class _Editor(Screen):
    """A harmless change is made at once, as its own preview. A risky one is chosen, then tried."""

    def __init__(self, session: Session, setting: Setting[object]) -> None:
        self._session, self._setting = session, setting
        self._draft = session.settings[setting]

    def panel(self) -> Panel:
        session, key = self._session, self._setting.key
        now, draft = (
            words.value_label(key, v) for v in (session.settings[self._setting], self._draft)
        )
        state = (words.NOW if now == draft else words.CHOSEN).format(value=now, draft=draft)
        shows_table = key.startswith("display.") and session.table is not None
        return Panel(
            self._setting.label,
            (BACK_BUTTON, *self._buttons()),
            (words.plain(key, session.descriptions[key]), state),
            beside=shows_table,
            previews=shows_table,
            festive=key.startswith("display.") and not shows_table,
            stops_clock=True,
        )

    def run(self, command: Command) -> bool:
        match command.name:
            case "set":
                self._apply(self._setting.read(command.argument))
            case "use":
                self._apply(self._draft)
            case "less" | "more" | "previous-choice" | "next-choice":
                self._step(command.name in ("more", "next-choice"))
            case _:
                return False
        return True

    def _buttons(self) -> list[Button]:
        setting = self._setting
        if isinstance(setting, Flag | OneOf) and len(setting.steps) <= _MOST_VALUES_AS_BUTTONS:
            labels = {value: words.value_label(setting.key, value) for value in setting.steps}
            return [Button(label, Command("set", str(value))) for value, label in labels.items()]
        names = ("less", "more") if setting.steps else ("previous-choice", "next-choice")
        return [button(name) for name in (*names, *["use"] * setting.risky)]

    def _step(self, up: bool) -> None:
        session, setting, draft = self._session, self._setting, self._draft
        if isinstance(draft, int | float):
            numbers = [step for step in setting.steps if isinstance(step, int | float)]
            beyond = [step for step in numbers if (step > draft if up else step < draft)]
            if not beyond:
                session.outbox.refuse(words.AT_THE_END)
                return
            self._draft = beyond[0] if up else beyond[-1]
        else:
            names = ["", *session.choices.get(setting.key, ())]
            at = names.index(draft) if draft in names else 0
            self._draft = names[(at + (1 if up else -1)) % len(names)]
        if setting.risky:
            session.outbox.say_what_is_shown(words.value_label(setting.key, self._draft))
            session.refresh()
        else:
            self._apply(self._draft)

    def _apply(self, value: object) -> None:
        if self._setting is LOCKED and self._session.means is not Means.HELPER:
            self._session.outbox.refuse(words.HELPER_ONLY)
        else:
            change(self._session, {self._setting.key: value}, self._settled)

    def _settled(self) -> None:
        session = self._session
        self._draft = session.settings[self._setting]
        if session.settings[LOCKED]:
            session.go_back()
            session.go_back()
        else:
            session.outbox.sound("success")  # Which is the preview of the volume.
            session.refresh()


class _SwitchEditor(_Editor):
    def run(self, command: Command) -> bool:
        session, settings = self._session, self._session.settings
        switch = 1 if self._setting is SWITCH_ONE else 2

        def then(learnt: Learnt | None) -> None:
            session.go_back()
            if learnt:
                changes = binding(settings, {switch: learnt})
                changes[PULSE_ONLY.key] = learnt.pulse_only or (
                    switch == 2 and settings[PULSE_ONLY]
                )
                change(session, changes, self._settled)
            else:
                session.outbox.say(NOTHING_LEARNT)

        match command.name:
            case "learn":
                session.show(Learn(session, switch, (BACK_BUTTON,), then))
            case "swap":
                swapped = {
                    SWITCH_ONE.key: settings[SWITCH_TWO],
                    SWITCH_TWO.key: settings[SWITCH_ONE],
                }
                change(session, swapped, self._settled)
            case "clear":
                self._apply(())
            case _:
                return False
        return True

    def _buttons(self) -> list[Button]:
        return [button("learn"), button("swap"), button("clear")]
