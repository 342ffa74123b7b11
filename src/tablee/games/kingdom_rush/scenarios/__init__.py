"""A module for each scenario of the booklet. Their hordes and limits are in `content/setups.toml`."""

from tablee.games.kingdom_rush.scenarios.blackburn_returns import BlackburnReturns
from tablee.games.kingdom_rush.scenarios.campaign import Campaign
from tablee.games.kingdom_rush.scenarios.dreadful_surprise import DreadfulSurprise
from tablee.games.kingdom_rush.scenarios.flyers import Flyers
from tablee.games.kingdom_rush.scenarios.might_and_magic import MightAndMagic
from tablee.games.kingdom_rush.scenarios.past_and_future import PastAndFuture
from tablee.games.kingdom_rush.scenarios.portal_storm import PortalStorm
from tablee.games.kingdom_rush.scenarios.rain_of_arrows import RainOfArrows
from tablee.games.kingdom_rush.scenarios.rift_in_time import RiftInTime
from tablee.games.kingdom_rush.scenarios.time_mages import TimeMages
from tablee.games.kingdom_rush.scenarios.time_warp_angel import TimeWarpAngel
from tablee.games.kingdom_rush.scenarios.trailblazers import Trailblazers

CHAPTERS = (
    RiftInTime(),
    PastAndFuture(),
    TimeWarpAngel(),
    MightAndMagic(),
    RainOfArrows(),
    DreadfulSurprise(),
    BlackburnReturns(),
    Trailblazers(),
    Flyers(),
    TimeMages(),
)
SCENARIOS = (*CHAPTERS, Campaign(CHAPTERS), PortalStorm())
