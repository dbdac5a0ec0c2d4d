import pytest

from games.edge.inputs import Click, Raw
from games.settings import definitions as keys
from games.storage.store import ProfileStore
from tests.support.alone import ONE_SWITCH_MODES, Alone, every_screen, get_back_to_a_game
from tests.support.cases import quick_then_swept
from tests.support.deals import winning_deal
from tests.support.players import ERRING, after_set_up
from tests.support.profiles import stored
from tests.support.sim import Sim

# What a box sends for one press: each input, with when it closes and opens.
BUTTON = [("button:3", 0, 0.3)]
PULSE = [("key:1", 0, 0.01)]
TILDE_ONE = [("key:left shift", 0, 0.02), ("key:`", 0.005, 0.015), ("key:1", 0.03, 0.04)]
TILDE_THREE = [*TILDE_ONE[:2], ("key:3", 0.03, 0.04)]
PRESS_THEN_RELEASE = [("key:a", 0, 0.01), ("key:1", 0.5, 0.51)]
BOUNCY_AXIS = [("axis:2:+", 0, 0.01), ("axis:2:+", 0.02, 0.4)]


def press_box(sim, box, times=2):
    edges = sorted(
        (at, name, closed) for name, *ats in box for at, closed in zip(ats, (1, 0), strict=True)
    )
    for _ in range(times):
        start = sim.now
        for at, name, closed in edges:
            sim.wait(start + at - sim.now)
            sim.send(Raw(name, bool(closed)))
        sim.wait(1)


def first_run(tmp_path, kind=Sim, **settings):
    return kind(None, store=ProfileStore(tmp_path, None), settings=settings)


def test_the_first_run_opens_on_a_spoken_welcome_that_is_already_scanning(tmp_path):
    sim = first_run(tmp_path)
    sim.wait(3)
    assert sim.logged("highlight", "label") == ["Play now", "Set up"]
    assert sim.spoken[0].text.startswith("Welcome")


def test_a_first_run_can_be_set_to_speak_everything_by_ear_alone(tmp_path):
    sim = first_run(tmp_path)

    def choose(name):
        sim.spoken.clear()
        names = (name, f"Did you mean {name}?")
        sim.wait_until(lambda: sim.spoken and sim.spoken[-1].text in names, 200)
        sim.wait(0.8)
        sim.press()
        if sim.view.prompt == names[1]:
            choose(name)

    for name in ("Set up", "Automatic", "Every card", "Everything", "Leave set-up", "Tri Peaks"):
        choose(name)
        while sim.view.panel and sim.view.panel.title == "Keep this change?":
            choose("Keep")
    assert sim.settings[keys.SPEECH_LEVEL] == "everything"
    assert sim.play.game.name == "tripeaks"


@pytest.mark.parametrize(
    ("box", "name"), [(BUTTON, "button:3"), (TILDE_ONE, "key:1"), (PRESS_THEN_RELEASE, "key:a")]
)
def test_an_unknown_device_is_offered_and_adopted_when_pressed_again(tmp_path, box, name):
    sim = first_run(tmp_path)
    press_box(sim, box, times=1)
    assert "Press it again" in sim.view.happened and name not in sim.settings.switches()
    press_box(sim, box, times=1)
    assert name in sim.settings.switches()
    assert sim.view.panel.title.startswith("Welcome")
    assert stored(tmp_path).settings[keys.SWITCH_ONE][:2] == (
        name,
        "key:space",
    )


@pytest.mark.parametrize(
    ("first", "second", "inputs", "pulse"),
    [
        (BUTTON, BUTTON, ("button:3", "key:return"), False),
        (BOUNCY_AXIS, PULSE, ("axis:2:+", "key:1"), True),
        (TILDE_ONE, TILDE_THREE, ("key:1", "key:3"), True),
        (PRESS_THEN_RELEASE, [("hat:0:up", 0, 0.2)], ("key:a", "hat:0:up"), True),
        ([("key:return", 0, 0.2)], [("key:space", 0, 0.2)], ("key:return", "key:space"), False),
    ],
)
def test_every_kind_of_box_is_learnt(first, second, inputs, pulse):
    sim = Sim(settings={"scan.mode": "hold"})
    sim.choose("set-up")
    press_box(sim, first)
    press_box(sim, second)
    settings = sim.settings
    assert (settings[keys.SWITCH_ONE][0], settings[keys.SWITCH_TWO][0]) == inputs
    assert (settings[keys.PULSE_ONLY], sim.mode) == (pulse, "auto" if pulse else "hold")
    assert len({name for name, *_ in first} & set(settings.switches())) == 1


