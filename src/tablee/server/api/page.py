"""The built client. It routes by the URL's hash, so there is one page."""

import mimetypes
from pathlib import Path

from litestar import MediaType, Response, Router, get
from litestar.datastructures import CacheControlHeader
from litestar.static_files import create_static_files_router

from tablee.server.problems import RefusedError

STATIC = Path(__file__).parent.parent / "static"
YEAR = 365 * 24 * 3600


def page_router(folder: Path) -> Router:
    # The Windows registry may call scripts plain text, and browsers then refuse to run them.
    mimetypes.add_type("text/javascript", ".js")

    @get("/", media_type=MediaType.HTML, sync_to_thread=True)
    def index() -> Response[bytes]:
        try:
            return Response((folder / "index.html").read_bytes())
        except FileNotFoundError:
            raise RefusedError(
                "no_client",
                "The browser client is not built. In a checkout, run 'make play'; else reinstall Tablée.",
            ) from None

    # An asset's name holds a hash of its content, so it never changes.
    forever = CacheControlHeader(max_age=YEAR, immutable=True)
    assets = create_static_files_router("/assets", [folder / "assets"], cache_control=forever)
    return Router("/", route_handlers=[index, assets], include_in_schema=False)
