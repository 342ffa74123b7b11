"""An owner replaces horde cards by editing the pack's files."""

import shutil
from pathlib import Path

import pytest

from tablee import TableeError
from tablee.games import kingdom_rush
from tablee.games.kingdom_rush.pack import Pack
from tablee.games.kingdom_rush.rules.decks import deal
from tablee.kit.content import load_pack
from tests.kingdom_rush.arena import Arena


@pytest.fixture
def pack_with(tmp_path):
    def load(text, encoding="utf-8"):
        folder = shutil.copytree(Path(kingdom_rush.__file__).parent / "content", tmp_path / "content")
        (folder / "own.toml").write_text(text, encoding=encoding)
        return load_pack(folder, Pack)

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_card_without_reinforcements_spawns_as_printed(pack_with, encoding):
    cells = "s..../...../..d../...../....o"
    card = pack_with(f'[hordes.1Y1]\nback = "1Y"\ncells = "{cells}"', encoding).hordes["1Y1"]
    arena = Arena(stacks={1: "1Y1"}, content={"hordes": {"1Y1": card}})
    arena.end_round()
    assert arena.tray("1Y1").cells == cells


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ('cells = "ooooo/oooo"', "'ooooo/oooo' are not 5 rows of 5 signs"),
        ('cells = "...../.x.../...../...../....."', "The sign 'x' on B2"),
        ('cells = "o..../...../...../...../....."\nreinforcements = "A1"', "A1 is not a blank cell"),
        ('cells = "o..../...../...../...../....."\nreinforcements = "F1"', "F1 is not a blank cell"),
        ("[[title]]", r"title must be a table"),
        ("cells = ooooo", r"own\.toml is not TOML .*line 3"),
        ('cell = "ooooo"', "unknown field `cell`"),
    ],
)
def test_a_faulty_card_is_refused_with_its_cause(pack_with, fields, cause):
    with pytest.raises(TableeError, match=cause):
        pack_with(f'[hordes.mine]\nback = "1Y"\n{fields}')


@pytest.mark.parametrize("backs", [["1Y"] * 5, ["9G"]])
def test_a_scenario_says_which_cards_it_lacks(backs):
    with pytest.raises(TableeError, match=f"more cards with the back {backs[0]}"):
        deal(Arena().game, backs)
