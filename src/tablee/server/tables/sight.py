"""The one filter between a match and the wire. Of the match, it reads only a seat's view and log."""

from tablee.engine.decisions import Decision
from tablee.games import box_of
from tablee.kit.words import Language
from tablee.server.schema import Log, OpenChoice, OpenDecision, Settings, TableState
from tablee.server.tables.listing import seat_infos, table_name
from tablee.server.tables.position import Position


def state_for(
    position: Position, seat: int | None, language: Language, since: int = 0, seen: int | None = None
) -> TableState:
    """For a reader who holds `since` lines of the log, as it stood at revision `seen`."""
    record = position.record
    view, events = position.match.view(seat), position.match.log(seat)
    box = box_of(position.match.scenario)
    seats = seat_infos(record, language)
    words = box.words(language, [each.name for each in seats])
    start = min(since, len(events)) if _log_holds(position, seen) else 0
    return TableState(
        id=record.id,
        name=table_name(record, language),
        game=box.id,
        scenario=view.scenario,
        options=view.options,
        revision=record.revision,
        seat=seat,
        seats=seats,
        decision=_open_decision(view.decision) if view.decision else None,
        outcome=view.outcome,
        scene=box.scene(view, words),
        log=Log(start, [box.narrate(event, view, words) for event in events[start:]]),
        can_undo=position.can_undo(seat),
        settings=None if seat is None else Settings(record.seats[seat].windows),
        rematch=record.rematch,
    )


def _log_holds(position: Position, seen: int | None) -> bool:
    """Whether a log read at that revision agrees with this one, as far as both go."""
    record = position.record
    # One revision either adds lines or removes some. Across more, an undo may have replaced them.
    return seen is None or min(record.undone_at, record.revision - 1) <= seen <= record.revision


def _open_decision(decision: Decision) -> OpenDecision:
    choices = [OpenChoice(choice.id, choice.role) for choice in decision.choices]
    return OpenDecision(decision.id, decision.question, choices)
