"""L'Ascension du Néant: closing a chapter, what it hands on, and the save sheet."""

import pytest

from tablee.engine.match import Match
from tablee.games.euthia.hexes import START, tile_of
from tablee.games.euthia.plots import Closing
from tablee.games.euthia.rules.decks import on_display
from tablee.games.euthia.rules.hands import add_to_reserve
from tablee.games.euthia.scenarios.void.supreme_bosses import company_of
from tablee.games.euthia.state import Familiar
from tablee.kit import piles
from tests.euthia.arena import Arena
from tests.euthia.fixed import MODES
from tests.euthia.sets import Campaign, close_chapter, go_to_chapter, go_to_sheet, team
from tests.euthia.table import Table


@pytest.mark.rule("S-182")
def test_x41_a_goal_met_in_round_4_lets_the_team_close_then_or_after_any_later_round():
    stage = Campaign()
    stage.game.round = 3
    assert not stage.close_offered()
    stage.plot.hexes = 4
    for number in (4, 5):
        assert (stage.close_offered(), stage.game.round) == (True, number)
        stage.play("play_on" if number == 4 else "close", seat=1)
    assert stage.offered() == {"chapter:void2", "reshuffle"}


@pytest.mark.rule("S-187")
@pytest.mark.parametrize(("players", "hexes"), [(2, 4), (3, 6), (4, 8)])
def test_chapter_one_asks_for_so_many_liberated_hexes(players, hexes):
    stage = Campaign(1, players, "0,0 lake+1")
    stage.plot.hexes = hexes - 1
    assert not stage.game.rules.is_met(stage.game)
    stage.win("step:0,0")
    assert stage.close_offered()


@pytest.mark.rule("S-187")
def test_a_hex_that_two_heroes_liberate_counts_once():
    stage = Campaign(land="0,0 lake+1")
    stage.put_in_force("stragglers")
    stage.win("step:0,0", "invite:1", "agree")
    assert stage.plot.hexes == 1


@pytest.mark.rule("S-181")
def test_chapters_share_the_rounds_and_one_fellowship_deck():
    arena = Arena(team(2), scenario="void")
    cards = piles.faces(arena.game.team.revealed + arena.game.team.deck[::-1])
    go_to_chapter(arena, 4)
    assert (arena.game.round, piles.faces(arena.game.team.revealed)) == (4, cards[:4])


@pytest.mark.rule("S-181", "S-182", "S-242")
def test_only_chapter_four_may_be_skipped_and_it_closes_after_any_round():
    arena, offers = Arena(team(2), scenario="void"), []
    for number in (2, 3, 4):
        close_chapter(arena)
        offers.append(arena.names("chapter"))
        arena.play(f"chapter:void{number}")
    assert offers == [{"void2"}, {"void3"}, {"void4", "void5"}]
    arena.until("close")
    arena.play("close")
    assert (arena.game.round, arena.names("chapter")) == (4, {"void5"})


@pytest.mark.rule("S-183", "S-185")
def test_heroes_keep_all_that_they_own_but_their_action_tokens():
    stage = Campaign(tiles="stride", worn="steel_helmet", sockets="ruby:steel_helmet", hand="fury")
    stage.give(sack="iron goblin", pouch="opal", gold=7, reputation=9, gaar=3, unveiled=2)
    stage.give(hex="3,0", health=1, actions="combat combat", exhausted="stride")
    stage.hero.slots.append("air")
    kept = "board sack pouch gold reputation gaar unveiled slots"
    before = Table(stage.match.clone()).has(kept)
    go_to_chapter(stage, 2)
    assert (stage.has(kept), stage.hand()) == (before, "fury")
    assert stage.has("hex health exhausted") == (START, 7 + 2, [])
    assert stage.each("actions") == [["mining", "trade", "combat"]] * 2


@pytest.mark.rule("S-183", "S-185")
def test_followers_carry_over_and_a_familiar_leaves_the_old_map():
    stage = Campaign(servants=[2], familiar=Familiar("owl", "dark", "3,0"))
    go_to_chapter(stage, 2)
    assert stage.has("servants familiar") == ([2], Familiar("owl", "dark"))


@pytest.mark.rule("S-183", "S-16")
def test_the_map_is_taken_away_with_its_figures_and_its_tokens_are_banked():
    stage = Campaign(land="3,0 lake 0:blank 0:blank; 0,0 portal 1:hero")
    stage.reveal("ritual1", "0,3")
    assert "pegasus" in stage.figures
    go_to_chapter(stage, 2)
    assert (set(stage.game.land), stage.figures) == ({START, *tile_of(START)}, {})
    assert (stage.each("banked"), stage.where("tokens")) == ([2, 1], set())


