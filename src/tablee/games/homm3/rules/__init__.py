"""The base game, a module for each noun of the rules. Numbers such as H-24 are those of the reference."""
