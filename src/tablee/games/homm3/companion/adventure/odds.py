"""The chance of each level of each Combat card, for each pair of units (H-70 to H-72)."""

from collections.abc import Iterator, Sequence

from tablee.games.homm3.companion.naming import percent
from tablee.games.homm3.rules.adventure.odds import parties, strength, win_chance
from tablee.games.homm3.rules.adventure.realm import units_of
from tablee.games.homm3.state import Heroes, Unit
from tablee.kit.companion import Grid, Item, Remark, Row, Text, quoted, text


def odds(table: Heroes, seat: int) -> Iterator[Item]:
    """Pairs of equal strength have equal odds, so they share a column."""
    by_strength: dict[int, list[tuple[Unit, ...]]] = {}
    for party in sorted(parties(table, seat), key=lambda party: -strength(table, party)):
        by_strength.setdefault(strength(table, party), []).append(party)
    if not units_of(table, seat):
        yield Remark(text("town.odds.alone"), "H-72")
        return
    for place, (total, alike) in enumerate(by_strength.items()):
        pairs = [text("keep.list.units", units=tuple(unit.card for unit in party)) for party in alike]
        others: list[Item] = [Remark(pair) for pair in pairs[1:]]
        grid = _grid(table, seat, alike[0])
        if place == 0:
            yield from (Remark(text("keep.odds.best", pair=quoted(pairs[0]), n=total), "H-70"), *others, grid)
        else:
            yield Row(pairs[0], subtitle=text("keep.odds.strength", n=total), items=[*others, grid])


def _grid(table: Heroes, seat: int, party: Sequence[Unit]) -> Grid:
    def cell(level: int) -> Text:
        chance = win_chance(table, seat, party, level)
        return text("keep.odds.cell", n=level, chance=quoted(percent(chance)))

    fights = {id: card.levels for id, card in table.pack.adventures.items() if card.levels}
    rows = [
        [text(f"adventure.{id}"), *(cell(level.least) for level in levels)] for id, levels in fights.items()
    ]
    return Grid(["", *[text("keep.odds.level")] * (len(rows[0]) - 1)], rows, "H-70")
