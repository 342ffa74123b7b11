"""Marching, equipping and fighting, as the page offers them."""

import pytest
from msgspec.structs import replace

from tablee.games.clash_of_rage.box import BOX
from tests.clash_of_rage.arena import Arena
from tests.clash_of_rage.reader import WORDS, action, labels, lines, notes, scene_of, zone

# A Raider strikes first with 3 dice, a Guard answers with 2, and one wound kills either.
RAIDER_MISSES, GUARD_MISSES = 1 / 27, 1 / 9
DUEL = (1 - RAIDER_MISSES) / (1 - RAIDER_MISSES * GUARD_MISSES)


def foresee(arena, *choices, seat=0):
    return BOX.foresee(arena.match.view(seat), WORDS, choices)


def test_a_march_is_one_gesture_with_its_path_and_party():
    march = action(Arena("C1 3 raider 1 huscarl"), "march:C1:C3")
    assert (march.label, march.picks) == ("March to the Forge at C3", ("army/0/C1", "C3"))
    assert march.path == ("C1", "C2", "C3")
    assert [(squad.key, squad.count) for squad in march.party.squads] == [("I", 3), ("II", 1)]
    assert (march.party.least, march.party.most, march.forecasts) == (1, 4, ())


def test_an_attack_shows_its_odds_before_and_after_the_march():
    arena = Arena("B2 1 raider, A2 1 shining_guard")
    (forecast,) = action(arena, "march:B2:A2").forecasts
    assert forecast.odds[0].chance == pytest.approx(DUEL, abs=0.001)
    assert "Ada strikes first (hourglasses: 0 to 1)." in notes(forecast)
    assert "Crystals to expect: 1.0." in notes(forecast)
    arena.march("B2", "A2")
    army = next(piece for piece in scene_of(arena, 1).boards[0].pieces if piece.id == "army/0/A2")
    assert army.stats[0].value == f"{DUEL:.0%}"
    done = action(arena, "done")
    assert done.label == "Fight 1 combat"
    assert done.forecasts == (replace(forecast, title="Combat for the City at A2"),)


def test_any_group_can_be_foreseen_with_those_already_there():
    arena = Arena("B2 3 raider, A2 1 shining_guard")
    (alone,) = foresee(arena, "march:B2:A2", "with:I=1")
    assert alone.odds[0].chance == pytest.approx(DUEL, abs=0.001)
    both = foresee(arena, "march:B2:A2", "with:I=2")
    arena.play("march:B2:A2")
    assert foresee(arena, "with:I=2") == both
    arena.take("1 raider")
    assert foresee(arena, "march:B2:A2", "with:I=1") == both != (alone,)


@pytest.mark.parametrize(
    "choices",
    [
        (),
        ("done",),
        ("with:I=1",),
        ("march:B2:A2",),
        ("march:B2:A2", "with:I=9"),
        ("march:B2:Z9", "with:I=1"),
    ],
)
def test_nothing_is_foreseen_of_a_gesture_that_is_not_offered(choices):
    assert foresee(Arena("B2 3 raider, A2 1 shining_guard"), *choices) == ()


def test_a_march_warns_only_if_it_empties_a_building():
    arena = Arena("C3 2 raider")
    assert notes(*action(arena, "march:C3:C2").forecasts) == [
        "Nobody stays behind: you give up the Forge at C3."
    ]
    assert foresee(arena, "march:C3:C2", "with:I=1") == ()


def test_a_duty_explains_why_the_action_cannot_end():
    arena = Arena("A1 2 raider", scenario=10)
    assert "End the action" not in labels(arena)
    assert scene_of(arena).prompt == "You must march: all your units have to leave the Bastion at A1."


def test_a_purchase_shows_what_changes_and_what_it_displaces():
    arena = Arena("C1 1 raider", gear="raider sling", market="maul", gold=[5])
    buy = action(arena, "fit:market:maul:I:sling")
    assert buy.picks == ("market/maul/0", "unit/0/0")
    changes = {"Power: 3 → 5", "Hourglasses: 0 → 1", "Rerolls: 2 → 0", "Sling loses its slot."}
    assert changes <= set(notes(*buy.forecasts))
    arena.play(*buy.choices)
    assert notes(*action(arena, "done").forecasts) == ["Sling has no slot, and will be discarded."]


