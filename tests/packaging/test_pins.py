"""requirements/ follows pyproject.toml, and works behind any mirror."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
NEEDS = dict(PROJECT["dependency-groups"])
NEEDS["play"] = PROJECT["project"]["dependencies"] + NEEDS.pop("build")


@pytest.mark.parametrize("name", NEEDS)
def test_every_dependency_is_pinned(name):
    pins = map(Requirement, (ROOT / f"requirements/{name}.txt").read_text().splitlines())
    versions = {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in pins}
    for need in map(Requirement, NEEDS[name]):
        version = versions.get(canonicalize_name(need.name))
        assert version, f"{need} is not pinned: run `make pins`."
        assert version in need.specifier, f"{need} is pinned at {version}: run `make pins`."


@pytest.mark.parametrize("name", NEEDS)
def test_python_pins_hold_no_address(name):
    assert "://" not in (ROOT / f"requirements/{name}.txt").read_text()


def test_npm_pins_hold_no_download_address():
    assert '"resolved"' not in (ROOT / "web/package-lock.json").read_text(encoding="utf-8")
