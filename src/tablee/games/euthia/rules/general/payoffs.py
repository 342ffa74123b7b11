"""The table on which a strike's damage is looked up."""

from collections.abc import Sequence

from tablee.games.euthia.pack.scenarios import Payoff


def payoff_for(payoffs: Sequence[Payoff], damage: int) -> Payoff:
    """Below the first band there are only its wounds (S-121)."""
    return next(
        (each for each in reversed(payoffs) if each.least <= damage), Payoff(0, wounds=payoffs[0].wounds)
    )
