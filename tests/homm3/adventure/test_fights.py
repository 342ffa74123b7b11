"""The 5 Combat cards, and how such a combat is fought."""

import pytest

from tests.homm3.adventure.journey import playing
from tests.homm3.arena import PACK

pytestmark = pytest.mark.rule("H-70")

ATTACK = {
    4: "few halberdiers, few marksmen",
    5: "few halberdiers, few crusaders",
    6: "few crusaders, few zealots",
    7: "few crusaders, pack zealots",
    8: "pack crusaders, pack zealots",
    9: "pack crusaders, few champions",
    10: "pack crusaders, few archangels",
    11: "few champions, few archangels",
    12: "pack champions, few archangels",
}
FIRST, SECOND = ("look", "take:rib_cage"), ("look", "take:centaurs_axe")
ARTIFACTS = "rib_cage speculum centaurs_axe charm_of_mana"

# Each level: its power, the dice and answers of its reward, then the xp, resources and cards gained in all.
LEVELS = {
    "crypt": [
        (4, ["one die", "3 gold"], [], 1, (3, 0, 0), ""),
        (5, ["one die", "xp"], ["take_die:1"], 2, (0, 0, 0), ""),
        (7, ["xp", "one die", "artifact"], ["take_die:2", *FIRST], 1, (0, 0, 0), "rib_cage"),
    ],
    "cyclops_stockpile": [
        (6, [], [], 1, (0, 3, 0), ""),
        (8, [], [], 1, (0, 5, 1), ""),
        (10, [], [], 2, (0, 8, 2), ""),
    ],
    "dragon_utopia": [
        (6, ["6 gold"], FIRST, 1, (6, 0, 0), "rib_cage"),
        (10, ["6 gold", "1 valuable"], FIRST, 1, (6, 0, 1), "rib_cage"),
        (12, ["6 gold", "1 valuable"], FIRST + SECOND, 2, (6, 0, 1), "centaurs_axe rib_cage"),
    ],
    "dwarven_treasury": [
        (6, [], ["offer:0"], 1, (5, 0, 0), ""),
        (8, [], [], 1, (5, 0, 1), ""),
        (11, [], [], 2, (10, 0, 3), ""),
    ],
    "imp_cache": [
        (5, ["3 gold"], [], 1, (3, 0, 0), ""),
        (7, ["3 gold", "4 materials"], [], 1, (3, 4, 0), ""),
        (9, ["3 gold", "4 materials", "3 gold"], [], 1, (6, 4, 0), ""),
    ],
}
each_level = pytest.mark.parametrize(("card", "level"), [(card, n) for card in LEVELS for n in range(3)])


def fight(card, level, army, *dice, **position):
    """At level 3, so that 2 xp bring a specialty and no question."""
    on_top = f"falter {ARTIFACTS}"
    journey = playing(card, army=army, dice=dice, xp=4, stock=(0, 0, 0), deck="", on_top=on_top, **position)
    journey.answer(f"level:{level}")
    return journey


def spoils(journey):
    artifacts = [card for card in journey.cards("deck").split() if card in ARTIFACTS]
    return journey.realm.experience - 4, journey.stock(), " ".join(artifacts)


def test_every_combat_of_the_pack_has_all_its_levels_listed_here():
    in_pack = {id: len(card.levels) for id, card in PACK.adventures.items() if card.type == "combat"}
    assert in_pack == {card: len(levels) for card, levels in LEVELS.items()}


@pytest.mark.rule("H-72")
@each_level
def test_meeting_a_level_gives_the_basic_reward_and_that_of_this_level_alone(card, level):
    power, dice, answers, *gained = LEVELS[card][level]
    journey = fight(card, level, ATTACK[power], 1, -1, *dice)
    journey.answer(*answers)
    assert (spoils(journey), journey.army(), journey.asked) == (tuple(gained), ATTACK[power], (0, "turn"))
    assert journey.cards("morale") == ("falter" if card == "crypt" else "")


