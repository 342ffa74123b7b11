"""The pack, as its owners meet it."""

from pathlib import Path

from tablee.games.clash_of_rage.pack import Pack, builtin_pack
from tablee.kit.content import Contents

CONTENTS = Contents.plain(Path(__file__).parent, builtin_pack, Pack)
