"""What to draw, as frozen values. A face-down card is None here, so it cannot be shown."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Protocol

from games.edge.commands import Command
from games.edge.nodes import Node, Target
from games.icons import Icon
from games.rules.cards import Card
from games.rules.game import Game
from games.rules.moves import Need
from games.rules.places import Spot
from games.settings.values import Settings


@dataclass(frozen=True)
class Cards:
    """A position as the player sees it."""

    game: Game
    piles: tuple[tuple[Card | None, ...], ...]
    finished: frozenset[str]
    can_draw: bool
    needs: tuple[tuple[str, Need], ...] = ()
    """What each place that shows its need would take next."""


class Shape(Enum):
    """How a highlight is drawn."""

    ITEM = auto()
    GROUP = auto()
    ARROW = auto()
    """It shows a whole move, from the first target to the second."""
    PAIR = auto()


@dataclass(frozen=True)
class Highlight:
    """A stop that is lit, or a move that is marked."""

    targets: tuple[Target, ...]
    shape: Shape
    countdown: float | None = None
    weight: float = 1.0
    """The chance that this is the one wanted, when several are lit."""
    asked: bool = False
    """An earlier press may have been meant for it, and another would say so."""
    noon: float | None = None
    """If it has a clock, how far into each turn its hand is at the top, in seconds."""


class Hands(NamedTuple):
    """What all the clocks share."""

    period: float
    turned: float
    """The seconds for which they have run."""
    running: bool


@dataclass(frozen=True)
class Button:
    """One button of a screen or of the toolbar."""

    label: str
    command: Command
    opens: tuple[Command, ...] = ()
    """The commands of the menu that it opens, and of the menus within that."""
    picture: Cards | None = None
    picture_marks: tuple[Highlight, ...] = ()
    leads_to: tuple[str, ...] | None = None
    """What the play log says that it leads to, if not its command and those that it opens."""
    weight: float = 1.0
    """How likely it is to be wanted, against the screen's other buttons."""
    believed: bool = False
    """A press on it is not weighed, because it changes nothing."""
    lifeline: bool = False
    """It leads to help for a player who cannot keep up, so a late press can choose it."""
    icon: Icon | None = None
    value: str = ""
    """The present value of the setting that it opens."""
    on: bool | None = None
    """That value is drawn as a toggle, if it is on or off."""
    chosen: bool = False
    """Of several choices, it is the one in force."""
    sample: tuple[str, str] | None = None
    """A setting's key and a value of it, whose colour is shown."""
    note: str = ""
    """A sentence that says what choosing it does."""
    small: bool = False
    """It is a key of a keypad, whose label is a few characters."""
    large: bool = False
    """Its label is in the largest print at any text size, for those who need that to find it."""
    cards: tuple[Card | None, ...] = ()
    """It is drawn as this one card, and its label is only spoken."""
    scanned: bool = True
    """If it is not, the screen must let a switch leave in some other way."""
    way_on: bool = False
    """It leads on or out of a step of set-up, and is drawn apart from the answers."""
    dwells: bool = False
    """Resting the pointer on it chooses it even before that has been turned on."""


class Chart(NamedTuple):
    """A bar chart with one marked line."""

    bars: tuple[int, ...]
    mark_after: int
    """The number of bars to the left of the marked line."""
    mark: str


class Gauge(NamedTuple):
    """A row of lights that shows how loud the microphone is."""

    lit: int
    mark_after: int
    """A sound counts once it has lit more than this many."""
    lights: int


class Table(NamedTuple):
    """Figures in rows and columns. The first column names each row."""

    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    in_words: tuple[str, ...]
    """Each row as a sentence."""


class DayMark(Enum):
    """How a day's challenge stands."""

    MET = auto()
    OPEN = auto()
    TODAY = auto()
    TO_COME = auto()


class Calendar(NamedTuple):
    """A month of challenges."""

    weekdays: tuple[str, ...]
    first_weekday: int
    """The column of the first day, counted from 0."""
    days: tuple[DayMark, ...]


