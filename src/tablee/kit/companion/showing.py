"""Puts pages, questions, entries and sheets into a reader's words."""

from collections.abc import Iterable
from unicodedata import normalize

from tablee.engine.events import Event
from tablee.engine.secrecy import includes
from tablee.kit.companion import parts, screen
from tablee.kit.companion.entries import Entry
from tablee.kit.companion.keeper import Notebook
from tablee.kit.companion.pages import LaidPage
from tablee.kit.companion.questions import Answer, Atom, Question
from tablee.kit.companion.targets import Addresses
from tablee.kit.companion.texts import Speaker, Text
from tablee.kit.scene import Stat


def show_page(laid: LaidPage, say: Speaker) -> screen.Screen:
    page, shower = laid.page, _Shower(laid.game, say)
    return screen.Screen(
        tuple(say.names),
        say(page.status),
        tuple(
            screen.ShownTab(tab.title.key, say(tab.title), tab.icon, tuple(map(shower.block, tab.blocks)))
            for tab in page.tabs
        ),
        tuple(_button(say, button) for button in page.next),
        _remarks(say, page.alerts),
    )


def show_question(question: Question, say: Speaker) -> screen.ShownQuestion:
    answers = [_answer(say, value, answer) for value, answer in question.answers]
    if question.by_name:
        answers.sort(key=lambda answer: normalize("NFKD", answer.label).casefold())
    return screen.ShownQuestion(
        question.id,
        question.kind,
        _remark(say, parts.Remark(question.text, question.rule)),
        _remarks(say, question.notes),
        tuple(answers),
        tuple(screen.ShownAmount(say(a.label), a.start, a.least, a.most, a.icon) for a in question.amounts),
        question.least,
        question.most,
        tuple(question.faces),
        _diagram(say, question.diagram) if question.diagram else None,
        question.seat,
        question.is_printed,
    )


def show_entry(entry: Entry, say: Speaker, seat: int | None) -> screen.ShownEntry:
    events = [event for event in entry.events if includes(event.audience, seat)]
    return screen.ShownEntry(
        entry.tap.id,
        " · ".join(map(say, entry.titles)),
        _remarks(say, map(_line, events)),
        entry.seat,
        entry.undone,
        any(event.key == "companion.overridden" for event in events),
    )


def _line(event: Event) -> parts.Remark:
    """The argument `ours=1` marks a suggestion under a printed rule."""
    return parts.Remark(Text(event.key, event.args), event.rule, ours=bool(event.args.get("ours")))


def show_sheet(sheet: parts.Sheet, say: Speaker) -> tuple[screen.ShownSection, ...]:
    return tuple(
        screen.ShownSection(
            say(each.title), _remarks(say, each.steps), tuple(_figure(say, f) for f in each.figures)
        )
        for each in sheet.sections
    )


class _Shower:
    def __init__(self, game: Notebook, say: Speaker) -> None:
        self._game, self._say, self._address = game, say, Addresses(game)

    def block(self, block: parts.Block) -> screen.ShownBlock:
        items = tuple(map(self._item, block.items))
        return screen.ShownBlock(self._say(block.title), items, block.icon, block.seat, block.folded)

    def _item(self, item: parts.Item) -> screen.ShownItem:
        say = self._say
        match item:
            case parts.Remark():
                return _remark(say, item)
            case parts.Button():
                return _button(say, item)
            case parts.Field():
                return self._field(item)
            case parts.Photo():
                return screen.ShownPhoto(
                    self._address(item), say(item.label), self._game.photos.get(item.slot, "")
                )
            case parts.Card():
                return screen.ShownCard(item.face(say.words))
            case parts.Row():
                badges = tuple(
                    Stat(each.icon, say(each.label), each.value, each.tone) for each in item.badges
                )
                buttons, items = (
                    tuple(_button(say, b) for b in item.buttons),
                    tuple(map(self._item, item.items)),
                )
                return screen.ShownRow(
                    say(item.title),
                    say(item.subtitle),
                    item.icon,
                    item.seat,
                    item.state,
                    badges,
                    buttons,
                    items,
                )
            case _:
                return _figure(say, item)

    def _field(self, field: parts.Field) -> screen.ShownField:
        say = self._say
        options = tuple(_answer(say, value, Answer(label)) for value, label in (field.options or {}).items())
        step = _remark(say, field.step or parts.Remark(field.label, field.rule))
        return screen.ShownField(
            self._address(field),
            step.text,
            field.read(),
            field.most,
            options,
            field.icon,
            field.rule,
            step.ours,
        )


def _remark(say: Speaker, remark: parts.Remark) -> screen.ShownRemark:
    is_ours = remark.ours or say.is_ours(remark.rule)
    return screen.ShownRemark(say(remark.text), remark.rule, remark.icon, remark.tone, is_ours)


def _remarks(say: Speaker, remarks: Iterable[parts.Remark]) -> tuple[screen.ShownRemark, ...]:
    return tuple(_remark(say, remark) for remark in remarks)


def _button(say: Speaker, button: parts.Button) -> screen.ShownButton:
    return screen.ShownButton(button.id, say(button.label), say(button.short), button.icon, button.tone)


def _answer(say: Speaker, value: Atom, answer: Answer) -> screen.ShownAnswer:
    return screen.ShownAnswer(value, say(answer.label), answer.icon, answer.seat, say(answer.detail))


def _figure(say: Speaker, figure: parts.Grid | parts.Diagram) -> screen.ShownGrid | screen.ShownDiagram:
    if isinstance(figure, parts.Diagram):
        return _diagram(say, figure)
    rows = tuple(tuple(map(say, row)) for row in figure.rows)
    return screen.ShownGrid(tuple(map(say, figure.headings)), rows, figure.rule, say.is_ours(figure.rule))


def _diagram(say: Speaker, diagram: parts.Diagram) -> screen.ShownDiagram:
    spots = (
        screen.ShownSpot(
            s.id,
            s.x,
            round(s.y, 3),
            s.kind,
            s.text,
            say(s.label),
            s.icon,
            s.seat,
            _button(say, s.button) if s.button else None,
        )
        for s in diagram.spots
    )
    return screen.ShownDiagram(say(diagram.label), diagram.shape, tuple(spots))
