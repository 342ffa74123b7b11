"""The Weakening card's rewards: claimed at a trading post, or paid in part at the end (S-78, S-79)."""

from tablee.games.euthia.companion.head_hunter.notebook import HydraLedger
from tablee.games.euthia.scenarios.head_hunter.weakening import claimable
from tablee.games.euthia.vocabulary import amount
from tablee.kit.companion import Field, Talk, Text, text

QUOTED_SPACES = 4
"""The booklet's example gives the thresholds of these, and the reputation of the last of them."""


def _quoted(game: HydraLedger) -> list[int]:
    return list(game.pack.hydra.weakening)[:QUOTED_SPACES]


def _next_label(threshold: int) -> Text:
    return text("keep.weakening.next.printed", n=threshold)


def _reputation_label(threshold: int) -> Text:
    return text("keep.weakening.reputation.printed", n=threshold)


def thresholds(game: HydraLedger) -> list[int]:
    """Those known so far."""
    known = _quoted(game)
    while (following := game.card_says(_next_label(known[-1])) or 0) > known[-1]:
        known.append(following)
    return known


def read_thresholds(game: HydraLedger, talk: Talk) -> None:
    """As far as a hero may have come."""
    last = _quoted(game)[-1]
    while max(game.damage) > last and (following := talk.printed(_next_label(last), rule="S-78")) > last:
        last = following


def owed(game: HydraLedger, seat: int) -> list[int]:
    claimed = [threshold for threshold, is_claimed in game.claimed[seat].items() if is_claimed]
    return claimable(thresholds(game), game.damage[seat], claimed)


def claim(game: HydraLedger, talk: Talk, seat: int) -> None:
    earned = tuple(owed(game, seat))
    if len(earned) > 1:
        spaces = {threshold: f"{threshold}+" for threshold in earned}
        earned = tuple(sorted(talk.several(text("keep.weakening.which"), spaces, least=1, rule="S-78")))
    game.claimed[seat] |= dict.fromkeys(earned, True)
    game.emit("keep.weakening.claimed", "S-78", seat=seat, thresholds=earned, n=len(earned))


def claim_fields(game: HydraLedger, seat: int) -> list[Field]:
    return [
        Field(text("keep.weakening.is_claimed", n=threshold), game.claimed[seat], threshold, missing=False)
        for threshold in thresholds(game)
        if threshold <= game.damage[seat]
    ]


def read_leftovers(game: HydraLedger, talk: Talk) -> None:
    read_thresholds(game, talk)
    for threshold in sorted({n for seat in game.seats for n in owed(game, seat)} - {_quoted(game)[-1]}):
        talk.printed(_reputation_label(threshold), rule="S-79")


def leftovers(game: HydraLedger, seat: int) -> int:
    """The reputation of the unclaimed rewards, as far as it has been read."""
    quoted = _quoted(game)[-1]
    return sum(
        amount(game.pack.hydra.weakening[n], "rep")
        if n == quoted
        else game.card_says(_reputation_label(n)) or 0
        for n in owed(game, seat)
    )
