"""The commands that answer in text about a deal: `deal`, `moves` and `solve`."""

from argparse import Namespace

from games.cli.command_names import UsageError
from games.cli.console import mention
from games.profiles.playthrough import Deal
from games.rules.deal_text import write_deal
from games.rules.game import Game
from games.rules.notation import read_move, split_words
from games.rules.places import Position
from games.settings.definitions import DEALS
from games.solver.deadline import after_seconds
from games.solver.search import Verdict, solve
from games.storage.deal_bank import new_dealer
from games.storage.deal_files import given_deal
from games.storage.folders import data_folder, named_folder, remembered_profile
from games.storage.settings.layers import with_config
from games.storage.settings.own_file import read_own_settings
from games.text.refusals import reason
from games.text.screens import LESSER_DEAL


def run_on_deal(arguments: Namespace) -> None:
    """Print the answer for the deal that the arguments give, or else for a new one."""
    data = data_folder(arguments.data_dir)
    name = arguments.profile
    name = remembered_profile(data) if name is None else name
    settings, problems = read_own_settings(named_folder(data, name))
    settings = with_config(settings, arguments.config)
    for problem in problems:
        mention(problem)
    game = settings.game(arguments.game)
    deal, notes = given_deal(game, arguments)
    if not deal:
        dealer = new_dealer()
        if (quality := dealer.nearest_quality(game, settings[DEALS])) != settings[DEALS]:
            mention(LESSER_DEAL[quality]())
        deal = dealer.deal(game, quality)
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
    # These come last, so that a failure is still a single line.
    for note in notes:
        mention(note)


def _position_after(game: Game, deal: Deal, moves: str) -> Position:
    position = game.start(deal.cards)
    for number, text in enumerate(split_words(moves), 1):
        move = read_move(game, text)
        if refusal := game.why_not(position, move):
            raise UsageError(f"move {number}, {text}, is illegal: {reason(game, refusal)}")
        position = game.apply(position, move)
    return position
