"""What each command does."""

from games.play import panels, questions
from games.play.adviser import Adviser
from games.play.messages import Quit
from games.play.session import Session
from games.play.settings import STOPS
from games.play.table import Table
from games.play.view import Command
from games.play.wording.screens import LABELS, level_explained


def run(session: Session, adviser: Adviser, command: Command) -> None:
    match command.name:
        case "back" | "no":
            session.go_back()
        case "resume" if session.table:
            session.back_to_table()
        case "resume":
            session.go_back()
        case "choose-game":
            session.open(panels.picker(session.settings, can_go_back=session.table is not None))
        case "keys":
            questions.list_keys(session)
        case name if name in questions.STEPS and session.panel:
            questions.step(session, session.panel, name)
        case "quit":
            session.open(panels.question("quit"))
        case "yes" if command.argument == "quit":
            session.outbox.add(Quit())
        case name if name.startswith(panels.PLAY_PREFIX):
            session.play_game(name.removeprefix(panels.PLAY_PREFIX))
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
                session.after_change(table)
            else:
                session.back_to_table()
        case "leave":
            session.open(panels.leave(session.settings))
        case "stops":
            session.open(panels.levels(session.settings))
        case name if name.startswith(panels.LEVEL_PREFIX):
            level = name.removeprefix(panels.LEVEL_PREFIX)
            session.change_settings({STOPS.key: level})
            session.outbox.say(level_explained(level))
            table.held = None
            session.back_to_table()
        case "pause":
            session.open(panels.paused(table.play))
        case "help":
            session.open(panels.rules_help(table.game))
        case "next-page":
            session.replace(panels.controls_help(session.settings))
        case "restart" | "new-game" if not table.play.won:
            session.open(panels.question(command.name))
        case "restart" | "new-game" | "yes":
            if "restart" in (command.name, command.argument):
                session.start(table.game, table.play.deal)
            else:
                session.start(session.settings.game(table.game.name))
