"""The pictures listed in `icons.toml`."""

from pathlib import Path

from tablee.games.kingdom_rush.tables import TABLES
from tablee.kit.icons import Icons

icon = Icons(Path(__file__).parents[1], TABLES)
stat = icon.stat
