"""What Adventure cards, buildings and dice give, in words. Not capital, so that it can follow a title."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from tablee.games.homm3.display.effect_text import tiers_text
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.pack import Gain, Offer, Pack, Resources, Reward, Trade
from tablee.games.homm3.rules.resources import RESOURCES, amounts
from tablee.kit.scene import Note, Stat
from tablee.kit.words import Words, capital

_COUNTED = (
    *RESOURCES,
    *("experience", "movement", "cubes", "raise_income", "statistic", "remove_card", "trade"),
    *("sell_artifact", "hire_neutral", "enemy_discards", "redraw", "search_deck", "search_discards"),
)


def resources_text(words: Words, resources: Resources) -> str:
    """A price or a stock: "5 gold, 1 valuable"."""
    amounts = [words(f"amount.{name}", n=n) for name, n in _amounts(resources)]
    return ", ".join(amounts) or words("amount.nothing")


def resource_stats(words: Words, resources: Resources) -> tuple[Stat, ...]:
    """One for each resource that is not 0."""
    return tuple(
        Stat(icon("sign", name), words(f"resource.{name}"), str(n)) for name, n in _amounts(resources)
    )


def trade_text(words: Words, trade: Trade) -> str:
    return words("phrase.trade", pay=resources_text(words, trade.pay), get=resources_text(words, trade.get))


def gain_text(words: Words, gain: Gain) -> str:
    return ", ".join(_clauses(words, gain))


def offer_text(words: Words, offer: Offer) -> str:
    text = _gains_text(words, offer.gains)
    return words("phrase.pay", price=resources_text(words, offer.pay), text=text) if offer.pay else text


def reward_text(words: Words, reward: Reward) -> str:
    first = _gains_text(words, reward.gains)
    last = words.one_of([offer_text(words, offer) for offer in reward.one_of])
    return words("phrase.then", first=first, last=last) if first and last else first or last


def reward_notes(words: Words, reward: Reward, title: str = "") -> Iterator[Note]:
    """A line for the gains, then one for each offer."""
    if reward.gains:
        yield Note(capital(_gains_text(words, reward.gains)), title)
        title = ""
    for index, offer in enumerate(reward.one_of):
        yield Note(capital(offer_text(words, offer)), words("grade.or") if index else title)


def reward_footnotes(pack: Pack, words: Words, rewards: Iterable[Reward]) -> Iterator[Note]:
    """What the rewards' terms mean."""
    gains: list[Gain] = []
    for reward in rewards:
        gains += [*reward.gains, *(gain for offer in reward.one_of for gain in offer.gains)]
    for name, faces in (("resource", pack.dice.resource), ("treasure", pack.dice.treasure)):
        if any(getattr(gain, f"{name}_dice") for gain in gains):
            listed = " · ".join(gain_text(words, face) for face in faces)
            yield Note(words("foot.faces", faces=listed), words(f"foot.{name}_die"), rule="H-1")
    terms = (
        ("search", "search", "H-6"),
        ("experience", "experience", "H-2"),
        ("positive_morale", "morale", "H-53"),
        ("negative_morale", "lost_morale", "H-54"),
        ("movement", "redraw_offer", "H-61"),
    )
    for field, key, rule in terms:
        if any(getattr(gain, field) for gain in gains):
            yield Note(words(f"foot.{key}"), rule=rule)
    if any(gain.trade for gain in gains):
        yield Note(" · ".join(trade_text(words, trade) for trade in pack.economy.trades), words("foot.rates"))


def _amounts(resources: Resources) -> list[tuple[str, int]]:
    return [(name, n) for name, n in amounts(resources).items() if n]


def _gains_text(words: Words, gains: Sequence[Gain]) -> str:
    runs = [(gain_text(words, gain), len(list(run))) for gain, run in groupby(gains)]
    return ", ".join(words("phrase.times", text=text, n=n) if n > 1 else text for text, n in runs)


def _clauses(words: Words, gain: Gain) -> Iterator[str]:
    for name in _COUNTED:
        if n := getattr(gain, name):
            yield words(f"gain.{name}", n=n)
    for morale in filter(None, (gain.positive_morale, -gain.negative_morale)):
        yield words("gain.morale", n=morale)
    for name in ("resource_dice", "treasure_dice"):
        if n := getattr(gain, name):
            dice = words(f"gain.{name}", n=n)
            yield words("phrase.keep", text=dice, n=gain.keep) if gain.keep < n else dice
    if gain.search:
        search = words(f"gain.search.{gain.search}", n=gain.n)
        twist = "scroll" if gain.scroll else "may_discard" if gain.may_discard else ""
        yield words(f"phrase.{twist}", text=search) if twist else search
    if gain.fetch:
        yield words("gain.fetch", card=gain.fetch)
    for name in ("free_reinforce", "half_reinforce"):
        if tiers := getattr(gain, name):
            yield words(f"gain.{name}", tiers=tiers_text(words, tiers))
