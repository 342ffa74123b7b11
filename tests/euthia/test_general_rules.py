"""The booklet's general rules: cemeteries, purification, strikes, minions, acid and the three deaths."""

import msgspec
import pytest

from tablee.engine.events import Event
from tablee.games.euthia.hexes import START
from tablee.games.euthia.rules.decks import on_display, open_deck
from tablee.games.euthia.rules.general.acid import queue_acid
from tablee.games.euthia.rules.general.cemeteries import dig_grave
from tablee.games.euthia.rules.general.ranks import rank_of, ranked_shares
from tablee.games.euthia.rules.general.towers import place_minion
from tablee.games.euthia.rules.land import powers_at
from tablee.games.euthia.rules.scoring import tallies
from tests.euthia.stage import Stage


def graveyard(land="", **fields):
    """On 1,0 lies a cemetery that deals 2 wounds and gives 3 gold."""
    stage = Stage(1, land=land, hex="0,0", **fields)
    stage.top("cemetery", "grave")
    dig_grave(stage.game, "1,0")
    return stage


def face_seen(stage):
    return stage.match.view(1).state.cemeteries["1,0"][0].face


@pytest.mark.rule("S-1")
def test_a_cemetery_is_hidden_until_it_is_entered_then_applied_and_removed():
    stage = graveyard()
    assert face_seen(stage) == ""
    stage.go("1,0")
    assert stage.has("health gold") == (5, 3)
    assert (stage.game.cemeteries, stage.tokens("1,0")) == ({}, "")


@pytest.mark.rule("S-2")
def test_no_potion_is_drunk_between_fire_and_a_cemetery():
    stage = graveyard("2,0 fire", health=4, sack="healing_potion")
    stage.go("1,0")
    assert stage.logged("wounded", "cause") == ["fire", "cemetery"]
    assert stage.has("deaths sack") == (1, ["healing_potion"])


@pytest.mark.rule("S-2")
@pytest.mark.parametrize(("before", "after"), [(2, 2), (7, 5)])
def test_water_heals_only_before_a_cemetery(before, after):
    stage = graveyard("2,0 water", health=before)
    stage.go("1,0")
    assert stage.has("health deaths") == (after, 0)


@pytest.mark.rule("S-3", "S-29")
def test_a_cemetery_that_kills_gives_nothing_and_waits_face_up_for_the_next_hero():
    stage = graveyard(health=2)
    stage.go("1,0")
    assert stage.has("hex health gold reputation gaar") == (START, 7, 0, -1, 0)
    assert (stage.asked, face_seen(stage)) == ((1, "turn"), "grave")
    stage.go("0,0", "1,0")
    assert stage.has("health gold", 1) == (4, 3)
    assert not stage.game.cemeteries


def corrupted(ground, **fields):
    """The hero stands on it, with a gem. One Purification card asks for that, for 2 reputation and 4 gold."""
    stage = Stage(4, land=f"1,0 {ground}", hex="1,0", pouch="ruby", **fields)
    stage.display("purification", "purification_a purification_c")
    stage.alter("1,0", corrupted=ground.split()[0] != "corrupted")
    return stage


@pytest.mark.rule("S-4", "S-21")
def test_purifying_is_free_and_frees_the_elemental_and_its_power():
    stage = corrupted("fire 1:interaction")
    assert (powers_at(stage.game, "2,0"), stage.names("purify")) == (["corrupted"], {"purification_c"})
    stage.play("purify:purification_c")
    assert stage.has("pouch reputation gold actions") == ([], 2, 4, ["mining", "trade", "combat"])
    assert (powers_at(stage.game, "2,0"), stage.tokens("1,0")) == (["fire"], "1 interaction")
    assert stage.offered("confront")
    assert not stage.offered("purify")


@pytest.mark.rule("S-5")
def test_a_purification_card_is_replaced_as_the_turn_ends_from_the_discards_if_need_be():
    assert len(Stage(4).game.decks["purification"].shown) == 2
    stage = corrupted("fire")
    stage.game.decks["purification"].draw.clear()
    stage.play("purify:purification_c")
    assert on_display(stage.game, "purification") == ["purification_a"]
    stage.end_turn()
    assert on_display(stage.game, "purification") == ["purification_a", "purification_c"]


@pytest.mark.rule("S-6")
def test_purifying_over_a_monster_forces_a_combat():
    stage = corrupted("merchants+1")
    stage.top("monster1", "goblin")
    stage.beat("purify:purification_c")
    assert stage.logged("combat_won", "target") == ["goblin"]
    assert (stage.hero.actions, stage.tokens("1,0")) == (["mining", "trade"], "0 trade")


