"""Hero rolls, what changes them, and strikes."""

import pytest

from tablee.games.euthia.rules.dice import band_chances, victory_chance
from tests.euthia.arena import Arena
from tests.euthia.duels import attack, facing, strike

BANDS = (6, 9, 12)


def swing(*dice, heroes="dral", **fields):
    """A strike that is only a hero attack."""
    arena = Arena(heroes, exhausted="brawler uppercut firebolt", **fields)
    arena.dice(*dice)
    return strike(arena)


def damage(arena):
    return arena.logged("struck", "n")


@pytest.mark.rule("E-53")
def test_a_weapon_is_read_in_four_bands():
    arena = Arena("ael", tiles="weapon3")
    for roll in (2, 5, 6, 8, 9, 11, 12):
        strike(arena, roll)
    assert damage(arena) == [3, 3, 5, 5, 7, 7, 9]


@pytest.mark.rule("E-53")
def test_the_odds_follow_the_dice():
    assert band_chances(BANDS) == (10 / 36, 16 / 36, 9 / 36, 1 / 36)
    assert band_chances(BANDS, air=True) == (19 / 36, 14 / 36, 3 / 36, 0)
    assert victory_chance(1, (1, 1, 1, 1), band_chances(BANDS), 2, (0, 1, 1, 1), BANDS) == pytest.approx(
        (10 / 36) ** 2
    )


@pytest.mark.rule("E-54", "E-58")
def test_a_roll_takes_one_gaar_one_card_and_any_effects_in_any_order():
    goods = {"worn": "lucky_ring steel_helmet", "sockets": "amethyst:lucky_ring diamond:steel_helmet"}
    arena = swing(1, 1, gaar=2, hand="bite rampage", **goods)
    assert arena.game.roll.value == 3
    arena.play("card:bite", "use:lucky_ring", "gaar:1", dice=[2])
    assert (arena.logged("attacked", "modifier"), damage(arena)) == ([1 + 1 + 2 + 2], [3])
    assert (arena.hero.gaar, arena.hand(), arena.hero.exhausted[3:]) == (1, "rampage", ["lucky_ring"])


@pytest.mark.rule("E-58")
def test_a_card_is_offered_only_if_it_could_change_the_band():
    assert damage(swing(2, 2, hand="bite")) == [2]
    arena = swing(3, 4, hand="rampage")
    arena.play("card:rampage")
    assert damage(arena) == [3]


@pytest.mark.rule("E-58")
def test_the_hand_is_cut_to_eight_at_the_end_of_ones_own_turn():
    arena = Arena("dral keleia")
    arena.give(1, hand="bite " * 8 + "fury rampage")
    arena.play("end", "end")
    assert (arena.asked, arena.names("card")) == ((1, "hand_limit"), {"bite", "fury", "rampage"})
    arena.play("card:bite", "card:fury")
    assert (len(arena.game.heroes[1].hand), arena.question) == (8, "keep_action")


@pytest.mark.rule("E-55", "E-70")
def test_case_11_a_staffs_clover_carries_to_the_next_strike():
    arena = Arena("maeldur", scenario=7, tiles="weapon3", exhausted="firebolt", tokens={"orb": 3})
    arena.lay("d7,1 crystal")
    arena.alter("d7,1", toughness=20)
    arena.give(hex="d7,1")
    arena.play("smite", "smite", rolls=[5, 7])
    assert (damage(arena), arena.logged("rolled", "modifier"), arena.hero.clover) == ([3, 7], [0, 2], 0)


@pytest.mark.rule("E-55")
def test_clovers_add_up_are_spent_by_the_next_roll_and_vanish_with_the_combat():
    arena = attack(facing("gecko", "keleia", cards="jinx"), 2, 7, 2, 7)
    arena.play("use:uppercut")
    assert arena.logged("rolled", "modifier", purpose="attack") == [1 - 2, 0]
    staff = attack(facing("goblin", "ael", tiles="weapon5"), 2, 2)
    assert (staff.hero.sack, staff.hero.clover) == (["goblin"], 0)


