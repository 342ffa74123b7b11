"""The game's entry point."""

from pathlib import Path

from tablee.kit.box import Box
from tablee_magpie.bot import rate
from tablee_magpie.display import icon, narrate, scene
from tablee_magpie.rules import Standard

BOX = Box(
    id="magpie",
    folder=Path(__file__).parent,
    icon=icon("sign", "game"),
    scenarios=(Standard(),),
    scene=scene,
    narrate=narrate,
    rate=rate,
)
