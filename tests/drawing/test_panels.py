"""Panels and the bar: everything is on some page, in its place, and clear of everything else."""

from dataclasses import replace
from itertools import pairwise, product

import pygame
import pytest

from games.catalogue import ENGLISH, in_language
from games.desktop import fonts
from games.desktop.canvas import GRAPHICS
from games.drawing.bar.bar import Bar
from games.drawing.canvas import Weight
from games.drawing.geometry import Rect
from games.drawing.look import SMALLEST_TEXT, Look
from games.drawing.panels.panel_painter import PanelPainter, pages_of
from games.drawing.theme import DARK, THEMES
from games.edge.commands import BACK, NEXT_PAGE
from games.edge.view import Panel
from games.screens.leaving import _CLOSING
from games.screens.menu import MENU
from games.settings.definitions import LANGUAGES
from games.table.commands import UNDO
from games.table.stops import buttons
from tests.support import panel_samples as samples
from tests.support.cases import in_turn, quick_then_swept
from tests.support.gallery import SIZES, every_kind_of_view
from tests.support.retranslation import recorded_templates, translated
from tests.support.sim import Sim

USUAL = Look(GRAPHICS, (1280, 720), DARK)
LARGE = replace(USUAL, text_scale=2)
ALL_SIZES = [(480, 480), *SIZES]
WIDEST_BAND = {"theme": THEMES["contrast-light"], "thickness": 2}
AIDS = [{}, {"clocks": True}, {"large_targets": True, "mirror": True, **WIDEST_BAND}]


@pytest.fixture(scope="module")
def gallery():
    with in_language(ENGLISH), recorded_templates() as record:
        panels = [*(view.panel for view in every_kind_of_view() if view.panel), *samples.panels()]
    return panels, record


@pytest.fixture
def panels(gallery):
    return gallery[0]


@pytest.fixture(params=[code for code in LANGUAGES if code != ENGLISH])
def language(request, monkeypatch):
    monkeypatch.setattr(Sim, "usual_settings", {"display.language": request.param})
    with in_language(request.param):
        yield request.param


