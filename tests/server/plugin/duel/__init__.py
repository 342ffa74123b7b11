"""A game with one move for each thing that a table must handle. Every card's face begins with `secret`."""

from pathlib import Path

from msgspec import Struct

from duel.companion import DuelKeeper, glossary
from tablee.engine.decisions import Choice, Outcome
from tablee.engine.game import Game
from tablee.engine.scenario import Option, Ruleset, Scenario
from tablee.engine.secrecy import Card, Pile, only
from tablee.engine.steps import Step
from tablee.kit import scene
from tablee.kit.box import Box

PASS = Choice("pass", "pass")


class Pack(Struct, frozen=True):
    cards: int = 30


class Duel(Game):
    deck: Pile
    hands: list[Pile]
    steps: list[int]


class Play(Step):
    kind: str

    def start(self, game):
        game.deck += [Card(f"secret-{n:02}", "deck", "deck") for n in range(game.pack.cards)]
        game.shuffle(game.deck, "deck")
        opening = [Bids([0, 1])] if self.kind == "bids" else []
        opening += [Terms()] if self.kind == "terms" else []
        turns = [Turn(n % 2, self.kind == "faulty") for n in range(100 if self.kind == "long" else 4)]
        return self.do(*opening, *turns, then=self.score)

    def score(self, game):
        winners = tuple(seat for seat in (0, 1) if game.steps[seat] == max(game.steps))
        return Outcome(winners, tuple(game.steps), "steps")


class Bids(Step):
    """Both seats are asked at once."""

    left: list[int]

    def start(self, game):
        return self.ask_each("bid", self.left, self.choices, then=self.bid) if self.left else None

    def choices(self, game, seat):
        return [Choice("low"), Choice("high")]

    def bid(self, game, choice):
        self.left.remove(game.actor)
        return self.start(game)


class Terms(Step):
    """One question for both seats."""

    def start(self, game):
        return self.ask_team("terms", [0, 1], self.choices, then=self.agree)

    def choices(self, game, seat):
        return [Choice("fair"), Choice("harsh")]

    def agree(self, game, choice):
        game.emit("did", "D-1", who=game.actor, what=choice.id)


class Turn(Step):
    seat: int
    faulty: bool

    def start(self, game):
        return self.ask("turn", self.seat, self.choices, then=self.act)

    def choices(self, game, seat):
        moves = ["step", "roll", "wait", "ponder", "scheme", "provoke", "end"]
        return [Choice(move) for move in moves + ["draw"] * bool(game.deck) + ["break"] * self.faulty]

    def act(self, game, choice):
        game.emit("did", "D-1", who=self.seat, what=choice.id)
        match choice.id:
            case "step":
                game.steps[self.seat] += 1
            case "roll":
                game.steps[self.seat] += game.chance.below(6)
            case "draw":
                card = game.show(game.deck.pop(), only(self.seat))
                game.hands[self.seat].append(card)
                game.whisper(self.seat, "did", "D-2", who=self.seat, what=card.face)
            case "wait" | "ponder" | "scheme":
                role = {"wait": "", "ponder": "idle", "scheme": "act"}[choice.id]
                return self.do(Window(self.seat, role), then=self.start)
            case "provoke":
                other = 1 - self.seat
                return self.do(Window(other, "act" if game.hands[other] else ""), then=self.start)
            case "break":
                game.steps[self.seat] += 100
                raise RuntimeError(f"No rule for {game.deck[-1].face}")
            case "end":
                return None
        return self.start(game)


class Window(Step):
    """A chance to pass, or to play a card of this role, if any."""

    seat: int
    role: str

    def start(self, game):
        return self.ask("window", self.seat, self.choices, then=self.close)

    def choices(self, game, seat):
        return [Choice("card", self.role), PASS] if self.role else [PASS]

    def close(self, game, choice):
        return None


class Plain(Scenario):
    id = "duel/plain"
    players = (2,)
    ruleset = Ruleset("duel", __name__, Duel, Pack, Pack, most_choices=9)

    def offer_options(self, players):
        return {"kind": Option(("short", "long", "bids", "terms", "faulty"), "short")}

    def begin(self, players, options):
        return Duel(deck=[], hands=[[], []], steps=[0, 0]), Play(options["kind"])


def draw_scene(view, words):
    """Shows every face that the view holds, so that any leak reaches the wire."""
    piles = [view.state.deck, *view.state.hands]
    faces = " ".join(card.face for pile in piles for card in pile if card.face)
    return scene.Scene("duel", str(view.state.steps), faces, (), (), (), (), ())


def narrate(event, view, words):
    return scene.Line(words(event.key, **event.args), event.rule)


def foresee(view, words, choices):
    """Tells all that it was given."""
    return [
        scene.Forecast(
            words("did", who=view.seat, what=" ".join(choices)),
            notes=(scene.Note(draw_scene(view, words).prompt),),
        )
    ]


def rate(match, decision):
    """Draw a card, then always end the turn or pass."""
    wanted = ("end", "pass") if match.game.hands[decision.seat] else ("draw",)
    return [choice.id in wanted for choice in decision.choices]


BOX = Box(
    id="duel",
    folder=Path(__file__).parent,
    icon="sword",
    scenarios=(Plain(),),
    scene=draw_scene,
    narrate=narrate,
    rate=rate,
    foresee=foresee,
    keepers=(DuelKeeper(Plain()),),
    glossary=glossary,
    has_windows=True,
)
