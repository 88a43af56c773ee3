"""Choosing where a move ends."""
