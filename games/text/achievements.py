"""The words for scores, par, stars, records and goals."""

from games.catalogue import Plural, Template
from games.profiles.goals import Challenge, GoalKind
from games.profiles.playthrough import SavedGame
from games.profiles.statistics import Feats
from games.text.grammar import sentences
from games.text.screens import WON, progress_made

SCORE = Template("Score")
PAR = Template("Par")
RUN = Template("Run", "of cards played in a row")
AGAINST_PAR = Template("{moves}, par {par}")
AGAINST_GOAL = Template("{number}, goal {goal}")
RUN_OF = Template("Run of {count}")
STAR_NAMES = (Template("Won", "a star"), Template("No hint"), Template("Par or better"))

_PAR_IS = Template("Par {par}")
_SCORE_IS = Template("Score {score}")
_STARS = Plural("{count} star", "{count} stars")
_BEST_SCORE = Template("Your best score yet.")
_FEWEST_MOVES = Template("Your shortest win yet.")
_STREAK = Plural("{count} win in a row.", "{count} wins in a row.")
_MET = Template("You have met the challenge.")
_NOT_MET = Template("The challenge is still open: {goal}")
_WITH_NO_HINT = Template("Win without a hint.")
_WITHIN = Plural("Win within {count} move.", "Win within {count} moves.")
_SCORING = Template("Win with a score of at least {score}.")


def goal(challenge: Challenge) -> str:
    match challenge.kind:
        case GoalKind.NO_HINT:
            return _WITH_NO_HINT()
        case GoalKind.MOVES:
            return _WITHIN(challenge.target)
        case GoalKind.SCORE:
            return _SCORING(score=challenge.target)


def par_and_score(play: SavedGame) -> list[str]:
    """As far as the game has them."""
    facts = [_PAR_IS(par=play.par)] if play.par else []
    if play.score is not None:
        facts.append(_SCORE_IS(score=play.score))
    return facts


def news_of_win(play: SavedGame, feats: Feats, shows_score: bool) -> list[str]:
    """Any challenge's outcome, record or streak. A player who takes a challenge is always told."""
    news = []
    if play.challenge:
        news.append(_MET() if play.meets_challenge else _NOT_MET(goal=goal(play.challenge)))
    if not shows_score:
        return news
    if feats.best_score:
        news.append(_BEST_SCORE())
    if feats.fewest_moves:
        news.append(_FEWEST_MOVES())
    if feats.streak > 1:
        news.append(_STREAK(feats.streak))
    return news


def on_winning(play: SavedGame, feats: Feats, shows_score: bool) -> str:
    figures = [*par_and_score(play), _STARS(sum(play.stars))] if shows_score else []
    return sentences(WON(), progress_made(play), *figures, *news_of_win(play, feats, shows_score))
