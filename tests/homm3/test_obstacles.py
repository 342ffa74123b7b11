"""Placing the obstacles, then the armies."""

from itertools import combinations, product

import pytest

from tablee.games.homm3.pack import builtin_pack
from tablee.games.homm3.rules.board import GRID
from tablee.games.homm3.rules.obstacles import covered_by
from tablee.games.homm3.scenarios.skirmish import Skirmish
from tablee.games.homm3.state import Obstacle
from tests.homm3.arena import begin

SIZES = [
    ("boulder", 3),
    ("lake", 5),
    ("log", 2),
    ("log", 2),
    ("rock", 1),
    ("skeleton", 3),
    ("skull", 1),
    ("stump", 4),
]
SECOND_SEAT_FIRST = (1, 1, 6, 6)


def after_the_draft(**options):
    options = {"hero_1": "catherine", "hero_2": "sandro", "setup": "full", **options}
    match = begin(Skirmish(), options, SECOND_SEAT_FIRST)
    while match.decisions[0].question == "draft":
        play(match, match.decisions[0].choices[0].id)
    return match


def play(match, choice):
    match.play(match.decisions[0].seat, choice)


def places(match):
    """Each outline on offer, with the id of its choice."""
    return {
        frozenset(GRID.names[hex] for hex in covered_by(match.game, choice)): choice.id
        for choice in match.decisions[0].choices
    }


def place(match, token, hexes):
    if match.decisions[0].question == "obstacle":
        play(match, f"obstacle:{token}")
    play(match, places(match)[frozenset(hexes.split())])


def distances(hexes):
    return sorted(GRID.distance(a, b) for a, b in combinations(hexes, 2))


def assert_legal(obstacles):
    for obstacle in obstacles:
        assert all(4 <= GRID.columns[hex] <= 10 for hex in obstacle.hexes)
    for one, other in combinations(obstacles, 2):
        assert all(GRID.distance(a, b) > 1 for a, b in product(one.hexes, other.hexes))


@pytest.mark.rule("H-77")
def test_case_2_an_obstacle_touches_neither_a_zone_nor_another():
    match = after_the_draft()
    place(match, "lake", "D6 D7 E5 E6 E7")
    play(match, "obstacle:rock")
    assert [frozenset([hex]) in places(match) for hex in ("C3", "C7", "B7")] == [False, False, True]


@pytest.mark.rule("H-107")
def test_obstacles_fit_in_columns_four_to_ten():
    match = after_the_draft()
    play(match, "obstacle:skull")
    assert set(places(match)) == {frozenset([f"{row}{n}"]) for row in "ABCDEFGHI" for n in range(4, 11)}


@pytest.mark.rule("H-79", "H-109")
@pytest.mark.parametrize(
    ("token", "apart", "through_a_hex"),
    [
        # A shape with k distinct rotations lies over a given hex in k × its size ways.
        ("lake", [1] * 7 + [2] * 3, 6 * 5),
        ("stump", [1] * 5 + [2], 3 * 4),
        ("skeleton", [1, 1, 2], 3 * 3),
        ("boulder", [1, 1, 1], 2 * 3),
        ("log", [1], 3 * 2),
        ("rock", [], 1),
    ],
)
def test_each_token_has_its_shape_in_every_rotation(token, apart, through_a_hex):
    match = after_the_draft()
    play(match, f"obstacle:{token}")
    assert all(distances([GRID.named[name] for name in outline]) == apart for outline in places(match))
    assert sum("E7" in outline for outline in places(match)) == through_a_hex


@pytest.mark.rule("H-77", "H-78", "H-79")
def test_players_alternate_from_the_first_until_all_eight_are_down_and_cannot_pass():
    match = after_the_draft()
    seats = []
    for laid in builtin_pack().layouts["quick_start"].tokens:
        seats.append(match.decisions[0].seat)
        assert {choice.verb for choice in match.decisions[0].choices} <= {"obstacle", "place"}
        place(match, laid.token, " ".join(laid.hexes))
    assert seats == [1, 0] * 4
    assert match.decisions[0].question == "deploy_first"


@pytest.mark.rule("H-79")
def test_placing_ends_early_when_nothing_fits():
    match = after_the_draft()
    play(match, "obstacle:rock")
    crowd = tuple(GRID.named[f"{row}{n}"] for row in "CDEFGHI" for n in range(4, 11))
    match.game.obstacles.append(Obstacle("lake", crowd))
    place(match, "rock", "A5")
    assert {choice.name for choice in match.decisions[0].choices} == {"skeleton", "log", "skull"}
    place(match, "log", "A8 A9")
    assert match.decisions[0].question == "deploy_first"


@pytest.mark.rule("H-79", "H-109")
def test_the_quick_start_layout_is_legal_and_complete():
    obstacles = begin(Skirmish(), dice=None).game.obstacles
    assert sorted((each.token, len(each.hexes)) for each in obstacles) == SIZES
    assert_legal(obstacles)


@pytest.mark.rule("H-77")
@pytest.mark.parametrize("seed", range(5))
def test_a_random_layout_is_legal(seed):
    obstacles = begin(Skirmish(), {"obstacles": "random"}, None, seed).game.obstacles
    assert len(obstacles) >= 6
    assert_legal(obstacles)


@pytest.mark.rule("H-79", "H-81")
def test_a_quick_start_deploys_every_unit_in_its_zone():
    units = begin(Skirmish(), {"length": "long"}, None).game.units
    assert len({unit.hex for unit in units}) == 14
    assert all(GRID.columns[unit.hex] in ((1, 2), (12, 13))[unit.seat] for unit in units)


def columns(match):
    return {GRID.columns[choice.hex] for choice in match.decisions[0].choices}


@pytest.mark.rule("H-80")
@pytest.mark.parametrize(("hex", "own", "other"), [("A1", {1, 2}, {12, 13}), ("E12", {12, 13}, {1, 2})])
def test_the_first_unit_claims_a_zone(hex, own, other):
    match = after_the_draft(obstacles="preset")
    assert (match.decisions[0].seat, columns(match)) == (1, {1, 2, 12, 13})
    play(match, f"deploy:u5:{hex}")
    assert (match.decisions[0].seat, columns(match)) == (0, other)
    play(match, match.decisions[0].choices[0].id)
    assert (match.decisions[0].seat, columns(match)) == (1, own)
    assert len(match.decisions[0].choices) == 4 * 17


@pytest.mark.rule("H-80", "H-81")
def test_sides_alternate_and_the_larger_army_places_the_rest():
    match = after_the_draft(obstacles="preset")
    del match.game.units[7:]
    seats = []
    while (decision := match.decisions[0]).question.startswith("deploy"):
        seats.append(decision.seat)
        play(match, decision.choices[0].id)
    assert seats == [1, 0, 1, 0, 0, 0, 0]
    assert len({GRID.names[unit.hex] for unit in match.game.units}) == 7
