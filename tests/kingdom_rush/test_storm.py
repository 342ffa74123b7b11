"""Portal Storm: its set-up, its three bosses and its ten twists."""

from collections import Counter

import pytest

from tablee.engine.errors import TableeError
from tablee.kit.piles import faces
from tests.kingdom_rush.arena import PACK, Arena, begin, muster

GROUPS = {
    "A": "0Y 1G 2G 3G 4G",
    "B": "1Y 2Y 3Y 7G 7Y",
    "C": "0R 3R 4R 5Y",
    "D": "1R 2R 4Y 5R",
}
STACKS = [
    "twist twist 6Y twist twist twist",
    "A boss B C C D D",
    "A A B boss C D D",
    "A B C D D",
    "B C empty",
    "A A B empty C",
]
GROUP_OF = {back: group for group, backs in GROUPS.items() for back in backs.split()}


def storm(trays="", **position):
    return Arena(trays, scenario="portal-storm", map="crossroads", **position)


def twisted(twist, trays="", stacks=None, **position):
    """It has just been drawn."""
    return storm(trays, stacks={0: twist, **(stacks or {})}, round=2, **position)


@pytest.mark.rule("K-93")
@pytest.mark.parametrize("refused", [{"players": 1}, {"difficulty": "iron"}])
def test_there_is_no_solo_game_and_no_iron_challenge(refused):
    with pytest.raises(TableeError):
        begin("portal-storm", **refused)


@pytest.mark.rule("K-94", "K-96", "K-123")
def test_six_stacks_are_dealt_from_the_booklets_groups():
    assert {group: " ".join(backs) for group, backs in PACK.setups["portal-storm"].groups.items()} == GROUPS
    deals = set()
    for seed in range(4):
        stacks = begin("portal-storm", seed=seed).game.stacks
        dealt = [" ".join(GROUP_OF.get(card.pool, card.pool) for card in each.cards[::-1]) for each in stacks]
        assert dealt == STACKS
        assert [stack.tokens for stack in stacks] == [(token,) for token in range(6)]
        cards = Counter(face for stack in stacks for face in faces(stack.cards))
        assert [face for face, copies in cards.items() if copies > 1] == ["empty_card"]
        deals.add(frozenset(cards))
    assert len(deals) == 4
    drawn = {"A": 6, "B": 5, "C": 6, "D": 6, "empty": 2, "6Y": 1, "twist": 5, "boss": 2}
    assert Counter(" ".join(dealt).split()) == drawn
    assert (len(PACK.twists), sum(boss.back == "boss" for boss in PACK.bosses.values())) == (10, 3)


@pytest.mark.rule("K-97")
def test_three_greens_start_on_the_path_and_a_trailblazer_clears_one_wasteland():
    game = muster(begin("portal-storm")).game
    assert [PACK.hordes[tray.card].back for tray in game.trays] == ["0G", "0G", "0G", "6G"]
    assert sorted([*game.wastelands.values(), game.trays[-1].route]) == [3, 4, 5]


@pytest.mark.rule("K-95")
def test_the_storm_deck_draws_first():
    arena = twisted("6Y1", stacks={1: "0G1", 3: "0G2"}, wastelands={"forest": 3})
    assert [event.args["card"] for event in arena.events("spawned")] == ["6Y1", "0G1"]
    assert arena.where("6Y1") == "B3"


@pytest.mark.rule("K-95", "K-97", "K-98")
@pytest.mark.parametrize("boss", ["storm_blackburn", "storm_old_mage", "storm_young_mage"])
def test_a_boss_comes_out_beside_its_stack_and_takes_a_step_a_round(boss):
    arena = storm(stacks={2: boss}, heroes="brute B5", round=2)
    arena.move("brute", "board")
    assert (arena.where(boss), arena.status("brute"), len(PACK.bosses[boss].lives)) == ("B5", "board 4", 1)
    arena.end_round()
    assert arena.where(boss) == "C5"


