"""Each hero's Magic Defence, abysses and Manifestations (S-100, S-102, S-103, S-110 to S-113)."""

from tablee.games.euthia.companion.faces.fury import (
    PROTECTION,
    protection_side,
    protects,
    read_protection,
    wounds_of,
)
from tablee.games.euthia.companion.faces.notebook import FacesLedger
from tablee.games.euthia.companion.faces.towers import refuges
from tablee.games.euthia.companion.heroes import hero_row
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import NUMERALS
from tablee.games.euthia.rules.general.towers import TOWER_REACH
from tablee.games.euthia.scenarios.faces import ABYSS_ROUNDS
from tablee.games.euthia.scenarios.faces.fury import DEFENCE
from tablee.kit.companion import Answer, Badge, Button, Field, Grid, Row, Talk, Wording, text

ALONE = -1


def kill_minion(game: FacesLedger, talk: Talk, seat: int) -> None:
    partners = {
        each: Answer(text("companion.seat", seat=each), seat=each)
        for each in game.seats
        if game.is_fellowship and each != seat and not game.challengers[each].defence
    }
    partner = talk.pick(
        text("keep.minion.shared"), {ALONE: Answer(text("keep.minion.alone"))} | partners, "S-221"
    )
    game.emit("keep.minion.killed", "S-103")
    _recharge(game, seat, "S-100")
    if partner != ALONE:
        _recharge(game, partner, "S-221")


def enter_tower(game: FacesLedger, talk: Talk, seat: int) -> None:
    if not refuges(game):
        talk.doubt(text("keep.faces.no_refuge"), "S-102")
    _recharge(game, seat, "S-102")
    game.emit("keep.faces.cast_out", "S-102", seat=seat, n=TOWER_REACH)


def _recharge(game: FacesLedger, seat: int, rule: str) -> None:
    hero = game.challengers[seat]
    if not hero.defence:
        hero.defence = True
        game.emit("keep.defence.recharged", rule, seat=seat)


def _unpaid(game: FacesLedger, seat: int) -> list[str]:
    """The colours of which an abyss is out, and lacks the hero's token."""
    paid = game.challengers[seat].paid
    return [colour for colour in game.open_colours if paid[colour] < game.abysses_of(colour)]


def _unbeaten(game: FacesLedger, seat: int) -> list[str]:
    beaten = game.challengers[seat].beaten
    return [colour for colour in game.open_colours if not beaten[colour]]


def pay_abyss(game: FacesLedger, talk: Talk, seat: int) -> None:
    answers = {colour: text("keep.abyss", colour=colour) for colour in _unpaid(game, seat)}
    colour = talk.pick(text("keep.abyss.which"), answers, "S-110")
    game.challengers[seat].paid[colour] += 1
    game.emit("keep.abyss.paid", "S-110", seat=seat, colour=colour)
    if colour not in _unpaid(game, seat):
        game.emit("keep.manifestation.open", "S-111", seat=seat, enemy=f"{colour}_manifestation")


def beat_manifestation(game: FacesLedger, talk: Talk, seat: int) -> None:
    answers = {
        colour: Answer(text(f"enemy.{colour}_manifestation"), icon("enemy", f"{colour}_manifestation"))
        for colour in _unbeaten(game, seat)
    }
    colour = talk.pick(text("keep.manifestation.which"), answers, "S-111")
    if colour in _unpaid(game, seat):
        talk.doubt(text("keep.manifestation.unpaid", seat=seat, colour=colour), "S-111")
    hero = game.challengers[seat]
    hero.paid[colour], hero.beaten[colour] = game.abysses_of(colour), True
    game.emit("keep.manifestation.beaten", "S-112", seat=seat, enemy=f"{colour}_manifestation")
    if protects(game, colour):
        key = "keep.protection.taken" if protection_side(game, seat) == 1 else "keep.protection.flipped"
        game.emit(key, "S-113", n=read_protection(game, talk, seat))


def row(game: FacesLedger, seat: int) -> Row:
    deeds = (
        (kill_minion, "minion", True),
        (enter_tower, "tower", game.towers > 0),
        (pay_abyss, "abyss", _unpaid(game, seat)),
        (beat_manifestation, "manifestation", _unbeaten(game, seat)),
    )
    buttons = [
        Button(
            text(f"keep.faces.deed.{name}", seat=seat),
            chore,
            (seat,),
            short=text(f"keep.faces.deed.{name}.short"),
        )
        for chore, name, is_offered in deeds
        if is_offered
    ]
    return hero_row(game, seat, badges=_badges(game, seat), buttons=buttons, items=_fields(game, seat))


def _badges(game: FacesLedger, seat: int) -> list[Badge]:
    is_active, wounds = game.challengers[seat].defence, wounds_of(game, seat)
    state = text("keep.defence.active" if is_active else "keep.defence.spent")
    badges = [Badge(state, icon=icon("token", DEFENCE), tone="good" if is_active else "bad")]
    if wounds is not None:
        badges.append(Badge(text("keep.fury"), str(wounds), icon("sign", "fury")))
    if side := protection_side(game, seat):
        badges.append(Badge(text("keep.protection.side"), NUMERALS[side], icon("token", PROTECTION)))
    return badges


def _fields(game: FacesLedger, seat: int) -> list[Field]:
    hero = game.challengers[seat]
    fields = [
        Field(text("keep.fury.health"), hero, "max_health", rule="S-104", icon=icon("sign", "health")),
        Field(text("keep.defence.active"), hero, "defence", icon=icon("token", DEFENCE)),
    ]
    for colour in ABYSS_ROUNDS:
        paid = text("keep.abyss.paid.count", colour=colour)
        fields += [
            Field(paid, hero.paid, colour, most=game.abysses_of(colour), rule="S-110"),
            Field(text("keep.manifestation.is_beaten", enemy=f"{colour}_manifestation"), hero.beaten, colour),
        ]
    return fields


def grid(game: FacesLedger) -> Grid:
    rows: list[list[Wording]] = [
        [
            text("companion.seat", seat=seat),
            *("✓" if hero.beaten[c] else f"{hero.paid[c]}/{game.abysses_of(c)}" for c in ABYSS_ROUNDS),
        ]
        for seat, hero in enumerate(game.challengers)
    ]
    return Grid([text("keep.faces.hero"), *(text(f"colour.{colour}") for colour in ABYSS_ROUNDS)], rows)