def area_for(look, beside=False):
    bar = Bar(look, samples.bar_view(samples.toolbars()[0]))
    margin = look.px(14)
    area = Rect(0, 0, look.size[0], bar.rect.top).inflate(-2 * margin, -2 * margin)
    if beside and look.portrait:
        area = area.with_height(area.height * 9 // 20)
    elif beside:
        area = area.with_width(area.width * 2 // 5)
    return area


def own_font():
    return fonts.main_font(26, Weight.MEDIUM, "")


def letters(*texts):
    """Wrapping may add hyphens and take away spaces, and paging puts an ellipsis for a stop."""
    return "".join(c for text in texts for c in text if c.isalnum())


def said(pieces):
    return letters(*(piece.text for piece in pieces))


def check_pieces(pieces, bounds):
    words = [piece for piece in pieces if piece.text]
    rects = [piece.rect for piece in words]
    assert all(bounds.contains(piece.rect) for piece in pieces)
    assert all(piece.size >= SMALLEST_TEXT for piece in words)
    assert all(len(rect.overlapping(rects)) == 1 for rect in rects)


def check_buttons(look, placed, pieces, bounds):
    band = look.band_width
    rects = [each.rect for each in placed]
    others = [piece.rect for piece in pieces]
    for each in placed:
        lit = each.rect.inflate(2 * band, 2 * band)
        badge = each.badge
        assert bounds.contains(lit)
        assert len(lit.overlapping(rects)) == 1
        assert not lit.overlapping(others)
        check_pieces(each.pieces, each.rect)
        assert each.rect.contains(badge)
        if look.clocks:
            assert badge.width == badge.height >= look.clock_size
            assert not badge.overlapping([piece.rect for piece in each.pieces if piece.text])
        if not each.button.cards:
            assert letters(each.button.label) in said(each.pieces)


def check_panel(look, panel, area):
    pages = pages_of(look, panel, area)
    texts = [PanelPainter(look, panel, area, text_page=n) for n in range(pages.text)]
    buttons = [PanelPainter(look, panel, area, button_page=n) for n in range(len(pages.buttons))]
    for page in (*texts, *buttons):
        assert area.contains(page.rect)
        assert page.rect == texts[0].rect
        assert (NEXT_PAGE in page.buttons) == pages.several
        assert page.buttons.get(NEXT_PAGE) == texts[0].buttons.get(NEXT_PAGE)
        check_pieces(page.pieces, page.rect)
        check_buttons(page.look, page.placed, page.pieces, page.rect)
        for first, second in pairwise(page.buttons.values()):
            assert second.top >= first.bottom or second.left > first.right
    assert all(page.buttons == texts[0].buttons for page in texts)
    shown = [[c for c in page.buttons if c != NEXT_PAGE] for page in buttons or texts[:1]]
    assert [c for page in shown for c in page] == [button.command for button in panel.buttons]
    assert not buttons or [list(page) for page in pages.buttons] == shown
    assert len(pages.of_items) == len(panel.items)
    for item, number in zip(panel.items, pages.of_items, strict=True):
        assert letters(*item.split()[:1])[:2] in said(texts[number].pieces)
    check_nothing_is_left_out(panel, texts, buttons or texts[:1])


def check_nothing_is_left_out(panel, texts, buttons):
    on_buttons = [piece for page in buttons for each in page.placed for piece in each.pieces]
    everything = "".join(said(page.pieces) for page in texts) + said(on_buttons)
    figures = (part for figure in panel.figures for part in figure)
    for text in (
        panel.title,
        *panel.text,
        *panel.items,
        *figures,
        *(b.note for b in panel.buttons),
    ):
        # Headings and the other column may come between its lines, but its letters are in order.
        rest = iter(everything)
        assert all(letter in rest for letter in letters(text)), text


def check_all(look, panels, beside=False):
    for panel in panels:
        try:
            check_panel(look, panel, area_for(look, beside or panel.beside))
        except AssertionError as error:
            error.add_note(panel.title)
            raise


# The first five have every size, scale and aid between them.
LOOKS = dict.fromkeys(
    [*in_turn(ALL_SIZES, (2, 1), range(3)), *product(ALL_SIZES, (1, 2), range(3))]
)


@pytest.mark.parametrize(("size", "scale", "aids"), quick_then_swept(LOOKS, quick=5), ids=str)
def test_nothing_on_any_panel_is_clipped_overlapping_or_left_out(panels, size, scale, aids):
    check_all(replace(USUAL, size=size, text_scale=scale, **AIDS[aids]), panels)


@pytest.mark.parametrize("look", [USUAL, LARGE, replace(LARGE, size=(720, 1280), clocks=True)])
def test_panels_fit_beside_the_table(look):
    check_all(look, samples.panels(), beside=True)


@pytest.mark.sweep
def test_translated_panels_fit(gallery, language):
    panels = translated(*gallery)
    assert sum(a.title != b.title for a, b in zip(panels, gallery[0], strict=True)) > 100
    for size, scale in (((480, 480), 2), ((800, 600), 1), ((1280, 720), 2), ((720, 1280), 1)):
        check_all(Look(GRAPHICS, size, DARK, text_scale=scale, clocks=size == (1280, 720)), panels)


@pytest.mark.parametrize("theme", THEMES)
def test_every_sample_can_be_painted_within_its_panel(theme):
    look = replace(USUAL, theme=THEMES[theme])
    for panel in samples.panels():
        canvas = GRAPHICS.canvas(look.size)
        painter = PanelPainter(look, panel, area_for(look))
        painter.paint(canvas)
        assert canvas.ink_bounds() == painter.rect


def test_text_size_2_doubles_the_text_of_every_panel(panels):
    for panel in panels:
        usual, large = (PanelPainter(look, panel, area_for(look)) for look in (USUAL, LARGE))
        assert large.look.text_scale == 2, panel.title
        pieces = [*large.pieces, *(piece for each in large.placed for piece in each.pieces)]
        assert min(piece.size for piece in pieces if piece.text) >= 42
        for small, big in zip(usual.placed[:1], large.placed[:1], strict=True):
            assert big.pieces[0].size == 2 * small.pieces[0].size


def test_large_targets_are_96_pixels_tall(panels):
    look = replace(USUAL, large_targets=True)
    parts = [PanelPainter(look, panel, area_for(look)) for panel in panels]
    parts += [Bar(look, samples.bar_view(toolbar)) for toolbar in samples.toolbars()]
    assert min(rect.height for part in parts for rect in part.buttons.values()) >= 96


def test_page_numbers_go_round():
    panel = samples.panels()[-2]
    area = area_for(LARGE)
    count = pages_of(LARGE, panel, area).text
    first, second, again = (PanelPainter(LARGE, panel, area, n, n) for n in (0, 1, count))
    assert said(first.pieces) == said(again.pieces) != said(second.pieces)


def test_a_countdown_does_not_move_the_buttons(language):
    answers = buttons(UNDO, BACK)
    for width, look in product(range(500, 1260, 20), (USUAL, LARGE)):
        counts = (Panel("Quit", answers, (_CLOSING(n),)) for n in (10, 9, 5, 2, 1))
        places = [PanelPainter(look, each, Rect(0, 0, width, 560)).buttons for each in counts]
        assert all(each == places[0] for each in places)


def check_bars(size):
    extras = [
        {"prompt": samples.LESSON * 2, "happened": samples.LESSON},
        {"counters": samples.COUNTERS, "player": samples.NAMES[0] * 9, "lesson": samples.LESSON},
        {"microphone": samples.LESSON, "legend": samples.LEGEND, "counters": samples.COUNTERS},
    ]
    for scale, aids, toolbar, fields in product((1, 2), AIDS, samples.toolbars(), extras):
        look = replace(USUAL, size=size, text_scale=scale, **aids)
        bar = Bar(look, view := samples.bar_view(toolbar, **fields))
        assert Rect(0, 0, *size).contains(bar.rect)
        for page in bar.pages():
            check_pieces(page, bar.rect)
            check_buttons(look, bar.placed, page, bar.rect)
        for text in (view.prompt, view.happened, view.lesson):
            rest = iter("".join(map(said, bar.pages())))
            assert all(letter in rest for letter in letters(text))


@pytest.mark.parametrize("size", ALL_SIZES, ids=str)
def test_nothing_on_the_bar_is_clipped_overlapping_or_left_out(size):
    check_bars(size)


def test_translated_toolbars_fit(language):
    for size in ((480, 480), (1280, 720), (720, 1280)):
        check_bars(size)


@pytest.mark.parametrize("look", [USUAL, LARGE])
def test_captions_keep_their_size_and_the_bar_its_height(look):
    for toolbar in samples.toolbars():
        view = samples.bar_view(toolbar, toolbar_labels=tuple(each.label for each in toolbar[1:]))
        bars = [
            Bar(look, replace(view, toolbar=slots, prompt=samples.LESSON[:length]))
            for length in (0, 20, 170)
            for slots in (toolbar, (None, *toolbar[1:]), (None,) * len(toolbar))
        ]
        sizes = {piece.size for bar in bars for page in bar.pages() for piece in page}
        assert sizes == {26 * look.text_scale}
        assert all(bar.rect == bars[0].rect for bar in bars)
        assert bars[0].buttons[MENU] == bars[1].buttons[MENU]


def test_the_prompt_stays_while_a_long_caption_is_paged():
    view = samples.bar_view(samples.toolbars()[0], happened=samples.LESSON)
    bar = Bar(LARGE, view)
    assert bar.paint(GRAPHICS.canvas(LARGE.size), 7) == len(bar.pages()) > 1
    assert all(page[-1].text == view.prompt for page in bar.pages())
    assert all(page[0].text.endswith("…") for page in bar.pages()[:-1])


def test_the_counters_and_the_player_cost_the_table_no_height():
    for toolbar in samples.toolbars():
        bare = samples.bar_view(toolbar)
        full = replace(bare, counters=samples.COUNTERS, player="Anna")
        assert Bar(USUAL, full).rect == Bar(USUAL, bare).rect


@pytest.mark.parametrize("name", samples.NAMES)
def test_a_name_is_drawn_in_a_font_that_has_its_letters(name):
    own = own_font()
    drawn = [(font, c) for font, run in fonts.runs(name, own, 26) for c in run if c.isalpha()]
    if any(font is own and not fonts.has_letter(own, c) for font, c in drawn):
        pytest.skip("No installed font has this script.")
    assert all(fonts.has_letter(font, letter) for font, letter in drawn)


def test_the_bundled_font_is_known_to_lack_other_scripts():
    assert [fonts.has_letter(own_font(), c) for c in "łЖ中م"] == [1, 1, 0, 0]


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("Hello, AB 12 CD.", "Hello, DC 12 BA."),
        ("Hello, AB (C).", "Hello, (C) BA."),
        ("Hello (AB [C]) x", "Hello ([C] BA) x"),
        ("(x) AB (y)", "(x) BA (y)"),
        ("A\u05b8\u05bcB e\u0301", "BA\u05b8\u05bc e\u0301"),
    ],
)
def test_hebrew_runs_leftwards_with_its_brackets_but_the_words_round_it_do_not(typed, drawn):
    hebrew = str.maketrans("ABCD", "אבגד")
    runs = fonts.runs(typed.translate(hebrew), own_font(), 26)
    assert "".join(run for _, run in runs) == drawn.translate(hebrew)


@pytest.mark.parametrize(
    "text", ["", "\0", "\ud800", "\u200d", "\u0301", "👩‍👧🏽\ufe0f", "\U000e0001"]
)
def test_any_text_can_be_drawn(text):
    assert USUAL.text(text, 26, DARK.text).size[1]
    assert len(USUAL.text_style(26).wrap(text * 9, 1)) < 99


def test_latin_text_does_not_list_the_installed_fonts(monkeypatch):
    monkeypatch.setattr(pygame.font, "match_font", pytest.fail)
    USUAL.text("Zażółć gęślą jaźń, Größe, ¿qué? … „so“", 27, DARK.text)