@pytest.mark.parametrize(
    ("armies", "reason"),
    [
        ("C1 1 raider", "To forge one, you must control a Forge."),
        ("C3 1 raider", "Forging costs you 6 crystals, and you have 5."),
        ("C3 1 raider, D2 1 raider", "In an Equip action, pay 3 crystals to draw 2 and keep one."),
    ],
)
def test_the_market_says_what_forging_would_take(armies, reason):
    assert notes(zone(scene_of(Arena(armies, crystals=[5])), "market").cards[-1].face) == [reason]


def test_an_assault_is_played_back_with_its_dice_and_its_sum():
    arena = Arena("B2 3 frost_giant, B3 2 pikeman 2 ironclad", grudges=[1], gear="frost_giant javelins")
    arena.engage("B2", "B3", dice=[3])
    arena.play("grudges:1")
    (line,) = lines(arena, "assault")
    assert line.text == "Ada strikes: 3 hits on 6 dice + 1 skull + 1 Grudge − 1 shield = 4 wounds."
    assert [die.tone for die in line.cue.clash.dice] == ["bad"] * 3 + ["plain"] * 3
    assert [camp.striking for camp in line.cue.clash.camps] == [True, False]
    assert scene_of(arena).prompt == "You take 4 wounds. Choose your losses."
    assert {label.split(" · ")[0] for label in labels(arena)} == {
        "Lose 2 Pikemen and 1 Ironclad",
        "Lose 2 Ironclads",
        "Fight to the end",
    }
    arena.fight_on()
    assert lines(arena, "combat_won")[0].cue.clash.over
    assert scene_of(arena).clash is None


def test_the_odds_of_a_loss_are_those_that_the_combat_then_shows():
    arena = Arena("B2 2 raider 1 huscarl, A2 2 templar")
    arena.engage("B2", "A2", dice=[2])
    label = action(arena, "with:I=2").label
    arena.take("2 raider")
    chance = scene_of(arena).clash.forecasts[0].odds[0].chance
    assert label == f"Lose 2 Raiders · {chance:.0%} to win"
    assert action(arena, "retreat:B2").picks == ("B2",)


def test_the_safest_loss_comes_first_with_the_figures_that_it_costs():
    arena = Arena("B2 2 raider 1 huscarl, A2 2 templar")
    arena.engage("B2", "A2", dice=[2])
    *losses, last = scene_of(arena).actions
    assert losses[0].wager.chance > losses[1].wager.chance
    lost = {(squad.key, squad.count) for each in losses for squad in each.wager.squads}
    assert (lost, last.label) == ({("I", 2), ("II", 1)}, "Fight to the end")


def test_a_new_market_warns_that_it_costs_the_march_and_a_purchase_moves_no_other_card():
    arena = Arena("C1 1 raider", market="sling maul javelins", deck="greataxe", gold=[9])
    assert notes(*action(arena, "restock").forecasts) == ["Your action becomes Equip: no army will march."]
    arena.play("fit:market:maul:I")
    assert action(arena, "restock").forecasts == ()
    titles = [card.face.title for card in zone(scene_of(arena), "market").cards]
    assert titles[:3] == ["Sling", "Greataxe", "Javelins"]
    assert [bool(lines(arena, "bought", seat)[0].cue) for seat in (0, 1)] == [False, True]


@pytest.mark.parametrize(
    ("armies", "position", "is_warned"),
    [
        ("A2 1 pikeman", {"forged": [0, 3]}, True),
        ("A2 1 pikeman, C3 1 pikeman", {"forged": [0, 2], "crystals": [0, 6]}, True),
        ("A2 1 pikeman, C3 1 pikeman", {"forged": [0, 2], "crystals": [0, 5]}, False),
        ("B2 1 pikeman, B3 1 pikeman, B4 1 pikeman", {"scenario": 14, "rifts": ["B2", "B3", "B4"]}, True),
        ("C3 1 pikeman", {"scenario": 1}, False),
        ("B1 1 pikeman", {"scenario": 1, "prisoner": "B1"}, True),
    ],
)
def test_the_prompt_warns_of_a_rival_who_can_win_with_no_combat(armies, position, is_warned):
    assert scene_of(Arena(armies, **position)).prompt.startswith("Beware: Bo") == is_warned
