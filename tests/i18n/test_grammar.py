import pytest

from game.i18n.grammar import the
from game.i18n.messages import tr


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


@pytest.mark.parametrize(
    ("award", "said"),
    [
        ("Shoo!", "Ada: Shoo! Well done."),
        ("Who, Me?", "Ada: Who, Me? Well done."),
        ("Ben Jr.", "Ada: Ben Jr. Well done."),
        ("Shoo! Shoo", "Ada: Shoo! Shoo. Well done."),
    ],
)
def test_a_field_that_ends_its_sentence_gets_no_second_stop(award, said):
    assert tr("{name}: {award}. {citation}", name="Ada", award=award, citation="Well done.") == said
