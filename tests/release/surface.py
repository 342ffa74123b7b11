"""The public surface as facts. A later release may add subjects and words, and may drop none."""

import inspect
import json
from collections.abc import Iterator
from importlib.metadata import metadata

import tablee
from tablee.bots import BOTS
from tablee.lab.playout import MOST_DECISIONS
from tests.conformance.cases import play_on
from tests.release import commands, routes
from tests.release.facts import Facts
from tests.release.listing import names, rows


def present() -> Facts:
    found = (_python(), _scenarios(), commands.flags(), commands.keys(), routes.facts())
    return {subject: list(words) for facts in found for subject, words in facts}


def _python() -> Iterator[tuple[str, list[str]]]:
    examples = _examples()
    for owner, cell in rows("Python"):
        yield owner, names(cell)
        for name in names(cell):
            if inspect.isroutine(member := getattr(examples[owner], name)):
                yield _call(f"{owner}.{name}", member)
    yield "bots", list(BOTS)
    yield "extras", metadata("tablee").get_all("Provides-Extra")


def _examples() -> dict[str, object]:
    match, env = tablee.new_match("homm3/neutrals", seed=1), tablee.env("euthia/1")
    decision = match.decisions[0]
    play_on(match, seed=1, moves=MOST_DECISIONS)
    env.reset(seed=1)
    return {
        "tablee": tablee,
        "a scenario": match.scenario,
        "an option": next(iter(match.scenario.options_for(1).values())),
        "a match": match,
        "a decision": decision,
        "a choice": decision.choices[0],
        "an outcome": match.outcome,
        "a view": match.view(0),
        "an event": match.log(0)[0],
        "a bot": tablee.bot("random"),
        "an environment": env,
    }


def _call(name: str, function: object) -> tuple[str, list[str]]:
    """What a call needs is in the subject, since needing more would break it too."""
    needed, optional = [], []
    for place, each in enumerate(inspect.signature(function).parameters.values(), 1):
        word = each.name if each.kind == each.KEYWORD_ONLY else f"{place}.{each.name}"
        if each.default is each.empty:
            needed.append(word)
        else:
            optional.append(f"{word}={json.dumps(each.default)}")
    return f"{name}({', '.join(needed)})", optional


def _scenarios() -> Iterator[tuple[str, list[str]]]:
    for scenario in tablee.scenarios():
        for players in scenario.players:
            options = scenario.options_for(players).items()
            values = [f"{name}={value}" for name, option in options for value in option.values]
            yield (
                f"{scenario.id} for {players}",
                [f"{name}:{each.default}" for name, each in options] + values,
            )
