"""The stack of territory tiles, and revealing them (E-10, E-11)."""

from tablee.engine.secrecy import Card, Pile
from tablee.games.euthia.hexes import Hex, centre_of, tile_of, tiles_touching
from tablee.games.euthia.pack import Pack, tiles_of
from tablee.games.euthia.pack.base import Printed
from tablee.games.euthia.rules.decks import display
from tablee.games.euthia.rules.deeds import note_deed
from tablee.games.euthia.state import Ground, World
from tablee.kit import piles
from tablee.kit.content import per_pack

CHAPTERS = (1, 2, 3, 4, 5)


def pick_tiles(game: World, group: str, chapter: int, count: int) -> Pile:
    """At random and unseen. The others go back in the box."""
    if not count:
        return []
    name = f"{group}{chapter}"
    keys = [key for key in tiles_of(game.pack, group, chapter) if key not in game.setup.encounters]
    tiles = _unbox(game, name, keys)
    game.shuffle(tiles, name)
    game.boxed += tiles[count:]
    return tiles[:count]


def _unbox(game: World, name: str, keys: list[str]) -> Pile:
    """Each chapter of a campaign takes its own copies."""
    return piles.new_pile(f"{game.page}/{name}", keys)


def build_stack(game: World) -> None:
    extras = game.rules.extra_tiles(game)
    for chapter in reversed(CHAPTERS):
        own = [key for key in extras if max(1, game.pack.tiles[key].chapter) == chapter]
        tiles = _chapter_tiles(game, chapter, own)
        game.shuffle(tiles, pool_of(chapter))
        game.stack += tiles
    if game.setup.mixed:
        game.shuffle(game.stack, "mixed")
    lay(game, _unbox(game, "start", [game.rules.start_tile(game)])[0], "0,0")


def clear_map(game: World) -> None:
    """Tiles go back in the box face up, so that none is taken for one of the next stack."""
    for place in game.land:
        for token in game.land[place].tokens:
            game.heroes[token.seat].banked += 1
    game.boxed = [game.show(card) for card in (*game.boxed, *game.laid, *game.stack)]
    game.laid, game.stack, game.land, game.figures = [], [], {}, {}


def pool_of(chapter: int) -> str:
    return f"chapter{chapter}"


def _chapter_tiles(game: World, chapter: int, extras: list[str]) -> Pile:
    setup, tiles, row, column = game.setup, game.pack.tiles, len(game.heroes) - 1, chapter - 1
    known = [
        key
        for key in tiles_of(game.pack, "fixed", chapter)
        if tiles[key].only_in in ("", setup.fixed_set) and (tiles[key].solo or not game.is_solo)
    ][: setup.fixed[column]]
    known += [key for key in setup.encounters if tiles[key].chapter == chapter]
    counts: dict[str, int] = {group: numbers[column] for group, numbers in setup.special.items()}
    counts.setdefault("ritual", int(game.rituals))
    counts["corruption"] = int(setup.corruption)
    for group, count in counts.items():
        known += tiles_of(game.pack, group, chapter)[:count]
    return [
        *_unbox(game, pool_of(chapter), known + extras),
        *pick_tiles(game, "ordinary", chapter, setup.ordinary[row][column] - counts["corruption"]),
        *pick_tiles(game, "encounter", chapter, setup.random_encounters[row][column]),
    ]


def lay(game: World, card: Card, anchor: Hex) -> None:
    game.laid.append(game.show(card))
    spread(game, card.face, anchor)
    if encounter := game.pack.tiles[card.face].encounter:
        display(game, encounter, game.pack.encounters[encounter].shown, by_round=game.fellowship is not None)


def spread(game: World, key: str, anchor: Hex) -> None:
    """A tile's hexes join the land."""
    game.land.update(zip(tile_of(anchor), _grounds(game.pack)[key], strict=True))
    if centre := game.pack.tiles[key].centre:
        game.land[centre_of(anchor)] = Ground(key, centre)


def ground_of(pack: Pack, tile: str, printed: Printed) -> Ground:
    level, loot = printed.monster, printed.loot
    if level and not loot:
        loot = (pack.figures.site_loot if printed.site else pack.figures.monster_loot)[level - 1]
    return Ground(
        tile,
        printed.site,
        level,
        "minion" if printed.minion else "monster",
        elite=0 if printed.minion else level,
        loot=loot,
        toughness=printed.toughness,
        wounds=printed.wounds,
    )


@per_pack
def _grounds(pack: Pack) -> dict[str, list[Ground]]:
    return {key: [ground_of(pack, key, each) for each in tile.hexes] for key, tile in pack.tiles.items()}


def open_positions(game: World, place: Hex) -> list[Hex]:
    """Where a tile could be laid that touches this hex."""
    return [anchor for anchor in tiles_touching(place) if anchor not in game.land] if game.stack else []


def reveal(game: World, anchor: Hex, seat: int | None) -> None:
    """The next tile, for a hero or for nobody."""
    card = game.stack.pop()
    lay(game, card, anchor)
    game.emit("revealed", "E-11", hex=anchor, tile=card.face)
    if seat is not None:
        note_deed(game, seat, "revealed")
    if game.rituals:
        for roost in tile_of(anchor):
            if game.land[roost].site == "roost":
                game.figures["pegasus"] = roost
                game.emit("appeared", "E-93", figure="pegasus", hex=roost)
    game.rules.on_reveal(game, anchor, seat)


def explore(game: World, place: Hex, seat: int | None) -> None:
    # A tile may bring out a figure that reveals others, so the positions are counted afresh each time.
    while positions := open_positions(game, place):
        reveal(game, positions[0], seat)
