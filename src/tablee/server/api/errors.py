"""Turns every failure into a Problem."""

import logging
from typing import Any

from litestar import Request, Response
from litestar.exceptions import HTTPException, ValidationException

from tablee.kit.photos import PhotoError
from tablee.server.api.access import AnyRequest
from tablee.server.problems import INTERNAL, STATUS, RefusedError
from tablee.server.schema import Problem

_SEE = "See /api/openapi.json."

logger = logging.getLogger(__name__)


class WaryRequest(Request[Any, Any, Any]):
    """Litestar would take JSON nested too deep to parse for a fault of the server's."""

    async def json(self) -> Any:
        try:
            return await super().json()
        except RecursionError:
            raise ValidationException("it is nested too deeply") from None


def answer_error(request: AnyRequest, error: Exception) -> Response[Problem]:
    if isinstance(error, PhotoError):
        error = RefusedError(error.code, str(error))
    if isinstance(error, RefusedError):
        headers = {"www-authenticate": "Bearer"} if error.problem.code == "missing_key" else None
        return Response(error.problem, status_code=STATUS[error.problem.code], headers=headers)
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
