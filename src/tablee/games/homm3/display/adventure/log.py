"""The events of an Adventure's rounds in words, with the animation that goes with each."""

from tablee.engine.events import Event, Facts
from tablee.games.homm3.display.adventure.dice import loot_dice
from tablee.games.homm3.display.adventure.ids import lot_id, town_id, unit_lot_id
from tablee.games.homm3.display.adventure.zones import face_of
from tablee.games.homm3.display.reward_text import resources_text, trade_text
from tablee.games.homm3.pack import Resources
from tablee.games.homm3.rules.resources import RESOURCES
from tablee.games.homm3.state import Heroes
from tablee.kit.scene import Cue, Line
from tablee.kit.words import Words

_BANNERS = ("adventure_round", "last_round", "final_battle", "level_gained", "fight_won", "fight_lost")
_CARDS = (
    "adventure_played",
    "adventure_replayed",
    "card_gained",
    "scroll_gained",
    "set_aside",
    "neutral_offered",
)


def is_told_in_town(game: Heroes, words: Words, event: Event) -> bool:
    return game.adventure is not None and f"town.event.{event.key}" in words


def adventure_line(game: Heroes, words: Words, event: Event) -> Line:
    facts: Facts = event.args
    args = {**facts, **_in_words(game, words, facts)}
    key = f"town.event.{event.key}"
    variant = f"{key}.{_variant(facts)}"
    text = words(variant if variant in words else key, **args)
    seat = game.units[facts["unit"]].seat if "unit" in facts else facts.get("seat")
    is_heading = event.key in ("adventure_round", "final_battle")
    return Line(text, event.rule, seat, is_heading, _cue(game, words, event, args, text))


def _in_words(game: Heroes, words: Words, facts: Facts) -> dict[str, object]:
    args: dict[str, object] = {}
    if "gold" in facts:
        args["amount"] = resources_text(words, Resources(*(facts[name] for name in RESOURCES)))
    if "resource" in facts and "n" in facts:
        args["amount"] = words(f"amount.{facts['resource']}", n=facts["n"])
    if "cause" in facts:
        args["cause"] = words(facts["cause"])
    if "unit" in facts:
        args["unit"] = game.units[facts["unit"]].card
    if "units" in facts:
        args["units"] = [game.units[id].card for id in facts["units"]]
    if "trade" in facts:
        args["trade"] = trade_text(words, game.pack.economy.trades[facts["trade"]])
    if "die" in facts:
        args["faces"] = " · ".join(
            die.name for die in loot_dice(game.pack, words, facts["die"], facts["faces"])
        )
    return args


def _variant(facts: Facts) -> str:
    """Picks a more particular wording, if the catalogue has it."""
    if facts.get("units") == ():
        return "alone"
    if "gold" in facts and not any(facts[name] for name in RESOURCES):
        return "free"
    return str(facts.get("kind") or facts.get("place"))


def _cue(game: Heroes, words: Words, event: Event, args: Facts, text: str) -> Cue | None:
    facts: Facts = event.args
    if event.key in _BANNERS:
        banner = f"town.banner.{event.key}"
        return Cue("banner", text=words(banner, **args) if banner in words else text)
    if event.key in _CARDS:
        name = facts.get("adventure") or facts.get("neutral") or facts["card"]
        return Cue("card", text=text, face=face_of(game, words, name))
    if "die" in facts:
        dice = loot_dice(game.pack, words, facts["die"], facts["faces"])
        return Cue("dice", text=words(f"town.die.{facts['die']}", n=len(dice)), dice=dice)
    if (key := f"town.float.{event.key}") not in words:
        return None
    return Cue(
        "float",
        _place(game, facts),
        text=words(key, **args),
        tone="bad" if event.key == "stunned" else "good",
    )


def _place(game: Heroes, facts: Facts) -> str:
    if "unit" in facts:
        return unit_lot_id(game, game.units[facts["unit"]])
    return lot_id(facts["seat"], facts["building"]) if "building" in facts else town_id(facts["seat"])
