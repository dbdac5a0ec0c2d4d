"""What each command does."""

from games.messages.effects import Quit
from games.messages.view import Command
from games.play import flow, panels, questions, starting
from games.play.adviser import Adviser
from games.play.screens import statistics
from games.play.screens.pause import Pause
from games.play.screens.profiles import Profiles
from games.play.screens.settings import Sections
from games.play.screens.setup import SetUp
from games.play.screens.trial import change_speed
from games.play.session import Session
from games.play.table import Table
from games.settings.definitions import STEP, STOPS
from games.text.screens import LABELS, NO_PREVIOUS_GAME
from games.text.settings import level_explained


def run(session: Session, adviser: Adviser, command: Command) -> None:
    if any(screen.run(command) for screen in session.screens):
        return
    match command.name:
        case "back" | "no":
            session.go_back()
        case "settings":
            session.show(Sections(session))
        case "profiles":
            session.show(Profiles(session))
        case "set-up":
            session.show(guide := SetUp(session), announce=False)
            guide.next()
        case "slower" | "faster":
            change_speed(session, slower=command.name == "slower")
            if command.argument:
                session.go_back()
        case "statistics":
            session.open(statistics.results(session.profile.statistics))
        case "timing":
            session.open(statistics.timing(session.profile.statistics, session.settings[STEP]))
        case "resume" if session.table and not command.argument:
            session.back_to_table()
        case "resume":
            session.go_back()
        case "choose-game":
            can_go_back = bool(session.panel or session.table)
            session.open(panels.picker(session.settings, can_go_back))
        case "keys":
            questions.list_keys(session)
        case name if name in questions.STEPS and session.panel:
            questions.step(session, session.panel, name)
        case "quit":
            session.open(panels.question("quit"))
        case "yes" if command.argument == "quit":
            session.outbox.add(Quit())
        case name if name.startswith(panels.PLAY_PREFIX):
            starting.play_game(session, name.removeprefix(panels.PLAY_PREFIX))
        case "hint" if session.table:
            adviser.hint(session.table)
        case "go-back" if session.table:
            adviser.go_back(session.table)
        case _ if session.table:
            _run_in_game(session, session.table, command)


def _run_in_game(session: Session, table: Table, command: Command) -> None:
    match command.name:
        case "menu":
            # Only its title is spoken, so that Undo is reached without a wait.
            session.open(panels.menu(session.settings, table.play), announce=False)
            session.outbox.say_what_is_shown(LABELS["menu"])
        case "ask":
            session.open(panels.ask())
        case name if name in questions.ANSWERS:
            questions.answer(session, table, name)
        case "undo" | "redo":
            if table.undo() if command.name == "undo" else table.redo():
                flow.after_change(session, table)
            else:
                session.back_to_table()
        case "leave":
            session.open(panels.leave(session.settings))
        case "previous-game" if table.game.name in session.profile.replaced:
            starting.resume(session, session.profile.replaced[table.game.name])
        case "previous-game":
            session.outbox.refuse(NO_PREVIOUS_GAME)
        case "stops":
            session.open(panels.levels(session.settings))
        case name if name.startswith(panels.LEVEL_PREFIX):
            level = name.removeprefix(panels.LEVEL_PREFIX)
            session.keep_settings({STOPS.key: level})
            session.outbox.say(level_explained(level))
            table.held = None
            session.back_to_table()
        case "pause":
            session.show(Pause(table.play))
        case "help":
            session.open(panels.rules_help(table.game))
        case "next-page":
            session.replace(panels.controls_help(session.settings))
        case "restart" | "new-game" if not table.play.won:
            session.open(panels.question(command.name))
        case "restart" | "new-game" | "yes":
            if "restart" in (command.name, command.argument):
                starting.start(session, table.game, table.play.deal)
            else:
                starting.start(session, session.settings.game(table.game.name))
