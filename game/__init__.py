"""Mansion Nights: haunted-house board games for a family at one computer."""

__version__ = "0.2.0"
