"""What a system says of the game, in each of its languages. `tools.catalogue` collects these messages."""

from game.edition import edition
from game.i18n.messages import ENGLISH, PSEUDO, in_language, languages, msg, tr

# Translators: one line under the game's name in a software centre, with no full stop.
SUMMARY = msg("Haunted-house board games for a family at one computer")
# Translators: what kind of program it is, in a desktop's menu.
GENERIC_NAME = msg("Board Game")
# Translators: words by which a desktop's search finds the game. Each ends with a semicolon, and no space.
KEYWORDS = msg("puzzle;riddle;detective;mystery;family;ghost;")
DESCRIPTION = msg(
    "Board games in one haunted mansion, for up to six guests. The computer can fill empty seats. "
    "Every game teaches itself and saves itself, and none uses the network."
)
# Translators: the Windows installer says this and the next two.
STILL_OPEN = msg("{name} is still open. Close it, then try again.")
CANNOT_WRITE = msg("Nothing can be written in that folder. Choose another one.")
FILES_STAY = msg("This removes {name}. Your saved games, settings and own Puzzlers are kept.")


def own_languages() -> list[str]:
    """English is first, even in an edition that leaves it out: a system falls back on it."""
    return [code for code in languages() if code != PSEUDO]


def worded(message: str, code: str = ENGLISH) -> str:
    with in_language(code):
        return tr(message, name=edition().name)


def translations(message: str) -> dict[str, str]:
    """By language, and only where it has been translated."""
    every = {code: worded(message, code) for code in own_languages()}
    return {code: text for code, text in every.items() if code == ENGLISH or text != every[ENGLISH]}
