"""Every event that the rules can emit has a line in both languages, and says what a player needs."""

import ast
from functools import cache
from pathlib import Path

import pytest

from tablee.engine.events import Event
from tablee.games import euthia
from tablee.games.euthia.display.log import narrate
from tablee.games.euthia.display.log.messages import PAYMENTS, messages
from tablee.games.euthia.rules.rolls import moment_of
from tablee.kit.words import LANGUAGES, Words, catalogue
from tests.euthia.arena import Arena

FOLDER = Path(euthia.__file__).parent
WORDS = {language: Words(FOLDER / "locale", language, ("ada", "Bo")) for language in LANGUAGES}

SAMPLE = {
    **dict.fromkeys(("n", "level", "round", "tier", "price", "distance", "direction", "reach", "die"), 2),
    **dict.fromkeys(("colony", "wave", "chapter", "left", "food", "essences", "bonus", "tied"), 2),
    **dict.fromkeys(("seat", "band", "limits", "kept", "exhausts", "acid", "revealed", "clockwise"), 1),
    **dict.fromkeys(("hex", "origin", "at"), "0,0"),
    **dict.fromkeys(("item", "use", "stone"), "ruby"),
    **dict.fromkeys(("gains", "effects"), "gold 1"),
    **dict.fromkeys(("rivals", "seats", "thresholds"), (0, 1)),
    **{"preferred": 3, "health": 9, "hero": "dral", "action": "trade", "site": "lake", "slot": "ring"},
    **{"figure": "hydra", "colour": "red", "tile": "blue_tower", "card": "bite", "prize": "treasure1a"},
    **{"quest": "hunter", "request": "priest_a", "alignment": "dark", "offer": "merchants", "way": "step"},
    **{"elemental": "fire", "death": "combat", "cause": "fire", "token": "carcass", "ending": "success"},
    **{"first": "north", "condition": "B", "aim": "nearest_half_life", "path": ("0,0", "1,0")},
    **{"things": ("gold", "bite", "goblin", "ruby"), "sites": ("lake", "cave")},
    **{"mate": 0, "total": 2, "number": 6, "numbers": (6, 13), "found": 1, "dice": (3, 4), "target": 8},
    **{"part": "gate1a:0", "cards": ("gate1a", "gate1b"), "clue": "clue6", "page": "void2", "enemy": "monk"},
    **{"legend": "dark_barrier", "colours": ("red", "blue")},
}
VARIATIONS = (
    {},
    {"n": 0, "price": 0, "kept": 0, "revealed": 0, "cause": "", "sites": ("lake",), "way": "portal"},
    {"n": 1, "token": "half_life", "number": 0, "found": 0, "way": "order", "purpose": "enemy"},
    {"way": "teleport", "site": ""},
    {"site": ""},
)
MEDALS = ("silver", "gold", "diamond")
ENDED = {
    "S-32": ("success", "failure"),
    "S-205": (*MEDALS, "failure"),
    "S-155": (*MEDALS, "success", "failure"),
    "S-204": ("victory", "partial", "defeat"),
}
PARTICULARS = {
    "prize_drawn": [{"kind": "treasure"}, {"kind": "ritual"}],
    "played_with_fire": [{"kind": "silver"}],
    "fellowship_revealed": [{"card": "miasma"}],
    "journey_completed": [{"card": "gate1a"}],
    "paid": [{"rule": rule} for rule in ("E-1", *PAYMENTS)],
    "ended": [{"rule": rule, "ending": ending} for rule, endings in ENDED.items() for ending in endings],
    **{key: [{"token": "curse"}, {"token": "dent"}] for key in ("afflicted", "affliction_missed")},
}
CROWD = {
    **{"row": ("goblin", "gecko", "gecko"), "aim": 2, "exchange": 1, "row_chaos": (0, 0, 0)},
    **{"row_health": (4, 5, 5), "row_damage": (1, 0, 0), "party": (0, 1)},
    **{"party_health": (5, 5), "party_most": (6, 6), "row_wounds": (0, 0, 0)},
}
AT_A_TOWER = ("demon_leapt", "adraghor_fled", "evoked")
"""These read the map, and belong to scenarios that keep theirs."""
ONLY_IN_A_CROWD = ("foe_felled", "fighter_fell")
EMITTERS = {"emit": 0, "whisper": 1, "report": 1, "_remove_boss": 2}
"""The place of the key among their arguments."""
ROLL = {"target": "goblin", "toughness": 4, "damage": 1, "purpose": "attack", "dice": (2, 3), "modifier": -1}


