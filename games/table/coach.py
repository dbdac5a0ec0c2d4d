"""Guides the first moves of a lesson's deal. It goes by the position, so Undo needs no care."""

from games.catalogue import Template
from games.profiles.playthrough import Playthrough
from games.rules.notation import read_move
from games.rules.places import Position
from games.table.hints import HINT_TEXT
from games.table.state import Hint
from games.text.grammar import sentences
from games.text.lessons import GuidedMove, Lesson
from games.text.moves import move_label

_STRAYED = Template("That is another way to play. Undo goes back to the guide, or you can play on.")
_FINISHED = Template("Now you know the rules. This game can be won, and Hint always shows how.")


class Coach:
    """Says what to do next in a guided game, and why."""

    def __init__(self, play: Playthrough, lesson: Lesson) -> None:
        self._play = play
        self._goal = lesson.goal
        self._steps: dict[Position, GuidedMove] = {}
        position = play.positions[0]
        for step in lesson.steps:
            self._steps[position] = step
            position = play.game.apply(position, read_move(play.game, step.move))
        self._end = position

    @property
    def is_teaching(self) -> bool:
        return self._play.position in self._steps

    @property
    def has_strayed(self) -> bool:
        """Whether the last move left the lesson."""
        play = self._play
        was_teaching = any(p in self._steps for p in self._play.history[-1:])
        return was_teaching and not self.is_teaching and play.position != self._end

    def hint(self) -> Hint | None:
        game = self._play.game
        position = self._play.position
        if not (step := self._steps.get(position)):
            return None
        move = read_move(game, step.move)
        return Hint(move, HINT_TEXT(move=move_label(game, position, move, with_source=True)))

    def explanation(self) -> str:
        if step := self._steps.get(self._play.position):
            return step.why() if self._play.reached else sentences(self._goal(), step.why())
        if self._play.position == self._end:
            return _FINISHED()
        return _STRAYED() if self.has_strayed else ""
