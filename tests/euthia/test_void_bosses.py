"""L'Ascension du Néant, chapter V: the Supreme Bosses and the endings."""

import pytest

from tests.euthia.sets import Campaign

LAIRS = {
    "blue": ("fixed4b", "supreme_golem", "3,0"),
    "yellow": ("ritual4", "supreme_hydra", "3,0"),
    "green": ("fixed4a", "supreme_behemoth", "3,1"),
    "red": ("lair", "supreme_demon", "3,0c"),
}
"""A tile with its site, its figure, and its hex when that tile is laid on 3,0."""


def facing(colour, **fields):
    """The hero stands next to 3,0 and 3,1. The other boss is not out."""
    other = "red" if colour == "yellow" else "yellow"
    stage = Campaign(5, towers=f"{colour} {other}", hex="4,0", **fields)
    stage.reveal(LAIRS[colour][0], "3,0")
    return stage


def attack(colour):
    return "step:3,1" if colour == "green" else "step:3,0"


@pytest.mark.rule("S-201")
@pytest.mark.parametrize("colour", LAIRS)
def test_a_boss_takes_the_first_site_of_its_kind(colour):
    stage, (tile, figure, place) = facing(colour), LAIRS[colour]
    stage.reveal(tile if colour != "red" else "meadow", "-3,0")
    assert (stage.figures[figure], stage.where("locked"), stage.field("monster", place)) == (
        place,
        {place},
        [0],
    )


@pytest.mark.rule("S-201")
def test_a_boss_whose_tower_was_not_drawn_never_comes():
    stage = facing("blue")
    stage.reveal("fixed4a", "-3,0")
    assert list(stage.figures) == ["supreme_golem"]


@pytest.mark.rule("S-202")
@pytest.mark.parametrize(
    ("colour", "weakened", "row"),
    [
        ("blue", [], "red_golem"),
        ("green", ["green"], "green_behemoth"),
        ("yellow", ["yellow"], "green_head green_head green_head"),
        ("red", ["yellow"], "red_demon floating_skull lich_lord"),
    ],
)
def test_entering_forces_one_combat_against_its_company_and_the_monster_of_the_card(colour, weakened, row):
    stage = facing(colour, sheet={"weakened": weakened})
    stage.put_in_force("stragglers")
    stage.top("monster1", "goblin")
    stage.go(attack(colour).removeprefix("step:"))
    assert (stage.foes(), stage.hero.actions) == ([*row.split(), "goblin"], ["mining", "trade"])


@pytest.mark.rule("S-202")
@pytest.mark.parametrize(("colour", "closed"), [("yellow", {"3,0"}), ("red", {"3,0", "3,1"})])
def test_without_a_combat_action_its_hex_or_the_whole_lair_is_closed(colour, closed):
    stage = facing(colour, actions="trade")
    stage.alter("3,1", monster=0)
    assert {"3,0", "3,1"} - stage.steps() == closed


@pytest.mark.rule("S-203")
@pytest.mark.parametrize(("colour", "reward"), [("yellow", 10), ("red", 10 + 2 + 7)])
def test_two_heroes_share_the_reward_which_is_paid_once_for_a_boss(colour, reward):
    stage = facing(colour)
    stage.give(1, hex="4,0")
    stage.win(attack(colour), "invite:1", "agree")
    assert (stage.each("reputation"), sum(stage.each("gold"))) == ([reward] * 2, reward)
    assert (stage.sheet.defeated, stage.where("held"), stage.where("tokens")) == ([colour], set(), set())


@pytest.mark.rule("S-203")
def test_a_boss_is_defeated_though_the_hero_dies():
    stage = facing("red")
    stage.die_winning("step:3,0")
    assert (stage.each("deaths"), stage.sheet.defeated, stage.sheet.banished) == ([1, 0], ["red"], [])


@pytest.mark.rule("S-203", "S-204")
@pytest.mark.parametrize("result", ["win", "lose"])
@pytest.mark.parametrize(
    ("colour", "choice"), [("blue", "confront"), ("green", "mine"), ("yellow", "ritual")]
)
def test_only_the_ritual_of_a_defeated_hydra_reopens(colour, choice, result):
    stage = facing(colour)
    getattr(stage, result)(attack(colour))
    stage.give(stage.game.turn.seat, hex=LAIRS[colour][2], hand="rampage rampage")
    assert (choice in stage.offered()) == ((colour, result) == ("yellow", "win"))


@pytest.mark.rule("S-204")
def test_a_boss_that_wins_is_banished_with_its_company_and_never_returns():
    stage = facing("yellow")
    stage.lose("step:3,0")
    stage.reveal("ritual5", "-3,0")
    assert (stage.sheet.banished, list(stage.figures), stage.where("held")) == (
        ["yellow"],
        ["pegasus"],
        set(),
    )


@pytest.mark.rule("S-204")
def test_dying_of_fire_on_the_golems_hex_banishes_nothing():
    stage = facing("blue", health=2)
    stage.go("3,0")
    assert (stage.hero.deaths, stage.sheet.banished, stage.where("held")) == (1, [], {"3,0"})


@pytest.mark.rule("S-182", "S-204", "S-245")
@pytest.mark.parametrize(
    ("first", "last", "ending"),
    [
        ("defeated", "win", "victory"),
        ("defeated", "lose", "partial"),
        ("banished", "win", "partial"),
        ("banished", "lose", "defeat"),
    ],
)
def test_the_campaign_ends_with_the_round_that_leaves_no_boss(first, last, ending):
    stage = facing("green", sheet={first: ["yellow"]})
    round_number = stage.game.round
    getattr(stage, last)("step:3,1")
    assert (stage.question, stage.close_offered(), stage.game.round) == ("turn", False, round_number)
    assert (stage.match.outcome.ending, stage.match.outcome.winners) == (
        ending,
        (0, 1) * (ending == "victory"),
    )


@pytest.mark.rule("S-204")
@pytest.mark.parametrize(("defeated", "ending"), [([], "defeat"), (["yellow"], "partial")])
def test_with_a_boss_left_the_campaign_goes_on_until_round_20_ends(defeated, ending):
    stage = facing("green", sheet={"defeated": defeated})
    stage.game.round = 19
    assert (stage.close_offered(), stage.match.outcome) == (False, None)
    stage.end_round()
    assert (stage.game.round, stage.match.outcome.ending) == (20, ending)
