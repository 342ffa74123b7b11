"""The built-in pack keeps every value that the booklet prints. All its other values may be tuned."""

from collections import Counter
from typing import get_args

import pytest

from tablee.games.euthia.pack import builtin_pack, deck_lists
from tablee.games.euthia.pack.scenarios import Aim, Payoff
from tablee.games.euthia.rules.general.payoffs import payoff_for
from tablee.games.euthia.scenarios.head_hunter import ferocity
from tablee.games.euthia.vocabulary import amount, effects

PACK = builtin_pack()
SETUPS = {page: PACK.setups[page] for page in "1234567"}
TOWERS, LAIR = (1, 1, 1, 1, 0), (0, 0, 0, 0, 1)
ELEMENTALS = {"air", "earth", "fire", "water"}


def rows(text):
    """A row for each player count, a digit for each chapter."""
    return tuple(tuple(map(int, row)) for row in text.split())


def same(text, other):
    return sorted(effects(text)) == sorted(effects(other))


def case(page, rules, *values):
    return pytest.param(SETUPS[page], *values, id=page, marks=pytest.mark.rule(*rules.split()))


@pytest.mark.parametrize(
    ("setup", "rounds", "goods", "relic", "elites", "bonus"),
    [
        case("1", "S-34", {"hard": (12, 12)}, "potion 1", "", (1, 2), 0),
        case(
            "2",
            "S-48",
            {"hard": (13, 11), "heroic": (11, 9)},
            "gold 4, potion 1, token spyglass",
            "",
            (1, 2),
            10,
        ),
        case("3", "S-61", {"heroic": (9, 9), "legendary": (8, 8)}, "potion 1", "vial", (1, 2), 10),
        case(
            "4", "S-80", {"heroic": (10, 10), "legendary": (9, 9)}, "gold 5, rep 2, potion 1", "wand", (), 10
        ),
        case("5", "S-98", {"heroic": (13, 13)}, "gold 7, rep 3, potion 1, token defence", "", (1, 2), 0),
        case(
            "6",
            "S-115",
            {"legendary": (9, 10)},
            "gold 30, rep 15, essence corrupted, potion 1",
            "brooch",
            (2, 3),
            10,
        ),
        case("7", "S-134", {"legendary": (16, 16)}, "gem amethyst, potion 1", "", (), 0),
    ],
)
def test_rounds_starting_goods_and_elites(setup, rounds, goods, relic, elites, bonus):
    assert list(setup.rounds.items()) == list(rounds.items())
    assert same(setup.goods, goods)
    assert (setup.relic, setup.elites, setup.bonus) == (relic, elites, bonus)


@pytest.mark.parametrize(
    ("setup", "ordinary", "special"),
    [
        case("1", "S-35", "21212 22222 34333 45444", {"colony": TOWERS}),
        case("2", "S-50", "32221 23221 25452 27663", {"tower": TOWERS, "lair": LAIR}),
        case("3", "S-62", "13333 14443 15555 16666", {}),
        case("4", "S-81", "23322 23322 33433 44433", {"tower": TOWERS, "lair": LAIR}),
        case("5", "S-99", "23412 33432 44533 46543", {"tower": TOWERS}),
        case("6", "S-116", "00443 00444 11555 11666", {"ritual": (0, 1, 0, 1, 0)}),
        case("7", "S-135", "12212 23322 34444 44655", {}),
    ],
)
def test_tile_tables(setup, ordinary, special):
    assert (setup.ordinary, setup.special) == (rows(ordinary), special)


@pytest.mark.rule("S-15", "S-34", "S-49", "S-80", "S-98", "S-134")
def test_start_tiles_and_fixed_tiles():
    assert [setup.start for setup in SETUPS.values()] == ["chapel"] * 6 + ["rotunda"]
    assert [SETUPS[page].fixed_set for page in "12457"] == ["base"] + ["expansion"] * 4
    assert {SETUPS[page].fixed for page in "124567"} == {(3, 3, 3, 3, 3)}
    assert SETUPS["3"].fixed[:4] == (3, 3, 3, 3)
    assert [page for page, setup in SETUPS.items() if setup.purification] == ["2", "4"]
    assert SETUPS["2"].corruption


@pytest.mark.rule("S-35", "S-49", "S-62", "S-135")
def test_encounters():
    assert [row[1] for row in SETUPS["1"].random_encounters] == [1, 1, 2, 2]
    assert [row[3] for row in SETUPS["1"].random_encounters[2:]] == [1, 1]
    assert SETUPS["3"].encounters == ("occultist", "armourer")
    assert SETUPS["3"].random_encounters == rows("00000 00000 01000 01000")
    assert SETUPS["7"].encounters == ("artisan", "elemental_void")
    assert SETUPS["7"].random_encounters == rows("00000 00000 00100 00100")
    assert [PACK.tiles[key].chapter for page in "37" for key in SETUPS[page].encounters] == [2, 2, 1, 3]
    for page in "2456":
        assert (SETUPS[page].encounters, SETUPS[page].random_encounters) == ((), rows("00000 " * 4))


def test_x1_the_playing_times():
    assert [SETUPS[page].minutes for page in "1345"] == [75, 100, 120, 120]
    assert list(SETUPS["1"].rounds) == ["hard"]


@pytest.mark.rule("S-57", "S-231")
def test_x7_the_rounds_of_the_fogs_waves():
    assert SETUPS["2"].waves == {"hard": ((5, 8, 11), (4, 7, 10)), "heroic": ((5, 8, 10), (4, 7, 9))}


