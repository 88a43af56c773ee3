"""Trying the voice, and what to install when the game cannot speak."""

import sys

from game.i18n.grammar import sentences
from game.i18n.messages import language_name, msg, tr
from game.ui.voice.system_voice import Status

GREETING = msg("Good evening. This is the voice that will read to you.")


def what_to_install(status: Status, platform: str = sys.platform) -> str:
    """Empty if nothing is wrong."""
    if status is Status.NO_LIBRARY:
        advice = tr(
            "The library that speaks could not be loaded. Install it with “pip install prismatoid”. "
            "On Linux it needs glibc 2.34 or newer."
        )
    elif status is not Status.NO_VOICE:
        return ""
    elif platform == "win32":
        advice = tr("No voice answered. Add one in Settings, under Time & language, then Speech.")
    elif platform == "darwin":
        advice = tr(
            "No voice answered. Add one in System Settings, under Accessibility, then Spoken Content."
        )
    else:
        advice = tr("No voice answered. Install the packages speech-dispatcher and espeak-ng.")
    return advice


def how_to_add_a_voice(code: str, platform: str = sys.platform) -> str:
    if platform == "win32":
        advice = tr("Add one in Settings, under Time & language, then Speech.")
    elif platform == "darwin":
        advice = tr("Add one in System Settings, under Accessibility, then Spoken Content.")
    else:
        advice = tr("The package espeak-ng has one.")
    # Translators: {language} is what that language calls itself, such as “Deutsch”.
    lack = tr(
        "This computer has no voice for {language}, so another reads it and will sound wrong.",
        language=language_name(code),
    )
    return sentences(lack, advice, tr("Then start the game again."))
