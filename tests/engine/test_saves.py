import json
from hashlib import sha256

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablee.engine.errors import BadSaveError
from tests.engine.toys import Auction, Pack, Raid, load, start


def mid_raid():
    """Three steps deep, with siblings waiting and a dict whose keys are numbers."""
    match = start(Raid())
    match.play(1, "me")
    match.play(1, "wait")
    match.game.wounds = {1: 1, 0: 0}
    match.game.emit("légende", "T-1", words=("épée", 2))
    return match


SAVE = mid_raid().save()


def edited(change, *, sealed=False):
    """The save after a change. Sealed, it has the checksum that docs/library.md describes."""
    data = json.loads(SAVE)
    change(data)
    if sealed:
        body = sorted((key, value) for key, value in data.items() if key not in ("format", "checksum"))
        data["checksum"] = sha256(msgspec.json.encode(body)).hexdigest()
    return json.dumps(data)


def test_a_save_opens_at_the_same_prompt():
    match, opened = mid_raid(), load(SAVE)
    assert (opened.players, opened.options, opened.decisions) == (2, {"mood": "calm"}, match.decisions)
    assert (opened.view(1), opened.log(1)) == (match.view(1), match.log(1))


def test_a_finished_match_keeps_its_outcome():
    match = start(Auction())
    while match.outcome is None:
        match.play(match.decisions[0].seat, match.decisions[0].choices[0].id)
    opened = load(match.save())
    assert (opened.outcome, opened.decisions) == (match.outcome, ())


def test_a_save_keeps_the_pack_that_it_began_with():
    match = start(Raid())
    match.game.pack = Pack(("home-made",))
    assert load(match.save()).game.pack == Pack(("home-made",))


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(SAVE, id="as written"),
        pytest.param(SAVE.encode(), id="bytes"),
        pytest.param("\ufeff" + SAVE, id="BOM in text"),
        pytest.param(SAVE.encode("utf-8-sig"), id="BOM in bytes"),
        pytest.param(SAVE.encode("utf-16"), id="UTF-16"),
        pytest.param(json.dumps(json.loads(SAVE), indent=4), id="reindented and escaped"),
        pytest.param(json.dumps(json.loads(SAVE), indent="\t").replace("\n", "\r\n") + "\r\n", id="CRLF"),
        pytest.param(edited(lambda data: None, sealed=True), id="sealed again"),
    ],
)
def test_a_save_stored_again_by_an_editor_is_the_same_game(text):
    assert load(text).save() == SAVE


@given(st.integers(0, len(SAVE) - 1))
def test_a_truncated_save_is_refused(length):
    with pytest.raises(BadSaveError, match="Export the game again"):
        load(SAVE[:length])


@given(st.integers(0, len(SAVE.encode()) - 1), st.integers(0, 7))
def test_a_save_with_one_bit_flipped_is_refused(position, bit):
    data = bytearray(SAVE.encode())
    data[position] ^= 1 << bit
    with pytest.raises(BadSaveError):
        load(bytes(data))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (edited(lambda data: data["snapshot"]["state"]["seats"][0].update(points=9)), "checksum"),
        (edited(lambda data: data.pop("log")), "checksum"),
        (edited(lambda data: data.pop("checksum")), "checksum"),
        (json.dumps(json.loads(SAVE), sort_keys=True), "order of its keys"),
        (edited(lambda data: data.update(format=2, novelty=True)), "newer Tablée.*Upgrade"),
        (edited(lambda data: data.update(format=0)), "no format 0"),
        (edited(lambda data: data.update(format="1")), "no format number"),
        (edited(lambda data: data.update(format=True)), "no format number"),
        (b"", "is empty"),
        ("[]", "not a Tablée save"),
        ('{"name": "package"}', "not a Tablée save"),
        ("game.json", "not a Tablée save"),
        ("[" * 100_000, "not a Tablée save"),
        ('"\ud800"', "not a Tablée save"),
        (b"\x89PNG\r\n", "not a Tablée save"),
        (None, "JSON text, not NoneType"),
        (json.loads(SAVE), "JSON text, not dict"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_what_is_not_a_sound_save_is_refused_with_the_cause(text, message):
    with pytest.raises(BadSaveError, match=message):
        load(text)


def top(data):
    return data["snapshot"]["stack"][-1]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data.update(scenario="toy/later"), "'toy/later'.*Upgrade"),
        (lambda data: data.pop("pack"), "damaged"),
        (lambda data: data["snapshot"]["state"].update(seats="two"), r"\$\.state\.seats"),
        (lambda data: data["snapshot"]["state"].update(weather="rain"), "weather"),
        (lambda data: data["snapshot"].update(stack=[]), "do not agree"),
        (lambda data: data["snapshot"].update(asked=[1]), "do not agree"),
        (lambda data: top(data)["step"].update(step="Dance"), "Dance"),
        (lambda data: top(data).update(then="dance"), "Delve has no stage 'dance'"),
        (lambda data: top(data).pop("question"), "cannot be played"),
        (lambda data: top(data)["question"].update(lister="dance"), "Delve has no stage 'dance'"),
        (lambda data: top(data).update(then="__class__"), "Delve has no stage '__class__'"),
        (lambda data: top(data)["question"].update(seats=[-1]), "asks a seat that it does not have"),
        (lambda data: top(data)["question"].update(seats=[]), "asks a seat that it does not have"),
        (lambda data: data["snapshot"]["chance"].update(counter=2**64), "counts .* are impossible"),
        (
            lambda data: data["log"].append({"key": "", "rule": "", "args": {"n": 10**5}}),
            "number like 100000",
        ),
        (lambda data: top(data)["question"].update(seats=[5]), "cannot be played"),
    ],
)
def test_a_save_that_these_rules_cannot_play_is_refused_despite_its_checksum(change, message):
    with pytest.raises(BadSaveError, match=message):
        load(edited(change, sealed=True))
