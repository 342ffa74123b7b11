"""The pack, as its owners meet it."""

from pathlib import Path

from tablee.games.clash_of_rage.display.gallery import PICTURES
from tablee.games.clash_of_rage.display.palettes import PALETTES
from tablee.games.clash_of_rage.faults import faults
from tablee.games.clash_of_rage.pack import builtin_pack
from tablee.games.clash_of_rage.tables import TABLES
from tablee.kit.content import Contents

CONTENTS = Contents(
    folder=Path(__file__).parent,
    builtin=builtin_pack,
    own_tables=TABLES,
    check=faults,
    pictures=PICTURES,
    palettes=PALETTES,
)
