"""The round track: one tap a round, with what its end and the next one's start bring (S-22, S-32, S-33)."""

from tablee.games.euthia.companion.ledger import Ledger
from tablee.games.euthia.display.icons import icon
from tablee.kit.companion import Block, Button, Field, Item, Remark, Talk, Text, text


def status(game: Ledger) -> Text:
    if game.ended:
        return text("keep.status.ended", round=game.round)
    return text(
        "keep.status.round" if game.round else "keep.status.ready", round=game.round, last=game.last_round
    )


def round_button(game: Ledger) -> Button:
    if not game.round:
        return Button(text("keep.round.first"), begin_game, icon=icon("sign", "round"))
    return Button(
        text("keep.round.end", round=game.round), end_round, (game.round,), icon=icon("sign", "round")
    )


def begin_game(game: Ledger, talk: Talk) -> None:
    start_round(game, talk)


def start_round(game: Ledger, talk: Talk) -> None:
    game.round += 1
    game.emit("keep.round.began", "E-17", round=game.round)
    if game.is_fellowship:
        game.emit("keep.round.fellowship_card", "E-84")
    if game.acid > 0:
        game.emit("keep.acid.falls", "S-22", n=game.acid)
    game.acid = 0
    game.scenario.start_round(game, talk)


def end_round(game: Ledger, talk: Talk, _round: int) -> None:
    keeper = game.scenario
    if game.is_fellowship and game.setup.purification:
        game.emit("keep.round.purification", "S-5")
    keeper.end_round(game, talk)
    if (
        keeper.is_over(game)
        or game.round >= game.last_round
        or (keeper.may_close(game) and talk.yes(text("keep.round.close"), keeper.rules(game).rule))
    ):
        game.ended = True
        game.emit("keep.ended.met" if keeper.is_met(game) else "keep.ended.missed", "S-32", round=game.round)
    else:
        start_round(game, talk)


def queue_acid(game: Ledger) -> None:
    game.acid += 1
    game.emit("keep.acid.queued", "S-22", round=game.round + 1)


def acid_field(game: Ledger) -> Field:
    return Field(text("keep.acid"), game, "acid", rule="S-22", icon=icon("sign", "acid"))


def alerts(game: Ledger) -> list[Remark]:
    keeper, due = game.scenario, []
    if keeper.is_over(game):
        return [Remark(text("keep.alert.met"), "S-32", icon=icon("sign", "goal"), tone="good")]
    if game.round >= game.last_round:
        due.append(Remark(text("keep.alert.last"), "S-32", icon=icon("sign", "last_round"), tone="bad"))
    elif game.acid > 0:
        due.append(Remark(text("keep.alert.acid", n=game.acid), "S-22", icon=icon("sign", "acid")))
    return due


def blocks(game: Ledger) -> list[Block]:
    keeper = game.scenario
    rule = keeper.rules(game).rule
    dates = sorted(
        [*keeper.calendar(game), (game.last_round, text("keep.date.last"))], key=lambda date: date[0]
    )
    coming: list[Item] = [Remark(keeper.goal(game), rule, icon=icon("sign", "goal"))]
    coming += [_date(number, what) for number, what in dates if number >= game.round]
    heroes = {"": text("keep.hero.unnamed")} | {name: text(f"hero.{name}") for name in game.pack.heroes}
    corrections = [
        Field(text("keep.round"), game, "round", most=game.last_round, rule=rule, icon=icon("sign", "round")),
        Field(text("keep.ended"), game, "ended"),
        *keeper.corrections(game),
        *(Field(text("keep.hero", seat=seat), game.heroes, seat, options=heroes) for seat in game.seats),
    ]
    return [
        Block(text("keep.calendar"), coming, icon=icon("sign", "round")),
        Block(text("keep.corrections"), corrections, folded=True),
    ]


def _date(number: int, what: Text) -> Remark:
    return Remark(lambda words: words("keep.date", round=number, what=words(what.key, **what.args)))
