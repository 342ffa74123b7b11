"""The small parts that most faces share."""

from tablee.games.kingdom_rush.display.icons import icon
from tablee.kit.scene import Note, Stat, Tone
from tablee.kit.words import Words


def stat(words: Words, name: str, value: object, rule: str, tone: Tone = "plain", sign: str = "") -> Stat:
    """Labelled by the message `stat.<name>`, and drawn as the sign of that name unless another is given."""
    return Stat(icon("sign", sign or name), words(f"stat.{name}", n=value), str(value), tone, rule)


def ours(words: Words, subject: str, rule: str) -> Note:
    """What, of this kind of card, is our own design."""
    return Note(words(f"ours.{subject}"), rule=rule, ours=True)
