"""Faults in a scenario's set-up and success table. A made scenario is held to its base's rules."""

from collections.abc import Iterator, Sequence

from tablee.games.euthia.hexes import START, tiles_around
from tablee.games.euthia.pack import Pack, deck_lists, tiles_of
from tablee.games.euthia.pack.base import Tile
from tablee.games.euthia.pack.fellowship import Successes
from tablee.games.euthia.pack.paths import PATHS
from tablee.games.euthia.pack.scenarios import (
    ARCANE_DIMENSION,
    FACES,
    FOG,
    HEAD_HUNTER,
    PAGES,
    SOUL_REAPER,
    STAMPEDE,
    TOWERS_TO_FELL,
    UNDERWORLD,
    Setup,
)
from tablee.games.euthia.pack.void import CHAPTERS
from tablee.games.euthia.tables import ALL_PAGES, SETUPS
from tablee.kit.content import Fault, fault

MOST_TILES = 64
"""With their four spaces each, a teleport's choices stay within what the game declares."""
RELICS = {HEAD_HUNTER: "vial", SOUL_REAPER: "wand", UNDERWORLD: "brooch"}
SPECIALS = {
    STAMPEDE: ("colony",),
    FOG: ("tower", "lair"),
    SOUL_REAPER: ("tower", "lair"),
    FACES: ("tower",),
    CHAPTERS[-1]: ("lair",),
}
"""The tiles to which a scenario's rules give a meaning. Any may have rituals."""
GOAL_SITES = {FOG: "lair", HEAD_HUNTER: "mountain", SOUL_REAPER: "lair", ARCANE_DIMENSION: "portal"}
MEASURED = ("goal", "difficulty", "quests")
FEATS = {
    HEAD_HUNTER: (*MEASURED, "least_damage"),
    ARCANE_DIMENSION: ("breaches", "slayers", "slayers_in_a_round"),
}
SUCCESS_RULES = tuple(f"S-{n}" for n in range(205, 224))


def setup_faults(pack: Pack) -> Iterator[Fault]:
    for id, page, setup in pages_of(pack):
        yield from _rounds(pack, id, page, setup)
        yield from _components(pack, id, page, setup)
        if shortages := list(_counts(pack, id, page, setup)):
            yield from shortages
        else:
            yield from _goal(pack, id, page, setup)
    for id, table in pack.successes.items():
        yield from _successes(pack, id, pack.base_of(id), table)


def pages_of(pack: Pack) -> Iterator[tuple[str, str, Setup]]:
    """Each set-up, with its id and the page whose rules it follows."""
    assert SETUPS.page
    for id, setup in pack.setups.items():
        page = SETUPS.page(pack, pack.scenarios[id].base) if id in pack.scenarios else id
        if page is not None and page in ALL_PAGES:
            yield id, page, setup


def dealt_tiles(pack: Pack, setup: Setup) -> list[Tile]:
    """All that its stack may hold."""
    keys = list(setup.encounters)
    for chapter, most in enumerate(map(max, *setup.ordinary), 1):
        keys += tiles_of(pack, "ordinary", chapter) if most else ()
        keys += _fixed(pack, setup, chapter)[: setup.fixed[chapter - 1]]
        for group, counts in setup.special.items():
            keys += tiles_of(pack, group, chapter)[: counts[chapter - 1]]
    return [pack.tiles[key] for key in keys if key in pack.tiles]


def sites_of(tiles: Sequence[Tile]) -> set[str]:
    return {site for tile in tiles for site in (tile.centre, *(each.site for each in tile.hexes)) if site}


def _fixed(pack: Pack, setup: Setup, chapter: int) -> list[str]:
    return [
        key for key in tiles_of(pack, "fixed", chapter) if pack.tiles[key].only_in in ("", setup.fixed_set)
    ]


def _rounds(pack: Pack, id: str, page: str, setup: Setup) -> Iterator[Fault]:
    if not setup.rounds or (page not in PAGES and list(setup.rounds) != ["normal"]):
        yield fault("setups", id, "rounds", "no_difficulty" if page in PAGES else "normal_only")
        return
    if setup.waves.keys() != (setup.rounds.keys() if page == FOG else set()):
        yield fault("setups", id, "waves", "waves" if page == FOG else "idle_waves")
    held = (len(deck_lists(pack).get(f"fellowship{level}", ())) for level in (1, 2, 3))
    cards, rounds = sum(map(min, held, setup.fellowship_cards)), max(n for _, n in setup.rounds.values())
    if cards < rounds and page not in (STAMPEDE, PATHS, *CHAPTERS[1:]):
        yield fault("setups", id, "fellowship_cards", "fellowship_cards", n=rounds, held=cards)


def _components(pack: Pack, id: str, page: str, setup: Setup) -> Iterator[Fault]:
    for field, group, keys in (
        ("start", "start", [setup.start]),
        ("encounters", "encounter", setup.encounters),
    ):
        for key in keys:
            if not key or (key in pack.tiles and pack.tiles[key].group != group):
                yield fault("setups", id, field, "group", id=key, group=group)
    for field in ("encounters", "elites"):
        if len(set(getattr(setup, field))) < len(getattr(setup, field)):
            yield fault("setups", id, field, "twice")
    if setup.relic != RELICS.get(page, ""):
        yield fault(
            "setups", id, "relic", "relic" if page in RELICS else "idle_relic", id=RELICS.get(page, "")
        )
    for level in setup.elites:
        if not {f"elite{level}", f"bounty{level}"} <= deck_lists(pack).keys():
            yield fault("setups", id, "elites", "no_elite", level=level)
    for group, counts in setup.special.items():
        if group not in ("ritual", *SPECIALS.get(page, ())):
            yield fault("setups", id, ("special", group), "idle_tiles", group=group)
        elif group != "ritual" and (sum(counts) if group == "lair" else max(counts)) > 1:
            yield fault("setups", id, ("special", group), "single_tiles")


