"""The animation of each event that has one."""

from tablee.engine.events import Event, Facts
from tablee.games.euthia.display.duels.fighters import drawn
from tablee.games.euthia.display.duels.moments import Moment
from tablee.games.euthia.display.ids import familiar_id, figure_id, hero_id, monster_id, thrown_id
from tablee.games.euthia.display.log.showings import shown_card
from tablee.games.euthia.display.wording import effects_text, item_name
from tablee.games.euthia.hexes import START, centre_of, tile_of
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.scenarios.paths.quests import RUNESTONE
from tablee.games.euthia.state import World
from tablee.kit.scene import Cue, Die, Tone
from tablee.kit.words import Words, capital

_OPENINGS = ("combat_began", "strike_began")
_RESULTS = ("combat_won", "combat_lost", "struck", "roll_read")
_MOVERS = {
    "behemoth_moved": "behemoth",
    "demon_leapt": "demon",
    "adraghor_fled": "adraghor",
    "herald_called": "herald",
    "hydra_hunted": "hydra",
    "hydra_roamed": "hydra",
    "risen_moved": "",
    "ally_called": "",
}
"""The figure that moves, unless the event names it."""
_BURSTS: dict[str, Tone] = {
    **dict.fromkeys(("corrupted", "minion_placed", "swamped", "abyss_opened", "evoked", "appeared"), "bad"),
    **dict.fromkeys(("purified", "colony_token", "abyss_paid", "crystal_broken", "breached"), "good"),
    **dict.fromkeys(("colony_helped", "mined", "ritual_performed"), "plain"),
    **dict.fromkeys(("boss_located", "guardian_placed", "tower_manned"), "bad"),
    **dict.fromkeys(("rite_completed", "boss_weakened"), "good"),
}
_BANNERS: dict[str, Tone] = {
    **dict.fromkeys(("wave", "acid_fell", "hydra_grew"), "bad"),
    **dict.fromkeys(("colony_saved", "lair_found", "tower_fell", "barrier_broken", "felled"), "good"),
    **dict.fromkeys(("round_began", "journey_revealed", "chapter_began", "chapter_closed"), "plain"),
    "deadline_passed": "bad",
}
_DEPARTURES = ("inscribed", "boss_defeated", "boss_banished")
LONGEST_FLOAT = 30
"""In characters. A longer gain is left to the log."""


def cue(game: World, words: Words, event: Event, worded: Facts, text: str) -> Cue | None:
    """`worded` holds the arguments of the line's `text`."""
    key = event.key
    facts: Facts = event.args
    if "weapon" in facts:
        return Cue(
            "duel", duel=drawn(game, words, _moment(game.pack, key, facts), text, over=key in _RESULTS)
        )
    if key in _MOVERS:
        path = facts.get("path") or (facts["origin"], facts["hex"])
        return Cue("move", figure_id(_MOVERS[key] or facts["figure"]), path=path)
    if key in _BURSTS:
        return Cue("burst", path=(facts["hex"],), tone=_BURSTS[key])
    if key in _BANNERS:
        return Cue("banner", text=capital(words(f"banner.{key}", **worded)), tone=_BANNERS[key])
    if key in _DEPARTURES:
        return Cue("vanish", figure_id(facts.get("figure", RUNESTONE)))
    if key == "transferred":
        return Cue("float", hero_id(facts["mate"]), text=worded["things"], tone="good")
    if face := shown_card(game.pack, words, key, facts):
        # On a phone the card is too small to show what it does.
        effects = " ".join(note.text for note in face.notes)
        return Cue("card", text=effects if key == "fellowship_revealed" else text, face=face)
    return _on_a_hero(game, words, event, text) if "seat" in facts else _on_the_land(game, words, key, facts)


def _moment(pack: Pack, key: str, facts: Facts) -> Moment:
    """Wounds are reported just before they are taken."""
    moment = Moment.of(pack, facts)._replace(opening=key in _OPENINGS, landed=key in ("attacked", "struck"))
    health, most = moment.health
    match key:
        case "enemy_attacked":
            return moment._replace(health=(health - facts["n"], most))
        case "combat_lost" | "fighter_fell":
            return moment._replace(health=(0, most))
    return moment


def _on_a_hero(game: World, words: Words, event: Event, text: str) -> Cue | None:
    facts: Facts = event.args
    pack, hero = game.pack, hero_id(facts["seat"])
    match event.key:
        case "moved":
            return Cue("move", hero, path=(facts["origin"], facts["hex"]))
        case "joined" if facts["origin"] != facts["hex"]:
            return Cue("move", hero, path=(facts["origin"], facts["hex"]))
        case "familiar_moved":
            return Cue("move", familiar_id(facts["seat"]), path=(facts["origin"], facts["hex"]))
        case "died":
            return Cue("move", hero, path=(facts["hex"], START), tone="bad")
        case "wounded" if facts["cause"] != "enemy":
            return Cue("float", hero, text=f"−{facts['n']}", tone="bad")
        case "healed":
            return Cue("float", hero, text=f"+{facts['n']}", tone="good")
        case "gained" if event.rule != "E-2":
            gains = effects_text(pack, words, facts["gains"])
            return Cue("float", hero, text=gains, tone="good") if len(gains) <= LONGEST_FLOAT else None
        case "received":
            name = item_name(pack, words, facts["item"], game.heroes[facts["seat"]].name)
            return Cue("float", hero, text=name, tone="good")
        case "hydra_weakened" | "risen_hit" if facts["n"]:
            return Cue("float", figure_id(facts.get("figure", "hydra")), text=f"−{facts['n']}", tone="bad")
        case "searched":
            dice = (
                Die(thrown_id("search", facts["dice"], n), str(face)) for n, face in enumerate(facts["dice"])
            )
            return Cue("dice", text=text, tone="good" if facts["found"] else "bad", dice=tuple(dice))
        case "afflicted":
            return Cue("float", hero, text=words(f"token.{facts['token']}"), tone="bad")
    return None


def _on_the_land(game: World, words: Words, key: str, facts: Facts) -> Cue | None:
    match key:
        case "revealed":
            centre = [centre_of(facts["hex"])] if game.pack.tiles[facts["tile"]].centre else []
            return Cue("reveal", path=(*tile_of(facts["hex"]), *centre))
        case "voided":
            return Cue("burst", path=tile_of(facts["hex"]))
        case "trampled" if facts["token"] == "half_life":
            return Cue("float", monster_id(facts["hex"]), text="½", tone="bad")
        case "trampled":
            return Cue("vanish", monster_id(facts["hex"]))
    return None
