"""Every language is whole, and its sentences agree with whatever fills them."""

from functools import cache
from io import BytesIO

import pytest

from game.i18n.grammar import OR, listed, the
from game.i18n.inflection import LISTS_KEPT, Grammar, Series
from game.i18n.messages import RULES, Catalogue, catalogue, in_language, languages, tr
from tools import catalogue as tool

translations = cache(tool.translations)


def test_the_game_has_its_four_languages():
    assert {"en", "de", "es", "fr"} <= set(languages())


@pytest.mark.slow
def test_no_message_is_missing_and_every_field_matches():
    faults = {code: list(tool.faults(translation))[:10] for code, translation in translations().items()}
    assert faults == {code: [] for code in languages() if code not in ("en", "pseudo")}


@pytest.mark.slow
def test_no_translation_has_a_letter_that_the_fonts_lack():
    texts = (str(message.string) for one in translations().values() for message in one)
    assert [text for text in texts if "\u202f" in text or "ẞ" in text] == []


def german(english, text, rules="^der (.+) || m || in: im {1}"):
    made = tool.blank("de")
    made.add(RULES, rules)
    made.add(english, text)
    return made


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "is not translated"),
        ("Hier ist es.", "{room} is left out"),
        ("{room} und {raum}", "there is no field {raum}"),
        ("{room.__class__} {room}", "there is no field {room.__class__}"),
        ("{room", "its braces are faulty"),
        ("{room:dativ}", "no phrase has the form “dativ”"),
        ("{room} {room:w=sie/er}", "no phrase has the trait “w”"),
    ],
)
def test_a_translators_mistake_is_named(text, fault):
    (found,) = tool.faults(german("It is in {room}.", text))
    assert fault in found


def test_a_faulty_rule_is_named():
    (found,) = tool.faults(german("Yes", "Ja", rules="^(der || m"))
    assert "'^(der'" in found


@pytest.mark.parametrize(("text", "shown"), [("Es ist {room:in}.", "Es ist im Salon."), ("{raum}", None)])
def test_only_a_message_that_can_be_filled_is_compiled(text, shown):
    template = tool.blank("en")
    for message in (RULES, "It is in {room}."):
        template.add(message)
    files = tool.files(template, {"de": german("It is in {room}.", text)})
    compiled = Catalogue(BytesIO(next(data for path, data in files.items() if path.parts[-3] == "de")))
    filled = compiled.fill(compiled.gettext("It is in {room}."), {"room": "der Salon"})
    assert filled == (shown or "It is in der Salon.")


def worded(code, message, make):
    with in_language(code):
        return catalogue().fill(message, {"it": make()})


@pytest.mark.parametrize(
    ("code", "message", "make", "expected"),
    [
        ("de", "{it:in,cap}", lambda: the("Library"), "In der Bibliothek"),
        ("de", "{it:in}", lambda: the("Attic"), "auf dem Dachboden"),
        ("de", "{it:in}", lambda: the("Spielzimmer"), "im Spielzimmer"),
        ("de", "{it:in}", lambda: listed(map(the, ("Kitchen", "Laboratory"))), "in der Küche und im Labor"),
        ("de", "{it:pl=sind/ist}", lambda: listed(["Ada", "Ben"]), "sind"),
        ("de", "{it:pl=sind/ist}", lambda: listed(["Ada", "Ben"], OR), "ist"),
        ("de", "{it:pl=haben/hat}", lambda: "Ada & Ben", "haben"),
        ("de", "{it:,}", lambda: 12_345, "12.345"),
        ("es", "{it}", lambda: listed(["Ana", "Inés"]), "Ana e Inés"),
        ("es", "{it:de}", lambda: the("Laboratory"), "del laboratorio"),
        ("fr", "{it:de}", lambda: "Anne", "d’Anne"),
        ("fr", "{it:de}", lambda: the("Laboratory"), "du laboratoire"),
    ],
)
def test_a_phrase_takes_the_form_that_is_asked(code, message, make, expected):
    assert worded(code, message, make) == expected


@pytest.mark.parametrize("code", ["de", "es", "fr"])
@pytest.mark.parametrize("name", ["{0}", "{name}", "a || b", r"\1", "f=x/y"])
def test_a_players_name_stays_text(code, name):
    with in_language(code):
        assert name in tr("{name}’s turn", name=name)


def test_lists_are_not_remembered_for_ever():
    grammar = Grammar(". || de: de {0}")
    first, *_, last = (
        grammar.join(Series((str(n), "B"), "{others} et {last}", True)) for n in range(LISTS_KEPT + 1)
    )
    assert grammar.inflect(last, "de") == f"de {LISTS_KEPT} et de B"
    assert grammar.inflect(first, "de") == "de 0 et B"
