"""The game's entry point."""

from pathlib import Path

from tablee.games.kingdom_rush.bot import Defence, plan, rate
from tablee.games.kingdom_rush.companion import KEEPERS
from tablee.games.kingdom_rush.companion.glossary import glossary
from tablee.games.kingdom_rush.contents import CONTENTS
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.display.log import narrate
from tablee.games.kingdom_rush.display.scene import progress, scene
from tablee.games.kingdom_rush.rules.mode import RULESET
from tablee.games.kingdom_rush.scenarios import SCENARIOS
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
    factions=Factions(
        "hero", lambda game, seat: next((hero.card for hero in game.heroes if hero.seat == seat), "")
    ),
    contents=CONTENTS,
    strategy=Defence,
)
