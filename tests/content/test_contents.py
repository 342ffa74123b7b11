"""What every game owes to the owners of packs."""

from random import Random

import msgspec
import pytest
from msgspec import inspect

import tablee
from tablee import Match, TableeError
from tablee.engine.saves import seal, unseal
from tablee.games import boxes, find_scenario
from tablee.kit.content import SCENARIOS, Look
from tablee.kit.words import LANGUAGES, catalogue
from tests.content import evenings
from tests.content.fuzz import try_changes
from tests.content.mutations import built, dressed, plain, renamed, table_types

each_box = pytest.mark.parametrize("box", boxes().values(), ids=lambda box: box.id)


def parts(kind):
    """Every field's name and type, from this type down."""
    if isinstance(kind, inspect.StructType):
        for field in kind.fields:
            yield field.name, field.type
            yield from parts(field.type)
    inner = [getattr(kind, name) for name in ("item_type", "value_type") if hasattr(kind, name)]
    for each in (*inner, *getattr(kind, "item_types", ()), *getattr(kind, "types", ())):
        yield "", each
        yield from parts(each)


@each_box
def test_the_built_in_pack_has_no_fault(box):
    assert box.contents.faults(box.contents.builtin()) == []


@each_box
def test_every_table_field_and_effect_word_is_worded(box):
    contents, kit = box.contents, box.folder.parents[1] / "kit"
    known = catalogue(box.folder / "locale", "fr") | catalogue(kit / "locale", "fr")
    missing = set()
    for id, table in contents.tables.items():
        missing |= {f"pack.{id}", f"pack.{id}.help"} - known.keys()
        names = {name for name, _ in parts(table_types(contents)[id]) if name}
        names |= {name for column in table.columns.values() for name in column.parts}
        missing |= {name for name in names if not {f"pack.{id}.{name}", f"pack.field.{name}"} & known.keys()}
        editors = [column.editor for column in table.columns.values() if column.editor]
        signs = [sign for editor in editors for sign in (*editor.signs, editor.brush) if sign]
        missing |= {key for sign in signs for key in (sign.label, sign.help) if key} - known.keys()
    for name in contents.vocabularies:
        missing |= {word for word, help in contents.vocabulary("fr", name).items() if not help}
    assert sorted(missing) == []


@each_box
def test_every_number_has_bounds(box):
    unbounded = [
        (table, name)
        for table, kind in table_types(box.contents).items()
        for name, each in parts(kind)
        if isinstance(each, inspect.IntType) and None in (each.ge, each.le)
    ]
    assert unbounded == []


@each_box
def test_a_look_that_is_exported_and_read_back_adds_nothing(box):
    contents, pack = box.contents, box.contents.builtin()
    for table in contents.tables:
        for id in pack.rows(table):
            look = contents.full_look(pack, table, id)
            assert "{" not in look.name_en + look.name_fr
            assert contents.own_look(table, id, look) is None


@each_box
def test_a_pack_whose_rows_all_have_new_ids_plays_and_draws(box):
    pack, random = built(box.contents, renamed(box.contents)), Random(1)
    assert box.contents.faults(pack) == []
    evenings.browse(box, pack, "fr")
    evenings.play(box.scenarios[0], pack, random, moves=80)
    evenings.keep(box.keepers[0], pack, random, taps=10)


@each_box
def test_the_gallery_shows_an_owners_names_texts_and_photos_and_the_built_in_pack_keeps_its_own(box):
    contents = box.contents
    pack = dressed(contents, contents.builtin())
    for table in pack.looks.keys() & contents.pictures:
        for id in pack.rows(table):
            face, own = (contents.picture(each, "fr", table, id).face for each in (pack, contents.builtin()))
            assert f"Fr }} {id}" in face.title, table
            assert (face.icon, f"Said of {id}" in [note.text for note in face.notes]) == (
                f"photo:{'ab' * 32}",
                True,
            ), table
            assert "Fr }" not in own.title


@each_box
def test_the_table_shows_them_too(box):
    pack = dressed(box.contents, box.contents.builtin())
    match = evenings.play(box.scenarios[0], pack, Random(2), moves=40)
    view = match.view(0)
    shown = msgspec.json.encode(box.scene(view, box.words("en", "abcd", pack))).decode()
    assert "En { " in shown
    assert "photo:abab" in shown


@each_box
def test_a_made_scenario_plays_its_base_under_its_own_name(box):
    contents, pack = box.contents, box.contents.builtin()
    base = next(id for each in box.scenarios if contents.page(pack, id := each.id.partition("/")[2]))
    pack = contents.make_scenario(pack, "ambush", base)
    pack = msgspec.structs.replace(pack, looks={SCENARIOS: {"ambush": Look(name_fr="Embuscade")}})
    assert contents.faults(pack) == []
    evenings.browse(box, pack, "en")
    played, derived = contents.derive(pack, "ambush")
    assert [box.words(each, pack=derived)(f"scenario.{played}") for each in LANGUAGES] == ["Embuscade"] * 2
    assert box.words("fr", pack=pack)(f"scenario.{base}") != "Embuscade"
    evenings.play(find_scenario(f"{box.id}/{played}"), derived, Random(3), moves=10)


@each_box
def test_a_save_whose_pack_has_a_fault_is_refused(box):
    scenario = box.scenarios[0]
    body = unseal(Match.begin(scenario, scenario.players[0], 1, None).save())
    body["pack"][SCENARIOS] = {"ambush": {"base": "nowhere"}}
    with pytest.raises(TableeError, match="its pack cannot be played"):
        tablee.load(seal(body))


def test_a_pack_of_another_game_is_refused():
    with pytest.raises(TableeError, match="needs a pack of clash-of-rage"):
        Match.begin(find_scenario("clash-of-rage/1"), 2, 1, None, boxes()["homm3"].contents.builtin())


def test_an_id_that_the_catalogue_uses_or_that_a_choice_cannot_spell_is_a_fault():
    contents = boxes()["clash-of-rage"].contents
    data = plain(contents.builtin())
    data["equipment"] |= dict.fromkeys(("legendary", "a:b"), data["equipment"]["maul"])
    found = {fault.row: fault.key for fault in contents.faults(built(contents, data))}
    assert found == {"legendary": "content.taken", "a:b": "content.bad_id"}


@each_box
@pytest.mark.parametrize("seed", range(2))
def test_a_changed_pack_is_refused_or_plays(box, seed):
    fates = try_changes(box, seed, moves=40)
    assert fates["accepted"]
