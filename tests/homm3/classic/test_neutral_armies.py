"""Drawing the neutrals, setting them up, and getting past them without a fight."""

from collections import Counter

import pytest

from tablee.games.homm3.rules.board import GRID
from tablee.games.homm3.rules.deployment import formation
from tablee.games.homm3.state import CarryBack
from tests.homm3.arena import PACK
from tests.homm3.classic.arenas import Given, NeutralsArena

DIFFICULTIES = ("easy", "normal", "hard", "impossible")
# A letter for each card: bronze, silver, gold or azure.
ARMIES = {
    1: "b     b     bb    bbb",
    2: "bb    bb    bbb   bbs",
    3: "bs    bbs   bss   sss",
    4: "bbs   bss   sss   ssg",
    5: "bbsg  bssg  ssgg  sggg",
    6: "bbssg bssgg ssggg sgggg",
    7: "a     aa    gaa   ggaa",
}
TWO_COPIES = {"neutral_crystal_dragons", "neutral_gold_golems", "neutral_diamond_golems"}
RION = "hero=rion; units=griffins; deck=none"


def drawn(match):
    return [unit.card for unit in match.game.units if unit.seat == 1]


@pytest.mark.rule("H-97")
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("level", ARMIES)
def test_the_tiers_drawn_by_level_and_difficulty(level, difficulty):
    cards = [PACK.units[id] for id in drawn(Given("neutrals", level=level, difficulty=difficulty))]
    assert "".join(card.tier[0] for card in cards) == ARMIES[level].split()[DIFFICULTIES.index(difficulty)]
    assert {card.faction for card in cards} == {"neutral"}


@pytest.mark.rule("H-97")
def test_a_card_is_drawn_once_and_never_from_the_heros_army():
    army = "hero=rion; units=neutral azure dragons, neutral trolls"
    for seed in range(20):
        cards = Counter(drawn(Given("neutrals", seed, level=7, difficulty="impossible", attacker=army)))
        assert (cards["neutral_trolls"], cards["neutral_azure_dragons"] <= 1) == (0, True)
        assert {id for id, n in cards.items() if n > 1} <= TWO_COPIES


@pytest.mark.rule("H-97")
def test_a_hero_who_owns_a_whole_deck_of_neutrals_meets_none_of_it():
    army = "hero=rion; hand=none; units=2 neutral azure dragons, 2 neutral crystal dragons"
    match = Given("neutrals", level=7, attacker=army)
    assert (drawn(match), match.match.outcome.winners) == ([], (0,))


@pytest.mark.rule("H-99")
@pytest.mark.parametrize(
    ("is_left", "hexes"), [(False, "I12 C12 E13 A13 G12"), (True, "I2 C2 E1 A1 G2")], ids=["right", "left"]
)
def test_neutrals_deploy_by_falling_initiative_with_shooters_at_the_edge(is_left, hexes):
    arena = NeutralsArena(
        "few zealots E7", "zombies A5, griffins A6, sharpshooters A7, marksmen A8, trolls A9"
    )
    places = {unit.id: GRID.names[hex] for unit, hex in formation(arena.game, 1, is_left)}
    assert " ".join(places[id] for id in range(1, 6)) == hexes


@pytest.mark.rule("H-91", "H-99")
@pytest.mark.parametrize(("first", "columns"), [("C1", {"12", "13"}), ("C13", {"1", "2"})])
def test_in_a_full_set_up_the_table_takes_its_turns_opposite_the_hero(first, columns):
    match = Given("neutrals", attacker="hero=rion; units=archangels, champions", setup="full")
    while not match.offered("deploy"):
        match.answer()
    assert [event.args["seat"] for event in match.events("obstacle_placed")][:4] == [0, 1, 0, 1]
    match.choose("deploy", on="archangels", hex=first)
    match.answer()
    placed = [match.game.units[event.args["unit"]] for event in match.events("deployed")]
    assert [unit.seat for unit in placed] == [0, 1, 0, 1, 1]
    hexes = [GRID.names[unit.hex] for unit in placed if unit.seat]
    assert ("".join(hex[0] for hex in hexes), {hex[1:] for hex in hexes} <= columns) == ("ECG", True)


@pytest.mark.rule("H-99")
def test_neutrals_place_their_obstacles_at_random():
    def second_obstacle(seed):
        match = Given("neutrals", seed, setup="full")
        match.answer()
        match.answer()
        return match.game.obstacles[1]

    assert len({second_obstacle(seed) for seed in range(5)}) == 5


@pytest.mark.rule("H-95")
def test_a_hero_above_the_neutrals_level_wins_without_a_fight():
    match = Given("neutrals", level=3, attacker=f"{RION}; level=4")
    outcome = match.match.outcome
    assert (outcome.winners, outcome.ending, drawn(match)) == ((0,), "quick_victory", [])
    assert match.game.carry_back[0] == CarryBack()


@pytest.mark.rule("H-92", "H-95")
@pytest.mark.parametrize("army", [f"{RION}; level=3", "hero=none; level=7; faction=castle; units=griffins"])
def test_a_hero_of_their_level_or_an_army_with_none_must_fight(army):
    match = Given("neutrals", level=3, attacker=army, setup="full")
    assert (match.asked, len(drawn(match))) == ((0, "obstacle"), 3)


@pytest.mark.rule("H-11", "H-95")
def test_expert_diplomacy_passes_neutrals_of_the_heros_level_for_no_experience():
    match = Given("neutrals", level=3, attacker=f"{RION}; hand=diplomacy, luck")
    assert (match.asked, drawn(match)) == ((0, "parley"), [])
    match.choose("parley")
    assert (match.match.outcome.winners, match.match.outcome.ending) == ((0,), "parley")
    assert (match.cards(), match.cards("discard")) == ("luck", "diplomacy")
    assert (match.game.players[0].expert_uses, match.game.carry_back[0]) == (0, CarryBack())


def test_a_diplomat_may_choose_to_fight():
    match = Given("neutrals", level=3, attacker=f"{RION}; hand=diplomacy")
    match.choose("fight_on")
    assert (len(drawn(match)), match.cards(), match.game.players[0].expert_uses) == (3, "diplomacy", 1)


@pytest.mark.parametrize("handicap", ["level=2", "expert=0"])
def test_diplomacy_needs_the_same_level_and_an_expert_use(handicap):
    match = Given("neutrals", level=3, attacker=f"{RION}; hand=diplomacy; {handicap}", setup="full")
    assert match.asked == (0, "obstacle")
