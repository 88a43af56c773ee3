import gc
import os

import pytest
from hypothesis import settings

from game.i18n.messages import ENGLISH, set_language

# Set before pygame is imported, so that no test opens a window on the developer's desktop.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# SDL takes this for the system's language, here and in every program that a test starts.
os.environ["SDL_PREFERRED_LOCALES"] = "en"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_configure(config):
    """Whoever names some tests means all of them. Otherwise the slow ones are left out."""
    named = config.args_source is pytest.Config.ArgsSource.ARGS or config.option.keyword
    if not (named or config.option.markexpr):
        config.option.markexpr = "not slow"


def pytest_collection_finish():
    """The modules and the tests last all run, and the collector would look through them again and again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(5000)


@pytest.fixture(autouse=True, scope="session")
def _larger_caches():
    from tests.support.caches import keep_more

    with pytest.MonkeyPatch.context() as patch:
        keep_more(patch)
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the user's own settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MANSION_NIGHTS_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _english_again():
    yield
    set_language(ENGLISH)


@pytest.fixture
def own_puzzlers_in(monkeypatch):
    """Moves the game's folder of Puzzlers for one test. What was read from either is not remembered."""
    from game.content.bundled import _held
    from game.puzzlers.generators.vocabulary import rude_words, vocabulary_of
    from game.puzzlers.judge.lexicon import lexicon_of
    from game.puzzlers.themes import theme_of, themes

    def forget():
        for remembering in (_held, rude_words, vocabulary_of, lexicon_of, theme_of, themes):
            remembering.cache_clear()

    forget()
    yield lambda folder: monkeypatch.setattr("game.puzzlers.languages.PUZZLERS", folder)
    forget()


@pytest.fixture
def silence(capfd):
    """A secret must not be printed either."""
    yield
    assert capfd.readouterr() == ("", "")
