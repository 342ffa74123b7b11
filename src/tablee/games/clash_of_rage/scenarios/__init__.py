"""A module for each scenario of the booklet, with its reward. The garrisons are in `content/setups.toml`."""

from tablee.games.clash_of_rage.rules.chapter import Book, Chapter
from tablee.games.clash_of_rage.scenarios.alchemists import Alchemists
from tablee.games.clash_of_rage.scenarios.automaton_army import AutomatonArmy
from tablee.games.clash_of_rage.scenarios.burning_rifts import BurningRifts
from tablee.games.clash_of_rage.scenarios.campaign import Campaign
from tablee.games.clash_of_rage.scenarios.captive_hero import CaptiveHero
from tablee.games.clash_of_rage.scenarios.corrupt_clan import CorruptClan
from tablee.games.clash_of_rage.scenarios.crystal_lands import CrystalLands
from tablee.games.clash_of_rage.scenarios.dimensional_portals import DimensionalPortals
from tablee.games.clash_of_rage.scenarios.final_battle import FinalBattle
from tablee.games.clash_of_rage.scenarios.fractured_lands import FracturedLands
from tablee.games.clash_of_rage.scenarios.great_epidemic import GreatEpidemic
from tablee.games.clash_of_rage.scenarios.manipulator_mages import ManipulatorMages
from tablee.games.clash_of_rage.scenarios.mutagenic_cloud import MutagenicCloud
from tablee.games.clash_of_rage.scenarios.reinforcement_stones import ReinforcementStones
from tablee.games.clash_of_rage.scenarios.single import SingleGame
from tablee.games.clash_of_rage.scenarios.warrior_ritual import WarriorRitual
from tablee.games.clash_of_rage.scenarios.zombie_elves import ZombieElves

CHAPTERS = (
    Chapter(),
    CaptiveHero(),
    DimensionalPortals(),
    AutomatonArmy(),
    MutagenicCloud(),
    ReinforcementStones(),
    CorruptClan(),
    FracturedLands(),
    ZombieElves(),
    CrystalLands(),
    WarriorRitual(),
    ManipulatorMages(),
    GreatEpidemic(),
    Alchemists(),
    BurningRifts(),
    FinalBattle(),
)
BOOK = Book({chapter.key: chapter for chapter in CHAPTERS})
SCENARIOS = (*(SingleGame(BOOK, chapter) for chapter in CHAPTERS), Campaign(BOOK))
