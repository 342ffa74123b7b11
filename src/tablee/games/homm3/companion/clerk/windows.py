"""The moments at which cards are played (H-14). Only what they change is entered."""

from tablee.engine.decisions import Decision
from tablee.games.homm3.choices import PASS, Pick
from tablee.games.homm3.companion.clerk.clerk import Clerk, stand_in
from tablee.games.homm3.companion.clerk.questions import pick_among
from tablee.games.homm3.companion.clerk.strike_cards import enter_cards
from tablee.games.homm3.companion.naming import about
from tablee.games.homm3.display.effect_text import step_text
from tablee.games.homm3.rules.cards.buildings import building_plays
from tablee.games.homm3.rules.cards.power import cast_effect, casting_of, step_reached
from tablee.games.homm3.rules.cards.reactions import ability_plays, cancel_attack, morale_plays
from tablee.games.homm3.rules.cards.windows import Window, play_step
from tablee.games.homm3.rules.clash import damage
from tablee.games.homm3.state import Heroes
from tablee.kit.companion import Answer, text
from tablee.kit.words import capital

_RESISTED = -1


@stand_in(Window)
def window(clerk: Clerk, step: Window) -> None:
    table = clerk.table
    match step.moment:
        case "attack" if clerk.offers_cards:
            enter_cards(clerk, step, lambda seat: _plays(table, step, seat))
        case "power" if step.seats:
            _enter_power(clerk)
        case "opening" | "paralysed" | "rolled" | "lethal":
            for seat in step.seats:
                _offer_plays(clerk, step, seat)
    if step.moment == "lethal" and clerk.offers_cards and table.clash and not table.clash.cancelled:
        target, harm = table.units[table.clash.target], damage(table, table.clash, table.clash.faces)
        if table.players[target.seat].hero and clerk.talk.yes(
            about("keep.cards.saved", target, n=harm), "H-31"
        ):
            cancel_attack(table)


def _plays(table: Heroes, step: Window, seat: int) -> list[Pick]:
    """Those that lie face up, and bear on the moment."""
    found = morale_plays(table, seat, step.moment) + building_plays(table, seat, step.moment)
    return [play for play in found + ability_plays(table, seat, step.moment) if play.role == "act"]


def _offer_plays(clerk: Clerk, step: Window, seat: int) -> None:
    table = clerk.table
    while not (table.clash and (table.clash.no_die if step.moment == "rolled" else table.clash.cancelled)):
        plays = _plays(table, step, seat)
        choice = pick_among(clerk.book, clerk.talk, step, Decision("", seat, step.moment, ()), [*plays, PASS])
        if choice is PASS:
            return
        clerk.run(play_step(seat, choice))


def _enter_power(clerk: Clerk) -> None:
    """What units and lasting cards add is counted already."""
    table, casting = clerk.table, casting_of(clerk.table)
    effect = cast_effect(table, casting.card)

    def answer(added: int) -> Answer:
        reached = step_reached(table, effect, casting.power + added, casting.unit)
        return Answer(
            text("gain.power", n=added),
            detail=(lambda words: capital(step_text(words, effect, reached)))
            if reached
            else text("forecast.too_weak"),
        )

    answers = {
        added: answer(added)
        for added in sorted({0, *(max(0, s.power - casting.power) for s in effect.steps)})
    }
    if table.pack.cards[casting.card].kind == "spell" and table.players[1 - casting.seat].hero:
        answers[_RESISTED] = Answer(text("keep.card.resisted"))
    added = clerk.talk.pick(text("keep.card.power", card=casting.card), answers, "H-12")
    casting.resisted = added == _RESISTED
    casting.power += max(0, added)
