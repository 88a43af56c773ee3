"""Read aloud: says what the screen on top is about, once, and then only what is new."""

from game.i18n.messages import tr
from game.ui.screen import Screen, Services
from game.ui.voice.audience import reads_for
from game.ui.voice.voice import Privacy


class Announcer:
    """The loop calls it after each frame. Screens are drawn when not on show, so none speaks for itself."""

    def __init__(self, ui: Services) -> None:
        self._ui = ui
        self._screen: Screen | None = None
        self._privacy = Privacy.PUBLIC
        self._prompt = ""
        self._said: list[str] = []

    def follow(self, prompt_line: str) -> None:
        ui, top = self._ui, self._ui.screens.top
        if top is not self._screen:
            self._screen, self._prompt = top, ""
            if self._said:
                ui.voice.stop()
        # What was left unsaid after a secret would tell what had been in it.
        if (privacy := ui.privacy) is not self._privacy:
            self._privacy, self._said = privacy, []
        if top.entering or top.tip_is_due:
            self._said = []
            return
        # Only as it first stands, since it changes with whatever is pointed at.
        self._prompt = self._prompt or prompt_line
        # A player without sight is told the whole screen, and must not hear any of it twice.
        reading = ui.voice.on and not ui.settings.screen_reader
        meant = reading and (privacy is Privacy.HEADPHONES or reads_for(ui.settings, top.audience))
        passages = self._passages() if meant else []
        for passage in passages:
            if passage not in self._said:
                ui.voice.say(passage, interrupt=False)
        self._said = passages
        remark = ui.host_voice.take_unvoiced() if privacy is Privacy.PUBLIC else ""
        if remark and meant and not ui.settings.screen_reader:
            ui.voice.say(remark, interrupt=False)

    def repeat(self) -> None:
        """Anybody may ask, even a player who is not usually read to."""
        ui = self._ui
        if ui.privacy is Privacy.SILENCE:
            ui.voice.say(why_silent(), public=True)
        elif ui.settings.screen_reader:
            ui.voice.repeat()
        elif not ui.screens.top.entering:
            ui.voice.repeat("\n".join(self._passages()))

    def spell(self) -> None:
        top = self._ui.screens.top
        field = top.focus.typing_in(top.controls)
        if not top.entering:
            self._ui.voice.spell(top.to_spell(), field.line.text if field and field.line else "")

    def _passages(self) -> list[str]:
        top = self._ui.screens.top
        prompt = self._prompt if top is self._screen and top.prompt_is_spoken else ""
        return list(filter(None, (*top.spoken(), prompt)))


def why_silent() -> str:
    return tr("This is private, so it is spoken only with headphones. Choose them under Speech, in Settings.")
