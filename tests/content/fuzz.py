"""A changed pack is refused with a fault that has a place and words, or else it plays and draws.

python -m tests.content.fuzz GAME FIRST_SEED LAST_SEED
"""

import sys
import traceback
from collections import Counter
from random import Random

import msgspec

from tablee.games import boxes
from tablee.kit.words import LANGUAGES
from tests.content import evenings
from tests.content.mutations import built, mutate, plain, renamed


def try_changes(box, seed, moves, changes=12):
    """Keeps each change that is accepted, so that one game tries many. Counts what became of them."""
    contents, random, fates = box.contents, Random(seed), Counter()
    pack, kept = built(contents, renamed(contents)) if seed % 2 else contents.builtin(), []
    try:
        for _ in range(changes):
            data = plain(pack)
            kept.append(mutate(contents, data, random))
            try:
                changed = built(contents, data)
            except msgspec.ValidationError:
                fates["ill-typed"] += 1
                kept.pop()
                continue
            faults = contents.faults(changed)
            for fault in faults:
                assert fault.table in contents.tables
                assert all(contents.explain(changed, language, fault) for language in LANGUAGES)
            fates["refused" if faults else "accepted"] += 1
            if faults:
                kept.pop()
            else:
                pack = changed
        evenings.browse(box, pack, random.choice(LANGUAGES))
        evenings.play(random.choice(box.scenarios), pack, random, moves)
        evenings.keep(random.choice(box.keepers), pack, random, moves // 10)
    except Exception as error:
        error.add_note("\n".join([f"Seed {seed}:", *kept]))
        raise
    return fates


if __name__ == "__main__":
    game, first, last = sys.argv[1:]
    total = Counter()
    for each in range(int(first), int(last) + 1):
        try:
            total += try_changes(boxes()[game], each, moves=300, changes=40)
        except Exception:
            total["crashes"] += 1
            traceback.print_exc(limit=-4)
    print(dict(total))
    sys.exit(bool(total["crashes"]))
