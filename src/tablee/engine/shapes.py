"""Copies a state and finds its piles, by its declared types, so that no game keeps such code by hand."""

from collections.abc import Callable, Iterator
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
    return cast("T", _struct_copier(type(value))(value))


def piles_in(value: object) -> Iterator[Pile]:
    """Every pile that holds a card, in the order of the state's fields."""
    if isinstance(value, Struct):
        for name in _fields_with_cards(type(value)):
            yield from piles_in(getattr(value, name))
    elif isinstance(value, dict):
        for item in value.values():
            yield from piles_in(item)
    elif isinstance(value, list) and value and type(value[0]) is Card:
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from piles_in(item)


@cache
def _struct_copier(cls: type[Struct]) -> Copier:
    info = cast("inspect.StructType", inspect.type_info(cls))
    mutable = [(field.name, copier) for field in info.fields if (copier := _copier(field.type))]
    shallow: Copier = cast("Any", cls).__copy__
    if not mutable:
        return shallow

    def copy(value: Any) -> Any:
        new = shallow(value)
        for name, copier in mutable:
            setattr(new, name, copier(getattr(value, name)))
        return new

    return copy


def _copier(info: inspect.Type) -> Copier | None:
    """None for an immutable type. Refuses the types that would break a save or a clone."""
    if isinstance(info, _SCALARS):
        return None
    if isinstance(info, inspect.ListType):
        item = _copier(info.item_type)
        return list.copy if item is None else lambda values: list(map(item, values))
    if isinstance(info, inspect.DictType) and isinstance(info.key_type, _KEYS):
        entry = _copier(info.value_type)
        return dict.copy if entry is None else lambda values: {k: entry(v) for k, v in values.items()}
    if isinstance(info, inspect.StructType) and not info.cls.__struct_config__.frozen:
        return _struct_copier(info.cls)
    if isinstance(info, inspect.StructType | inspect.TupleType | inspect.VarTupleType | inspect.UnionType):
        mutable = [part for part in _parts(info) if _copier(part)]
        if not mutable:
            return None
        if isinstance(info, inspect.UnionType) and all(isinstance(p, inspect.StructType) for p in mutable):
            return lambda value: duplicate(value) if isinstance(value, Struct) else value
    raise TypeError(f"A game's state cannot hold {info}")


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