def strings_in(node):
    return [each.value for each in ast.walk(node) if isinstance(getattr(each, "value", None), str)]


@cache
def emitted():
    return list(emissions())


def emissions():
    """Each key, with its rule, the names of its arguments, and whether it reports a moment of a fight."""
    paths = [*(FOLDER / "rules").rglob("*.py"), *(FOLDER / "scenarios").rglob("*.py")]
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    for function in (
        node for node in nodes if isinstance(node, ast.FunctionDef) and node.name not in EMITTERS
    ):
        local = [each for each in ast.walk(function) if isinstance(each, ast.Assign)]
        for call in (node for node in ast.walk(function) if isinstance(node, ast.Call)):
            verb = getattr(call.func, "attr", getattr(call.func, "id", ""))
            if verb not in EMITTERS:
                continue
            key, rule = call.args[EMITTERS[verb] :][:2]
            names = {each.arg for each in call.keywords} | (
                {"figure", "hex"} if verb == "_remove_boss" else set()
            )
            if None in names:
                names |= {s for each in local if isinstance(each.value, ast.Dict) for s in strings_in(each)}
            if isinstance(key, ast.Name):
                key = next(each.value for each in local if key.id in ast.unparse(each.targets[0]))
            for each in filter(str.islower, strings_in(key)):
                yield each, next(iter(strings_in(rule)), "E-1"), names - {None}, verb == "report"


def sample_events(game):
    for key, rule, names, is_report in emitted():
        for variation in VARIATIONS:
            for particular in PARTICULARS.get(key, [{}]):
                values = SAMPLE | {"kind": "owl"} | variation | particular
                args = {name: values[name] for name in names}
                if is_report:
                    args |= moment_of(game, 1) | ROLL | {"purpose": values.get("purpose", "attack")}
                if key == "roll_read":
                    args |= {"purpose": "confront", "target": "fire"}
                if key not in ONLY_IN_A_CROWD:
                    yield Event(key, values.get("rule", rule), args)
                if is_report and key != "roll_read":
                    yield Event(key, rule, args | CROWD)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_has_words_and_every_message_an_event(language):
    match, used = Arena("dral keleia").match, set()
    view = match.view(None)
    for event in sample_events(match.game):
        assert "{" not in narrate(event, view, WORDS[language]).text
        used.update(messages(event))
    assert used == {
        key for key in catalogue(FOLDER / "locale", language) if key.startswith(("event.", "also."))
    }


def line(key, language="en", **args):
    return narrate(Event(key, "E-1", args), Arena("dral keleia").match.view(0), WORDS[language])


def test_a_sentence_is_capitalised_but_not_a_name():
    assert line("appeared", figure="hydra", hex="0,0").text == "The Hydra appears."
    assert line("first_player", seat=0).text == "ada plays first."


def test_a_payment_is_counted_and_names_no_card():
    paid = line("paid", seat=1, things=("gold", "gold", "bite", "fury", "goblin"))
    assert paid.text == "Bo pays 2 gold, 2 Silver cards, and 1 Goblin trophy."


def test_the_hydra_moves_along_her_path_and_the_line_says_why():
    why = {"reach": 4, "preferred": 3, "distance": 2, "direction": 2}
    hunted = line("hydra_hunted", path=("0,0", "1,0", "2,0"), level=2, tied=2, **why)
    assert (hunted.cue.kind, hunted.cue.piece, hunted.cue.path) == (
        "move",
        "figure:hydra",
        ("0,0", "1,0", "2,0"),
    )
    for reason in ("farthest in a straight line", "rather have had level 3", "a tie of 2"):
        assert reason in hunted.text


