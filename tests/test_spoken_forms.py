"""Numbers and ranks have the form that their sentence needs, since a voice inflects no digit."""

import re

import pytest

from docs.tools import catalogue
from games.catalogue import ENGLISH, Plural, Template, in_english, in_language
from games.rules.cards import ACE, BLACK, JACK, QUEEN, RED
from games.rules.changes import change_between
from games.rules.moves import DRAW, need_for
from games.rules.notation import read_move
from games.storage.languages import install_languages
from games.text.dates import day_of_month
from games.text.moves import move_label, result
from games.text.names import EMPTY, TITLED, listed, needed, rank_name, spot_label, the_place
from games.text.screens import time_in_words
from games.text.settings import seconds
from tests.support.deals import winning_deal
from tests.support.sim import Sim

install_languages()
CARDS = Plural("{count} card", "{count} cards")
ON_THE_TABLE = Plural("{count} card on the table", "{count} cards on the table")


@pytest.fixture(scope="module")
def clock():
    play = Sim.of(winning_deal("clock")).play
    return play.game, play.position


@pytest.mark.parametrize(
    ("language", "stop", "move"),
    [
        (ENGLISH, "9 of Diamonds, pile 5, 5 of 5", "9 of Diamonds from pile 5 to 11 o'clock"),
        (
            "pl",
            "Dziewiątka karo, stos piąty, pięć z pięciu",
            "Dziewiątka karo ze stosu piątego na godzinę jedenastą",
        ),
        (
            "es",
            "9 de diamantes, pila 5, 5 de 5",
            "9 de diamantes de la pila 5 a la base de las once",
        ),
        ("de", "Karo 9, Stapel 5, 5 von 5", "Karo 9 von Stapel 5 auf 11 Uhr"),
    ],
)
def test_a_card_and_its_move(clock, language, stop, move):
    game, position = clock
    with in_language(language):
        assert spot_label(game, position, game.top(position, "p5")) == stop
        assert move_label(game, position, read_move(game, "p5>h11"), with_source=True) == move


@pytest.mark.parametrize(
    ("language", "case", "said"),
    [
        ("pl", "from", "z godziny pierwszej"),
        ("es", "a", "a la base de la una"),
        ("de", "zu", "auf ein Uhr"),
    ],
)
def test_one_o_clock(clock, language, case, said):
    game, _ = clock
    with in_language(language):
        hour = the_place(game.place("h1"))
        assert format(hour, case) == said
        assert in_english(hour) == "1 o'clock"


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("pl", ["jedna karta", "dwie karty", "12 kart", "21 kart", "dwadzieścia dwie karty"]),
        ("es", ["una carta", "2 cartas", "12 cartas", "veintiuna cartas", "22 cartas"]),
        ("de", ["eine Karte", "2 Karten", "12 Karten", "21 Karten", "22 Karten"]),
    ],
)
def test_a_count_is_a_word_only_where_digits_would_be_misread(language, said):
    with in_language(language):
        assert [CARDS(count) for count in (1, 2, 12, 21, 22)] == said


def test_a_number_that_begins_a_sentence_has_a_capital():
    with in_language("es"):
        assert ON_THE_TABLE(31) == "Treinta y una cartas en la mesa"


@pytest.mark.parametrize(
    ("language", "case", "said"),
    [
        ("pl", "acc", ["jedną sekundę", "1,5 sekundy", "dwie sekundy"]),
        ("es", "", ["un segundo", "1,5 segundos", "2 segundos"]),
        ("de", "dat", ["einer Sekunde", "1,5 Sekunden", "2 Sekunden"]),
    ],
)
def test_seconds(language, case, said):
    with in_language(language):
        assert [format(seconds(value), case) for value in (1, 1.5, 2)] == said


@pytest.mark.parametrize(
    ("language", "said"), [("pl", "Trzeci maja"), ("es", "3 de mayo"), ("de", "Dritter Mai")]
)
def test_a_date(language, said):
    with in_language(language):
        assert day_of_month(3, 5) == said


