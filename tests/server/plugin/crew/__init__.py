"""A cooperative game. All seats play at once, on one heap of bricks: each is laid on the one below.

In its other scenarios they take turns, as rivals or as a team.
"""

from dataclasses import replace
from pathlib import Path

from msgspec import Struct

from tablee.engine.decisions import Choice, Outcome
from tablee.engine.game import Game
from tablee.engine.scenario import Option, Ruleset, Scenario
from tablee.engine.steps import Step
from tablee.kit import scene
from tablee.kit.box import Box

HEAPS = "abc"
BOARD = scene.Board("yard", "square", (scene.Cell("A1", "A1", 0.5, 0.5, "grass"),))


class Pack(Struct, frozen=True):
    rounds: int = 2


class Yard(Game):
    heights: dict[str, int]
    resting: list[bool]
    spells: int = 1


class Work(Step):
    def start(self, game):
        seats = list(range(len(game.resting)))
        days = [step for _ in range(game.pack.rounds) for step in (Day(seats.copy()), Vote())]
        return self.do(*days, then=self.score)

    def score(self, game):
        seats, built = range(len(game.resting)), sum(game.heights.values())
        return Outcome(tuple(seats) if built else (), (built,) * len(seats), "dusk")


class Day(Step):
    left: list[int]

    def start(self, game):
        if self.left:
            return self.ask_each("play", self.left, self.choices, then=self.act)
        game.chance.below(6)
        return None

    def choices(self, game, seat):
        if game.resting[seat]:
            return [Choice("wake", "pass")]
        bricks = [Choice(f"{heap}{height + 1}") for heap, height in game.heights.items()]
        others = [Choice(move) for move in ("rest", "roll", "peek", "ready")]
        return [Choice("spell", "team")] * game.spells + bricks + others

    def act(self, game, choice):
        game.emit("did", "C-1", who=game.actor, what=choice.id)
        match choice.id:
            case "rest" | "wake":
                game.resting[game.actor] = choice.id == "rest"
            case "roll":
                game.chance.below(6)
            case "peek":
                # A brick on the first heap spares the roll.
                if not game.heights["a"]:
                    game.chance.below(6)
            case "spell":
                game.spells -= 1
            case "ready":
                self.left.remove(game.actor)
            case brick:
                game.heights[brick[0]] += 1
        return self.start(game)


class Vote(Step):
    def start(self, game):
        return self.ask_team("vote", range(len(game.resting)), self.choices, then=self.count)

    def choices(self, game, seat):
        return [Choice("aye"), Choice("nay")]

    def count(self, game, choice):
        game.emit("did", "C-2", who=game.actor, what=choice.id)


class Rota(Step):
    def start(self, game):
        return self.do(Vote(), Vote(), *map(Shift, range(len(game.resting))), then=self.score)

    def score(self, game):
        """The later the seat, the higher its score."""
        seats = len(game.resting)
        return Outcome((seats - 1,), tuple(range(1, seats + 1)), "dusk")


class Shift(Step):
    seat: int

    def start(self, game):
        return self.ask("shift", self.seat, self.choices, then=self.act)

    def choices(self, game, seat):
        return [Choice(move) for move in ("walk", "call", "ready")]

    def act(self, game, choice):
        game.emit("did", "C-1", who=game.actor, what=choice.id)
        if choice.id == "call":
            return self.ask("called", (self.seat + 1) % len(game.resting), self.replies, then=self.act)
        return None if choice.id == "ready" else self.start(game)

    def replies(self, game, seat):
        return [Choice("come"), Choice("stay")]


class Plain(Scenario):
    id = "crew/plain"
    players = (1, 2, 3)
    ruleset = Ruleset("crew", __name__, Yard, Pack, Pack, most_choices=8, cooperative=True)

    def offer_options(self, players):
        return {}

    def begin(self, players, options):
        return Yard(heights=dict.fromkeys(HEAPS, 0), resting=[False] * players), Work()


class InTurn(Scenario):
    players = (2, 3)
    ruleset = replace(Plain.ruleset, cooperative=False)

    def __init__(self, id, **options):
        self.id, self._options = id, options

    def offer_options(self, players):
        return self._options

    def is_cooperative(self, options):
        return options["mode"] == "team"

    def begin(self, players, options):
        return Yard(heights={}, resting=[False] * players), Rota()


SCENARIOS = (
    Plain(),
    InTurn(
        "crew/shifts",
        mode=Option(("rivals", "team"), "rivals"),
        songs=Option(("off", "on"), "off", only_with=("mode", "team")),
    ),
    InTurn("crew/race", mode=Option(("rivals",), "rivals", withheld={"team": "A race has one winner."})),
)


def draw_scene(view, words):
    actions = tuple(scene.Action((c.id,), c.id) for c in view.decision.choices) if view.decision else ()
    return scene.Scene("crew", "", str(view.state.heights), (BOARD,), (), (), (), actions)


def narrate(event, view, words):
    return scene.Line(words(event.key, **event.args), event.rule)


def rate(match, decision):
    """Cast the spell, raise the last heap to 2, then be ready."""
    wanted = ["ready", "c2", "c1", "spell"]
    return [wanted.index(choice.id) if choice.id in wanted else -1 for choice in decision.choices]


BOX = Box(
    id="crew",
    folder=Path(__file__).parent,
    icon="sword",
    scenarios=SCENARIOS,
    scene=draw_scene,
    narrate=narrate,
    rate=rate,
    has_windows=True,
)
