"""What the side panel says of a guest who has accused wrongly in a Lively Night."""

from tests.support.gallery.lively_board import after_a_mistake


def test_a_wrong_accuser_is_shown_sitting_out_and_then_with_one_chance_left(driver):
    night = after_a_mistake()
    assert "Sits out a turn" in driver.open(night).text
    night[2].penalty = night[2].lost_turns = 0
    assert "One chance left" in driver.open(night.idle(5)).text
    driver.click("standing-0")
    assert "One wrong accusation." in driver.text