@pytest.mark.rule("S-6", "S-21")
def test_without_a_combat_action_a_corrupted_elemental_over_a_monster_can_only_be_confronted():
    stage = corrupted("merchants+1", actions="trade")
    assert stage.offered() & {"confront", "trade", "purify:purification_c"} == {"confront"}


@pytest.mark.rule("S-21")
def test_a_hero_who_confronted_the_original_elemental_cannot_confront_the_corrupted_one():
    assert not corrupted("fire 0:interaction").offered("confront")
    assert corrupted("fire 1:interaction").offered("confront")


@pytest.mark.rule("S-4", "S-7", "S-16")
def test_purifying_a_post_banks_its_interaction_tokens_which_still_score():
    stage = corrupted("merchants 0:trade 0:interaction 1:interaction")
    assert not stage.offered("trade")
    stage.play("purify:purification_c")
    assert (stage.tokens("1,0"), stage.each("banked")) == ("0 trade", [1, 1])
    assert tallies(stage.game, 0)["tokens"] == 1
    assert stage.offered("trade")


@pytest.mark.rule("S-7", "S-8")
def test_a_printed_corrupted_elemental_leaves_a_void_which_is_an_empty_hex():
    stage = corrupted("corrupted 1:interaction")
    stage.play("purify:purification_c")
    assert (stage.field("site", "1,0"), stage.tokens("1,0"), stage.each("banked")) == (["void"], "", [0, 1])
    stage.go("2,0", "1,0")
    assert (stage.hero.hex, powers_at(stage.game, "1,0")) == ("1,0", [])
    assert not stage.offered("confront")


def by_the_hydra(**fields):
    stage = Stage(3, hex="2,0", **fields)
    stage.put(hydra="3,0")
    return stage


@pytest.mark.rule("S-12")
def test_a_strike_is_a_first_strike_and_an_attack_without_the_crossed_out_dragon():
    stage = by_the_hydra(tiles="execution power_blow", sack="stasis_scroll")
    stage.play("attack_hydra")
    assert stage.names("use") == {"brawler"}
    stage.play("use:brawler", rolls=[7])
    assert stage.names("use") == {"power_blow"}
    stage.play("accept")
    assert stage.logged("struck", "n") == [1 + 2]
    assert "combat" in stage.hero.actions
    assert not stage.events("enemy_attacked")


@pytest.mark.rule("S-12")
def test_corrupted_essences_cannot_add_up_to_a_strike_that_kills_the_striker():
    stage = by_the_hydra(health=4, pouch="corrupted_essence corrupted_essence")
    stage.play("attack_hydra", "hold", "use:corrupted_essence", rolls=[7])
    assert "use:corrupted_essence" not in stage.offered()


def by_a_skull(heroes="dral keleia", **fields):
    stage = Stage(5, heroes, hex="0,0", **fields)
    place_minion(stage.game, "1,0", 1, "S-109")
    return stage


@pytest.mark.rule("S-13")
@pytest.mark.parametrize(("reputation", "after"), [(15, (17, 2)), (16, (16, 0))])
def test_a_minion_pays_only_within_its_range_and_always_marks_the_tome(reputation, after):
    stage = by_a_skull("taesiri dral", reputation=reputation)
    stage.beat("step:1,0")
    assert stage.has("reputation gold") == after
    assert stage.has("health tome") == (4, 1)


@pytest.mark.rule("S-14")
@pytest.mark.parametrize(("cards", "sack"), [(2, ["floating_skull"]), (1, [])])
def test_a_minion_is_a_trophy_unless_its_card_is_the_last(cards, sack):
    stage = by_a_skull()
    del open_deck(stage.game, "minion1").draw[cards:]
    stage.beat("step:1,0")
    assert stage.hero.sack == sack


@pytest.mark.rule("S-14")
def test_a_minion_stands_for_a_trophy_of_its_level():
    stage = Stage(1, hex="1,1", sack="floating_skull putrid_butcher lich_lord")
    stage.reveal("colony2", "1,1")
    assert stage.names("feed") == {"floating_skull", "putrid_butcher"}


def acid_rain(tokens, **fields):
    stage = Stage(3, hex="2,0", **fields)
    stage.top("acid", tokens)
    for _ in tokens.split():
        queue_acid(stage.game)
    return stage


