"""A view as a scene, and an event as a line of the log."""

from pathlib import Path

from tablee.engine.events import Event
from tablee.engine.match import View
from tablee.kit.icons import Icons
from tablee.kit.scene import (
    Action,
    Board,
    Card,
    Cell,
    Cue,
    Die,
    Face,
    Feature,
    Forecast,
    Line,
    Note,
    Panel,
    Piece,
    Result,
    Scene,
    Stat,
    Tally,
    Zone,
)
from tablee.kit.words import Words, capital
from tablee_magpie.rules import set_points, wish_points, worth
from tablee_magpie.state import PLACES, Garden, Player

icon = Icons(Path(__file__).parent)
COLOURS = {"coin": "yellow", "ring": "purple", "key": "blue", "gem": "red"}


def scene(view: View, words: Words) -> Scene:
    game = Garden.of(view)
    flier = view.waiting_for[0] if view.waiting_for else None
    choices = view.decision.choices if view.decision else ()
    prompt = "outcome.dusk" if view.outcome else "fly" if choices else "flying"
    return Scene(
        game="magpie",
        status=words("round", n=game.round, of=game.rounds),
        prompt=words(prompt, who=flier, n=game.die),
        prompt_rule="M-5" if view.outcome else "M-3",
        boards=(_board(game, words, flier),),
        panels=tuple(Panel(seat, None, _hoard(words, player)) for seat, player in enumerate(game.players)),
        zones=() if view.seat is None else (_hand(game, words, view.seat),),
        tracks=(),
        actions=tuple(_flight(game, words, view.waiting_for[0], choice.id) for choice in choices),
        stats=() if view.seat is None else _hoard(words, game.players[view.seat]),
        result=_result(game, words, view.outcome.winners) if view.outcome else None,
    )


def narrate(event: Event, view: View, words: Words) -> Line:
    args, cue = event.args, None
    match event.key:
        case "rolled":
            cue = Cue("dice", dice=(Die("die", str(args["n"])),))
        case "flew":
            cue = Cue("move", "bird", path=(str(args["start"]), str(args["end"])))
        case "took":
            cue = Cue("float", "bird", text=f"+{args['n']}", tone="good")
    seat = who if isinstance(who := args.get("who"), int) else None
    return Line(words(event.key, **args), event.rule, seat, heading=event.key == "round", cue=cue)


def _board(game: Garden, words: Words, flier: int | None) -> Board:
    cells = tuple(Cell(name, name, x + 0.5, y + 0.5, "lawn") for name, (x, y) in PLACES.items())
    trinkets = tuple(_trinket(words, cell, kind) for cell, kind in game.trinkets.items())
    face = Face(words("game.name"), icon("sign", "game"), "bird", notes=(Note(words("bird"), rule="M-3"),))
    return Board("garden", "square", cells, trinkets, (Piece("bird", game.bird, flier, face, active=True),))


def _trinket(words: Words, cell: str, kind: str) -> Feature:
    note = Note(words("trinket.text"), rule="M-4")
    face = Face(capital(words(f"kind.{kind}")), icon("kind", kind), COLOURS[kind], notes=(note,))
    return Feature(f"trinket/{cell}", (cell,), face)


def _hoard(words: Words, player: Player) -> tuple[Stat, ...]:
    points = Stat(icon("sign", "points"), words("points.sets"), str(set_points(player)), rule="M-4")
    counts = [
        Stat(icon("kind", kind), capital(words(f"kind.{kind}")), str(count))
        for kind, count in player.hoard.items()
    ]
    return points, *counts


def _hand(game: Garden, words: Words, seat: int) -> Zone:
    kind = game.players[seat].wish[0].face
    note = Note(words("wish.text", kind=kind, n=game.pack.wish_points), rule="M-5")
    face = Face(words("wish"), icon("kind", kind), COLOURS[kind], notes=(note,))
    return Zone("hand", words("wish"), "hand", icon("sign", "wish"), 1, (Card("wish", face),), seat)


def _flight(game: Garden, words: Words, seat: int, cell: str) -> Action:
    kind = game.trinkets.get(cell)
    gain = words("gain", kind=kind, n=worth(game, game.players[seat], kind)) if kind else words("gain.none")
    label = words("fly.to", cell=cell)
    return Action((cell,), label, picks=(cell,), path=(game.bird, cell), forecasts=(Forecast(gain),))


def _result(game: Garden, words: Words, winners: tuple[int, ...]) -> Result:
    tallies = (
        Tally(words("points.sets"), tuple(set_points(player) for player in game.players)),
        Tally(words("wish"), tuple(wish_points(game, player) for player in game.players)),
    )
    return Result(words("won", who=winners, n=len(winners)), words("outcome.dusk"), words("points"), tallies)
