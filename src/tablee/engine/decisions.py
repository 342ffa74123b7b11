"""What a match asks of a seat, and how it ends."""

from typing import Literal

from msgspec import Struct

Role = Literal["act", "idle", "pass", "team"]


class Choice(Struct, frozen=True):
    """A legal answer. Games subclass it to carry the things that it names."""

    id: str
    role: Role = "act"
    """`pass` declines a chance to act; `idle` is legal but has no bearing on the moment; `team` spends
    what the whole team owns.
    """


class Decision(Struct, frozen=True, gc=False):
    id: str
    seat: int
    question: str
    choices: tuple[Choice, ...]
    shared: bool = False
    """A team's question, which the first answer withdraws."""

    def automatic_pass(self, *, despite_idle: bool) -> Choice | None:
        """The pass that a player's setting may play for them, if nothing else is worth asking."""
        ignored = ("pass", "idle") if despite_idle else ("pass",)
        if any(choice.role not in ignored for choice in self.choices):
            return None
        return next((choice for choice in self.choices if choice.role == "pass"), None)


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    """One for each seat."""
    ending: str
    """A key for how it ended."""
