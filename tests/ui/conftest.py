import pytest

from tests.support.ui.driver import open_driver


@pytest.fixture
def driver():
    with open_driver() as driver:
        yield driver
