"""A game being played: the object that programs, bots and the server hold."""

from collections.abc import Mapping
from types import MappingProxyType

from msgspec import Struct
from msgspec.structs import replace

from tablee.engine import stack
from tablee.engine.chance import Chance
from tablee.engine.decisions import Choice, Decision, Outcome
from tablee.engine.errors import IllegalMoveError, TableeError
from tablee.engine.events import Event, Journal, readable
from tablee.engine.game import Game
from tablee.engine.saves import Snapshot, read_save, write_save
from tablee.engine.scenario import Scenario
from tablee.engine.secrecy import conceal, deal_again, deal_unseen
from tablee.engine.shapes import duplicate, piles_in
from tablee.engine.steps import Question, Step


class View(Struct, frozen=True):
    """All that a seat, or a spectator, may know of the present."""

    scenario: str
    options: dict[str, str]
    seat: int | None
    state: Game
    waiting_for: tuple[int, ...]
    decision: Decision | None
    step: Step | None
    """The step that asks the decision."""
    outcome: Outcome | None


class Match:
    """Public: `scenario`, `players`, `options`, `cooperative`, `decisions`, `outcome`, `play`, `view`,
    `log`, `clone`, `redeal` and `save`. The rest serves Tablée's own modules and may change.
    """

    __slots__ = (
        "_asked",
        "_public_options",
        "_stack",
        "decisions",
        "game",
        "options",
        "outcome",
        "players",
        "reversible",
        "scenario",
    )

    def __init__(self, scenario: Scenario, snapshot: Snapshot, pack: Struct, journal: Journal) -> None:
        """Take over a snapshot. `Match.begin` starts a new game."""
        self.scenario = scenario
        self.players = len(snapshot.asked)
        self.options: Mapping[str, str] = MappingProxyType(snapshot.options)
        public = scenario.using(pack).public_options(self.players, snapshot.options)
        self._public_options = MappingProxyType(public)
        self.outcome = snapshot.outcome
        self.reversible = False
        """Whether the last move rolled nothing and showed its seat nothing new."""
        self.game: Game = snapshot.state
        self.game.attach(scenario, pack, snapshot.chance, journal)
        self._stack: stack.Stack = snapshot.stack
        self._asked = snapshot.asked
        self.decisions: tuple[Decision, ...] = self._list_decisions()

    @classmethod
    def begin(
        cls,
        scenario: Scenario,
        players: int,
        seed: int | None,
        options: Mapping[str, str] | None,
        pack: Struct | None = None,
    ) -> "Match":
        offering = scenario.using(pack)
        settled = offering.settle_options(players, options)
        state, root = offering.begin(players, settled)
        snapshot = Snapshot(settled, Chance.seeded(seed), [0] * players, None, state, [])
        match = cls(scenario, snapshot, offering.pack, Journal())
        match._go_on(stack.begin(state, match._stack, root))
        return match

    @classmethod
    def load(cls, text: str | bytes, scenarios: Mapping[str, Scenario]) -> "Match":
        return read_save(text, scenarios, cls)

    @property
    def cooperative(self) -> bool:
        """All seats win or lose together."""
        return self.scenario.is_cooperative(self.options)

    def play(self, seat: int, choice: str) -> None:
        """Answer the seat's decision with a choice's id."""
        chosen = self._find_choice(seat, choice)
        game = self.game
        game.actor, game.surprised = seat, False
        rolls = game.chance.counter
        standing = self.decisions if len(self.decisions) > 1 and self._asks_each() else ()
        self._go_on(stack.answer(game, self._stack, chosen), standing, seat)
        self.reversible = not game.surprised and game.chance.counter == rolls and self.outcome is None

    def decision_for(self, seat: int | None) -> Decision | None:
        for decision in self.decisions:
            if decision.seat == seat:
                return decision
        return None

    def require_decision(self, seat: int) -> Decision:
        """The seat's decision, or an error that says why it has none."""
        if type(seat) is int and (decision := self.decision_for(seat)):
            return decision
        self._check_seat(seat)
        if self.outcome is not None:
            raise IllegalMoveError("The match is over: no more moves can be played.")
        waiting = " or ".join(str(decision.seat) for decision in self.decisions)
        raise IllegalMoveError(f"Seat {seat} has nothing to decide: the match waits for seat {waiting}.")

    def view(self, seat: int | None) -> View:
        self._check_seat(seat)
        state = duplicate(self.game)
        state.pack, state.scenario = self.game.pack, self.scenario
        conceal(piles_in(state), seat)
        decision = self.decision_for(seat)
        step = duplicate(self._stack[-1].step) if decision else None
        waiting_for = tuple(each.seat for each in self.decisions)
        options = dict(self._public_options)
        return View(self.scenario.id, options, seat, state, waiting_for, decision, step, self.outcome)

    def log(self, seat: int | None) -> list[Event]:
        """The events that the seat may read, oldest first."""
        self._check_seat(seat)
        # Clones share past events, so a caller gets arguments of its own.
        return [replace(each, args=each.args.copy()) for each in readable(self.game.journal.since(), seat)]

    def clone(self) -> "Match":
        """An independent match that goes on identically."""
        game = self.game
        new = Match.__new__(Match)
        new.scenario, new.players, new.options = self.scenario, self.players, self.options
        new.decisions, new.outcome, new.reversible = self.decisions, self.outcome, self.reversible
        new._public_options = self._public_options
        new.game = duplicate(game)
        new.game.attach(self.scenario, game.pack, duplicate(game.chance), game.journal.fork())
        new._stack = stack.copy_stack(self._stack)
        new._asked = self._asked.copy()
        return new

    def redeal(self, seat: int | None, seed: int | None) -> "Match":
        """A clone in which all that the seat cannot see, future dice included, is drawn afresh."""
        self._check_seat(seat)
        new = self.clone()
        new.options = self._public_options
        deal_again(piles_in(new.game), seat, Chance.seeded(seed, "redeal"))
        new.game.chance = Chance.seeded(seed, "after redeal")
        new.game.journal = self.game.journal.extract(seat)
        new.decisions = new._list_decisions()
        return new

    def renew_chance(self) -> None:
        """Draw afresh the dice to come, and the cards that nobody has seen. No view changes."""
        deal_unseen(piles_in(self.game), Chance.seeded(None))
        self.game.chance = Chance.seeded(None)

    def save(self) -> str:
        """JSON text that `tablee.load` opens. It holds every secret."""
        return write_save(self.scenario, self.snapshot(), self.game.pack, self.game.journal.since())

    def snapshot(self) -> Snapshot:
        """The match without its log and pack. It shares the live state: encode it before the next move."""
        return Snapshot(
            dict(self.options), self.game.chance, self._asked, self.outcome, self.game, self._stack
        )

    def _go_on(
        self, result: list[stack.Choices] | Outcome, standing: tuple[Decision, ...] = (), actor: int = -1
    ) -> None:
        """`standing` were asked at once: all but the actor's keep their id if they have not changed."""
        if not isinstance(result, list):
            self.outcome, self.decisions = result, ()
            return
        question = self._stack[-1].question
        assert question is not None
        if len(result) == 1 and not standing:
            seat = question.seats[0]
            self._asked[seat] += 1
            self.decisions = (self._decision(seat, question, result[0]),)
            return
        decisions = []
        for index, seat in enumerate(question.seats):
            if seat == actor or not _stands(standing, seat, question, result[index]):
                self._asked[seat] += 1
            decisions.append(self._decision(seat, question, result[index]))
        self.decisions = tuple(decisions)

    def _list_decisions(self) -> tuple[Decision, ...]:
        if not self._stack:
            return ()
        step, question = self._stack[-1].step, self._stack[-1].question
        assert question is not None
        return tuple(
            self._decision(seat, question, stack.choices_of(self.game, step, question, seat))
            for seat in question.seats
        )

    def _decision(self, seat: int, question: Question, choices: stack.Choices) -> Decision:
        # Counted by seat, so that an id tells nothing of what others were asked.
        return Decision(f"{seat}.{self._asked[seat]}", seat, question.key, choices, question.kind == "team")

    def _asks_each(self) -> bool:
        question = self._stack[-1].question
        return question is not None and question.kind == "each"

    def _find_choice(self, seat: int, choice_id: str) -> Choice:
        for decision in self.decisions:
            if decision.seat == seat and type(seat) is int:
                for choice in decision.choices:
                    if choice.id == choice_id:
                        return choice
        choices = self.require_decision(seat).choices
        some = ", ".join(choice.id for choice in choices[:8]) + (", …" if len(choices) > 8 else "")
        raise IllegalMoveError(
            f"{choice_id!r} is not the id of a choice of seat {seat} now. Play one of: {some}"
        )

    def _check_seat(self, seat: int | None) -> None:
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.players):
            raise TableeError(f"There is no seat {seat!r}: seats go from 0 to {self.players - 1}.")


def _stands(standing: tuple[Decision, ...], seat: int, question: Question, choices: stack.Choices) -> bool:
    for old in standing:
        if old.seat == seat:
            return question.kind == "each" and old.question == question.key and old.choices == choices
    return False
