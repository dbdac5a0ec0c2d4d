"""Putting a game on the table: a new one, a saved one, or one that was replaced."""

from games.messages.effects import SaveGame
from games.play.screens.pause import Pause
from games.play.session import Session
from games.play.table import Table
from games.player.playthrough import Deal, Playthrough
from games.rules.game import Game
from games.settings.definitions import DEALS
from games.text import screens as words


def play_game(session: Session, name: str, deal: Deal | None = None) -> None:
    """Start the given deal, else go back to the unfinished game, else deal a new one."""
    kept = session.profile.games.get(name)
    if deal is None and kept and not kept.won:
        resume(session, kept)
    else:
        start(session, session.settings.game(name), deal)


def start(session: Session, game: Game, deal: Deal | None = None) -> None:
    deal = deal or session.dealer.deal(game, session.settings[DEALS], session.profile.next_deals)
    play = Playthrough(game, deal)
    _lay_out(session, play, "started", words.started(play))


def resume(session: Session, play: Playthrough) -> None:
    _lay_out(session, play, "resumed", words.resumed(play))


def _lay_out(session: Session, play: Playthrough, status: str, announcement: str) -> None:
    profile, name = session.profile, play.game.name
    old = profile.games.get(name)
    swapping = profile.replaced.get(name) is play
    if old and old is not play and (swapping or (old.moves and not old.won)):
        profile.replaced[name] = old
        session.outbox.add(SaveGame(profile.name, old, replaced=True))
    profile.games[name], profile.last_game = play, name
    session.table = Table(play, session.outbox)
    session.outbox.log("game", game=name, status=status)
    session.outbox.say(announcement)
    paused = play.paused
    session.back_to_table()
    if paused:
        session.show(Pause(play))
