"""The process that `vouch` starts: a stored pack comes in, and a verdict goes out."""

import sys
from typing import cast

import msgspec

from tablee.kit.words import Language
from tablee.packs import stored
from tablee.packs.trials import try_out

if __name__ == "__main__":
    verdict = try_out(stored.decode(sys.stdin.buffer.read()), cast("Language", sys.argv[1]))
    sys.stdout.buffer.write(msgspec.json.encode(verdict))
