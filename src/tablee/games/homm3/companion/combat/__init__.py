"""A combat: the order of play, attacks, cards and the outcome."""
