"""The server's part of the public surface, with the types that OpenAPI gives it."""

from collections.abc import Iterator

from tablee.server.api.routes import description
from tablee.server.problems import STATUS
from tests.release.listing import names, rows

CODES = """bad_request bad_setup bad_save illegal_choice too_deep too_large missing_key wrong_key forbidden
foreign_host foreign_origin no_such_table no_such_pack stale already_answered cannot_undo paused guided
game_over bot_plays unreadable_table server_full too_many_requests too_many_games too_many_bot_games
rule_failed internal not_stored not_confirmed"""


def public() -> dict[str, dict]:
    return {
        f"{method.upper()} {path.replace('{table_id}', '{id}')}": operation
        for path, methods in description()["paths"].items()
        for method, operation in methods.items()
        if not operation.get("x-internal")
    }


def facts() -> Iterator[tuple[str, list[str]]]:
    for cell, takes, gives in rows("Routes"):
        [route] = names(cell)
        operation = public()[route]
        [status] = operation["responses"].keys() - {"default"}
        taken, given = _taken(operation), _body(operation["responses"][status])
        needs = " ".join(["needs", *["key"] * bool(operation["security"]), *taken["required"]])
        yield f"{route} {needs}", [_field(taken, name) for name in names(takes)]
        yield f"{route} gives {status}", [_field(given, name) for name in names(gives)]
    refusal = _resolved({"$ref": "Problem"})
    yield "a refusal gives", [_field(refusal, "code"), _field(refusal, "detail")]
    yield "a refusal's code", [f"{code}={STATUS[code]}" for code in CODES.split()]


def _taken(operation: dict) -> dict:
    """The query and the body, as one object."""
    query = [each for each in operation.get("parameters", ()) if each["in"] == "query"]
    body = _resolved(_body(operation.get("requestBody", {})))
    return {
        "properties": {each["name"]: each["schema"] for each in query} | body.get("properties", {}),
        "required": [each["name"] for each in query if each["required"]] + body.get("required", []),
    }


def _body(message: dict) -> dict:
    return message.get("content", {}).get("application/json", {}).get("schema", {})


def _resolved(schema: dict) -> dict:
    return (
        description()["components"]["schemas"][schema["$ref"].split("/")[-1]] if "$ref" in schema else schema
    )


def _field(schema: dict, path: str) -> str:
    for name in path.split("."):
        schema = _object_in(schema)["properties"][name]
    return f"{path}:{_type(schema)}"


def _object_in(schema: dict) -> dict:
    schema = _resolved(schema)
    inner = [each for each in _alternatives(schema) if each.get("type") != "null"] or [schema.get("items")]
    return _object_in(inner[0]) if inner[0] else schema


def _alternatives(schema: dict) -> list[dict]:
    return schema.get("anyOf") or schema.get("oneOf") or []


def _type(schema: dict) -> str:
    schema = _resolved(schema)
    if alternatives := _alternatives(schema):
        return "|".join(sorted(map(_type, alternatives)))
    if "enum" in schema:
        return "string"
    return f"[{_type(schema['items'])}]" if schema["type"] == "array" else schema["type"]
