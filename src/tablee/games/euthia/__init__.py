"""Euthia: Torment of Resurrection, and the scenarios of Fierce Powers & Crawling Shadows."""
