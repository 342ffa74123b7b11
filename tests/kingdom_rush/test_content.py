"""The shape of the built-in pack: what must hold however its numbers are tuned."""

from collections import Counter

import pytest
from msgspec.structs import replace

from tablee.games.kingdom_rush.board import WHITE, board_of
from tablee.games.kingdom_rush.layout import CELL_NAMES, layout
from tablee.games.kingdom_rush.pack import Difficulty, Reinforcements
from tablee.games.kingdom_rush.rules.decks import faces_by_back
from tablee.kit.bits import bit_set
from tablee.kit.squares import STRIDE, neighbours
from tests.kingdom_rush.arena import PACK, Arena, begin, cells, name_of

each_setup = pytest.mark.parametrize("key", PACK.setups)
COLOURS = {"G": "green", "Y": "yellow", "R": "red"}
REINFORCED = COLOURS | dict.fromkeys("234", "portal")
# The traits that each wave may show, in any colour.
TRAITS = {"0": "L", "1": "Lsd", "2": "pmh", "3": "Lsdpmh", "4": "tpmd", "5": "G", "6": "Td", "7": "Fs"}


def board(key, players=4):
    return board_of(PACK, PACK.setups[key].map, players)


@pytest.mark.rule("K-1", "K-119", "K-120")
def test_a_drawn_map_gives_its_routes():
    fork = board_of(PACK, "fork", 2)
    routes = {token: " ".join(map(name_of, route)) for token, route in fork.routes.items()}
    assert (routes, name_of(fork.exit)) == ({1: "C1 C2 C3 D3 E3", 2: "C5 C4 C3 D3 E3"}, "F3")


@pytest.mark.rule("K-125")
def test_each_scenario_has_a_map_of_its_own():
    assert len({PACK.maps[setup.map].rows for setup in PACK.setups.values()}) == 11


@pytest.mark.rule("K-1", "K-119", "K-125")
@each_setup
def test_routes_of_five_to_eight_spaces_lead_from_each_token_to_the_exit(key):
    each = board(key)
    fed = {token for stack in PACK.setups[key].stacks for token in stack.tokens}
    assert fed - {0} == set(each.tokens)
    for token, route in each.routes.items():
        assert 5 <= len(route) <= 8
        assert abs(each.exit - route[-1]) in (1, STRIDE)
        beside = [space for space in each.onward if abs(space - each.tokens[token]) in (1, STRIDE)]
        assert beside == [route[0]]
    assert {space for route in each.routes.values() for space in route} == set(each.onward)


@pytest.mark.rule("K-59", "K-119", "K-125")
@each_setup
def test_every_site_is_beside_the_path_and_the_players_have_as_many_each(key):
    for players, count in {1: 6, 2: 3, 3: 2, 4: 2}.items():
        each = board(key, players)
        assert all(neighbours(site) & bit_set(each.onward) for site in each.sites)
        white = Counter({WHITE: key not in ("1", "2", "3", "4")})
        assert Counter(each.sites.values()) == Counter(dict.fromkeys(range(players), count)) + white


@pytest.mark.rule("K-121", "K-123")
@each_setup
def test_hordes_start_on_open_routes_and_a_wasteland_cuts_off_one_token(key):
    setup, each = PACK.setups[key], board(key)
    open_routes = [route for token, route in each.routes.items() if token not in setup.wastelands.values()]
    open_path = {space for route in open_routes for space in route}
    assert set(each.start) <= open_path
    assert len(set(each.start)) == len(setup.start.split())
    assert not {each.routes[token][0] for token in setup.wastelands.values()} & open_path
    assert len(setup.wastelands) == {"8": 3, "9": 1, "portal-storm": 3}.get(key, 0)


@pytest.mark.rule("K-80", "K-122")
@pytest.mark.parametrize("key", ["8", "9"])
def test_a_trailblazer_comes_for_each_wasteland_so_that_every_portal_can_be_reached(key):
    setup = PACK.setups[key]
    open_stacks = [stack for stack in setup.stacks if not set(stack.tokens) & set(setup.wastelands.values())]
    backs = [back for stack in open_stacks for back in stack.cards.split()]
    assert sum(back.startswith("6") for back in backs) >= len(setup.wastelands)
    for card in PACK.hordes.values():
        assert sorted(card.terrains) == (["forest", "rock", "water"] if card.back.startswith("6") else [])


@pytest.mark.rule("K-86", "K-124")
def test_each_mages_track_leads_step_by_step_to_the_white_site():
    each = board("10")
    for track in each.tracks.values():
        assert each.sites[track[-1]] == WHITE
        assert all(abs(track[n] - track[n - 1]) in (1, STRIDE) for n in range(1, len(track)))


