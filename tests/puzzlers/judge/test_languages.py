"""The judge in German, Spanish and French, and in a language of which it knows little or nothing."""

import csv
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.i18n.messages import languages
from game.puzzlers.answers import accepts, other_wordings
from game.puzzlers.judge.lexicon import bare, folded, lexicon_of, parse_lexicon
from game.puzzlers.judge.verdicts import gives, shows_in
from game.puzzlers.judge.word_list import word_list_file
from game.puzzlers.rulings import Ruling, rule_on
from game.puzzlers.stock import load_written
from tests.support.engine.tables import RIDDLE

pytestmark = pytest.mark.slow

LANGUAGES = ["de", "es", "fr"]
# Right tries that earn only “Close!”.
ONLY_CLOSE = {"Mont", "murciegalo"}


def card(language, *answers, question="?", **more):
    return replace(RIDDLE, question=question, answers=answers, language=language, **{"decoys": ()} | more)


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("*.tsv")), ids=lambda file: file.stem)
def test_the_tables_of_cases_are_judged_as_listed(file):
    allowed = {"right": [Ruling.RIGHT], "close": [Ruling.CLOSE], "wrong": [Ruling.WRONG, Ruling.CLOSE]}
    with file.open(encoding="utf-8", newline="") as table:
        cases = list(csv.DictReader(table, delimiter="\t"))

    def is_misjudged(case):
        asked = card(file.name[:2], *case["answers"].split("|"), exact_spelling=case["spelling"] == "exact")
        verdict = "close" if case["typed"] in ONLY_CLOSE else case["verdict"]
        return rule_on(case["typed"], asked) not in allowed[verdict]

    assert len(cases) > 100
    assert [(case["answers"], case["typed"]) for case in cases if is_misjudged(case)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_written_answer_can_be_given_with_no_accents_and_no_decoy_passes(language):
    stand_ins = {
        letter: ways.split()[0] for letter, ways in lexicon_of(language).spelling.stand_ins.items() if ways
    }
    typed = [one for one in load_written(language) if not one.choices]
    assert len(typed) > 50
    assert {one.language for one in typed} == {language}
    assert [
        (one.title, decoy) for one in typed for decoy in one.decoys if rule_on(decoy, one) is Ruling.RIGHT
    ] == []
    plain = [
        (one, bare(folded(answer).translate(str.maketrans(stand_ins))))
        for one in typed
        for answer in one.answers
        if len(answer) > 1
    ]
    assert [(one.title, text) for one, text in plain if rule_on(text, one) is Ruling.WRONG] == []


def test_the_cards_language_decides():
    assert rule_on("onze", card("fr", "11")) is Ruling.RIGHT
    assert rule_on("onze", card("de", "11")) is Ruling.WRONG
    assert rule_on("eleven", card("fr", "11")) is Ruling.WRONG
    assert rule_on("eleven", card("pseudo", "11")) is Ruling.RIGHT


@pytest.mark.parametrize(
    ("language", "answer", "turned", "question"),
    [
        ("de", "Ida und Ben", "Ben und Ida", "In welcher Reihenfolge?"),
        ("es", "Eva y Luis", "Luis y Eva", "¿En qué orden?"),
        ("fr", "Léa et Tom", "Tom et Léa", "Dans quel ordre ?"),
    ],
)
def test_a_question_that_asks_for_an_order_gets_one(language, answer, turned, question):
    assert rule_on(turned, card(language, answer)) is Ruling.RIGHT
    assert rule_on(turned, card(language, answer, question=question)) is Ruling.WRONG


@pytest.mark.parametrize(("language", "then"), [("de", "dann"), ("es", "luego"), ("fr", "puis")])
def test_a_list_with_then_keeps_its_order(language, then):
    assert accepts("Ida, Ben", [f"Ida, {then} Ben"], language=language)
    assert not accepts(f"Ben, {then} Ida", [f"Ida, {then} Ben"], language=language)


def test_close_never_tells_of_a_decoy_a_number_or_what_the_question_offers():
    assert rule_on("poison", card("fr", "poisson")) is Ruling.CLOSE
    assert rule_on("poison", card("fr", "poisson", decoys=("poison",))) is Ruling.WRONG
    assert rule_on("poison", card("fr", "poisson", question="Poison ou poisson ?")) is Ruling.WRONG
    assert rule_on("setenta", card("es", "sesenta")) is Ruling.WRONG


def test_the_reader_is_not_told_wordings_that_are_for_typists():
    assert other_wordings(["Bär", "Baer", "der Bär", "Teddy"], "de") == ["Teddy"]


@pytest.mark.parametrize(
    ("answer", "rights", "wrongs"),
    [
        ("città", ["CITTÀ!", "citta"], ["cittá", "non città"]),
        ("pipistrello", ["pipistrelo"], ["pipi"]),
        ("gatto", ["Gatto"], ["gatta", "fatto"]),
        ("1500", ["1.500", "1 500"], ["1,5", "1500 no", "fifteen hundred"]),
        ("120 cm", ["1,2 m", "120"], ["120 m"]),
        ("3:15", ["15.15"], ["3:50"]),
        ("кошка", ["КОШКА"], ["мошка"]),
    ],
)
def test_a_language_with_no_file_is_judged_by_letters_and_figures(answer, rights, wrongs):
    assert [typed for typed in rights + wrongs if accepts(typed, [answer], language="xx")] == rights


def test_a_few_lines_teach_it_a_new_language():
    italian = parse_lexicon("""
        phrases = { articles = "il la un", hedges = "non no", openings = "è" }
        numbers = { words = "tre=3 venti=20 cento=100" }
        spelling = { plurals = [['o$', 'i']] }
    """)
    tries = {
        "gatto": ["è il gatto", "gatti", "non il gatto"],
        "123": ["centoventitre", "123 gatti", "123 no"],
    }
    for answer, typed in tries.items():
        assert [gives(one, [answer], italian, exact=False) for one in typed] == [True, True, False]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("[phrases]\nartikles = 'der'", "unknown field `artikles`"),
        ("rewrites = [['(', '']]", r"unterminated.*rewrites\[0\]"),
        ("[numbers]\nwords = 'eins'", r"numbers\.words"),
        ("[keyboard]\nrows = ['abc']", "11, 11, 11 and 8"),
    ],
)
def test_a_mistake_in_a_languages_file_is_named(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        parse_lexicon(text)


@pytest.mark.parametrize("language", languages())
def test_every_languages_file_loads_and_names_a_list_that_exists(language):
    name = lexicon_of(language).spelling.word_list
    assert not name or word_list_file(name).exists()


SOUP = "und y et ein un halb demi cuarto komma moins mil cent 1/0 0 3 ² , ; ' ~ ^ uhr h de l' é ß . - / :"
TEXTS = st.one_of(st.text(max_size=12), st.lists(st.sampled_from(SOUP.split()), max_size=6).map(" ".join))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(TEXTS, TEXTS, st.sampled_from([*LANGUAGES, "xx"]), st.booleans())
@example("dixsept" * 28, "7", "fr", False)
@example("9" * 200, "3:15", "de", False)
@example("\ud800", "a", "es", False)
def test_any_text_gets_a_verdict_and_an_answer_is_its_own(typed, answer, language, exact):
    asked = card(language, answer, exact_spelling=exact)
    assert rule_on(typed, asked) in Ruling
    assert accepts(answer, [answer], language=language) == bool(answer.strip())


@pytest.mark.parametrize(
    ("answer", "text", "shown"),
    [
        ("Un oignon", "Les oignons font pleurer.", True),
        ("7", "Il y en a sept.", True),
        ("Un dé", "Un jeu de société.", False),
        ("Y", "Il y en a une.", False),
    ],
)
def test_an_answer_that_shows_in_a_hint_is_found_by_its_languages_rules(answer, text, shown):
    assert shows_in(answer, text, lexicon_of("fr")) == shown
