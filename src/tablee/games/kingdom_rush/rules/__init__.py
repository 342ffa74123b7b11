"""The base game and the booklet's enemies, a module for each noun of the rules."""
