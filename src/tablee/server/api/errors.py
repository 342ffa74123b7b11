"""Turns every failure into a Problem."""

import logging
from typing import Any

from litestar import Request, Response
from litestar.exceptions import HTTPException, InternalServerException, ValidationException

from tablee.kit.photos import PhotoError
from tablee.server.api.access import AnyRequest
from tablee.server.problems import INTERNAL, STATUS, RefusedError, check_nesting
from tablee.server.schema.errors import Problem

_SEE = "See /api/openapi.json."

logger = logging.getLogger(__name__)


class WaryRequest(Request[Any, Any, Any]):
    """Litestar would take a client that hangs up, or JSON too deep to parse, for the server's own fault."""

    async def body(self) -> bytes:
        try:
            return await super().body()
        except InternalServerException:
            raise ValidationException("it was cut short") from None

    async def json(self) -> Any:
        check_nesting(await self.body())
        return await super().json()


def answer_error(request: AnyRequest, error: Exception) -> Response[Problem]:
    if isinstance(error, PhotoError):
        error = RefusedError(error.code, str(error))
    if isinstance(error, RefusedError):
        return Response(error.problem, status_code=error.status, headers=error.headers)
    if isinstance(error, HTTPException) and error.status_code < 500:
        return Response(_problem(request, error), status_code=error.status_code, headers=error.headers)
    logger.error("%s %s failed", request.method, request.scope["path"], exc_info=error)
    return Response(INTERNAL, status_code=STATUS["internal"])


def _problem(request: AnyRequest, error: HTTPException) -> Problem:
    if error.status_code in (404, 405):
        return Problem("not_found", f"There is no route {request.method} {request.scope['path']}. {_SEE}")
    if error.status_code == 413:
        most = request.route_handler.resolve_request_max_body_size()
        return Problem("too_large", f"The body is over the limit of {most} bytes. Check what is being sent.")
    causes = error.detail
    if isinstance(error, ValidationException) and isinstance(error.extra, list):
        causes = "; ".join(_cause(each.get("key", "data"), each["message"]) for each in error.extra)
    return Problem("bad_request", f"The request is malformed ({causes}). {_SEE}")


def _cause(field: str, message: str) -> str:
    """Litestar calls the body `data`, and gives only that name when there is none."""
    if field != "data":
        return f"{field}: {message}"
    return "it has no body" if message == "'data'" else message
