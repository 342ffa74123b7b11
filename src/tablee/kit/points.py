"""Named rule points, onto which abilities, cards and rewards hook, so that base rules need not name them."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from tablee.engine.steps import Step

G = TypeVar("G")
S = TypeVar("S")
D = TypeVar("D")

Hook = Callable[[G, S, D], Step | None]
"""Takes the game, what the point concerns and the hook's own data. Acts at once, or gives a step to run."""


class RulePoint(Generic[G, S, D]):
    def __init__(self) -> None:
        self.hooks: dict[str, Hook[G, S, D]] = {}

    def on(self, name: str) -> Callable[[Hook[G, S, D]], Hook[G, S, D]]:
        def register(hook: Hook[G, S, D]) -> Hook[G, S, D]:
            self.hooks[name] = hook
            return hook

        return register

    def fire(self, game: G, subject: S, in_force: Mapping[str, D]) -> list[Step]:
        """Run the hooks that are in force, in their order, and gather their steps."""
        steps = []
        for name in in_force:
            if name in self.hooks and (step := self.hooks[name](game, subject, in_force[name])) is not None:
                steps.append(step)
        return steps
