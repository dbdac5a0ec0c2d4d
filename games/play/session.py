"""Which screen the player is on, and how each action leads to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from games.messages.effects import SaveSettings
from games.messages.inputs import Outage
from games.messages.view import Panel, Target
from games.play import panels
from games.play.announcer import Announcer
from games.play.outbox import Outbox
from games.play.pending import Pending
from games.play.screen import Capture, Means, Screen
from games.play.stops import BACK, IDLE, Choice, GameStop, button_stop
from games.play.table import Table
from games.play.trees import TREES, grip_key
from games.player.dealer import Dealer
from games.player.profile import Profile
from games.rules.places import Grip
from games.settings.definitions import STOPS, Settings
from games.text.grammar import sentences
from scanner.scanner import Scanner


@dataclass(frozen=True)
class _Layer:
    panel: Panel
    opened_from: str
    """The key of the stop to go back to."""
    screen: Screen | None = None


class Session:
    def __init__(self, profile: Profile, dealer: Dealer, descriptions: Mapping[str, str]) -> None:
        self.profile = profile
        self.descriptions = descriptions
        """Of each setting, in plain words."""
        self.choices: dict[str, tuple[str, ...]] = {}
        """What this computer offers for the settings that name a font, voice or microphone."""
        self.means = Means.SWITCH
        """By which the action in hand was chosen."""
        self.outbox = Outbox()
        self.scanner = Scanner(self.settings.scan_options(), IDLE)
        self.announcer = Announcer(self.outbox)
        self.now = 0.0
        self.outage: Outage | None = None
        self.focus: Choice | None = None
        """The keyboard's focus, while it has taken over from the scan."""
        self.listening: bool | None = None
        self.heard = ""
        self.table: Table | None = None
        self.glide_ends = 0.0
        self.last_chosen = ""
        self.dealer = dealer
        self.waiting = ""
        """The prompt, while the scan waits for a press."""
        self.pending: Pending | None = None
        self._layers: list[_Layer] = []

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def screen(self) -> Screen | None:
        return self._layers[-1].screen if self._layers else None

    @property
    def screens(self) -> list[Screen]:
        """Those that are open, the top one first."""
        return [layer.screen for layer in reversed(self._layers) if layer.screen]

    @property
    def captures(self) -> Capture:
        return self.screen.captures if self.screen else Capture.NOTHING

    @property
    def panel(self) -> Panel | None:
        return self._layers[-1].panel if self._layers else None

    @property
    def clock_runs(self) -> bool:
        playing = self.table is not None and not self.table.play.won
        return playing and not any(layer.panel.stops_clock for layer in self._layers)

    @property
    def focused(self) -> Target | None:
        return self.focus.targets[0] if self.focus else None

    def count_press(self) -> None:
        if self.table and self.clock_runs:
            self.table.play.presses += 1

    def rescan(self, at: str = "") -> None:
        """Give the scanner the stops of the current screen."""
        self.waiting, self.pending = "", None
        if panel := self.panel:
            stops = [button_stop(button) for button in panel.buttons]
            self.scanner.show(stops, at=at or None, closable=panel.times_out)
        elif table := self.table:
            stops, start = self.table_stops(table)
            self.scanner.show(stops, at=at or start or None, closable=table.held is not None)

    def table_stops(self, table: Table) -> tuple[list[GameStop], str]:
        """The top level of the table's stops, and the key of the one to start on."""
        tree = TREES[self.settings[STOPS]](table.game, table.position, table.play.drawn_from)
        menu = button_stop(panels.menu_button(self.settings))
        if table.held:
            return [*tree.destinations(table.held), BACK, menu], ""
        stops = [*tree.sources(), *map(button_stop, panels.question_buttons(self.settings)), menu]
        return ([table.offer, *stops], "") if table.offer else (stops, tree.resume_at())

    def use(self, settings: Settings) -> None:
        """For now only, until `save_settings`."""
        self.profile.settings = settings
        self.scanner.configure(settings.scan_options())

    def save_settings(self, before: Settings) -> None:
        changes = {k: new for k, new in self.settings.values.items() if new != before.values[k]}
        self.outbox.add(SaveSettings(self.profile.name, changes))

    def keep_settings(self, changes: Mapping[str, object]) -> None:
        before = self.settings
        self.use(before.changed(changes))
        self.save_settings(before)

    def adopt(self, profile: Profile) -> None:
        self.profile, self.table = profile, None
        self.use(profile.settings)

    def wait_for_press(self, prompt: str) -> None:
        self.waiting = prompt
        self.scanner.show(())

    def open(self, panel: Panel, announce: bool = True, screen: Screen | None = None) -> None:
        self._layers.append(_Layer(panel, self.last_chosen, screen))
        if announce:
            self.outbox.say_what_is_shown(sentences(panel.title, *panel.text))
        self.rescan()

    def show(self, screen: Screen, announce: bool = True) -> None:
        self.open(screen.panel(), announce, screen)

    def start_over(self, panel: Panel) -> None:
        """Make this the only screen."""
        self.close_all()
        self.open(panel)

    def redraw(self, panel: Panel | None = None) -> None:
        """Change what the top screen shows, without disturbing the scan."""
        if self._layers:
            top = self._layers[-1]
            fresh = panel or (top.screen.panel() if top.screen else top.panel)
            self._layers[-1] = replace(top, panel=fresh)

    def refresh(self, panel: Panel | None = None) -> None:
        """Change the top screen, and stay on the stop that was chosen."""
        self.redraw(panel)
        self.rescan(self.last_chosen)

    def replace(self, panel: Panel) -> None:
        self.last_chosen = self._layers.pop().opened_from
        self.open(panel)

    def close_all(self) -> None:
        self._close_down_to(0)

    def close_over(self, screen: Screen) -> None:
        self._close_down_to([layer.screen for layer in self._layers].index(screen) + 1)

    def _close_down_to(self, depth: int) -> None:
        closing, self._layers = self._layers[depth:], self._layers[:depth]
        for layer in reversed(closing):
            if layer.screen:
                layer.screen.closed()

    def go_back(self) -> None:
        """Close the top screen, or else put the card down."""
        at, last = "", len(self._layers) == 1
        stays = last and (self.table is None or self.table.play.won or self.table.lost)
        if self._layers and not stays:
            at = self.last_chosen = self._layers[-1].opened_from
            self._close_down_to(len(self._layers) - 1)
            self.redraw()
        elif self.table and self.table.held:
            at = grip_key(self.table.held)
            self.table.put_down()
        self.rescan(at)

    def back_to_table(self, wait: str = "") -> None:
        """Close every screen but the one that ends a game."""
        if table := self.table:
            self.close_all()
            if table.play.won:
                self.open(panels.won(self.settings, table.play), announce=False)
            elif table.lost:
                self.open(panels.lost(self.settings, table.play), announce=False)
            else:
                self.rescan()
            if wait:
                self.wait_for_press(wait)

    def pick_up(self, table: Table, grip: Grip) -> None:
        table.pick_up(grip)
        self.rescan()
