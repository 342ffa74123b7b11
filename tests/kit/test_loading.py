import pytest
from msgspec import Struct

from tablee import TableeError
from tablee.kit.content import load_pack


class Pack(Struct):
    prices: dict[str, int]


def test_files_add_to_one_table_but_never_repeat_an_entry(tmp_path):
    (tmp_path / "a.toml").write_text("[prices]\naxe = 3")
    (tmp_path / "b.toml").write_text("[prices]\nbow = 4")
    assert load_pack(tmp_path, Pack).prices == {"axe": 3, "bow": 4}
    (tmp_path / "c.toml").write_text("[prices]\naxe = 5")
    with pytest.raises(TableeError, match=r"c\.toml repeats prices\.axe"):
        load_pack(tmp_path, Pack)
