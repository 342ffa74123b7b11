"""Each scenario's page, and what the team starts with."""

from collections import Counter

import pytest

from tablee.kit.piles import faces
from tests.kingdom_rush.arena import PACK, begin, muster

# Green, yellow and red cards by wave, then the empty cards and the portals' levels.
HORDES = {
    1: ("0:3/0/0 1:0/4/4", 0, "2 3"),
    2: ("1:0/3/3 2:2/2/2", 0, "2 3"),
    3: ("1:4/3/2 2:1/2/2 3:2/2/0", 0, ""),
    4: ("1:1/1/3 2:2/3/2 3:0/2/1 4:2/1/0", 0, "2 3 3"),
    5: ("0:2/0/0 1:1/2/0 2:2/2/2 4:2/2/2", 0, "2 3 4"),
    6: ("0:2/0/0 1:1/2/0 2:1/2/1 4:1/2/2 5:0/2/1", 3, "2 3 4"),
    7: ("0:3/0/0 1:2/4/0 3:0/0/3 4:0/2/3 5:0/4/2", 2, ""),
    8: ("0:2/1/0 1:3/2/0 2:2/2/0 3:0/0/2 4:0/1/2 6:0/3/0", 0, "2 3 4"),
    9: ("0:1/0/0 1:2/2/3 3:1/2/1 4:2/2/1 6:1/0/0 7:3/3/0", 0, "2 3 4"),
    10: ("0:5/2/4 1:4/3/1 2:2/1/1 3:2/2/0 4:2/0/0 5:0/2/0 7:0/3/0", 3, ""),
}
# The highest tiers of abilities and of spells, and the level 4 towers.
LIMITS = {
    1: (0, 0, ""),
    2: (1, 0, ""),
    3: (1, 0, "A"),
    4: (1, 1, "A"),
    5: (1, 1, "AB"),
    6: (1, 2, "AB"),
    **dict.fromkeys([7, 8, 9, 10, "portal-storm"], (2, 2, "AB")),
}


def backs_in_play(game):
    cards = [*game.drawn, *game.aside, *(card for stack in game.stacks for card in stack.cards)]
    return Counter(PACK.hordes[card.face].back for card in cards)


@pytest.mark.rule("K-53", "K-56", "K-57")
@pytest.mark.parametrize("scenario", HORDES)
def test_each_scenario_deals_the_booklets_hordes(scenario):
    waves, empty, portals = HORDES[scenario]
    expected = Counter({"empty": empty}) + Counter(f"P{level}" for level in portals.split())
    for wave in waves.split():
        expected += {wave[0] + colour: int(n) for colour, n in zip("GYR", wave[2:].split("/"), strict=True)}
    game = begin(scenario, players=3).game
    assert backs_in_play(game) == expected
    assert game.portals_left == len(portals.split())


@pytest.mark.rule("K-58", "K-59")
@pytest.mark.parametrize(("players", "count"), [(1, 0), (2, 0), (3, 1), (4, 1)])
def test_a_small_team_meets_one_green_fewer_in_scenario_3(players, count):
    backs = backs_in_play(begin(3, players).game)
    assert (backs["2G"], backs.total()) == (count, 17 + count)


@pytest.mark.rule("K-53", "K-120")
def test_tokens_1_and_2_share_a_stack_in_scenario_1_whose_cards_are_drawn_at_random():
    deals = [begin(1, seed=seed).game.stacks for seed in range(3)]
    assert [stack.tokens for stack in deals[0]] == [(1, 2)]
    assert len({faces(stack.cards) for [stack] in deals}) == 3


@pytest.mark.rule("K-49", "K-51", "K-56", "K-93")
@pytest.mark.parametrize("scenario", LIMITS)
def test_each_scenario_offers_what_its_page_allows(scenario):
    ability_tier, spell_tier, branches = LIMITS[scenario]
    match, offered = (
        begin(scenario, players=3, difficulty="1-star"),
        {"hero": set(), "ability": set(), "spell": set()},
    )
    while (decision := match.decisions[0]).question != "play":
        offered[decision.question] |= {choice.name for choice in decision.choices}
        match.play(decision.seat, decision.choices[0].id)
    assert ("lilith" in offered["hero"]) == (scenario not in (1, 2, 3))
    assert {PACK.abilities[id].tier for id in offered["ability"]} == set(range(1, ability_tier + 1))
    assert {PACK.spells[id].tier for id in offered["spell"]} == set(range(1, spell_tier + 1))
    assert {PACK.towers[id].branch for id in match.game.supply} == {"", *branches}


@pytest.mark.rule("K-49", "K-50", "K-51", "K-52")
@pytest.mark.parametrize(
    ("players", "towers", "abilities", "spells"), [(1, 4, 2, 3), (2, 3, 2, 2), (3, 2, 1, 1), (4, 1, 1, 1)]
)
def test_what_a_team_starts_with_depends_on_its_size(players, towers, abilities, spells):
    game = muster(begin(7, players)).game
    heroes = [hero for hero in game.heroes if hero.role == "main"]
    assert [hero.seat for hero in heroes] == list(range(players))
    assert len({hero.card for hero in game.heroes}) == len(game.heroes)
    for hero, player in zip(heroes, game.players, strict=True):
        card, hand = PACK.heroes[hero.card], [PACK.towers[id] for id in player.hand]
        assert [(tower.kind, tower.level) for tower in hand] == [(kind, 1) for kind in card.towers[:towers]]
        assert (hero.health, len(hero.abilities)) == (card.health, abilities)
    assert (len(game.spells), game.crystals) == (spells, PACK.teams[players].crystals)


@pytest.mark.rule("K-47")
@pytest.mark.parametrize("scenario", [1, 4])
def test_a_solo_player_has_a_bench_of_three_without_abilities(scenario):
    heroes = muster(begin(scenario, players=1)).game.heroes
    assert [(hero.role, hero.abilities) for hero in heroes[1:]] == [("bench", ())] * 3


@pytest.mark.rule("K-45", "K-46")
@pytest.mark.parametrize(
    ("difficulty", "hearts", "crystals", "spells"),
    [("1-star", 12, 2, 1), ("2-star", 8, 1, 1), ("3-star", 5, 0, 0), ("heroic", 2, 0, 0), ("iron", 2, 0, 0)],
)
def test_each_difficulty_gives_its_hearts_and_bonuses(difficulty, hearts, crystals, spells):
    game = muster(begin(5, difficulty=difficulty)).game
    assert (game.hearts, game.crystals - PACK.teams[2].crystals, len(game.spells) - 2) == (
        hearts,
        crystals,
        spells,
    )


@pytest.mark.rule("K-45")
def test_no_bonus_spell_comes_before_scenario_4():
    assert muster(begin(3, difficulty="1-star")).game.spells == []


@pytest.mark.rule("K-39", "K-49", "K-121")
@pytest.mark.parametrize("scenario", LIMITS)
def test_starting_hordes_lie_face_up_and_take_the_lowest_route_through_their_space(scenario):
    view = begin(scenario, difficulty="heroic").view(None).state
    starters = view.trays[: len(view.board.start)]
    assert [PACK.hordes[tray.card].back for tray in starters] == view.setup.start.split()
    for tray in starters:
        assert tray.route == next(token for token, route in view.board.routes.items() if tray.space in route)
