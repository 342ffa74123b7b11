"""Rise of the Void, beside the real box."""

from dataclasses import replace

import msgspec
import pytest

from tablee.kit.companion.showing import show_sheet
from tests.companion.phones import Phone

GOLEM, HYDRA, BEHEMOTH, DEMON = (f"supreme_{name}" for name in ("golem", "hydra", "behemoth", "demon"))
ALL_LEGENDS = ("elemental_ritual", "ruined_library", "dark_barrier")


def chapter(number, players=2, **more):
    return Phone.at("euthia/void", players, chapter=str(number), **more)


def playing(number, players=2, played=5):
    return chapter(number, players).tap(f"begin_chapter:void{number}", *([played] if number > 1 else []))


def with_towers(number):
    return playing(number).tap("draw_towers", "hand", ("blue", "yellow"), *[()] * (number == 5), GOLEM, HYDRA)


def sheet(phone):
    return phone.sitting.keeper.sheet(phone.sitting.view(None))


def steps(phone):
    return [step.text for section in show_sheet(sheet(phone), phone.speaker()) for step in section.steps]


def under_the_thumb(phone):
    return [button.target for button in phone.screen().next]


def rows(phone):
    return phone.screen().tabs[0].blocks[0].items


@pytest.mark.rule("S-187", "S-189", "S-192", "S-197", "S-200")
@pytest.mark.parametrize(
    ("number", "start", "ordinary", "goal"),
    [
        (1, "chapel", [5, 0, 0, 0, 0], {"hexes": 6}),
        (2, "chapel", [2, 4, 1, 0, 0], {"rites": 3, "gems": 3, "essences": 1}),
        (3, "chapel", [0, 0, 2, 3, 0], {"legends": 2}),
        (4, "priests_chapel", [0, 0, 0, 4, 3], {"towers": 3}),
        (5, "chapel", [0, 0, 0, 4, 4], {"bosses": 3}),
    ],
)
def test_each_chapter_has_its_sheet(number, start, ordinary, goal):
    facts = sheet(chapter(number, 3)).facts
    assert (facts["start_tile"], facts["tiles"]["ordinary"], facts["goal"]) == (start, ordinary, goal)
    assert facts["start"]["items"] == ({"healing_potion": 1} if number == 1 else {})


@pytest.mark.rule("S-189")
def test_a_count_that_our_copy_has_lost_is_not_shown_as_printed():
    assert sheet(chapter(2, 2)).facts["uncertain"] == ["tiles.fixed.I", "tiles.ordinary.III"]
    assert sheet(chapter(2, 3)).facts["uncertain"] == ["tiles.fixed.I"]


@pytest.mark.rule("S-182", "S-187")
def test_a_goal_met_in_round_4_lets_the_chapter_close_then_or_later():
    phone = playing(1).set("round", 4).set("liberated", 3)
    assert phone.question("close_chapter:void1:4").kind == "doubt"
    assert under_the_thumb(phone.tap("liberate")) == ["end_round:4", "close_chapter:void1:4"]
    phone.tap("end_round:4").tap("close_chapter:void1:5")
    assert phone.screen().status == "Chapter I closed · 15 rounds left"


@pytest.mark.rule("S-181", "S-183", "S-184")
def test_the_next_chapter_has_a_fresh_checklist_and_goes_on_counting_rounds():
    phone = playing(1).set("liberated", 4)
    phone.set(next(name for name in phone.targets() if name.startswith("ticked.")), True)
    phone.tap("close_chapter:void1:1").tap("turn_page:void2")
    assert phone.game.ticked == {}
    assert any("renew the trading posts’ offers" in step for step in steps(phone))
    assert "Reveal a Fellowship card." in phone.tap("begin_chapter:void2").said()
    assert phone.screen().status == "Chapter II · round 2 · 18 left"


@pytest.mark.rule("S-185")
def test_the_booklets_three_heroes_tick_their_starting_slots_and_any_other_is_asked():
    phone = (
        chapter(1, 4)
        .tap("choose_hero:0", "keleia")
        .tap("choose_hero:1", "eltrea")
        .tap("choose_hero:2", "maeldur")
    )
    assert phone.question("choose_hero:3", "keleia").kind == "doubt"
    assert [list(slots) for slots in phone.tap("choose_hero:3", "dral", ("ring",)).game.slots] == [
        ["helmet", "cuirass", "greaves", "gauntlets"],
        ["cuirass", "greaves", "amulet", "ring"],
        ["boots", "gauntlets", "amulet", "ring"],
        ["ring"],
    ]


