"""Events in words, with the animation that goes with each. A line needs nothing that could change later."""

from tablee.engine.events import Event
from tablee.engine.match import View
from tablee.games.euthia.display.ids import world_of
from tablee.games.euthia.display.log.arguments import arguments
from tablee.games.euthia.display.log.cues import cue
from tablee.games.euthia.display.log.messages import messages
from tablee.kit.scene import Line
from tablee.kit.words import Words, capital

_HEADINGS = ("round_began", "turn_began")


def narrate(event: Event, view: View, words: Words) -> Line:
    game = world_of(view)
    args = arguments(game, words, event)
    text, seat = " ".join(words(key, **args) for key in messages(event)), args.get("seat")
    # A player's name keeps its own case.
    if seat is None or not text.startswith(words.format_field(seat, "seat")):
        text = capital(text)
    return Line(text, event.rule, seat, event.key in _HEADINGS, cue(game, words, event, text))
