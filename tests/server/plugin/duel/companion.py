"""A keeper with one chore for each thing that a sitting must handle."""

from tablee.engine.secrecy import Pile, only
from tablee.kit.companion import (
    Block,
    Button,
    Diagram,
    Field,
    Grid,
    Keeper,
    Notebook,
    Page,
    Photo,
    Remark,
    Section,
    Sheet,
    Spot,
    Tab,
    text,
)
from tablee.kit.piles import faces, new_pile
from tablee.kit.scene import Face, Note

ARMOUR = text("keep.armour")


class Tally(Notebook):
    round: int = 1
    health: int = 9
    roles: list[Pile] = []


def end_round(game, talk, number):
    game.round += 1


def strike(game, talk):
    armour = talk.printed(ARMOUR)
    game.health -= talk.number(text("keep.damage"), 0, 6) - armour


def deal(game, talk):
    deck = new_pile("roles", (f"secret-{n:03}" for n in range(1000)))
    game.shuffle(deck, "roles")
    game.roles = [[game.show(deck.pop(), only(seat))] for seat in game.seats]
    for seat, (role,) in enumerate(game.roles):
        game.whisper(seat, "did", "D-2", who=seat, what=role.face)


def look(game, talk, seat):
    talk.secret(seat, game.roles[seat][0].face)


def plot(game, talk):
    game.whisper(game.actor, "did", "D-2", who=game.actor, what=talk.words(text("keep.plot")))


def fail(game, talk, how):
    game.health -= talk.printed(ARMOUR)
    match how:
        case "chore":
            raise RuntimeError("No rule for secret-000")
        case "log":
            game.emit("no.such.message", "D-1")
        case "notebook":
            game.health = 0.5
        case "page":
            game.round = 0


class DuelKeeper(Keeper):
    notebook = Tally

    def begin(self, game):
        pass

    def sheet(self, game):
        steps = [Remark(text("keep.deal"), "D-1"), Remark(text("keep.plot"), "D-2")]
        spots = [Spot("a", 0, 0), Spot("b", 1, 0, kind="blocked", label=ARMOUR), Spot("c", 0.5, 1, text="1")]
        figures = [Grid([ARMOUR], [["3"]], "D-2"), Diagram(text("keep.board"), "hex", spots)]
        return Sheet([Section(text("keep.board"), steps, figures)], {"rounds": 4, "start": {"gold": 2}})

    def page(self, game, seat):
        assert game.round > 0
        label = text("keep.deal")
        items = [
            Field(text("keep.health"), game, "health", rule="D-1"),
            Photo(text("keep.board"), "board"),
            *(Button(label, chore) for chore in (strike, deal, plot)),
            *(Button(label, look, (each,)) for each in range(len(game.roles))),
            *(Button(label, fail, (how,)) for how in ("chore", "log", "notebook", "page")),
            # Every face that the view holds, so that any leak reaches the wire.
            Remark(" ".join(face for pile in game.roles for face in faces(pile))),
        ]
        ending = Button(text("keep.end", n=game.round), end_round, (game.round,))
        return Page(text("keep.round", n=game.round), [Tab(label, "", [Block("", items)])], next=[ending])


def glossary(words, pack):
    return [Face(words("keep.armour"), "", "term", notes=(Note(words("keep.armour.text")),))]
