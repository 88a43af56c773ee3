"""Says one sentence through the system's voice, with no window."""

from time import sleep

from game.commands.errors import UsageError
from game.i18n.messages import tr
from game.storage.settings import Settings
from game.ui.voice.system_voice import POLL, Status
from game.ui.voice.trouble import GREETING, what_to_install
from game.ui.voice.voice import Privacy, Voice

LONGEST_START = 45
"""Seconds. A busy machine can take over ten."""


def run() -> None:
    voice = Voice(lambda: Settings(read_aloud="everybody"), lambda: Privacy.PUBLIC)
    for _ in range(round(LONGEST_START / POLL)):
        voice.tick(POLL)
        if voice.status is not Status.STARTING:
            break
        sleep(POLL)
    voice.say(tr(GREETING))
    while voice.speaking:
        voice.tick(POLL)
        sleep(POLL)
    # One that is still starting after so long has not answered either.
    status = voice.status if voice.status in (Status.READY, Status.NO_LIBRARY) else Status.NO_VOICE
    lack = voice.untold_lack()
    voice.close()
    if trouble := what_to_install(status) or lack:
        raise UsageError(trouble)
    print(tr("The voice said: “{words}”", words=tr(GREETING)))
