"""A scenario behind PettingZoo's Agent Environment Cycle."""

from collections.abc import Mapping
from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from tablee.engine.chance import Chance
from tablee.engine.decisions import Choice, Outcome
from tablee.engine.errors import IllegalMoveError, TableeError, unknown
from tablee.engine.match import Match
from tablee.games import scenarios_by_id
from tablee.lab.playout import MOST_DECISIONS, next_seat
from tablee.lab.zoo.numbers import LARGEST
from tablee.lab.zoo.observer import observer_of


class Environment(AECEnv):  # type: ignore[misc]
    """Public besides PettingZoo's own: `match`, `observation_names` and `choice_names`. See docs/lab.md."""

    def __init__(self, example: Match, render_mode: str | None) -> None:
        """Each game is set up as the example was."""
        self.metadata = {"name": example.scenario.id, "render_modes": ["ansi"], "is_parallelizable": False}
        if render_mode not in (None, "ansi"):
            raise unknown("render mode", render_mode, ["ansi"])
        self.render_mode = render_mode
        self._example, self._observer = example, observer_of(example.scenario.ruleset)
        self._match: Match | None = None
        self._seeds = Chance.seeded(None)
        self.observation_names, self.choice_names = self._observer.view_names, self._observer.choice_names
        self.possible_agents = [f"seat_{seat}" for seat in range(example.players)]
        # Each agent has spaces of its own, as each is seeded apart.
        self.action_spaces = {
            each: spaces.Discrete(self._observer.most_choices) for each in self.possible_agents
        }
        self.observation_spaces = {each: self._new_space() for each in self.possible_agents}

    def __reduce__(self) -> tuple[Any, ...]:
        """Vector environments copy one by pickling it. As in PettingZoo's own, the copy awaits a reset."""
        return _reopen, (self._example.save(), self.render_mode)

    @property
    def match(self) -> Match:
        """The game in progress, with every secret."""
        if self._match is None:
            raise TableeError("The environment has no game yet: call reset() first.")
        return self._match

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """A seed gives the game of `new_match`, and settles those of later resets. Options are not read."""
        if seed is None:
            seed = self._seeds.below(2**128)
        else:
            seed = int(seed) if isinstance(seed, np.integer) else seed
            self._seeds = Chance.seeded(seed, "resets")
        like = self._example
        self._match = Match.begin(like.scenario, like.players, seed, like.options, like.game.pack)
        self._moves = 0
        self.agents = self.possible_agents.copy()
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0), dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.agent_selection, self._skip_agent_selection = self.agents[0], None
        self._go_on()

    def observe(self, agent: str) -> dict[str, Any]:
        if agent not in self.possible_agents:
            raise unknown("agent", agent, self.possible_agents)
        view, choices = self.match.view(self.possible_agents.index(agent)), self._choices_of(agent)
        mask = np.zeros(self._observer.most_choices, np.int8)
        mask[: len(choices)] = 1
        return {
            "observation": self._observer.view(view),
            "choices": self._observer.choices(choices),
            "action_mask": mask,
        }

    def step(self, action: Any) -> None:
        match, agent = self.match, self.agent_selection
        if not self.agents:
            raise IllegalMoveError("The game is over: call reset().")
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        choices = self._choices_of(agent)
        if not hasattr(action, "__index__") or not 0 <= index(action) < len(choices):
            raise IllegalMoveError(
                f"{action!r} is not a legal action of {agent}: take one from 0 to {len(choices) - 1}, "
                "as its action_mask shows."
            )
        match.play(self.possible_agents.index(agent), choices[index(action)].id)
        self._moves += 1
        self._go_on()

    def render(self) -> str | None:
        """With the mode `ansi`: the question and its actions, or the outcome."""
        if self.render_mode is None:
            return None
        if outcome := self.match.outcome:
            return f"{outcome.ending}: winners {list(outcome.winners)}, scores {list(outcome.scores)}"
        agent = self.agent_selection
        question = self.match.require_decision(self.possible_agents.index(agent)).question
        actions = (f"{n:4} {choice.id}" for n, choice in enumerate(self._choices_of(agent)))
        return "\n".join([f"{agent}: {question}", *actions])

    def close(self) -> None:
        """It holds nothing to release."""

    def _new_space(self) -> spaces.Dict:
        most = self._observer.most_choices
        return spaces.Dict(
            observation=spaces.Box(-LARGEST, LARGEST, (len(self.observation_names),), np.int16),
            choices=spaces.Box(-LARGEST, LARGEST, (most, len(self.choice_names)), np.int16),
            action_mask=spaces.Box(0, 1, (most,), np.int8),
        )

    def _choices_of(self, agent: str) -> tuple[Choice, ...]:
        if agent != self.agent_selection or self.match.outcome or self._moves == MOST_DECISIONS:
            return ()
        return self.match.require_decision(self.possible_agents.index(agent)).choices

    def _go_on(self) -> None:
        if outcome := self.match.outcome:
            self.rewards = {agent: self._reward(outcome, seat) for seat, agent in enumerate(self.agents)}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif self._moves == MOST_DECISIONS:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[next_seat(self.match, self._moves)]
        self.infos = {each: {"choices": [c.id for c in self._choices_of(each)]} for each in self.agents}

    def _reward(self, outcome: Outcome, seat: int) -> int:
        has_rivals = self.match.players > 1 and not self.match.cooperative
        if has_rivals and len(outcome.winners) in (0, self.match.players):
            return 0
        return 1 if seat in outcome.winners else -1


def _reopen(save: str, render_mode: str | None) -> Environment:
    return Environment(Match.load(save, scenarios_by_id()), render_mode)
