"""The built client. It routes by the URL's hash, so there is one page."""

import mimetypes
from pathlib import Path

from litestar import MediaType, Response, Router, get, route
from litestar.exceptions import NotFoundException
from litestar.params import FromPath

from tablee.server.problems import RefusedError

STATIC = Path(__file__).parent.parent / "static"
# An asset's name holds a hash of its content, so it never changes.
_FOREVER = {"cache-control": "max-age=31536000, immutable"}


def page_router(folder: Path, prefix: str) -> Router:
    # The Windows registry may call scripts plain text, and browsers then refuse to run them.
    mimetypes.add_type("text/javascript", ".js")

    @route("/", http_method=["GET", "HEAD"], media_type=MediaType.HTML, sync_to_thread=True)
    def index() -> Response[bytes]:
        try:
            page = (folder / "index.html").read_bytes()
        except FileNotFoundError:
            raise RefusedError(
                "no_client",
                "The browser client is not built. In a checkout, run 'make play'; else reinstall Tablée.",
            ) from None
        # The page may have been opened without the slash that ends its prefix.
        return Response(page.replace(b'"./assets/', f'"{prefix}/assets/'.encode()) if prefix else page)

    @get("/assets/{name:str}", sync_to_thread=True)
    def asset(name: FromPath[str]) -> Response[bytes]:
        # Looked for among the files, so that no path is ever built from a request.
        file = next((each for each in folder.glob("assets/*.*") if each.name == name), None)
        if file is None:
            raise NotFoundException
        media_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
        return Response(file.read_bytes(), media_type=media_type, headers=_FOREVER)

    return Router("/", route_handlers=[index, asset])
