"""The pack, as its owners meet it."""

from pathlib import Path

from tablee.games.kingdom_rush.display.gallery import PICTURES
from tablee.games.kingdom_rush.display.palettes import PALETTES
from tablee.games.kingdom_rush.faults import faults
from tablee.games.kingdom_rush.pack import builtin_pack
from tablee.games.kingdom_rush.tables import TABLES, VOCABULARIES
from tablee.kit.content import Contents

CONTENTS = Contents(
    folder=Path(__file__).parent,
    builtin=builtin_pack,
    own_tables=TABLES,
    check=faults,
    pictures=PICTURES,
    vocabularies=VOCABULARIES,
    scenario_names=("scenario.{}", "chapter.{}"),
    palettes=PALETTES,
)
