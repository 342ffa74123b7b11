"""The one filter between a match and the wire. Of the match, it gives only a seat's view and log."""

from collections.abc import Sequence
from itertools import accumulate

from msgspec.structs import replace

from tablee.engine.decisions import Decision
from tablee.engine.events import Event
from tablee.engine.secrecy import includes
from tablee.games import box_of
from tablee.kit.scene import Forecast, Line
from tablee.kit.words import Language
from tablee.server.schema import (
    HintConsent,
    Log,
    OpenChoice,
    OpenDecision,
    OpenMove,
    Settings,
    TableState,
    TakeBack,
    Team,
)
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
    words = box.words(language, [each.name for each in seats], view.state.pack)
    start = min(since, _lines_that_hold(position, seat, seen, len(events)))
    return TableState(
        id=record.id,
        name=table_name(record, language),
        game=box.id,
        scenario=view.scenario,
        pack=record.titles.pack,
        options=view.options,
        revision=record.revision,
        seat=seat,
        seats=seats,
        decision=_open_decision(view.decision) if view.decision else None,
        outcome=view.outcome,
        scene=box.scene(view, words),
        log=Log(start, [_marked(box.narrate(event, view, words), event) for event in events[start:]]),
        can_undo=position.can_undo(seat),
        team=_team(position, seat) if position.cooperative else None,
        settings=None if seat is None or position.cooperative else Settings(record.seats[seat].windows),
        hints=HintConsent(
            [number for number, each in enumerate(record.seats) if each.allows_hints],
            record.yet_to_allow_hints(),
        ),
        rematch=record.rematch,
    )


def forecasts_for(
    position: Position, seat: int, language: Language, choices: Sequence[str]
) -> list[Forecast]:
    """Nothing, unless the seat could begin that gesture now."""
    view, box = position.match.view(seat), box_of(position.match.scenario)
    if not box.foresee or not view.decision or all(each.id != choices[0] for each in view.decision.choices):
        return []
    words = box.words(
        language, [each.name for each in seat_infos(position.record, language)], view.state.pack
    )
    return list(box.foresee(view, words, choices))


def _marked(line: Line, event: Event) -> Line:
    return line if includes(event.audience, None) else replace(line, private=True)


def _lines_that_hold(position: Position, seat: int | None, seen: int | None, length: int) -> int:
    """How far a log read at that revision is known to agree with this one, as far as both go."""
    record = position.record
    if seen is None or record.undone_at <= seen <= record.revision:
        return length
    # Only the last undo's extent is recorded, and only its first reader needs it.
    return _line_counts(position, seat)[record.log_kept] if seen == record.revision - 1 else 0


def _line_counts(position: Position, seat: int | None) -> list[int]:
    """For each length of the whole log, how many of its lines the seat may read."""
    events = position.match.game.journal.since()
    return list(accumulate((int(includes(event.audience, seat)) for event in events), initial=0))


def _open_decision(decision: Decision) -> OpenDecision:
    choices = [OpenChoice(choice.id, choice.role) for choice in decision.choices]
    return OpenDecision(decision.id, decision.question, choices, decision.shared)


def _team(position: Position, seat: int | None) -> Team:
    record, lines = position.record, _line_counts(position, seat)
    teamwork, request = record.teamwork, record.teamwork.request
    return Team(
        moves=[OpenMove(m.id, m.seat, lines[m.events[0]], lines[m.events[1]]) for m in teamwork.moves],
        request=(
            TakeBack(request.move, request.asker, list(request.drops), record.yet_to_agree(request))
            if request
            else None
        ),
        verdict=teamwork.verdict,
        bots_held=teamwork.bots_held and any(record.seats[each].bot for each in record.waiting_for),
    )
