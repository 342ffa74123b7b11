"""What the table shows. On the map `fork`, seat 0 owns B2, and the road runs C1, C2, C3, D3, E3, F3."""

import ast

import pytest
from msgspec.json import encode
from msgspec.structs import replace

from tablee.games.kingdom_rush.box import BOX
from tablee.kit.words import LANGUAGES
from tests.conformance.scenes import SEAT_NAMES, check_log, check_scene
from tests.kingdom_rush.arena import PACK, Arena, begin, cells, muster


def scene(match, seat=0, language="en"):
    return BOX.scene(match.view(seat), BOX.words(language, SEAT_NAMES))


def lines(match, language="en"):
    view, words = match.view(0), BOX.words(language, SEAT_NAMES)
    return [BOX.narrate(event, view, words) for event in match.log(0)]


def actions(arena, *picks):
    return [each for each in scene(arena.match).actions if each.picks == picks]


def trays(arena):
    return {tray.cell: tray for tray in scene(arena.match).boards[0].trays}


def fates(arena):
    """By the cell where each tray or piece is now."""
    shown = scene(arena.match)
    places = {thing.id: thing.cell for thing in shown.boards[0].trays}
    return {places.get(fate.thing, fate.thing): fate for fate in shown.outlook.fates}


def warnings(arena):
    [ready] = [each for each in actions(arena) if each.choices == ("ready",)]
    return [note.text for forecast in ready.forecasts for note in forecast.notes]


def check(match):
    for language in LANGUAGES:
        check_log(match, 0, language)
        for seat in (0, 1, None):
            check_scene(match, seat, language)


def lose(match):
    """Do nothing until the hordes have won."""
    while (decision := match.decisions[0]).question != "chapter":
        match.play(decision.seat, decision.choices[-1].id)
    return match


@pytest.mark.rule("K-15", "K-109")
def test_a_build_shows_its_reach_and_its_tile_as_it_would_lie():
    arena = Arena("C3 o", hands="bombard bombard")
    for copy in ("hand0/bombard/0", "hand0/bombard/1"):
        facings = {each.facing: each for each in actions(arena, copy, "B2")}
        assert set(facings) == {0, 1, 2, 3}
        assert set(facings[1].cover) == {"C1", "C3"}
        assert [set(shape.cells) for shape in facings[1].shapes] == [{(0, 0), (1, 0), (0, 1)}]


@pytest.mark.rule("K-14")
def test_a_pass_says_what_the_tower_becomes():
    arena = Arena(hands="wizard archer", supply={"marksman": 0})
    assert [each.label for each in actions(arena, "hand0/wizard/0", "seat1")] == [
        "Pass to Bo: becomes Arcane Wizard",
        "Pass to Bo: becomes Sorcerer",
    ]
    assert [each.label for each in actions(arena, "hand0/archer/0", "seat1")] == ["Pass to Bo: no upgrade"]


@pytest.mark.rule("K-16", "K-31", "K-64")
def test_a_shot_says_why_a_cell_or_a_tray_refuses_it():
    arena = Arena("C2 mp/oo tiles=E5, C3 o2, E3 o", hands="archer")
    arena.build("archer", "B2", "E")
    shown = trays(arena)
    [shot] = actions(arena, shown["C2"].id)
    assert {bar.why.rule: bar.cells for bar in shot.fitting.bars} == {
        "K-16": cells("E5"),
        "K-64": cells("B1"),
    }
    assert {cell: tray.refusal and tray.refusal.text for cell, tray in shown.items()} == {
        "C2": None,
        "C3": "This portal needs a tower of level 2 or more.",
        "E3": "Out of reach.",
    }
    assert set(scene(arena.match).focus.cover) == {"C1", "C2", "C3"}
    assert all(tray.refusal is None for tray in scene(arena.match, seat=1).boards[0].trays)


@pytest.mark.rule("K-24", "K-62")
def test_a_hero_is_lifted_before_it_picks_a_new_block():
    arena = Arena("C3 oo/oo/....d", heroes="brute C3 on=A1")
    tray = trays(arena)["C3"]
    [move] = actions(arena, "hero/brute", tray.id)
    assert [(bar.why.rule, bar.cells) for bar in move.fitting.bars] == [("K-62", cells("E3"))]
    assert [(tile.piece, tile.cells) for tile in tray.tiles] == [("hero/brute", cells("A1-B1-A2-B2"))]
    assert (tray.left.value, tray.left.most) == (1, 5)


