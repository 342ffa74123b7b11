from dataclasses import replace

import pytest
from msgspec import structs

from tablee.kit.companion.showing import show_sheet
from tests.companion.phones import Phone

GO_ON = YES = 1
NO = 0


def inside(players=2, **options):
    return Phone.at("euthia/7", players, **options).tap("begin_game").tap("enter:0", "arcane_portal")


def slain(phone, seat):
    return phone.tap(f"enter:{seat}", "arcane_portal").tap("slay").tap("leave")


def team(players):
    """Everyone has a breach."""
    phone = Phone.at("euthia/7", players, mode="fellowship").tap("begin_game")
    for seat in range(players):
        phone.set(f"travellers.{seat}.breach", True)
    return phone


@pytest.mark.rule("S-136", "S-137")
@pytest.mark.parametrize(
    ("players", "first", "turned"), [(2, "4", "upper"), (3, "5", "the rightmost"), (4, "6", "the rightmost")]
)
def test_the_second_maps_counts_are_only_a_suggestion(players, first, turned):
    phone = Phone.at("euthia/7", players)
    sheet = phone.sitting.keeper.sheet(phone.game)
    [section] = [each for each in show_sheet(sheet, phone.speaker()) if each.title == "The Dimension map"]
    [table] = section.figures
    assert (table.rows[0][1:], table.ours) == ((first, first, "2", "1"), True)
    assert turned in section.steps[-1].text
    assert "dimension" not in sheet.facts["tiles"]


@pytest.mark.rule("S-142", "S-150")
def test_a_step_costs_an_orb_and_the_rest_go_back_on_leaving():
    """X-31."""
    phone = inside().tap("step")
    assert phone.said() == ["Move one hex and reveal the tiles that it touches. 2 Orbs left."]
    assert phone.alerts() == ["Player 1 has 2 Orbs, and must leave before the turn ends."]
    assert phone.tap("leave").events("keep.orb.returned") == [{"n": 2}]
    assert phone.alerts() == []


@pytest.mark.rule("S-142", "S-236")
def test_nothing_more_is_done_without_an_orb():
    phone = inside().tap("step").tap("step").tap("step").tap("besiege:barrier", 12, 4)
    assert [button.target for button in phone.screen().next] == ["leave"]
    assert phone.question("strike").kind == "doubt"


@pytest.mark.rule("S-150", "S-223")
def test_one_hero_comes_out_before_the_next_goes_in():
    phone = inside().tap("enter:1", "arcane_portal")
    assert phone.events("keep.visit.ended") == [{"seat": 0}]
    assert (phone.game.visit.seat, phone.game.visit.orbs) == (1, 3)


@pytest.mark.rule("S-145", "S-146")
def test_strikes_add_up_on_a_crystal_whose_fee_is_paid_once():
    phone = inside(3).tap("besiege:crystal", 7, 2)
    assert phone.said()[0] == "Pay 1 gold to each rival with a token there: 2 in all."
    assert phone.tap("strike", 4).said() == ["4 damage so far, 3 to go. 2 Orbs left."]
    [broken] = phone.tap("strike", 3).said()
    assert "takes 1 Orb, 3 gold, and 1 reputation" in broken
    assert (phone.game.visit.orbs, phone.game.travellers[0].crystal_tokens, phone.game.visit.siege) == (
        2,
        1,
        None,
    )


@pytest.mark.rule("S-145")
def test_a_fellowship_pays_in_cards_and_a_lone_hero_pays_nothing():
    fee = inside(3, mode="fellowship").tap("besiege:crystal", 7, 2).said()[0]
    assert fee == "Discard 2 Silver cards or 1 Gold card, however many tokens are there."
    assert len(inside(1).tap("besiege:crystal", 7).said()) == 1


@pytest.mark.rule("S-145", "S-151")
def test_damage_is_lost_on_leaving_the_hex():
    phone = inside().tap("besiege:crystal", 7, 0).tap("strike", 4).tap("step")
    assert phone.events("keep.siege.lost") == [{"n": 4}]
    assert "strike" not in phone.targets()