@pytest.mark.rule("S-185", "S-186")
def test_a_save_is_one_screen_of_numbers_and_a_photo_of_each_board():
    phone = (
        playing(1)
        .set("round", 3)
        .set("liberated", 4)
        .tap("close_chapter:void1:3")
        .tap("save:void1", (7, 5, 2, 1))
    )
    phone.set("photos.void1_1", "abc").set("notes.1", "Owl, light")
    table, heroes = (block.items for block in phone.screen().tabs[1].blocks[:2])
    assert [row[1:3] for row in table[0].rows] == [(n, "–") for n in ("3", "2", "1", "7", "5")]
    assert [hero.items[0].checksum for hero in heroes] == ["", "abc"]
    assert under_the_thumb(phone) == ["turn_page:void2", "save:void1"]
    assert "photos.void1_0" in phone.tap("turn_page:void2").tap("begin_chapter:void2").targets()
    phone.tap("close_chapter:void2:4", 1)
    assert [hero.items[0].checksum for hero in phone.screen().tabs[1].blocks[1].items] == ["", ""]
    assert [amount.start for amount in phone.question("save:void2").amounts] == [7, 5, 2, 1]


@pytest.mark.rule("S-188", "S-190")
def test_the_booklets_three_rituals_say_what_each_still_needs():
    phone = playing(2, 3).tap("offer:0:gem", "emerald").tap("offer:0:essence", "air_essence")
    phone.tap("offer:1:gem", "sapphire").tap("offer:1:gem")
    assert [row.subtitle for row in rows(phone)[:2]] == [
        "Still needs 2 × Emerald.",
        "Still needs 1 × Sapphire and 1 essence (except Air Essence).",
    ]
    assert rows(phone.tap("offer:1:essence", "earth_essence"))[2].subtitle == (
        "Still needs 3 like gems (except Emerald and Sapphire) "
        "and 1 essence (except Air Essence and Earth Essence)."
    )
    doubt = phone.question("offer:2:gem", "emerald")
    assert (doubt.kind, doubt.rule) == ("doubt", "S-190")
    assert phone.question("altars.2.types.essence", to="air_essence").kind == "doubt"
    assert phone.question("altars.0.counts.essence", by=1).kind == "doubt"


@pytest.mark.rule("S-188")
def test_three_full_rituals_meet_the_goal_and_a_gem_that_the_booklet_does_not_name_is_typed():
    phone = playing(2)
    assert "ruby" not in dict(phone.question("offer:0:gem").answers)
    for place, (gem, essence) in enumerate(
        [(["other", "onyx"], "air"), (["emerald"], "fire"), (["diamond"], "water")]
    ):
        assert phone.alerts() == []
        phone.tap(f"offer:{place}:gem", *gem).tap(f"offer:{place}:gem").tap(
            f"offer:{place}:essence", f"{essence}_essence"
        )
    assert rows(phone)[0].badges[0].label == "Onyx"
    assert "Discard the gems and essences on the ritual hexes." in phone.tap("close_chapter:void2:6").said()


def test_an_overridden_repeat_is_not_questioned_again_at_each_gem():
    phone = playing(2).tap("offer:0:gem", "emerald").tap("offer:1:gem", "emerald", 1)
    assert not phone.tap("offer:1:gem").asked


@pytest.mark.rule("S-191", "S-192")
def test_four_players_use_every_legend_and_fewer_draw_two():
    assert "draw_legends" not in chapter(3, 4).targets()
    assert sheet(chapter(3, 4)).facts["tiles"]["legend"] == [0, 0, 0, 3, 0]
    assert len(rows(chapter(3, 3).tap("draw_legends", "phone"))) == 2


@pytest.mark.rule("S-193", "S-194", "S-241")
@pytest.mark.parametrize(("players", "second"), [(2, "open"), (3, "guarded")])
def test_with_two_players_only_the_first_legend_tile_is_guarded(players, second):
    phone = playing(3, players).tap("draw_legends", "hand", ALL_LEGENDS[1:])
    phone.tap("advance:dark_barrier:hidden").tap("advance:ruined_library:hidden")
    assert [phone.game.legends[key] for key in ALL_LEGENDS] == ["", second, "guarded"]
    assert phone.question("close_legend:dark_barrier").rule == "S-193"
    phone.tap("advance:dark_barrier:guarded").tap("advance:dark_barrier:open").tap(
        "close_legend:dark_barrier"
    )
    assert phone.game.legends["dark_barrier"] == "closed"


@pytest.mark.rule("S-181", "S-195")
def test_after_the_legends_the_towers_are_drawn_and_chapter_iv_may_be_skipped():
    phone = playing(3, 3).tap("draw_legends", "hand", ALL_LEGENDS[:2])
    phone.tap("close_legend:elemental_ritual").tap("close_legend:ruined_library").tap("close_chapter:void3:6")
    assert under_the_thumb(phone) == ["save:void3", "draw_towers"]
    assert phone.tap("draw_towers", "hand", ("blue", "yellow", "green"), GOLEM, HYDRA, BEHEMOTH).said() == [
        "Blue Tower: Crystal Golem, red side up.",
        "Yellow Tower: Hydra, red side up.",
        "Green Tower: Behemoth, red side up.",
    ]
    assert under_the_thumb(phone) == ["save:void3", "turn_page:void4", "turn_page:void5"]


