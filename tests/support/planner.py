"""A listener who knows no winning line, and plays as the simple player does from their picture."""

from random import Random
from typing import NamedTuple

from games.profiles.playthrough import numbered_deal
from games.rules.moves import DRAW
from games.screens.by_ear import BY_EAR_SETTINGS
from games.settings.definitions import SPEECH_RATE
from games.solver.automatic import finish
from games.solver.simple_player import PATIENCE, preferences
from games.solver.tactics.base import distinct_moves
from games.solver.tactics.registry import tactics_for
from games.table.visible import visible_cards
from games.text.screens import LOST, WON
from tests.support.listener import ByKeyboard, BySwitch, Talking
from tests.support.picture import NAMES, Picture


class Outcome(NamedTuple):
    won: bool
    minutes: float
    presses: int


class _Mind:
    """The simple player, choosing among the moves that Whole moves offers."""

    def __init__(self, game, seed):
        self._game = game
        self._chance = Random(seed)
        self._before = None
        self._idle = 0

    def choose(self, position, seen):
        """The next move, or None to give up."""
        game, tactics = self._game, tactics_for(self._game)
        if self._before:
            has_advanced = tactics.advances(tactics.progress(self._before), position)
            self._idle = 0 if has_advanced else self._idle + 1
        self._before = position
        moves = preferences(game, position, distinct_moves(game, position), self._chance)
        fresh = (move for move in moves if game.apply(position, move) not in seen)
        return next(fresh, None) if self._idle < PATIENCE else None


def wins_by_sight(game, number):
    position = game.start(game.shuffle(number))
    mind, seen = _Mind(game, number), {position}
    while move := mind.choose(position, seen):
        position = game.apply(position, move)
        seen.add(position)
        if game.won(position) or finish(game, position):
            return True
    return False


def play_by_ear(game, number, by_switch, brief=True):
    """Only the last check looks at the table, to see that the picture is right after each move."""
    way = {"scan.stops": "moves"} if by_switch else {"scan.mode": "off"}
    settings = BY_EAR_SETTINGS | way | {"speech.brief": brief}
    sim = Talking(game.name, numbered_deal(game, number), settings)
    hands = (BySwitch if by_switch else ByKeyboard)(sim)
    hands.hear_out()
    picture = Picture(game, hands.ask_game_state())
    mind = _Mind(game, number)
    words = ""
    while WON() not in words and LOST() not in words:
        _check(picture, sim.play.position)
        if not (move := mind.choose(picture.position, picture.seen)):
            break
        read = len(sim.spoken)
        moved = game.cards(picture.position, move.source)[-move.size :]
        hands.make(game, picture.position, move)
        words = _results(sim, read)
        assert move == DRAW or NAMES[moved[0]] in words, words
        picture.follow(move, words)
        if "Playing for you" in words:
            sim.wait_until(lambda read=read: WON() in _results(sim, read), 900)
            words = WON()
    return Outcome(WON() in words, sim.now / 60, hands.presses)


def _results(sim, since):
    """The names of stops are told from results by their speed."""
    rate = sim.settings[SPEECH_RATE]
    return ". ".join(each.text for each in sim.spoken[since:] if each.rate == rate)


def _check(picture, position):
    imagined, real = (visible_cards(picture.game, each) for each in (picture.position, position))
    assert imagined.piles == real.piles
