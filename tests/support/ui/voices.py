"""Stand-ins for the system's voice."""

from game.ui.voice.system_voice import Status


def listen(driver, **settings):
    """Gives the list in which all that the game says will gather. No voice is started."""
    said = []
    driver.ui.voice.system = None
    driver.ui.voice.listeners.append(said.append)
    driver.ui.change_settings(**settings)
    return said


class SlowVoice:
    """Like Speech Dispatcher, it never says when it has finished. `orders` has "" for each stop."""

    tells_end = finished = False
    lacks = ()

    def __init__(self, becomes=Status.READY):
        self.status, self._becomes, self.orders, self.starts = Status.IDLE, becomes, [], 0

    def start(self):
        self.status = self._becomes
        self.starts += 1

    def speak(self, text, speed, language):
        self.orders.append(text)

    def stop(self):
        self.orders.append("")

    def close(self):
        self.stop()


class Loudspeaker:
    """Stands in for the host's channel. A clip lasts until it is stopped."""

    def __init__(self):
        self.clips, self.saying, self.can_say = [], False, True

    def say(self, clip):
        assert not self.saying
        self.clips.append(clip)
        self.saying = True

    def stop_saying(self):
        self.saying = False


def overhear_host(driver):
    driver.ui.host_voice._speaker = Loudspeaker()
    return driver.ui.host_voice._speaker
