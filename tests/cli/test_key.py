from tablee.server.keys import Keysmith


def test_it_prints_the_owners_key_and_makes_none(run, tmp_path):
    status, output, error = run(f"key --data {tmp_path}")
    assert (status, output, list(tmp_path.iterdir())) == (2, "", [])
    assert "Start the server first" in error

    key = Keysmith.from_file(tmp_path / "tablee.db.key").owner_key
    assert run(f"key --data {tmp_path}") == (0, f"{key}\n", "")


def test_lan_and_host_do_not_go_together(run, monkeypatch):
    monkeypatch.delattr("tablee.server.serve")
    status, _, error = run("--lan --host ::1")
    assert status == 2
    assert "Give only one" in error
