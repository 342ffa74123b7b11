"""The panel of a fight, its playback and its odds."""

from pathlib import Path

import pytest

from tablee.games import euthia
from tablee.games.euthia.display.duels import (
    confront_forecast,
    duel,
    guard_forecast,
    party_forecast,
    strike_forecast,
)
from tablee.games.euthia.display.duels.melee import Adversary, Champion, Melee, melee_chance
from tablee.games.euthia.display.duels.moments import (
    NO_RESERVES,
    Moment,
    Reserves,
    strike_totals,
    winning_chance,
)
from tablee.games.euthia.display.duels.tables import strike_table
from tablee.games.euthia.display.ids import die_id
from tablee.games.euthia.display.log import narrate
from tablee.games.euthia.scenarios.soul_reaper.strongholds import full_health
from tablee.kit.words import Words
from tests.euthia.arena import Arena
from tests.euthia.scenes import said, scene_of
from tests.euthia.team import DEN, Team

WORDS = Words(Path(euthia.__file__).parent / "locale", "en", ("Ada", "Bo"))
TWO_DICE = [pytest.approx(ways / 36, abs=1e-3) for ways in (10, 16, 9, 1)]
"""Of 5 or less, 6 to 8, 9 to 11, and 12."""
HERO = Moment(
    0, "0,0", (3, 5), (1, 2, 3, 4), (), extra=0, standing=0, air=False, clover=0, block=0, limits=(6, 9, 12)
)


def against_a_gecko(*rolls, **fields):
    arena = Arena("dral", "0,0 lake+1", **fields)
    arena.top("monster1", "gecko")
    arena.go("0,0", rolls=rolls)
    arena.play("monster", "hold")
    return arena


def test_the_panel_shows_both_tables_and_the_dice_that_can_be_picked():
    arena = against_a_gecko(9, gaar=1)
    shown = duel(arena.match.view(0), WORDS)
    hero, gecko = shown.fighters
    assert [band.chance for band in hero.bands] == [band.chance for band in gecko.bands] == TWO_DICE
    assert [band.span for band in gecko.bands if band.lit] == ["9–11"]
    assert (shown.total, hero.rolling, gecko.rolling) == ("9", False, True)
    assert [die.id for die in shown.dice] == [die_id(arena.game, 0), die_id(arena.game, 1)]


def test_a_roll_that_would_kill_leaves_no_chance():
    shown = duel(against_a_gecko(12, gaar=1, health=3).match.view(0), WORDS)
    assert "kill" in shown.text
    assert shown.forecasts[0].odds[0].chance < 0.01


def test_a_fight_is_played_back_to_its_result():
    arena = against_a_gecko(7, 9, 4, 9)
    arena.fight_on()
    view = arena.match.view(0)
    cues = (narrate(event, view, WORDS).cue for event in arena.match.log(0))
    moments = [cue.duel for cue in cues if cue and cue.duel]
    assert duel(view, WORDS) is None
    assert [each.over for each in moments] == [False] * (len(moments) - 1) + [True]
    assert [fighter.health.value for fighter in moments[-1].fighters] == [arena.hero.health, 0]


def test_the_odds_of_a_single_exchange():
    """The enemy kills on 9 or more. If it does not, any blow fells it."""
    assert winning_chance(HERO._replace(toughness=1), (0, 0, 3, 3)) == pytest.approx(26 / 36)


def test_healing_counts_in_the_odds_but_cannot_undo_a_fatal_roll():
    """With 1 more health, the hero outlives the only attack that the enemy will make."""
    hero, potion = HERO._replace(toughness=1), Reserves(health=1)
    assert winning_chance(hero, (0, 0, 3, 3), potion) == pytest.approx(1)
    assert winning_chance(hero._replace(purpose="enemy", dice=(6, 6)), (0, 0, 3, 3), potion) == 0


def test_a_bonus_is_lost_with_a_first_strike_that_deals_nothing():
    striker = HERO._replace(weapon=(2, 2, 2, 2), first=(0, 1, 1, 1), edge=5, opening=True)
    assert strike_totals(striker) == pytest.approx({2: 10 / 36, 8: 26 / 36})


def test_a_weaker_hero_and_a_stronger_guard_lower_the_odds():
    game = Arena("dral", "0,0 +1; 1,0 +2").game
    fresh, hurt, outmatched = (
        guard_forecast(game, WORDS, 0, *where).odds[0].chance for where in (("0,0",), ("0,0", 2), ("1,0",))
    )
    assert fresh > hurt
    assert fresh > outmatched


def test_a_confrontation_warns_of_fatal_wounds():
    arena = Arena("dral", health=2)
    [warning] = confront_forecast(arena.game, WORDS, 0, "fire").notes
    assert "28%" in warning.text


@pytest.mark.parametrize(
    ("scenario", "target"), [(3, "hydra"), (4, "blue_tower"), (4, "adraghor"), (6, "risen_demon")]
)
def test_a_strike_has_a_table_and_warns_a_hero_on_one_health(scenario, target):
    forecast = strike_forecast(Arena("dral", scenario=scenario, health=1).game, WORDS, 0, target)
    assert sum(odds.chance for odds in forecast.odds) == pytest.approx(1, abs=0.01)
    assert any("kill" in note.text for note in forecast.notes)


