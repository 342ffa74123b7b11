"""The game's entry point."""

from pathlib import Path

from tablee.games.homm3.army.form import fill
from tablee.games.homm3.bot import Tactics, rate
from tablee.games.homm3.companion import HeroesKeeper, glossary
from tablee.games.homm3.contents import CONTENTS
from tablee.games.homm3.display.adventure.scene import progress
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.log import narrate
from tablee.games.homm3.display.scene import scene
from tablee.games.homm3.scenarios.adventure import AdventureMode
from tablee.games.homm3.scenarios.battle import OpenBattle
from tablee.games.homm3.scenarios.neutrals import Neutrals
from tablee.games.homm3.scenarios.siege import Siege
from tablee.games.homm3.scenarios.skirmish import Skirmish
from tablee.kit.box import Box, Factions

SCENARIOS = (Skirmish(), AdventureMode(), OpenBattle(), Siege(), Neutrals())

BOX = Box(
    "homm3",
    Path(__file__).parent,
    icon("sign", "game"),
    SCENARIOS,
    scene,
    narrate,
    rate,
    progress=progress,
    forms={"army": fill},
    keepers=tuple(map(HeroesKeeper, SCENARIOS)),
    glossary=glossary,
    factions=Factions("faction", lambda game, seat: game.players[seat].faction),
    contents=CONTENTS,
    strategy=Tactics,
)