@pytest.mark.rule("S-22")
def test_all_acid_tokens_lie_face_down_then_wound_every_hero_as_the_next_round_starts():
    stage = acid_rain("splash splash")
    assert [token.face for token in stage.match.view(0).state.acid] == ["", ""]
    stage.end_turn()
    assert stage.each("health") == [7, 6]
    stage.end_round()
    assert (stage.each("health"), stage.game.acid) == ([3, 2], [])


@pytest.mark.rule("S-22")
def test_acid_exhausts_a_chosen_ability_but_no_permanent_one_or_weapon():
    stage = acid_rain("fumes fumes fumes", tiles="guard vigour first_weapon1")
    stage.until("corrode")
    assert stage.names("exhaust") == {"brawler", "guard"}
    stage.play("exhaust:guard")
    assert (stage.question, stage.each("exhausted")) == ("turn", [["guard", "brawler"], ["uppercut"]])


@pytest.mark.rule("S-26")
@pytest.mark.parametrize(
    ("tokens", "ranks", "shares"),
    [
        ([1, 3, 2, 0], [3, 1, 2, 4], [3, 8, 5, 0]),
        ([2, 2, 2, 1], [1, 1, 1, 4], [5, 5, 5, 1]),
        ([4, 1, 1, 0], [1, 2, 2, 4], [8, 4, 4, 0]),
    ],
)
def test_those_who_tie_share_the_ranks_that_they_fill(tokens, ranks, shares):
    assert [rank_of(tokens, seat) for seat in range(4)] == ranks
    assert ranked_shares(tokens, (8, 5, 3, 1)) == shares


@pytest.mark.rule("S-30", "S-230")
@pytest.mark.parametrize(("scenario", "sack"), [(3, ["healing_potion"]), (6, [])])
def test_a_scenario_death_costs_a_reputation_even_below_zero(scenario, sack):
    stage = Stage(scenario, hex="2,0", health=2)
    stage.top("acid", "splash")
    queue_acid(stage.game)
    stage.end_round()
    assert stage.has("hex health reputation gaar sack") == (START, 7, -1, 0, sack)
    assert stage.asked == (0, "turn")


@pytest.mark.rule("S-31")
@pytest.mark.parametrize(("scenario", "relic"), [(3, "vial"), (4, "wand"), (6, "brooch")])
def test_a_relic_is_locked_in_the_fire_slot_and_readies_each_round(scenario, relic):
    stage = Stage(scenario, land="1,0 merchants", hex="1,0", gold=20, exhausted=relic, sack="rest_scroll")
    assert (relic in stage.hero.board.tiles, "fire" in stage.hero.slots) == (True, True)
    assert not stage.offered("use")
    stage.play("trade")
    assert not [choice for choice in stage.offered() if relic in choice]
    stage.end_round()
    assert stage.hero.exhausted == []


@pytest.mark.rule("S-32")
@pytest.mark.parametrize(("scenario", "rounds"), [(1, 12), (2, 11), (3, 9), (4, 10), (6, 10), (7, 16)])
def test_a_goal_missed_by_the_last_round_is_a_failure_and_is_still_scored(scenario, rounds):
    stage = Stage(scenario, reputation=4)
    stage.begin_round(rounds)
    assert stage.match.outcome is None
    stage.end_round()
    assert (stage.match.outcome.ending, stage.match.outcome.scores) == ("failure", (4, 0))


@pytest.mark.rule("S-33")
def test_a_round_starts_with_acid_and_then_what_is_scheduled():
    stage = acid_rain("splash")
    stage.reveal("peak", "3,0")
    stage.end_round()
    keys = [event.key for event in stage.events("round_began", "acid_fell", "appeared", "turn_began")]
    assert keys[-4:] == ["round_began", "acid_fell", "appeared", "turn_began"]


def test_the_events_of_the_special_rules_can_be_read_back_from_a_save():
    hunt, fog = Stage(3, land="4,0 +1; 1,0", hex="0,0"), Stage(2, land="2,0 air; 4,0 air")
    hunt.alter("1,0", trampled="carcass")
    hunt.go("1,0")
    hunt.put(hydra="3,0")
    hunt.top("hydra_move", "feast")
    hunt.end_round()
    fog.reveal("blue_tower", "3,0")
    fog.begin_round(4)
    log = hunt.match.log(0) + fog.match.log(0)
    assert {"carcass_taken", "hydra_fed", "acid_fell", "wave", "compass"} < {event.key for event in log}
    assert msgspec.json.decode(msgspec.json.encode(log), type=list[Event]) == log
