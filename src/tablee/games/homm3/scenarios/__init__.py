"""The ways to play that the Battlefield booklet gives."""

from tablee.games.homm3.scenarios.adventure import AdventureMode
from tablee.games.homm3.scenarios.battle import OpenBattle
from tablee.games.homm3.scenarios.neutrals import Neutrals
from tablee.games.homm3.scenarios.siege import Siege
from tablee.games.homm3.scenarios.skirmish import Skirmish

SCENARIOS = (Skirmish(), AdventureMode(), OpenBattle(), Siege(), Neutrals())