@pytest.mark.rule("S-195")
def test_a_towers_boss_is_what_the_players_read_and_is_remembered():
    phone = playing(4)
    assert phone.question("draw_towers", "hand", ("blue", "red"), DEMON, DEMON).kind == "doubt"
    printed = phone.tap("draw_towers", "hand", ("blue", "red"), DEMON, GOLEM).sitting.printed
    later = chapter(5, printed=printed).tap("draw_towers", "hand", ("blue", "red"), ())
    assert [row.title for row in rows(later)] == ["Faer Demon", "Crystal Golem"]


@pytest.mark.rule("S-196", "S-198", "S-199")
def test_a_liberated_tower_and_the_priests_quest_change_the_last_sheet():
    phone = with_towers(4)
    assert "Skulls on the top and right hexes, a Lich Lord on the left" in rows(phone)[0].items[0].text
    phone.tap("liberate_tower:yellow").tap("help_priest").tap("close_chapter:void4:6").tap("turn_page:void5")
    assert sheet(phone).facts["start_tile"] == "rotunda"
    assert {"Blue Tower: Crystal Golem, red side up.", "Yellow Tower: Hydra, green side up."} <= set(
        steps(phone)
    )


@pytest.mark.rule("S-203", "S-204")
@pytest.mark.parametrize(
    ("fates", "ending"),
    [
        (("defeated", "defeated"), "Euthia is saved!"),
        (("banished", "defeated"), "only part of Euthia is saved."),
        (("banished", "banished"), "the Void prevails."),
    ],
)
def test_the_campaign_ends_with_the_round_in_which_no_boss_is_left(fates, ending):
    phone = (
        with_towers(5)
        .tap(f"fight_boss:blue:{fates[0]}")
        .tap("end_round:6")
        .tap(f"fight_boss:yellow:{fates[1]}")
    )
    assert not phone.game.ended
    assert phone.tap("end_round:7").alerts()[0].endswith(ending)
    assert phone.game.saves["void5"].round == 7


@pytest.mark.rule("S-204")
def test_round_20_ends_the_campaign_in_any_chapter():
    phone = playing(4, played=19)
    assert "close_chapter:void4:20" not in under_the_thumb(phone)
    assert phone.tap("end_round:20").alerts() == ["No Supreme Boss was defeated: the Void prevails."]


def test_a_campaign_begun_on_paper_is_entered_by_its_fields():
    phone = chapter(1).set("page", "void5").set("round", 14).set("saves.void4.round", 14)
    phone.set("towers.red", True).set("towers.green", True).set("weakened.red", True).set(
        "priest_helped", True
    )
    assert phone.question("towers.blue", to=True).kind == "doubt"
    phone.tap("name_bosses", DEMON, BEHEMOTH).tap("begin_chapter:void5")
    assert phone.screen().status == "Chapter V · round 15 · 5 left"
    assert [row.badges[0].label for row in rows(phone)] == ["Green side", "Red side"]


@pytest.mark.rule("S-198", "S-199")
def test_a_campaign_joined_at_its_last_chapter_is_asked_what_the_fourth_achieved():
    phone = chapter(5).tap("draw_towers", "hand", ("blue", "red"), ("red", "priest"), GOLEM, DEMON)
    assert phone.said() == [
        "Blue Tower: Crystal Golem, red side up.",
        "Red Tower: Faer Demon, green side up.",
    ]
    assert sheet(phone).facts["start_tile"] == "rotunda"


def test_a_photo_taken_on_joining_does_not_pass_for_the_next_save():
    phone = (
        chapter(2).set("photos.void1_0", "abc").tap("begin_chapter:void2", 4).tap("close_chapter:void2:5", 1)
    )
    assert phone.screen().tabs[1].blocks[1].items[0].items[0].checksum == ""


def test_nothing_shown_depends_on_our_own_legends_towers_or_priest():
    def evening(phone):
        phone.tap("draw_towers", "hand", ("blue", "red"), GOLEM, DEMON).set("legends.dark_barrier", "open")
        return [phone.set("page", page).screen() for page in ("void3", "void4", "void5")]

    ours, altered = chapter(4), chapter(4)
    pack = msgspec.to_builtins(ours.sitting.pack)
    towers = pack["magic_towers"]
    towers["blue"], towers["red"] = towers["red"], towers["blue"]
    pack["legends"]["dark_barrier"]["n"], pack["void"]["priest"] = 1, ["1 gem"] * 3
    altered.sitting = replace(altered.sitting, pack=msgspec.convert(pack, type(ours.sitting.pack)))
    assert evening(altered) == evening(ours)
