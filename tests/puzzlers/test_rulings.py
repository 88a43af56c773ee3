import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.puzzler import Level, Puzzler
from game.puzzlers.rulings import Ruling, rule_on


def card(*answers, question="What is it?", **more):
    return Puzzler("A Card", "riddle", Level.CHILD, question, answers, **more)


@pytest.mark.parametrize(
    ("typed", "puzzler"),
    [
        ("snorting", card("snoring")),
        ("it's a flour", card("flower")),
        ("chimbley", card("chimney")),
        ("yawning", card("yawn")),
        ("fruit bat", card("bat")),
        ("teddy", card("teddy bear")),
        ("phantum", card("phantom", exact_spelling=True)),
        ("owls", card("owl", exact_spelling=True)),
    ],
)
def test_a_try_that_is_near_in_its_wording_is_close(typed, puzzler):
    assert rule_on(typed, puzzler) is Ruling.CLOSE


@pytest.mark.parametrize(
    ("typed", "puzzler"),
    [
        ("13", card("12")),
        ("thirty", card("thirteen")),
        ("120 m", card("120 cm")),
        ("3:16", card("3:15")),
        ("Edward VIII", card("Edward VII")),
        ("Edward", card("Edward VII")),
        ("east", card("west")),
        ("Tuesday", card("Thursday")),
        ("July", card("June")),
        ("stalagmite", card("stalactite")),
        ("anticlockwise", card("clockwise")),
        ("North Pole", card("South Pole")),
        ("B", card("C")),
        ("TTFTT", card("TTFTF", exact_spelling=True)),
        ("Bat Owl Fox", card("Owl, Bat and Fox", "Owl Bat Fox")),
        ("blue", card("blue box", question="Is it in the blue box or the green jar?")),
        ("lighter", card("tighter", question="Is it tighter or lighter?")),
        ("snorting", card("snoring", decoys=("snorting",))),
        ("slug snail", card("snail", decoys=("slug",))),
        ("snail or slug", card("snail")),
        ("snail and slug", card("snail")),
        ("salt", card("salt and pepper")),
        ("Venus und Mars", card("Venus", language="de")),
        ("not snail", card("snail")),
        ("bander", card("banter", exact_spelling=True, decoys=("bander",))),
        ("blander", card("blunder", exact_spelling=True)),
        ("", card("snail")),
    ],
)
def test_close_tells_nothing_of_a_number_an_order_or_a_choice(typed, puzzler):
    assert rule_on(typed, puzzler) is Ruling.WRONG


def test_a_list_keeps_its_order_if_the_question_asks_for_one():
    answer = "Mercury, Venus and Earth"
    ordered = card(answer, question="Name the first three planets, in order.")
    assert rule_on("Earth, Venus and Mercury", card(answer)) is Ruling.RIGHT
    assert rule_on("Earth, Venus and Mercury", ordered) is Ruling.WRONG
    assert rule_on("mercury venus earth", ordered) is Ruling.RIGHT


def test_a_first_name_is_a_second_guess_if_the_card_offers_both_people():
    assert rule_on("Mary Shelley", card("Shelley", question="Who wrote Frankenstein?")) is Ruling.RIGHT
    assert (
        rule_on("Mary Shelley", card("Shelley", question="Who is taller, Mary or Shelley?")) is Ruling.WRONG
    )


def test_a_roman_numeral_is_no_answer_to_what_it_means():
    assert rule_on("XIV", card("14", question="How many days has a fortnight?")) is Ruling.RIGHT
    assert rule_on("XIV", card("14", question="What is XIV?")) is Ruling.WRONG


@pytest.mark.slow
@given(st.text(max_size=30) | st.text("aehinorst 13:/+£", max_size=30))
def test_no_try_at_a_number_or_a_time_is_ever_close(typed):
    for answers in (("777",), ("3:15",), ("55 kg",)):
        assert rule_on(typed, card(*answers)) is not Ruling.CLOSE
