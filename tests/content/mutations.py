"""Changes a pack as an owner might, and as a slip of the hand would. It knows only schemas and tables."""

import re
from collections import defaultdict
from copy import deepcopy
from functools import cache

import msgspec
from msgspec import inspect

from tablee.kit.content import Look


def plain(pack):
    return msgspec.json.decode(msgspec.json.encode(pack))


def built(contents, data):
    return msgspec.convert(data, type(contents.builtin()), str_keys=True)


@cache
def table_types(contents):
    fields = inspect.type_info(type(contents.builtin())).fields
    return {field.name: field.type for field in fields if field.name in contents.tables}


def slots(holder, key, kind, path):
    """Each place for a value, from this one down: what holds it, its key, its type and its fields' names."""
    yield holder, key, kind, path
    value = holder.get(key) if isinstance(holder, dict) else holder[key]
    if value is None:
        return
    kind = filled(kind)
    if isinstance(kind, inspect.StructType):
        for field in kind.fields:
            yield from slots(value, field.name, field.type, (*path, field.name))
    elif isinstance(kind, inspect.DictType):
        for each in value:
            yield from slots(value, each, kind.value_type, path)
    elif isinstance(kind, inspect.VarTupleType | inspect.TupleType):
        for rank in range(len(value)):
            item = kind.item_type if isinstance(kind, inspect.VarTupleType) else kind.item_types[rank]
            yield from slots(value, rank, item, path)


def filled(kind):
    if isinstance(kind, inspect.UnionType):
        return next(each for each in kind.types if not isinstance(each, inspect.NoneType))
    return kind


@cache
def examples(contents):
    """The built-in values of each field, by its name and the class of its type."""
    data, found = plain(contents.builtin()), defaultdict(list)
    for table in data.keys() & table_types(contents):
        for holder, key, kind, path in slots(data, table, table_types(contents)[table], (table,)):
            if isinstance(holder, list) or key in holder:
                found[path[-1], type(filled(kind))].append(holder[key])
    return {key: sorted(values, key=repr) for key, values in found.items()}


def mutate(contents, data, random):
    """Changes one thing, and tells what."""
    table = random.choice([table.id for table in contents.own_tables])
    by_field = defaultdict(list)
    for slot in slots(data, table, table_types(contents)[table], (table,)):
        by_field[slot[3], type(filled(slot[2]))].append(slot)
    holder, key, kind, path = random.choice(random.choice(list(by_field.values())))
    old = holder.get(key) if isinstance(holder, dict) else holder[key]
    others = examples(contents).get((path[-1], type(filled(kind))), [])
    new = (
        None
        if kind is not filled(kind) and random.random() < 0.3
        else _other(filled(kind), old, others, random)
    )
    holder[key] = deepcopy(new)
    return f"{'.'.join(path)}[{key}]: {_difference(old, new)}"


def _difference(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: new.get(key, "removed") for key in {**old, **new} if old.get(key) != new.get(key)}
    return f"{old} -> {new}"


def _other(kind, old, others, random):
    match kind:
        case inspect.IntType(ge=least, le=most):
            return random.choice([least or 0, 99 if most is None else most, (old or 0) + 1, (old or 0) - 1])
        case inspect.BoolType():
            return not old
        case inspect.LiteralType(values=values):
            return random.choice(values)
        case inspect.StrType() if old and random.random() < 0.5:
            at = random.randrange(len(old))
            return old[:at] + random.choice(["", *random.choice(others or [old])]) + old[at + 1 :]
        case inspect.VarTupleType() if old and random.random() < 0.8:
            at = random.randrange(len(old))
            return random.choice([[], old[:at] + old[at + 1 :], [*old, old[at]], old[::-1], old * 3])
        case inspect.DictType() if old and random.random() < 0.9:
            id, other = random.choice(list(old)), random.choice([*random.choice(others or [old]), "9", "own"])
            kept = [each for each in old if random.random() < 0.5]
            without = {each: row for each, row in old.items() if each != id}
            return random.choice(
                [
                    without,
                    {**old, other: old[id]},
                    {**old, "own": old[id]},
                    {**without, "own": old[id]},
                    {each: old[each] for each in kept},
                ]
            )
    return random.choice(others) if others else old


def renamed(contents):
    """The built-in pack, with a new id for each row that may have one, and a look for every row."""
    data = plain(contents.builtin())
    ids = {
        table.id: {id: f"own_{n}" for n, id in enumerate(data[table.id]) if id not in table.needed}
        for table in contents.own_tables
        if not table.closed and isinstance(getattr(contents.builtin(), table.id), dict)
    }
    ids = {table: {id: f"{new}_{table}" for id, new in own.items()} for table, own in ids.items()}
    for table in contents.own_tables:
        for holder, key, kind, path in list(slots(data, table.id, table_types(contents)[table.id], ()))[::-1]:
            new = ids.get(contents.column(table.id, path).refers) if holder is not data else ids.get(table.id)
            value = holder.get(key) if isinstance(holder, dict) else holder[key]
            if holder is not data and contents.column(table.id, path).phrase:
                if isinstance(value, str):
                    holder[key] = _rephrased(contents, contents.column(table.id, path), value, new or {})
            elif new and isinstance(value, str):
                holder[key] = new.get(value, value)
            elif new and value and isinstance(filled(kind), inspect.DictType):
                holder[key] = {new.get(id, id): row for id, row in value.items()}
    return data


def _rephrased(contents, column, text, ids):
    words = contents.vocabularies[column.vocabulary]
    return re.sub(r"\w+", lambda word: word[0] if word[0] in words else ids.get(word[0], word[0]), text)


def dressed(contents, pack):
    """Each row that has a name gets one in each language, with braces, a text and a photo."""
    looks = {
        table.id: {
            id: Look(name_en=f"En {{ {id}", name_fr=f"Fr }} {id}", text_en=f"Said of {id}", photo="ab" * 32)
            for id in pack.rows(table.id)
        }
        for table in contents.own_tables
        if table.names
    }
    return msgspec.structs.replace(pack, looks=looks)
