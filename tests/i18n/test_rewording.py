"""A text that a screen has kept can be worded again in another language."""

from game.i18n.grammar import capitalised, listed, sentences, the
from game.i18n.messages import in_language, tr
from game.i18n.rewording import reworded


def long_text():
    rooms = capitalised(listed([the("Library"), the("Kitchen")]))
    return sentences(tr("It is {name}’s turn.", name="Ada"), "", tr("Remove {guest}.", guest=rooms))


def test_it_follows_through_fields_lists_and_sentences():
    english = long_text()
    with in_language("de"):
        assert reworded(english) == long_text() != english


def test_what_a_player_wrote_stays():
    own = sentences("Grandma wrote this.")
    with in_language("de"):
        assert reworded(own) == own
