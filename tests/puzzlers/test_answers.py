import csv
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.puzzlers.answers import accepts, other_wordings


def read_cases(name):
    with Path(__file__).with_name(name).open(encoding="utf-8", newline="") as table:
        return list(csv.DictReader(table, delimiter="\t"))


def is_accepted(case):
    return accepts(case["typed"], case["answers"].split("|"), exact_spelling=case["spelling"] == "exact")


CASES = read_cases("answers.tsv") + read_cases("typed-answers.tsv")

# For each kind of case: an answer, what is right for it, and what is wrong.
KINDS = {
    "accents": ("Noël", ["noel", "NOE\N{COMBINING DIAERESIS}L"], ["novel"]),
    "joined letters": ("encyclopædia", ["encyclopaedia"], ["cycle"]),
    "articles": ("the man in the moon", ["man in moon", "A man in the Moon"], ["the moon", "the"]),
    "openings": ("raven", ["I think it's a raven", "is it a raven?", "the answer is raven"], ["I think"]),
    "openings in the answer": ("well water", ["well water", "it is well water"], ["water"]),
    "hedges": ("raven", ["raven!?"], ["no raven", "raven, crow", "it isn't a raven", "raven and crow"]),
    "letters": ("B", ["the letter b", "a B"], ["be", "bs", "D", "letter"]),
    "spaces": ("grandfather clock", ["grand-father clock", "grandfatherclock"], ["clock", "grandfather"]),
    "lost words": ("vitamin C", ["vitamin c"], ["vitamin", "vitamin D", "vitamin A"]),
    "signs": ("+", [" + "], ["-", "?"]),
    "emoji": ("❤\ufe0f🐈", ["❤ 🐈"], ["❤", "🐕"]),
    "decimal commas": ("0,125", ["0.125", "1/8"], ["125"]),
    "dates": (
        "14 March 2015",
        ["March 14th, 2015", "14/3/15", "3/14/2015", "2015-03-14"],
        ["14 March", "14/3/16"],
    ),
    "dates in figures": (
        "03/04/2015",
        ["3 April 2015", "March 4 2015", "3.4.15"],
        ["4/3/2015", "3 May 2015"],
    ),
    "birthdays": ("25-Dec", ["the twenty-fifth of December", "Dec 25"], ["24 Dec", "December", "not 25 Dec"]),
    "plurals": ("witch", ["witches"], ["witched", "which"]),
    "singulars": ("mummies", ["a mummy"], ["mum"]),
    "odd plurals": ("werewolf", ["werewolves"], ["wolves"]),
    "odder plurals": ("teeth", ["tooth"], ["teach", "booth"]),
    "false plurals": ("prince", ["princes"], ["princess", "price"]),
    "words in s": ("news", ["the news"], ["new"]),
    "swaps": ("ghost", ["gohst", "ghots", "gohsts"], ["host", "goats"]),
    "doubling": ("mirror", ["miror", "mirrror"], ["minor"]),
    "sounds": ("phantom", ["fantom", "phantum"], ["fathom"]),
    "near keys": ("spider", ["spiser", "spidwr"], ["slimer", "cider"]),
    "dropped letters": ("library", ["libary", "librry"], ["liberty"]),
    "short words": ("bell", ["bells", "bel"], ["ball", "belt", "bull"]),
    "one letter away": ("butter", ["buter"], ["batter", "better", "gutter", "butler"]),
    "last letters": ("treasure", ["treasur"], ["treasurer", "treasured"]),
    "lookalikes": ("dessert", ["dessrt"], ["desert", "deserts"]),
    "Roman numerals": ("Louis XVIII", ["louis xviii"], ["Louis XVII"]),
    "number words": ("54", ["fifty four", "fiftyfour", "Fifty-Four"], ["fifty", "five four"]),
    "hundreds": ("105", ["a hundred and five", "one hundred five"], ["one hundred", "1 05", "10 5"]),
    "thousands": ("2500", ["2,500", "2 500", "twenty-five hundred", "2.5 thousand"], ["2.500", "25,00"]),
    "dozens": ("6", ["half a dozen"], ["a dozen", "6 dozen"]),
    "fractions": ("1.5", ["1½", "1 1/2", "one and a half", "one point five", "1,5", "3/2"], ["11/2", "1/0"]),
    "parts": ("3/4", ["three quarters", ".75"], ["3 4", "a quarter", "34"]),
    "minus": ("-3", ["minus three", "−3"], ["3"]),
    "places": ("21st", ["twenty-first"], ["twenty-second", "12th"]),
    "misspelt numbers": ("12", ["twelv", "tweleve"], ["twenty", "twelfth"]),
    "numbers in words": ("seven seas", ["7 seas"], ["8 seas", "seas"]),
    "what was counted": ("9", ["9 bats", "nine wet bats"], ["9 or 10", "9 or so", "not 9", "9 hundred"]),
    "what was numbered": ("10", ["tile 10", "10th", "10 more"], ["double 10", "a 10th", "10 more or less"]),
    "worked sums": ("17", ["8+9=17", "8 plus 9 is 17"], ["17-9=8", "8+9", "8+9=17 or 18"]),
    "first names": ("Shakespeare", ["William Shakespeare"], ["Marlowe Shakespeare", "William"]),
    "first names of no surname": ("Sparrow", ["a sparrow"], ["Jack Sparrow"]),
    "materials": ("balloon", ["helium balloon", "a rubber balloon"], ["balloon pump"]),
    "rival materials": ("oxygen", ["oxygen gas"], ["helium oxygen"]),
    "lists in turn": ("Owl then Bat", ["owl, bat"], ["bat then owl"]),
    "lists of letters": ("A and B", ["b and a", "a, b"], ["b"]),
    "an article in capitals": ("A candle", ["candle"], ["a"]),
    "an and that joins nothing": ("and sign", ["the and sign"], ["at sign"]),
    "millions": (
        "2500000",
        ["2 million 500 thousand", "two and a half million"],
        ["2 million", "500 thousand"],
    ),
    "two numbers": ("25", ["twenty-five", "aged 25"], ["twenty and five"]),
    "seconds": ("30 seconds", ["thirty second", "thirty secunds"], ["32nd"]),
    "thirds": ("1/3", ["a third", "a thurd"], ["third", "3rd"]),
    "kinds": ("the Red Sea", ["red"], ["red ocean", "sea"]),
    "compounds": ("lighthouse", ["lite house"], ["light horse", "white house"]),
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['typed']!r} for {case['answers']}")
def test_the_table_of_cases_is_judged_as_listed(case):
    assert is_accepted(case) == (case["verdict"] == "right")


