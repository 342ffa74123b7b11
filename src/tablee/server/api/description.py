"""The OpenAPI description. Litestar describes the routes, and msgspec the bodies that it encodes."""

from importlib.metadata import version
from typing import Any

import msgspec
from litestar import Litestar, Router
from litestar.openapi import OpenAPIConfig

from tablee.kit.companion.entries import Tap
from tablee.kit.forms import Form
from tablee.kit.reference import Reference
from tablee.server.api.live import ClientMessage, ServerMessage
from tablee.server.companion import schema as companion
from tablee.server.schema import basics, company, errors, history, live, lobby, play, shelf
from tablee.server.workshop import schema as workshop

_ABOUT = (
    "Later releases keep the routes and fields that docs/compatibility.md lists. Those marked x-internal "
    "serve the page and may change, as may its WebSocket at /api/live, which takes ClientMessage and sends "
    "ServerMessage."
)
_REF = "#/components/schemas/{name}"
# Kept for good: see docs/compatibility.md. The others serve the page.
_PUBLIC = (
    "read_server",
    "list_games",
    "create_table",
    "list_tables",
    "import_table",
    "read_table",
    "play_move",
    "undo_move",
    "read_keys",
    "export_table",
    "delete_table",
)
_KEYLESS = (
    "read_server",
    "list_games",
    "read_game",
    "read_picture",
    "read_reference",
    "read_rule",
    "search_rules",
    "make_sheet",
    "fill_form",
    "create_table",
    "create_lesson",
    "list_held_tables",
    "create_sitting",
)
_SAVE = {"application/json": {"schema": {"type": "object", "description": "A Tablée save."}}}
_BYTES = {"schema": {"type": "string", "format": "binary"}}
_FILE = {"application/octet-stream": _BYTES}


def describe(api: Router) -> dict[str, Any]:
    config = OpenAPIConfig(
        "Tablée",
        version("tablee"),
        description=_ABOUT,
        use_handler_docstrings=True,
        operation_id_creator=lambda handler, *_: handler.handler_name,
    )
    document: dict[str, Any] = Litestar(
        [api], openapi_config=config, logging_config=None
    ).openapi_schema.to_schema()
    document["components"] = {
        "schemas": _bodies(),
        "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}},
    }
    operations = {each["operationId"]: each for path in document["paths"].values() for each in path.values()}
    problem = {"application/json": {"schema": {"$ref": _REF.format(name="Problem")}}}
    for name, operation in operations.items():
        operation["security"] = [] if name in _KEYLESS else [{"key": []}]
        if name not in _PUBLIC:
            operation["x-internal"] = True
        # In place of Litestar's own error body.
        operation["responses"].pop("400", None)
        operation["responses"]["default"] = {"description": "Refused", "content": problem}
    operations["report_problem"]["responses"]["201"]["content"] = _SAVE
    operations["read_report"]["responses"]["200"]["content"] = _SAVE
    for kind in ("table", "sitting"):
        operations[f"import_{kind}"]["requestBody"] = {"required": True, "content": _SAVE}
        operations[f"export_{kind}"]["responses"]["200"]["content"] = _SAVE
    pictures = {f"image/{kind}": _BYTES for kind in ("jpeg", "png", "webp")}
    for upload, read in (("upload_photo", "read_photo"), ("keep_picture", "read_picture")):
        operations[upload]["requestBody"] = {"required": True, "content": pictures}
        operations[read]["responses"]["200"]["content"] = {"image/jpeg": _BYTES}
    for name in ("check_pack", "import_pack"):
        operations[name]["requestBody"] = {"required": True, "content": _FILE}
    operations["export_pack"]["responses"]["200"]["content"] = _FILE
    return document


def _bodies() -> dict[str, Any]:
    structs = [
        value
        for module in (basics, errors, shelf, lobby, play, company, history, live, companion, workshop)
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, msgspec.Struct) and value.__struct_fields__
    ]
    (client, server, *_), components = msgspec.json.schema_components(
        [ClientMessage, ServerMessage, Reference, Form, Tap, *structs], ref_template=_REF
    )
    return dict(sorted((components | {"ClientMessage": client, "ServerMessage": server}).items()))
