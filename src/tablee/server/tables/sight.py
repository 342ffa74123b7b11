"""The one filter between a match and the wire. Of the match, it gives only a seat's view and log."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablee.engine.decisions import Decision
from tablee.engine.events import Event, readable
from tablee.engine.match import View
from tablee.engine.secrecy import includes
from tablee.games import box_of
from tablee.kit.scene import Forecast, Line
from tablee.kit.words import Language, Words
from tablee.server.records import Record
from tablee.server.schema.company import Recap
from tablee.server.schema.history import Past
from tablee.server.schema.play import (
    HintConsent,
    Log,
    OpenChoice,
    OpenDecision,
    OpenMove,
    Rewind,
    Settings,
    TableState,
    TakeBack,
    Team,
)
from tablee.server.tables.coaching import coached
from tablee.server.tables.fallbacks import (
    fault_of,
    halted,
    line_or_plain,
    scene_or_plain,
    without_the_present,
)
from tablee.server.tables.history import Step
from tablee.server.tables.listing import seat_infos, table_name
from tablee.server.tables.logbook import lines_before
from tablee.server.tables.position import Position
from tablee.server.tables.scenes import scene_of, view_for

RECAP_LINES = 30


def state_for(
    position: Position, seat: int | None, language: Language, since: int = 0, seen: int | None = None
) -> TableState:
    """For a reader who holds `since` lines of the log, as it stood at revision `seen`."""
    if position.stranded:
        # What the record says of the present does not fit the earlier match, nor does a log that is held.
        position, since = without_the_present(position), 0
    record = position.record
    view = view_for(position, seat)
    box = box_of(position.match.scenario)
    seats = seat_infos(record, language)
    words = box.words(language, [each.name for each in seats], view.state.pack)
    scene, failed = scene_or_plain(record, lambda: scene_of(position, view, words), view, language)
    state = TableState(
        id=record.id,
        name=table_name(record, language),
        game=box.id,
        scenario=view.scenario,
        pack=record.titles.pack,
        options=view.options,
        revision=record.revision,
        seat=seat,
        seats=seats,
        decision=_open_decision(view.decision) if view.decision and not position.stranded else None,
        outcome=view.outcome,
        scene=halted(scene, language) if position.stranded else scene,
        log=_log(position, view, words, since, seen),
        can_undo=position.can_undo(seat),
        team=_team(position, seat) if position.cooperative else None,
        settings=Settings(record.seats[seat].windows)
        if seat is not None and box.has_windows and not position.cooperative
        else None,
        hints=HintConsent(
            [number for number, each in enumerate(record.seats) if each.allows_hints],
            record.yet_to_allow_hints(),
        ),
        step=record.step,
        rewind=_rewind(record, seat),
        fault=fault_of(position, scene_failed=failed),
        rematch=record.rematch,
        guide=None,
    )
    return coached(state, position, view, words)


def past_for(record: Record, step: Step, seat: int | None, language: Language) -> Past:
    """The scene and the end of the log as they were. Only the seats' names are today's."""
    position, journal = Position(record, step.match), step.match.game.journal
    view, words = step.match.view(seat), _words(position, language)
    scene, _ = scene_or_plain(
        record, lambda: scene_of(position, view, words), replace(view, decision=None), language
    )
    first = lines_before(journal, journal.start, seat)
    return Past(
        step=step.mark.step,
        revision=step.mark.revision,
        waiting_for=list(view.waiting_for),
        scene=scene,
        log=Log(first, _lines(position, view, words, journal.since()), skipped=first),
        news=lines_before(journal, max(step.news, journal.start), seat),
    )


def forecasts_for(
    position: Position, seat: int, language: Language, choices: Sequence[str]
) -> list[Forecast]:
    """Nothing, unless the seat could begin that gesture now."""
    view, box = position.match.view(seat), box_of(position.match.scenario)
    if not box.foresee or not view.decision or all(each.id != choices[0] for each in view.decision.choices):
        return []
    return list(box.foresee(view, _words(position, language), choices))


def lines_for(position: Position, seat: int | None, language: Language, events: list[Event]) -> list[Line]:
    """Those of the events that the seat may read, in words."""
    return _lines(position, position.match.view(seat), _words(position, language), events)


def recap_for(position: Position, seat: int, language: Language) -> Recap:
    mark, journal = position.record.bookmark(seat), position.match.game.journal
    missed = max(lines_before(journal, journal.length, seat) - mark.lines, 0) if mark.at else 0
    events = readable(journal.since(), seat)
    last = events[-min(missed, RECAP_LINES) :] if missed else []
    return Recap(mark.at, mark.revision, missed - len(last), lines_for(position, seat, language, last))


def _words(position: Position, language: Language) -> Words:
    names = [each.name for each in seat_infos(position.record, language)]
    return box_of(position.match.scenario).words(language, names, position.match.game.pack)


def _lines(position: Position, view: View, words: Words, events: list[Event]) -> list[Line]:
    narrate = box_of(position.match.scenario).narrate
    return [
        _marked(line_or_plain(position.record, narrate, event, view, words), event)
        for event in readable(events, view.seat)
    ]


def _marked(line: Line, event: Event) -> Line:
    return line if includes(event.audience, None) else replace(line, private=True)


def _log(position: Position, view: View, words: Words, since: int, seen: int | None) -> Log:
    record, journal = position.record, position.match.game.journal
    events = readable(journal.since(), view.seat)
    first = lines_before(journal, journal.start, view.seat)
    if seen is None or record.undone_at <= seen <= record.revision:
        kept = min(since, first + len(events))
    elif seen == record.revision - 1 and record.log_kept >= journal.start:
        # Only the last undo's extent is recorded, and only its first reader needs it.
        kept = min(since, lines_before(journal, record.log_kept, view.seat))
    else:
        kept = 0
    start = max(kept, first)
    return Log(start, _lines(position, view, words, events[start - first :]), skipped=start - kept)


def _open_decision(decision: Decision) -> OpenDecision:
    choices = [OpenChoice(choice.id, choice.role) for choice in decision.choices]
    return OpenDecision(decision.id, decision.question, choices, decision.shared)


def _rewind(record: Record, seat: int | None) -> Rewind | None:
    if (request := record.rewind) is None:
        return None
    line = request.lines[-1 if seat is None else seat]
    return Rewind(request.id, request.asker, request.to.step, line, record.yet_to_go_back(request))


def _team(position: Position, seat: int | None) -> Team:
    record, journal = position.record, position.match.game.journal
    teamwork, request = record.teamwork, record.teamwork.request
    return Team(
        moves=[
            OpenMove(m.id, m.seat, *(lines_before(journal, n, seat) for n in m.events))
            for m in teamwork.moves
        ],
        request=(
            TakeBack(request.move, request.asker, list(request.drops), record.yet_to_agree(request))
            if request
            else None
        ),
        verdict=teamwork.verdict,
        bots_held=teamwork.bots_held and any(record.seats[each].bot for each in record.waiting_for),
    )