@pytest.mark.rule("K-35", "K-37", "K-40", "K-60")
def test_the_outlook_gives_each_tray_its_fate():
    arena = Arena("E3 LLo/LL, D3 ..o, C3 o, C1 o tiles=A1", heroes="brute D3 on=A1", hearts=9)
    assert {thing: (fate.kind, fate.path, fate.badge) for thing, fate in fates(arena).items()} == {
        "E3": ("escapes", ("E3", "F3"), "−5"),
        "D3": ("held", (), ""),
        "C3": ("moves", ("C3", "E3"), ""),
        "C1": ("destroyed", (), "+1"),
        "hero/brute": ("hurt", (), "−1"),
    }


def test_ready_warns_only_of_something_to_regret():
    assert warnings(Arena("C1 o")) == []
    assert warnings(Arena("E3 oo")) == ["The kingdom would lose 2 hearts."]
    assert warnings(Arena("E3 o2")) == ["The battle would be lost: a portal reaches the kingdom."]
    assert warnings(Arena("C1 o", hands="archer", heroes="brute")) == [
        "You still hold 1 tower to build or pass.",
        "Brute has not acted this round.",
    ]


@pytest.mark.rule("K-5", "K-77")
def test_what_follows_from_a_hidden_action_card_is_not_stated_as_fact():
    marching, staying = (
        Arena("E3 o soldiers=B1, C3 boss=blackburn, C2 o", scenario="7", decks={"blackburn": card})
        for card in ("march", "quash")
    )
    assert scene(marching.match) == scene(staying.match)
    assert {cell for cell, fate in fates(marching).items() if fate.unsure} == {"C3", "C2"}
    assert fates(marching)["C3"].text == "May step: the action card is hidden."


@pytest.mark.rule("K-91")
def test_the_special_condition_keeps_its_secret_until_it_is_turned():
    arena = Arena("B4 boss=old_mage, C5 boss=young_mage", scenario="10", map="bend", aside="5Y1 5Y2")
    assert [fate.path[-1] for fate in fates(arena).values()] == ["C4", "C4"]
    assert b"march on the exit" not in encode(scene(arena.match))
    arena.end_round()
    assert b"march on the exit" in encode(scene(arena.match).stats)
    check(arena.match)


@pytest.mark.rule("K-43", "K-44", "K-75")
@pytest.mark.parametrize(
    ("trays", "scenario", "rule"), [("", "1", "K-43"), ("B4 boss=old_mage, C5 boss=young_mage", "10", "K-75")]
)
def test_the_goal_says_how_this_battle_is_won_and_lost(trays, scenario, rule):
    arena = Arena(trays, scenario=scenario, map="bend", aside="5Y1 5Y2")
    assert [note.rule for note in scene(arena.match).goal.notes] == [rule, "K-44"]


@pytest.mark.rule("K-53", "K-80")
def test_the_map_shows_backs_and_closed_roads():
    match = muster(begin("9"))
    board = scene(match).boards[0]
    spawns = {each.cells[0]: each.face for each in board.features if each.face.kind == "spawn"}
    [closed] = [road for road in board.roads if road.closed]
    [forest] = [each for each in board.features if each.face.kind == "wasteland_forest"]
    assert spawns[closed.cells[0]].title == "Spawn token 3"
    assert forest.cells == closed.cells[1:2]
    assert scene(match.redeal(0, 1)) == scene(match)


@pytest.mark.rule("K-126")
def test_the_campaign_shows_the_result_and_opens_only_what_is_won():
    match = lose(begin("campaign", difficulty="heroic"))
    shown = scene(match)
    [offer] = [zone for zone in shown.zones if zone.layout == "offer"]
    assert "Defeat" in offer.title
    assert len(offer.cards) == 10
    *battles, retire = sorted(shown.actions, key=lambda action: not action.picks)
    assert {each.picks for each in battles} == {(offer.cards[0].id,)}
    assert battles[0].label == "Scenario 1: Heroic"
    assert retire.forecasts
    check(match)


def test_lines_read_the_same_in_a_later_chapter():
    match = muster(begin("campaign", difficulty="heroic"))
    for _ in range(12):
        match.play(match.decisions[0].seat, match.decisions[0].choices[0].id)
    early = [line.text for line in lines(match, "fr")]
    lose(match).play(0, "chapter:1-star:1")
    assert [line.text for line in lines(match, "fr")][: len(early)] == early


