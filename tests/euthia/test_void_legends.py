"""L'Ascension du Néant, chapter III: Legends, their guardians and their artefacts."""

import pytest

from tablee.games.euthia.hexes import centre_of, tile_of
from tablee.games.euthia.rules.decks import on_display
from tests.euthia.arena import Arena
from tests.euthia.sets import Campaign, go_to_chapter, team

ANCHORS = {"elemental_ritual": "3,0", "ruined_library": "-3,0", "dark_barrier": "0,3"}


def guarded(**fields):
    """By the Monk, on the tile 3,0. The hero stands next to it."""
    stage = Campaign(3, hex="2,0", **fields)
    stage.top("elite2", "monk")
    stage.reveal("elemental_ritual_tile", "3,0")
    return stage


def at_legend(key, **fields):
    """The second to be revealed for 2 players."""
    stage = Campaign(3, **fields)
    stage.plot.chosen = [next(each for each in ANCHORS if each != key), key]
    for each in stage.plot.chosen:
        stage.reveal(f"{each}_tile", ANCHORS[each])
    stage.give(hex=centre_of(ANCHORS[key]))
    return stage


@pytest.mark.rule("S-191", "S-192")
@pytest.mark.parametrize(("players", "legends"), [(2, 2), (3, 2), (4, 3)])
def test_only_the_tiles_of_the_chosen_legends_are_in_chapter_four_of_the_stack(players, legends):
    arena = Arena(team(players), scenario="void")
    go_to_chapter(arena, 3)
    tiles = [arena.game.pack.tiles[card.face] for card in reversed(arena.game.stack)]
    assert [tile.chapter for tile in tiles] == sorted(tile.chapter for tile in tiles)
    labels = sorted(tile.label for tile in tiles if (tile.group, tile.chapter) == ("legend", 4))
    assert (labels, len(set(labels))) == (arena.game.plot.chosen, legends)


@pytest.mark.rule("S-193", "S-241")
@pytest.mark.parametrize(("players", "revealed", "guardians"), [(2, 2, 1), (3, 2, 2), (4, 3, 3)])
def test_so_many_legends_are_guarded_on_all_four_hexes(players, revealed, guardians):
    stage = Campaign(3, players)
    for key, anchor in list(ANCHORS.items())[:revealed]:
        stage.reveal(f"{key}_tile", anchor)
    anchors = list(ANCHORS.values())[:guardians]
    assert stage.where("held") == {place for each in anchors for place in (*tile_of(each), centre_of(each))}
    assert [stage.game.pack.enemies[key].deck for key in stage.plot.guardians.values()] == [
        "elite2"
    ] * guardians


@pytest.mark.rule("S-193")
def test_a_guarded_tile_cannot_be_entered_without_a_combat_action():
    assert {"3,0", "2,1"} < guarded().steps()
    assert not {"3,0", "2,1"} & guarded(actions="trade").steps()


@pytest.mark.rule("S-193", "S-246")
def test_a_dead_guardian_pays_the_top_bounty_and_opens_its_tile():
    stage = guarded(pouch="air_essence fire_essence")
    stage.display("bounty2", "bounty2a")
    stage.win("step:2,1")
    assert (stage.has("reputation gold sack"), stage.where("held")) == ((6, 7, ["monk"]), set())
    assert on_display(stage.game, "bounty2") in (["bounty2b"], ["bounty2c"])
    assert "attempt" not in stage.offered()
    stage.go("3,0c")
    assert "attempt" in stage.offered()


@pytest.mark.rule("S-193", "S-245")
def test_a_guardian_is_fought_in_fellowship_and_stays_if_it_wins():
    stage = guarded(health=1)
    stage.give(1, hex="2,0", health=1)
    stage.put_in_force("stragglers")
    stage.top("monster1", "goblin")
    stage.go("3,0")
    stage.play("invite:1", "agree")
    assert stage.foes() == ["monk", "goblin"]
    stage.lose()
    assert (stage.each("deaths"), stage.plot.guardians) == ([1, 1], {"elemental_ritual": "monk"})


@pytest.mark.rule("S-191")
def test_a_level_two_elite_is_only_a_guardian():
    stage = Campaign(3, land="0,0 lake+2")
    stage.go("0,0")
    assert stage.question == "invite"


