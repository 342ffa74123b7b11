"""Events in words, with the animation that goes with each. A text needs only the event and the pack."""

from typing import Any

from tablee.engine.events import Event, Facts
from tablee.engine.match import View
from tablee.games.kingdom_rush.display.focus import attacker_name, attacker_piece
from tablee.games.kingdom_rush.display.foe_faces import foe_name
from tablee.games.kingdom_rush.display.ids import ESCORT, cell_ids, hero_piece, tray_id
from tablee.games.kingdom_rush.display.story_faces import boss_action_face, escort_action_face, twist_face
from tablee.games.kingdom_rush.display.team_faces import spell_face
from tablee.games.kingdom_rush.pack import Pack
from tablee.games.kingdom_rush.state import Kingdom
from tablee.kit.scene import Cue, Face, Line, Tone
from tablee.kit.squares import square_name
from tablee.kit.words import Words, capital, signed

_SPACES = ("space", "to", "site", "exit", "ahead")
_HEADINGS = ("chapter_begins", "round_begins")
# Events that have another message, `.none`, for when this argument is zero or empty.
_COUNTED = {
    "held": "soldiers",
    "took_off": "soldiers",
    "destroyed": "crystals",
    "escaped": "hearts",
    "escort_blocked": "hearts",
    "tile_laid": "enemies",
    "soldier_sent": "enemies",
    "life_lost": "left",
    "hero_taken": "towers",
}
# Events that make a word rise from their tray, their hero or Lilith.
_FLOATS: dict[str, Tone] = {
    **dict.fromkeys(("held", "life_lost", "hero_healed", "hero_shielded"), "good"),
    **dict.fromkeys(("healed", "hastened", "sharpshooters_fired", "hero_wounded", "escort_blocked"), "bad"),
}


def narrate(event: Event, view: View, words: Words) -> Line:
    game = Kingdom.of(view)
    facts: Facts = event.args
    face = _card_shown(game.pack, words, event.key, facts)
    args = _arguments(game.pack, words, facts)
    if face and face.notes:
        args |= {"title": face.title, "text": face.notes[0].text}
    text = words(f"event.{event.key}{_variant(event.key, facts)}", **args)
    if "foe" in args and text.startswith(args["foe"]):
        text = capital(text)
    cue = Cue("card", text=text, face=face) if face else _cue(game, words, event.key, args, text)
    return Line(text, event.rule, facts.get("seat"), event.key in _HEADINGS, cue)


def _arguments(pack: Pack, words: Words, facts: Facts) -> dict[str, Any]:
    args = {name: square_name(value) if name in _SPACES else value for name, value in facts.items()}
    if "path" in facts:
        args["path"] = cell_ids(facts["path"])
        args["to"] = args["path"][-1]
    if "tray" in facts:
        args["foe"] = foe_name(pack, words, facts["card"])
    if "source" in facts:
        args["source"] = attacker_name(pack, words, facts["by"], facts["source"])
    return args


def _variant(key: str, facts: Facts) -> str:
    if key == "tower_passed":
        own, same = facts["receiver"] == facts["seat"], facts["becomes"] == facts["tower"]
        return (".own" if own else "") + (".unchanged" if same else "")
    return ".none" if key in _COUNTED and not facts[_COUNTED[key]] else ""


def _card_shown(pack: Pack, words: Words, key: str, facts: Facts) -> Face | None:
    match key:
        case "twist_revealed":
            return twist_face(pack, words, facts["twist"])
        case "boss_acted":
            return boss_action_face(pack, words, facts["action"])
        case "escort_acted":
            return escort_action_face(pack, words, facts["action"])
        case "spell_cast":
            return spell_face(pack, words, facts["spell"])
    return None


def _cue(game: Kingdom, words: Words, key: str, args: Facts, text: str) -> Cue | None:
    piece = (
        tray_id(args["tray"]) if "tray" in args else hero_piece(args["hero"]) if "hero" in args else ESCORT
    )
    match key:
        case "advanced" | "leapt" | "landed" | "warped" | "broke_through":
            return Cue("move", piece, path=(args["space"], args.get("to") or args["exit"]))
        case "escaped":
            loss = f"{signed(-args['hearts'])} ♥" if args["hearts"] else ""
            return Cue("vanish", piece, path=(args["space"], args["exit"]), text=loss, tone="bad")
        case "destroyed" if args["crystals"]:
            return Cue("vanish", piece, text=f"{signed(args['crystals'])} ◆", tone="good")
        case "hero_moved" | "hero_engaged" | "hero_blinked" | "hero_retreated" | "escort_advanced":
            return Cue("move", piece, path=args["path"]) if len(args["path"]) > 1 else None
        case "tile_laid" | "soldier_sent" if source := attacker_piece(game, args["by"], args["attacker"]):
            return Cue("shoot", source, piece)
        case "destroyed" | "boss_beaten" | "hero_fell" | "hero_lost" | "hero_withdrew" | "hero_left":
            return Cue("vanish", piece)
        case "spawned" | "ghost_rose":
            return Cue("burst", piece, path=(args["space"],), tone="bad")
        case "portal_opened" | "tower_lost" | "tower_downgraded":
            return Cue("burst", path=(args.get("site") or args["space"],), tone="bad")
        case "round_begins":
            return Cue("banner", text=text)
        case "victory" | "defeat" | "condition_turned" | "trail_blazed":
            return Cue("banner", text=words(f"banner.{key}"), tone="good" if key == "victory" else "bad")
        case _ if key in _FLOATS:
            return Cue("float", piece, text=words(f"float.{key}", **args), tone=_FLOATS[key])
    return None
