"""The figures that are shown beside the table during play."""

from games.profiles.goals import GoalKind
from games.profiles.playthrough import Playthrough
from games.settings.definitions import SHOW_MOVES, SHOW_SCORE, SHOW_TIME
from games.settings.values import Settings
from games.text.achievements import AGAINST_GOAL, AGAINST_PAR, RUN, SCORE
from games.text.screens import MOVES, TIME, clock_time


def counters(play: Playthrough, settings: Settings) -> tuple[tuple[str, str], ...]:
    """Each with its name. The same ones are there throughout a game, so the table never shifts."""
    shown = []
    if settings[SHOW_TIME]:
        shown.append((TIME(), clock_time(play.seconds)))
    if settings[SHOW_SCORE]:
        shown += _scores(play)
    elif settings[SHOW_MOVES]:
        shown.append((MOVES(), str(play.reached)))
    return tuple(shown)


def _scores(play: Playthrough) -> list[tuple[str, str]]:
    """A challenge's target stands after the figure that it is set for."""
    goals = {play.challenge.kind: play.challenge.target} if play.challenge else {}
    shown = []
    if (score := play.score) is not None:
        goal = goals.get(GoalKind.SCORE)
        shown.append((SCORE(), AGAINST_GOAL(number=score, goal=goal) if goal else str(score)))
    if (run := play.run_length) is not None:
        shown.append((RUN(), str(run)))
    if goal := goals.get(GoalKind.MOVES):
        moves = AGAINST_GOAL(number=play.reached, goal=goal)
    elif play.par:
        moves = AGAINST_PAR(moves=play.reached, par=play.par)
    else:
        moves = str(play.reached)
    return [*shown, (MOVES(), moves)]
