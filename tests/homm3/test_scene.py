"""What the board shows before a move is made. The figures are worked out from the printed cards."""

import pytest

from tablee.games.homm3.box import BOX
from tests.homm3.arena import Arena

THIRD, NINTH = 0.333, 0.111


def scene(arena, seat=0, language="en"):
    return BOX.scene(arena.match.view(seat), BOX.words(language, ["Ann", "Bob"]))


def lines(arena, seat, language="en"):
    view, words = arena.match.view(seat), BOX.words(language, ["Ann", "Bob"])
    return [BOX.narrate(event, view, words) for event in arena.match.log(seat)]


def action(arena, *picks, seat=0):
    [found] = [each for each in scene(arena, seat).actions if each.picks == picks]
    return found


def odds(forecast):
    return {row.label: row.chance for row in forecast.odds}


@pytest.mark.rule("H-24", "H-25")
def test_an_attack_shows_its_damage_and_the_reply_of_whichever_side_is_left():
    # 4 - 1 + die on 2 + 2 health. A Few replies with 2 + die - 2, so only a +1 hurts.
    arena = Arena("pack crusaders E5", "pack skeletons E6")
    strike, reply = action(arena, "u1").forecasts
    assert odds(strike) == {
        "2 damage: down to Few": THIRD,
        "3 damage: down to Few": THIRD,
        "4 damage: destroyed": THIRD,
    }
    assert odds(reply) == {"No retaliation": THIRD, "No damage": 0.444, "1 damage": 0.222}
    assert [(note.title, note.text) for note in strike.notes] == [
        ("Besides, Zeal", "When it attacks, may reroll every 0.")
    ]


@pytest.mark.rule("H-83")
def test_a_long_shot_shows_the_penalty():
    [strike] = action(Arena("few zealots E2", "few wraiths E10"), "u1").forecasts
    assert odds(strike) == {"2 damage": 0.556, "3+ damage: destroyed": 0.444}
    assert [note.rule for note in strike.notes] == ["H-83"]


@pytest.mark.rule("H-22")
def test_the_defense_die_is_counted():
    # 4 - 2 + die, less 1 a third of the time. Vampires draw no reply.
    [strike] = action(Arena("few vampires E5", "few crusaders E6 defending"), "u1").forecasts
    assert odds(strike) == {"No damage": NINTH, "1 damage": THIRD, "2 damage": THIRD, "3 damage": 0.222}


@pytest.mark.rule("H-20", "H-82")
def test_a_move_shows_its_path_round_an_obstacle():
    arena = Arena("few crusaders E4", "few skeletons A13", obstacles="D6 D7 E5 E6 E7")
    assert action(arena, "E8").path == ("E4", "F5", "F6", "F7", "F8", "E8")


def test_a_distant_enemy_is_attacked_in_one_gesture_by_the_shortest_way_first():
    arena = Arena("few halberdiers E2", "few skeletons E6")
    charges = [each for each in scene(arena).actions if each.picks[:1] == ("u1",)]
    assert charges[0].choices == ("move:E5", "attack:u1")
    assert {each.picks[1] for each in charges} == {"E5", "D6", "F6"}


def test_a_shooter_is_offered_no_walk_and_attack():
    arena = Arena("few marksmen E2", "few skeletons E5")
    assert all(len(each.choices) == 1 for each in scene(arena).actions)


@pytest.mark.rule("H-12")
def test_a_spell_shows_what_each_power_would_do_to_that_unit():
    arena = Arena("few crusaders E2", "few black_dragons E9", hand="lightning_bolt power", expert_uses=0)
    arena.reach("orders")
    [ladder] = action(arena, "hand0/lightning_bolt/0", "u1").forecasts
    assert [(note.title, note.text, note.muted) for note in ladder.notes] == [
        ("Power 0", "No damage", False),
        ("Power 1", "1 damage", False),
        ("Power 2", "2 damage", True),
    ]


def test_a_harmful_spell_glows_on_enemies_and_only_faintly_on_friends():
    arena = Arena("few crusaders E2", "few skeletons E9", hand="magic_arrow")
    arena.reach("orders")
    aimed = [action(arena, "hand0/magic_arrow/0", unit) for unit in ("u0", "u1")]
    assert [(each.role, each.tone) for each in aimed] == [("idle", "bad"), ("act", "bad")]


def test_a_spell_in_a_strike_shows_the_damage_that_it_leaves_and_what_more_power_would_do():
    # 4 + die - 2, less the spell's 1 or 2.
    arena = Arena("few vampires E5", "few crusaders E6", enemy_hand="stone_skin power")
    arena.declare("crusaders")
    [ladder] = action(arena, "hand1/stone_skin/0", seat=1).forecasts
    assert ladder.notes[0].text == "+1\N{NO-BREAK SPACE}defense, so 0 to 2 damage"
    arena.play("stone_skin")
    basic = next(each for each in scene(arena, 1).actions if each.choices == ("play:power:0",))
    [note] = basic.forecasts[0].notes
    assert (note.title, note.text) == ("Power 1", "+2\N{NO-BREAK SPACE}defense, so 0 to 1 damage")


def test_what_lowers_a_spells_power_is_named():
    arena = Arena("few crusaders E2", "pack pegasi E9", hand="magic_arrow power")
    arena.cast("magic_arrow", "pegasi", at="orders")
    assert scene(arena).focus.forecasts[0].notes[-1].text == "Pegasi: −1 power, counted"
    assert lines(arena, 1)[-1].text == "Pegasi: −1 power."


