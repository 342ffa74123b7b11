"""The game's entry point."""

from pathlib import Path

from tablee.games.homm3.army.form import fill
from tablee.games.homm3.bot import Tactics, rate
from tablee.games.homm3.companion import KEEPERS
from tablee.games.homm3.companion.glossary import glossary
from tablee.games.homm3.contents import CONTENTS
from tablee.games.homm3.display.adventure.scene import progress
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.log import narrate
from tablee.games.homm3.display.scene import scene
from tablee.games.homm3.rules.mode import RULESET
from tablee.games.homm3.scenarios import SCENARIOS
from tablee.kit.box import Box, Factions

BOX = Box(
    id=RULESET.id,
    folder=Path(__file__).parent,
    icon=icon("sign", "game"),
    scenarios=SCENARIOS,
    scene=scene,
    narrate=narrate,
    rate=rate,
    progress=progress,
    forms={"army": fill},
    keepers=KEEPERS,
    glossary=glossary,
    factions=Factions("faction", lambda game, seat: game.players[seat].faction),
    has_windows=True,
    contents=CONTENTS,
    strategy=Tactics,
)
