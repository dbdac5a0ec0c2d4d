"""Sets the captions in a fixed space. What does not fit is shown by turns."""

from pygame import Rect

from games.drawing.lettering import ELLIPSIS, Type
from games.drawing.look import Look
from games.drawing.pieces import Piece, lines_at
from games.drawing.styles import styles
from games.edge.view import View

Lines = tuple[str, ...]


def turns(text: str, style: Type, width: int, most: int) -> list[Lines]:
    """The text in parts of at most so many lines. All but the last end in an ellipsis."""
    if len(lines := style.wrap(text, width)) <= most:
        return [lines]
    lines = style.wrap(text, width - style.width(ELLIPSIS) - 2)
    parts = [lines[start : start + most] for start in range(0, len(lines), most)]
    return [*((*part[:-1], part[-1].rstrip(".,") + ELLIPSIS) for part in parts[:-1]), parts[-1]]


def caption_pages(look: Look, view: View, area: Rect) -> list[list[Piece]]:
    """The prompt stays on every page if it leaves a line free, and otherwise comes first."""
    theme = look.theme
    below = styles(look).label
    above = styles(look).body
    room = max(area.height // below.line, 1)
    prompts = turns(view.prompt, below, area.width, room)
    free = room - len(prompts[0])
    pages: list[tuple[Lines, Lines]] = [((), prompt) for prompt in prompts]
    if view.happened and free:
        pages = [(part, prompts[0]) for part in turns(view.happened, above, area.width, free)]
    elif view.happened:
        pages += [(part, ()) for part in turns(view.happened, above, area.width, room)]
    colour = theme.accent if view.warning else theme.text
    placed = []
    for happened, prompt in pages:
        # A prompt that comes and goes does not move the line above it.
        count = min(len(happened) + max(len(prompt), 1), room)
        top = area.centery - count * below.line // 2
        first = lines_at(happened, above, theme.quiet_text, area.left, top)
        top += len(happened) * below.line
        placed.append(first + lines_at(prompt, below, colour, area.left, top))
    return placed
