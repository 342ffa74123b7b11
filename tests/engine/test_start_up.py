import subprocess
import sys

PROGRAM = """
import sys, tablee
match = tablee.new_match("kingdom-rush/1", seed=1)
match.play(0, tablee.bot("greedy", 1).choose(match, 0))
print(*{name.split(".")[2] for name in sys.modules if name.startswith("tablee.games.")})
"""


def test_playing_one_game_imports_no_other():
    imported = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True, check=True)
    assert imported.stdout.split() == ["kingdom_rush"]
