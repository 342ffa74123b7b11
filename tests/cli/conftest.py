import pytest

from tablee.cli import main


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Gives a command's status, output and error output, in an English terminal and an empty folder."""
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    monkeypatch.chdir(tmp_path)
    return lambda command: (main(command.split()), *capsys.readouterr())
