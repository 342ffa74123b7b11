"""What goes wrong in a sitting, as problems."""

from collections.abc import Iterator
from contextlib import contextmanager

from tablee.kit.companion.entries import StaleTapError
from tablee.kit.companion.screen import ShownEntry
from tablee.kit.companion.sitting import NeededLaterError
from tablee.kit.companion.talk import OthersSecretError
from tablee.server.companion.records import SittingRecord
from tablee.server.problems import RefusedError, running_rules
from tablee.server.schema.basics import Labelled

_FAILED = (
    "A rule of the game failed, so nothing was entered. "
    "Correct the numbers by hand, and report the fault with an export of this sitting."
)


@contextmanager
def keeping_books(record: SittingRecord, occasion: str) -> Iterator[None]:
    """Turns whatever a keeper raises into a refusal."""
    with running_rules(record, occasion, _FAILED):
        try:
            yield
        except StaleTapError as error:
            raise RefusedError("stale", str(error)) from None
        except OthersSecretError as error:
            raise RefusedError("others_secret", str(error)) from None


def needed_later(error: NeededLaterError, later: ShownEntry) -> RefusedError:
    return RefusedError("needed_later", str(error), Labelled(later.id, later.title))
