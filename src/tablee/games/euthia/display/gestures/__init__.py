"""A decision's choices as gestures."""

from collections.abc import Iterator

from tablee.engine.decisions import Decision
from tablee.games.euthia.display.asked import Asked, on
from tablee.games.euthia.display.gestures import (
    answers,
    campaign,
    cards,
    deeds,
    goods,
    journey,
    team,
    transfers,
    wares,
)
from tablee.games.euthia.display.offers import OFFERED, offer_id, take
from tablee.games.euthia.display.travel.journeys import MOVES, journeys
from tablee.games.euthia.rules.acts import DONE
from tablee.kit.picks import Pick
from tablee.kit.scene import Action

_MODULES = (answers, campaign, cards, deeds, goods, journey, team, transfers, wares)
_BY_VERB = {verb: module.gestures for module in _MODULES for verb in module.VERBS}
_LAST = ("done", "end", "refuse", "chapter", "drop")
"""What ends a run of choices is the last button, and what is thrown away the last line of a menu."""


def actions(asked: Asked, decision: Decision) -> Iterator[Action]:
    game, words = asked.game, asked.words
    choices = [choice for choice in decision.choices if isinstance(choice, Pick)]
    for choice in sorted(choices, key=lambda choice: choice.verb in _LAST):
        if decision.question == "lesson" and choice != DONE:
            yield from on(wares.training(asked, choice)[0], [offer_id(choice)])
        elif decision.question in OFFERED and choice != DONE:
            yield take(asked, choice)
        elif choice.verb not in MOVES:
            yield from _BY_VERB[choice.verb](asked, choice)
    if decision.question == "turn":
        yield from journeys(game, words, decision.seat, {choice.id for choice in choices})
