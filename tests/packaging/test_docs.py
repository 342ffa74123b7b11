import re


def test_the_librarys_example_runs(pytestconfig, capsys):
    page = (pytestconfig.rootpath / "docs/library.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    exec(example, {})
    assert re.fullmatch(r"Winners: \((\d,)?\)\n", capsys.readouterr().out)