@pytest.mark.rule("K-93")
@pytest.mark.parametrize(
    ("beaten", "hearts", "ending"),
    [([], 2, None), (["storm_old_mage"], 2, "victory"), (["storm_old_mage"], 1, "overrun")],
)
def test_the_second_boss_wins_if_the_kingdom_survives_the_round(beaten, hearts, ending):
    arena = storm("C1 # boss=storm_young_mage tiles=A1, G3 o", bosses_beaten=beaten, hearts=hearts)
    arena.end_round()
    assert arena.ending == ending


@pytest.mark.rule("K-98")
def test_the_young_mage_places_one_portal_tile_a_round_up_to_two():
    arena = storm("B1 boss=storm_young_mage, B5 o, F1 o, F5 o")
    for horde in ("B5", "F1"):
        arena.ready()
        arena.lay(horde, "A5-B5-C5")
        assert arena.question == "play"
    arena.end_round()
    assert arena.tray("F5").portal_tile == 0


@pytest.mark.rule("K-99")
@pytest.mark.parametrize("state", ["#", "# tiles=A1"])
def test_the_old_mage_takes_a_tower_before_she_moves_and_when_she_falls(state):
    arena = storm(f"C2 {state} boss=storm_old_mage", towers="archer B2, mage D2, cannon B4")
    arena.ready()
    assert arena.offered() == {"yield:archer:0", "yield:mage:1"}
    arena.play("yield:archer:0")
    assert (arena.hand(), arena.game.supply["archer"]) == ("cannon mage", 3)


@pytest.mark.rule("K-100")
@pytest.mark.parametrize("state", ["#", "# tiles=A1"])
def test_blackburn_downgrades_before_he_moves_and_when_he_falls(state):
    arena = storm(f"C2 {state} boss=storm_blackburn", towers="archer B2, wizard D2, cannon B4")
    arena.end_round()
    assert arena.hand() == "adept cannon"


@pytest.mark.rule("K-100", "K-116")
def test_some_of_blackburns_cells_take_only_soldiers():
    assert "S" in PACK.lives["storm_blackburn"].cells
    arena = storm("C2 S# boss=storm_blackburn", hands="marksman militia")
    arena.build("marksman", "B2", "E")
    assert not [place for place in arena.places("C2") if "A1" in place]
    arena.lay("C2", "B1")
    arena.play("done")
    arena.build("militia", "B2", "E")
    arena.send("C2", "A1")
    arena.end_round()
    assert arena.game.bosses_beaten == ["storm_blackburn"]


@pytest.mark.rule("K-101", "K-105")
@pytest.mark.parametrize(
    ("twist", "tower"),
    [
        ("thick_fog", "archer"),
        ("explosion_risk", "bombard"),
        ("magic_warp", "mage"),
        ("wind_gusts", "militia"),
    ],
)
def test_a_class_must_be_passed_by_every_player_for_one_round(twist, tower):
    towers = {"archer", "bombard", "mage", "militia"}
    arena = twisted(twist, hands=f"{' '.join(towers)} | {tower}")
    assert {choice.tower for choice in arena.choices("build")} == towers - {tower}
    for seat in (0, 1):
        assert "ready" not in arena.offered(seat=seat)
        arena.play(*arena.offered(f"pass:{tower}", seat), seat=seat)
    arena.end_round()
    assert arena.offered("build", seat=1)


@pytest.mark.rule("K-14", "K-105")
def test_a_tower_that_cannot_grow_must_still_be_passed():
    assert twisted("magic_warp", hands="sorcerer").offered() == {"pass:sorcerer:1:sorcerer"}


@pytest.mark.rule("K-101")
@pytest.mark.parametrize(("answer", "crystals", "may_build"), [("cancel", 0, True), ("endure", 1, False)])
def test_the_team_may_pay_a_crystal_only_as_the_twist_is_revealed(answer, crystals, may_build):
    arena = twisted("thick_fog", hands="archer", crystals=1)
    arena.play(answer, seat=1)
    assert (arena.game.crystals, bool(arena.offered("build"))) == (crystals, may_build)
    assert "cancel" not in arena.offered()


