"""A combat, from the first strike to the enemy's cards."""

from unittest.mock import patch

import pytest

from tablee.games.euthia.pack.base import MonsterTokens
from tablee.games.euthia.rules.enemies import foe_of, reinforce
from tablee.games.euthia.rules.guards import GuardCombat
from tablee.kit import piles
from tests.euthia.arena import Arena
from tests.euthia.duels import LAIR, attack, facing, reserves

STURDY = "steel_helmet steel_cuirass"


def wounds(arena):
    return arena.logged("enemy_attacked", "n")


@pytest.mark.rule("E-61", "E-62", "E-64", "E-66", "E-68")
def test_case_9_dral_fights_a_gecko():
    arena = attack(facing("gecko", site="lake", cards="bite"), 7, 9, 4, 3)
    arena.play("use:brawler")
    blows = arena.events("first_struck", "enemy_attacked", "attacked")
    assert [event.args["n"] for event in blows] == [1, 3, 3, 1, 2]
    assert (arena.has("health reputation gold"), arena.tokens(LAIR)) == ((3, 2, 3), "0 blank, 0 blank")
    assert (arena.question, arena.game.fighting, arena.game.rolling) == ("turn", None, None)


@pytest.mark.rule("E-59")
def test_a_combat_draws_a_monster_of_the_hexs_level_and_has_no_retreat():
    arena = Arena(land=f"{LAIR} +3")
    arena.top("monster3", "fire_giant")
    [foe] = attack(arena).game.fight.foes
    assert (foe.key, foe.health, foe.chaos) == ("fire_giant", 19, 3)
    assert arena.offered() == {"use:brawler", "hold"}


@pytest.mark.rule("E-60", "E-64")
def test_the_previous_seat_plays_the_monster_from_their_own_hand_and_keeps_the_rest():
    arena = facing(
        "troll", "dral keleia ael", cards="bite fury", exhausted="brawler", worn=STURDY, tiles="weapon4"
    )
    arena.give(2, hand="rampage")
    attack(arena, 4, 2, 4, 2, 4, 2)
    assert (arena.asked, arena.offered()) == (
        (2, "chaos"),
        {"card:bite", "card:fury", "card:rampage", "decline"},
    )
    assert piles.faces(arena.match.view(0).state.heroes[2].hand) == ("", "", "")
    arena.play("card:rampage", "decline", "card:fury")
    assert (wounds(arena), arena.hand(2), arena.asked) == ([4, 2, 3], "bite", (0, "turn"))


@pytest.mark.rule("E-61", "E-62")
def test_a_first_strike_is_one_effect_and_one_roll_and_can_end_the_combat():
    arena = attack(facing("goblin", tiles="first_weapon1", sack="knife"), 9)
    assert arena.offered() == {"use:brawler", "use:knife", "throw"}
    arena.play("use:knife")
    assert (arena.logged("first_struck", "n"), wounds(arena)) == ([4], [])
    assert arena.has("exhausted sack") == ([], ["goblin"])


@pytest.mark.rule("E-62")
@pytest.mark.parametrize(("health", "may_hold"), [(2, True), (3, False)])
def test_a_first_strike_may_be_held_back_from_a_foe_whose_burst_would_kill(health, may_hold):
    arena = attack(facing("fire_giant", tiles="first_weapon1", health=health))
    assert ("hold" in arena.offered()) == may_hold


@pytest.mark.rule("E-63")
def test_healing_is_offered_only_before_the_enemy_attacks():
    arena = attack(
        facing("troll", "ael", health=1, worn=STURDY, sack="healing_potion healing_potion", gaar=1), 7, 2
    )
    arena.play("use:healing_potion", "use:mending_light")
    assert (arena.question, arena.hero.health, arena.offered("use")) == ("defend", 8, set())
    arena.play("accept")
    assert (arena.question, arena.offered("use")) == ("roll", set())
    arena.play("accept")
    assert (arena.question, arena.names("use")) == ("heal", {"healing_potion"})


@pytest.mark.rule("E-64")
def test_an_enemy_spends_its_gaar_on_its_lower_die_in_the_first_band():
    arena = Arena(land=f"{LAIR} +2", exhausted="brawler")
    arena.display("elite2", "monk")
    arena.go(LAIR)
    arena.play("elite", dice=[3, 1, 4, 1, 1, 1, 1])
    assert (arena.logged("enemy_gaar_spent", "dice"), wounds(arena)[:2]) == ([(3, 4)], [5, 2])


