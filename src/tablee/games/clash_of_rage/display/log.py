"""Events in words, with the animation that goes with each. A text needs only the event and the clans."""

from typing import Any

from tablee.engine.events import Event, Facts
from tablee.engine.match import View
from tablee.games.clash_of_rage.display.book_faces import reward_face
from tablee.games.clash_of_rage.display.card_faces import equipment_face, tactic_face
from tablee.games.clash_of_rage.display.clashes import reported, seat_then, wound_sum
from tablee.games.clash_of_rage.display.ids import army_id
from tablee.games.clash_of_rage.display.names import (
    about,
    place_name,
    side_name,
    troops_name,
    type_name,
    unit_name,
)
from tablee.games.clash_of_rage.display.signs import squads_of
from tablee.games.clash_of_rage.state import ELVES, Realm
from tablee.kit.scene import Cue, Line
from tablee.kit.words import Words

_HEADINGS = ("chapter", "turn")
# Events that have another message, `.none`, for when this argument is zero or empty.
_COUNTED = {"casualties": "crystals", "income": "crystals", "elves_improved": "replaced", "ritual": "quota"}
# Their cards would hide the map from the very player who chose them.
_NO_NEWS = ("tactic_revealed", "bought")
_ON_THE_ELVES = ("elves_improved", "elves_disarmed", "elf_risen")
_ARRIVALS = (
    "bastion_taken",
    "reinforced",
    "recruited",
    "zombified",
    "elf_risen",
    "token_placed",
    "vasconis_returns",
)


def narrate(event: Event, view: View, words: Words) -> Line:
    game, key = Realm.of(view), event.key
    facts: Facts = event.args
    args, side = _arguments(game, words, key, facts), facts.get("side")
    message = f"event.{key}{'.none' if key in _COUNTED and not facts[_COUNTED[key]] else ''}"
    if key == "won":
        message = f"won.{facts['ending']}"
    text = words(message, **args) if side is None else about(words, message, side, **args)
    seat = facts.get("seat") if side is None else seat_then(game, side, facts)
    is_known = key in _NO_NEWS and side == view.seat
    cue = None if is_known else _cue(game, words, key, facts, text)
    return Line(text, event.rule, seat, key in _HEADINGS, cue)


def _arguments(game: Realm, words: Words, key: str, facts: Facts) -> dict[str, Any]:
    args = dict(facts)
    if "path" in facts:
        args |= {"at": facts["path"][0], "to": facts["path"][-1]}
    if "chapter" in facts:
        args |= {
            name: place_name(game, words, args[name], facts["chapter"])
            for name in ("at", "to")
            if name in args
        }
    owner = ELVES if key in _ON_THE_ELVES else facts.get("victim", facts.get("side", ELVES))
    for name in ("troops", "squads", "losses"):
        if name in facts:
            args["troops"] = troops_name(game, words, owner, facts[name])
    if "kind" in facts:
        args["units"] = type_name(game, words, owner, facts["kind"])
        args["unit"] = unit_name(game, words, owner, facts["kind"])
    if "victim" in facts:
        args["victim"] = side_name(words, facts["victim"])
    match key:
        case "combat_begins":
            args["attacker"], args["defender"] = (side_name(words, side) for side in facts["sides"])
        case "initiative":
            args["least"], args["most"] = sorted(facts["hourglasses"])
        case "assault":
            args["sum"] = wound_sum(words, facts)
    return args


def _cue(game: Realm, words: Words, key: str, facts: Facts, text: str) -> Cue | None:
    if "sides" in facts:
        return Cue("clash", clash=reported(game, words, key, facts, text))
    if facts.get("chapter", game.chapter) != game.chapter and key != "won":
        return None
    match key:
        case "marched":
            squads = squads_of(game, words, facts["side"], facts["squads"])
            return Cue("march", army_id(facts["side"], facts["path"][0]), path=facts["path"], squads=squads)
        case _ if key in _ARRIVALS:
            return Cue("burst", path=(facts["at"],), tone="good")
        case "automatons_built":
            return Cue("burst", path=facts["at"], tone="bad")
        case "sickened":
            return Cue(
                "float", army_id(facts["side"], facts["at"]), text=f"−{sum(facts['troops'])}", tone="bad"
            )
        case "tactic_revealed":
            clan = game.sides[facts["side"]].clan
            return Cue("card", text=text, face=tactic_face(game.pack, words, clan, facts["card"]))
        case "bought" | "forged" | "elves_improved" | "card_kept":
            return Cue("card", text=text, face=equipment_face(game.pack, words, facts["card"]))
        case "reward_gained" if game.campaign:
            return Cue("card", text=text, face=reward_face(game.pack, words, facts["reward"]))
        case "turn":
            return Cue("banner", text=text)
        case "won":
            return Cue("banner", text=words("result.single", seat=facts["seat"]), tone="good")
        case "unmasked" | "eliminated" | "elves_taken_over" | "ritual":
            return Cue("banner", text=words(f"banner.{key}"), tone="bad")
    return None
