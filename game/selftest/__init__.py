"""Plays whole games through the real screens, with posted events on a set clock."""
