"""The base of every typed value: immutable, comparable and ready to be saved."""

from abc import ABCMeta
from copy import copy
from typing import TypeVar, cast

import msgspec

T = TypeVar("T")


class Value(msgspec.Struct, frozen=True):
    """Plain data."""


class Tagged(Value, frozen=True, tag=True):
    """Data that is encoded with a tag, so that it can stand in a union.

    The tag is the class's name. A class that saved games hold spells it out, since it must never change.
    """


class Abstract(msgspec.StructMeta, ABCMeta):
    """The metaclass of a Struct that has abstract methods."""


def copied(state: T) -> T:
    """A copy that shares only what cannot change. A state is made of lists, Structs and Values.

    It is several times quicker than `copy.deepcopy`, and every action makes one.
    """
    if isinstance(state, list):
        return cast(T, [item if isinstance(item, int | Value) else copied(item) for item in state])
    if isinstance(state, msgspec.Struct) and not isinstance(state, Value):
        twin = copy(state)
        for name in state.__struct_fields__:
            if not isinstance(part := getattr(state, name), int | Value):
                setattr(twin, name, copied(part))
        return cast(T, twin)
    return state
