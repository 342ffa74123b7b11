"""The greedy bot: positions with an evident best choice, and whole games that it must finish."""

import pytest

import tablee
from tablee.games.homm3.bot import evaluate, rate
from tablee.games.homm3.rules.board import GRID
from tablee.games.homm3.state import Ongoing
from tests.homm3.arena import Arena


def answer(arena):
    """The bot answers the present question. Gives its choice."""
    decision = arena.decision
    id = tablee.bot("greedy", seed=1).choose(arena.match, decision.seat)
    arena.match.play(decision.seat, id)
    return next(choice for choice in decision.choices if choice.id == id)


def play_out(arena, seat=0):
    """The bot plays the seat to the end of the activation, while the other passes."""
    while arena.match.decisions and arena.decision.question != "pause":
        answer(arena) if arena.decision.seat == seat else arena.pass_once()


def cards_played(arena):
    return [event.args["card"] for event in arena.events("played", "played_on", "spent_as_power")]


def distance(arena, a, b):
    return GRID.distance(arena[a].hex, arena[b].hex)


def test_it_takes_a_sure_kill_over_a_scratch():
    arena = Arena("few crusaders E5", "pack minotaurs E6, few evil_eyes C7 damage=2", dice=None)
    play_out(arena)
    assert arena.status("evil_eyes") == "destroyed"


def test_it_wakes_a_unit_that_would_lose_its_activation():
    arena = Arena("few crusaders E5 paralysed", "few harpies E6", morale="lift_paralysis", dice=None)
    arena.reach("paralysed")
    answer(arena)
    assert arena.asked == (0, "orders")


def test_it_prefers_a_target_that_cannot_strike_back():
    arena = Arena("few crusaders E5", "pack minotaurs E6, pack minotaurs E4 retaliated", dice=None)
    assert answer(arena).unit == arena["E4"].id


def test_it_does_not_throw_a_weak_unit_at_a_dragon():
    arena = Arena("few halberdiers E5", "pack black_dragons E6", dice=None)
    play_out(arena)
    assert not arena.events("hit")


def test_it_walks_round_a_wall_although_that_leads_away_at_first():
    arena = Arena("few zombies A5", "few evil_eyes A7", obstacles="A6 B6 C6 D6 E6 F6", dice=None)
    play_out(arena)
    assert arena.where("zombies").startswith("D")


def test_it_advances_but_leaves_no_free_first_strike():
    arena = Arena("few crusaders E2", "few minotaurs E12", dice=None)
    play_out(arena)
    assert distance(arena, "crusaders", "minotaurs") == 8  # The Minotaurs go 6 hexes, and strike the next.


def test_it_keeps_out_of_a_fire():
    arena = Arena("few crusaders E3", "few evil_eyes E6", dice=None, enemy_hand="attack")
    arena.game.ongoing.append(Ongoing("fire_wall", 1, "fire_wall", hex=GRID.named["E5"], amount=3))
    play_out(arena)
    assert arena.events("hit")
    assert not arena.events("harmed")


def test_a_shooter_shoots_from_where_it_stands():
    arena = Arena("few zealots E2", "few troglodytes E9", dice=None)
    assert answer(arena).verb == "attack"


def test_liches_keep_their_cloud_off_their_friends():
    arena = Arena("pack liches E1, few vampires C7", "few harpies C6, few harpies G6", dice=None)
    assert answer(arena).unit == arena["G6"].id


def test_it_adds_just_the_power_that_kills():
    arena = Arena(
        "few zombies A1",
        "few minotaurs I13 damage=2, pack troglodytes A13",
        hand="magic_arrow power power power",
        expert_uses=0,
        dice=None,
    )
    play_out(arena)
    assert arena.status("minotaurs") == "destroyed"
    assert cards_played(arena) == ["magic_arrow", "power"]


def test_a_fireball_falls_on_two_enemies_and_no_friend():
    arena = Arena(
        "few zombies A1, few skeletons E6",
        "few minotaurs E7, few harpies I12, few evil_eyes I13",
        hand="fireball",
        dice=None,
    )
    play_out(arena)
    assert {event.args["unit"] for event in arena.events("harmed")} == {arena["I12"].id, arena["I13"].id}


