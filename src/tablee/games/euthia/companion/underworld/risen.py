"""An attack on a Risen, then its flight or its fall (S-119 to S-126, S-133)."""

from tablee.games.euthia.companion.draws import choose_hex
from tablee.games.euthia.companion.gains import worded
from tablee.games.euthia.companion.rounds import queue_acid
from tablee.games.euthia.companion.underworld.allies import bonuses, dismiss
from tablee.games.euthia.companion.underworld.cards import look_up, other_gain, read_back
from tablee.games.euthia.companion.underworld.notebook import Flight, UnderworldLedger
from tablee.games.euthia.rules.attacks import capped, with_bonus
from tablee.games.euthia.scenarios.underworld.risen import FARRUGA, FARRUGA_WOUNDS, HYDRA, spoils_for
from tablee.kit.companion import Talk, text


def attack(game: UnderworldLedger, talk: Talk, seat: int, risen: str) -> None:
    flee(game, talk)
    hunter = game.hunters[seat]
    if not hunter.brooch:
        talk.doubt(text("keep.brooch.doubt", seat=seat), "S-121")
    hunter.brooch = False
    damage = _ask_damage(game, talk, risen)
    band, payoff = look_up(talk, risen, damage)
    if not band:
        game.emit("keep.risen.short", "S-121", seat=seat, damage=damage, n=payoff.wounds)
        return
    tokens = capped(payoff.tokens, game.tokens_left(risen))
    hunter.tokens[risen] += tokens
    left = game.tokens_left(risen)
    game.emit("keep.risen.hit", "S-122", seat=seat, damage=damage, band=band, n=tokens, risen=risen)
    gains = worded(payoff.reward, *other_gain(game, talk, risen, band))
    if not left:
        game.emit("keep.risen.falls", "S-133", seat=seat, risen=risen, gains=gains)
        _fall(game, talk, seat, risen)
        return
    game.emit("keep.risen.wounds", "S-122", seat=seat, n=payoff.wounds, gains=gains)
    if tokens:
        game.flight = Flight(risen, seat)


def _ask_damage(game: UnderworldLedger, talk: Talk, risen: str) -> int:
    bonus, _ = bonuses(game)
    dismiss(game)
    if not bonus:
        return talk.number(text("keep.risen.damage.ask", risen=risen), rule="S-121")
    talk.note(text("keep.risen.steps.help", n=bonus), "S-132")
    first = talk.number(text("keep.risen.step.first"), rule="S-132")
    second = talk.number(text("keep.risen.step.second"), rule="S-132")
    game.emit("keep.ally.added" if first else "keep.ally.lost", "S-132", n=bonus)
    return with_bonus(first, bonus) + second


def succumb(game: UnderworldLedger, talk: Talk, seat: int) -> None:
    """To the wounds of the attack just made."""
    game.flight = None
    game.emit("keep.risen.kills", "S-30", seat=seat)


def flee(game: UnderworldLedger, talk: Talk) -> None:
    """If one is to. Whatever is entered next waits for this, so that its after-effect is not lost."""
    if game.flight is None:
        return
    risen, seat, game.flight = game.flight.risen, game.flight.attacker, None
    talk.note(text("keep.risen.move", risen=risen), "S-124")
    if choose_hex(game, talk, text(f"keep.risen.haunt.{risen}")):
        game.emit("keep.risen.moved", "S-120", risen=risen)
        game.emit("keep.risen.vacated", "S-123", seat=seat, risen=risen)
    else:
        game.emit("keep.risen.stays", "S-124", risen=risen)
    if risen == HYDRA:
        queue_acid(game)
    elif risen == FARRUGA:
        game.emit("keep.risen.lashes", "S-125", n=FARRUGA_WOUNDS)


def _fall(game: UnderworldLedger, talk: Talk, seat: int, risen: str) -> None:
    game.emit("keep.risen.leaves", "S-133", seat=seat, risen=risen, ours=1)
    back = read_back(talk, risen)
    for each, hunter in enumerate(game.hunters):
        if (n := hunter.tokens[risen]) > 0:
            others = [
                other_gain(game, talk, risen, band) for band, payoff in back.items() if payoff.least <= n
            ]
            gains = worded(spoils_for(list(back.values()), n), *sum(others, ()))
            game.emit("keep.risen.spoils", "S-133", seat=each, n=n, gains=gains)
