"""Events in words, with the animation that goes with each. A line needs nothing that could change later."""

from tablee.engine.events import Event
from tablee.engine.match import View
from tablee.games.euthia.display.log.arguments import arguments
from tablee.games.euthia.display.log.cues import cue
from tablee.games.euthia.display.log.messages import messages
from tablee.games.euthia.state import World
from tablee.kit.scene import Line
from tablee.kit.words import Words, capital

_HEADINGS = ("round_began", "turn_began", "chapter_began")


def narrate(event: Event, view: View, words: Words) -> Line:
    game = World.of(view)
    args = arguments(game, words, event)
    text, seat = " ".join(words(key, **args) for key in messages(event)), args.get("seat")
    # A player's name keeps its own case.
    named = () if seat is None else args.get("party", (seat,))
    if not text.startswith(tuple(words.seat(each) for each in named)):
        text = capital(text)
    return Line(text, event.rule, seat, event.key in _HEADINGS, cue(game, words, event, args, text))
