"""Values of any type of a pack's schema. They follow the types, and know nothing of sheets."""

from hypothesis import strategies as st
from msgspec import inspect

WORDS = st.sampled_from(["zig", "zag_2", "9z", "Zq4", "zig zag"])
KEYS = st.sampled_from(["zig", "zag_2", "9z"])
HOSTILE = ["=1+1", "'=1+1", "+33", "-1", "@SUM(A1)", "#REF!", "'", 'a "b", c; d', "1/2/3", "007", "_x0041_"]
NAMES = st.sampled_from(HOSTILE) | st.text(st.characters(categories=["L", "N", "P", "Sm", "Sc"]), max_size=12)


def values(kind, words=WORDS):
    match kind:
        case inspect.BoolType():
            return st.booleans()
        case inspect.IntType():
            return st.integers(-999 if kind.ge is None else kind.ge, 999 if kind.le is None else kind.le)
        case inspect.StrType():
            return words
        case inspect.NoneType():
            return st.none()
        case inspect.LiteralType():
            return st.sampled_from(kind.values)
        case inspect.UnionType():
            return st.one_of([values(each, words) for each in kind.types])
        case inspect.Metadata():
            return values(kind.type, words)
        case inspect.TupleType():
            return st.tuples(*(values(each, words) for each in kind.item_types))
        case inspect.VarTupleType():
            least = kind.min_length or 0
            most = min(least + 2, kind.max_length or 999)
            return st.lists(values(kind.item_type, words), min_size=least, max_size=most).map(tuple)
        case inspect.DictType():
            return st.dictionaries(values(kind.key_type, KEYS), values(kind.value_type, words), max_size=2)
    required = {field.name: values(field.type, words) for field in kind.fields if field.required}
    optional = {field.name: values(field.type, words) for field in kind.fields if not field.required}
    some = st.lists(st.sampled_from(sorted(optional)), max_size=3, unique=True) if optional else st.just([])
    chosen = some.flatmap(lambda names: st.fixed_dictionaries(required | {n: optional[n] for n in names}))
    return chosen.map(lambda fields: kind.cls(**fields))