def test_a_chain_names_the_units_that_it_would_reach():
    arena = Arena(
        "few crusaders E5", "few skeletons E6, few zombies E8, few liches A13", hand="chain_lightning"
    )
    arena.reach("orders")
    cast = action(arena, "hand0/chain_lightning/0", "u1")
    assert cast.cover == ("E5", "E8")
    assert cast.forecasts[0].notes[-1].text == "Nearest: your own Crusaders and Zombies."


@pytest.mark.rule("H-13")
def test_whoever_may_resist_sees_where_the_spell_would_land():
    arena = Arena("few crusaders E2", "few skeletons E9", hand="fire_wall", enemy_hand="resistance")
    arena.cast("fire_wall", at="orders")
    arena.choose("hex", hex="E7")
    assert (arena.asked, scene(arena, 1).focus.cover) == ((1, "counter"), ("E7",))


def test_the_main_button_defends_after_a_move_and_never_wastes_a_spell():
    def main_buttons():
        return [each.label for each in scene(arena).actions if each.role == "pass"]

    arena = Arena("few crusaders E2", "few vampires E12", hand="blind power")
    arena.move("E3")
    assert main_buttons() == ["Defend"]
    arena.cast("blind", "vampires")
    assert (main_buttons(), scene(arena).prompt) == (
        [],
        "Blind needs power 1 for this unit, and has 0. Add cards.",
    )


@pytest.mark.rule("H-28")
def test_a_bonus_shows_the_odds_with_it_and_needs_no_click_on_the_unit():
    arena = Arena("few crusaders E5", "few dendroids E6", hand="catherine_1")
    arena.declare("dendroids")
    assert odds(scene(arena).focus.forecasts[0]) == {"No damage": THIRD, "1 damage": THIRD, "2 damage": THIRD}
    [doubled] = action(arena, "hand0/catherine_1/0").forecasts
    assert odds(doubled) == {"2 damage": THIRD, "3 damage": THIRD, "4 damage": THIRD}


@pytest.mark.rule("H-88")
def test_the_order_of_play_alternates_within_a_tie():
    arena = Arena(
        "pack griffins A1, pack crusaders C1, pack marksmen E1",
        "pack wraiths A13, few liches C13",
        staged=False,
    )
    [track] = scene(arena).tracks
    assert [(slot.piece, slot.value, slot.state) for slot in track.slots] == [
        ("u0", "9", "now"),
        ("u3", "7", "next"),
        ("u1", "6", "next"),
        ("u4", "6", "next"),
        ("u2", "6", "next"),
    ]


def test_a_piece_shows_its_figures_as_they_stand():
    arena = Arena("pack crusaders E2 damage=1 poison=2", "few skeletons E12", hand="haste")
    arena.cast("haste", on="crusaders")
    arena.settle()
    piece = scene(arena, seat=None).boards[0].pieces[0]
    assert (piece.layers, piece.health.value, piece.health.most) == (2, 2, 4)
    assert [stat.value for stat in piece.face.stats] == ["4", "2", "2/4", "7"]
    assert [mark.value for mark in piece.marks] == ["1", "+1"]


@pytest.mark.rule("H-51")
def test_only_its_owner_reads_a_hand_a_draw_or_the_question():
    arena = Arena("few crusaders E2", "few skeletons E12", hand="offense bless", deck="fireball")
    arena.choose("cycle", "offense", at="orders")
    hands = {seat: next(z for z in scene(arena, seat).zones if z.id == "hand0") for seat in (0, 1, None)}
    assert [card.face.title for card in hands[0].cards] == ["Bless", "Fireball"]
    assert lines(arena, 0)[-1].text == "Ann draws Fireball (seen by you alone)."
    for other in (1, None):
        assert (hands[other].count, hands[other].cards) == (2, ())
        assert lines(arena, other)[-1].text == "Ann draws 1 card."
        assert scene(arena, other).prompt == "Ann is playing the Crusaders…"


def test_the_log_tells_an_attack_in_both_languages_with_its_rules():
    arena = Arena("few crusaders E5", "few skeletons E6, few liches A13")
    arena.attack("skeletons", 0)
    assert [(line.text, line.rule, line.cue and line.cue.kind) for line in lines(arena, 1)[-5:]] == [
        ("Crusaders attack Skeletons.", "H-24", None),
        ("Ann rolls 0 (Attack).", "H-1", "dice"),
        ("Attack\xa03, die\xa00, against defense\xa01.", "H-24", "strike"),
        ("Skeletons take 2 damage.", "H-16", "float"),
        ("Skeletons are destroyed.", "H-16", "vanish"),
    ]
    assert lines(arena, 1, "fr")[-2].text == "Les Squelettes subissent 2 dégâts."


@pytest.mark.rule("H-87")
def test_the_order_of_play_starts_with_the_side_that_is_picking_among_its_tied_units():
    arena = Arena(
        "few griffins E2, pack crusaders G2", "few harpies E12", staged=False
    )  # All have initiative 6.
    assert arena.match.decisions[0].question == "tie"
    assert [slot.piece for slot in scene(arena).tracks[0].slots] == ["u0", "u2", "u1"]


@pytest.mark.rule("H-11")
def test_only_an_expert_effect_names_its_price():
    arena = Arena("few crusaders E5", "pack zombies E6", hand="attack", level=5)
    arena.match.play(0, "pass")
    assert scene(arena).prompt == "Your Crusaders: move or attack."
    arena.match.play(0, "attack:u1")
    ways = [each for each in scene(arena).actions if each.picks]
    assert [[note.text for note in way.forecasts[-1].notes] for way in ways] == [
        [],
        ["Costs 1 expert use. You have 2."],
    ]
