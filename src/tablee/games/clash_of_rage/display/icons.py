"""The pictures listed in `icons.toml`."""

from pathlib import Path

from tablee.games.clash_of_rage.tables import TABLES
from tablee.kit.icons import Icons

icon = Icons(Path(__file__).parents[1], TABLES)
stat = icon.stat
