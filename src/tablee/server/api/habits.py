"""What many routes do alike: common parameters, downloads and uploaded pictures."""

from typing import Annotated

from litestar import Response
from litestar.exceptions.http_exceptions import RequestEntityTooLarge
from litestar.params import FromQuery, QueryParameter

from tablee.kit import photos
from tablee.kit.words import Language
from tablee.server.api.access import AnyRequest

Lang = FromQuery[Language]
Start = Annotated[int, QueryParameter(ge=0, le=2**31)]
PageSize = Annotated[int, QueryParameter(ge=1, le=200)]


def download(save: str, title: str) -> Response[bytes]:
    name = f"tablee-{title.replace('/', '-')}.json"
    return Response(save.encode(), headers={"content-disposition": f'attachment; filename="{name}"'})


async def picture_in(request: AnyRequest) -> bytes:
    """The body of a route whose limit is that of a photo."""
    try:
        return await request.body()
    except RequestEntityTooLarge:
        raise photos.too_large(f"{photos.MOST_BYTES // 2**20} MiB") from None