@pytest.mark.rule("S-183", "S-184", "S-186")
def test_reserves_are_noted_and_kept_offers_are_renewed_and_other_decks_stay():
    stage = Campaign(reputation=5)
    stage.top("silver", "fury bite")
    stage.top("goldcard", "rampage")
    add_to_reserve(stage.game, "silver", 2)
    add_to_reserve(stage.game, "goldcard", 1)
    stage.top("monster1", "boar")
    stage.top("merchants", "knife knife knife copper_ring")
    go_to_chapter(stage, 2)
    game = stage.game
    assert stage.sheet.closings == [Closing("void1", round=1, silver=2, goldcard=1, reputations=(5, 0))]
    assert [piles.faces(pile) for pile in game.reserves.values()] == [("fury", "bite"), ("rampage",)]
    assert set(on_display(game, "merchants")) == {"knife", "copper_ring"}
    assert game.decks["monster1"].draw[-1].face == "boar"


@pytest.mark.rule("S-184")
@pytest.mark.parametrize(("answers", "discards"), [([], 1), (["reshuffle"], 0)])
def test_the_team_may_reshuffle_the_piles_as_after_a_saved_game(answers, discards):
    stage = Campaign()
    stage.top("monster1", "boar")
    deck = stage.game.decks["monster1"]
    deck.discards.append(deck.draw.pop())
    close_chapter(stage)
    stage.play(*answers, "chapter:void2")
    assert len(stage.game.decks["monster1"].discards) == discards


@pytest.mark.rule("S-184", "S-186")
@pytest.mark.parametrize("page", ["void4", "void5"])
def test_a_campaign_saved_at_the_sheet_goes_on_as_if_played_straight_on(page):
    arena = Arena(team(2), scenario="void", quiet=False)
    go_to_sheet(arena, after=3)
    resumed = Table(Match.load(arena.match.save(), {mode.id: mode for mode in MODES.values()}))
    for table in (arena, resumed):
        table.play(f"chapter:{page}")
        table.until("turn")
    assert (resumed.game.page, resumed.match.snapshot()) == (page, arena.match.snapshot())


@pytest.mark.rule("S-185")
def test_x42_the_slots_that_are_open_on_a_new_sheet():
    assert [set(slots) for slots in Arena("keleia eltrea maeldur", scenario="void").each("slots")] == [
        {"helmet", "cuirass", "greaves", "gauntlets"},
        {"cuirass", "greaves", "amulet", "ring"},
        {"boots", "gauntlets", "amulet", "ring"},
    ]


@pytest.mark.rule("S-187", "S-188", "S-191", "S-196", "S-199")
def test_each_chapter_shows_its_own_elites_and_only_the_first_gives_a_potion():
    arena, shown = Arena(team(2), scenario="void", quiet=False), []
    for number in range(1, 6):
        if number > 1:
            close_chapter(arena)
            arena.play(f"chapter:void{number}")
        shown.append([level for level in (1, 2, 3) if on_display(arena.game, f"elite{level}")])
    assert (shown, arena.each("sack")) == ([[], [], [1], [2], []], [["healing_potion"]] * 2)


@pytest.mark.rule("S-195")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_magic_tower_for_each_player_is_drawn_before_the_team_decides_on_chapter_four(players):
    arena = Arena(team(players), scenario="void")
    go_to_sheet(arena, after=3)
    assert (len(set(arena.game.sheet.towers)), arena.game.sheet.weakened) == (players, [])


@pytest.mark.rule("S-195")
def test_x44_blue_yellow_and_green_bring_the_golem_the_three_heads_and_behemoth_red_side_up():
    stage = Campaign(4, 3, towers="blue yellow green")
    rows = [company_of(stage.game, colour) for colour in stage.sheet.towers]
    assert rows == [["red_golem"], ["red_head"] * 3, ["red_behemoth"]]


@pytest.mark.rule("S-204", "S-245")
@pytest.mark.parametrize("chapter", [1, 4])
def test_round_20_ending_before_chapter_five_is_a_defeat(chapter):
    stage = Campaign(chapter)
    stage.game.round = 20
    assert not stage.close_offered()
    assert (stage.match.outcome.ending, stage.match.outcome.winners) == ("defeat", ())
