"""Reading the figures that a game's rules reference quotes."""

import re

from tablee.kit.reference import load_reference


class Rulebook:
    def __init__(self, folder):
        self._folder = folder

    def rules(self, language="en"):
        return load_reference(self._folder, language).rules

    def figures(self, language):
        """The numbers and links in each paragraph of each rule."""
        return {
            number: [
                sorted(re.findall(r"(?:[A-Z]-)?\d+", paragraph)) for paragraph in rule.text.split("\n\n")
            ]
            for number, rule in self.rules(language).items()
        }

    def stated(self, number, sentence):
        """The figures that the rule gives where the sentence has a #."""
        found = re.search(re.escape(sentence).replace(r"\#", r"(\d+)"), self.rules()[number].text)
        assert found, f"{number} no longer says: {sentence}"
        return [int(figure) for figure in found.groups()]