@pytest.mark.parametrize(("answer", "rights", "wrongs"), KINDS.values(), ids=KINDS)
def test_each_kind_of_case_is_judged_fairly(answer, rights, wrongs):
    assert [typed for typed in rights + wrongs if accepts(typed, [answer])] == rights


def test_an_answer_that_names_its_unit_refuses_other_units():
    answers = ["12", "12 minutes"]
    assert accepts("twelve minutes", answers)
    assert not accepts("12 hours", answers)


def test_exact_spelling_forgives_only_what_is_not_spelling():
    assert accepts("It's an OWL!", ["owl"], exact_spelling=True)
    assert not accepts("owls", ["owl"], exact_spelling=True)
    assert not accepts("40", ["forty"], exact_spelling=True)


@pytest.mark.parametrize(
    "typed",
    ["9" * 10**6, "9" * 200, "ﷺ" * 200, "hundred " * 25, "um " * 66, "\0", "\ud800", "1e999999999"],
    ids=range(8),
)
def test_absurd_text_is_simply_wrong(typed):
    assert not accepts(typed, ["candle", "12", "", "?"])


NUMBER_SOUP = st.lists(
    st.sampled_from(
        ["a", "and", "half", "point", "minus", "hundred", "dozen", "two", "1/0", "3rd", "²", "the"]
    )
).map(" ".join)


@pytest.mark.slow
@given(st.text(max_size=60) | NUMBER_SOUP, st.booleans())
def test_any_answer_is_right_for_itself_however_it_is_padded(text, exact):
    answer = f"{text[:150]} x"
    assert accepts(f"  {answer}! ", [answer], exact_spelling=exact)


@given(NUMBER_SOUP)
def test_no_jumble_of_number_words_is_taken_for_a_word(typed):
    assert not accepts(typed, ["candle", "7777.7"])


@given(st.integers(-(10**9), 10**9), st.integers(-9, 9))
def test_a_number_is_right_only_for_itself(number, error):
    assert accepts(f"{number + error:,}", [str(number)]) == (error == 0)


@pytest.mark.parametrize(
    ("typed", "answer", "right"),
    [
        ("four times", "4", True),
        ("4 times 4", "4", False),
        ("on Tuesday", "Tuesday", True),
        ("by 3 metres", "3", True),
        ("in the attic", "attic", True),
        ("not in the attic", "attic", False),
    ],
)
def test_an_answer_may_be_phrased_as_a_reply(typed, answer, right):
    assert accepts(typed, [answer]) is right


@pytest.mark.parametrize(
    ("answers", "told"),
    [
        (["9:25", "9.25", "2125", "25 past 9"], []),
        (["Fox; Owl and Bat", "Fox Bat Owl"], []),
        (["rubber", "a rubber", "eraser", "erasers"], ["eraser"]),
        (["snow globe", "globe"], ["globe"]),
    ],
)
def test_a_reader_is_told_only_the_answers_that_differ_aloud(answers, told):
    assert other_wordings(answers) == told


@pytest.mark.slow
@pytest.mark.parametrize("name", ["more-typed-answers.tsv", "typed-answers-a.tsv", "typed-answers-b.tsv"])
def test_nine_in_ten_right_tries_are_taken_and_no_wrong_one(name):
    """The cases are model-labelled."""
    cases = read_cases(name)
    rights = [case for case in cases if case["verdict"] == "right"]
    taken = list(filter(is_accepted, cases))
    assert [case for case in taken if case not in rights] == []
    assert len(taken) >= 0.9 * len(rights)


@pytest.mark.parametrize(
    ("answers", "right", "wrong"),
    [
        (["Owl, Bat and Fox"], "fox, owl, bat", "fox and owl"),
        (["Owl, Bat and Fox", "Owl Bat Fox"], "owl then bat then fox", "fox, owl, bat"),
        (["Owl; Bat and Fox"], "owl, fox, bat", "bat, owl, fox"),
        (["Owl; Bat and Fox", "Owl, Bat and Fox"], "owl, fox, bat", "bat, owl, fox"),
        (["fog", "mist"], "fog or mist", "fog or rain"),
        (["4", "4 am"], "four o'clock", "16:00"),
        (["colour"], "color", "collar"),
        (["mound"], "mownd", "mould"),
    ],
)
def test_a_card_is_judged_by_all_its_answers_together(answers, right, wrong):
    assert accepts(right, answers)
    assert not accepts(wrong, answers)
