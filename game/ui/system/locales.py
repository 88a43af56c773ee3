"""The languages that the family has told their system that they read."""

from pygame.system import get_pref_locales


def system_locales() -> list[str]:
    """The most wanted first, such as `de_AT` or `fr`."""
    return ["_".join(filter(None, (one["language"], one["country"]))) for one in get_pref_locales()]
