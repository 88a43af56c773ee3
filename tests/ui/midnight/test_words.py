"""What Before Midnight says when a count is nought, no room is lit, or a speech quotes another."""

import pytest

from game.engine.midnight.clock import EVENING
from game.i18n.messages import in_language
from game.ui.midnight.words import about_the_lady, in_quotes, turns_left
from tests.support.gallery.midnight import ROOM, evening

pytestmark = pytest.mark.slow


def test_no_turns_are_left_at_midnight(driver):
    assert turns_left(driver.open(evening().at_minute(EVENING)).view) == "No turns left"


def test_the_lady_may_be_in_the_room_already(driver):
    table = evening().hide(ROOM["Library"])
    table.state.lady, table.state.lady_rests = ROOM["Library"], 0
    context = driver.open(table).context
    assert about_the_lady(context.view, context.names) == "The Lady in White is after a clue in the Library."


def test_a_gift_may_be_for_a_guest_who_is_in_a_lit_room(driver):
    driver.open(evening().hide(ROOM["Library"], ROOM["Crypt"]).place(ROOM["Library"])).click(
        "gifts", "gift-1"
    )
    assert ("In a room with a clue." in driver.text, "0 steps" in driver.text.replace("10", "")) == (
        True,
        False,
    )


@pytest.mark.parametrize(
    ("room", "way"), [("Crypt", "the Cellar: no room here is lit"), ("Library", "any lit room")]
)
def test_the_prompt_names_another_floor_only_when_every_clue_is_elsewhere(driver, room, way):
    assert f"Ada, roll, and make for {way}." in driver.open(evening().hide(ROOM[room])).text


@pytest.mark.parametrize(
    ("code", "speech", "quoted"),
    [("en", "Said “hop it”.", "“Said ‘hop it’.”"), ("de", "„Hopp“, „los“!", "„\u201aHopp‘, \u201alos‘!“")],
)
def test_a_quotation_within_a_confession_takes_the_inner_marks(code, speech, quoted):
    with in_language(code):
        assert in_quotes(speech) == quoted
