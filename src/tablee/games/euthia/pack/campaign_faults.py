"""Faults in Rise of the Void."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from tablee.games.euthia.pack.indexes import deck_lists, tagged, tiles_of
from tablee.games.euthia.pack.map_faults import COLOURS, sites_in
from tablee.games.euthia.pack.scenario_faults import missing
from tablee.games.euthia.pack.void import LEGEND_CHAPTER, RITES

if TYPE_CHECKING:
    from tablee.games.euthia.pack import Pack

CHAPTERS = tuple(f"void{n}" for n in range(1, 6))


def campaign_faults(pack: Pack) -> Iterator[str]:
    for check in (_chapters, _legends, _towers):
        yield from check(pack)


def _chapters(pack: Pack) -> Iterator[str]:
    first, rites, legends, *_ = (pack.setups[page] for page in CHAPTERS)
    for page in CHAPTERS:
        setup = pack.setups[page]
        if setup.rounds != first.rounds:
            yield f"The set-up {page} must have the rounds of {CHAPTERS[0]}, which all chapters share"
        for group in (group for group in ("tower", "legend") if group in setup.special):
            yield f"The set-up {page} cannot count {group} tiles, which the campaign draws itself"
    if sum(rites.special.get("ritual", ())) < RITES:
        yield f"The set-up {CHAPTERS[1]} needs {RITES} ritual tiles"
    if "roost" not in sites_in(pack, legends):
        yield f"The set-up {CHAPTERS[2]} needs a tile with a roost, for Pegasus"


def _legends(pack: Pack) -> Iterator[str]:
    yield from missing("deck", ("elite2", "bounty2"), deck_lists(pack))
    if max(pack.void.legends) > len(pack.legends):
        yield f"The campaign needs {max(pack.void.legends)} Legends, and there are {len(pack.legends)}"
    labels = [pack.tiles[key].label for key in tiles_of(pack, "legend", LEGEND_CHAPTER)]
    for key, legend in pack.legends.items():
        if labels.count(key) != 1:
            yield f"The Legend {key} has {labels.count(key)} tiles in chapter {LEGEND_CHAPTER}, and needs one"
        yield from missing("artefact", [legend.artefact], tagged(pack).get("artefact", ()))
        if not {"pay": legend.cost, "combat": 1 <= legend.n <= 3, "strike": legend.n}[legend.trial]:
            yield f"The Legend {key} lacks the cost, the level or the damage of its requirement"
    if len({legend.artefact for legend in pack.legends.values()}) < len(pack.legends):
        yield "Two Legends have the same artefact"


def _towers(pack: Pack) -> Iterator[str]:
    yield from missing("Magic Tower", COLOURS, pack.magic_towers)
    yield from missing("tile", ("rotunda", *(f"{colour}_tower" for colour in COLOURS)), pack.tiles)
    for label in (colour for colour in COLOURS if pack.tiles[f"{colour}_tower"].label != colour):
        yield f"The tile {label}_tower must have the label {label}"
    sites = sites_in(pack, pack.setups[CHAPTERS[-1]]) - {"chapel", "rotunda"}
    for colour, tower in pack.magic_towers.items():
        yield from missing("enemy", (*tower.red, *tower.green), pack.enemies)
        if tower.site not in sites:
            yield f"The boss of the {colour} Tower needs the site {tower.site}, which its set-up never deals"
    for field in ("site", "figure"):
        if len({getattr(tower, field) for tower in pack.magic_towers.values()}) < len(pack.magic_towers):
            yield f"Two Supreme Bosses have the same {field}"
