"""A painter's process: orders come in as lines of JSON, and each `Draw` is answered with a message."""

import gc

import msgspec
from msgspec import Struct

from tablee.children import send, take_pipes
from tablee.engine.events import Event, Journal
from tablee.games import boxes
from tablee.server.parcels import Parcel, Receiver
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
    match: Parcel
    events: list[Event]
    left_out: dict[int, int]


class Draw(Struct, tag=True):
    watcher: int


class End(Struct, tag=True):
    watcher: int


Order = Begin | Canvas | Draw | End


def main() -> None:
    """It ends with the server, which closes the pipe however it ends."""
    incoming, outgoing = take_pipes()
    boxes()
    gc.freeze()
    gc.set_threshold(20_000)
    decoder: msgspec.json.Decoder[Order] = msgspec.json.Decoder(Order)
    tellers: dict[int, Teller] = {}
    receiver = Receiver()
    for line in incoming:
        match decoder.decode(line):
            case Begin(watcher, seat, watch):
                tellers[watcher] = Teller(seat, watch)
            case Canvas() as canvas:
                played = receiver.unwrap(canvas.match, Journal(canvas.events, canvas.left_out))
                position = Position(canvas.record, played, stranded=canvas.stranded)
            case Draw(watcher):
                send(outgoing, tellers[watcher].tell(position))
            case End(watcher):
                del tellers[watcher]


if __name__ == "__main__":
    main()
