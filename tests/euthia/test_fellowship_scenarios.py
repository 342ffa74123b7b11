"""What each scenario changes in Fellowship, and how it ends."""

import pytest

from tablee.games.euthia.hexes import START, START_PORTAL
from tablee.games.euthia.rules.general.towers import place_minion
from tablee.games.euthia.scenarios.soul_reaper.strongholds import remaining_health
from tests.euthia.team import DEN, Team

COLOURS = ["blue", "yellow", "red"]


def with_quests(team, *counts):
    for seat, count in enumerate(counts):
        team.give(seat, quests_done=count)
    return team


@pytest.mark.rule("E-83", "S-205", "S-218")
@pytest.mark.parametrize(
    ("difficulty", "quests", "ending"),
    [
        ("hard", (0, 0), "silver"),
        ("heroic", (0, 0), "silver"),
        ("hard", (0, 1), "gold"),
        ("hard", (2, 2), "gold"),
        ("heroic", (1, 1), "diamond"),
    ],
)
def test_the_whole_team_wins_the_fog_at_the_level_of_its_deeds(difficulty, quests, ending):
    team = with_quests(Team(difficulty=difficulty, reputation=30), *quests)
    team.plot.lair_found = True
    assert (team.ending(), team.match.outcome.winners) == (ending, (0, 1))
    assert team.match.outcome.scores == (30 + 10 + 1, 10 + 1), "success, and a Spyglass each"


@pytest.mark.rule("E-83", "S-205")
def test_without_the_goal_nobody_wins_whatever_else_was_done():
    team = with_quests(Team(difficulty="heroic", reputation=30), 4, 4)
    team.game.round = 9
    assert (team.ending(), team.match.outcome.winners) == ("failure", ())


@pytest.mark.rule("S-219")
@pytest.mark.parametrize(
    ("difficulty", "damage", "ending"),
    [("heroic", [25, 25], "silver"), ("legendary", [29, 21], "gold"), ("legendary", [28, 22], "diamond")],
)
def test_the_head_hunters_diamond_needs_22_damage_from_every_hero(difficulty, damage, ending):
    team = Team(scenario=3, difficulty=difficulty)
    team.plot.damage, team.plot.slain = damage, True
    assert team.ending() == ending


@pytest.mark.rule("S-220")
@pytest.mark.parametrize(
    ("difficulty", "quests", "ending"),
    [("heroic", 2, "silver"), ("legendary", 1, "gold"), ("legendary", 2, "diamond")],
)
def test_the_soul_reapers_levels(difficulty, quests, ending):
    team = with_quests(Team(scenario=4, difficulty=difficulty), quests)
    team.plot.slain = True
    assert team.ending() == ending


def at_the_tower(card="lull", **fields):
    """Two heroes are about to fight a Skull of the blue Tower, whose health is 8."""
    team = Team(scenario=4, card=card).arm(hex="2,0", tiles="weapon3")
    team.top("evocation1", "skulls")
    team.reveal("blue_tower", "3,0")
    team.give(**fields)
    team.go("3,0")
    return team


@pytest.mark.rule("S-220", "E-85")
@pytest.mark.parametrize(("choice", "tokens"), [("assault", [1, 0]), ("assault:1", [0, 1])])
def test_after_a_shared_win_one_hero_strikes_the_tower_without_the_card(choice, tokens):
    team = at_the_tower("iron_hides")
    team.play("invite:1", "agree", "award:0", rolls=[2, 12])
    assert (team.logged("combat_began", "toughness"), team.offered()) == (
        [5 + 2],
        {"assault", "assault:1", "decline"},
    )
    team.play(choice, rolls=[7])
    assert (team.plot.tokens, remaining_health(team.game, "blue")) == (tokens, 8 - 5)
    assert (team.each("hex"), team.asked) == ([START_PORTAL] * 2, (0, "turn"))


@pytest.mark.rule("S-220", "E-88")
def test_a_partner_who_outlives_the_leader_may_strike_the_tower():
    team = at_the_tower(health=1)
    team.play("invite:1", "agree", rolls=[2, 12])
    assert (team.asked, team.offered()) == ((1, "assault"), {"assault", "decline"})
    team.play("assault", rolls=[7])
    assert (team.plot.tokens, team.each("hex")) == ([0, 1], [START, START_PORTAL])


@pytest.mark.rule("S-221")
@pytest.mark.parametrize(
    ("beaten", "quests", "ending"), [(2, 4, None), (3, 1, "silver"), (3, 3, "gold"), (3, 4, "diamond")]
)
def test_every_hero_must_beat_the_three_manifestations(beaten, quests, ending):
    team = with_quests(Team(scenario=5), quests)
    team.plot.beaten = [COLOURS, COLOURS[:beaten]]
    assert team.ending() == ending


@pytest.mark.rule("S-221")
def test_a_shared_win_over_a_minion_recharges_both_defences():
    team = Team("dral keleia ael", f"{DEN} lake", scenario=5, tiles="doom")
    for hero in team.game.heroes:
        hero.tokens = {}
    place_minion(team.game, DEN, 1, "S-109")
    team.go(DEN)
    team.play("invite:1", "agree", "award:0", rolls=[2])
    assert [tokens.get("defence", 0) for tokens in team.each("tokens")] == [1, 1, 0]