@pytest.mark.parametrize(
    ("language", "ranks", "suits", "said"),
    [
        ("pl", (7,), RED, "siódemkę kier lub karo"),
        ("pl", (8, 10), RED + BLACK, "ósemkę lub dziesiątkę"),
        ("es", (7,), RED, "un 7 rojo"),
        ("es", (QUEEN,), BLACK, "una reina negra"),
        ("de", (JACK,), BLACK, "einen schwarzen Buben"),
        ("de", (ACE,), RED, "ein rotes Ass"),
    ],
)
def test_a_needed_card_is_an_object(language, ranks, suits, said):
    with in_language(language):
        assert format(needed(need_for(*ranks, suits=suits)), "acc") == said


@pytest.mark.parametrize(
    ("count", "said"),
    [(1, "jedną kartą"), (2, "dwiema kartami"), (22, "dwudziestoma dwiema kartami")],
)
def test_polish_counts_the_cards_over_another_in_the_instrumental(count, said):
    buried = Plural("{place}, under {count} card", "{place}, under {count} cards")
    with in_language("pl"):
        assert buried(count, place="stos") == f"stos, pod {said}"


@pytest.mark.parametrize(
    ("language", "first", "last"),
    [
        ("pl", "Rozdano piątkę kier na stos pierwszy, ", " i piątkę pik na stos ósmy, "),
        ("de", "Ausgeteilt: Herz 5 auf Stapel 1, ", " und Pik 5 auf Stapel 8, "),
    ],
)
def test_cards_are_dealt_onto_their_piles(language, first, last):
    known = winning_deal("royalparade")
    game, before = known.game, known.game.start(known.deal.cards)
    after = game.apply(before, DRAW)
    with in_language(language):
        said = result(game, before, after, DRAW, change_between(game, before, after))
    assert said.startswith(first) and last in said


def test_an_empty_place_among_cards_is_a_gap_in_spanish():
    with in_language("es"):
        row = listed([EMPTY(), rank_name(ACE), EMPTY(), EMPTY(), rank_name(JACK)])
        assert TITLED(title="Fila", contents=row) == "Fila: un hueco, As, 2 huecos, Jota"
        assert TITLED(title="Pila", contents=listed([EMPTY()])) == "Pila: sin cartas"


@pytest.mark.parametrize(
    ("count", "said"), [(0, "keine übrig"), (1, "eine übrig"), (22, "22 übrig")]
)
def test_german_has_a_word_for_no_cards_left(count, said):
    left = Plural("{result}, {count} left", "{result}, {count} left")
    with in_language("de"):
        assert left(count, result="Gezogen") == f"Gezogen, {said}"


def test_a_whole_number_still_takes_a_format_of_digits():
    with in_language("pl"):
        assert Template("{a:g} {b:.1f} {c:02} {d:unlisted}")(a=1, b=2, c=3, d=4) == "1 2.0 03 4"


@pytest.mark.parametrize("language", catalogue.TRANSLATED)
def test_every_form_that_is_asked_for_is_one_that_the_language_has(language):
    texts = [
        text
        for message in catalogue.translation(language)
        for text in (message.string if message.pluralizable else [message.string])
    ]
    offered = set(re.findall(r"\|(\w+)=", " ".join(texts)))
    asked = set(re.findall(r"\{\w+:(\w+)\}", " ".join(texts)))
    assert {form.lower() for form in asked} - {"g"} <= offered


@pytest.mark.parametrize(
    ("language", "said"),
    [
        (ENGLISH, ["59 seconds", "1 minute", "2 minutes"]),
        ("pl", ["59 sekund", "jedna minuta", "dwie minuty"]),
        ("de", ["59 Sekunden", "eine Minute", "2 Minuten"]),
    ],
)
def test_playing_time_is_not_read_as_a_time_of_day(language, said):
    with in_language(language):
        assert [time_in_words(each) for each in (59.9, 60, 125)] == said
