"""Remembers how recent texts were worded, so that one that a screen has kept can follow the language.

A text stays a plain `str`, since many are saved, compared or used as keys.
"""

from collections import OrderedDict
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple, TypeVar

R = TypeVar("R", bound=NamedTuple)

MOST_REMEMBERED = 8000
"""Far more than can be worded while one screen stays open."""
_wordings: OrderedDict[str, Callable[[], str]] = OrderedDict()
_lasting: dict[str, Callable[[], str]] = {}


def remembered_for_good(text: str, again: Callable[[], str]) -> str:
    """For a name, which is worded once and then stands in messages all evening."""
    _lasting[text] = again
    return remembered(text, again)


def remembered(text: str, again: Callable[[], str], parts: Collection[object] = ()) -> str:
    """Gives `text` back. If it is merely one of its `parts`, how that was worded still holds."""
    if text not in parts:
        _wordings[text] = again
        _wordings.move_to_end(text)
        if len(_wordings) > MOST_REMEMBERED:
            _wordings.popitem(last=False)
    return text


def reworded(text: str) -> str:
    """In the language that is on now. What never came from the catalogue stays as it is."""
    # It is taken out meanwhile, so that no text can be reworded in terms of itself.
    if (again := _wordings.pop(text, None)) is None:
        return _lasting[text]() if text in _lasting else text
    try:
        return again()
    finally:
        _wordings[text] = again


def reworded_parts(record: R) -> R:
    return record._replace(**reworded_fields(record._asdict()))


def reworded_fields(fields: Mapping[str, object]) -> dict[str, object]:
    return {name: reworded(value) if isinstance(value, str) else value for name, value in fields.items()}
