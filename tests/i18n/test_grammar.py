import pytest

from game.i18n.grammar import the


@pytest.mark.parametrize(
    "said",
    [
        "the Library",
        "Anna’s Room",
        "James' Den",
        "Our Kitchen",
        "The Shed",
        "Bedroom 2",
        "Upstairs",
        "the Theatre",
    ],
)
def test_a_place_takes_an_article_only_where_a_family_would_give_it_one(said):
    assert the(said.removeprefix("the ")) == said
