"""A module or a package for each scenario of the booklet. Their tile tables are in `content/setups.toml`."""

from tablee.games.euthia.scenarios.arcane_dimension import ArcaneDimension
from tablee.games.euthia.scenarios.faces import FacesOfTheDemon
from tablee.games.euthia.scenarios.fog import FogOfNecromancy
from tablee.games.euthia.scenarios.head_hunter import HeadHunter
from tablee.games.euthia.scenarios.paths import ADVENTURES
from tablee.games.euthia.scenarios.single import SingleScenario
from tablee.games.euthia.scenarios.soul_reaper import SoulReaper
from tablee.games.euthia.scenarios.stampede import Stampede
from tablee.games.euthia.scenarios.underworld import Underworld
from tablee.games.euthia.scenarios.void import RiseOfTheVoid

BOOK = {
    rules.page: rules
    for rules in (
        Stampede(),
        FogOfNecromancy(),
        HeadHunter(),
        SoulReaper(),
        FacesOfTheDemon(),
        Underworld(),
        ArcaneDimension(),
    )
}
SCENARIOS = (*(SingleScenario(BOOK, page) for page in BOOK), *ADVENTURES, RiseOfTheVoid())
