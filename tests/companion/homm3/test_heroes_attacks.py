"""The attack calculator, on the reference's worked cases."""

import pytest

from tests.companion.homm3.field import (
    GO_ON,
    active,
    attack,
    button,
    call,
    combat,
    condition,
    place,
    play_on,
    unit,
)

UNDEAD = ("catherine", "sandro")


@pytest.mark.rule("H-16")
def test_damage_carries_over_a_flip_and_destroys_with_no_retaliation():
    phone = attack(combat("crusaders/pack", "skeletons/pack zombies"), "crusaders", "skeletons", (1,))
    assert (condition(phone, "skeletons"), condition(phone, "crusaders")) == ("destroyed", ("pack", 0))


@pytest.mark.rule("H-25")
def test_an_attack_and_its_retaliation_take_three_taps_and_call_the_next_unit():
    phone = attack(combat("halberdiers/pack", "minotaurs"), "minotaurs", "halberdiers", (0,), (1,))
    assert (condition(phone, "halberdiers"), condition(phone, "minotaurs")) == (("few", 1), ("few", 1))
    assert [question.most for question in phone.asked] == [1, 1]
    assert "Flip the Halberdiers to Few, with 1 damage." in phone.said()
    assert active(phone) == "halberdiers"


def test_the_retaliation_is_prompted_with_what_the_first_blow_did():
    phone = combat("halberdiers/pack", "minotaurs")
    question, say = phone.question(button(phone, "attack", "minotaurs", "halberdiers"), (0,)), phone.speaker()
    assert "Halberdiers: 3 damage (4, die 0, against 1)." in [say(note.text) for note in question.notes]
    assert say(question.text) == "Halberdiers retaliate: attack 2 against defense 2. Roll 1 die."


@pytest.mark.rule("H-83")
@pytest.mark.parametrize(
    ("replies", "damage"),
    [
        (("near", (0,)), 3),
        (("far", (-1,)), 2),
        (("measure", "E2", "E9", (0,)), 3),
        (("measure", "E2", "E10", (-1,)), 2),
    ],
)
def test_a_shot_at_8_hexes_keeps_the_lower_of_two_dice(replies, damage):
    phone = attack(combat("zealots", "wraiths"), "zealots", "wraiths", *replies)
    assert phone.events("keep.event.wounded")[0]["n"] == damage


@pytest.mark.rule("H-21")
def test_only_the_lower_die_is_asked_for_and_the_phone_rolls_it_with_the_odds_of_two():
    phone = call(combat("zealots", "wraiths"), "zealots")
    question = phone.question(button(phone, "attack", "zealots", "wraiths"), "far")
    assert (question.most, [question.faces.count(face) for face in (-1, 0, 1)]) == (1, [20, 12, 4])


def test_both_dice_are_asked_for_when_one_of_them_could_be_changed():
    phone = combat("zealots", "harpies").tap("gain_morale:0", "set_plus")
    attack(phone, "zealots", "harpies", "far", (-1, 0), "change_die:morale.set_plus:0")
    assert phone.events("keep.event.wounded")[0]["die"] == 0


def test_a_pack_of_halberdiers_is_offered_to_ignore_a_harmful_die():
    phone = combat("halberdiers/pack", "minotaurs")
    attack(phone, "minotaurs", "halberdiers", (1,), "react:discard_to_ignore_die:u0", (0,))
    assert condition(phone, "halberdiers") == ("few", 1)


def test_a_shooter_in_contact_has_the_penalty_and_is_struck_back():
    phone = attack(combat("griffins", "evil_eyes"), "evil_eyes", "griffins", "adjacent", (0,), (-1,))
    assert (condition(phone, "griffins"), condition(phone, "evil_eyes")) == (("few", 3), ("few", 1))


@pytest.mark.rule("H-28")
def test_a_card_helps_the_first_shot_only():
    replies = ("near", "attack+1", "roll", (-1,), "roll", (-1,), 0)
    phone = attack(
        combat("marksmen/pack", "harpies"), "marksmen", "harpies", *replies, chore="attack_with_cards"
    )
    assert [event["n"] for event in phone.events("keep.event.wounded")] == [2, 1]
    assert condition(phone, "harpies") == "destroyed"


