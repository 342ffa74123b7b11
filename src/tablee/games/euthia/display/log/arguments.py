"""An event's arguments, with those put into words that a message cannot name by itself."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from tablee.engine.events import Event, Facts
from tablee.games.euthia.display.duels.tables import trial_effects
from tablee.games.euthia.display.faces import fellowship_face, request_face, task_text
from tablee.games.euthia.display.log.fights import fight_arguments
from tablee.games.euthia.display.signs import NUMERALS, chapter_numeral
from tablee.games.euthia.display.wording import (
    centre_name,
    dues_text,
    effects_text,
    item_name,
    listed,
    site_name,
)
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.rules.land import label_at
from tablee.games.euthia.state import World
from tablee.games.euthia.vocabulary import Due
from tablee.kit.words import Words, signed

_SITES_IN_A_SENTENCE = {"": "plain", "brasath": "den"}
_AT_A_STRONGHOLD = ("demon_leapt", "adraghor_fled", "evoked")


def arguments(game: World, words: Words, event: Event) -> dict[str, Any]:
    pack = game.pack
    facts: Facts = event.args
    args, hero = dict(facts), game.heroes[facts["seat"]].name if "seat" in facts else ""
    args |= {
        name: _thing(pack, words, facts[name], hero) for name in ("item", "use", "stone") if name in facts
    }
    args |= {name: effects_text(pack, words, facts[name]) for name in ("gains", "effects") if name in facts}
    for name in ("prize", "card"):
        if facts.get(name) in pack.prizes:
            args["effects"] = effects_text(pack, words, pack.prizes[facts[name]].effects)
    if "site" in facts:
        args["site"] = _SITES_IN_A_SENTENCE.get(facts["site"], facts["site"])
    if dice := facts.get("dice"):
        modifier = facts["bonus" if event.key == "searched" else "modifier"]
        args |= {"value": sum(dice) + modifier, "sum": _sum(dice, modifier)}
    if "weapon" in facts and facts.get("target"):
        args |= fight_arguments(words, event.key, facts)
    if event.key in _AT_A_STRONGHOLD:
        args["place"] = _stronghold(game, facts["hex"])
    return args | _particulars(pack, words, event.key, facts)


def _particulars(pack: Pack, words: Words, key: str, facts: Facts) -> dict[str, object]:
    match key:
        case "paid" | "requested" | "transferred":
            return {"things": _payment(pack, words, facts["things"])}
        case "revealed":
            return {
                "chapter": NUMERALS[pack.tiles[facts["tile"]].chapter],
                "sights": _sights(pack, words, facts["tile"]),
            }
        case "wave":
            return {"chapter": NUMERALS[facts["chapter"]], "place": f"{facts['colour']}_tower"}
        case "tower_fell" | "tower_decayed":
            return {"place": f"{facts['colour']}_tower"}
        case "request_met":
            return {"request": request_face(pack, words, facts["request"]).title}
        case "roll_read":
            return {
                "effects": effects_text(pack, words, trial_effects(pack, facts["target"])[0][facts["band"]])
            }
        case "played_with_fire":
            return {"cards": effects_text(pack, words, f"{facts['kind']} {facts['n']}")}
        case "card_spent":
            return {"card": _payment(pack, words, [facts["card"]])}
        case "hydra_fed" | "hydra_weakened":
            return {"ferocity": NUMERALS[pack.hydra.ferocity[facts["food"]].level]}
        case "sites_drawn":
            return {"missed": facts["sites"][:-1], "site": facts["sites"][-1]}
        case "fellowship_revealed":
            notes = fellowship_face(pack, words, facts["card"]).notes
            return {
                "effects": " ".join(note.text for note in notes),
                "n": pack.fellowship[facts["card"]].transfers,
            }
        case "journey_revealed":
            titles = [words("log.quoted", text=words(f"journeycard.{card}")) for card in facts["cards"]]
            return {"numeral": NUMERALS[facts["level"]], "cards": titles}
        case "part_accomplished":
            card, place = facts["part"].split(":")
            return {"card": card, "task": task_text(pack, words, pack.journeys[card].tasks[int(place)])}
        case "clue_drawn":
            clue = pack.clues[facts["clue"]]
            return {"n": clue.number, "effects": effects_text(pack, words, clue.effects)}
        case "chapter_began" | "chapter_closed":
            return {"numeral": chapter_numeral(facts["page"])}
        case "towers_drawn":
            return {"places": [f"{colour}_tower" for colour in facts["colours"]]}
        case "tower_manned" | "boss_weakened":
            return {"place": f"{facts['colour']}_tower", "figure": pack.magic_towers[facts["colour"]].figure}
    return {}


def _sum(dice: Iterable[int], modifier: int) -> str:
    """Such as "3 + 4 − 1"."""
    thrown, added = " + ".join(map(str, dice)), signed(modifier)
    return f"{thrown} {added[0]} {added[1:]}" if modifier else thrown


def _stronghold(game: World, place: Hex) -> str:
    """A hex keeps its tile for good, whatever becomes of its site."""
    colour = label_at(game, place)
    return f"{colour}_tower" if colour else "lair"


def _thing(pack: Pack, words: Words, key: str, hero: str = "") -> str:
    name = item_name(pack, words, key, hero)
    return words("log.trophy", name=name) if key in pack.enemies else name


def _payment(pack: Pack, words: Words, things: Iterable[str]) -> str:
    """Cards are told by their kind alone."""
    counts = Counter(pack.prizes[key].deck if key in pack.prizes else key for key in things)
    parts = [
        words("due.one" if n == 1 else "due.several", n=n, name=_thing(pack, words, key))
        if key in pack.enemies
        else dues_text(pack, words, [Due(n, key)])
        for key, n in counts.items()
    ]
    return listed(words, parts)


def _sights(pack: Pack, words: Words, key: str) -> str:
    tile = pack.tiles[key]
    sights = [site_name(words, each.site) for each in tile.hexes if each.site]
    if tile.centre:
        sights.insert(0, centre_name(words, tile))
    if monsters := sum(bool(each.monster) for each in tile.hexes):
        sights.append(words("log.monsters", n=monsters))
    return listed(words, list(dict.fromkeys(sights)) or [words("the.plain")])
