"""How the rows of the pack are named, linked and edited."""

from pathlib import Path

from tablee.games.clash_of_rage.pack import REACH
from tablee.kit.content import Column, Editor, Sign, Table, own_page
from tablee.kit.icons import Icons

CHAPTERS = ("standard", *map(str, range(1, 16)))
PRINTED_LIMITS = ("6", "13")
HUBS = {"1": "prison", "3": "factory", "15": "capital"}
"""What stands in the middle of each special map, by scenario."""

_BY_TYPE = Column(parts=("type_1", "type_2", "type_3"))
_SIDE = {"units": Column(refers="units", parts=_BY_TYPE.parts), "extra_units": _BY_TYPE}
_icon = Icons(Path(__file__).parent)
_CITY, _FORGE, _STONE = (
    Sign("", f"pack.field.{each}", _icon("ground", each), each) for each in ("city", "forge", "stone")
)
_BOULDER = Sign("", "ground.boulder", kind="boulder", help="pack.sign.boulder.help")
_HUB = Sign("", "pack.field.hub", _icon("ground", "prison"), "prison", "pack.field.hub.help")
_LINK = Sign("", "pack.sign.link", kind="plain", help="pack.field.links.help")

UNITS = Table("units", ("unit.{}",), counted=True, icons="unit")
CLANS = Table("clans", ("clan.{}",), icons="clan", columns=_SIDE)
ELVES = Table("elves", columns=_SIDE)
TACTICS = Table(
    "tactics",
    ("tactic.{}",),
    icons="tactic",
    columns={"units": _BY_TYPE, "initiative": Column(refers="clans")},
)
EQUIPMENT = Table("equipment", ("card.{}",), icons="card")
TILES = Table(
    "tiles",
    columns={
        "city": Column(editor=Editor("ring", brush=_CITY)),
        "forge": Column(editor=Editor("ring", over="city", brush=_FORGE)),
        "stone": Column(editor=Editor("ring", over="city", brush=_STONE)),
        "spoke_boulders": Column(editor=Editor("spokes", over="city", brush=_BOULDER)),
        "rim_boulders": Column(editor=Editor("rims", over="city", brush=_BOULDER)),
    },
)
LAYOUTS = Table(
    "layouts",
    columns={
        "tiles": Column(editor=Editor("layout", size=REACH)),
        "tiles.tile": Column(refers="tiles"),
        "hub": Column(editor=Editor("hexes", over="tiles", brush=_HUB)),
        "links": Column(editor=Editor("hexes", over="tiles", brush=_LINK)),
    },
)
SETUPS = Table(
    "setups",
    printed=lambda id: id in PRINTED_LIMITS,
    columns={
        "layouts": Column(refers="layouts", parts=("players_2", "players_3", "players_4")),
        "starting_units": _BY_TYPE,
    },
    needed=CHAPTERS,
    closed=True,
    page=own_page(CHAPTERS),
)
FIGURES = Table("figures", columns={"starting_units": _BY_TYPE})

TABLES = (UNITS, CLANS, ELVES, TACTICS, EQUIPMENT, TILES, LAYOUTS, SETUPS, FIGURES)
