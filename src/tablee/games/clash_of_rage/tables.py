"""How the rows of the pack are named, linked and edited."""

from tablee.games.clash_of_rage.pack import REACH
from tablee.kit.content import Column, Editor, Table

CHAPTERS = ("standard", *map(str, range(1, 16)))
PRINTED_LIMITS = ("6", "13")

_BY_TYPE = Column(parts=("type_1", "type_2", "type_3"))
_SIDE = {"units": Column(refers="units", parts=_BY_TYPE.parts), "extra_units": _BY_TYPE}
_RING = Column(editor=Editor("ring"))
_HEXES = Column(editor=Editor("hexes", size=REACH))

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
        **dict.fromkeys(("city", "forge", "stone"), _RING),
        "spoke_boulders": Column(editor=Editor("spokes")),
        "rim_boulders": Column(editor=Editor("rims")),
    },
)
LAYOUTS = Table(
    "layouts",
    columns={
        "tiles": Column(editor=Editor("layout", size=REACH)),
        "tiles.tile": Column(refers="tiles"),
        "hub": _HEXES,
        "links": _HEXES,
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
    page=lambda pack, scenario: scenario if scenario in CHAPTERS else None,
)
FIGURES = Table("figures", columns={"starting_units": _BY_TYPE})

TABLES = (UNITS, CLANS, ELVES, TACTICS, EQUIPMENT, TILES, LAYOUTS, SETUPS, FIGURES)
