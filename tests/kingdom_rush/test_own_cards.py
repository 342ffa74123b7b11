"""An owner changes the pack. It plays as they wrote it, or is refused with the place and the cause."""

import pytest

from tablee import Match, TableeError
from tablee.games import find_scenario
from tablee.games.kingdom_rush.bot.worth import levels_wanted
from tablee.games.kingdom_rush.contents import CONTENTS
from tablee.games.kingdom_rush.pack import HordeCard
from tablee.games.kingdom_rush.rules.decks import deal
from tests.content.owners import REMOVED, complaints, edited
from tests.kingdom_rush.arena import Arena

LONE = "o..../...../...../...../....."


def test_a_card_without_reinforcements_spawns_as_printed():
    cells = "s..../...../..d../...../....o"
    arena = Arena(stacks={1: "1Y1"}, content={"hordes": {"1Y1": HordeCard(back="1Y", cells=cells)}})
    arena.end_round()
    assert arena.tray("1Y1").cells == cells


@pytest.mark.parametrize(
    ("changes", "place", "cause"),
    [
        ({"hordes.1Y1.cells": "ooooo/oooo"}, "hordes.1Y1.cells", "5 rows of 5 signs"),
        ({"hordes.1Y1.cells": "o..../.x.../...../...../....."}, "hordes.1Y1.cells.B2", "“x” on B2"),
        ({"hordes.1Y1.cells": "LLL../LLL../...../...../....."}, "hordes.1Y1.cells.C1", "2 × 2"),
        ({"hordes.1Y1.cells": LONE, "hordes.1Y1.reinforcements": "A1"}, "hordes.1Y1.reinforcements.A1", "A1"),
        ({"hordes.1Y1.back": "Y1"}, "hordes.1Y1.back", "“Y1” is not a back"),
        ({"hordes.portal_2.cells": LONE}, "hordes.portal_2.cells", "one cell with its level"),
        ({"hordes.1Y1": REMOVED}, "setups.1.stacks", "4 cards with the back 1Y, and the pack has 3"),
        ({"shapes.I2": "######"}, "shapes.I2", "at most 5"),
        ({"towers.archer.attack.reach": "arcs"}, "towers.archer.attack.reach", "Did you mean “arc”?"),
        (
            {"spells.chain.attack.shots": [{"tile": "L4"}, {"tile": "T4"}]},
            "spells.chain.attack.shots",
            "places",
        ),
        ({"spells.pearl": REMOVED}, "spells.pearl", "cannot be removed"),
        ({"heroes.brute": REMOVED}, "heroes.first_scenario", "3 heroes"),
        ({"maps.fork.rows.#2": ". . > > . X"}, "maps.fork.rows.D3", "arrow on D3 leads neither"),
        ({"maps.fork.rows.#2": ". . > > < X"}, "maps.fork.rows.D3", "round in circles through D3"),
        ({"maps.fork.rows.#2": ". . > > > ."}, "maps.fork.rows", "0 exits"),
        ({"maps.fork.rows.#2": ". . > > X"}, "maps.fork.rows", "6, 6, 5, 6, 6"),
        ({"maps.fork.start.#0": [0, 0]}, "maps.fork.start.0", "A1"),
        ({"setups.1.stacks.#0.tokens": [1, 4]}, "setups.1.stacks.0.tokens", "no spawn token 4"),
        ({"setups.1.stacks.#0.cards": "1Y 1R"}, "setups.1.stacks", "no portal"),
        ({"setups.1.stacks.#0.cards": "P2 emty"}, "setups.1.stacks.0.cards.1", "Did you mean “empty”?"),
        ({"setups.1.start": "0G P2 0G"}, "setups.1.start.1", "“P2” cannot go here"),
        ({"setups.3.map": "fork"}, "setups.3.stacks.1.tokens", "no spawn token 3"),
        ({"setups.9.stacks.#0.cards": "P2"}, "setups.9.wastelands.forest", "No trailblazer"),
        ({"setups.10.map": "graveyard"}, "setups.10.map", "a track"),
        ({"escort_actions.gift": REMOVED}, "setups.3.map", "6 steps, and her deck has 5"),
        ({"bosses.storm_old_mage.routine": ["seize"]}, "bosses.storm_old_mage.routine", "never moves"),
    ],
)
def test_a_fault_has_its_place_and_its_cause(changes, place, cause):
    found = complaints(CONTENTS, edited(CONTENTS, changes))
    assert [each for each in found if each.startswith(f"{place}: ") and cause in each], found


def test_a_made_scenario_has_its_own_map_portal_and_goods():
    portal = {"back": "P2mine", "cells": "o..../...../..2../...../....."}
    page = {"map": "two_bridges", "stacks.#0.cards": "P2mine", "extra_hearts": 3, "extra_crystals": 7}
    changes = {"hordes.mine": portal} | {f"setups.raid.{name}": value for name, value in page.items()}
    pack = edited(CONTENTS, changes, CONTENTS.make_scenario(CONTENTS.builtin(), "raid", "1"))
    assert CONTENTS.faults(pack) == []
    base, derived = CONTENTS.derive(pack, "raid")
    game = Match.begin(find_scenario(f"kingdom-rush/{base}"), 2, 1, None, derived).game
    assert (game.map, game.hearts, game.crystals) == ("two_bridges", 5 + 3, 1 + 7)
    assert [card.face for card in game.stacks[0].cards] == ["mine"]
    # The bot plans to bring two towers of level 2 to that portal, whatever the suffix of its back.
    assert levels_wanted(game) == [2, 2]


def test_cards_state_the_figures_of_their_pack():
    changes = {"escort_actions.gift.amount": 3, "figures.mage_steps": 2, "heroes.ranger.attack.reach": "line"}
    pack = edited(CONTENTS, changes)

    def said(table, id):
        return " ".join(note.text for note in CONTENTS.picture(pack, "en", table, id).face.notes)

    assert said("escort_actions", "gift") == "The team gains 3 crystals."
    assert "takes 2 steps, or 3 if none" in said("bosses", "old_mage")
    assert said("heroes", "ranger") == "Ranged, on the spaces shown."


@pytest.mark.parametrize("backs", [["1Y"] * 5, ["9G"]])
def test_a_scenario_says_which_cards_it_lacks(backs):
    with pytest.raises(TableeError, match=f"more cards with the back {backs[0]}"):
        deal(Arena().game, backs)
