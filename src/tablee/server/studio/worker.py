"""A painter's process: orders come in as lines of JSON, and each `Draw` is answered with a message."""

import gc
import sys

import msgspec
from msgspec import Struct

from tablee.engine.events import Event, Journal
from tablee.engine.match import Match
from tablee.games import boxes, find_scenario
from tablee.server.codec import decode_pack, decode_snapshot
from tablee.server.records import Mark, Record
from tablee.server.schema.live import Watch
from tablee.server.studio.teller import Teller
from tablee.server.tables.position import Position


class Begin(Struct, tag=True):
    watcher: int
    seat: int | None
    watch: Watch


class Canvas(Struct, tag=True):
    """The position that the next orders draw."""

    record: Record
    stranded: Mark | None
    snapshot: msgspec.Raw
    events: list[Event]
    left_out: dict[int, int]
    pack: str | None
    """Sent only the first time."""


class Draw(Struct, tag=True):
    watcher: int


class End(Struct, tag=True):
    watcher: int


Order = Begin | Canvas | Draw | End


def main() -> None:
    """It ends with the server, which closes the pipe however it ends."""
    # Whatever a game prints must not be taken for a message.
    messages, sys.stdout = sys.stdout.buffer, sys.stderr
    boxes()
    gc.freeze()
    gc.set_threshold(20_000)
    decoder: msgspec.json.Decoder[Order] = msgspec.json.Decoder(Order)
    tellers: dict[int, Teller] = {}
    packs: dict[str, str] = {}
    for line in sys.stdin.buffer:
        match decoder.decode(line):
            case Begin(watcher, seat, watch):
                tellers[watcher] = Teller(seat, watch)
            case Canvas() as canvas:
                position = _position(canvas, packs.setdefault(canvas.record.pack, canvas.pack or ""))
            case Draw(watcher):
                messages.write(msgspec.json.encode(tellers[watcher].tell(position)) + b"\n")
                messages.flush()
            case End(watcher):
                del tellers[watcher]


def _position(canvas: Canvas, pack: str) -> Position:
    scenario = find_scenario(canvas.record.scenario)
    snapshot = decode_snapshot(scenario.ruleset, canvas.snapshot)
    journal = Journal(canvas.events, canvas.left_out)
    match = Match(scenario, snapshot, decode_pack(scenario.ruleset, pack), journal)
    return Position(canvas.record, match, stranded=canvas.stranded)


if __name__ == "__main__":
    main()
