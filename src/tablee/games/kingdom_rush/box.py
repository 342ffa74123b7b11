"""The game's entry point."""

from pathlib import Path

from tablee.games.kingdom_rush.bot import Defence, plan, rate
from tablee.games.kingdom_rush.companion import KEEPERS
from tablee.games.kingdom_rush.companion.glossary import glossary
from tablee.games.kingdom_rush.contents import CONTENTS
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.display.log import narrate
from tablee.games.kingdom_rush.display.scene import scene, status
from tablee.games.kingdom_rush.rules.mode import RULESET
from tablee.games.kingdom_rush.scenarios import SCENARIOS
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
    status,
    keepers=KEEPERS,
    glossary=glossary,
    factions=Factions(
        "hero", lambda game, seat: next((hero.card for hero in game.heroes if hero.seat == seat), "")
    ),
    contents=CONTENTS,
    strategy=Defence,
)
