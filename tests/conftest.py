import gc
import os

import pytest
from hypothesis import settings

# Set before pygame is imported, so that no test opens a window on the developer's desktop.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The modules and the tests last all run, and the collector would look through them again and again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(5000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the user's own settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MANSION_NIGHTS_HOME", str(folder))
    return folder
