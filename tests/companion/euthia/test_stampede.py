import pytest

from tests.companion.phones import Phone


def stampede(players, round=1, **tokens):
    """`c1=(4, 4)` reveals Colony 1 with those tokens, seat by seat."""
    phone = Phone.at("euthia/1", players).set("round", round).set("behemoth_appeared", True)
    for name, counts in tokens.items():
        phone.tap(f"reveal_colony:{name[1]}")
        for holder, count in enumerate(counts):
            phone.set(f"colonies.{name[1]}.tokens.{holder}", count)
    return phone


def points(phone):
    phone.tap("score", tuple(100 * seat for seat in phone.game.seats))
    return [each["added"] for each in phone.events("keep.score.total")]


@pytest.mark.rule("S-36")
def test_behemoth_moves_as_she_appears_and_then_before_each_turn_in_one_tap():
    phone = Phone.at("euthia/1", 2).tap("begin_game")
    assert "Behemoth" not in " ".join(phone.said())
    for target in ("place_behemoth", "next_turn:1:2", "end_round:1", "next_turn:2:2"):
        assert phone.tap(target).said()[-1].startswith("Behemoth moves now")


@pytest.mark.rule("S-37")
@pytest.mark.parametrize(("round", "level"), [(3, 1), (4, 2), (7, 2), (8, 3), (12, 3)])
def test_the_prompt_names_her_level(round, level):
    assert f"a level {level} monster" in stampede(2, round).tap(f"next_turn:{round}:2").said()[-1]


@pytest.mark.rule("S-38", "S-39")
def test_x3_condition_b_and_the_lowest_direction_in_three_taps():
    phone = stampede(2, round=5)
    phone.tap("guide_behemoth", "several1", "nearest_half_life")
    assert phone.said() == [
        "With no target of level 2, she falls back on level 1.",
        "Nearest, Half-life: she leaps on that level 1 monster.",
        "On a tie, she takes the direction with the lowest number on the card.",
        "Flip its token to Carcass: the hex is liberated.",
    ]


@pytest.mark.rule("S-38", "S-40")
def test_a_lone_target_no_target_and_none_in_line():
    phone = stampede(2, round=4)
    offered = [value for value, _ in phone.question("guide_behemoth").answers]
    assert offered == ["one2", "several2", "one1", "several1", "none"]
    assert phone.tap("guide_behemoth", "one2").events("keep.behemoth.lone") == [{"level": 2}]
    assert phone.tap("guide_behemoth", "none").said()[0].startswith("Behemoth stays")
    assert phone.tap("guide_behemoth", "several2", "own_compass").events("keep.compass.own")
    phone.tap("guide_behemoth", "several2", "compass", ("east_clockwise",))
    assert phone.events("keep.compass.drawn") == [{"first": "east", "then": "south"}]


@pytest.mark.rule("S-24")
def test_x4_half_of_eleven():
    assert stampede(1).tap("fight_half_life", 11).events("keep.half_life.damage") == [{"n": 5, "left": 6}]


@pytest.mark.rule("S-44", "S-45", "S-47")
def test_x5_x6_a_tie_for_first_rank():
    phone = stampede(3, c1=(4, 4)).tap("add_token:1", 2)
    assert phone.events("keep.colony.portal") == [{"seat": 2}]
    assert [(each["rank"], each["n"]) for each in phone.events("keep.colony.rank")] == [
        (1, 4),
        (1, 4),
        (3, 1),
    ]
    assert points(phone) == [5, 5, 2]


@pytest.mark.rule("S-45")
def test_a_tenth_token_is_questioned_and_may_stand():
    phone = stampede(3, c1=(4, 4, 1))
    for question in (phone.question("add_token:1"), phone.question("colonies.1.tokens.2", by=1)):
        assert (question.kind, question.rule) == ("doubt", "S-45")
    assert phone.tap("add_token:1", 1, 0).events("companion.overridden")


@pytest.mark.rule("S-46")
def test_in_solo_the_second_neutral_token_spills_into_the_next_colony():
    phone = stampede(1, c1=(3, 2), c3=()).tap("end_round:1", 2)
    assert [(each["colony"], each["n"]) for each in phone.events("keep.colony.dummy.token")] == [
        (1, 6),
        (3, 1),
    ]
    assert phone.events("keep.colony.saved") == [{"colony": 1}]


def test_in_solo_nothing_is_asked_without_a_colony_to_help():
    assert stampede(1, c1=(6,)).tap("end_round:1").asked == []


@pytest.mark.rule("S-46", "S-47")
def test_our_rulings_can_be_declined():
    phone = stampede(1, c1=(2, 4), c2=(1,))
    assert points(phone) == [3 + 3]
    assert points(phone.set("dummy_takes_rank", False)) == [3 + 5]
    assert points(phone.set("unsaved_colonies_score", False)) == [1 + 5]


@pytest.mark.rule("S-34")
def test_four_saved_colonies_end_the_game_with_the_round_and_pay_no_bonus():
    phone = stampede(2, c1=(6,), c2=(6,), c3=(6,), c4=(5,)).tap("add_token:4", 1).tap("next_turn:1:2")
    assert phone.tap("end_round:1").events("keep.ended.met")
    assert points(phone) == [10 + 4 * 5, 1 + 3]
