"""Events in words, with the animation that goes with each."""

from msgspec.structs import replace

from tablee.engine.events import Event, Facts
from tablee.engine.match import View
from tablee.games.homm3.display.adventure.log import adventure_line, is_told_in_town
from tablee.games.homm3.display.belongings import token_face
from tablee.games.homm3.display.effect_text import option_text, step_text
from tablee.games.homm3.display.faces.towns import building_face
from tablee.games.homm3.display.ids import cell_ids, dice, piece_id, spoken
from tablee.games.homm3.display.sides import with_neutrals
from tablee.games.homm3.display.ways import way_of
from tablee.games.homm3.display.zones import any_face
from tablee.games.homm3.pack import TIERS, Tier
from tablee.games.homm3.rules.cards.power import cast_effect, step_reached
from tablee.games.homm3.rules.units import health
from tablee.games.homm3.state import NO_UNIT, Heroes
from tablee.kit.scene import Cue, Line, Tone
from tablee.kit.words import Words

# Events that make a word rise from their unit.
_FLOATS: dict[str, Tone] = {
    **dict.fromkeys(
        ("wounded", "harmed", "flipped", "cloak_fell", "paralysed", "poisoned", "skipped"), "bad"
    ),
    **dict.fromkeys(
        ("healed", "reinforced", "defended", "defense_held", "attack_cancelled", "dodged", "covered"), "good"
    ),
    **dict.fromkeys(("ability", "summoned"), "plain"),
}


def narrate(event: Event, view: View, words: Words) -> Line:
    game = Heroes.of(view)
    if is_told_in_town(game, words, event):
        return adventure_line(game, words, event)
    words = with_neutrals(game, words)
    facts: Facts = event.args
    args = dict(facts)
    for name in ("unit", "target"):
        if facts.get(name, NO_UNIT) != NO_UNIT:
            args[name] = spoken(game.units[facts[name]])
    if "path" in facts:
        args["path"] = path = cell_ids(facts["path"])
        args["end"] = path[-1]
    if "cause" in facts:
        args["cause"] = words(facts["cause"])
    detail = _detail(game, words, event.key, facts)
    key = f"event.{event.key}.detailed" if detail else f"event.{event.key}"
    if event.key == "wounded" and not facts["n"]:
        key = "event.unharmed"
    text = words(key, detail=detail, **args)
    seat = game.units[facts["unit"]].seat if "unit" in facts else facts.get("seat")
    return Line(text, event.rule, seat, event.key == "round_began", _cue(game, words, event, args, text))


def _detail(game: Heroes, words: Words, key: str, facts: Facts) -> str:
    """What a card did, so that the log explains the sums that follow. A spell's comes with its power."""
    if key == "cast":
        effect = cast_effect(game, facts["card"])
        step = step_reached(game, effect, facts["power"], NO_UNIT)
        return step_text(words, effect, step) if step else ""
    if key == "targeted":
        return _reason(game, words, facts)
    if key in ("token_gained", "token_returned"):
        return words("token.sign.positive" if facts["n"] > 0 else "token.sign.negative")
    if "option" in facts and game.pack.cards[facts["card"]].kind != "spell":
        return option_text(game.pack, words, facts["card"], facts["option"])
    return ""


def _reason(game: Heroes, words: Words, facts: Facts) -> str:
    """Why a neutral unit goes for its target (H-98)."""
    own, other = (game.pack.units[game.units[facts[name]].card].tier for name in ("unit", "target"))
    return words(reason_key(facts["reason"], own, other), tier=other)


def reason_key(reason: str, own: Tier, other: Tier) -> str:
    if reason == "tier" and own != other:
        reason = "lower_tier" if TIERS.index(other) < TIERS.index(own) else "higher_tier"
    return f"neutrals.why.{reason}"


def _cue(game: Heroes, words: Words, event: Event, args: Facts, text: str) -> Cue | None:
    facts: Facts = event.args
    piece, target = piece_id(facts.get("unit", NO_UNIT)), piece_id(facts.get("target", NO_UNIT))
    match event.key:
        case "moved" | "put":
            return Cue("move", piece, path=args["path"])
        case "hit":
            return Cue("strike" if facts["manner"] == "melee" else "shoot", piece, target)
        case "demolished":
            return Cue("strike", piece, args["path"][len(args["path"]) // 2], args["path"])
        case "targeted":
            return Cue("aim", piece, target)
        case "building_used":
            face = building_face(game.pack, words, facts["building"], way_of(game))
            return Cue("card", text=text, face=replace(face, stats=()))
        case "token_spent":
            return Cue("card", text=text, face=token_face(words, +1))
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
        case "round_began" | "resisted" | "first_player" | "surrendered" | "retreated" | "tower_fell":
            return Cue("banner", text=text)
        case key if key in _FLOATS:
            is_nothing = facts.get("n") == 0
            label = words("float.nothing" if is_nothing else f"float.{key}", **args)
            cue = Cue("float", piece, text=label, tone="plain" if is_nothing else _FLOATS[key])
            return _with_health(game, key, facts, cue)
    return None


def _with_health(game: Heroes, key: str, facts: Facts, cue: Cue) -> Cue:
    """Lets a gauge follow each blow, when several fall before the next scene."""
    match key:
        case "wounded" | "harmed":
            return replace(cue, health=-facts["n"])
        case "healed":
            return replace(cue, health=facts["n"])
        case "flipped":
            bare = replace(game.units[facts["unit"]], cloaks=())
            few, pack = health(game, replace(bare, side="few")), health(game, replace(bare, side="pack"))
            return replace(cue, health=few, sheds=pack)
    return cue