def test_an_expert_card_and_a_morale_card_are_counted_in_the_strike():
    phone = (
        combat("zealots", "minotaurs").set("state.players.0.level", 3).set("state.players.0.expert_uses", 1)
    )
    replies = ("near", "attack+2", "0/expert", "0/morale:bonus:0:u0", "defense+1", "roll", (0,))
    attack(phone.tap("gain_morale:0", "bonus"), "zealots", "minotaurs", *replies, chore="attack_with_cards")
    assert (condition(phone, "minotaurs"), phone.game.state.players[0].expert_uses) == (("few", 3), 0)


def test_the_attack_under_the_thumb_asks_for_its_target():
    phone = combat("zealots", "troglodytes zombies")
    phone.tap(button(phone, "pick_target", "zealots"), unit(phone, "troglodytes").id, "near", (0,))
    assert condition(phone, "troglodytes") == "destroyed"


@pytest.mark.rule("H-31")
def test_a_resurrection_cancels_a_lethal_attack_and_the_retaliation():
    phone = combat("crusaders/pack", "troglodytes")
    attack(phone, "crusaders", "troglodytes", "no_die", 1, chore="attack_with_cards")
    assert (condition(phone, "troglodytes"), unit(phone, "troglodytes").retaliated) == (("few", 0), False)


@pytest.mark.rule("H-22")
def test_a_defending_unit_rolls_its_die_and_is_questioned_if_it_defends_again():
    phone = call(combat("crusaders", "vampires", heroes=UNDEAD), "crusaders")
    phone.tap(button(phone, "defend", "crusaders"))
    attack(phone, "vampires", "crusaders", (0,), (1,))
    assert condition(phone, "crusaders") == ("few", 1)
    call(phone.tap("end_round:1"), "crusaders")
    assert phone.question(button(phone, "defend", "crusaders")).rule == "H-22"


@pytest.mark.rule("H-30")
def test_an_attack_for_nothing_wakes_a_paralysed_unit_which_retaliates_and_acts():
    phone = combat("crusaders", "harpies")
    attack(phone.set(place(phone, "crusaders", "paralysed"), True), "harpies", "crusaders", (0,), (-1,))
    assert (condition(phone, "crusaders"), active(phone)) == (("few", 0), "crusaders")
    assert "Harpies may fly back to the hex that they left." in phone.said()


@pytest.mark.rule("H-33")
def test_the_liches_cloud_asks_who_stands_beside_the_target():
    phone = combat("griffins champions", "liches/pack", heroes=UNDEAD)
    attack(phone, "liches", "champions", "near", (0,), unit(phone, "griffins").id, "near", (1,))
    assert [event["attack"] for event in phone.events("keep.event.wounded")] == [4, 2]
    assert condition(phone, "griffins") == ("few", 3)


def test_dragon_breath_strikes_the_unit_behind_which_cannot_strike_back():
    phone = combat("gold_dragons", "zombies minotaurs")
    attack(phone, "gold_dragons", "zombies", (1,), unit(phone, "minotaurs").id, (1,))
    assert [(each["target"], each["kind"]) for each in phone.events("keep.event.wounded")] == [
        ("zombies", "attack"),
        ("minotaurs", "extra"),
    ]


@pytest.mark.parametrize(("replies", "damage"), [((0,), 3), ((1, (1,)), 2)])
def test_a_friend_beside_neutral_halberdiers_rolls_the_defense_die(replies, damage):
    phone = combat("zealots", "harpies neutral_halberdiers")
    is_beside, *guard = replies
    attack(phone, "zealots", "harpies", "near", is_beside, (0,), *guard)
    assert (phone.events("keep.event.wounded")[0]["n"], unit(phone, "harpies").defending) == (damage, False)


def test_archangels_are_offered_their_one_rescue_in_a_plain_attack():
    phone = combat("halberdiers archangels/pack", "minotaurs")
    attack(phone, "minotaurs", "halberdiers", (1,), "react:guardian:u1")
    assert (condition(phone, "halberdiers"), unit(phone, "archangels").guardian_spent) == (("few", 0), True)


def test_pit_lords_summon_demons_once_a_friend_has_fallen():
    phone = call(combat("pit_lords/pack familiars", "troglodytes", heroes=("xyron", "mutare")), "pit_lords")
    play_on(phone, "familiars", "damage", 9).tap("use_ability:1:0:summon_demons")
    assert condition(phone, "demons") == ("few", 0)


