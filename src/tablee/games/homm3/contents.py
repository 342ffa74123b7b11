"""The pack, as its owners meet it."""

from pathlib import Path

from tablee.games.homm3.display.gallery import PICTURES, word_help
from tablee.games.homm3.display.palettes import PALETTES
from tablee.games.homm3.faults import faults
from tablee.games.homm3.pack import builtin_pack
from tablee.games.homm3.tables import TABLES, VOCABULARIES
from tablee.kit.content import Contents

CONTENTS = Contents(
    folder=Path(__file__).parent,
    builtin=builtin_pack,
    own_tables=TABLES,
    check=faults,
    pictures=PICTURES,
    vocabularies=VOCABULARIES,
    word_help=word_help,
    palettes=PALETTES,
)
