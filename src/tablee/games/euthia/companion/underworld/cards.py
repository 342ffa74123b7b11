"""The bands of a real Risen card, front and back, each read when it first matters (S-121, S-133)."""

from tablee.games.euthia.companion.gains import gain_text, worded
from tablee.games.euthia.companion.ledger import Ledger
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.pack.scenarios import Payoff
from tablee.games.euthia.rules.general.payoffs import payoff_for
from tablee.games.euthia.rules.land import CORRUPTED, ELEMENTALS
from tablee.games.euthia.scenarios.underworld.risen import DEMON
from tablee.games.euthia.vocabulary import effects
from tablee.kit.companion import Answer, Talk, Text, quoted, text

MOST_BANDS = 5
BACK_BANDS = ("low", "top")
GAINS = ("ritual 1", "ritual 2", "essence any")
"""Those that the booklet names, besides gold, reputation and the Demon's sections."""
SECTIONS = ("top", "any")
NOTHING, OTHER = "nothing", "other"


def band_name(risen: str, band: int | str) -> str:
    if isinstance(band, str):
        return quoted(text(f"keep.risen.back.{band}", risen=risen))
    return quoted(text("keep.risen.band", risen=risen, band=band))


def _label(value: str, name: str) -> Text:
    return text("keep.risen.printed", band=name, value=value)


def _read(talk: Talk, name: str, values: tuple[str, ...], rule: str) -> dict[str, int]:
    labels = {value: _label(value, name) for value in values}
    return talk.printed_numbers(
        text("keep.risen.read", band=name),
        labels,
        rule,
        short={value: text(f"keep.risen.value.{value}") for value in values},
    )


def _reward(said: dict[str, int]) -> str:
    return f"gold {said['gold']}, rep {said['rep']}"


def look_up(talk: Talk, risen: str, damage: int) -> tuple[int, Payoff]:
    """The band reached, from 1, or 0 short of the first; and what follows from it."""
    labels = {band: _label("least", band_name(risen, band)) for band in range(1, MOST_BANDS + 1)}
    short = {band: text("keep.risen.band.short", band=band) for band in labels}
    starts = talk.printed_numbers(text("keep.risen.read.starts", risen=risen), labels, "S-121", short=short)
    bands = {Payoff(least): band for band, least in starts.items() if least > 0} or {Payoff(1): 1}
    band = bands.get(payoff_for(sorted(bands, key=lambda each: each.least), damage), 0)
    said = _read(talk, band_name(risen, band or 1), ("tokens", "wounds", "gold", "rep"), "S-121")
    least = starts[band] if band else damage + 1
    payoff = Payoff(least, _reward(said), max(0, said["wounds"]), tokens=max(0, said["tokens"]))
    return band, payoff_for([payoff], damage)


def read_back(talk: Talk, risen: str) -> dict[str, Payoff]:
    said = {
        band: _read(talk, band_name(risen, band), ("from", "gold", "rep"), "S-133") for band in BACK_BANDS
    }
    return {band: Payoff(each["from"], _reward(each)) for band, each in said.items()}


def other_gain(game: Ledger, talk: Talk, risen: str, band: int | str) -> tuple[str, ...]:
    """What the band gives besides gold and reputation, as an event's argument."""
    gains = {NOTHING: text("keep.risen.gain.nothing")} | {each: gain_text(*effects(each)) for each in GAINS}
    if risen == DEMON and isinstance(band, int):
        gains |= {section: text(f"keep.risen.gain.{section}") for section in SECTIONS}
    gains[OTHER] = text("keep.risen.gain.other")
    gain = talk.printed_pick(_label("gain", band_name(risen, band)), gains, "S-122")
    if gain in SECTIONS:
        return _section(game, talk, gain)
    return () if gain == NOTHING else (quoted(gains[gain]),)


def _section(game: Ledger, talk: Talk, section: str) -> tuple[str, ...]:
    """Of the elementals' cards, the booklet gives only Water's top section and Earth's two (S-126)."""
    sites = {site: Answer(text(f"site.{site}"), icon("site", site)) for site in (*ELEMENTALS, CORRUPTED)}
    site = talk.pick(text("keep.risen.elemental"), sites, "S-126")
    card = game.pack.elementals[site]
    if (site, section) == ("water", "top"):
        return worded(card[0].effects)
    if (site, section) == ("earth", "any"):
        first, second = (worded(each.effects) for each in card)
        return (quoted(text("keep.risen.section.either", first=first, second=second)),)
    return (quoted(text(f"keep.risen.section.{section}", site=site)),)
