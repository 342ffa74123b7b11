"""The base game, a module for each noun of the rules. None names a scenario."""
