"""What all bosses share, and Lord Blackburn in scenario 7."""

from collections import Counter

import pytest

from tablee.games.kingdom_rush.pack import LifeCard
from tablee.kit.piles import faces
from tests.kingdom_rush.arena import PACK, Arena, begin, cells, muster, picture


def blackburn(action, trays="", at="C2", marks="", retaliation=(), **position):
    """Each of his life cards is two cells wide, and has this retaliation."""
    lives = dict.fromkeys(PACK.bosses["blackburn"].lives, LifeCard(picture("##"), retaliation))
    trays, decks = f"{at} boss=blackburn {marks}, {trays}", {"blackburn": action}
    return Arena(trays, scenario="7", decks=decks, content={"lives": lives}, **position)


@pytest.mark.rule("K-77", "K-116", "K-117")
def test_he_starts_on_route_1_with_four_lives_and_six_actions():
    game = muster(begin(7)).game
    [boss] = [tray for tray in game.trays if tray.boss]
    assert (boss.space, boss.card) == (game.board.routes[1][0], "blackburn_1")
    assert len(PACK.bosses["blackburn"].lives) == 4
    assert Counter(faces(game.decks["blackburn"])) == {"march": 2, "cleave": 2, "quash": 2}


@pytest.mark.rule("K-77", "K-78", "K-117")
@pytest.mark.parametrize(
    ("action", "end", "health", "tower"),
    [("march", "C3", 5, "marksman"), ("cleave", "C3", 4, "marksman"), ("quash", "C2", 5, "archer")],
)
def test_each_action_card_spares_what_is_not_beside_him(action, end, health, tower):
    arena = blackburn(action, heroes="brute D1, ranger B4", towers="marksman B2, adept D4 seat=1")
    arena.end_round()
    assert (arena.where("blackburn"), arena.hero("brute").health, arena.hand()) == (end, health, tower)
    assert (arena.status("ranger"), arena.hand(1)) == ("B4 3", "adept")


@pytest.mark.rule("K-117")
def test_his_deck_is_reshuffled_when_spent():
    arena = blackburn("march", map="bend", at="B1")
    arena.end_round(7)
    actions = [event.args["action"] for event in arena.events("boss_acted")]
    assert Counter(actions[:6]) == {"march": 2, "cleave": 2, "quash": 2}
    assert (len(actions), len(arena.game.decks["blackburn"])) == (7, 5)


@pytest.mark.rule("K-73")
def test_no_hero_crosses_a_boss():
    assert "C4" not in blackburn("march", at="D3", heroes="brute E2").spaces("brute")
    assert "C4" in Arena("D3 o2", heroes="brute E2").spaces("brute")


@pytest.mark.rule("K-73")
def test_a_hero_in_his_way_is_hurt_and_may_retreat_to_its_board():
    arena = blackburn("march", heroes="brute C3")
    arena.ready()
    assert arena.spaces("brute") == {"board", "B2", "C2", "D2", "B3", "D3", "B4", "C4", "D4"}
    arena.move("brute", "board")
    assert arena.status("brute") == "board 4"


@pytest.mark.rule("K-27", "K-73")
def test_a_hero_that_he_fells_has_no_retreat():
    arena = blackburn("march", heroes="brute C3 health=1", difficulty="heroic")
    arena.end_round()
    assert arena.status("brute") == "board 0"


@pytest.mark.rule("K-73", "K-76")
def test_he_leaps_hordes_and_soldiers_do_not_hold_him():
    arena = blackburn("march", "C3 o soldiers=E5", marks="soldiers=A1 tiles=E5")
    arena.end_round()
    boss = arena.tray("blackburn")
    assert (arena.where("blackburn"), boss.soldiers, boss.damaged) == ("D3", 0, cells("E5"))


@pytest.mark.rule("K-73", "K-76")
def test_hordes_and_other_bosses_leap_him_and_his_soldiers_stay_while_he_does():
    arena = blackburn("quash", "C2 o, C4 # boss=storm_young_mage", at="C3", marks="soldiers=A1")
    arena.end_round()
    assert (arena.where("C2"), arena.where("C4")) == ("D3", "E3")
    assert arena.tray("blackburn").soldiers == cells("A1")


@pytest.mark.rule("K-44")
def test_a_boss_that_reaches_the_kingdom_wins():
    arena = blackburn("march", at="E3")
    arena.end_round()
    assert arena.ending == "boss_escaped"


@pytest.mark.rule("K-74", "K-75", "K-76")
def test_a_covered_life_card_goes_with_all_that_is_on_it_and_pays_nothing():
    arena = blackburn("march", hands="archer militia")
    arena.build("archer", "B2", "E")
    arena.lay("blackburn", "A1-A2")
    arena.build("militia", "B2", "E")
    arena.send("blackburn", "B1")
    arena.end_round()
    boss = arena.tray("blackburn")
    assert (boss.card, boss.damaged, boss.tiles, boss.soldiers) == ("blackburn_2", 0, (), 0)
    assert (arena.hand(), arena.game.crystals, arena.ending) == ("archer militia", 0, None)


@pytest.mark.rule("K-75", "K-78")
def test_he_retaliates_before_he_moves():
    arena = blackburn(
        "march", marks="tiles=A1-B1", retaliation=("wound", "downgrade"), heroes="brute D1", towers="adept B2"
    )
    arena.end_round()
    assert (arena.status("brute"), arena.hand()) == ("D1 4", "mage")


@pytest.mark.rule("K-34", "K-75")
def test_a_retaliation_that_fells_a_hero_saves_the_horde_under_it():
    arena = blackburn(
        "march", "C1 o", marks="tiles=A1-B1", retaliation=("wound",), heroes="brute C1 on=A1 health=1"
    )
    arena.end_round()
    assert arena.where("C1") == "C2"


@pytest.mark.rule("K-76", "K-77")
def test_his_last_life_card_wins_at_the_end_of_the_round():
    arena = blackburn("march", "E3 o", marks="life=4 tiles=A1-B1")
    arena.end_round()
    assert (arena.ending, arena.game.hearts, arena.where("blackburn")) == ("victory", 4, None)


@pytest.mark.rule("K-78", "K-79", "K-100")
def test_downgrades_start_with_level_1_whose_cards_then_replace_the_next():
    towers = "rangers_hideout B2, sharpshooter B4, marksman D2, archer D4"
    arena = blackburn("quash", at="C3", towers=towers, supply={"archer": 0, "marksman": 0, "sharpshooter": 0})
    arena.end_round()
    assert (arena.hand(), arena.game.supply["rangers_hideout"]) == ("archer marksman sharpshooter", 1)


@pytest.mark.rule("K-79")
def test_a_replacement_keeps_its_owner_and_stays_flipped():
    arena = blackburn("quash", towers="tesla D2 seat=1, cannon B2 flipped")
    arena.end_round()
    assert (arena.hand(0), arena.hand(1), arena.game.supply["bombard"]) == ("", "howitzer", 3)
