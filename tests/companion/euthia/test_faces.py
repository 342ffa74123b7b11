from dataclasses import replace

import pytest
from msgspec import structs

from tests.companion.phones import Phone

NOBODY = ()


def facing(players=2, number=1, towers=0, **options):
    """Everyone has a maximum health of 11."""
    phone = Phone.at("euthia/5", players, **options).set("round", number).set("towers", towers)
    for seat in range(players):
        phone.set(f"challengers.{seat}.max_health", 11)
    return phone


def beaten(phone, seat, *colours):
    for colour in colours:
        phone.set(f"challengers.{seat}.beaten.{colour}", True)
    return phone


def wounds(phone):
    return {each["seat"]: each["n"] for each in phone.events("keep.fury.wounds")}


@pytest.mark.rule("S-98", "S-99", "S-108", "S-109")
def test_the_sheet_gives_the_rounds_to_mark():
    phone = Phone.at("euthia/5", 3)
    facts = phone.sitting.keeper.sheet(phone.game).facts
    assert (facts["rounds"], facts["tiles"]["ordinary"]) == (13, [4, 4, 5, 3, 3])
    assert facts["abyss_rounds"] == (2, 5, 8)
    assert (facts["minion_rounds"], facts["minions_per_wave"]) == ((3, 7, 10), 3)


@pytest.mark.rule("S-101")
def test_the_blue_tower_gets_the_demon_a_skull_and_two_cemeteries():
    """X-19. The other Apparition cards are not in the booklet."""
    phone = facing().tap("reveal_tower:blue")
    assert phone.said() == [
        "Put the Demon on the centre of the Blue Tower.",
        "Top hex: Floating Skull. Left: a face-down Cemetery. Right: a face-down Cemetery.",
    ]
    assert phone.tap("reveal_tower:yellow").said() == [
        "Yellow Tower: set out the minions and face-down Cemeteries of its Apparition card."
    ]


@pytest.mark.rule("S-104")
def test_the_first_fury_asks_for_maximum_health_and_takes_half():
    """X-20."""
    phone = Phone.at("euthia/5", 2).tap("begin_game").tap("end_round:1", 11, 8, NOBODY)
    assert wounds(phone) == {0: 5, 1: 4}
    assert wounds(phone.tap("end_round:2", ("health",), (11, 12))) == {0: 5, 1: 6}


@pytest.mark.rule("S-100", "S-105")
def test_shelter_is_free_and_a_flipped_defence_stays_spent():
    phone = facing(3, towers=2).tap("end_round:1", ("shelter 0", "flip 0", "flip 1"))
    assert wounds(phone) == {2: 5}
    assert [hero.defence for hero in phone.game.challengers] == [True, False, True]
    assert "flip 1" not in dict(phone.question("end_round:2").answers)


@pytest.mark.rule("S-105")
def test_the_demons_own_tower_is_no_shelter():
    assert "shelter 0" not in dict(facing(towers=1).question("end_round:1").answers)


@pytest.mark.rule("S-107")
def test_the_fury_strikes_before_the_demon_appears_and_once_he_is_beaten():
    assert list(wounds(facing().tap("end_round:1", NOBODY))) == [0, 1]
    phone = beaten(facing(1, 9, towers=2), 0, "blue", "yellow", "red")
    assert wounds(phone.tap("end_round:9", 2, NOBODY)) == {0: 3}
    assert phone.game.ended


@pytest.mark.rule("S-106")
def test_the_demon_leaps_by_compass_only_among_three_towers():
    """X-21, in three taps."""
    phone = facing(towers=2).tap("end_round:1", NOBODY)
    assert phone.game.demon == "yellow"
    phone = facing(towers=3)
    assert list(dict(phone.question("end_round:1", NOBODY).answers)) == ["yellow", "red", ""]
    assert phone.tap("end_round:1", NOBODY, "red").game.demon == "red"
    phone.undo()
    phone.tap("end_round:1", NOBODY, "", ("south_clockwise",), "red")
    assert (phone.events("keep.compass.drawn")[0]["first"], phone.game.demon) == ("south", "red")


@pytest.mark.rule("S-17", "S-18", "S-108")
def test_the_blue_abysses_of_the_booklets_example():
    """X-22."""
    phone = facing(number=2)
    assert phone.alerts() == ["Place 2 blue Abysses."]
    phone.tap("place_abyss:blue:0", ("water",), "none", ("mountain",), "one")
    assert "Mountain: take the free hex that has no player’s token." in phone.said()
    phone.tap("place_abyss:blue:1", ("treasure1",), "several_marked", ("west_clockwise",))
    banked, compass, _ = phone.said()
    assert "under the round track" in banked
    assert "farthest west" in compass
    assert phone.alerts() == []


