"""No sample holds every step, field and message, so their names are held too."""

import pytest

from tests.release import facts, messages, record, schemas

RELEASED = """Attack
    target: str
    bonus?: int
    hits: {str: ['near' | 'far']}
    roll()

Card
    1.face: str
    2.known: int
"""


def test_the_schemas_are_the_recorded_ones():
    present = schemas.present()
    breaks = list(record.broken_schemas(present))
    assert breaks == [], "Released files would not open. See docs/compatibility.md."
    for name, schema in present.items():
        assert schema == record.schema_path(name).read_text(encoding="utf-8"), "Run `make record`."


def test_the_stored_messages_are_the_recorded_ones():
    recorded, present = facts.read(record.MESSAGES), messages.present()
    assert messages.breaks(recorded, present) == [], (
        "Released logs would not read. See docs/compatibility.md."
    )
    assert present == recorded, "Run `make record`."


def test_a_stored_message_may_read_fewer_arguments_and_never_more():
    released = {"keep.hit": ["n", "seat"], "keep.miss": [], "keep.heal": ["n"]}
    later = {"keep.hit": ["n"], "keep.heal": ["n", "seat"], "keep.flee": ["seat"]}
    assert messages.breaks(released, later) == ["keep.miss is gone", "keep.heal :: seat is a new argument"]


@pytest.mark.parametrize(
    ("old", "new", "breaks"),
    [
        ("target: str", "target?: str | none", []),
        ("'far'", "'far' | 'beyond'", []),
        ("roll()", "roll()\n    reroll()\n    luck?: int", []),
        ("Card", "Wound\n    amount: int\n\nCard", []),
        ("Attack", "Strike", ["Attack is gone"]),
        ("roll()", "throw()", ["Attack.roll() is gone"]),
        ("bonus?", "bonus", ["Attack.bonus? is now needed"]),
        ("target: str", "target: [str]", ["Attack.target was str and is [str]"]),
        (" | 'far'", "", ["Attack.hits was {str: ['near' | 'far']} and is {str: ['near']}"]),
        ("roll()", "roll()\n    luck: int", ["Attack.luck is new and has no default"]),
        ("2.known", "2.back?: str\n    3.known?", ["Card.2.known is gone"]),
    ],
)
def test_a_change_that_would_strand_a_save_is_told_from_one_that_adds(old, new, breaks):
    assert list(schemas.breaks(RELEASED, RELEASED.replace(old, new))) == breaks
