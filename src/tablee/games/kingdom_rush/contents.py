"""The pack, as its owners meet it."""

from pathlib import Path

from tablee.games.kingdom_rush.display.gallery import PICTURES
from tablee.games.kingdom_rush.display.palettes import PALETTES
from tablee.games.kingdom_rush.faults import faults
from tablee.games.kingdom_rush.pack import builtin_pack
from tablee.games.kingdom_rush.tables import TABLES, VOCABULARIES
from tablee.kit.content import Contents

CONTENTS = Contents(
    Path(__file__).parent,
    builtin_pack,
    TABLES,
    faults,
    PICTURES,
    VOCABULARIES,
    ("scenario.{}", "chapter.{}"),
    palettes=PALETTES,
)
