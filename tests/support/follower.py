"""Follows a winning line by the play log alone, and undoes whatever strays from it."""


class Follower:
    def __init__(self, line):
        self.line = list(line)
        self.played = []
        self.won = False
        self._undone = []

    def read(self, entry):
        match entry:
            case {"event": "move", "move": move}:
                self.played.append(move)
                self._undone.clear()
            case {"event": "command", "name": "undo"} if self.played:
                self._undone.append(self.played.pop())
            case {"event": "command", "name": "redo"} if self._undone:
                self.played.append(self._undone.pop())
            case {"event": "game", "status": "won"}:
                self.won = True

    @property
    def goal(self):
        done = len(self.played)
        if self.played != self.line[:done]:
            return "undo"
        return self.line[done] if done < len(self.line) else None
