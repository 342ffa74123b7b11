"""The Fellowship's options, its secrets, its rounds and its cards."""

import pytest

import tablee
from tablee.games.euthia.rules.decks import on_display
from tablee.kit import piles
from tests.euthia.arena import Arena, set_up
from tests.euthia.duels import reserves
from tests.euthia.fixed import PACK, begin
from tests.euthia.team import Team

FELLOWSHIP = {"mode": "fellowship"}
SCENARIOS = {scenario.id: scenario for scenario in tablee.scenarios()}


def levels(game):
    """Of the Fellowship cards, from the top."""
    return "".join(PACK.fellowship[card.face].deck[-1] for card in reversed(game.team.deck))


@pytest.mark.rule("E-83")
@pytest.mark.parametrize("page", "234567")
def test_two_to_four_heroes_may_play_in_fellowship(page):
    scenario = SCENARIOS[f"euthia/{page}"]
    for players in (2, 3, 4):
        mode = scenario.options_for(players)["mode"]
        assert (mode.values, mode.default) == (("competitive", "fellowship"), "competitive")
    assert "mode" not in scenario.options_for(1)


@pytest.mark.rule("S-209")
def test_stampede_refuses_the_fellowship_and_says_why():
    with pytest.raises(tablee.TableeError, match=r"out of the Fellowship.*S-209.*Use mode competitive"):
        tablee.new_match("euthia/1", players=2, options=FELLOWSHIP)


@pytest.mark.rule("E-91")
@pytest.mark.parametrize(
    ("page", "players", "options", "tiles", "is_on"),
    [
        (3, 1, {}, 0, False),
        (3, 1, {"rituals": "on"}, 5, True),
        (3, 2, FELLOWSHIP, 0, False),
        (3, 2, FELLOWSHIP | {"rituals": "on"}, 5, True),
        (6, 2, FELLOWSHIP, 2, True),
        (6, 2, {}, 2, False),
    ],
)
def test_rituals_are_an_option_without_rivals_unless_the_scenario_has_its_own(
    page, players, options, tiles, is_on
):
    game = begin(page, players, **options).game
    groups = [PACK.tiles[card.face].group for card in game.stack]
    assert (groups.count("ritual"), game.rituals) == (tiles, is_on)


@pytest.mark.rule("E-91")
def test_rituals_for_several_heroes_mean_the_fellowship():
    assert begin(3, 2, rituals="on").options["mode"] == "fellowship"
    with pytest.raises(tablee.TableeError, match="only if mode is fellowship"):
        begin(3, 2, rituals="on", mode="competitive")


@pytest.mark.rule("E-4")
@pytest.mark.parametrize(("mode", "readers"), [("fellowship", [0, 1]), ("competitive", [0])])
def test_team_mates_see_a_heros_hand_and_quest_and_spectators_never_do(mode, readers):
    match = set_up("dral keleia", "3", 0, mode=mode)
    for reader in (0, 1, None):
        hero = match.view(reader).state.heroes[0]
        is_told = any(each.key == "quest_taken" and each.args["seat"] == 0 for each in match.log(reader))
        seen = [bool(card.face) for card in (*hero.hand, *hero.quest)]
        assert [*seen, is_told] == [reader in readers] * 3


@pytest.mark.rule("E-4", "E-79", "E-84")
def test_nobody_sees_the_reserves_or_the_cards_to_come():
    team = Team()
    team.top("silver", "bite fury hide jinx")
    team.ask_again()
    team.play("fire:silver")
    for reader in (0, 1, None):
        state = team.match.view(reader).state
        assert set(piles.faces(state.reserves["silver"] + state.team.deck + state.team.unused)) == {""}
        assert piles.faces(state.team.revealed) == ("lull",)


@pytest.mark.rule("E-81", "E-83")
def test_each_hero_may_play_with_fire_once_a_turn_and_all_arm_one_reserve():
    team = Team()
    team.top("goldcard", "rampage dread frenzy carapace")
    team.ask_again()
    team.play("fire:goldcard")
    assert not team.offered("fire")
    team.play("end", "fire:goldcard")
    assert (team.hand(0), team.hand(1), reserves(team)) == ("rampage", "frenzy", ["", "dread carapace"])


