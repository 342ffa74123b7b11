"""Each chapter's set-up sheet (S-183, S-184, S-187 to S-200)."""

from dataclasses import replace

from tablee.games.euthia.companion import setup
from tablee.games.euthia.companion.tiles import tiles_section
from tablee.games.euthia.companion.void import legends, towers
from tablee.games.euthia.companion.void.chapters import (
    BOSSES,
    LEGENDS,
    LIBERATION,
    RITES,
    TOWERS,
    hexes_needed,
)
from tablee.games.euthia.companion.void.notebook import VoidLedger, chapter_name
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.scenarios.void.rites import needs_of
from tablee.kit.companion import Remark, Section, Sheet, quoted, text

CARRIED_OVER = {
    "map": "S-183",
    "kept": "S-183",
    "actions": "S-183",
    "straight_on": "S-184",
    "resumed": "S-184",
}


def goal_figures(game: VoidLedger) -> dict[str, int]:
    needs = needs_of(game)
    return {
        LIBERATION: {"hexes": hexes_needed(game)},
        RITES: {"rites": len(game.altars), "gems": needs["gem"], "essences": needs["essence"]},
        LEGENDS: {"legends": legends.needed(game)},
        TOWERS: {"towers": game.players},
        BOSSES: {"bosses": game.players},
    }[game.page]


def sheet_of(game: VoidLedger) -> Sheet:
    facts = setup.facts(game)
    opening = replace(setup.game_section(game), title=chapter_name(game.page))
    sections = [tiles_section(game), setup.table_section(game)]
    if game.page == LIBERATION:
        shared = Remark(
            text("keep.void.setup.rounds", n=game.last_round), "S-181", icon=icon("sign", "round")
        )
        return Sheet(
            [replace(opening, steps=[*opening.steps, shared]), *sections, setup.heroes_section(game)], facts
        )
    carried = [Remark(text(f"keep.void.setup.{name}"), rule) for name, rule in CARRIED_OVER.items()]
    goal = Remark(game.scenario.goal(game), game.scenario.rules(game).rule, icon=icon("sign", "goal"))
    return Sheet([Section(opening.title, [goal, *carried]), *sections], facts)


def guessed_tiles(game: VoidLedger) -> dict[str, tuple[int, ...]]:
    guessed: dict[str, dict[str, tuple[int, ...]]] = {
        LIBERATION: {"fixed": (1,), "encounter": (1,)},
        RITES: {"fixed": (1,), "ordinary": (3,) if game.players == 2 else ()},
        LEGENDS: {"encounter": (4,)},
    }
    return guessed.get(game.page, {"fixed": (4,)})


def tile_notes(game: VoidLedger) -> list[Remark]:
    notes = []
    if game.page == LEGENDS:
        notes.append(Remark(text("keep.void.setup.legend_tiles"), "S-191", icon=icon("site", "legend")))
    if game.page == TOWERS:
        names = tuple(quoted(text(f"the.{colour}_tower")) for colour in towers.drawn(game))
        tiles = text(
            "keep.void.setup.towers" if names else "keep.void.setup.any_towers", towers=names, n=game.players
        )
        notes.append(Remark(tiles, "S-197", icon=icon("site", "tower")))
    if game.page == BOSSES and not game.priest_helped:
        notes.append(Remark(text("keep.void.setup.no_rotunda"), "S-199", icon=icon("site", "rotunda")))
    return notes


def components(game: VoidLedger) -> list[Remark]:
    rituals = Remark(text("keep.void.setup.rituals"), "S-183", icon=icon("figure", "pegasus"))
    if game.page == LEGENDS:
        return [rituals, _legend_cards(game), _step("guardians", "S-246", icon("sign", "bounty"))]
    if game.page == TOWERS:
        priest = _step("priest", "S-196", icon("encounter", "priest"))
        return [rituals, *_boss_cards(game), *setup.piles("minions"), priest]
    if game.page == BOSSES:
        own = [
            _step("escort", "S-201", icon("enemy", "lich_lord")),
            _step("defences", "S-203", icon("token", "defence")),
        ]
        return [rituals, *_boss_cards(game), *own]
    return [rituals, _step("no_elites", game.scenario.rules(game).rule, icon("sign", "bounty"))]


def _step(name: str, rule: str, picture: str) -> Remark:
    return Remark(text(f"keep.void.setup.{name}"), rule, icon=picture)


def _legend_cards(game: VoidLedger) -> Remark:
    chosen = tuple(legends.in_play(game))
    cards = text("keep.void.legends.drawn", legends=chosen)
    if not chosen:
        cards = text("keep.void.setup.any_legends", n=legends.needed(game), legends=tuple(game.legends))
    return Remark(cards, "S-191", icon=icon("sign", "legend"))


def _boss_cards(game: VoidLedger) -> list[Remark]:
    if len(known := towers.summary(game)) >= game.players:
        return known
    return [Remark(text("keep.void.setup.any_bosses", n=game.players), "S-195", icon=icon("site", "tower"))]
