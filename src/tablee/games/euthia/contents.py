"""The pack, as its owners meet it."""

from pathlib import Path

from tablee.games.euthia.display.gallery import PICTURES
from tablee.games.euthia.display.palettes import PALETTES
from tablee.games.euthia.faults import faults
from tablee.games.euthia.pack import builtin_pack
from tablee.games.euthia.tables import TABLES, VOCABULARIES
from tablee.kit.content import Contents

CONTENTS = Contents(
    folder=Path(__file__).parent,
    builtin=builtin_pack,
    own_tables=TABLES,
    check=faults,
    pictures=PICTURES,
    vocabularies=VOCABULARIES,
    palettes=PALETTES,
)