@pytest.mark.rule("K-9", "K-110")
def test_the_box_has_44_towers_in_four_classes():
    copies = {(card.kind, f"{card.level}{card.branch}"): card.copies for card in PACK.towers.values()}
    levels = {"1": 3, "2": 3, "3": 3, "4A": 1, "4B": 1}
    kinds = ("archer", "mage", "artillery", "barracks")
    assert copies == {(kind, level): count for kind in kinds for level, count in levels.items()}


@pytest.mark.rule("K-17", "K-18")
def test_only_mages_deal_magic():
    for card in PACK.towers.values():
        assert card.damage == ("magic" if card.kind == "mage" else "physical")


@pytest.mark.rule("K-2", "K-113", "K-116")
def test_every_card_is_five_rows_of_five_known_signs():
    hordes = [(card.cells, ".osdLhpmtGFT234") for card in PACK.hordes.values() if card.back != "empty"]
    for picture, signs in [*hordes, *((card.cells, ".#S") for card in PACK.lives.values())]:
        assert [len(row) for row in picture.split("/")] == [5] * 5
        assert set(picture) <= {"/", *signs}
        assert layout(picture).enemies
        assert 4 * len(layout(picture).large) == picture.count("L")


@pytest.mark.rule("K-113")
def test_each_sign_is_read_in_its_place():
    card = layout("oshtd/LL.pm/LL.../..3../GF...")
    assert card.enemies == cells("A1-B1-C1-D1-E1-A2-B2-D2-E2-A3-B3")
    assert (card.speed, card.healers, card.sharpshooters) == (cells("B1"), cells("C1"), cells("D1"))
    assert (card.large, card.level, card.haunted, card.flies) == ((cells("A2-B2-A3-B3"),), 3, True, True)


@pytest.mark.rule("K-71", "K-114")
def test_the_box_has_sixty_hordes_that_show_the_traits_of_their_wave():
    hordes = [card for card in PACK.hordes.values() if card.back[-1] in COLOURS]
    assert [len(hordes), *(len(faces_by_back(PACK)[back]) for back in ("ghost", "empty"))] == [60, 6, 3]
    for card in hordes:
        assert set(card.cells) - set("./o") <= set(TRAITS[card.back[0]])
        assert card.back[0] not in "567" or TRAITS[card.back[0]][0] in card.cells


@pytest.mark.rule("K-115")
def test_a_portal_shows_the_level_on_its_back():
    levels = {card.back: layout(card.cells).level for card in PACK.hordes.values() if card.back[0] == "P"}
    assert levels == {"P2": 2, "P3": 3, "P4": 4}


@pytest.mark.rule("K-114")
def test_each_horde_has_enough_blank_cells_for_its_reinforcements():
    for id, card in PACK.hordes.items():
        if colour := REINFORCED.get(card.back[-1]):
            names, signs = card.reinforcements.split(), card.cells.replace("/", "")
            most = max(max(getattr(setup.reinforcements, colour)) for setup in PACK.setups.values())
            assert len(set(names)) == len(names) >= most, id
            assert {signs[CELL_NAMES.index(name)] for name in names} == {"."}, id


@pytest.mark.rule("K-114")
@pytest.mark.parametrize(
    ("card", "players", "difficulty", "count"),
    [
        ("1G1", 1, "3-star", 1),
        ("1G1", 4, "3-star", 4),
        ("1Y1", 2, "3-star", 5),
        ("1R1", 3, "3-star", 6),
        ("portal_2", 2, "3-star", 3),
        ("ghost_1", 2, "3-star", 0),
        ("1R1", 3, "1-star", 4),
        ("1G1", 1, "1-star", 0),
    ],
)
def test_a_card_is_reinforced_by_colour_player_count_and_difficulty(card, players, difficulty, count):
    table = Reinforcements(green=(1, 2, 3, 4), yellow=(0, 5, 0, 0), red=(0, 0, 6, 0), portal=(0, 3, 0, 0))
    content = {
        "setups": {"5": replace(PACK.setups["5"], reinforcements=table)},
        "difficulties": {"1-star": Difficulty(hearts=12, relief=2)},
    }
    arena = Arena(players=players, difficulty=difficulty, content=content, stacks={1: card}, round=2)
    printed = PACK.hordes[card]
    added = cells("-".join(printed.reinforcements.split()[:count]))
    assert arena.tray(card).layout.enemies == layout(printed.cells).enemies | added
    assert added.bit_count() == count


@pytest.mark.rule("K-67", "K-77", "K-86")
@each_setup
def test_no_figure_starts_on_a_horde(key):
    for difficulty in ("heroic", "iron")[: 1 if key == "portal-storm" else 2]:
        game = begin(key, difficulty=difficulty).game
        spaces = [game.escort, *(tray.space for tray in game.trays)]
        assert len(set(spaces)) == len(spaces)
