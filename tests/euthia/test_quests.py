"""Encounters, personal quests, rituals and Pegasus."""

import pytest

from tablee.games.euthia.hexes import START
from tablee.games.euthia.rules.decks import on_display
from tablee.games.euthia.rules.deeds import progress
from tablee.kit import piles
from tests.euthia.arena import Arena
from tests.euthia.duels import attack, facing, reserves
from tests.euthia.fixed import MODES, PACK

RITUALS = {"rituals": "on"}


def meeting(encounter, cards, **fields):
    arena = Arena()
    arena.reveal(encounter, "3,0")
    arena.display(encounter, cards)
    arena.give(hex="3,0c", **fields)
    return arena


@pytest.mark.rule("E-75", "E-8")
def test_an_encounter_turns_up_two_cards_which_are_met_on_its_centre():
    arena = Arena(hex="2,0", sack="iron reeds goblin")
    arena.reveal("artisan", "3,0")
    assert len(arena.game.decks["artisan"].shown) == 2
    arena.go("3,0")
    assert not arena.offered("oblige")
    arena.go("3,0c")
    assert arena.names("oblige") == set(on_display(arena.game, "artisan"))


@pytest.mark.rule("E-75", "E-16")
def test_a_card_is_paid_for_kept_and_replaced_at_the_end_of_the_turn():
    arena = meeting("artisan", "artisan_a artisan_c", sack="goblin gecko harpy")
    assert arena.names("oblige") == {"artisan_c"}
    arena.play("oblige:artisan_c")
    assert arena.names("give") == {"goblin", "gecko"}
    arena.play("give:gecko")
    assert arena.has("gold reputation encounters sack") == (3, 1, ["artisan_c"], ["goblin", "harpy"])
    assert on_display(arena.game, "artisan") == ["artisan_a"]
    arena.play("end")
    assert len(arena.game.decks["artisan"].shown) == 2


@pytest.mark.rule("E-75")
def test_the_priest_is_met_at_the_chapel():
    arena = Arena(gold=3)
    arena.reveal("chapel_with_priest", "0,0")
    arena.display("priest", "priest_c")
    arena.play("oblige:priest_c")
    assert arena.has("hex gold reputation") == (START, 0, 2)


@pytest.mark.rule("E-75", "E-45")
def test_any_worn_piece_may_be_given_while_one_health_remains():
    goods = {"worn": "leather_helmet leather_boots steel_cuirass", "sockets": "emerald:steel_cuirass"}
    arena = meeting("armourer", "armourer_b", health=2, **goods)
    arena.play("oblige:armourer_b")
    assert arena.names("give") == {"leather_helmet", "leather_boots"}


@pytest.mark.rule("E-76")
def test_a_quest_counts_deeds_from_when_it_is_taken_and_leads_to_an_advanced_one():
    arena = Arena(land="0,1 treasure2", hex="0,1", quest="finder")
    arena.top("treasure2", "treasure2a")
    arena.top("quest2", "tomb_robber slayer")
    assert "fulfil" not in arena.offered()
    arena.play("discover", "fulfil")
    assert arena.names("take") == {"tomb_robber", "slayer"}
    arena.play("take:tomb_robber")
    assert arena.has("gold reputation quests_done") == (5 + 2, 2 + 2, 1)
    assert "fulfil" not in arena.offered()


@pytest.mark.rule("E-76")
def test_a_quest_may_be_redrawn_for_a_coin_once_a_turn():
    arena = Arena(quest="finder", gold=2)
    arena.top("quest1", "digger")
    arena.play("redraw")
    assert (piles.faces(arena.hero.quest), arena.hero.gold, arena.offered("redraw")) == (
        ("digger",),
        1,
        set(),
    )
    assert arena.logged("quest_taken", "quest")[-1] == "digger"


@pytest.mark.rule("E-76")
def test_what_a_hero_does_and_owns_is_measured():
    goods = {"worn": "steel_helmet steel_cuirass leather_boots", "sockets": "ruby:steel_helmet"}
    arena = facing("harpy", site="lake", tiles="weapon5 stride", pouch="ruby opal air_essence", **goods)
    attack(arena).fight_on(2, 9)
    arena.play("mine")
    expected = {"kills": 1, "kills2": 1, "kills3": 0, "elites": 0, "liberated": 1, "mined": 1, "blow": 11}
    expected |= {"gems": 3, "gem_kinds": 2, "armour": 3, "set_pieces": 2, "abilities": 2, "max_health": 12}
    assert {measure: progress(PACK, arena.hero, measure) for measure in expected} == expected


@pytest.mark.rule("E-91")
@pytest.mark.parametrize(
    ("heroes", "scenario", "options", "chapters", "works"),
    [
        ("dral", 1, {}, [], False),
        ("dral", 1, RITUALS, [1, 2, 3, 4, 5], True),
        ("dral", 6, {}, [2, 4], True),
        ("dral keleia", 6, {}, [2, 4], False),
    ],
)
def test_rituals_are_a_solo_option_unless_the_scenario_has_its_own(
    heroes, scenario, options, chapters, works
):
    game = Arena(heroes, scenario=scenario, options=options).game
    tiles = [PACK.tiles[card.face] for card in game.stack]
    assert (sorted(tile.chapter for tile in tiles if tile.group == "ritual"), game.rituals) == (
        chapters,
        works,
    )
    assert "rituals" not in MODES[str(scenario)].offer_options(2)


@pytest.mark.rule("E-92")
@pytest.mark.parametrize(
    ("tile", "hand", "gold"), [("ritual2", "bite fury", 4), ("ritual3", "rampage dread", 8)]
)
def test_a_ritual_costs_cards_gives_a_tile_and_thins_a_reserve(tile, hand, gold):
    arena = attack(facing("harpy", site="lake", cards="hide jinx", options=RITUALS, tiles="doom"))
    arena.fight_on(2)
    arena.reveal(tile, "3,0")
    arena.top("ritual1", "ritual1a")
    arena.top("ritual2", "ritual2a")
    arena.give(hex="3,0", hand=hand.split()[0], gold=0)
    assert "ritual" not in arena.offered()
    arena.give(hand=hand.split()[1])
    arena.play("ritual", "appease:silver")
    assert (arena.hero.gold, arena.hand(), reserves(arena)) == (gold, "", ["", ""])
    arena.give(hand=hand)
    assert (arena.tokens("3,0"), arena.offered("ritual")) == ("0 interaction", set())


@pytest.mark.rule("E-93")
def test_pegasus_roosts_on_the_last_ritual_tile_and_flies_a_hero_once_a_turn():
    arena = Arena(options=RITUALS, hex="2,0")
    arena.reveal("ritual1", "-3,0")
    arena.reveal("ritual2", "3,0")
    assert (arena.game.figures, arena.offered("fly")) == ({"pegasus": "2,1"}, set())
    arena.go("2,1")
    arena.play("fly")
    assert ("-2,0" in arena.names("to"), "-3,0" in arena.names("to")) == (True, False)
    arena.play("to:1,1")
    arena.go("2,1")
    assert (arena.game.figures, arena.offered("fly")) == ({"pegasus": "2,1"}, set())
