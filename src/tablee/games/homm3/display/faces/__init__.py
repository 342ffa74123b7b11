"""The face of every printed thing, a module for each family."""