@pytest.mark.rule("E-83")
def test_any_seat_says_who_plays_next_and_each_hero_has_one_turn():
    team = Team("dral keleia ael")
    team.play("end")
    assert ([each.seat for each in team.match.decisions], team.offered()) == ([0, 1, 2], {"next:1", "next:2"})
    team.play("next:2", seat=1)
    team.play("end", "end")
    team.until("next_turn")
    assert (team.logged("turn_began", "seat"), team.game.round) == ([0, 2, 1], 2)
    assert team.names("next") == {"0", "1", "2"}


@pytest.mark.rule("E-84")
def test_the_pile_has_seven_cards_of_each_level_in_order():
    assert levels(begin(7, 2, **FELLOWSHIP).game) == "1" * 7 + "2" * 7 + "3" * 7
    assert begin(7, 2).game.fellowship is None


@pytest.mark.rule("S-222")
def test_the_underworld_has_a_pile_of_its_own_and_advanced_quests():
    assert levels(begin(6, 2, **FELLOWSHIP).game) == "11" + "2" * 7 + "3"
    for mode, deck in (("fellowship", "quest2"), ("competitive", "quest1")):
        heroes = set_up("dral keleia", "6", 0, mode=mode).game.heroes
        assert [PACK.quests[card.face].deck for hero in heroes for card in hero.quest] == [deck] * 2


@pytest.mark.rule("E-84", "E-90")
def test_each_round_reveals_a_card_and_its_swaps_replace_those_left():
    team = Team(card="ambush")
    team.next_card("iron_hides")
    team.end_round()
    assert (piles.faces(team.game.team.revealed), team.game.team.transfers) == (("ambush", "iron_hides"), 2)


@pytest.mark.rule("S-5")
def test_a_purification_card_is_replaced_as_the_round_ends():
    team = Team(land="2,0 corrupted", hex="2,0", pouch="ruby")
    team.display("purification", "purification_a purification_c")
    team.play("purify:purification_c", "end")
    assert (team.asked, on_display(team.game, "purification")) == ((1, "turn"), ["purification_a"])
    team.end_round()
    assert len(team.game.decks["purification"].shown) == 2


@pytest.mark.rule("E-83")
def test_an_encounter_card_is_replaced_as_the_round_ends():
    team = Team(sack="goblin")
    team.reveal("artisan", "3,0")
    team.display("artisan", "artisan_a artisan_c")
    team.give(hex="3,0c")
    team.play("oblige:artisan_c", "end")
    assert (team.asked, on_display(team.game, "artisan")) == ((1, "turn"), ["artisan_a"])
    team.end_round()
    assert len(team.game.decks["artisan"].shown) == 2


@pytest.mark.rule("E-83", "S-56")
def test_a_towers_quest_is_still_replaced_as_the_turn_ends():
    team = Team(hand="fury fury")
    team.reveal("blue_tower", "3,0")
    team.display("blue_tower", "blue_tower_a blue_tower_b")
    team.give(hex="3,0")
    team.go("3,0c")
    team.play("complete:blue_tower_a")
    team.until("turn", seat=1)
    assert (team.game.round, len(team.game.decks["blue_tower"].shown)) == (1, 2)


@pytest.mark.rule("E-28")
def test_a_mine_takes_no_toll():
    land = "2,0 lake 1:blank 1:blank"
    assert not Arena("dral keleia", land, hex="2,0").offered("mine")
    team = Team(land=land, hex="2,0")
    team.play("mine")
    assert (team.each("gold"), team.tokens("2,0")) == ([0, 0], "0 interaction, 1 blank, 1 blank")


@pytest.mark.rule("E-15", "E-84")
def test_heroes_know_the_rounds_card_when_they_choose_which_token_to_keep():
    stage = Team()
    stage.next_card("ambush")
    stage.until("keep_action")
    assert stage.game.team.revealed[-1].face == "ambush"
