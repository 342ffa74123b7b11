"""The game's entry point."""

from pathlib import Path

from tablee.games.euthia.bot import plan, rate
from tablee.games.euthia.bot.search import strategy
from tablee.games.euthia.companion import KEEPERS
from tablee.games.euthia.companion.glossary import glossary
from tablee.games.euthia.contents import CONTENTS
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.log import narrate
from tablee.games.euthia.display.scene import progress, scene
from tablee.games.euthia.rules.mode import RULESET
from tablee.games.euthia.scenarios import SCENARIOS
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
    keepers=KEEPERS,
    glossary=glossary,
    factions=Factions("hero", lambda game, seat: game.heroes[seat].name),
    contents=CONTENTS,
    strategy=strategy,
)