@pytest.mark.parametrize(("wounds", "played"), [(0, ["attack"]), (3, [])])
def test_it_plays_a_bonus_only_if_that_may_change_the_result(wounds, played):
    arena = Arena(
        "few zealots E2, pack champions A1",
        f"few griffins E6 damage={wounds}, pack black_dragons I13",
        hand="attack",
        dice=None,
    )
    arena.choose("attack", on="griffins")
    play_out(arena)
    assert cards_played(arena) == played


def test_it_lays_a_lasting_card_at_once():
    arena = Arena("pack crusaders A1", "pack minotaurs I13", hand="catherine_4", dice=None)
    play_out(arena)
    assert arena.cards("table") == "catherine_4"


def test_it_resurrects_with_the_power_that_the_tier_needs():
    arena = Arena(
        "pack black_dragons E5",
        "few crusaders E6, few marksmen A13",
        enemy_hand="resurrection power",
        dice=None,
    )
    arena.choose("attack", on="crusaders")
    play_out(arena, seat=1)
    assert arena.status("crusaders") == "few 0"


def test_it_resists_a_deadly_spell():
    arena = Arena(
        "few zombies A1", "few marksmen I13, few griffins A13", hand="lightning_bolt", enemy_hand="resistance"
    )
    arena.cast("lightning_bolt", on="marksmen")
    arena.reach("counter")
    answer(arena)
    assert arena.status("marksmen") == "few 0"
    assert arena.events("resisted")


@pytest.mark.parametrize(("die", "verb"), [(-1, "change_die"), (1, "keep_dice")])
def test_it_rerolls_only_a_bad_die(die, verb):
    arena = Arena("few zealots E2", "few griffins E6", morale="reroll")
    arena.declare("griffins", die, 0)
    arena.reach("dice")
    assert answer(arena).verb == verb
    arena.game.chance.dice.clear()


def test_it_pays_with_its_useless_card():
    arena = Arena("few zealots E2", "few griffins E6", hand="titans_gladius estates defense", dice=None)
    arena.choose("attack", on="griffins")
    arena.play("titans_gladius")
    assert answer(arena).name == "estates"


def test_the_evaluation_favours_the_stronger_side():
    match = Arena("pack crusaders E2", "few crusaders E12 damage=1").match
    assert evaluate(match, 0) == -evaluate(match, 1) > 0


def play_against(opponent, seed, **options):
    match = tablee.new_match("homm3/skirmish", seed=seed, options=options)
    greedy = tablee.bot("greedy", seed)
    while match.outcome is None:
        seat = match.decisions[0].seat
        match.play(seat, (opponent if seat else greedy.choose)(match, seat))
    return match


@pytest.mark.parametrize(("length", "setup"), [("short", "full"), ("medium", "quick"), ("long", "full")])
def test_it_beats_random_play(length, setup):
    match = play_against(tablee.bot("random", 1).choose, 1, length=length, setup=setup)
    assert match.outcome.winners == (0,)


def test_two_of_them_fight_to_the_end():
    match = play_against(tablee.bot("greedy", 3).choose, 2)
    assert match.outcome.ending == "victory"
    assert match.game.round <= 15


def test_it_comes_for_a_player_who_only_defends():
    def sit_tight(match, seat):
        choices = match.decision_for(seat).choices
        return next((c for c in choices if c.id in ("defend", "end") or c.role == "pass"), choices[0]).id

    match = play_against(sit_tight, 4, length="short")
    assert match.outcome.winners == (0,)
    assert match.game.round <= 15


def test_rating_repeats_and_leaves_the_match_as_it_was():
    match = tablee.new_match("homm3/skirmish", seed=5)
    player = tablee.bot("random", 5)
    for _ in range(40):
        decision, before = match.decisions[0], match.save()
        assert rate(match, decision) == rate(match, decision)
        assert match.save() == before
        match.play(decision.seat, player.choose(match, decision.seat))
