"""Rewards by rank, with ties shared (S-26)."""

from collections.abc import Sequence


def rank_of(tokens: Sequence[int], holder: int) -> int:
    """From 1. Those who tie share the best of their ranks."""
    return 1 + sum(count > tokens[holder] for count in tokens)


def ranked_shares(tokens: Sequence[int], rewards: Sequence[int]) -> list[int]:
    """What each holder takes of one currency. No token, no rank."""

    def share(holder: int) -> int:
        first, tied = rank_of(tokens, holder) - 1, tokens.count(tokens[holder])
        return sum(rewards[first : first + tied]) // tied

    return [share(holder) if count else 0 for holder, count in enumerate(tokens)]