@pytest.mark.rule("E-77", "S-194", "S-241")
@pytest.mark.parametrize(
    ("pouch", "is_offered"),
    [
        ("air_essence earth_essence", True),
        ("corrupted_essence fire_essence", True),
        ("air_essence " * 2, False),
    ],
)
def test_the_elemental_ritual_asks_one_hero_for_two_different_essences(pouch, is_offered):
    stage = at_legend("elemental_ritual", pouch=pouch)
    stage.give(1, hex="3,0c", pouch="water_essence")
    assert ("attempt" in stage.offered()) == is_offered


@pytest.mark.rule("E-77", "S-194")
def test_only_the_first_hero_takes_the_artefact_which_is_never_dropped_or_sold():
    stage = at_legend("elemental_ritual", land="0,0 merchants", pouch="air_essence earth_essence " * 2)
    stage.give(sack="iron iron iron iron")
    stage.play("attempt")
    stage.until("overflow")
    assert stage.offered() == {"drop:iron"}
    stage.play("drop:iron")
    assert ("prism" in stage.hero.sack, len(stage.hero.pouch), "attempt" in stage.offered()) == (
        True,
        2,
        False,
    )
    stage.give(hex="0,0")
    stage.play("trade")
    assert not {"sell:prism", "drop:prism"} & stage.offered()


@pytest.mark.rule("E-77")
def test_the_combat_of_a_legend_takes_no_partner_and_no_fellowship_card():
    stage = at_legend("ruined_library")
    stage.give(1, hex="-3,0")
    stage.put_in_force("stragglers")
    stage.top("monster2", "harpy")
    stage.play("attempt")
    assert stage.foes() == ["harpy"]
    stage.win()
    assert (stage.hero.sack, stage.hero.actions, stage.where("tokens")) == (
        ["harpy", "codex"],
        ["mining", "trade"],
        set(),
    )


@pytest.mark.rule("E-77", "S-194")
@pytest.mark.parametrize(("damage", "sack", "health"), [(9, ["black_key"], 7), (8, [], 7 - 3)])
def test_the_dark_barrier_yields_to_a_strike_of_9_tried_once_a_turn(damage, sack, health):
    stage = at_legend("dark_barrier", actions="")
    stage.strike(damage, "attempt")
    assert (stage.has("sack health"), "attempt" in stage.offered()) == ((sack, health), False)
    stage.end_round()
    assert ("attempt" in stage.offered()) == (not sack)


@pytest.mark.rule("E-77", "E-69")
def test_a_hero_who_dies_with_the_monster_of_a_legend_leaves_the_artefact_for_another_try():
    stage = at_legend("ruined_library")
    stage.die_winning("attempt")
    stage.give(1, hex="-3,0c")
    assert (stage.each("sack"), "attempt" in stage.offered()) == ([["healing_potion"], []], True)


@pytest.mark.rule("E-77", "S-191", "S-194")
def test_pegasus_pays_for_each_artefact_and_the_last_meets_the_goal():
    stage = at_legend("dark_barrier", sack="prism black_key", actions="")
    stage.reveal("ritual3", "0,-3")
    stage.reveal("ritual4", "3,-3")
    stage.give(hex="-1,-2")
    assert not stage.offered("entrust")
    stage.give(hex=stage.figures["pegasus"])
    stage.top("ritual2", "ritual2a ritual2a")
    stage.play("entrust:elemental_ritual")
    assert (stage.has("reputation gold sack"), stage.game.rules.is_met(stage.game)) == (
        (5, 8, ["black_key"]),
        False,
    )
    stage.play("entrust:dark_barrier")
    assert stage.close_offered()


@pytest.mark.rule("E-77")
def test_an_artefact_outlasts_its_bearers_death_and_may_pass_to_a_team_mate():
    stage = Campaign(3, land="0,0 fire", sack="prism", health=1)
    stage.game.team.transfers = 1
    stage.go("0,0")
    stage.play("barter:0", "ask:prism", "agree")
    assert (stage.each("deaths"), stage.each("sack")) == ([1, 0], [[], ["prism"]])
