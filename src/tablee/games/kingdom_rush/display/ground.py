"""The map itself: its cells, its roads, and what lies on it for good."""

from collections.abc import Iterator

from tablee.games.kingdom_rush.board import WHITE
from tablee.games.kingdom_rush.display.foe_faces import back_name, read_back
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.display.names import cell_ids
from tablee.games.kingdom_rush.display.signs import ours, stat
from tablee.games.kingdom_rush.rules.arrivals import STORM_DECK
from tablee.games.kingdom_rush.rules.bosses import ON_TRACK
from tablee.games.kingdom_rush.rules.escort import escort_way
from tablee.games.kingdom_rush.state import OFF_MAP, Kingdom, Stack
from tablee.games.kingdom_rush.tables import MAPS
from tablee.kit.scene import Cell, Face, Feature, Note, Road, Stat
from tablee.kit.squares import label, square
from tablee.kit.words import Words


def cells(game: Kingdom) -> Iterator[Cell]:
    board = game.board
    terrains = {site: "white_site" if owner == WHITE else "site" for site, owner in board.sites.items()}
    for token in _tokens_used(game):
        terrains |= {**dict.fromkeys(board.routes[token], "path"), board.tokens[token]: "spawn"}
    terrains[board.exit] = "exit"
    for y in range(board.height):
        for x in range(board.width):
            terrain = terrains.get(square(x, y), "grass")
            owner = board.sites[square(x, y)] if terrain == "site" else None
            yield Cell(label(x, y), label(x, y), x, y, terrain, owner)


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
        for token in stack.tokens:
            if token != STORM_DECK:
                face = _spawn_face(game, words, stack, token)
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
    face = Face(
        title=words("face.exit"),
        icon=icon("sign", "exit"),
        kind="exit",
        stats=(stat(words, "hearts", game.hearts, "K-43"),),
        notes=(Note(words("face.exit.hordes"), rule="K-40"), Note(words("face.exit.fatal"), rule="K-44")),
        footnotes=() if MAPS.is_printed(game.map, game.pack) else (ours(words, "map", "K-119"),),
    )
    yield Feature("exit", cell_ids([board.exit]), face)


def _tokens_used(game: Kingdom) -> list[int]:
    return [token for token in game.board.tokens if any(token in stack.tokens for stack in game.setup.stacks)]


def _spawn_face(game: Kingdom, words: Words, stack: Stack, token: int) -> Face:
    backs = [card.pool for card in reversed(stack.cards)]
    stats = [stat(words, "cards", len(backs), "K-6")]
    # Tokens that share a stack draw in turn, so each has its own next card.
    for back in backs[sorted(stack.tokens).index(token) :][:1]:
        kind, number = read_back(back)
        next_card = words("stat.next", back=back_name(words, back))
        stats.append(Stat(icon("back", kind), next_card, number, rule="K-53"))
    if token in game.wastelands.values():
        notes = [Note(words("face.spawn.closed"), rule="K-80")]
    else:
        notes = [Note(words("face.spawn.open" if backs else "face.spawn.spent"), rule="K-6")]
    if len(stack.tokens) > 1:
        notes.append(Note(words("face.spawn.shared", tokens=stack.tokens), rule="K-53"))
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
