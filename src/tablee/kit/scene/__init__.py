"""A seat's view as things to draw. The client holds no rule: it draws a scene and sends back choice ids.

Every text is already in the reader's language. Ids are unique in a scene and stable during a game.
An `icon` is the name of a game-icons.net picture that the game lists in its `icons.toml`.
"""

from tablee.kit.scene.actions import Action, Amount, Bar, Fitting, Party
from tablee.kit.scene.agendas import Agenda, Check, Date, Meter, Rung
from tablee.kit.scene.boards import Board, Cell, Edge, Feature, Mark, Piece, Road, Tile, Tray
from tablee.kit.scene.faces import Die, Face, Forecast, Gauge, Note, Odds, Part, Shape, Squad, Stat, Tone
from tablee.kit.scene.heroes import Band, Berth, Combatant, Duel, Fighter, Inventory, Rack, Shop, Stall
from tablee.kit.scene.moments import Camp, Clash, Cue, Fate, Focus, Line, Outlook
from tablee.kit.scene.stories import (
    Bundle,
    Chores,
    Entry,
    Episode,
    Holding,
    Leaf,
    Ledger,
    Record,
    Result,
    SaveSheet,
    Story,
    Tally,
)
from tablee.kit.scene.whole import Scene
from tablee.kit.scene.zones import Card, Panel, Slot, Socket, Track, Zone

__all__ = [
    "Action",
    "Agenda",
    "Amount",
    "Band",
    "Bar",
    "Berth",
    "Board",
    "Bundle",
    "Camp",
    "Card",
    "Cell",
    "Check",
    "Chores",
    "Clash",
    "Combatant",
    "Cue",
    "Date",
    "Die",
    "Duel",
    "Edge",
    "Entry",
    "Episode",
    "Face",
    "Fate",
    "Feature",
    "Fighter",
    "Fitting",
    "Focus",
    "Forecast",
    "Gauge",
    "Holding",
    "Inventory",
    "Leaf",
    "Ledger",
    "Line",
    "Mark",
    "Meter",
    "Note",
    "Odds",
    "Outlook",
    "Panel",
    "Part",
    "Party",
    "Piece",
    "Rack",
    "Record",
    "Result",
    "Road",
    "Rung",
    "SaveSheet",
    "Scene",
    "Shape",
    "Shop",
    "Slot",
    "Socket",
    "Squad",
    "Stall",
    "Stat",
    "Story",
    "Tally",
    "Tile",
    "Tone",
    "Track",
    "Tray",
    "Zone",
]