@pytest.mark.parametrize("mode", quick_then_swept(ONE_SWITCH_MODES))
def test_one_switch_can_leave_every_screen_of_a_first_run(tmp_path_factory, mode):
    def fresh():
        sim = first_run(tmp_path_factory.mktemp("data"), Alone, **{"scan.mode": mode})
        sim.choose("set-up")
        sim.wait_until(lambda: sim.view.panel.title == "How would you like to scan?", 200)
        sim.choose("skip")
        return sim

    titles = set()
    for sim in every_screen(fresh, every_value=True):
        titles.add(sim.view.panel and sim.view.panel.title)
        get_back_to_a_game(sim)
        if len(titles) > 8:
            break
    assert {"Should the game speak?", "Choose the colours"} <= titles


def test_a_helper_can_leave_at_the_first_step():
    sim = Sim()
    sim.choose("set-up")
    sim.send(Click(sim.view.panel.buttons[-1].command))
    assert sim.view.panel is None


def test_the_card_game_measures_press_time_double_hits_and_tremor():
    sim = Sim()
    sim.choose("set-up")
    sim.wait_until(lambda: sim.view.panel.cards)
    for number in range(10):
        sim.wait(0.4)
        sim.press(hold=0.04)
        sim.wait_until(lambda: sim.view.panel.cards[0])
        sim.wait(1.2 + 0.2 * (number % 2))
        sim.press(hold=0.4)
        sim.wait(0.64)
        sim.press(hold=0.3)
        sim.wait(0.2)
    sim.wait_until(lambda: not sim.view.panel.cards)
    proposed = [sim.settings[s] for s in (keys.STEP, keys.LATE_PRESS, keys.LOCKOUT, keys.MIN_HOLD)]
    assert proposed == pytest.approx([2.0, 0.96, 0.9, 0.22], abs=0.02)
    assert sim.view.happened.endswith("Flicks shorter than 0.22 seconds will be ignored.")


def test_a_player_who_goes_on_pressing_still_gets_past_the_switches():
    sim = Sim()
    sim.choose("set-up")
    for _ in range(15):
        sim.press(hold=0.15)
        sim.wait(0.2)
    assert sim.view.panel.title == "Catch the Ace"


def test_practice_shows_each_press_and_why_one_was_dropped():
    sim = Sim()
    sim.choose("set-up")
    sim.wait_until(lambda: sim.view.panel.title == "How would you like to scan?", 200)
    sim.choose("skip")
    assert all(button.picture_marks for button in sim.view.panel.buttons[:3])
    sim.choose("skip", "skip", "done", "done", "skip", "practise")
    sim.press()
    assert "too soon" in sim.view.panel.items[0] and "counted" in sim.view.panel.items[1]


@pytest.mark.parametrize("player", ERRING, ids=lambda player: player.name)
def test_each_simulated_player_gets_through_set_up_and_wins(player):
    _, timing, cost = after_set_up(winning_deal("tripeaks"), player, seed=1)
    assert cost.won and timing["scan.step_seconds"] != 1.5


def stored_help(tmp_path):
    settings = stored(tmp_path).settings
    return [settings[each] for each in (keys.STOPS, keys.CONFIRM, keys.AUTO_DRAW)]


def test_four_presses_on_first_stops_start_a_first_game_with_playable_cards(tmp_path):
    sim = first_run(tmp_path)
    for _ in range(4):
        sim.look()
        sim.wait(0.8)
        sim.press()
    assert sim.view.panel is None and stored_help(tmp_path) == ["playable", "when_unsure", False]
    sim.choose("choose-game")
    assert sim.view.panel.title != "How much help?"


