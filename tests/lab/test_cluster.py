"""A Dask scheduler and its workers, all on loopback."""

import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest
from distributed import LocalCluster

from tablee.lab import cluster
from tests.lab.processes import SIMULATE, WAITING_BOT, held_workers, until

QUICK = "simulate homm3/neutrals --bots random --games 2 --scheduler"
WORKER = """
import asyncio, sys, distributed
async def main():
    settings = dict(host="127.0.0.1", dashboard=False, dashboard_address="127.0.0.1:0", nthreads=1)
    async with distributed.Worker(sys.argv[1], **settings) as worker:
        await worker.finished()
asyncio.run(main())
"""


@pytest.fixture
def local():
    """A scheduler in this process. Scaling it adds workers in this process too."""
    with LocalCluster(
        n_workers=0,
        threads_per_worker=1,
        processes=False,
        protocol="tcp://",
        host="127.0.0.1",
        scheduler_port=0,
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
    ) as started:
        yield started


def test_a_cluster_that_loses_a_worker_gives_the_report_of_one_machine(run, local):
    Path("waiting.py").write_text(WAITING_BOT)
    expected = run(f"{SIMULATE} --workers 0")[1]
    Path("hold").touch()
    with ExitStack() as stack:
        workers = {}
        for _ in range(2):
            worker = stack.enter_context(
                subprocess.Popen([sys.executable, "-c", WORKER, local.scheduler_address])
            )
            stack.callback(worker.kill)
            workers[worker.pid] = worker

        def kill_one_in_a_game():
            try:
                workers[psutil.Process(held_workers(2)[0]).ppid()].kill()
                until(lambda: len(local.scheduler.workers) == 1)
            finally:
                Path("hold").unlink()

        until(lambda: len(local.scheduler.workers) == 2)
        killing = stack.enter_context(ThreadPoolExecutor()).submit(kill_one_in_a_game)
        status, output, _ = run(f"{SIMULATE} --scheduler {local.scheduler_address}")
        killing.result()
        assert (status, output) == (0, expected)
        [survivor] = [pid for pid, worker in workers.items() if worker.poll() is None]
        assert psutil.Process(survivor).children() == []


def refusal(run, address):
    status, output, errors = run(f"{QUICK}={address}")
    assert (status, output, list(Path().glob("tablee-*"))) == (2, "", [])
    return errors


def test_an_unreachable_scheduler(run, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        assert f"Cannot reach a Dask scheduler at {address}" in refusal(run, address)


@pytest.mark.parametrize("address", ["", "pigeon://127.0.0.1:x"])
def test_a_malformed_address(run, address):
    assert "as tcp://HOST:8786" in refusal(run, address)


def test_a_cluster_without_workers(run, local, monkeypatch):
    monkeypatch.setattr(cluster, "WORKER_SECONDS", 0.1)
    assert f"`dask worker {local.scheduler_address}`" in refusal(run, local.scheduler_address)


def test_a_worker_without_tablee(run, local, monkeypatch):
    local.new_spec["options"] |= {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    local.scale(1)
    monkeypatch.setattr(cluster, "_DISTRIBUTION", "tablee-is-not-installed")
    assert "lacks Tablée. Install Tablée" in refusal(run, local.scheduler_address)


def test_a_missing_extra(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "pip install '.[dask]'" in refusal(run, "")
