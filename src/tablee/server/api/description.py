"""The OpenAPI description. Litestar describes the routes, and msgspec the bodies that it encodes."""

from importlib.metadata import version
from typing import Any

import msgspec
from litestar import Litestar, Router
from litestar.openapi import OpenAPIConfig

from tablee.kit.forms import Form
from tablee.kit.reference import Reference
from tablee.server import schema

_REF = "#/components/schemas/{name}"
_KEYLESS = ("read_server", "list_games", "read_reference", "fill_form", "create_table")
_SAVE = {"application/json": {"schema": {"type": "object", "description": "A Tablée save."}}}


def describe(api: Router) -> dict[str, Any]:
    config = OpenAPIConfig(
        "Tablée",
        version("tablee"),
        description="The WebSocket at /api/live takes ClientMessage and sends ServerMessage.",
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
        # In place of Litestar's own error body.
        operation["responses"].pop("400", None)
        operation["responses"]["default"] = {"description": "Refused", "content": problem}
    operations["import_table"]["requestBody"] = {"required": True, "content": _SAVE}
    operations["export_table"]["responses"]["200"]["content"] = _SAVE
    return document


def _bodies() -> dict[str, Any]:
    structs = [
        value
        for value in vars(schema).values()
        if isinstance(value, type) and issubclass(value, msgspec.Struct) and value.__struct_fields__
    ]
    (client, server, *_), components = msgspec.json.schema_components(
        [schema.ClientMessage, schema.ServerMessage, Reference, Form, *structs], ref_template=_REF
    )
    return dict(sorted((components | {"ClientMessage": client, "ServerMessage": server}).items()))