@pytest.mark.rule("S-221", "E-85")
@pytest.mark.parametrize("card", ["iron_hides", "ambush", "firestorm"])
def test_a_manifestation_is_fought_alone_and_without_the_card(card):
    team = Team(land="0,1 abyss 0:hero; 1,1 abyss 0:hero", scenario=5, card=card)
    team.plot.abysses = {"blue_abyss_a": DEN, "blue_abyss_b": "1,1"}
    team.give(hex=DEN, exhausted="")
    team.play("challenge")
    assert (team.question, team.row("health"), team.game.fight.area) == (
        "first_strike",
        [("blue_manifestation", 7)],
        0,
    )


@pytest.mark.rule("S-222")
@pytest.mark.parametrize(("quests", "ending"), [(0, "silver"), (1, "gold"), (2, "diamond")])
def test_the_underworlds_levels(quests, ending):
    team = with_quests(Team(scenario=6), quests)
    team.plot.fallen = list(team.game.pack.risen)
    assert team.ending() == ending


@pytest.mark.rule("S-24", "E-85")
def test_half_life_halves_the_first_enemy_with_the_cards_health():
    team = Team(land=f"{DEN} lake+2", scenario=6, card="iron_hides", exhausted="")
    team.top("monster2", "ghoul")
    team.alter(DEN, trampled="half_life")
    team.go(DEN)
    team.play("alone")
    assert team.row("health", "damage") == [("ghoul", 11 + 2, 6)]


def at_a_crystal(tokens, hand):
    team = Team("dral keleia ael", f"d8,-1 crystal {tokens}", scenario=7, hand=hand)
    team.alter("d8,-1", toughness=9)
    team.give(hex="d8,-1", tokens={"orb": 3}, gold=5)
    return team


@pytest.mark.rule("S-145")
@pytest.mark.parametrize(
    ("tokens", "hand", "left"),
    [
        ("", "fury", "fury"),
        ("1:interaction", "fury fury", ""),
        ("1:interaction 2:interaction", "fury rampage", "fury"),
    ],
)
def test_a_crystals_fee_is_2_silver_cards_or_a_gold_one_in_all(tokens, hand, left):
    team = at_a_crystal(tokens, hand)
    team.strike(4, "smite")
    team.strike(4, "smite")
    assert (team.hand(), team.each("gold"), team.plot.siege.damage) == (left, [5, 0, 0], 8)


@pytest.mark.rule("S-145")
def test_gold_does_not_pay_a_crystals_fee():
    assert not at_a_crystal("1:interaction", "fury").offered("smite")


@pytest.mark.rule("S-223", "E-85")
def test_brasath_is_fought_without_the_card():
    team = Team(land="d0,0 brasath", scenario=7, card="ambush", hex="d0,0", exhausted="")
    team.play("slay")
    assert (team.question, team.row("health")) == ("first_strike", [("brasath", 28)])


def arcana(breached, slayers, heroes="dral keleia"):
    """In round 5, up to its end. `slayers` gives each seat's round."""
    team = Team(heroes, scenario=7)
    team.game.round, team.plot.breached, team.plot.slayers = 5, breached, slayers
    while team.question not in (None, "close") and team.game.round == 5:
        team.idle()
    return team


@pytest.mark.rule("S-223", "S-237")
@pytest.mark.parametrize(("rounds", "ending"), [((4, 5), "gold"), ((5, 5), "diamond")])
def test_the_dimension_ends_once_all_have_beaten_brasath(rounds, ending):
    assert arcana([0, 1], dict(enumerate(rounds))).match.outcome.ending == ending


@pytest.mark.rule("S-223", "S-237")
@pytest.mark.parametrize(
    ("heroes", "breached"), [("dral keleia", [0]), ("dral keleia ael", [0, 1, 2])], ids=["breach", "slayer"]
)
def test_brasaths_first_defeat_ends_nothing_short_of_silver(heroes, breached):
    team = arcana(breached, {0: 5}, heroes)
    assert (team.game.round, team.match.outcome) == (6, None)


@pytest.mark.rule("S-237")
def test_with_silver_the_team_may_stop_at_the_end_of_any_round():
    team = arcana([0, 1], {0: 5})
    assert ([each.seat for each in team.match.decisions], team.offered()) == ([0, 1], {"play_on", "close"})
    team.play("play_on")
    team.until("close")
    team.play("close", seat=1)
    assert (team.game.round, team.match.outcome.ending, team.match.outcome.winners) == (6, "silver", (0, 1))


@pytest.mark.rule("S-223", "S-237")
@pytest.mark.parametrize(("breached", "ending"), [([0, 1], "silver"), ([0], "failure")])
def test_round_16_ends_the_dimension_without_a_question(breached, ending):
    team = Team(scenario=7)
    team.game.round, team.plot.breached, team.plot.slayers = 16, breached, {0: 5}
    team.play("end", "end")
    assert team.match.outcome.ending == ending