def _counts(pack: Pack, id: str, page: str, setup: Setup) -> Iterator[Fault]:
    needs: list[tuple[str, str, Sequence[Sequence[int]]]] = [
        ("fixed", "fixed", [setup.fixed]),
        ("ordinary", "ordinary", [[n - setup.corruption for n in row] for row in setup.ordinary]),
        ("random_encounters", "encounter", setup.random_encounters),
        ("corruption", "corruption", [[int(setup.corruption)] * len(setup.fixed)]),
        *(("special", group, [counts]) for group, counts in setup.special.items()),
    ]
    for field, group, rows in needs:
        for chapter, counts in enumerate(zip(*rows, strict=True), 1):
            keys = _fixed(pack, setup, chapter) if group == "fixed" else tiles_of(pack, group, chapter)
            held, most = sum(key not in setup.encounters for key in keys), max(counts)
            if min(counts) < 0:
                yield fault("setups", id, (field, counts.index(-1)), "nothing_to_corrupt", chapter=chapter)
            if most > held:
                place = (field, counts.index(most)) if len(rows) > 1 else (field,)
                yield fault("setups", id, place, "few_tiles", group=group, chapter=chapter, n=most, held=held)
    stack = max(sum(map(sum, rows)) for rows in zip(setup.ordinary, setup.random_encounters, strict=True))
    stack += sum(setup.fixed) + len(setup.encounters) + sum(map(sum, setup.special.values()))
    if (stack := stack + len(pack.dimension.places) * (page == ARCANE_DIMENSION)) > MOST_TILES:
        yield fault("setups", id, "ordinary", "many_tiles", n=stack, most=MOST_TILES)


def _goal(pack: Pack, id: str, page: str, setup: Setup) -> Iterator[Fault]:
    """It could never be won without these."""
    if page not in PAGES:
        return
    tiles = dealt_tiles(pack, setup)
    sites, towers = sites_of(tiles), [tile.tower for tile in tiles if tile.tower]
    wanted: list[Sequence[str]] = [(GOAL_SITES[page],)] if page in GOAL_SITES else []
    wanted += [risen.appears_on for risen in pack.risen.values() if page == UNDERWORLD]
    for either in (either for either in wanted if sites.isdisjoint(either)):
        yield fault("setups", id, "special" if "lair" in either else "fixed", "no_site", site=either[0])
    if len(set(towers)) < max(len(towers), TOWERS_TO_FELL * (page == SOUL_REAPER)):
        yield fault("setups", id, "special", "towers", n=TOWERS_TO_FELL)
    dealt = {tile.chapter for tile in tiles if tile.group == "colony"}
    for number in sorted(pack.colonies.keys() - dealt) if page == STAMPEDE else ():
        yield fault("setups", id, "special", "no_colony", n=number)
    if page == FOG and not _opens_with_the_blue_tower(pack, setup):
        yield fault("setups", id, "ordinary", "fog", n=len(tiles_around(START)))


def _opens_with_the_blue_tower(pack: Pack, setup: Setup) -> bool:
    """Six tiles are laid at first, and a wave falls back on that Tower (S-51, S-59)."""
    towers = tiles_of(pack, "tower", 1)[: setup.special.get("tower", (0,))[0]]
    fixed = _fixed(pack, setup, 1)
    solo = min(setup.fixed[0], sum(pack.tiles[key].solo for key in fixed))
    others = sum(counts[0] for counts in setup.special.values())
    others += sum(pack.tiles[key].chapter == 1 for key in setup.encounters if key in pack.tiles)
    rows = list(zip(setup.ordinary, setup.random_encounters, strict=True))
    first = max(
        (setup.fixed[0] if rank else solo) + ordinary[0] + encounters[0]
        for rank, (ordinary, encounters) in enumerate(rows)
    )
    least = solo + min(sum(ordinary) for ordinary, _ in rows) + sum(map(sum, setup.special.values()))
    is_blue = any(pack.tiles[key].tower == "blue" for key in towers)
    return is_blue and not setup.mixed and others + first <= len(tiles_around(START)) <= least


def _successes(pack: Pack, id: str, page: str, table: Successes) -> Iterator[Fault]:
    if table.rule not in SUCCESS_RULES:
        yield fault("successes", id, "rule", "rule", first=SUCCESS_RULES[0], last=SUCCESS_RULES[-1])
    for field in ("needs", "needs_by_players") if page in PAGES else ():
        known = FEATS.get(page, MEASURED)
        for feat in (feat for feat in getattr(table, field) if feat not in known):
            yield fault("successes", id, (field, feat), "feat", feat=feat, known=known)
    teams = [[rows[n] for rows in table.needs_by_players.values()] for n in range(3)]
    if page in PAGES and table.playable == (page == STAMPEDE):
        yield fault("successes", id, "playable", "playable")
    elif table.playable and not all(any(row[0] for row in (*table.needs.values(), *own)) for own in teams):
        yield fault("successes", id, "needs", "no_silver")
