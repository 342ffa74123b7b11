"""The WebSocket: a tab says what it watches, and gets each revision as its key may see it."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import msgspec
from litestar import WebSocket, post, websocket
from litestar.exceptions import WebSocketDisconnect

from tablee.server.api.access import TheLobby, TheRegister, admit
from tablee.server.api.callers import caller_of
from tablee.server.codec import encode
from tablee.server.companion.register import Register
from tablee.server.companion.schema import Follow, SittingMessage
from tablee.server.limits import REQUESTS
from tablee.server.problems import INTERNAL, RefusedError, check_nesting
from tablee.server.schema.errors import Problem
from tablee.server.schema.live import Beat, Company, Notice, PatchMessage, Ping, Refusal, StateMessage, Watch
from tablee.server.studio.studio import Studio
from tablee.server.tables.lobby import Lobby

BEAT_SECONDS = 15.0
WATCH_WITHIN_SECONDS = 10.0
POLICY_VIOLATION = 1008
TRY_AGAIN_LATER = 1013
# ASGI has a send on a closed connection raise an OSError.
GONE = (WebSocketDisconnect, OSError)

Socket = WebSocket[Any, Any, Any]
ClientMessage = Watch | Follow | Ping
ServerMessage = StateMessage | PatchMessage | Company | SittingMessage | Notice | Beat | Refusal

logger = logging.getLogger(__name__)
_decoder: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)


@websocket("/live")
async def live(socket: Socket, lobby: TheLobby, register: TheRegister) -> None:
    await socket.accept()
    try:
        with caller_of(socket.scope).socket():
            await _converse(socket, lobby, register)
    except* GONE:
        pass
    except* RefusedError as refused:
        await _refuse(
            socket, next(each.problem for each in refused.exceptions if isinstance(each, RefusedError))
        )
    except* Exception:
        logger.exception("A WebSocket failed")
        await _refuse(socket, INTERNAL)


@post("/live", status_code=204, include_in_schema=False)
async def knock() -> None:
    """A page cannot read why its socket was refused, so it posts here to hear the guard's reason."""


async def _converse(socket: Socket, lobby: Lobby, register: Register) -> None:
    """Ends only by raising. The socket is read all along, since that is how a disconnection shows."""
    try:
        watch = await asyncio.wait_for(_next_watch(socket), WATCH_WITHIN_SECONDS)
    except TimeoutError:
        raise RefusedError("missing_key", "No key came. Send a 'watch' message once connected.") from None
    while True:
        async with asyncio.TaskGroup() as tasks:
            relay = tasks.create_task(
                _relay(socket, lobby, watch) if isinstance(watch, Watch) else _follow(socket, register, watch)
            )
            beat = tasks.create_task(_beat(socket))
            watch = await _next_watch(socket)
            relay.cancel()
            beat.cancel()


async def _next_watch(socket: Socket) -> Watch | Follow:
    while True:
        text = (await socket.receive_text()).encode()
        caller_of(socket.scope).spend(REQUESTS)
        check_nesting(text)
        try:
            message = _decoder.decode(text)
        except msgspec.DecodeError as error:
            raise RefusedError(
                "bad_request", f"The message is malformed ({error}). See ClientMessage in /api/openapi.json."
            ) from None
        if not isinstance(message, Ping):
            return message
        await _send(socket, Beat())


async def _relay(socket: Socket, lobby: Lobby, watch: Watch) -> None:
    access = admit(lobby.keysmith, await lobby.record(watch.table), watch.key)
    table = await lobby.open(watch.table)
    studio: Studio = socket.app.state.studio
    company = None
    with table.watched(access.seat) as feed, studio.drawing(access.seat, watch) as draw:
        while True:
            news, record = await feed.get(), table.position.record
            if record.locks != access.record.locks:
                access = admit(lobby.keysmith, record, watch.key)
            if news is None:
                told, company = company, table.presence.company_for(access.seat, record)
                if company != told:
                    await _send(socket, company)
                continue
            if isinstance(news, Notice):
                await _send(socket, news)
                continue
            await socket.send_text(await draw(news))


async def _follow(socket: Socket, register: Register, follow: Follow) -> None:
    admit(register.keysmith, await register.record(follow.sitting), follow.key)
    desk = await register.open(follow.sitting)
    async for position in desk.positions():
        # Each time, since a seat's key stops working when the seat is released.
        access = admit(register.keysmith, position.record, follow.key)
        await _send(socket, SittingMessage(desk.state(access.reader(follow.lang))))


async def _beat(socket: Socket) -> None:
    """A page cannot see the protocol's own pings, so it needs these to notice a dead connection."""
    while True:
        await asyncio.sleep(BEAT_SECONDS)
        await _send(socket, Beat())


async def _refuse(socket: Socket, problem: Problem) -> None:
    with suppress(*GONE):
        if problem.code in ("not_stored", "not_confirmed"):
            # A page gives up after a refusal, whereas it connects again after this.
            await socket.close(TRY_AGAIN_LATER)
            return
        await _send(socket, Refusal(problem))
        await socket.close(POLICY_VIOLATION)


async def _send(socket: Socket, message: ServerMessage) -> None:
    await socket.send_text(encode(message))
