"""A line for each hero, each Risen and each ally."""

from dataclasses import replace

from tablee.games.euthia.companion.heroes import hero_row
from tablee.games.euthia.companion.trampling import half_life_button
from tablee.games.euthia.companion.underworld.allies import call_behemoth, call_golem
from tablee.games.euthia.companion.underworld.notebook import UnderworldLedger
from tablee.games.euthia.companion.underworld.risen import attack
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.scenarios.underworld.allies import ALLIES, BEHEMOTH
from tablee.games.euthia.scenarios.underworld.risen import BROOCH, RISEN
from tablee.kit.companion import Badge, Block, Button, Field, Item, Row, Talk, text


def blocks(game: UnderworldLedger) -> list[Block]:
    allies: list[Item] = [_ally_row(game, ally) for ally in ALLIES.values()]
    if game.appeared[BEHEMOTH]:
        allies.append(half_life_button())
    every = [
        Block(text("keep.risen.attacks"), [_hunter_row(game, seat) for seat in game.seats]),
        Block(text("keep.allies"), allies, icon=icon("do", "call_ally")),
        Block(text("keep.risen"), [_risen_row(game, risen) for risen in RISEN], icon=icon("scenario", "6")),
    ]
    return every if any(map(game.roams, RISEN)) else every[::-1]


def appear(game: UnderworldLedger, talk: Talk, figure: str) -> None:
    game.appeared[figure] = True
    game.emit(f"keep.appears.{figure}", "S-119" if figure in RISEN else "S-128")
    if figure in RISEN:
        game.emit("keep.risen.explores", "S-120")


def _awaited(figure: str) -> Row:
    label = text("keep.appears", figure=figure)
    return Row(
        text(f"figure.{figure}"),
        subtitle=text(f"keep.awaited.{figure}"),
        icon=icon("figure", figure),
        buttons=[Button(label, appear, (figure,), short=text("keep.appears.short"))],
    )


def _hunter_row(game: UnderworldLedger, seat: int) -> Row:
    hunter = game.hunters[seat]
    state = text("keep.brooch.ready" if hunter.brooch else "keep.brooch.used")
    buttons = [
        Button(
            text("keep.risen.attack", seat=seat, risen=risen),
            attack,
            (seat, risen),
            icon=icon("figure", risen),
            short=text(f"keep.risen.name.{risen}"),
        )
        for risen in RISEN
        if game.roams(risen)
    ]
    return hero_row(
        game,
        seat,
        badges=[Badge(state, icon=icon("item", BROOCH), tone="good" if hunter.brooch else "plain")],
        buttons=buttons,
        items=[Field(text("keep.brooch.ready"), hunter, "brooch", icon=icon("item", BROOCH))],
    )


def _risen_row(game: UnderworldLedger, risen: str) -> Row:
    cap, placed = game.tokens_to_fell(risen), game.tokens_on(risen)
    tokens = [
        Field(
            text("keep.risen.tokens.of", seat=seat),
            hunter.tokens,
            risen,
            most=cap - placed + hunter.tokens[risen],
            rule="S-122",
        )
        for seat, hunter in enumerate(game.hunters)
    ]
    if not game.appeared[risen] and not placed:
        return replace(_awaited(risen), items=tokens)
    return Row(
        text(f"figure.{risen}"),
        subtitle="" if game.roams(risen) else text("keep.risen.fallen"),
        icon=icon("figure", risen),
        state="" if game.roams(risen) else "done",
        badges=[Badge(text("keep.risen.tokens"), f"{placed}/{cap}", icon("hex", "hero-token"))],
        items=tokens,
    )


def _ally_row(game: UnderworldLedger, ally: str) -> Row:
    if not game.appeared[ally]:
        return _awaited(ally)
    chore, is_called = (
        (call_behemoth, game.behemoth_called) if ally == BEHEMOTH else (call_golem, game.golem_gems > 0)
    )
    call = Button(text("keep.ally.call", figure=ally), chore, short=text("keep.ally.call.short"))
    return Row(
        text(f"figure.{ally}"),
        subtitle=text("keep.ally.called" if is_called else f"keep.ally.cost.{ally}"),
        icon=icon("figure", ally),
        state="now" if is_called else "",
        buttons=[] if is_called else [call],
    )
