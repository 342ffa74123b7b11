"""Faults of a map's drawing (K-119)."""

from collections import Counter
from collections.abc import Iterator

from tablee.games.kingdom_rush.board import ARROWS, signs_of
from tablee.games.kingdom_rush.pack import MAP_SIDE, Map
from tablee.games.kingdom_rush.tables import MAP_SIGNS
from tablee.kit.content import Fault, fault
from tablee.kit.squares import Square, square, square_name

MOST_PATH = 32
FIRST_SITES = "abcd"
"""One for each of four players."""


def map_faults(id: str, drawing: Map) -> Iterator[Fault]:
    widths = [len(row.split()) for row in drawing.rows]
    if len(set(widths)) > 1 or widths[0] > MAP_SIDE:
        yield fault("maps", id, "rows", "map_size", widths=", ".join(map(str, widths)), most=MAP_SIDE)
        return
    signs, allowed = signs_of(drawing), [each.sign for each in MAP_SIGNS]
    counts = Counter(signs.values())
    for space, sign in signs.items():
        if sign not in allowed:
            yield _on(id, space, "sign", sign=sign, known=" ".join(allowed))
    if counts["X"] != 1:
        yield fault("maps", id, "rows", "exits", n=counts["X"])
    if missing := tuple(letter for letter in FIRST_SITES if not counts[letter]):
        yield fault("maps", id, "rows", "no_site", sites=missing)
    ahead = {space: space + ARROWS[sign] for space, sign in signs.items() if sign in ARROWS}
    if len(ahead) > MOST_PATH:
        yield fault("maps", id, "rows", "long_path", n=len(ahead), most=MOST_PATH)
    if counts["X"]:
        yield from _dead_ends(id, signs, ahead)
    tokens = {space: sign for space, sign in signs.items() if sign in allowed and sign.isdigit()}
    firsts = []
    for space, sign in tokens.items():
        beside = [space + way for way in ARROWS.values() if space + way in ahead]
        firsts += beside
        if len(beside) != 1 or counts[sign] > 1:
            yield _on(id, space, "token", token=sign)
    if not tokens:
        yield fault("maps", id, "rows", "no_token")
    yield from _spaces(id, drawing, signs, {space for first in firsts for space in _walk(first, ahead)})


def _on(id: str, space: Square, key: str, **args: str) -> Fault:
    return fault("maps", id, ("rows", square_name(space)), key, at=square_name(space), **args)


def _walk(space: Square, ahead: dict[Square, Square]) -> list[Square]:
    """The path from there, until it ends or meets itself."""
    walked: dict[Square, None] = {}
    while space in ahead and space not in walked:
        walked[space], space = None, ahead[space]
    return list(walked)


def _dead_ends(id: str, signs: dict[Square, str], ahead: dict[Square, Square]) -> Iterator[Fault]:
    """One for each arrow that points at no path, and one for each loop."""
    ends = set()
    for space in ahead:
        walked = _walk(space, ahead)
        if (beyond := ahead[walked[-1]]) in ahead:
            ends.add(("loop", min(_walk(beyond, ahead))))
        elif signs.get(beyond) != "X":
            ends.add(("dead_end", walked[-1]))
    return (_on(id, space, key) for key, space in sorted(ends))


def _spaces(id: str, drawing: Map, signs: dict[Square, str], on_routes: set[Square]) -> Iterator[Fault]:
    for rank, place in enumerate(drawing.start):
        if square(*place) not in on_routes or place in drawing.start[:rank]:
            yield fault("maps", id, ("start", rank), "start", at=square_name(square(*place)))
    for boss, track in drawing.tracks.items():
        for rank, place in enumerate(track):
            sign = signs.get(square(*place), "X")
            if sign == "X" or place in track[:rank]:
                yield fault("maps", id, ("tracks", boss, rank), "track", at=square_name(square(*place)))
        if not track or signs.get(square(*track[-1])) != "w":
            yield fault("maps", id, ("tracks", boss), "track_end")