def test_the_first_run_says_that_whole_moves_puts_the_likeliest_first(tmp_path):
    sim = first_run(tmp_path)
    sim.select_label("Play now")
    sim.select_label("Switch")
    notes = {button.label: button.note for button in sim.view.panel.buttons}
    assert "likeliest comes first" in notes["Whole moves"]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("scan.confirm = 'never'\nplay.auto_draw = true", ["playable", "never", True]),
        ("scan.stops = 'table'", ["table", "when_unsure", False]),
    ],
)
def test_the_first_run_overwrites_nothing_that_a_helper_has_chosen(tmp_path, written, expected):
    (folder := tmp_path / "profiles" / "default").mkdir(parents=True)
    (folder / "settings.toml").write_text(written)
    sim = first_run(tmp_path)
    sim.choose("play-clock")
    assert stored_help(tmp_path) == expected


def test_set_up_asks_whether_the_switch_is_shared_and_then_offers_step_away():
    sim = Sim()
    assert "step-away" not in {each.word for each in sim.view.toolbar[-1].opens}
    sim.choose("set-up")
    sim.wait_until(lambda: sim.view.panel.title == "How would you like to scan?", 200)
    sim.choose("skip", "skip", "skip", "done", "done")
    sim.select_label("Yes")
    sim.do(lambda context: context.back_to_table())
    assert "step-away" in {each.word for each in sim.view.toolbar[-1].opens}


def test_a_new_player_is_not_asked_what_a_helper_has_decided(tmp_path):
    sim = first_run(tmp_path, **{"scan.stops": "playable"})
    sim.select()
    assert sim.view.panel.title != "How much help?"


def test_naming_a_game_asks_nothing_and_keeps_the_defaults(tmp_path):
    sim = Sim("clock", store=ProfileStore(tmp_path, None))
    assert sim.view.panel is None and stored_help(tmp_path) == ["table", "when_unsure", False]


def practising_clocks():
    sim = Sim()
    sim.choose("set-up")
    sim.wait_until(lambda: sim.view.panel.title == "How would you like to scan?", 200)
    assert any("sight" in button.note for button in sim.view.panel.buttons)
    sim.select_label("Clocks")
    assert sim.mode == "clocks"
    return sim


def test_practice_with_clocks_proposes_a_turn_that_suits():
    sim = practising_clocks()
    title = sim.view.panel.title
    while sim.view.panel.title == title:
        sim.press_at_noon(lambda stop: "yes" in stop["leads_to"])
    kept = sim.own_settings
    assert kept.mode == "clocks" and 1.5 <= kept[keys.TURN] < 3


def test_a_player_who_cannot_use_clocks_gets_their_scan_back():
    sim = practising_clocks()
    sim.wait(60)
    assert (sim.mode, sim.view.panel.title) == ("auto", "How would you like to scan?")


def test_set_up_shows_its_progress_goes_back_and_offers_large_print():
    sim = Sim()
    sim.choose("set-up")
    sim.wait_until(lambda: sim.view.panel.title == "How would you like to scan?", 200)
    steps = []
    for command in (
        "skip",
        "skip",
        "previous-step",
        "previous-step",
        "skip",
        "skip",
        "skip",
        "done",
    ):
        sim.choose(command)
        steps.append(sim.view.panel.step[0])
    assert steps == [4, 5, 4, 3, 4, 5, 6, 7] and "Step 7 of 9" in sim.logged("say", "text")
    for label in ("Largest text", "Magnify card"):
        sim.select_label(label)
    assert (sim.settings[keys.TEXT_SIZE], sim.settings[keys.MAGNIFY]) == (2, True)


@pytest.mark.parametrize(("label", "mode"), [("Two", "step"), ("Dwell", "dwell"), ("Hold", "hold")])
def test_set_up_can_end_in_any_way_of_scanning(label, mode):
    sim = Sim()
    sim.choose("set-up")
    sim.wait_until(lambda: sim.view.panel.title == "How would you like to scan?", 200)
    sim.select_label(label)
    sim.choose("leave-set-up")
    assert (sim.mode, sim.screen) == (mode, None)
