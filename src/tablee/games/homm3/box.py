"""The game's entry point."""

from pathlib import Path

from tablee.games.homm3.bot import rate
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.log import narrate
from tablee.games.homm3.display.scene import scene
from tablee.games.homm3.scenarios.skirmish import Skirmish
from tablee.kit.box import Box

BOX = Box("homm3", Path(__file__).parent, icon("sign", "game"), (Skirmish(),), scene, narrate, rate)
