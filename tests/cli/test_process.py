"""What only a real process shows."""

import os
import signal
import subprocess
import sys

import pytest

TABLEE = [sys.executable, "-m", "tablee"]


@pytest.mark.parametrize("arguments", ["list", "list --json", "--help"])
def test_a_closed_pipe_ends_a_command_in_silence(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run([*TABLEE, *arguments.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (141, b"")


def test_ctrl_c_ends_a_simulation_without_a_traceback(tmp_path):
    with subprocess.Popen(
        [*TABLEE, "simulate", "homm3/skirmish", "--games", "100000"],
        cwd=tmp_path,
        env=os.environ | {"TTY_COMPATIBLE": "1", "TTY_INTERACTIVE": "1"},
        stderr=subprocess.PIPE,
        # A suite run in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stderr.read(1), "The progress bar never began"
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode == 130


def test_a_terminal_without_accents_still_gets_its_answer():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert b"homm3/skirmish" in subprocess.check_output([*TABLEE, "list", "--lang", "fr"], env=environment)


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("tablee.__main__", {"cyclopts", "rich", "tablee.server"}),
        ("tablee.cli.app", {"litestar", "sqlalchemy"}),
    ],
)
def test_imports_stay_light(module, unwanted):
    script = f"import sys, {module}; print(*sys.modules)"
    imported = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert module in imported
    assert not imported & unwanted
