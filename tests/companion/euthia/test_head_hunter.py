import pytest

from tablee.kit.companion import Diagram
from tests.companion.phones import Phone

LIMIT, RED = 2, 5


def hunt(players=2, round=3, health=50, limit=LIMIT, **options):
    """The Hydra has landed, and her health and her track have been read."""
    phone = Phone.at("euthia/3", players, **options).set("round", round).set("stage", "landed")
    return phone.tap("check_track", limit, RED).set("damage.0", 0, health)


def spots(phone):
    blocks = phone.sitting.keeper.blocks(phone.sitting.view(None), None)
    return next(item.spots for block in blocks for item in block.items if isinstance(item, Diagram))


def keys(phone):
    return [event.key.removeprefix("keep.") for event in phone.sitting.entries[-1].events]


@pytest.mark.rule("S-64")
def test_she_lands_as_the_next_round_starts_and_moves_only_after():
    phone = Phone.at("euthia/3", 2).tap("begin_game").tap("reveal_mountain")
    assert "attack:0" not in phone.targets()
    assert keys(phone.tap("end_round:1")) == ["round.began", "hydra.lands"]
    assert "attack:0" in phone.targets()


@pytest.mark.rule("S-74")
def test_x12_six_damage_from_the_4_deals_four_in_two_taps():
    phone = hunt().tap("attack:0", 6)
    assert phone.game.damage == [4, 0]
    assert "Food token: on the red space (ferocity III)." in phone.said()
    assert [spot.kind for spot in spots(phone)] == ["blocked", *["plain"] * 6, "lit"]


@pytest.mark.rule("S-227")
@pytest.mark.parametrize(
    ("limit", "raw", "dealt"), [(2, 2, 1), (2, 3, 1), (2, 4, 2), (1, 1, 1), (1, 3, 2), (1, 6, 4)]
)
def test_the_track_is_the_players_own(limit, raw, dealt):
    assert hunt(limit=limit).tap("attack:0", raw).game.damage[0] == dealt


def test_the_diagram_follows_a_correction():
    phone = hunt().set("hunger", 3)
    assert [spot.id for spot in spots(phone) if spot.kind == "lit"] == ["5"]


def test_a_card_is_read_once_for_the_box():
    phone = Phone.at("euthia/3", 2, printed=hunt().sitting.printed).set("stage", "landed")
    assert len(phone.tap("attack:1", 6).asked) == 1
    other = Phone.at("euthia/3", 3, printed=phone.sitting.printed).set("stage", "landed")
    assert other.question("attack:1", 6).is_printed


@pytest.mark.rule("S-69")
def test_x10_at_ferocity_three_she_falls_back_on_level_two():
    phone = hunt().set("hunger", 4)
    assert [prey for prey, _ in phone.question("end_round:3").answers] == [3, 2, 1, 0]
    hunts, direction, _, meal, *_ = phone.tap("end_round:3", 2, 0).said()
    assert "farthest level 2 monster" in hunts
    assert direction == "On a tie, she takes the direction with the lowest number on the card."
    assert meal.startswith("She eats 2 food.")


@pytest.mark.rule("S-72", "S-22")
def test_x11_three_food_reach_the_acid_which_falls_in_round_four():
    phone = hunt().tap("end_round:3", 1, 2)
    assert phone.events("keep.acid.queued") == [{"round": 4}]
    assert phone.events("keep.acid.falls") == [{"n": 1}]
    assert (phone.game.hunger, phone.game.acid) == (0, 0)


@pytest.mark.rule("S-70")
def test_without_prey_she_looks_twice_and_eats_nothing():
    assert keys(hunt().tap("end_round:3", 0, 0))[:3] == ["hydra.roams", "hydra.stops", "hydra.unfed"]
    assert hunt().tap("end_round:3", 0, 1, 0).game.hunger == -1


@pytest.mark.rule("S-76")
def test_x13_counterattack_then_move_then_the_next_card():
    phone = hunt().set("level", 2).set("damage.1", 15).tap("attack:0", 6)
    assert keys(phone)[-2:] == ["hydra.counter", "hydra.will_move"]
    assert [button.target for button in phone.screen().next] == ["move_hydra"]
    assert phone.question("attack:1").kind == "doubt"
    phone.tap("move_hydra", 1, 0, 18, 28)
    assert phone.said()[-1] == "With 19 damage in all, bring up the level 3 Hydra card."


@pytest.mark.rule("S-75")
def test_from_red_all_counts_and_she_stays():
    phone = hunt().set("hunger", RED).tap("attack:0", 3, 9)
    assert (phone.game.damage[0], phone.game.enraged, phone.game.level) == (3, False, 1)


@pytest.mark.rule("S-27", "S-79")
@pytest.mark.parametrize(("players", "paid"), [(1, []), (2, [{"seat": 0, "n": 2}])])
def test_the_killing_blow_is_capped_and_ends_her_moves(players, paid):
    phone = hunt(players, health=12).tap("attack:0", 20)
    assert phone.game.damage[0] == 12
    assert phone.events("keep.killing_blow") == paid
    assert "hydra.counter" not in keys(phone)
    assert keys(phone.tap("end_round:3")) == ["ended.met"]


def test_damage_beyond_her_health_is_questioned():
    assert hunt(health=12).set("damage.0", 10).question("damage.1", to=3).rule == "S-27"


@pytest.mark.rule("S-78", "S-79")
def test_x14_an_unclaimed_reward_pays_only_its_reputation():
    phone = hunt().set("damage.0", 15).tap("claim:0", (15, 4))
    assert phone.events("keep.weakening.claimed")[0]["thresholds"] == (4, 15)
    assert phone.tap("claim:0").events("keep.weakening.claimed")[0]["thresholds"] == (9,)
    assert "claim:0" not in phone.targets()
    phone.set("damage.0", 27, 30).tap("score", (40, 0))
    assert phone.events("keep.score.total")[0]["added"] == 5


def test_other_rewards_are_read_from_the_card():
    phone = hunt().set("damage.1", 10).tap("score", 1, 3, (0, 0))
    assert [each["added"] for each in phone.events("keep.score.total")] == [0, 4]


@pytest.mark.rule("S-219")
@pytest.mark.parametrize(("least", "level"), [(21, "Gold"), (22, "Diamond")])
def test_diamond_needs_damage_from_every_hero(least, level):
    phone = hunt(health=44, mode="fellowship", difficulty="legendary").set("damage.0", least)
    phone.set("damage.1", 44 - least, *[0] * (least < 22))
    phone.tap("claim:0", (4, 9, 15, 22)[: 3 + (least == 22)]).tap("claim:1", (4, 9, 15, 22))
    phone.tap("score", (0, 0))
    assert level in phone.alerts()[0]
