"""The process that `vouch` starts: a stored pack comes in, and a verdict goes out."""

import sys
from typing import cast

from tablee.children import send, take_pipes
from tablee.kit.words import Language
from tablee.packs import stored
from tablee.packs.trials import try_out

if __name__ == "__main__":
    incoming, outgoing = take_pipes()
    send(outgoing, try_out(stored.decode(incoming.read()), cast("Language", sys.argv[1])))
