"""Turns what someone asks for into a job. Every argument is checked, so that none can pass for a crash."""

from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path

import msgspec
from msgspec.structs import replace

from tablee.engine.errors import TableeError
from tablee.engine.scenario import game_id
from tablee.lab.entrants import read_sources
from tablee.lab.job import Job, Runner, Variant

PACK, BUILT_IN = "pack", "built-in"
"""What a sweep calls packs, and the game's own among them."""


def plan(
    scenario: str,
    players: int | None,
    bots: Sequence[str],
    games: int,
    seed: int,
    options: Mapping[str, str],
    sweep: str = "",
    values: Sequence[str] = (),
    *,
    pack: str | None = None,
    data: Path | None = None,
) -> Job:
    """`pack` is a file's path, or the name of a pack installed in the data folder."""
    if sweep in options or (sweep == PACK and pack is not None):
        raise TableeError(f"{sweep} is both set and swept: give it only in --sweep.")
    if sweep and not 2 <= len(set(values)) == len(values):
        raise TableeError(f"Sweep two or more values, each once, as {sweep}=a,b.")
    if sweep == PACK:
        drafts = [
            replace(_packed(scenario, each, data), value=each, options=dict(options)) for each in values
        ]
    else:
        base = replace(_packed(scenario, pack, data), options=dict(options))
        drafts = [replace(base, value=each, options={**options, sweep: each}) for each in values] or [base]
    seats = drafts[0].offering().players[0] if players is None else players
    variants = tuple(
        replace(each, options=each.offering().settle_options(seats, each.options)) for each in drafts
    )
    job = Job(
        scenario, seats, tuple(bots), games, seed, sweep, variants, read_sources(bots), version("tablee")
    )
    Runner(job)
    return job


def _packed(scenario: str, pack: str | None, data: Path | None) -> Variant:
    if pack is None or pack == BUILT_IN:
        return Variant("", scenario, {})
    # Not at the top: most runs need none of the libraries that read files.
    from tablee.packs import Library

    edition = Library(data).find(pack, game_id(scenario))
    base, content = edition.resolve(scenario)
    return Variant("", base, {}, edition.name, msgspec.json.encode(content).decode())
