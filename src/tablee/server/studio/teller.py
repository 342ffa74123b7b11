"""Tells one watcher of each position, without repeating what it already has."""

from tablee.server.patches import patches
from tablee.server.schema.live import PatchMessage, StateMessage, Watch
from tablee.server.schema.play import TableState
from tablee.server.tables.position import Position
from tablee.server.tables.sight import state_for


class Teller:
    def __init__(self, seat: int | None, watch: Watch) -> None:
        self._seat, self._watch = seat, watch
        self._last: TableState | None = None

    def tell(self, position: Position) -> StateMessage | PatchMessage:
        last, watch = self._last, self._watch
        lines = last.log.start + len(last.log.lines) if last else watch.since
        seen = last.revision if last else watch.revision
        self._last = state = state_for(position, self._seat, watch.lang, lines, seen)
        if last is None or seen not in (state.revision - 1, state.revision):
            return StateMessage(state, resync=True)
        return PatchMessage(patches(last, state)) if watch.patches else StateMessage(state, resync=False)
