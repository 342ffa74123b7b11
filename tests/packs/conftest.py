import pytest

from tablee.packs import Library


@pytest.fixture
def library(tmp_path, monkeypatch):
    """The user's own. Its bots take a pack on trust: test_trials.py has them try."""
    monkeypatch.setattr("tablee.packs.library.user_data_path", lambda *args, **kwargs: tmp_path / "data")
    monkeypatch.setattr("tablee.packs.library.vouch", lambda edition, language: 4)
    return Library()
