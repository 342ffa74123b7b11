"""The armies and decks of a side that gives none."""

from collections import Counter

import pytest

from tests.homm3.arena import PACK
from tests.homm3.classic.arenas import Given

pytestmark = pytest.mark.rule("H-93")

BRONZE, SILVER, GOLD = "halberdiers marksmen griffins", "crusaders zealots", "champions archangels"


def owned(match, seat=0):
    player = match.game.players[seat]
    return [card.face for card in player.deck + player.hand + player.discard]


@pytest.mark.parametrize(
    ("level", "packs", "few"),
    [
        (1, "", BRONZE),
        (2, BRONZE, ""),
        (3, "", f"{BRONZE} {SILVER}"),
        (4, BRONZE, SILVER),
        (5, f"{BRONZE} {SILVER}", ""),
        (6, f"{BRONZE} {SILVER}", GOLD),
        (7, f"{BRONZE} {SILVER} {GOLD}", ""),
    ],
)
def test_the_units_of_each_level(level, packs, few):
    match = Given("battle", level=level, attacker="faction=castle")
    assert match.units(0) == [f"pack {id}" for id in packs.split()] + [f"few {id}" for id in few.split()]


@pytest.mark.parametrize(
    ("level", "specialties", "abilities", "artifacts", "spells"),
    [
        (1, (1,), 0, 0, (0, 0)),
        (2, (1,), 0, 0, (0, 0)),
        (3, (1,), 2, 1, (1, 2)),
        (4, (1, 4), 2, 1, (1, 2)),
        (5, (1, 4), 3, 2, (2, 4)),
        (6, (1, 4, 6), 3, 2, (2, 4)),
        (7, (1, 4, 6), 4, 3, (3, 5)),
    ],
)
def test_the_deck_is_that_of_the_longest_skirmish_that_the_level_allows(
    level, specialties, abilities, artifacts, spells
):
    match = Given("battle", level=level, attacker="hero=catherine", defender="hero=sandro", setup="full")
    for seat, hero, statistics, arrows in [(0, "catherine", 6, 1), (1, "sandro", 5, 2)]:
        assert Counter(PACK.cards[id].kind for id in owned(match, seat)) == Counter(
            statistic=statistics,
            specialty=len(specialties),
            ability=1 + abilities,
            artifact=artifacts,
            spell=arrows + spells[seat],
        )
        assert {f"{hero}_{number}" for number in specialties} < set(owned(match, seat))


@pytest.mark.parametrize("scenario", ["battle", "siege", "neutrals"])
@pytest.mark.parametrize(
    ("level", "hand", "uses"), [(1, 4, 0), (2, 4, 1), (3, 5, 1), (4, 5, 2), (5, 6, 2), (6, 6, 3), (7, 7, 3)]
)
def test_a_side_starts_with_a_full_hand_all_its_expert_uses_and_no_gold(scenario, level, hand, uses):
    match = Given(scenario, level=level, setup="full")
    for player in match.game.players[: match.match.players]:
        assert (player.level, len(player.hand), player.expert_uses) == (level, hand, uses)
        assert (player.stock.gold, player.morale_token, player.discard) == (0, 0, [])


def test_an_armys_own_level_wins_over_the_option():
    match = Given("battle", level=7, attacker="faction=castle; level=1", setup="full")
    assert [player.level for player in match.game.players] == [1, 7]
    assert (len(match.units(0)), len(match.units(1))) == (3, 7)


def test_the_faction_drawn_is_never_the_enemys():
    drawn = {
        Given("battle", seed, level=1, defender="hero=rion").game.players[0].faction for seed in range(40)
    }
    assert drawn == {"necropolis", "dungeon", "rampart", "fortress", "inferno", "tower"}


@pytest.mark.rule("H-36")
@pytest.mark.parametrize(("morale", "held"), [("tokens", "negative"), ("decks", "reroll")])
def test_an_army_with_morale_is_never_drawn_as_the_necropolis(morale, held):
    matches = [Given("battle", seed, level=1, morale=morale, attacker=f"morale={held}") for seed in range(30)]
    assert "necropolis" not in {match.game.players[0].faction for match in matches}


def test_given_cards_take_the_place_of_drafted_ones():
    match = Given(
        "battle", attacker="hero=catherine; hand=haste, luck, attack; discard=rib_cage", setup="full"
    )
    kinds = Counter(PACK.cards[id].kind for id in owned(match))
    assert kinds == {"statistic": 6, "specialty": 2, "ability": 4, "artifact": 2, "spell": 3}
    assert (match.cards(), match.cards("discard")) == ("attack haste luck", "rib_cage")


def test_a_preset_never_drafts_a_card_that_the_enemy_owns():
    for seed in range(10):
        match = Given(
            "battle", seed, level=7, defender="hand=2 haste, 2 slow, 2 luck, rib_cage", setup="full"
        )
        assert {"haste", "slow", "luck", "rib_cage"}.isdisjoint(owned(match))


@pytest.mark.parametrize(
    ("options", "units"),
    [({}, 4), ({"level": 1}, 1), ({"citadel": "off"}, 5), ({"defender": "faction=castle"}, 5)],
)
def test_a_defender_given_nothing_has_fewer_units_behind_walls(options, units):
    garrison = Given("siege", **options).units(1)
    assert len([unit for unit in garrison if "arrow_tower" not in unit]) == units
