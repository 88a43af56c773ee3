"""What must hold of the Puzzlers in every other language: written, generated and hands-on."""

import re
from collections import Counter

import font_source_serif_pro
import pygame.freetype
import pytest

from game.content.bundled import MAKERS, kinds_in
from game.engine.chance import Chance
from game.engine.figure import Words
from game.engine.puzzler import READING_LEVELS
from game.i18n.messages import in_language
from game.puzzlers.check import faults
from game.puzzlers.generators.mistakes import lookalikes
from game.puzzlers.generators.vocabulary import entries, rude_word_in, rude_words
from game.puzzlers.hands_on import position_of, solution_of
from game.puzzlers.hands_on.position import Result
from game.puzzlers.judge.lexicon import lexicon_of
from game.puzzlers.judge.verdicts import shows_in
from game.puzzlers.language_check import adaptation_faults, theme_faults, vocabulary_faults
from game.puzzlers.rulings import Ruling, rule_on
from game.puzzlers.themes import themes
from tests.support.long_run import GAMES, ONLY_IN_A_LONG_RUN
from tests.support.puzzlers.cards import BY_TITLE, OTHER_LANGUAGES, OURS, written_in

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("code", OTHER_LANGUAGES)]
SEEDS = range(max(1, GAMES // 40))
HIDING = [maker for maker in MAKERS if maker.hides_words]
every_maker = pytest.mark.parametrize("maker", MAKERS, ids=lambda maker: maker.name)


def in_figures(card):
    figures = filter(None, (card.figure, card.answer_figure))
    return [mark for figure in figures for mark in figure.marks if isinstance(mark, Words)]


def test_each_level_has_a_hundred_written_ones_of_mixed_kinds(code):
    for level in READING_LEVELS:
        kinds = Counter(card.kind for card in written_in(code) if card.level is level)
        assert kinds.total() >= 100
        assert max(kinds.values()) <= kinds.total() / 2


def test_the_menus_offer_just_the_kinds_that_there_are(code):
    assert kinds_in(code) == {one.kind for one in (*written_in(code), *MAKERS)} <= kinds_in("en")


@ONLY_IN_A_LONG_RUN
def test_no_written_one_has_a_fault(code):
    """The usual run has this from the test of `check`."""
    assert faults(written_in(code)) == []


def test_each_says_why_and_a_typed_one_has_decoys(code):
    lacking = [one for one in written_in(code) if not one.explanation or len(one.choices or one.decoys) < 2]
    assert [one.title for one in lacking] == []


def test_an_adaptation_keeps_its_originals_kind_and_number(code):
    assert list(adaptation_faults(written_in(code), OURS)) == []
    pairs = [(card, BY_TITLE[card.adapts]) for card in written_in(code) if card.adapts]
    assert [card.title for card, english in pairs if card.kind != english.kind] == []
    numbered = [(card, english.answers[0]) for card, english in pairs if english.answers[0].isdigit()]
    assert numbered
    figures = {card.title: re.findall(r"\d+", " ".join(card.answers)) for card, _ in numbered}
    assert [card.title for card, number in numbered if number not in figures[card.title]] == []


def test_the_font_has_every_character(code):
    pygame.freetype.init()
    used = set()
    for card in written_in(code):
        used.update(card.title, card.question, card.explanation, *card.answers, *card.hints)
        used.update(*card.choices, *card.decoys, *(mark.text for mark in in_figures(card)))
    with in_language(code):
        used.update(*(hint for level in READING_LEVELS for _, hint in entries(level)))
    for face in ("", "It", "Semibold", "Bold"):
        font = pygame.freetype.Font(font_source_serif_pro.font_files_otf[f"SourceSerifPro{face}"], 20)
        assert {letter for letter in used - {"\n"} if font.get_metrics(letter) == [None]} == set()


def test_every_theme_has_words(code):
    assert theme_faults(code) == []
    assert {name for name, theme in themes(code).items() if theme.rooms and theme.words} == themes().keys()


def test_its_hidden_words_are_many_sound_and_not_given_away(code):
    assert vocabulary_faults(code) == []
    assert len(rude_words(code)) >= 40
    with in_language(code):
        by_level = [entries(level) for level in READING_LEVELS]
    assert min(map(len, by_level)) >= 60
    hidden = [entry for some in by_level for entry in some]
    assert len(dict(hidden)) == len(hidden)
    assert [word for word, hint in hidden if word in re.findall(r"\w+", hint.upper())] == []


@ONLY_IN_A_LONG_RUN
def test_no_hidden_word_is_among_the_words_of_a_card_that_may_hide_it(code):
    for level in READING_LEVELS:
        cards = [one.make_in(code, level, Chance(seed)) for one in HIDING for seed in range(30)]
        said = " ".join(
            {
                f"{one.title} {one.question} {one.hints[0]}"
                for one in cards
                if one.answers[0].isupper() and not one.choices
            }
        )
        with in_language(code):
            assert [word for word, _ in entries(level) if shows_in(word, said, lexicon_of(code))] == []


@ONLY_IN_A_LONG_RUN
def test_every_hidden_word_has_three_lookalikes(code):
    with in_language(code):
        hidden = [word for level in READING_LEVELS for word, _ in entries(level)]
        assert [word for word in hidden if len(set(lookalikes(word)) - {word}) != 3] == []


@every_maker
def test_a_made_card_is_sound_and_only_its_answer_is_right(code, maker):
    for card in (maker.make_in(code, level, Chance(seed)) for level in maker.levels for seed in SEEDS):
        assert faults([card]) == []
        assert (
            {one.choice for one in card.figure.pictured} <= set(card.choices) if card.figure else card.choices
        )
        if toy := card.hands_on:
            assert position_of(toy, solution_of(toy), code).result is Result.SOLVED
            assert position_of(toy, (), code).status != position_of(toy, (), "en").status
        elif card.choices:
            assert card.right_choices == 1
        else:
            assert {rule_on(answer, card) for answer in card.answers} == {Ruling.RIGHT}
            assert len(card.decoys) >= 2
            assert Ruling.RIGHT not in {rule_on(decoy, card) for decoy in card.decoys}


@pytest.mark.parametrize("maker", HIDING, ids=lambda maker: maker.name)
def test_no_row_of_letters_is_rude(code, maker):
    for card in (maker.make_in(code, level, Chance(seed)) for level in maker.levels for seed in range(GAMES)):
        rows = {}
        for mark in sorted(card.figure.marks, key=lambda mark: getattr(mark, "x", 0)):
            if isinstance(mark, Words):
                rows[mark.y] = rows.get(mark.y, "") + "".join(re.findall(r"\b[A-Z]+\b", mark.text))
        shown = *rows.values(), *card.decoys, "".join(card.choices)
        assert [row for row in shown if rude_word_in(row, code)] == []