@pytest.mark.rule("E-64")
def test_defences_come_after_the_gaar_and_cut_one_attack():
    arena = attack(facing("troll", exhausted="brawler", tiles="guard shield_wall", gaar=1), 12, 2)
    arena.play("use:guard")
    assert arena.offered() == {"accept", "use:shield_wall"}
    arena.play("use:shield_wall")
    assert wounds(arena) == [1]


@pytest.mark.rule("E-64")
def test_a_stunned_enemy_skips_its_attack_and_its_chaos_action():
    arena = attack(facing("goblin", "taesiri", cards="bite", tiles="paralyse"), 9)
    arena.play("use:paralyse")
    assert (arena.has("health sack"), reserves(arena)) == ((5, ["goblin"]), ["bite", ""])


@pytest.mark.rule("E-65")
@pytest.mark.parametrize(("monster", "expected"), [("troll", (15, 3, [4, 4])), ("boar", (10, 2, [2, 2]))])
def test_case_13_monster_tokens_add_to_the_card_in_every_round(monster, expected):
    arena = facing(monster, exhausted="brawler", worn=STURDY, sack="healing_potion")
    foe = foe_of(arena.game, monster)
    reinforce(arena.game, foe, MonsterTokens(health=3, wounds=2, chaos=1))
    with patch.object(GuardCombat, "row", return_value=[foe]):
        attack(arena, 4, 2, 4, 2).play("done")
    assert (arena.game.foe.health, arena.game.foe.chaos, wounds(arena)) == expected


@pytest.mark.rule("E-66")
def test_an_attack_adds_its_extras_and_a_shield_lasts_for_one():
    goods = {
        "worn": STURDY,
        "sockets": "demonite:steel_helmet",
        "tiles": "power_blow",
        "exhausted": "brawler",
    }
    arena = attack(facing("troll", cards="mend hide", **goods), 2, 7, 2, 7, 2, 7)
    arena.play("use:power_blow")
    assert arena.logged("attacked", "n")[:3] == [2 + 1 + 2 - 1, 3, 3]
    assert arena.logged("attacked", "damage")[:3] == [4, 4 - 2 + 3, 8]


@pytest.mark.rule("E-79")
def test_the_reserves_lie_face_down_and_outlast_a_combat():
    arena = attack(facing("harpy", cards="bite fury", tiles="weapon5", exhausted="brawler"), 2, 9)
    arena.end_round()
    assert reserves(arena) == ["bite", ""]
    assert piles.faces(arena.match.view(0).state.reserves["silver"]) == ("",)


@pytest.mark.rule("E-80")
def test_case_21_a_solo_enemy_plays_gold_first_while_it_has_chaos():
    arena = facing(
        "troll", cards="dread rampage bite fury", tiles="weapon4", worn=STURDY, exhausted="brawler"
    )
    arena.play("fire:goldcard")
    attack(arena, 2, 2, 2, 2, 2, 2).fight_on()
    assert (arena.logged("chaos_played", "card"), wounds(arena)) == (["rampage", "fury"], [4, 2, 2])
    assert reserves(arena) == ["bite", ""]


@pytest.mark.rule("E-80")
def test_with_empty_reserves_an_enemy_keeps_its_chaos():
    arena = attack(facing("troll", exhausted="brawler", gaar=1), 7)
    assert (arena.question, arena.game.foe.chaos) == ("defend", 2)


@pytest.mark.rule("E-81")
@pytest.mark.parametrize(
    ("kind", "hand", "added"),
    [("silver", "bite fury", ["hide jinx", ""]), ("goldcard", "rampage", ["", "dread"])],
)
def test_playing_with_fire_arms_the_enemy_as_much_once_a_turn(kind, hand, added):
    arena = facing("goblin", cards="bite fury hide jinx mend rampage dread frenzy")
    arena.play(f"fire:{kind}")
    assert (arena.hand(), reserves(arena), arena.offered("fire")) == (hand, added, set())
    assert not Arena("dral keleia", quiet=False).offered("fire")