@each_level
def test_missing_a_level_by_one_gives_the_basic_reward_and_stuns_a_unit(card, level):
    army = ATTACK[LEVELS[card][level][0]]
    journey = fight(card, level, army, 0, -1)
    assert journey.choices() == ["unit:u0", "unit:u1"]
    journey.answer("unit:u1")
    assert (spoils(journey), journey.army()) == ((1, (0, 0, 0), ""), f"{army} stunned")
    assert journey.cards("morale") == ("falter" if card == "crypt" else "")
    assert [unit.damage for unit in journey.game.units] == [0, 0]


def test_the_dwarven_treasury_may_pay_its_first_level_in_valuables():
    journey = fight("dwarven_treasury", 0, ATTACK[6], 0, 0)
    assert journey.choices() == ["offer:0", "offer:1"]
    journey.answer("offer:1")
    assert journey.stock() == (0, 0, 1)


def test_the_total_is_two_attack_values_and_two_dice():
    """Worked case 21."""
    assert spoils(fight("cyclops_stockpile", 1, "few crusaders, pack zealots", 1, 0)) == (1, (0, 5, 1), "")


@pytest.mark.rule("H-72")
def test_a_total_that_would_meet_a_higher_level_wins_only_the_one_chosen():
    assert spoils(fight("cyclops_stockpile", 0, ATTACK[12], 1, 1)) == (1, (0, 3, 0), "")


@pytest.mark.rule("H-72")
@pytest.mark.parametrize(
    ("stunned", "army"),
    [(0, "pack griffins stunned, few marksmen"), (1, "pack griffins, few marksmen stunned")],
)
def test_a_stunned_unit_adds_only_its_die_and_may_be_stunned_again(stunned, army):
    """Worked case 22."""
    journey = fight("imp_cache", 0, "pack griffins stunned, few marksmen", 1, 1)
    assert journey.events("fight_lost")[0].args["total"] == 4
    journey.answer(f"unit:u{stunned}")
    assert (spoils(journey), journey.army()) == ((1, (0, 0, 0), ""), army)


@pytest.mark.rule("H-72")
def test_any_two_own_units_must_be_sent_and_only_those_lose_their_stun():
    army = "few halberdiers stunned, few griffins stunned, few archangels"
    journey = fight("cyclops_stockpile", 0, army, 0, 0, enemy={"army": "few harpies"})
    assert journey.choices() == ["send:1:u0", "send:2:u0", "send:2:u1"]
    journey.answer("send:2:u1")
    assert journey.army() == "few halberdiers stunned, few griffins, few archangels"
    assert journey.stock() == (0, 3, 0)


@pytest.mark.rule("H-71")
@pytest.mark.parametrize(
    ("die", "materials", "army"), [(1, 3, "few champions"), (0, 0, "few champions stunned")]
)
def test_a_lone_unit_rolls_one_die(die, materials, army):
    journey = fight("cyclops_stockpile", 0, "few champions", die)
    assert (journey.stock(), journey.army()) == ((0, materials, 0), army)


@pytest.mark.rule("H-71", "H-72")
def test_with_no_unit_no_die_is_rolled_and_only_the_basic_reward_is_won():
    journey = fight("imp_cache", 0, "", morale="minus_one")
    assert (spoils(journey), journey.cards("morale")) == ((1, (0, 0, 0), ""), "minus_one")


@pytest.mark.rule("H-72")
def test_abilities_do_not_apply():
    """In a battle these Champions would reroll a -1, and Pack Troglodytes cannot be paralysed."""
    journey = fight("imp_cache", 1, "pack troglodytes, neutral champions", 0, -1, town="dungeon")
    journey.answer("unit:u0")
    assert journey.army() == "pack troglodytes stunned, neutral champions"


@pytest.mark.rule("H-57", "H-72")
def test_the_basic_reward_comes_first_so_the_crypts_morale_can_spoil_its_treasure():
    journey = playing("crypt", army=ATTACK[5], on_top="one_die_less", dice=[0, 0, "one die", "6 gold"])
    journey.answer("level:1")
    assert (journey.stock(), journey.cards("morale")) == ((21, 3, 1), "")