def test_lines_stand_when_they_are_told_later():
    arena = Arena("dral", "0,0 lake+1")
    arena.top("monster1", "gecko")
    arena.go("0,0", rolls=(7, 9, 4, 3))
    arena.fight_on()
    events = arena.match.log(0)
    then = [narrate(event, arena.match.view(0), WORDS["fr"]) for event in events]
    arena.give(tiles="weapon3")
    arena.alter("0,0", site="swamp")
    assert [narrate(event, arena.match.view(0), WORDS["fr"]) for event in events] == then


def told(key, language="en", **args):
    """A moment of a shared combat against a row, in which Bo faces the second Gecko."""
    game = Arena("dral keleia").match.game
    return line(key, language, **moment_of(game, 1) | ROLL | CROWD | {"target": "gecko"} | args)


def test_a_shared_combat_says_who_strikes_whom():
    assert told("enemy_attacked", n=3).text == "The Gecko no. 2 hits Bo for 3."
    assert told("attacked", n=4, aim=0).text == "Bo deals 4 damage to the Goblin."
    assert told("combat_began").text.startswith("ada and Bo fight the Goblin (3 health), the Gecko no. 1 (5")
    assert told("combat_won", "fr", party=(1,), party_health=(5,), party_most=(6,)).text.startswith(
        "Bo terrasse le Gobelin"
    )


def test_the_duel_goes_on_when_one_of_several_falls():
    felled, fell = told("foe_felled", row_damage=(1, 0, 7)), told("fighter_fell")
    assert felled.text == "Bo fells the Gecko no. 2: 2 enemies to go."
    assert [foe.health.value for foe in felled.cue.duel.row] == [3, 5, 0]
    assert fell.text == "Bo falls, and ada fights on alone."
    assert [hero.health.value for hero in fell.cue.duel.party] == [5, 0]
    assert not any(each.cue.duel.over for each in (felled, fell))


def test_a_partner_slides_to_the_combat_unless_already_there():
    cue = line("joined", seat=1, mate=0, origin="2,0", hex="0,0").cue
    assert (cue.kind, cue.piece, cue.path) == ("move", "hero:1", ("2,0", "0,0"))
    assert line("joined", seat=1, mate=0, origin="0,0", hex="0,0").cue is None


def test_a_transfer_rises_from_the_hero_who_takes_it():
    given = line("transferred", seat=1, mate=0, things=("gold",) * 3)
    assert given.text == "Bo gives ada 3 gold."
    assert (given.cue.kind, given.cue.piece, given.cue.text) == ("float", "hero:0", "3 gold")


def test_a_search_shows_its_dice_and_its_bonus():
    searched = line("searched", seat=0, hex="0,0", dice=(1, 4), bonus=2, target=8, found=0, n=1)
    assert searched.text == "ada searches in vain: 7 (1 + 4 + 2) where 8 is needed."
    assert [die.label for die in searched.cue.dice] == ["1", "4"]


def test_a_chapter_is_a_heading_with_a_banner():
    began = line("chapter_began", page="void3")
    assert (began.text, began.heading, began.cue.kind) == ("Chapter III: The Legends", True, "banner")


def test_the_lines_of_a_chapter_outlive_its_map_and_its_plot():
    arena = Arena("dral keleia", scenario="void")
    game, view = arena.match.game, arena.match.view(None)
    events = [
        event
        for event in {each.key: each for each in sample_events(game)}.values()
        if event.key not in AT_A_TOWER
    ]
    then = [narrate(event, view, WORDS["fr"]) for event in events]
    game.land, game.figures, game.plot, game.page = {}, {}, None, "void5"
    view = arena.match.view(None)
    assert [narrate(event, view, WORDS["fr"]) for event in events] == then
