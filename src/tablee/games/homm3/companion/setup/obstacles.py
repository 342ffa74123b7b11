"""The board's tab: a random layout, one that is tapped in, or the siege's (H-77 to H-79, H-110)."""

from collections.abc import Iterator

from tablee.games.homm3.companion.book import Book, Derived
from tablee.games.homm3.companion.clerk import Clerk, chore
from tablee.games.homm3.companion.diagram import battlefield, measure, tap_hex
from tablee.games.homm3.companion.naming import named, sign
from tablee.games.homm3.companion.setup.steps import has_made_layout
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.ids import cell_ids
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.rules.board import GRID
from tablee.games.homm3.rules.obstacles import (
    AWAY_FROM_ZONES,
    covered_by,
    footprints,
    lay_out,
    placements,
    scatter,
    tokens_left,
)
from tablee.games.homm3.rules.siege import fortification
from tablee.games.homm3.scenarios.siege import Siege
from tablee.games.homm3.state import Heroes, Obstacle
from tablee.kit.bits import bit_set, members
from tablee.kit.companion import Block, Button, Field, Item, Remark, Row, Tab, text
from tablee.kit.hexes import Hex, HexSet


@chore
def use_layout(clerk: Clerk) -> None:
    clerk.table.obstacles.clear()
    lay_out(clerk.table, clerk.table.setup.layout)


@chore
def scatter_obstacles(clerk: Clerk) -> None:
    clerk.table.obstacles.clear()
    scatter(clerk.table)


@chore
def place_obstacle(clerk: Clerk) -> None:
    table = clerk.table
    tokens = {
        id: named(
            clerk.table.pack,
            "obstacle",
            id,
            text("face.obstacle_size", n=len(table.pack.obstacles[id].cells)),
        )
        for id in tokens_left(table)
    }
    token = clerk.talk.pick(text("ask.obstacle"), tokens, "H-77")
    covered = _tap_shape(clerk, token)
    if covered not in {bit_set(covered_by(table, place)) for place in placements(table, token)}:
        why = "keep.board.touches_zone" if covered & ~AWAY_FROM_ZONES else "keep.board.touches_obstacle"
        clerk.talk.doubt(text(why, token=token), "H-77")
    table.obstacles.append(Obstacle(token, tuple(members(covered))))
    clerk.say("keep.board.placed", "H-77", token=token, hexes=cell_ids(members(covered)))


def _tap_shape(clerk: Clerk, token: str) -> HexSet:
    """Hex by hex, until only one way to lay the token is left."""
    ways = {bit_set(hexes) for hexes in footprints(clerk.table.pack.obstacles[token].cells).values()}
    tapped: list[Hex] = []
    while len(ways) > 1:
        among = sorted({hex for way in ways for hex in members(way)} - set(tapped))
        question = text("keep.board.tap_more" if tapped else "keep.board.tap", token=token)
        tapped.append(tap_hex(clerk.table, clerk.talk, question, among, tapped, "H-77"))
        ways = {way for way in ways if way >> tapped[-1] & 1}
    return ways.pop()


@chore
def lift_obstacle(clerk: Clerk, token: str, hex: str) -> None:
    obstacles = clerk.table.obstacles
    obstacles.remove(
        next(each for each in obstacles if (each.token, GRID.names[each.hexes[0]]) == (token, hex))
    )
    clerk.say("keep.board.lifted", "H-77", token=token)


@chore
def measure_distance(clerk: Clerk) -> None:
    clerk.say("keep.board.distance", "H-83", n=measure(clerk.table, clerk.talk))


def board_tab(book: Book) -> Tab:
    table, is_siege = book.table, isinstance(book.table.scenario, Siege)
    ruler = Button(text("keep.board.measure"), measure_distance, icon=sign("board"))
    items = [battlefield(table), *([] if is_siege else _placing(table)), ruler]
    tokens = _walls(book) if is_siege else (_token_row(table.pack, each) for each in table.obstacles)
    blocks = [Block("", items)]
    if listed := list(tokens):
        blocks.append(Block(text("option.obstacles"), listed, folded=not is_siege))
    return Tab(text("keep.tab.board"), sign("board"), blocks)


def _placing(table: Heroes) -> Iterator[Item]:
    if has_made_layout(table):
        yield Button(text("keep.board.layout"), use_layout, icon=sign("board"))
    yield Button(text("keep.board.scatter"), scatter_obstacles, icon=sign("die"))
    if tokens_left(table):
        yield Button(text("keep.board.place"), place_obstacle, icon=sign("obstacle"))


def _token_row(pack: Pack, obstacle: Obstacle) -> Item:
    token, hexes = obstacle.token, cell_ids(obstacle.hexes)
    lift = Button(
        text("keep.board.lift", token=token), lift_obstacle, (token, hexes[0]), short=text("keep.remove")
    )
    return Row(
        text(f"obstacle.{token}"),
        subtitle=" ".join(hexes),
        icon=icon("obstacle", token, pack),
        buttons=[lift],
    )


def _walls(book: Book) -> Iterator[Item]:
    if book.options["citadel"] == "on":
        yield from (_wall_field(book.table, token) for token in book.pack.fortifications)
        yield Remark(text("foot.cover", n=book.pack.figures.cover), "H-104", icon=sign("cover"))


def _wall_field(table: Heroes, token: str) -> Field:
    wall = fortification(table.pack, token)

    def put(stands: bool) -> None:
        table.obstacles[:] = [each for each in table.obstacles if each != wall] + [wall] * stands

    label = text("keep.board.stands", token=token, hexes=cell_ids(wall.hexes))
    return Derived(label, table, token, value=wall in table.obstacles, put=put)