@pytest.mark.rule("H-12")
def test_a_spell_is_lessened_by_black_dragons_and_questioned_on_their_pack():
    phone = play_on(call(combat("griffins", "black_dragons"), "griffins"), "black_dragons", "magic_arrow", 2)
    assert condition(phone, "black_dragons") == ("few", 1)
    dragons = unit(phone.set(place(phone, "black_dragons", "side"), "pack"), "black_dragons")
    assert phone.question(f"play_on:{dragons.id}", "magic_arrow").text.key == "keep.card.immune"


def test_a_spell_may_harm_a_friend_or_help_an_enemy():
    phone = call(combat("griffins", "minotaurs"), "griffins")
    assert condition(play_on(phone, "griffins", "unusual", "magic_arrow", 0), "griffins") == ("few", 1)
    play_on(phone, "minotaurs", "unusual", "haste", GO_ON, 0)
    assert [(each.card, each.seat, each.unit) for each in phone.game.state.ongoing] == [("haste", 0, 1)]


def test_a_specialty_is_offered_only_from_its_level():
    def offered(level):
        phone = combat("crusaders", "minotaurs").set("state.players.0.level", level)
        return {id for id, _ in phone.question("play_on:0").answers if id.startswith("catherine")}

    assert (offered(3), offered(5)) == (set(), {"catherine_4"})


@pytest.mark.rule("H-84")
def test_a_fire_wall_uses_the_rounds_spell_and_stays_on_the_table():
    phone = call(combat("griffins", "minotaurs"), "griffins").tap("play_card:0", "fire_wall", 2)
    (wall,) = phone.game.state.ongoing
    assert (wall.amount, phone.game.state.players[0].spells_left) == (2, 0)


def test_a_second_spell_in_a_round_is_questioned():
    phone = play_on(call(combat("griffins", "minotaurs"), "griffins"), "minotaurs", "magic_arrow", 0)
    assert phone.question("play_on:1", "magic_arrow").text.key == "keep.card.no_spell_left"
    assert condition(play_on(phone, "minotaurs", "magic_arrow", GO_ON, 0), "minotaurs") == ("few", 2)


def test_a_spell_cast_in_an_enemy_activation_is_questioned():
    assert combat("halberdiers", "minotaurs").question("play_on:1", "magic_arrow").rule == "H-10"


def test_a_resisted_spell_does_nothing_but_uses_the_limit():
    phone = play_on(call(combat("griffins", "minotaurs"), "griffins"), "minotaurs", "lightning_bolt", -1)
    assert (condition(phone, "minotaurs"), phone.game.state.players[0].spells_left) == (("few", 0), 0)


def test_a_fireball_burns_the_units_that_are_named():
    phone = call(combat("griffins", "minotaurs harpies"), "griffins").tap(
        "play_card:0", "fireball", 2, (1, 2)
    )
    assert [each.damage for each in phone.game.state.units] == [0, 2, 2]


def test_chain_lightning_jumps_to_the_units_that_are_named():
    phone = call(combat("griffins", "minotaurs harpies medusas"), "griffins")
    play_on(phone, "minotaurs", "chain_lightning", 2, 2, 0)
    assert [each.damage for each in phone.game.state.units] == [1, 2, 1, 0]


@pytest.mark.rule("H-34")
def test_a_cloak_is_one_more_side():
    phone = combat("griffins", "skeletons/pack", heroes=UNDEAD)
    assert unit(play_on(phone, "skeletons", "sandro_1"), "skeletons").cloaks
    play_on(phone, "skeletons", "damage", 3)
    assert (unit(phone, "skeletons").cloaks, condition(phone, "skeletons")) == ((), ("pack", 1))


def test_corrected_damage_flips_a_pack_and_negative_damage_is_questioned():
    phone = combat("halberdiers/pack", "minotaurs")
    assert phone.question(place(phone, "halberdiers", "damage"), by=-1).rule == "H-16"
    assert condition(phone.set(place(phone, "halberdiers", "damage"), 3), "halberdiers") == ("few", 1)


def test_a_destroyed_unit_can_be_put_back():
    phone = play_on(combat("halberdiers", "minotaurs"), "halberdiers", "damage", 5)
    assert condition(phone.set(place(phone, "halberdiers", "destroyed"), False), "halberdiers") == ("few", 0)
