import pytest

from tests.companion.phones import Phone

TOWER_HEALTH, ESSENCES = 6, 16


def reaping(players, *colours):
    """Those Towers are revealed in turn, and the first has been struck for nothing."""
    phone = Phone.at("euthia/4", players).tap("begin_game")
    for colour in colours:
        phone.tap(f"reveal:{colour}", TOWER_HEALTH)
    return phone.tap(f"assault:0:{colours[0]}", 0, ESSENCES, 0)


def barrier(tokens, *colours):
    """The next Tower to fall breaks it."""
    phone = reaping(len(tokens), "blue", "yellow", "red", *colours)
    for seat, count in enumerate(tokens):
        phone.set(f"tokens.{seat}", count)
    return phone.set("damage.blue", TOWER_HEALTH).set("damage.yellow", TOWER_HEALTH)


def lair():
    """Adraghor has 20 health, and 5 for the last essence."""
    return barrier((15,)).tap("assault:0:red", 6, 0, (8, 5), 20).tap("reveal:lair")


@pytest.mark.rule("S-84", "S-85", "S-87")
def test_adraghor_goes_where_minions_appear_and_bars_banishing():
    phone = reaping(2, "blue", "yellow")
    assert phone.alerts() == ["Adraghor is on the Yellow Tower: no banishing there."]
    assert phone.tap("cleared:blue").events("keep.adraghor.spawns") == [{"place": "blue"}]
    assert phone.alerts() == ["Adraghor is on the Blue Tower: no banishing there."]


def test_a_tower_felled_by_a_correction_bars_no_banishing():
    assert reaping(2, "blue").set("damage.blue", TOWER_HEALTH).alerts() == []


@pytest.mark.rule("S-20")
def test_x17_the_dragonslayer_towers_need_no_compass():
    assert reaping(2, "blue").tap("settle_corruption", 1).said()[0].startswith("The Dragonslayer Towers")


@pytest.mark.rule("S-88", "S-89", "S-90")
def test_a_strike_takes_three_taps():
    phone = reaping(2, "blue", "yellow").tap("assault:1:blue", 4, 1)
    assert phone.events("keep.tower.struck") == [{"seat": 1, "colour": "blue", "n": 4, "left": 2}]
    assert phone.events("keep.essences.taken") == [{"seat": 1, "left": 15}]
    assert phone.events("keep.reaper.teleport")


def test_no_essence_is_asked_for_once_none_is_left():
    phone = reaping(2, "blue").set("tokens.0", ESSENCES)
    assert phone.tap("assault:1:blue", 4).events("keep.essences.none")
    assert phone.question("tokens.1", by=1).rule == "S-89"


@pytest.mark.rule("S-27", "S-91")
def test_the_reward_is_read_after_the_cap_and_he_leaves_with_his_only_tower():
    phone = reaping(2, "blue").tap("assault:0:blue", 9, 0)
    assert phone.events("keep.tower.struck")[0]["n"] == 6
    assert phone.game.adraghor == ""
    assert "assault:0:blue" not in phone.targets()


@pytest.mark.rule("S-91")
def test_he_flees_by_compass_only_among_several_towers():
    assert reaping(2, "blue", "yellow").tap("assault:0:yellow", 6, 0).game.adraghor == "blue"
    phone = reaping(2, "blue", "yellow", "red").tap("assault:0:red", 6, 0, ("south_clockwise",), "yellow")
    assert phone.game.adraghor == "yellow"
    assert not phone.events("keep.adraghor.spawns")


@pytest.mark.rule("S-26", "S-92", "S-93")
def test_x18_the_barriers_rewards_are_split():
    phone = barrier((5, 5, 4), "green").tap("assault:0:red", 6, 0, (8, 5, 5, 5, 3, 5), 30)
    assert [(each["rep"], each["gold"]) for each in phone.events("keep.barrier.share")] == [
        (6, 5),
        (6, 5),
        (3, 5),
    ]
    assert phone.events("keep.adraghor.flipped") == [{"n": 2, "health": 40}]
    assert phone.events("keep.tower.voided") == [{"colour": "green"}]
    assert phone.game.adraghor == ""


@pytest.mark.rule("S-92", "S-93")
def test_the_lair_waits_for_the_barrier_and_a_late_tower_goes_with_it():
    phone = barrier((0, 0)).tap("reveal:lair")
    assert "assault:0:lair" not in phone.targets()
    assert phone.tap("assault:0:red", 6, 0, 30).game.adraghor == "lair"
    assert phone.tap("reveal:green").events("keep.tower.voided")
    assert phone.game.adraghor == "lair"


@pytest.mark.rule("S-94")
def test_less_than_two_damage_costs_six_wounds():
    assert "For less than 2 damage, take 6 wounds." in lair().tap("assault:0:lair", 1).said()
    assert lair().tap("assault:0:lair", 2).events("keep.adraghor.wounds")


@pytest.mark.rule("S-96")
def test_the_killing_blow_pays_even_in_solo_and_deals_no_wounds():
    phone = lair().tap("assault:0:lair", 24).tap("assault:0:lair", 7)
    assert phone.events("keep.killing_blow") == [{"seat": 0, "n": 2}]
    assert not phone.events("keep.adraghor.weak_blow") + phone.events("keep.reaper.teleport")
    assert phone.tap("end_round:1").tap("score", (30,)).events("keep.score.total")[0]["n"] == 40


@pytest.mark.rule("S-97")
@pytest.mark.parametrize(("falls", "damage"), [(1, 6), (0, 5)])
def test_towers_decay_in_solo_and_fall_of_it_only_by_consent(falls, damage):
    phone = reaping(1, "blue", "yellow").set("damage.blue", 5).tap("end_round:1", falls)
    assert (phone.game.damage["blue"], phone.game.damage["yellow"], phone.game.damage["red"]) == (
        damage,
        1,
        0,
    )
    assert reaping(2, "blue").tap("end_round:1").game.damage["blue"] == 0