STORM = {"scenario": "portal-storm", "map": "crossroads", "round": 2}
RARE_QUESTIONS = {
    "acid_rain": {**STORM, "stacks": {0: "acid_rain"}, "heroes": "ranger abilities=volley"},
    "cancel_twist": {**STORM, "stacks": {0: "thick_fog"}, "crystals": 1, "hands": "archer"},
    "distortion": {
        **STORM,
        "stacks": {0: "spatial_distortion", 3: "0G1 0G2", 4: "0G3 0G4"},
        "wastelands": {"forest": 3, "rock": 4},
    },
    "seize": {"trays": "C2 boss=storm_old_mage", "towers": "archer B2, mage D2"},
    "retreat": {"trays": "C2 boss=storm_young_mage", "heroes": "brute C3"},
    "portal_tile": {"scenario": "portal-storm", "trays": "C1 boss=storm_young_mage, C3 ooo/o, D3 o2"},
    "rally": {
        "scenario": "3",
        "map": "bend",
        "escort": "F4",
        "decks": {"escort": "rally"},
        "heroes": "ranger exhausted=volley+wildcat",
    },
}


@pytest.mark.parametrize("question", RARE_QUESTIONS)
@pytest.mark.parametrize("answer", [0, -1])
def test_rare_questions_and_their_answers_have_words(question, answer):
    arena = Arena(**RARE_QUESTIONS[question])
    if arena.question == "play":
        arena.ready()
    assert arena.question == question
    check(arena.match)
    arena.play(arena.choices()[answer].id)
    check(arena.match)


@pytest.mark.parametrize(("hero", "ability"), [("spellcaster", "blink"), ("lilith", "grace")])
def test_abilities_of_several_steps_can_be_played_on_the_board(hero, ability):
    arena = Arena("C3 oo", heroes=f"{hero} D3 abilities={ability} health=1")
    arena.move(hero, "D3")
    assert actions(arena, f"ability/{ability}")
    arena.play(f"use:{ability}")
    while arena.game.players[0].task:
        check(arena.match)
        arena.play(arena.choices()[0].id)


def test_every_event_and_question_that_the_rules_name_has_words():
    prefixes, keys = {"emit": "event", "ask": "ask", "ask_team": "ask"}, set()
    for path in [*BOX.folder.glob("rules/*.py"), *BOX.folder.glob("scenarios/*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and (prefix := prefixes.get(getattr(node.func, "attr", ""))):
                values = [getattr(each, "value", None) for each in ast.walk(node.args[0])]
                keys |= {f"{prefix}.{value}" for value in values if isinstance(value, str)}
    assert {"event.hero_lost", "ask.seize"} <= keys
    assert {key for key in keys if key not in BOX.words("en")} == {"ask.chapter"}  # It has two: won, lost.


@pytest.mark.rule("K-43", "K-67", "K-77", "K-93")
@pytest.mark.parametrize(
    ("scenario", "aim"),
    [("1", "portals"), ("3", "Lilith"), ("7", "life card"), ("portal-storm", "two bosses")],
)
def test_the_first_question_says_how_the_battle_is_won(scenario, aim):
    [offer] = [zone for zone in scene(begin(scenario)).zones if zone.layout == "offer"]
    assert aim in offer.notes[0].text


@pytest.mark.rule("K-40")
def test_an_escape_walks_to_the_exit_and_shows_its_cost():
    arena = Arena("E3 ooo")
    arena.end_round()
    [cue] = [line.cue for line in lines(arena.match) if line.rule == "K-40"]
    assert (cue.kind, cue.path, cue.text) == ("vanish", ("E3", "F3"), "−3 ♥")


def test_the_white_sites_tower_is_given_with_one_click():
    arena = Arena(map="crossroads", towers="archer D4 seat=1")
    arena.ready()
    shown = scene(arena.match)
    assert [action.picks for action in shown.actions] == [(panel.id,) for panel in shown.panels]
    assert shown.focus.source == shown.boards[0].pieces[0].id


def test_the_outlook_counts_the_packs_own_price_for_a_blocked_lilith():
    arena = Arena("E4 o soldiers=B1", scenario="3", map="bend", escort="F4")
    arena.game.pack = replace(PACK, figures=replace(PACK.figures, blocked_hearts=3))
    assert warnings(arena) == ["The kingdom would lose 3 hearts."]
