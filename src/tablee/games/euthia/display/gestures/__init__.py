"""A decision's choices as gestures."""

from collections.abc import Iterator

from tablee.engine.decisions import Decision
from tablee.games.euthia.display.gestures import answers, cards, deeds, goods, wares
from tablee.games.euthia.display.gestures.asked import Asked
from tablee.games.euthia.display.offers import OFFERED, take
from tablee.games.euthia.display.travel.journeys import MOVES, journeys
from tablee.games.euthia.rules.acts import DONE
from tablee.kit.picks import Pick
from tablee.kit.scene import Action

_BY_VERB = {
    verb: module.gestures for module in (answers, cards, deeds, goods, wares) for verb in module.VERBS
}


def actions(asked: Asked, decision: Decision) -> Iterator[Action]:
    game, words = asked.game, asked.words
    choices = [choice for choice in decision.choices if isinstance(choice, Pick)]
    # What ends a run of choices is the last button, and what is thrown away the last line of a menu.
    for choice in sorted(choices, key=lambda choice: choice.verb in ("done", "end", "drop")):
        if decision.question in OFFERED and choice != DONE:
            yield take(game, words, decision.question, choice)
        elif choice.verb not in MOVES:
            yield from _BY_VERB[choice.verb](asked, choice)
    if decision.question == "turn":
        yield from journeys(game, words, decision.seat, {choice.id for choice in choices})
