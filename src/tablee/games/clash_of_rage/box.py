"""The game's entry point."""

from pathlib import Path

from tablee.games.clash_of_rage.bot import Conquest, plan, rate
from tablee.games.clash_of_rage.companion import KEEPERS
from tablee.games.clash_of_rage.companion.glossary import glossary
from tablee.games.clash_of_rage.contents import CONTENTS
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.display.log import narrate
from tablee.games.clash_of_rage.display.marches import foresee
from tablee.games.clash_of_rage.display.scene import progress, scene
from tablee.games.clash_of_rage.rules.mode import RULESET
from tablee.games.clash_of_rage.scenarios import SCENARIOS
from tablee.kit.box import Box, Factions

BOX = Box(
    id=RULESET.id,
    folder=Path(__file__).parent,
    icon=icon("sign", "game"),
    scenarios=SCENARIOS,
    scene=scene,
    narrate=narrate,
    rate=rate,
    plan=plan,
    progress=progress,
    foresee=foresee,
    keepers=KEEPERS,
    glossary=glossary,
    factions=Factions("clan", lambda game, seat: game.sides[seat].clan),
    contents=CONTENTS,
    strategy=Conquest,
)
