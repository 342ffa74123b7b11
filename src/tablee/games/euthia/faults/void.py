"""Faults in Rise of the Void."""

from collections import Counter
from collections.abc import Iterator

from tablee.games.euthia.faults.setups import dealt_tiles, sites_of
from tablee.games.euthia.pack import Pack, tiles_of
from tablee.games.euthia.pack.void import CHAPTERS, LEGEND_CHAPTER, RITES
from tablee.kit.content import Fault, fault


def void_faults(pack: Pack) -> Iterator[Fault]:
    yield from _legends(pack)
    if pack.setups.keys() >= set(CHAPTERS):
        yield from _chapters(pack)
        yield from _towers(pack)


def _chapters(pack: Pack) -> Iterator[Fault]:
    first, rites, legends, *_ = CHAPTERS
    for page in CHAPTERS:
        if pack.setups[page].rounds != pack.setups[first].rounds:
            yield fault("setups", page, "rounds", "shared_rounds", id=first)
    if sum(pack.setups[rites].special.get("ritual", ())) < RITES:
        yield fault("setups", rites, "special", "rites", n=RITES)
    if "roost" not in sites_of(dealt_tiles(pack, pack.setups[legends])):
        yield fault("setups", legends, "special", "no_site", site="roost")


def _legends(pack: Pack) -> Iterator[Fault]:
    if max(pack.void.legends) > len(pack.legends):
        yield fault("void", "", "legends", "few_legends", n=max(pack.void.legends), held=len(pack.legends))
    tiles = Counter(pack.tiles[key].legend for key in tiles_of(pack, "legend", LEGEND_CHAPTER))
    artefacts: Counter[str] = Counter()
    for key, legend in pack.legends.items():
        if tiles[key] != 1:
            yield fault("legends", key, "", "legend_tile", n=tiles[key], chapter=LEGEND_CHAPTER)
        artefacts[legend.artefact] += 1
        item = pack.items.get(legend.artefact)
        if item and (item.kind != "artefact" or artefacts[legend.artefact] > 1):
            yield fault("legends", key, "artefact", "artefact")
        if not {"pay": legend.cost, "combat": 1 <= legend.n <= 3, "strike": legend.n}[legend.trial]:
            yield fault("legends", key, "cost" if legend.trial == "pay" else "n", f"trial.{legend.trial}")


def _towers(pack: Pack) -> Iterator[Fault]:
    sites, seen = sites_of(dealt_tiles(pack, pack.setups[CHAPTERS[-1]])), Counter[str]()
    for colour, tower in pack.magic_towers.items():
        if tower.site not in sites:
            yield fault("magic_towers", colour, "site", "undealt", site=tower.site)
        seen.update((tower.site, tower.figure))
        for field in ("site", "figure"):
            if seen[getattr(tower, field)] > 1:
                yield fault("magic_towers", colour, field, "same_boss")