@pytest.mark.rule("E-56")
def test_case_7_a_gaar_rerolls_one_die_and_adds_two_once():
    arena = swing(2, 4, tiles="weapon2", gaar=2)
    arena.play("gaar:0", dice=[3])
    assert (arena.logged("gaar_spent", "dice"), damage(arena), arena.hero.gaar) == ([(3, 4)], [6], 1)


@pytest.mark.rule("E-56")
def test_a_gaar_lowers_an_enemys_roll_and_the_new_die_stands():
    arena = attack(facing("troll", exhausted="brawler", gaar=2), dice=[4, 2, 6])
    arena.play("gaar:1")
    assert (arena.logged("enemy_attacked", "dice"), arena.logged("wounded", "n")) == ([(4, 6)], [3])


@pytest.mark.rule("E-57")
def test_case_8_a_dwurt_turns_a_die_over_and_adds_one_even_under_air():
    arena = swing(1, 3, heroes="skoldur", land="0,1 air", gaar=1)
    arena.play("gaar:0")
    assert (arena.logged("attacked", "dice"), arena.logged("attacked", "modifier")) == ([(6, 3)], [1])


@pytest.mark.rule("E-57")
def test_a_dwurt_takes_one_from_an_enemy():
    arena = attack(facing("troll", "skoldur", gaar=1), dice=[5, 4])
    arena.play("gaar:0")
    assert arena.logged("wounded", "n")[0] == 2


@pytest.mark.rule("E-67", "E-94")
@pytest.mark.parametrize(
    ("answer", "rolls", "dealt"), [("throw", [5, 7], 5), ("throw", [6, 7], 13), ("hold", [7], 10)]
)
def test_case_10_a_bonus_joins_the_first_strike_and_is_lost_with_it(answer, rolls, dealt):
    arena = strike(Arena("keleia", tiles="weapon3 first_weapon3", exhausted="uppercut"), *rolls, bonus=5)
    arena.play(answer)
    assert damage(arena) == [dealt]


@pytest.mark.rule("E-67")
def test_extra_damage_needs_an_attack_that_deals_something():
    goods = {"worn": "steel_helmet", "sockets": "demonite:steel_helmet"}
    arena = Arena("ael", tiles="twig", **goods)
    assert damage(strike(strike(arena, 5), 6)) == [0, 2]


@pytest.mark.rule("E-70")
def test_a_strike_has_no_enemy_phase_no_token_and_no_crossed_out_tile():
    arena = strike(Arena(tiles="execution power_blow", sack="stasis_scroll"), 7)
    assert arena.names("use") == {"brawler"}
    arena.play("use:brawler")
    assert arena.names("use") == {"power_blow"}
    arena.play("use:power_blow")
    assert (damage(arena), arena.hero.health, "combat" in arena.hero.actions) == ([5], 7, True)


@pytest.mark.rule("E-70")
def test_brasath_allows_crossed_out_hero_tiles_but_not_such_items():
    arena = Arena("taesiri", scenario=7, tiles="paralyse", sack="stasis_scroll")
    arena.lay("d0,0c brasath")
    arena.give(hex="d0,0c")
    arena.play("slay")
    assert arena.names("use") == {"paralyse"}


@pytest.mark.rule("E-51")
def test_corrupted_essences_cannot_kill_a_striker():
    arena = swing(3, 4, health=4, pouch="corrupted_essence corrupted_essence")
    arena.play("use:corrupted_essence")
    assert (damage(arena), *arena.has("health pouch")) == ([7], 2, ["corrupted_essence"])


@pytest.mark.rule("E-94")
@pytest.mark.parametrize(("hero", "uses"), [("dral", set()), ("keleia", set()), ("maeldur", {"firebolt"})])
def test_bare_hands_are_useless_on_a_crystal(hero, uses):
    arena = Arena(hero, scenario=7, sack="knife", tokens={"orb": 1})
    arena.lay("d7,1 crystal")
    arena.alter("d7,1", toughness=20)
    arena.give(hex="d7,1")
    arena.play("smite")
    assert arena.names("use") == {"knife", *uses}