def test_a_strike_on_the_hydra_is_read_on_her_ferocity_track():
    """From 4, a strike of 6 takes 4 health off her, and crosses a limit."""
    striker = HERO._replace(target="hydra", weapon=(2, 6, 7, 8), purpose="attack", dice=(3, 4))
    game = Arena(scenario=3).game
    table = strike_table(game, WORDS, striker, game.plot.food)
    assert [(band.span, band.label) for band in table if band.lit] == [("6", "she loses 4, and moves")]
    assert [band.chance for band in table] == TWO_DICE


def test_a_blow_that_is_sure_to_fell_adraghor_risks_nothing():
    game = Arena("dral", scenario=4, health=1).game
    game.plot.damage["adraghor"] = full_health(game, "adraghor") - 1
    assert not any("kill" in note.text for note in strike_forecast(game, WORDS, 0, "adraghor").notes)


def played_back(team):
    view = team.match.view(0)
    cues = (narrate(event, view, WORDS).cue for event in team.match.log(0))
    return [cue.duel for cue in cues if cue and cue.duel]


def test_a_shared_combat_shows_whom_each_enemy_attacks():
    team = Team(card="stragglers").share("ghoul goblin", 2, 2)
    shown = duel(team.match.view(0), WORDS)
    assert [(each.id, each.health.value) for each in shown.party] == [("hero:0", 7 - 2), ("hero:1", 6 - 1)]
    assert [(each.id, each.attacks) for each in shown.row] == [("foe:0", 0), ("foe:1", 1)]

    team.play("aim:0", "aim:0", rolls=[2, 2, 2, 2])
    assert [each.attacks for each in duel(team.match.view(0), WORDS).row] == [1, 0]


def test_a_fallen_enemy_stays_in_the_row_and_attacks_nobody():
    team = Team(card="stragglers").arm(tiles="weapon3").share("ghoul goblin", 2, 2)
    team.play("aim:1", rolls=[12, 2, 2, 12])
    moments = played_back(team)
    assert [(each.health.value, each.attacks) for each in moments[-1].row] == [(0, None), (0, None)]
    assert [each.over for each in moments] == [False] * (len(moments) - 1) + [True]


def test_a_fallen_hero_stays_in_the_party_and_the_other_is_attacked():
    team = Team(health=1)
    team.give(1, gaar=1)
    shown = duel(team.share("troll", 7, 7).match.view(1), WORDS)
    assert [(each.seat, each.health.value, each.front) for each in shown.party] == [
        (1, 6, True),
        (0, 0, False),
    ]


def test_an_invitation_gives_the_odds_against_the_enemy_that_was_chosen():
    team = Team(land=f"{DEN} +1")
    team.display("elite1", "pack_leader")
    team.go(DEN)
    team.play("elite")
    elite, guard = (party_forecast(team.game, WORDS, [0], is_elite=each) for each in (True, False))
    assert elite.title == "Pack Leader"
    assert scene_of(team).actions[-1].wager.chance == elite.odds[0].chance != guard.odds[0].chance


def test_an_area_attack_and_monster_wound_tokens_are_in_sight():
    miasma, rage = (Team(card=card).arm(gaar=1).share("troll", 7) for card in ("miasma", "faer_rage"))
    assert "Area attack: 1" in [each.title for each in duel(miasma.match.view(0), WORDS).conditions]
    assert [each.title for each in played_back(rage)[0].conditions] == ["Faer Rage"]
    troll = played_back(rage)[0].fighters[1]
    assert [band.label for band in troll.bands] == [f"{n + 1} wounds" for n in (2, 3, 4, 5)]


def sure(health, blow):
    """A hero who always deals the same."""
    return Champion(health, (blow,) * 4, (1, 0, 0, 0))


@pytest.mark.parametrize(
    ("healths", "area", "chance"),
    [((5,), 0, 1), ((4,), 0, 0), ((5,), 1, 0), ((3, 2), 0, 1), ((2, 3), 0, 1), ((2, 2), 0, 0)],
)
def test_the_odds_of_a_row_follow_its_order_of_attacks(healths, area, chance):
    """The first enemy deals 2 and the second 1, and any blow fells either. Alone, a hero takes 3, then 1."""
    row = (Adversary(1, (2,) * 4), Adversary(1, (1,) * 4))
    melee = Melee(tuple(sure(health, 1) for health in healths), (row,), HERO.chances(), area)
    assert melee_chance(melee, (NO_RESERVES,) * len(healths)) == chance


def test_played_out_odds_are_close_to_exact_ones():
    hero, wounds = Champion(7, HERO.weapon, HERO.chances()), (1, 2, 2, 3)
    exact = winning_chance(HERO._replace(health=(7, 7), toughness=7), wounds)
    assert melee_chance(
        Melee((hero,), ((Adversary(7, wounds),),), HERO.chances()), (NO_RESERVES,)
    ) == pytest.approx(exact, abs=0.06)


@pytest.mark.parametrize("card", ["iron_hides", "faer_rage", "miasma", "stragglers"])
def test_a_fellowship_card_lowers_the_odds_and_a_partner_raises_them(card):
    calm, troubled = (Team(land=f"{DEN} +1", card=each).game for each in ("lull", card))
    usual, alone = (guard_forecast(game, WORDS, 0, DEN) for game in (calm, troubled))
    troubled.heroes[0].hex = DEN
    together = party_forecast(troubled, WORDS, [0, 1], is_elite=False)
    assert usual.odds[0].chance > alone.odds[0].chance < together.odds[0].chance
    assert "With Bo as partner" in said(alone)
