"""What the cards played in one strike change, a tap for each (H-28)."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from tablee.engine.match import View
from tablee.games.homm3.choices import Pick
from tablee.games.homm3.companion.clerk.clerk import Clerk
from tablee.games.homm3.companion.clerk.dice import blow
from tablee.games.homm3.companion.clerk.questions import answer_for
from tablee.games.homm3.companion.naming import sign
from tablee.games.homm3.rules.cards.windows import Window, play_step
from tablee.kit.companion import Answer, quoted, text

Change = tuple[Answer, Callable[[], object]]
Plays = Callable[[int], Sequence[Pick]]
_COUNTS = {"expert": ("expert_uses", "H-11"), "spell": ("spells_left", "H-12")}


def enter_cards(clerk: Clerk, step: Window, plays: Plays) -> None:
    clash = clerk.table.clash
    assert clash
    while True:
        changes = dict(_changes(clerk, step, plays))
        answers = {
            "roll": Answer(text("keep.cards.roll"), sign("die")),
            "no_die": Answer(text("keep.cards.no_die")),
            **{id: answer for id, (answer, _) in changes.items()},
            "tripled": Answer(text("keep.cards.tripled")),
        }
        chosen = clerk.talk.pick(text("keep.cards.ask", blow=quoted(blow(clerk.table))), answers, "H-28")
        if chosen not in changes:
            clash.no_die, clash.tripled = chosen == "no_die", chosen == "tripled"
            return
        changes[chosen][1]()


def _changes(clerk: Clerk, step: Window, plays: Plays) -> Iterator[tuple[str, Change]]:
    table = clerk.table
    for n in (1, 2, -1):
        for stat in ("attack", "defense"):
            answer = Answer(text("keep.cards.change", stat=stat, n=n), sign(stat))
            yield f"{stat}{n:+}", (answer, partial(_add, table.clash, stat, n))
    for name, (count, _) in _COUNTS.items():
        for seat in step.seats:
            if table.players[seat].hero and getattr(table.players[seat], count) > 0:
                answer = Answer(text(f"keep.cards.{name}"), sign(name), seat)
                yield f"{seat}/{name}", (answer, partial(_spend, clerk, seat, name))
    view = View("", {}, None, table, (), None, step, None)
    for seat in step.seats:
        for play in plays(seat):
            yield (
                f"{seat}/{play.id}",
                (answer_for(clerk.book, view, play), partial(clerk.run, play_step(seat, play))),
            )


def _add(holder: object, name: str, amount: int) -> None:
    setattr(holder, name, getattr(holder, name) + amount)


def _spend(clerk: Clerk, seat: int, name: str) -> None:
    count, rule = _COUNTS[name]
    _add(clerk.table.players[seat], count, -1)
    clerk.say(f"keep.cards.{name}.spent", rule, seat=seat)
