"""Stauf, who remarks on what the whole table has just seen."""
