import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.storage.profiles import same_name_key


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ada King", " ADA \u3000 king\n"),
        ("Zoë", "ZOE\u0308"),
        ("Ada", "\uff21\uff44\uff41"),
        ("Strauß", "STRAUSS"),
        ("Ada", "A\u200dd\u202ea\0\ud800"),
        ("❤", "❤\ufe0f"),
    ],
    ids=ascii,
)
def test_these_are_one_name(one, other):
    assert same_name_key(one) == same_name_key(other)


@pytest.mark.parametrize(("one", "other"), [("Zoe", "Zoë"), ("Jo Ann", "Joann"), ("👍🏻", "👍🏿")])
def test_these_are_two_names(one, other):
    assert same_name_key(one) != same_name_key(other)


@pytest.mark.parametrize("name", ["", "  ", "\u3000", "\u200d", "\ufe0f", "\u3164", "\u2800"], ids=ascii)
def test_a_name_that_cannot_be_seen_has_an_empty_key(name):
    assert same_name_key(name) == ""


@given(st.text(st.characters(exclude_categories=())))
def test_a_key_can_be_saved_and_is_its_own_key(name):
    key = same_name_key(name)
    assert same_name_key(key.encode().decode()) == key
