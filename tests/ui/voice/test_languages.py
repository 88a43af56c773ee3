"""Each language is read by a voice of its own."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from game.i18n.messages import in_language, set_language
from game.i18n.tagging import tagged
from game.ui.host.remarks import Remark
from game.ui.host.speeches import HostSpeech
from game.ui.menus.dialogs import Notice
from game.ui.staging.actors import LETTERS_A_SECOND, host_line
from game.ui.voice.accents import Accents
from tests.support.engine.tables import RIDDLE
from tests.support.ui.tables import Tour
from tests.support.ui.voices import SlowVoice, listen, overhear_host

TAGS = ["af", "en-029", "en-GB", "de", "fr-BE", "fr-FR", "en-US"]


def backend(name, voice, can=True):
    abilities = ("set_voice", "get_voice", "count_voices", "get_voice_language")
    return SimpleNamespace(
        name=name,
        voice=voice,
        voices_count=len(TAGS),
        get_voice_language=TAGS.__getitem__,
        features=SimpleNamespace(**{f"supports_{one}": can for one in abilities}),
    )


def voices_for(system, *codes):
    accents = Accents(system)
    return [(accents.speak_in(code), TAGS[system.voice]) for code in codes]


def test_the_systems_own_voice_keeps_its_language_and_reads_one_that_has_none():
    heard = voices_for(backend("SAPI", 6), "en", "fr", "en", "de", "es")
    assert heard == [(True, "en-US"), (True, "fr-FR"), (True, "en-US"), (True, "de"), (False, "en-US")]


def test_speech_dispatcher_is_left_alone_until_another_language_is_wanted(monkeypatch):
    monkeypatch.setenv("SDL_PREFERRED_LOCALES", "fr_BE")
    heard = voices_for(backend("Speech Dispatcher", 0), "en", "fr", "en")
    assert heard == [(True, "af"), (True, "fr-BE"), (True, "en-GB")]


def test_a_screen_readers_voice_is_its_own_affair():
    assert voices_for(backend("NVDA", 0, can=False), "es") == [(True, "af")]


class Linguist(SlowVoice):
    tells_end = finished = True

    def __init__(self):
        super().__init__()
        self.said = []

    def speak(self, text, speed, language):
        self.said.append((language, text))


@pytest.mark.slow
@pytest.mark.parametrize("setting", [{"read_aloud": "everybody"}, {"screen_reader": True}], ids=str)
def test_a_card_is_read_in_its_language_and_the_rest_in_the_tables(driver, setting):
    card = replace(RIDDLE, question="Was hat Zähne und beißt nicht?", language="de")
    driver.ui.voice.system = system = Linguist()
    driver.ui.change_settings(**setting)
    driver.open(Tour().arrive(card)).wait(3)
    assert [code for code, text in system.said if card.question in text] == ["de"]
    assert system.said[-1][0] == "en"
    assert all(text.isprintable() for _, text in system.said)


def test_a_word_is_spelt_by_the_voice_of_its_language(driver):
    driver.ui.voice.system = system = Linguist()
    driver.ui.change_settings(read_aloud="everybody")
    driver.wait()
    driver.ui.voice.spell(tagged("Bär", "de"))
    driver.wait()
    assert system.said == [("de", "bär: B, Ä, R.")]


def test_a_missing_voice_is_told_once(driver):
    driver.ui.voice.system = system = Linguist()
    system.lacks = ("es",)
    driver.wait()
    assert driver.shows(Notice)
    assert "no voice for Español" in driver.text
    driver.click("ok")
    assert not driver.shows(Notice)


@pytest.mark.slow
@pytest.mark.parametrize(("code", "by_the_system", "clips"), [("de", 1, 0), ("en", 0, 1)])
def test_the_systems_voice_stands_in_where_the_host_has_no_clips(driver, code, by_the_system, clips):
    set_language(code)
    said, host = listen(driver, read_aloud="everybody"), overhear_host(driver)
    driver.open(Tour())
    driver.ui.remark(Remark("Oho.", "Oho."))
    driver.wait(2)
    assert (said.count("Oho."), len(host.clips)) == (by_the_system, clips)


def test_a_line_with_no_clip_stays_longer_than_it_takes_to_read():
    with in_language("de"):
        line = host_line(SimpleNamespace(cast=SimpleNamespace(host="Stauf")), HostSpeech.TOUR_GREETING)
    assert line.seconds > 1 + len(line.text) / LETTERS_A_SECOND
