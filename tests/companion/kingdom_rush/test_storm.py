"""Portal Storm's dealer, twists and bosses."""

import pytest

from tests.companion.kingdom_rush.battles import healths, play_phase, put, reminders, start, started
from tests.companion.phones import Phone


def revealed(phone):
    """By round, the twists, bosses and trailblazers that come up."""
    found = {}
    for round in range(2, 10):
        phone.set("battle.round", round).set("battle.phase", "spawn")
        phone.enter(f"end_phase:{round}:spawn", lambda question: question.answers[-1][0])
        for event in phone.sitting.entries[-1].events:
            if event.key.startswith(("keep.twist.", "keep.storm.")):
                kind = event.key.split(".")[2 if "storm" in event.key else 1]
                found.setdefault(kind, {})[round] = event.args.get(kind)
    return found


def twisted(twist, *replies, players=2, arrange=lambda phone: phone):
    """The twist is drawn from the real cards."""
    phone = started("portal-storm", players).set("battle.phone_deals", False).set("battle.round", 2)
    return play_phase(arrange(phone), "spawn", twist, *replies)


@pytest.mark.rule("K-94", "K-95")
def test_five_different_twists_and_two_different_bosses_come_up_on_time():
    found = revealed(started("portal-storm", guided=False))
    assert {kind: list(rounds) for kind, rounds in found.items()} == {
        "twist": [2, 3, 5, 6, 7],
        "boss": [3, 5],
        "trailblazer": [4],
    }
    assert (len(set(found["twist"].values())), len(set(found["boss"].values()))) == (5, 2)


def test_no_phone_knows_a_twist_or_a_boss_beforehand_and_games_differ():
    phones = [started("portal-storm", guided=False, seed=seed) for seed in (1, 2)]
    for seat in (None, 0):
        battle = phones[0].sitting.view(seat).battle
        assert {card.face for card in battle.twists + battle.bosses} == {""}
    assert phones[0].game.battle.twists != phones[1].game.battle.twists


def test_a_boss_that_the_phone_deals_comes_up_card_by_card_too():
    phone = started("portal-storm").set("battle.round", 3).set("battle.phase", "spawn")
    phone.enter("spawn_each:3", lambda question: question.answers[0][0])
    assert [each["token"] for each in phone.events("keep.storm.boss")] == [2]


def test_the_dealer_follows_a_corrected_order():
    phone = Phone.at("kingdom-rush/portal-storm").tap("check_stacks", (1, 6, 7))
    found = revealed(start(phone, guided=False))
    assert (list(found["trailblazer"]), list(found["boss"])) == ([2], [7, 8])


def test_a_stack_that_a_trailblazer_opens_draws_from_the_next_round_until_it_is_spent():
    phone = started("portal-storm", guided=False).tap("blaze_trail", 5).set("battle.phone_deals", False)
    lines = []
    for round in (2, 3, 4, 5):
        phone.set("battle.round", round).set("battle.phase", "spawn")
        phone.enter(f"end_phase:{round}:spawn", lambda question: question.answers[0][0])
        lines.append(
            [event.key for event in phone.sitting.entries[-1].events if event.args.get("token") == 5]
        )
    assert lines == [["keep.spawns_unseen"], ["keep.spawns_unseen"], ["keep.empty_card"], []]


def test_30_starfall_spares_a_hero_on_one_health():
    def arrange(phone):
        return (
            phone.set("battle.heroes.0.health", 1)
            .set("battle.heroes.1.health", 2)
            .set("battle.heroes.2.health", 5, 1)
        )

    assert healths(twisted("sudden_starfall", players=3, arrange=arrange)) == [1, 1, 4]


def test_31_thick_fog_cannot_be_cancelled_without_a_crystal_and_lasts_the_round():
    phone = twisted("thick_fog")
    assert phone.alerts() == ["Thick Fog: all archer towers must be passed this round."]
    assert play_phase(phone, "buy").alerts() == []


def test_a_forced_pass_is_cancelled_for_one_crystal_as_it_is_revealed():
    phone = twisted("wind_gusts", 1, arrange=lambda phone: phone.set("battle.crystals", 3))
    assert (phone.game.battle.crystals, phone.alerts()) == (2, [])


def test_acid_rain_takes_an_ability_or_a_health_from_each_hero():
    phone = twisted("acid_rain", 1, 0)
    assert healths(phone) == [3, 2]
    assert [hero.exhausted for hero in phone.game.battle.heroes] == [[True], [False]]


def test_darkness_replaces_the_sharing_of_the_white_site():
    rules = reminders(twisted("instant_darkness").set("battle.phase", "pick_up"))
    assert "K-103" in rules
    assert "K-69" not in rules


def test_distortion_spawns_one_card_and_closes_its_stack():
    phone = twisted("spatial_distortion", 6, "flight")
    assert [spawn["token"] for spawn in phone.events("keep.spawns")] == [6, 2, 3]
    assert (phone.game.battle.wastelands, phone.game.battle.spent_stacks) == ([4, 5], {6: True})


@pytest.mark.parametrize(("boss", "power"), [("blackburn", "downgrade"), ("old_mage", "seize")])
def test_a_boss_uses_its_power_before_it_moves_and_when_it_falls(boss, power):
    phone = started("portal-storm").set(f"battle.lives.{boss}", 1)
    put(phone, "5a", kind=boss)
    assert play_phase(phone, "advance", 1).sitting.entries[-1].events[0].key == f"keep.power.{power}"
    assert phone.tap(f"take_life:{boss}:1").events(f"keep.power.{power}")


def test_the_young_mage_lays_one_tile_while_she_lives_and_two_bosses_win():
    phone = started("portal-storm").set("battle.lives.young_mage", 1).set("battle.lives.blackburn", 1)
    horde, _ = put(phone, "4a"), put(phone, "5a")
    assert play_phase(phone, "advance").game.battle.phase == "mages"
    assert play_phase(phone, "mages", horde).events("keep.tiles_placed") == [{"n": 1}]
    assert play_phase(phone.tap("take_life:young_mage:1"), "advance").game.battle.phase == "pick_up"
    assert phone.screen().next[0].target != "finish:victory"
    assert phone.tap("take_life:blackburn:1").screen().next[0].target == "finish:victory"
