"""The Tome of Power, familiars and servants."""

import pytest

from tablee.games.euthia.hexes import START
from tablee.games.euthia.rules.land import distances
from tablee.games.euthia.state import Familiar
from tests.euthia.arena import Arena
from tests.euthia.duels import attack, facing


def with_familiar(kind, place, land="", **fields):
    return Arena("eltrea", land, familiar=Familiar(kind, "light", place), **fields)


@pytest.mark.rule("E-94")
@pytest.mark.parametrize(("hero", "tile"), [("eltrea", "weapon2"), ("maeldur", "weapon3")])
def test_a_staff_turns_a_poor_roll_into_a_clover(hero, tile):
    arena = attack(
        facing("troll", hero, tiles=tile, worn="steel_cuirass", exhausted="firebolt"), 2, 5, 2, 6, 2, 2
    )
    assert arena.logged("rolled", "modifier", purpose="attack")[:3] == [0, 2, 1]


@pytest.mark.rule("E-95")
@pytest.mark.parametrize(("before", "after"), [(0, 1), (4, 4)])
def test_the_tome_gains_a_token_for_each_victory_up_to_four(before, after):
    arena = attack(facing("goblin", "taesiri", "lake", tiles="doom", tome=before))
    arena.fight_on()
    assert arena.hero.tome == after


@pytest.mark.rule("E-95")
def test_the_tome_spends_any_number_of_tokens_and_never_exhausts():
    arena = attack(facing("goblin", "taesiri", "lake", tome=4), 7, 7)
    arena.play("use:tome_defend", "use:tome_defend", "use:tome_attack", "use:tome_attack")
    assert (arena.logged("attacked", "n"), *arena.has("health tome exhausted")) == ([4], 5, 1, [])


@pytest.mark.rule("E-96")
def test_a_familiar_is_directed_from_the_dimension_but_never_goes_there():
    arena = with_familiar("owl", "1,1", "1,1", scenario=7)
    arena.clear_land()
    arena.give(hex="d8,-1")
    arena.play("send", "to:1,2", "recall")
    assert arena.hero.familiar.hex == ""
    arena.game.turn.done.clear()
    arena.ask_again()
    assert "send" not in arena.offered()


@pytest.mark.rule("E-96", "E-97")
def test_a_familiar_neither_enters_nor_crosses_a_closed_hex():
    arena = with_familiar("owl", "", scenario=6)
    arena.until("turn")
    arena.clear_land()
    arena.game.figures = {"risen_hydra": "0,0", "golem": "0,1"}
    arena.play("send")
    assert arena.names("to").isdisjoint({"0,0", "0,1", "1,0", "1,-1"})
    assert {"0,-1", "0,2"} <= arena.names("to")


@pytest.mark.rule("E-97")
def test_summoning_sending_and_recalling_are_each_once_a_turn():
    arena = Arena("eltrea", "0,1 +3; 1,1 fire")
    arena.stack("land1a")
    arena.play("summon", "take:stag:dark", "send")
    assert arena.names("to") == set(distances(arena.game, START, 3)) - {START}
    arena.play("to:1,1")
    assert (arena.hero.familiar, arena.hero.health, len(arena.game.stack)) == (
        Familiar("stag", "dark", "1,1"),
        5,
        1,
    )
    arena.play("recall")
    assert arena.offered().isdisjoint({"summon", "send", "recall"})
    arena.end_round()
    arena.play("send", "to:0,0", "summon", "take:owl:light")
    assert arena.hero.familiar == Familiar("owl", "light")


@pytest.mark.rule("E-97")
def test_entering_its_hex_or_resurrecting_there_reunites_them():
    walker, fallen = with_familiar("owl", "0,1"), with_familiar("owl", START, "1,1 fire", hex="0,0", health=1)
    for arena in (walker, fallen):
        arena.go("0,1")
    assert [(arena.hero.hex, arena.hero.familiar.hex) for arena in (walker, fallen)] == [
        ("0,1", ""),
        (START, ""),
    ]


@pytest.mark.rule("E-98")
@pytest.mark.parametrize(("alignment", "blows"), [("light", [1, 2]), ("dark", [3, 3])])
def test_a_familiar_at_her_side_helps_once_a_round(alignment, blows):
    arena = attack(facing("troll", "eltrea", familiar=Familiar("owl", alignment)), 7, 7)
    arena.play("use:familiar")
    assert [event.args["n"] for event in arena.events("enemy_attacked", "attacked")][:2] == blows
    assert (arena.hero.deaths, arena.logged("used", "use")) == (1, ["familiar"])


@pytest.mark.rule("E-98")
@pytest.mark.parametrize(
    ("kind", "site", "errand", "after"),
    [
        ("badger", "lake", "mine:1,1", (START, 0, 1)),
        ("owl", "treasure1", "discover:1,1", (START, 1, 0)),
        ("stag", "", "follow", ("1,1", 0, 0)),
    ],
)
def test_a_familiar_away_runs_its_errand_once_a_round(kind, site, errand, after):
    assert errand not in with_familiar(kind, "1,1", f"1,1 {site}", exhausted="familiar").offered()
    arena = with_familiar(kind, "1,1", f"1,1 {site}")
    arena.top("treasure1", "treasure1a")
    arena.play(errand)
    assert (*arena.has("hex reputation"), len(arena.hero.sack)) == after
    assert (arena.hero.exhausted, "mining" in arena.hero.actions) == (["familiar"], kind != "badger")


@pytest.mark.rule("E-98")
def test_the_stag_must_be_within_three():
    assert "follow" not in with_familiar("stag", "2,0", hex="-2,0").offered()
    assert "follow" in with_familiar("stag", "2,0", hex="-1,0").offered()


@pytest.mark.rule("E-99", "E-72")
def test_a_trophy_becomes_a_servant_of_its_level_up_to_two():
    arena = Arena("hoxir", sack="goblin lich_lord harpy knife")
    assert arena.names("raise") == {"goblin", "lich_lord", "harpy"}
    arena.play("raise:lich_lord", "raise:goblin")
    assert (*arena.has("servants sack"), arena.offered("raise")) == ([3, 1], ["harpy", "knife"], set())


@pytest.mark.rule("E-99")
def test_each_servant_attacks_once_a_round_or_is_discarded_to_block():
    arena = attack(facing("troll", "hoxir", servants=[2, 2]), 2, 7, 9, 7)
    arena.play(
        "accept", "use:servant2_attack", "accept", "use:servant2_defend", "accept", "use:servant2_attack"
    )
    assert (arena.logged("attacked", "n"), arena.logged("enemy_attacked", "n")) == ([4, 4], [2, 1])
    assert arena.hero.servants == [2]


@pytest.mark.rule("E-36")
@pytest.mark.parametrize(
    ("hero", "tile", "field", "value"),
    [
        ("taesiri", "tome", "tome", 2),
        ("hoxir", "servants", "servants", [1]),
        ("eltrea", "familiars", "familiar", Familiar("owl", "dark")),
    ],
)
def test_what_an_ability_holds_goes_with_it(hero, tile, field, value):
    arena = Arena(hero, "0,1 merchants", hex="0,1", gold=99, **{field: value})
    arena.play("trade", f"forget:{tile}", f"learn:{tile}")
    assert not getattr(arena.hero, field)
