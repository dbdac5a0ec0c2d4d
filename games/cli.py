"""The `switch-solitaire` command: wires the parts together."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from random import Random

from games.arguments import PROGRAM, UsageError, parse_arguments
from games.play.controller import Controller
from games.player.dealer import Dealer
from games.player.playthrough import Deal, numbered_deal
from games.rules.game import Game
from games.rules.notation import NotationError, read_deal, read_move, split_words, write_deal
from games.rules.places import Position
from games.settings.definitions import DEALS
from games.solver.deadline import after_seconds
from games.solver.search import Verdict, solve
from games.storage.deal_bank import read_bank
from games.storage.folders import data_folder, profile_folder, shipped
from games.storage.play_log import PlayLog
from games.storage.profiles import ProfileStore
from games.storage.settings.layers import descriptions, with_config
from games.storage.settings.own_file import read_own_settings
from games.storage.text import FileError, read_text
from games.text.refusals import reason

__all__ = ["main"]


def main(words: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    try:
        return _run(parse_arguments(sys.argv[1:] if words is None else words))
    except (UsageError, FileError, NotationError) as error:
        _complain(str(error))
        return 2
    except KeyboardInterrupt:
        return 130


def _complain(message: str) -> None:
    print(f"{PROGRAM}: {' '.join(message.splitlines())}", file=sys.stderr)


def _run(arguments: Namespace) -> int:
    if arguments.version:
        from importlib.metadata import version  # It is slow to import.

        print(PROGRAM, version(PROGRAM))
        return 0
    data = data_folder(arguments.data_dir)
    store = ProfileStore(data, arguments.config)
    name = store.remembered_profile() if arguments.profile is None else arguments.profile
    if arguments.command == "play":
        return _play(arguments, store, name)
    settings, problems = read_own_settings(profile_folder(data, name))
    settings = with_config(settings, arguments.config)
    for problem in problems:
        _complain(problem)
    game = settings.game(arguments.game)
    deal = _given_deal(game, arguments) or _dealer().deal(game, settings[DEALS])
    if arguments.command == "deal":
        print(write_deal(game, deal.cards))
    elif arguments.command == "moves":
        for move in game.moves(_position_after(game, deal, arguments.after)):
            print(move)
    else:
        position = _position_after(game, deal, arguments.after)
        solution = solve(game, position, after_seconds(arguments.seconds))
        print(solution.verdict)
        if solution.verdict is Verdict.WINNABLE:
            print(*solution.line)
    return 0


def _dealer() -> Dealer:
    return Dealer(read_bank(), Random())


def _given_deal(game: Game, arguments: Namespace) -> Deal | None:
    if arguments.cards:
        try:
            return Deal(read_deal(game, read_text(arguments.cards)))
        except NotationError as error:
            raise FileError(f"{arguments.cards}: {error}") from error
    return None if arguments.deal is None else numbered_deal(game, arguments.deal)


def _position_after(game: Game, deal: Deal, moves: str) -> Position:
    position = game.start(deal.cards)
    for number, text in enumerate(split_words(moves), 1):
        move = read_move(game, text)
        if refusal := game.why_not(position, move):
            raise UsageError(f"move {number}, {text}, is illegal: {reason(game, refusal)}")
        position = game.apply(position, move)
    return position


def _play(arguments: Namespace, store: ProfileStore, name: str) -> int:
    profile = store.open(name)
    settings = profile.settings
    deal = _given_deal(settings.game(arguments.game), arguments) if arguments.game else None
    controller = Controller(profile, _dealer(), descriptions())
    controller.begin(arguments.game, deal)
    with closing(store), closing(PlayLog(arguments.log)) as log:
        from games.desktop.app import App  # Only `play` may load pygame.
        from games.desktop.window import NoDisplayError

        try:
            App(controller, log.write, store, shipped("sounds")).run()
        except NoDisplayError as error:
            _complain(str(error))
            return 1
    return 0
