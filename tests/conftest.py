"""Settings for every test, and the record of which rules the tests name."""

import gc

import pytest
from hypothesis import settings

pytest.register_assert_rewrite(
    "tests.conformance",
    "tests.companion",
    "tests.homm3.arena",
    "tests.kingdom_rush.arena",
    "tests.clash_of_rage",
    "tests.euthia",
)

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")

NAMED_RULES = pytest.StashKey[dict[str, str]]()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    # First, so as to see the tests that -k and -m are about to deselect.
    config.stash[NAMED_RULES] = {
        number: item.nodeid for item in items for mark in item.iter_markers("rule") for number in mark.args
    }
    if not _collects_everything(config):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("full_run")])
        items[:] = [item for item in items if not item.get_closest_marker("full_run")]


def pytest_collection_finish():
    # Every module and test now stays to the end: the collector need not walk them again and again.
    gc.freeze()
    gc.set_threshold(20_000)


def _collects_everything(config):
    paths = {(config.invocation_params.dir / argument).resolve() for argument in config.args}
    narrowed = any(config.getoption(name, None) for name in ("ignore", "ignore_glob", "lf"))
    return not narrowed and not paths.isdisjoint({config.rootpath, config.rootpath / "tests"})


@pytest.fixture
def named_rules(pytestconfig):
    """Each number in a `rule` mark, with a test that carries it."""
    return pytestconfig.stash[NAMED_RULES]