@pytest.mark.rule("S-151", "S-152")
def test_every_strike_on_a_barrier_wounds_and_only_the_first_breach_pays():
    phone = inside().tap("besiege:barrier", 12, 4).tap("strike", 7)
    assert phone.events("keep.siege.hurts") == [{"seat": 0, "n": 4}]
    phone.tap("strike", 5, YES)
    assert phone.events("keep.siege.hurts") == [{"seat": 0, "n": 4}]
    assert (phone.said()[-1], phone.game.visit.orbs) == (
        "For a first breach, take 8 reputation and 1 Orb.",
        2,
    )
    phone.tap("besiege:barrier", 12, 4).tap("strike", 12)
    assert (phone.events("keep.breach.first"), phone.game.visit.orbs) == ([], 1)


@pytest.mark.rule("S-29", "S-152")
def test_a_hero_killed_by_the_last_strike_keeps_the_breach_and_the_reputation():
    phone = inside().tap("besiege:barrier", 12, 4).tap("strike", 12, NO)
    assert "For a first breach, take 8 reputation." in phone.said()
    assert (phone.game.travellers[0].breach, phone.game.visit) == (True, None)


@pytest.mark.rule("S-148")
def test_one_crystal_token_wards_off_every_entity_or_else_there_are_five_wounds():
    """X-32, X-33, X-34."""
    phone = inside().set("travellers.0.crystal_tokens", 1)
    assert phone.tap("face_power", "immune").said()[0].startswith("No effect")
    assert phone.tap("face_power", "wounds").events("keep.power.wounds") == [{"seat": 0, "n": 5}]
    assert phone.tap("face_power", "warded").events("keep.power.warded") == [{"seat": 0, "n": 0}]
    assert "warded" not in dict(phone.question("face_power").answers)


@pytest.mark.rule("S-149")
@pytest.mark.parametrize(
    ("section", "said"),
    [
        (0, "Take 1 move token, 2 gold, 1 reputation, and 1 Silver card."),
        (1, "Take 3 wounds; then, if you live, 3 gold and 2 reputation."),
        (2, "Take 1 wound; then, if you live, 1 move token, 4 gold, and 1 reputation."),
    ],
)
def test_an_entitys_sections(section, said):
    phone = inside().tap("confront", section)
    assert "free of this Entity’s power" in phone.said()[0]
    assert (phone.said()[-1], phone.game.travellers[0].entity) == (said, section > 0)


@pytest.mark.rule("S-141")
def test_entering_at_an_entity_takes_its_token_back():
    phone = inside().tap("confront", 1).tap("leave")
    assert phone.tap("enter:1", "entity").events("keep.herald.no_token") == [{"seat": 1}]
    assert not phone.tap("enter:0", "entity").game.travellers[0].entity


@pytest.mark.rule("S-134", "S-153")
def test_among_rivals_the_first_victory_ends_the_game_with_the_round():
    phone = inside().tap("slay", GO_ON)
    assert "15 reputation" in phone.said()[-1]
    assert phone.tap("leave").tap("end_round:1").game.ended


@pytest.mark.rule("S-223", "S-237")
@pytest.mark.parametrize(("same_round", "level"), [(True, "Diamond"), (False, "Gold")])
def test_diamond_needs_the_victories_in_one_round(same_round, level):
    phone = slain(team(2), 0)
    if not same_round:
        phone.tap("end_round:1", NO)
    slain(phone, 1).tap(f"end_round:{phone.game.round}").tap("score", (50, 50))
    assert level in phone.alerts()[0]


@pytest.mark.rule("S-237")
def test_a_team_may_stop_at_the_first_victory_as_the_booklet_has_it():
    assert slain(team(3), 0).tap("end_round:1", YES).events("keep.ended.missed")


def test_our_own_cards_change_nothing():
    def evening(changed):
        phone = inside()
        pack = phone.sitting.pack
        if changed:
            sections = tuple(
                structs.replace(each, least=each.least * 2) for each in pack.elementals["entity"]
            )
            pack = structs.replace(
                pack,
                elementals=pack.elementals | {"entity": sections},
                enemies=pack.enemies | {"brasath": structs.replace(pack.enemies["brasath"], health=1)},
            )
        phone.sitting = replace(phone.sitting, pack=pack)
        taps = [
            ("confront", 1),
            ("besiege:crystal", 5, 0),
            ("strike", 5),
            ("besiege:barrier", 9, 1),
            ("strike", 9, YES),
            ("slay",),
        ]
        return [phone.tap(*each).said() for each in taps], phone.screen()

    assert evening(changed=True) == evening(changed=False)
