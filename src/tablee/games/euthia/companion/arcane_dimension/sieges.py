"""Strikes on a Crystal or a Barrier (S-145 to S-147, S-151, S-152)."""

from tablee.games.euthia.companion.arcane_dimension.notebook import DimensionLedger, Siege
from tablee.games.euthia.companion.arcane_dimension.visits import die, spend_orb
from tablee.games.euthia.companion.gains import worded
from tablee.games.euthia.scenarios.arcane_dimension.dimension import CRYSTAL_TOKEN, ORB
from tablee.games.euthia.scenarios.arcane_dimension.wonders import (
    CRYSTAL_REWARD,
    FELLOWSHIP_FEE,
    breach_reward,
)
from tablee.games.euthia.vocabulary import effects, ways, written
from tablee.kit.companion import Talk, text

RULES = {"crystal": "S-145", "barrier": "S-151"}


def besiege(game: DimensionLedger, talk: Talk, site: str) -> None:
    """Notes what the hex shows. The strikes follow one by one."""
    siege = Siege(site, talk.number(text("keep.siege.toughness"), 1, rule=RULES[site]))
    if site == "barrier":
        siege.wounds = talk.number(text("keep.siege.wounds"), rule="S-151")
    elif (
        not game.is_solo
        and (rivals := talk.number(text("keep.siege.rivals"), 0, game.players - 1, "S-145")) > 0
    ):
        _pay_fee(game, rivals)
    game.inside.siege = siege
    game.emit("keep.siege.began", RULES[site], n=siege.toughness)


def _pay_fee(game: DimensionLedger, rivals: int) -> None:
    if game.is_fellowship:
        first, second = (worded(f"{due.tag} {due.n}") for (due,) in ways(FELLOWSHIP_FEE))
        game.emit("keep.siege.fee.team", "S-145", first=first, second=second)
    else:
        game.emit("keep.siege.fee", "S-145", n=rivals)


def strike(game: DimensionLedger, talk: Talk) -> None:
    visit, siege = game.inside, game.inside.siege
    assert siege is not None
    rule = RULES[siege.site]
    spend_orb(game, talk, rule)
    if siege.damage:
        talk.note(text("keep.siege.clover"), "S-147")
    siege.damage += talk.number(text("keep.siege.dealt"), rule=rule)
    if siege.wounds > 0:
        game.emit("keep.siege.hurts", "S-151", seat=visit.seat, n=siege.wounds)
    if siege.damage < siege.toughness:
        left = siege.toughness - siege.damage
        game.emit("keep.siege.holds", rule, damage=siege.damage, left=left, n=visit.orbs)
        return
    visit.siege = None
    if siege.site == "crystal":
        game.emit("keep.crystal.broken", "S-146", seat=visit.seat, gains=_take(game, CRYSTAL_REWARD))
    else:
        _breach(game, talk, siege.wounds)


def _breach(game: DimensionLedger, talk: Talk, wounds: int) -> None:
    seat, traveller = game.inside.seat, game.visitor
    game.emit("keep.breach.opened", "S-152", seat=seat)
    if traveller.breach:
        game.emit("keep.breach.again", "S-152")
        return
    traveller.breach = True
    lives = wounds <= 0 or talk.yes(text("keep.breach.survives", seat=seat, n=wounds), "S-152")
    game.emit("keep.breach.first", "S-152", gains=_take(game, breach_reward(lives)))
    if not lives:
        die(game, talk)


def _take(game: DimensionLedger, reward: str) -> tuple[str, ...]:
    """Notes its tokens, and words it but for the token that goes on the Crystal card."""
    gains = effects(reward)
    game.inside.orbs += sum(gain.n for gain in gains if gain.name == ORB)
    game.visitor.crystal_tokens += sum(gain.n for gain in gains if gain.name == CRYSTAL_TOKEN)
    return worded(written(gain for gain in gains if gain.name != CRYSTAL_TOKEN))
