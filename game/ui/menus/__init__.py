"""The screens outside a game: the title, set-up, settings, saves and the family's own things."""