def test_the_shared_tokens():
    assert {tile.first for tile in PACK.compass.values()} == {"north", "east", "south", "west"}
    assert any(acid.wounds == 2 and not acid.exhausts for acid in PACK.acid.values())
    assert any(acid.exhausts for acid in PACK.acid.values())
    assert {token.site for token in PACK.site_tokens.values()} >= {"mountain", "treasure1", "water"}


@pytest.mark.rule("S-3")
def test_a_cemetery_wounds_before_it_gives():
    for key in deck_lists(PACK)["cemetery"]:
        assert all(each.verb != "wound" for each in effects(PACK.prizes[key].effects)[1:])


def test_the_cards_of_stampede():
    aims = [card.aims for card in PACK.tramples.values()]
    assert list(PACK.colonies) == [1, 2, 3, 4]
    assert {first for first, _ in aims} == set(get_args(Aim))
    assert any(first.endswith("untrampled") and second == "nearest_half_life" for first, second in aims)
    assert {card.solo_tokens for card in PACK.tramples.values()} == {0, 1, 2}


@pytest.mark.rule("S-53", "S-54")
@pytest.mark.parametrize("colour", ["blue", "yellow", "red", "green"])
def test_each_tower_has_quests_enough_for_four_players(colour):
    quests = deck_lists(PACK)[f"{colour}_tower"]
    assert len(quests) >= 6
    assert all("token spyglass" in PACK.requests[key].reward for key in quests)


@pytest.mark.rule("S-63", "S-73", "S-227")
def test_the_ferocity_track():
    track, start = PACK.hydra.ferocity, PACK.hydra.food_start
    assert (track[start].label, track[start].level, start) == ("4", 1, 2)
    assert Counter(space.level for space in track[1:]) == {1: 3, 2: 2, 3: 2}
    assert ferocity.strike(track, start, 6) == (len(track) - 1, 4, 2)


def test_the_hydras_cards():
    cards, rewards = PACK.hydra.cards, PACK.hydra.weakening
    # The booklet does not say for how many players its example is.
    assert (18, 28) in zip(cards[1].threshold, cards[2].threshold, strict=True)
    assert any(card.move == 3 for card in cards)
    assert any(move.move == 1 for move in PACK.hydra_moves.values())
    assert any(move.food == 2 for move in PACK.hydra_moves.values())
    assert [threshold for threshold in rewards if threshold <= 27] == [4, 9, 15, 22]
    assert (amount(rewards[22], "rep"), amount(rewards[22], "gold")) == (5, 8)
    assert amount(rewards[22], "heal") > 0


def test_adraghors_cards():
    card = PACK.adraghor
    first, second, third = card.ranks[:3]
    assert card.essences[2] >= 14
    assert (first[0] + second[0], first[1] + second[1], third) == (13, 10, (3, 5))
    assert payoff_for(card.payoffs, 0) == payoff_for(card.payoffs, 1) == Payoff(0, wounds=6)
    assert payoff_for(card.payoffs, 2).least == 2
    assert list(card.towers) == ["blue", "yellow", "red", "green"]
    assert ("minion2", "cemetery", "minion1") in [each.muster for each in PACK.evocations.values()]


def test_the_cards_of_the_demons_faces():
    rewards = {colour: PACK.enemies[f"{colour}_manifestation"].reward for colour in ("blue", "yellow", "red")}
    assert PACK.apparitions["blue"] == ("minion1", "cemetery", "cemetery")
    assert Counter(abyss.colour for abyss in PACK.abysses.values()) == dict.fromkeys(rewards, 2)
    assert [colour for colour, reward in rewards.items() if "token protection" in reward] == [
        "blue",
        "yellow",
    ]


@pytest.mark.rule("S-119", "S-122", "S-124")
def test_where_the_risen_go_and_what_fells_them():
    demon, farruga, hydra = (PACK.risen[f"risen_{name}"] for name in ("demon", "farruga", "hydra"))
    assert (demon.tokens, farruga.tokens, hydra.tokens) == (3, 4, 3)
    assert set(demon.appears_on) - {"corrupted"} == set(demon.moves_to) - {"corrupted"} == ELEMENTALS
    assert set(farruga.appears_on) == set(farruga.moves_to) == {"merchants", "alchemists"}
    assert (hydra.appears_on, set(hydra.moves_to)) == (("mountain",), {"mountain", "lake"})


def test_the_bands_of_the_risen():
    demon, hit = PACK.risen["risen_demon"], payoff_for(PACK.risen["risen_hydra"].payoffs, 13)
    assert payoff_for(demon.payoffs, 7) == Payoff(0, wounds=5)
    assert {payoff.section for payoff in demon.payoffs} >= {"top", "any"}
    assert same(demon.spoils, "gold 2, rep 1, essence any")
    assert demon.top_tokens > 3
    assert (hit.tokens, hit.wounds) == (1, 3)
    assert same(hit.reward, "gold 5, rep 2, ritual 1")


@pytest.mark.rule("S-149")
def test_the_printed_sections_of_elementals_and_entities():
    cards = {name: [section.effects for section in card] for name, card in PACK.elementals.items()}
    assert cards["water"][0] == "treasure 1, essence water"
    assert sorted(cards["earth"]) == ["resource mountain 2", "treasure 1, essence earth"]
    assert cards["entity"] == [
        "move 1, gold 2, rep 1, silver 1",
        "token entity, wound 3, gold 3, rep 2",
        "token entity, wound 1, move 1, gold 4, rep 1",
    ]


@pytest.mark.rule("S-151", "S-153")
def test_the_barriers_and_brasath():
    tiles = [tile for tile in PACK.tiles.values() if tile.group == "dimension"]
    assert [tile.chapter for tile in tiles for each in tile.hexes if each.site == "barrier"] == [3, 3, 3]
    assert PACK.enemies["brasath"].reward == "rep 15"
