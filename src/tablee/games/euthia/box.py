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
    RULESET.id,
    Path(__file__).parent,
    icon("sign", "game"),
    SCENARIOS,
    scene,
    narrate,
    rate,
    plan,
    progress,
    strategy=strategy,
    keepers=KEEPERS,
    glossary=glossary,
    factions=Factions("hero", lambda game, seat: game.heroes[seat].name),
    contents=CONTENTS,
)
