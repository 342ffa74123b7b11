import asyncio

import pytest

from tablee.server.problems import OutageError, OvertakenError, UnconfirmedError
from tablee.server.store.batches import Batches


def add_at_once(items, fault=None):
    """The batches that were tried, and what each item's caller got. `fault` spoils those that hold "bad"."""
    tried = []

    async def write(batch):
        tried.append(batch)
        await asyncio.sleep(0)
        if "bad" in batch:
            raise fault

    async def add_all():
        batches = Batches(write)
        return await asyncio.gather(*map(batches.add, items), return_exceptions=True)

    return tried, [type(each) if each else None for each in asyncio.run(add_all())]


def test_writes_that_wait_share_a_commit():
    assert add_at_once("abc") == ([["a", "b", "c"]], [None] * 3)


def test_one_writes_fault_fails_it_alone():
    tried, results = add_at_once(["a", "bad"], OvertakenError)
    assert (tried, results) == ([["a", "bad"], ["a"], ["bad"]], [None, OvertakenError])


def test_a_commit_that_may_have_gone_through_is_not_tried_again():
    assert add_at_once(["a", "bad"], UnconfirmedError) == ([["a", "bad"]], [UnconfirmedError] * 2)


def test_an_outage_is_waited_out_once_for_all():
    outage = OutageError("not_stored", "The database is away.")
    assert add_at_once(["a", "bad"], outage) == ([["a", "bad"]], [OutageError] * 2)


def test_a_caller_that_is_cancelled_leaves_only_once_its_write_is_settled():
    stored = []

    async def write(batch):
        await asyncio.sleep(0.01)
        stored.extend(batch)

    async def cancel():
        adding = asyncio.create_task(Batches(write).add("a"))
        await asyncio.sleep(0)
        adding.cancel()
        with pytest.raises(asyncio.CancelledError):
            await adding
        assert stored == ["a"]

    asyncio.run(cancel())
