"""From the bare sources to a table, outside the checkout."""

import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import pytest


@pytest.fixture
def installed(pytestconfig, tmp_path):
    """The `tablee` command of a new environment, from a wheel that was built from an sdist."""
    root, sources = pytestconfig.rootpath, tmp_path / "sources"
    built = shutil.ignore_patterns("node_modules", "static", "__pycache__")
    for folder in ("src", "web"):
        shutil.copytree(root / folder, sources / folder, ignore=built)
    for path in filter(Path.is_file, root.iterdir()):
        shutil.copy(path, sources)
    subprocess.run(
        [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, sources], check=True
    )
    shutil.rmtree(sources)

    [wheel] = tmp_path.glob("*.whl")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    install = [
        sys.executable,
        "-m",
        "pip",
        "--python",
        tmp_path / "venv",
        "install",
        "--quiet",
        "--no-compile",
    ]
    subprocess.run([*install, "--constraint", root / "requirements/play.txt", wheel], check=True)
    return tmp_path / "venv/bin/tablee"


@pytest.fixture
def client(installed, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [installed, "--no-browser", "--port", str(port), "--data", tmp_path / "data"]
    with subprocess.Popen(command, cwd=tmp_path) as server:
        try:
            # Connections are tried again, ever more slowly, while the server starts.
            transport = httpx.HTTPTransport(retries=7)
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", transport=transport, timeout=60) as client:
                yield client
        finally:
            server.terminate()


def test_an_installed_tablee_serves_the_page_and_plays_a_move(client):
    page = client.get("/").raise_for_status().text
    script = re.search(r'<script[^>]* src="\.?/?([^"]+)"', page)[1]
    assert "javascript" in client.get(script).raise_for_status().headers["content-type"]

    seats = {"scenario": "homm3/skirmish", "seats": ["human", "human"]}
    table = client.post("/api/tables", json=seats).raise_for_status().json()
    address = f"/api/tables/{table['id']}"
    keys = [{"Authorization": f"Bearer {seat['key']}"} for seat in table["seats"]]
    views = [client.get(address, headers=key).raise_for_status().json() for key in keys]
    key, view = next((key, view) for key, view in zip(keys, views, strict=True) if view["decision"])
    move = {"decision": view["decision"]["id"], "choice": view["decision"]["choices"][0]["id"]}
    answer = client.post(f"{address}/moves", json=move, headers=key).raise_for_status().json()
    assert answer["revision"] > view["revision"]
