"""A program written against a release keeps working in every later one."""

import tablee
from tests.release import commands, facts, record, routes, surface
from tests.release.listing import names, rows


def test_the_surface_is_the_recorded_one():
    recorded, present = facts.read(record.SURFACE), surface.present()
    assert facts.missing(recorded, present) == [], "This was released, and must be kept."
    assert facts.missing(present, recorded) == [], "If this is to be kept for good, run `make record`."


def test_the_manual_lists_every_exported_name():
    assert sorted(names(dict(rows("Python"))["tablee"])) == sorted(tablee.__all__)


def test_the_manual_lists_every_command_and_flag():
    listed = {command: sorted(names(takes)) for cell, takes in rows("Commands") for command in names(cell)}
    assert listed == {command: sorted(dict(taken)) for command, taken in commands.arguments().items()}


def test_the_manual_lists_every_route_that_is_not_internal():
    assert sorted(names(cell)[0] for cell, _, _ in rows("Routes")) == sorted(routes.public())


def test_a_surface_may_grow_and_never_shrink():
    released = {"load(1.text)": [], "tablee key": ["--data", "--database"]}
    later = {"load(1.file)": [], "tablee key": ["--data", "--json"], "tablee new": []}
    assert facts.missing(released, later) == ["load(1.text)", "tablee key :: --database"]