@dataclass(frozen=True)
class Panel:
    """A screen of words and buttons, shown over the table."""

    title: str
    buttons: tuple[Button, ...]
    text: tuple[str, ...] = ()
    figures: tuple[tuple[str, str], ...] = ()
    """Each figure is a name and a value."""
    festive: bool = False
    cards: tuple[Card | None, ...] = ()
    chart: Chart | None = None
    gauge: Gauge | None = None
    table: Table | None = None
    calendar: Calendar | None = None
    stars: tuple[tuple[str, bool], ...] = ()
    """What each of a win's stars is for, and whether it was earned."""
    items: tuple[str, ...] = ()
    """A list that can be stepped through."""
    current: int | None = None
    beside: bool = False
    """The table stays in view beside it."""
    previews: bool = False
    """The table beside it shows how a highlighted card would be magnified, or the rest dimmed."""
    step: tuple[int, int] | None = None
    """It is this step, counted from 1, of so many."""
    entry: str | None = None
    """What has been entered so far, on a screen that takes text."""


class Pages(NamedTuple):
    """How a panel is divided when it is too large for the window."""

    text: int = 1
    buttons: tuple[tuple[Command, ...], ...] = ()
    """The buttons of each page. It is empty if all of them are shown at once."""
    of_items: tuple[int, ...] = ()
    """The page of text on which each of the panel's items begins."""

    @property
    def several(self) -> bool:
        return self.text > 1 or bool(self.buttons)


class Flight(NamedTuple):
    """One card on its way from one place to another."""

    card: Card | None
    start: Spot
    end: Spot


@dataclass(frozen=True)
class Glide:
    """The cards that are in motion after a move. `progress` runs from 0 to 1."""

    before: Cards
    flights: tuple[Flight, ...]
    progress: float


@dataclass(frozen=True)
class View:
    """Everything that is on screen at one moment."""

    cards: Cards | None
    held: Spot | None
    glide: Glide | None
    panel: Panel | None
    toolbar: tuple[Button | None, ...]
    """The toolbar has fixed slots, so that a button keeps its place as others come and go."""
    highlights: tuple[Highlight, ...]
    """All that is lit, with the likeliest first."""
    in_play: tuple[Spot, ...]
    """The group that is being scanned, which dimming spares."""
    marks: tuple[Highlight, ...]
    """The available moves."""
    happened: str
    """The first caption, which says what just happened."""
    prompt: str
    """The second caption, which says what is highlighted, or why nothing is."""
    microphone: str
    """Whether the microphone is listening, and what voice command it last heard."""
    warning: bool
    """The prompt tells of trouble with a switch."""
    tree: Node | None
    """It is left out of a view that is only to be drawn, since naming every card takes time."""
    hands: Hands | None = None
    text_page: int = 0
    button_page: int = 0
    first_slot_labels: tuple[str, ...] = ()
    """All that may come and go in the toolbar's first slot."""
    toolbar_labels: tuple[str, ...] = ()
    """All that may come and go in the toolbar after its first slot."""
    destinations: tuple[Spot, ...] = ()
    """Where the held card may go."""
    dealing: float | None = None
    """How far the dealing of a new game has come, from 0 to 1. The cards can be chosen already."""
    celebration: float | None = None
    """How far the celebration of a win has come, from 0 to 1."""
    lesson: str = ""
    """What the guided game is teaching now."""
    legend: tuple[tuple[str, str], ...] = ()
    """The gamepad's buttons, each with what it does."""
    counters: tuple[tuple[str, str], ...] = ()
    """The game's score, time and the like, each with its name."""
    player: str = ""
    """Who is playing, if that is worth showing."""

    @property
    def highlight(self) -> Highlight | None:
        return self.highlights[0] if self.highlights else None


class Box(NamedTuple):
    """Where something was drawn, in pixels."""

    left: int
    top: int
    right: int
    bottom: int


class Display(Protocol):
    """The two things that the session has to ask of the drawing."""

    def pages(self, view: View, settings: Settings) -> Pages:
        """How the view's panel would be divided."""

    def boxes(self) -> Mapping[Target, Box]:
        """Where each button and each place was last drawn. A place is known by its lowest spot."""
