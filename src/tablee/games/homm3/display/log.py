"""Events in words, with the animation that goes with each."""

from collections.abc import Mapping
from typing import Any

from tablee.engine.events import Event
from tablee.engine.match import View
from tablee.games.homm3.display.faces import option_text, step_text
from tablee.games.homm3.display.names import cell_ids, dice, piece_id
from tablee.games.homm3.display.seats import any_face
from tablee.games.homm3.rules.cards.power import cast_effect, step_reached
from tablee.games.homm3.state import NO_UNIT, Heroes
from tablee.kit.scene import Cue, Line, Tone
from tablee.kit.words import Words

# Events that make a word rise from their unit.
_FLOATS: dict[str, Tone] = {
    **dict.fromkeys(
        ("wounded", "harmed", "flipped", "cloak_fell", "paralysed", "poisoned", "skipped"), "bad"
    ),
    **dict.fromkeys(
        ("healed", "reinforced", "defended", "defense_held", "attack_cancelled", "dodged"), "good"
    ),
    **dict.fromkeys(("ability", "summoned"), "plain"),
}


def narrate(event: Event, view: View, words: Words) -> Line:
    game = view.state
    assert isinstance(game, Heroes)
    facts: Mapping[str, Any] = event.args
    args = dict(facts)
    for name in ("unit", "target"):
        if facts.get(name, NO_UNIT) != NO_UNIT:
            args[name] = game.units[facts[name]].card
    if "path" in facts:
        args["path"] = path = cell_ids(facts["path"])
        args["end"] = path[-1]
    if "cause" in facts:
        args["cause"] = words(facts["cause"])
    detail = _detail(game, words, event.key, facts)
    text = words(f"event.{event.key}.detailed" if detail else f"event.{event.key}", detail=detail, **args)
    seat = game.units[facts["unit"]].seat if "unit" in facts else facts.get("seat")
    return Line(text, event.rule, seat, event.key == "round_began", _cue(game, words, event, args, text))


def _detail(game: Heroes, words: Words, key: str, facts: Mapping[str, Any]) -> str:
    """What a card did, so that the log explains the sums that follow. A spell's comes with its power."""
    if key == "cast":
        effect = cast_effect(game, facts["card"])
        step = step_reached(game, effect, facts["power"], NO_UNIT)
        return step_text(game.pack, words, effect, step) if step else ""
    if "option" in facts and game.pack.cards[facts["card"]].kind != "spell":
        return option_text(game.pack, words, facts["card"], facts["option"])
    return ""


def _cue(game: Heroes, words: Words, event: Event, args: Mapping[str, Any], text: str) -> Cue | None:
    facts: Mapping[str, Any] = event.args
    piece, target = piece_id(facts.get("unit", NO_UNIT)), piece_id(facts.get("target", NO_UNIT))
    match event.key:
        case "moved" | "put":
            return Cue("move", piece, path=args["path"])
        case "hit":
            return Cue("strike" if facts["manner"] == "melee" else "shoot", piece, target)
        case "rolled" | "die_changed":
            return Cue(
                "dice", text=words(f"roll.{facts.get('purpose', 'changed')}"), dice=dice(facts["faces"])
            )
        case "played" | "played_on" | "played_for_draw" | "spent_as_power" | "morale_used" | "morale_gained":
            face = any_face(game, words, facts.get("card") or facts["morale"])
            return Cue("card", target=target, text=text, face=face)
        case "exploded" | "fire_lit":
            return Cue("burst", path=args["path"], tone="bad")
        case "destroyed":
            return Cue("vanish", piece)
        case "round_began" | "resisted" | "first_player":
            return Cue("banner", text=text)
        case key if key in _FLOATS:
            is_nothing = facts.get("n") == 0
            label = words("float.nothing" if is_nothing else f"float.{key}", **args)
            return Cue("float", piece, text=label, tone="plain" if is_nothing else _FLOATS[key])
    return None
