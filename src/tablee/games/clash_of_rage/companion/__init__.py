"""The upkeep of a game played with the real box: the ledger, the turn, the combat sums and the counters."""
