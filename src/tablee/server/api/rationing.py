"""Whether a visitor may start another game."""

from collections.abc import Sequence

from tablee.server import limits
from tablee.server.api.access import AnyRequest
from tablee.server.api.callers import caller_of
from tablee.server.problems import RefusedError
from tablee.server.store import census


async def allow_new_game(request: AnyRequest, bots: Sequence[bool] = ()) -> None:
    """`bots` says of each seat of a table whether a bot takes it."""
    caller, store = caller_of(request.scope), request.app.state.store
    if caller.limits is None:
        return
    caller.spend(limits.GAMES)
    if await store.run(census.count_games) >= limits.MOST_STORED_GAMES:
        raise RefusedError(
            "server_full",
            f"This server takes no more than {limits.MOST_STORED_GAMES} games from visitors. "
            "Ask its owner to delete some, or to start this one.",
        )
    if bots and all(bots):
        if await store.run(census.count_running_bot_games) >= limits.MOST_RUNNING_BOT_GAMES:
            raise RefusedError(
                "too_many_bot_games",
                f"Bots are already playing among themselves at {limits.MOST_RUNNING_BOT_GAMES} tables, "
                "which is the limit. Seat a person, or wait for one of those games to end.",
            )
        caller.spend(limits.BOT_GAMES)
