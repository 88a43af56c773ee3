"""A translator reads the self-test's screenshots, so what it types must be in their language too."""

from unittest.mock import Mock

import pytest

from game.i18n.messages import ENGLISH, in_language, spoken_languages
from game.selftest.chronicle import set_up_chronicle
from game.selftest.tour import _miss


@pytest.mark.parametrize("script", [_miss, set_up_chronicle])
def test_it_types_no_english_in_another_language(script):
    typed = {}
    for code in spoken_languages():
        with in_language(code):
            script(driver := Mock())
        [typed[code]] = driver.type.call_args.args
    assert [code for code, words in typed.items() if words == typed[ENGLISH]] == [ENGLISH]
