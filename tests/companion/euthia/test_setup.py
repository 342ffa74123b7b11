"""The sheets of scenarios 1 to 4, against the booklet's tables."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from msgspec import structs

from tablee.kit.companion.showing import show_sheet
from tests.companion.phones import Phone

ORDINARY = {
    1: ["21212", "22222", "34333", "45444"],
    2: ["32221", "23221", "25452", "27663"],
    3: ["13333", "14443", "15555", "16666"],
    4: ["23322", "23322", "33433", "44433"],
}


def sheet(number, players, **options):
    phone = Phone.at(f"euthia/{number}", players, **options)
    return phone.sitting.keeper.sheet(phone.sitting.view(None))


def steps(number, players, **options):
    sections = show_sheet(sheet(number, players, **options), Phone.at("euthia/1").speaker())
    return " ".join(step.text for section in sections for step in section.steps)


def only_printed(pack):
    """A pack from which all our card values are gone."""
    weakening = {4: "", 9: "", 15: "", 22: "rep 5", 23: "rep 9"}
    kept = ("name", "looks", "scenarios", "setups")
    gone = structs.replace(pack, **{table: None for table in pack.__struct_fields__ if table not in kept})
    return structs.replace(
        gone,
        tiles={key: pack.tiles[key] for key in ("chapel", *pack.setups["3"].encounters)},
        heroes=dict.fromkeys(pack.heroes),
        hydra=SimpleNamespace(food_start=pack.hydra.food_start, weakening=weakening),
    )


@pytest.mark.rule("S-35", "S-50", "S-62", "S-81")
@pytest.mark.parametrize("number", ORDINARY)
def test_ordinary_and_fixed_tiles(number):
    for players, row in enumerate(ORDINARY[number], 1):
        tiles, fixed = sheet(number, players).facts["tiles"], 2 if players == 1 else 3
        assert tiles["ordinary"] == list(map(int, row))
        assert tiles["fixed"] == [fixed] * 4 + [0 if number == 3 else fixed]


@pytest.mark.parametrize(
    ("number", "players", "options", "kind", "counts"),
    [
        (1, 2, {}, "colony", [1, 1, 1, 1, 0]),
        (1, 3, {}, "encounter", [0, 2, 0, 1, 0]),
        (2, 4, {}, "tower", [1, 1, 1, 1, 0]),
        (3, 2, {}, "encounter", [0, 2, 0, 0, 0]),
        (3, 3, {}, "encounter", [0, 3, 0, 0, 0]),
        (4, 1, {}, "lair", [0, 0, 0, 0, 1]),
        (4, 2, {"rituals": "on"}, "ritual", [1, 1, 1, 1, 1]),
    ],
)
def test_other_tiles(number, players, options, kind, counts):
    assert sheet(number, players, **options).facts["tiles"][kind] == counts


@pytest.mark.rule("S-48", "S-57")
@pytest.mark.parametrize(
    ("players", "difficulty", "rounds", "waves"),
    [
        (1, "hard", 13, (5, 8, 11)),
        (3, "hard", 11, (4, 7, 10)),
        (1, "heroic", 11, (5, 8, 10)),
        (2, "heroic", 9, (4, 7, 9)),
    ],
)
def test_x7_the_rounds_and_waves_of_the_fog(players, difficulty, rounds, waves):
    facts = sheet(2, players, difficulty=difficulty).facts
    assert (facts["rounds"], facts["waves"]) == (rounds, waves)
    assert "spaces {}, {}, and {} of".format(*waves) in steps(2, players, difficulty=difficulty)


@pytest.mark.parametrize(
    ("number", "gold", "reputation", "relic", "tokens"),
    [
        (1, 0, 0, {}, {}),
        (2, 4, 0, {}, {"spyglass": 1}),
        (3, 0, 0, {"vial": 1}, {}),
        (4, 5, 2, {"wand": 1}, {}),
    ],
)
def test_starting_goods_leave_out_our_own(number, gold, reputation, relic, tokens):
    start = {"gold": gold, "reputation": reputation, "items": {"healing_potion": 1} | relic, "tokens": tokens}
    assert sheet(number, 2).facts["start"] == start
    assert "Gaar" not in steps(number, 2)


def test_x1_a_playing_time_is_given_only_where_the_booklets_is_legible():
    assert "75 minutes" in steps(1, 2)
    assert "minutes" not in steps(2, 2) + steps(6, 2) + steps(7, 2)


@pytest.mark.rule("S-35", "S-62")
def test_facts_that_rest_on_our_reading_are_named():
    assert sheet(3, 2).facts["uncertain"] == ["fixed_tiles", "tiles.fixed.V", "tiles.ordinary.V"]
    assert sheet(2, 2).facts["uncertain"] == []
    [table] = sheet(1, 3).sections[1].figures
    assert table.rows[2][1:] == ["0?", "2", "0?", "1", "0?"]
    assert "damaged table" in steps(1, 3)


@pytest.mark.rule("S-49", "S-82")
def test_steps_follow_the_players_and_the_options():
    assert "at most 2 players" in steps(4, 2)
    assert "advises against" in steps(2, 1, rituals="on")
    assert "advises against" not in steps(2, 2, rituals="on") + steps(2, 1)


@pytest.mark.parametrize(
    ("number", "taps"),
    [
        (1, [("place_behemoth",), ("reveal_colony:1",), ("add_token:1", 0), ("score", (90, 8))]),
        (2, [("reveal_tower:yellow",), ("spy:0",), ("reveal_lair", 1), ("score", (90, 8))]),
        (
            3,
            [
                ("reveal_mountain",),
                ("begin_game",),
                ("attack:0", 30, 50, 2, 5, 35),
                ("score", 1, 2, 3, (90, 8)),
            ],
        ),
        (4, [("reveal:blue", 8), ("assault:0:blue", 9, 10, 1), ("score", (90, 8))]),
    ],
)
def test_nothing_changes_with_our_own_cards(number, taps):
    ours, other = Phone.at(f"euthia/{number}", 2), Phone.at(f"euthia/{number}", 2)
    other.sitting = replace(other.sitting, pack=only_printed(other.sitting.pack))
    for tap in taps:
        assert ours.tap(*tap).said() == other.tap(*tap).said()
        assert ours.screen() == other.screen()
