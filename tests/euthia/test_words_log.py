"""Every event that the rules can emit has a line in both languages, and says what a player needs."""

import ast
from pathlib import Path

import pytest

from tablee.engine.events import Event
from tablee.games import euthia
from tablee.games.euthia.display.log import narrate
from tablee.games.euthia.display.log.messages import messages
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
}
VARIATIONS = (
    {},
    {"n": 0, "price": 0, "kept": 0, "revealed": 0, "cause": "", "sites": ("lake",), "way": "portal"},
    {"n": 1, "token": "half_life", "ending": "failure", "way": "order", "purpose": "enemy"},
    {"way": "teleport", "site": ""},
    {"site": ""},
)
KINDS = {"prize_drawn": ("treasure", "ritual"), "played_with_fire": ("silver",)}
ROLL = {"target": "goblin", "toughness": 4, "damage": 1, "purpose": "attack", "dice": (2, 3), "modifier": -1}


def strings_in(node):
    return [each.value for each in ast.walk(node) if isinstance(getattr(each, "value", None), str)]


def emissions():
    """Each key, with its rule, the names of its arguments, and whether it reports a moment of a fight."""
    paths = [*(FOLDER / "rules").rglob("*.py"), *(FOLDER / "scenarios").rglob("*.py")]
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    for function in (node for node in nodes if isinstance(node, ast.FunctionDef) and node.name != "report"):
        local = [each for each in ast.walk(function) if isinstance(each, ast.Assign)]
        for call in (node for node in ast.walk(function) if isinstance(node, ast.Call)):
            verb = getattr(call.func, "attr", getattr(call.func, "id", ""))
            if verb not in ("emit", "whisper", "report"):
                continue
            key, rule = call.args[verb != "emit" :][:2]
            names = {each.arg for each in call.keywords}
            if None in names:
                names |= {s for each in local if isinstance(each.value, ast.Dict) for s in strings_in(each)}
            if isinstance(key, ast.Name):
                key = next(each.value for each in local if key.id in ast.unparse(each.targets[0]))
            for each in filter(str.islower, strings_in(key)):
                yield each, next(iter(strings_in(rule)), "E-1"), names - {None}, verb == "report"


def sample_events(game):
    for key, rule, names, is_report in emissions():
        for variation in VARIATIONS:
            for kind in KINDS.get(key, ("owl",)):
                values = SAMPLE | {"kind": kind} | variation
                args = {name: values[name] for name in names}
                if is_report:
                    args |= moment_of(game, 1) | ROLL | {"purpose": values.get("purpose", "attack")}
                if key == "roll_read":
                    args |= {"purpose": "confront", "target": "fire"}
                yield Event(key, rule, args)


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


def line(key, **args):
    return narrate(Event(key, "E-1", args), Arena("dral keleia").match.view(0), WORDS["en"])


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
