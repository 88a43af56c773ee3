"""Messages, plurals and lists, in the player's language."""
