"""The map itself: its cells, its roads, and what lies on it for good."""

from collections.abc import Iterator
from functools import lru_cache

from tablee.games.kingdom_rush.backs import read_back
from tablee.games.kingdom_rush.board import WHITE, Board
from tablee.games.kingdom_rush.display.foe_faces import back_name
from tablee.games.kingdom_rush.display.icons import icon, stat
from tablee.games.kingdom_rush.display.ids import cell_ids
from tablee.games.kingdom_rush.pack import Pack
from tablee.games.kingdom_rush.rules.arrivals import STORM_DECK
from tablee.games.kingdom_rush.rules.bosses import ON_TRACK
from tablee.games.kingdom_rush.rules.escort import escort_way
from tablee.games.kingdom_rush.state import OFF_MAP, Kingdom
from tablee.games.kingdom_rush.tables import MAPS
from tablee.kit.memory import remembered
from tablee.kit.scene import Cell, Face, Feature, Note, Road, Stat, ours
from tablee.kit.squares import label, square
from tablee.kit.words import Words


def cells(game: Kingdom) -> tuple[Cell, ...]:
    return _cells(game.board, _tokens_used(game))


@lru_cache(maxsize=1 << 7)
def _cells(board: Board, tokens: tuple[int, ...]) -> tuple[Cell, ...]:
    terrains = {site: "white_site" if owner == WHITE else "site" for site, owner in board.sites.items()}
    for token in tokens:
        terrains |= {**dict.fromkeys(board.routes[token], "path"), board.tokens[token]: "spawn"}
    terrains[board.exit] = "exit"
    found = []
    for y in range(board.height):
        for x in range(board.width):
            terrain = terrains.get(square(x, y), "grass")
            owner = board.sites[square(x, y)] if terrain == "site" else None
            found.append(Cell(label(x, y), label(x, y), x, y, terrain, owner))
    return tuple(found)


def roads(game: Kingdom) -> Iterator[Road]:
    board = game.board
    for token in _tokens_used(game):
        way = cell_ids((board.tokens[token], *board.routes[token], board.exit))
        yield Road(way, closed=token in game.wastelands.values())
    walkers = [(t.space, board.tracks[t.boss]) for t in game.trays if t.boss and t.route == ON_TRACK]
    if game.escort != OFF_MAP:
        walkers.append((game.escort, escort_way(game)))
    for space, track in walkers:
        if space != track[-1]:
            yield Road(cell_ids(track[track.index(space) :]), "trail")


def features(game: Kingdom, words: Words) -> Iterator[Feature]:
    board = game.board
    for stack in game.stacks:
        backs = tuple([card.pool for card in reversed(stack.cards)])
        for token in stack.tokens:
            if token != STORM_DECK:
                is_closed = token in game.wastelands.values()
                face = _spawn_face(game.pack, words, token, stack.tokens, backs, is_closed)
                yield Feature(f"spawn{token}", cell_ids([board.tokens[token]]), face)
    for terrain, token in game.wastelands.items():
        face = Face(
            title=words(f"terrain.{terrain}"),
            icon=icon("terrain", terrain),
            kind=f"wasteland_{terrain}",
            subtitle=words("kind.wasteland"),
            notes=(Note(words("face.wasteland", n=token), rule="K-80"),),
        )
        yield Feature(f"wasteland/{terrain}", cell_ids(board.routes[token][:1]), face)
    yield Feature("exit", cell_ids([board.exit]), _exit_face(game.pack, words, game.map, game.hearts))


def _tokens_used(game: Kingdom) -> tuple[int, ...]:
    used = {token for stack in game.setup.stacks for token in stack.tokens}
    return tuple([token for token in game.board.tokens if token in used])


@remembered
def _exit_face(pack: Pack, words: Words, map_id: str, hearts: int) -> Face:
    return Face(
        title=words("face.exit"),
        icon=icon("sign", "exit"),
        kind="exit",
        stats=(stat(words, "hearts", hearts, "K-43"),),
        notes=(Note(words("face.exit.hordes"), rule="K-40"), Note(words("face.exit.fatal"), rule="K-44")),
        footnotes=() if MAPS.is_printed(map_id, pack) else (ours(words, "map", "K-119"),),
    )


@remembered
def _spawn_face(
    pack: Pack, words: Words, token: int, sharing: tuple[int, ...], backs: tuple[str, ...], is_closed: bool
) -> Face:
    stats = [stat(words, "cards", len(backs), "K-6")]
    # Tokens that share a stack draw in turn, so each has its own next card.
    for back in backs[sorted(sharing).index(token) :][:1]:
        kind, number = read_back(back)
        next_card = words("stat.next", back=back_name(words, back))
        stats.append(Stat(icon("back", kind), next_card, number, rule="K-53"))
    if is_closed:
        notes = [Note(words("face.spawn.closed"), rule="K-80")]
    else:
        notes = [Note(words("face.spawn.open" if backs else "face.spawn.spent"), rule="K-6")]
    if len(sharing) > 1:
        notes.append(Note(words("face.spawn.shared", tokens=sharing), rule="K-53"))
    return Face(
        title=words("face.spawn", n=token),
        icon=icon("sign", "spawn"),
        kind="spawn",
        stats=tuple(stats),
        notes=tuple(notes),
        footnotes=tuple(
            Note(back_name(words, back), str(place), icon("back", read_back(back)[0]))
            for place, back in enumerate(backs, 1)
        ),
    )
