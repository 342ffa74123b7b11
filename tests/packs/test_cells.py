"""The notation of a cell, and above all that of effects."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import inspect

from tablee.games.homm3.pack import Ability, Gain, Offer, Resources
from tablee.kit.words import LANGUAGES
from tablee.packs.problems import UnreadableError, words_in
from tablee.packs.sheets.phrases import Series
from tablee.packs.sheets.schema import all_sheets
from tablee.packs.sheets.values import Number
from tablee.packs.spelling import Speller
from tests.packs.strategies import values


def notation(table, *path):
    sheets = (sheet for sheet in all_sheets("homm3") if sheet.table == table)
    return next(column.notation for sheet in sheets for column in sheet.columns if column.path == path)


GAINS, OFFERS = notation("adventures", "reward", "gains"), notation("adventures", "reward", "one_of")
ABILITIES = notation("units", "abilities")
NUMBER = Number(-9, 99)
NUMBERS = Series(NUMBER, 0, 9)
TYPES = {"gains": (GAINS, tuple[Gain, ...]), "offers": (OFFERS, tuple[Offer, ...])}
TYPES["abilities"] = ABILITIES, dict[str, Ability]


def read(notation, text):
    return notation.read(text, Speller(["regenerate"]))


@pytest.mark.parametrize("name", TYPES)
@settings(max_examples=30, suppress_health_check=list(HealthCheck))
@given(data=st.data(), language=st.sampled_from(LANGUAGES))
def test_any_effect_is_read_as_it_was_written_or_retyped(name, data, language):
    notation, kind = TYPES[name]
    value = data.draw(values(inspect.type_info(kind)))
    text = notation.write(value, language)
    assert read(notation, text) == value
    assert read(notation, text.replace("\n", " ; ").replace(": ", " = ").replace(", ", " , ")) == value


PIECES = ["gold", "or", "trade", "pay", "gains", "3", "-", "1.234", "é", *" ,;:=()[]\n/"]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_read_or_refused_in_words(text):
    for notation in (GAINS, OFFERS, ABILITIES, Series(NUMBERS, 0, 9)):
        try:
            value = read(notation, text)
        except UnreadableError as error:
            told = {error.told(words_in(language)) for language in LANGUAGES}
        else:
            told = None
        assert len(told) == 2 if told else read(notation, notation.write(value, "en")) == value


@pytest.mark.parametrize(
    ("notation", "text", "value"),
    [
        (GAINS, "gold: 3; experience: 1", (Gain(gold=3), Gain(experience=1))),
        (GAINS, "GOLD 3, 2 materials\ntrade", (Gain(gold=3, materials=2), Gain(trade=True))),
        (GAINS, "search artifact, n=3", (Gain(search="artifact", n=3),)),
        (
            OFFERS,
            "gains (gold 5; trade), pay (gold: 1)",
            (Offer((Gain(gold=5), Gain(trade=True)), Resources(1)),),
        ),
        (ABILITIES, "zig, Regenerate (n 2)", {"zig": Ability(), "regenerate": Ability(n=2)}),
        (NUMBERS, "1/2/3", (1, 2, 3)),
        (NUMBERS, "1 2; −3", (1, 2, -3)),
        (NUMBERS, "1,2,3", (1, 2, 3)),
        (Series(NUMBER, 2, 2), "1,2", (1, 2)),
        (Series(NUMBERS, 0, 9), "(0, -1) (2, 3)", ((0, -1), (2, 3))),
        (NUMBER, "3,00", 3),
        (NUMBER, "+3.0", 3),
        (NUMBER, "1,20E+01", 12),
    ],
)
def test_people_may_write_it_their_way(notation, text, value):
    assert read(notation, text) == value


@pytest.mark.parametrize(
    ("notation", "text", "cause"),
    [
        (GAINS, "gould 3", "term"),
        (GAINS, "gold", "no_value"),
        (GAINS, "gold 1, gold 2", "twice"),
        (OFFERS, "pay (gold 1", "brackets"),
        (OFFERS, "pay (gold 1)", "no_term"),
        (NUMBER, "1.234", "grouped"),
        (NUMBER, "1,000", "grouped"),
        (NUMBER, "2,5", "number"),
        (NUMBER, "1" + "0" * 9, "number"),
        (NUMBERS, "1,2", "comma"),
        *((NUMBERS, date, "date") for date in ("01/02/2003", "2003-02-01", "01/02/03", "2-Jan", "01-févr")),
    ],
)
def test_what_is_wrong_or_ambiguous_is_never_guessed(notation, text, cause):
    with pytest.raises(UnreadableError) as refusal:
        read(notation, text)
    assert refusal.value.key == cause