@pytest.mark.rule("S-108", "S-109", "S-226")
@pytest.mark.parametrize(
    ("number", "due"),
    [
        (3, "Place 3 × Floating Skull."),
        (5, "Place 2 yellow Abysses."),
        (7, "Place 3 × Putrid Butcher."),
        (8, "Place 2 red Abysses."),
        (10, "Place 3 × Lich Lord."),
    ],
)
def test_each_placement_is_due_from_its_round(number, due):
    phone = facing(3, number - 1).tap("placed_by_hand").tap(f"end_round:{number - 1}", NOBODY)
    assert phone.alerts() == [due]
    assert phone.tap("placed_by_hand").alerts() == []


@pytest.mark.rule("S-9", "S-18")
def test_with_the_players_own_compass_a_placement_takes_three_taps():
    banked, compass, _ = facing(number=2).tap("place_abyss:blue:0", ("lake",), "tile_marked").said()
    assert "under the round track" in banked
    assert compass.startswith("Reveal a Compass tile")


@pytest.mark.rule("S-226")
def test_the_order_of_the_later_abysses_is_a_suggestion_that_can_be_declined():
    assert not facing(number=2).screen().alerts[0].ours
    phone = facing(number=2).tap("placed_by_hand").set("round", 5)
    assert phone.screen().alerts[0].ours
    assert phone.set("yellow_first", False).alerts() == ["Place 2 red Abysses."]
    assert list(dict(phone.question("pay_abyss:0").answers)) == ["blue", "red"]


@pytest.mark.rule("S-109")
def test_minions_are_placed_one_by_one():
    phone = facing(2, 2).tap("placed_by_hand").set("round", 3)
    phone.tap("place_minion:floating_skull:0", ("lake",), "one")
    assert phone.alerts() == ["Place 1 × Floating Skull."]


@pytest.mark.rule("S-100", "S-102", "S-221")
def test_a_tower_or_a_minion_brings_the_defence_back_to_both_who_fought():
    phone = facing(towers=2, mode="fellowship").tap("end_round:1", ("flip 0", "flip 1"))
    assert [hero.defence for hero in phone.tap("kill_minion:0", 1).game.challengers] == [True, True]
    phone.undo()
    assert [hero.defence for hero in phone.tap("enter_tower:1").game.challengers] == [False, True]
    assert "up to 4 hexes" in phone.said()[-1]
    assert facing(towers=1).question("enter_tower:0").kind == "doubt"


@pytest.mark.rule("S-110", "S-111", "S-112", "S-113")
def test_two_abysses_open_a_manifestation_whose_protection_is_read_from_the_token():
    phone = facing(number=2, towers=1).tap("pay_abyss:0")
    assert phone.question("beat_manifestation:0").kind == "doubt"
    phone.tap("pay_abyss:0").tap("beat_manifestation:0", 2)
    assert {"pay_abyss:0", "beat_manifestation:0"}.isdisjoint(phone.targets())
    assert wounds(phone.tap("end_round:2", NOBODY)) == {0: 3, 1: 5}
    phone.set("round", 5).tap("pay_abyss:0").tap("pay_abyss:0").tap("beat_manifestation:0", 4)
    assert wounds(phone.tap("end_round:5", NOBODY)) == {0: 1, 1: 5}


@pytest.mark.rule("S-98", "S-114")
def test_one_heros_third_victory_ends_the_game_and_victories_score_1_3_6():
    phone = facing(4, 9)
    beaten(beaten(beaten(phone, 0, "blue", "yellow", "red"), 1, "blue", "red"), 2, "yellow")
    phone.tap("end_round:9", 1, 2, NOBODY).tap("score", (20, 20, 20, 20))
    assert [each["n"] for each in phone.events("keep.score.total")] == [26, 23, 21, 20]


@pytest.mark.rule("S-221")
def test_a_fellowship_plays_on_until_every_hero_has_all_three():
    phone = beaten(facing(2, 9, towers=1, mode="fellowship"), 0, "blue", "yellow", "red")
    assert not phone.tap("end_round:9", 2, NOBODY).game.ended
    assert beaten(phone, 1, "blue", "yellow", "red").tap("end_round:10", NOBODY).game.ended


def test_our_own_cards_change_nothing():
    def evening(changed):
        phone = facing(number=2, towers=1)
        pack = phone.sitting.pack
        if changed:
            blue = structs.replace(pack.enemies["blue_manifestation"], reward="rep 9, token protection 3")
            pack = structs.replace(
                pack,
                enemies=pack.enemies | {"blue_manifestation": blue},
                abysses={key: structs.replace(each, cost="9 gold") for key, each in pack.abysses.items()},
                apparitions=pack.apparitions | {"yellow": ("minion3",) * 3},
            )
        phone.sitting = replace(phone.sitting, pack=pack)
        taps = [("reveal_tower:yellow",), ("pay_abyss:0",), ("pay_abyss:0",), ("beat_manifestation:0", 1)]
        return [phone.tap(*each).said() for each in (*taps, ("end_round:2", NOBODY))], phone.screen()

    assert evening(changed=True) == evening(changed=False)
