"""Copies a state and finds its piles, by its declared types, so that no game keeps such code by hand."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar, cast

from msgspec import Struct, inspect

from tablee.engine.secrecy import Card, Pile

T = TypeVar("T", bound=Struct)
Copier = Callable[[Any], Any]

_KEYS = (inspect.IntType, inspect.StrType, inspect.LiteralType, inspect.EnumType)
_SCALARS = (*_KEYS, inspect.NoneType, inspect.BoolType, inspect.FloatType, inspect.BytesType)


def duplicate(value: T) -> T:
    """A deep copy that shares whatever is immutable."""
    copy: T = _COPIERS[type(value)](value)
    return copy


def piles_in(value: Struct) -> list[Pile]:
    """Every pile that holds a card, in the order of the state's fields."""
    piles: list[Pile] = []
    _gather([value], piles)
    return piles


class _Copiers(dict[type[Struct], Copier]):
    def __missing__(self, cls: type[Struct]) -> Copier:
        return self.setdefault(cls, _copier(cls))


_COPIERS = _Copiers()


def _copier(cls: type[Struct]) -> Copier:
    """Written out as source, as `dataclasses` does, which spares a call for each field."""
    lines = [
        f"new.{field.name} = {copy}"
        for field in cast("inspect.StructType", inspect.type_info(cls)).fields
        if (copy := _copying(f"old.{field.name}", field.type))
    ]
    scope = {"shallow": cast("Any", cls).__copy__, "copiers": _COPIERS, "Struct": Struct}
    exec("\n    ".join(["def copy(old):", "new = shallow(old)", *lines, "return new"]), scope)
    return cast("Copier", scope["copy" if lines else "shallow"])


def _copying(name: str, info: inspect.Type) -> str | None:
    """An expression that copies the value, or None if it is immutable.

    Refuses the types that would break a save or a clone.
    """
    if isinstance(info, _SCALARS):
        return None
    if isinstance(info, inspect.ListType):
        item = _copying("item", info.item_type)
        return f"[{item} for item in {name}]" if item else f"{name}.copy()"
    if isinstance(info, inspect.DictType) and isinstance(info.key_type, _KEYS):
        item = _copying("item", info.value_type)
        return f"{{key: {item} for key, item in {name}.items()}}" if item else f"{name}.copy()"
    struct_copy = f"copiers[type({name})]({name})"
    if isinstance(info, inspect.StructType) and not info.cls.__struct_config__.frozen:
        is_flat = not [part for part in _parts(info) if _copying(name, part)]
        return f"{name}.__copy__()" if is_flat else struct_copy
    if isinstance(info, inspect.StructType | inspect.TupleType | inspect.VarTupleType | inspect.UnionType):
        mutable = [part for part in _parts(info) if _copying(name, part)]
        if not mutable:
            return None
        if isinstance(info, inspect.UnionType) and all(isinstance(p, inspect.StructType) for p in mutable):
            return f"({struct_copy} if isinstance({name}, Struct) else {name})"
    raise TypeError(f"A game's state cannot hold {info}")


def _gather(values: Iterable[Any], piles: list[Pile]) -> None:
    for value in values:
        if not value:
            continue
        kind = type(value)
        if kind is list and type(value[0]) is Card:
            piles.append(value)
        elif kind is list:
            _gather(value, piles)
        elif kind is dict:
            _gather(value.values(), piles)
        elif isinstance(value, Struct):
            _gather([getattr(value, name) for name in _fields_with_cards(type(value))], piles)


@cache
def _fields_with_cards(cls: type[Struct]) -> tuple[str, ...]:
    info = cast("inspect.StructType", inspect.type_info(cls))
    return tuple(field.name for field in info.fields if _holds_cards(field.type))


def _holds_cards(info: inspect.Type) -> bool:
    if getattr(info, "cls", None) is Card:
        raise TypeError("A card must lie in a pile, or views could not hide it")
    if isinstance(info, inspect.ListType) and getattr(info.item_type, "cls", None) is Card:
        return True
    return any(_holds_cards(part) for part in _parts(info))


def _parts(info: inspect.Type) -> tuple[inspect.Type, ...]:
    match info:
        case inspect.StructType(fields=fields):
            return tuple(field.type for field in fields)
        case inspect.UnionType(types=types) | inspect.TupleType(item_types=types):
            return types
        case (
            inspect.ListType(item_type=item)
            | inspect.VarTupleType(item_type=item)
            | inspect.DictType(value_type=item)
        ):
            return (item,)
    return ()
