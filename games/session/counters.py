"""The figures that are shown beside the table during play."""

from games.profiles.goals import GoalKind
from games.profiles.playthrough import Playthrough
from games.settings.definitions import SHOW_MOVES, SHOW_SCORE, SHOW_TIME
from games.settings.values import Settings
from games.text.achievements import GOAL, PAR, RUN, SCORE
from games.text.screens import MOVES, TIME, clock_time

_NOT_KNOWN = "–"


def counters(play: Playthrough, settings: Settings) -> tuple[tuple[str, str], ...]:
    """Each with its name. The same ones are there throughout a game, so the table never shifts."""
    shown = _scores(play) if settings[SHOW_SCORE] else []
    if settings[SHOW_TIME]:
        shown.append((TIME(), clock_time(play.seconds)))
    if settings[SHOW_MOVES]:
        shown.append((MOVES(), str(play.reached)))
    return tuple(shown)


def _scores(play: Playthrough) -> list[tuple[str, str]]:
    """A challenge's target stands after the figure that must reach it."""
    targets = {play.challenge.kind: play.challenge.target} if play.challenge else {}
    shown = []
    if (score := play.score) is not None:
        wanted = targets.get(GoalKind.SCORE)
        shown.append((SCORE(), str(score) if wanted is None else f"{score} / {wanted}"))
    if (run := play.run_length) is not None:
        shown.append((RUN(), str(run)))
    if most := targets.get(GoalKind.MOVES):
        shown.append((GOAL(), f"{play.reached} / {most}"))
    else:
        shown.append((PAR(), f"{play.reached} / {play.par or _NOT_KNOWN}"))
    return shown