@pytest.mark.rule("K-102", "K-105")
def test_a_wave_of_exhaustion_slows_heroes_for_a_round_and_cannot_be_bought_off():
    arena = twisted("wave_of_exhaustion", heroes="ranger H1, brute", crystals=1)
    assert (arena.spaces("ranger"), arena.spaces("brute")) == (
        {"H1", "G2", "H2"},
        {"G2", "H2", "G3", "G4", "H4"},
    )
    arena.end_round()
    assert "E4" in arena.spaces("ranger")


@pytest.mark.rule("K-102", "K-105")
def test_acid_rain_takes_a_ready_ability_or_a_health_from_each_standing_hero():
    heroes = "ranger H1 abilities=volley+wildcat exhausted=wildcat, brute abilities=hammer"
    heroes += ", elemental H2 exhausted=flare, lilith health=0"
    arena = twisted("acid_rain", players=4, difficulty="heroic", heroes=heroes)
    assert arena.offered(seat=0) == {"exhaust:volley", "suffer"}
    arena.play("exhaust:volley", seat=0)
    arena.play("suffer", seat=1)
    assert [hero.health for hero in arena.game.heroes] == [3, 4, 3, 0]
    assert [len(hero.exhausted) for hero in arena.game.heroes] == [2, 0, 1, 0]


@pytest.mark.rule("K-103")
def test_instant_darkness_takes_the_towers_of_the_white_site():
    arena = twisted("instant_darkness", towers="archer D4, militia D4, mage B2")
    arena.end_round()
    assert (arena.hand(0), arena.hand(1), arena.game.supply["archer"]) == ("mage", "", 3)


@pytest.mark.rule("K-103", "K-105")
def test_giant_hail_has_each_player_with_a_tower_pass_exactly_one():
    arena = twisted("giant_hail", players=3, hands="archer mage | archer mage |")
    assert arena.offered(seat=2) == {"ready"}
    arena.play("pass:archer:1:marksman", seat=0)
    assert {id.split(":")[0] for id in arena.offered(seat=0)} == {"build", "ready"}
    arena.build("archer", "B4", seat=1)
    arena.play("done", seat=1)
    assert arena.offered(seat=1) == {"pass:mage:0:adept", "pass:mage:2:adept"}


@pytest.mark.rule("K-103")
def test_a_pass_of_an_earlier_round_does_not_count_under_giant_hail():
    arena = storm(hands="archer mage", stacks={0: "giant_hail"})
    arena.play("pass:archer:1:marksman")
    arena.end_round()
    assert arena.offered() == {"pass:mage:1:adept"}


@pytest.mark.rule("K-104", "K-105")
def test_spatial_distortion_spawns_the_second_card_and_boxes_its_stack():
    stacks = {4: "0G1 0G2 0G3", 5: "0G4 0G5"}
    arena = twisted("spatial_distortion", stacks=stacks, wastelands={"rock": 4, "water": 5})
    assert arena.offered() == {"clear:rock", "clear:water"}
    arena.play("clear:rock")
    assert (arena.where("0G2"), arena.game.wastelands) == ("F1", {"water": 5})
    arena.end_round()
    assert ([tray.card for tray in arena.game.trays], arena.where("0G2")) == (["0G2"], "E1")


@pytest.mark.rule("K-104", "K-105")
@pytest.mark.parametrize("position", [{}, {"stacks": {4: "0G1"}, "wastelands": {"rock": 4}}])
def test_spatial_distortion_spawns_nothing_without_a_wasteland_or_a_second_card(position):
    arena = twisted("spatial_distortion", **position)
    assert (arena.question, arena.game.trays, arena.game.wastelands) == ("play", [], {})


@pytest.mark.rule("K-102", "K-105")
@pytest.mark.parametrize(("twist", "offered"), [("", True), ("wave_of_exhaustion", False)])
def test_an_exhausted_hero_cannot_blink_beyond_its_one_space(twist, offered):
    arena = Arena(scenario="portal-storm", heroes="spellcaster A1 abilities=blink", twist=twist)
    arena.move("spellcaster", "A2")
    assert bool(arena.choices("use:blink", seat=0)) == offered
