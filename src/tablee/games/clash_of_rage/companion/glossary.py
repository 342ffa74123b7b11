"""Terms, tokens, scenarios and rewards for the rules look-up. None of our own cards or values is here."""

from tablee.games.clash_of_rage.companion.wording import cited, goal_text, sign
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.pack import Pack
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.scenarios import BOOK
from tablee.games.clash_of_rage.state import POINTS_TO_WIN
from tablee.kit.scene import Face, Note, ours
from tablee.kit.words import Words

TERMS = {
    "city": ("ground", "city", "C-13"),
    "forge": ("ground", "forge", "C-19"),
    "stone": ("ground", "stone", "C-14"),
    "bastion": ("ground", "bastion", "C-3"),
    "boulder": ("ground", "boulder", "C-2"),
    "tactic": ("sign", "cards", "C-11"),
    "legendary": ("sign", "forge", "C-19"),
    "crystal": ("sign", "crystals", "C-33"),
    "point": ("sign", "points", "C-37"),
    "hourglass": ("sign", "hourglasses", "C-26"),
    "rage": ("sign", "rage_tokens", "C-30"),
    "improvement": ("clan", "elves", "C-16"),
    "grudge": ("sign", "grudges", "C-44"),
    "kept": ("sign", "weapon", "C-41"),
    "prisoner": ("ground", "prisoner", "C-45"),
    "portal": ("ground", "portal", "C-48"),
    "automaton": ("unit", "automaton", "C-51"),
    "corrupt": ("role", "corrupt", "C-57"),
    "free": ("role", "free", "C-57"),
    "crack": ("ground", "crack", "C-59"),
    "health": ("sign", "health", "C-61"),
    "trophy": ("sign", "trophies", "C-65"),
    "manipulation": ("sign", "manipulation", "C-67"),
    "rift": ("ground", "rift", "C-73"),
    "esmeril": ("ground", "capital", "C-76"),
    "vasconis": ("unit", "vasconis", "C-78"),
}
"""Each with its picture and its rule."""


def glossary(words: Words, pack: Pack) -> list[Face]:
    faces = [
        Face(
            words(f"keep.term.{term}"),
            icon(table, picture),
            "scenario",
            notes=(
                Note(cited(words, pack, f"term.{term}.text", Chapter(), points=POINTS_TO_WIN), rule=rule),
            ),
        )
        for term, (table, picture, rule) in TERMS.items()
    ]
    for key, chapter in BOOK.chapters.items():
        goal = Note(
            goal_text(words, pack, chapter, POINTS_TO_WIN), words("heading.goal"), sign("goal"), chapter.rule
        )
        special = Note(cited(words, pack, f"special.{key}", chapter), icon=sign("special"), rule=chapter.rule)
        faces.append(Face(words(f"scenario.{key}"), icon("scenario", key), "scenario", notes=(goal, special)))
        if reward := chapter.reward:
            does = Note(cited(words, pack, f"reward.{reward.key}.text", reward), rule=reward.rule)
            title, subtitle = words(f"reward.{reward.key}"), words("keep.term.reward", chapter=key)
            footnote = ours(words, "reward", "C-81")
            faces.append(
                Face(
                    title,
                    icon("reward", reward.key),
                    "reward",
                    subtitle,
                    notes=(does,),
                    footnotes=(footnote,),
                )
            )
    return faces
