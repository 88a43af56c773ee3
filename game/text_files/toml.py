"""TOML as it comes from Notepad or TextEdit, with its faults in plain words."""

import re
import tomllib
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.i18n.messages import msg, tr

_ODD_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_GIVEN_TWICE = re.compile("Cannot (overwrite|declare|mutate)|Duplicate")
# The first that fits the faulty line is the advice.
_ADVICE = {
    r"[\0-\x08\x0b-\x1f\x7f]": msg("it has an invisible control character; type the line again"),
    r"[=\[,]\s*[“”„‘’«]|[”“]\s*(?:[,}\]]|$)": msg('use straight quotes (") around text, not curly ones'),
    r'\\[^"\\]': msg("a backslash must be typed twice"),
    r'^[^"]*"(?:[^"]*"[^"]*")*[^"]*$': msg('a quote (") is missing'),
    r"=\s*(?:#|$)": msg("nothing follows the = sign"),
    r"""=\s*[^\s"'\[{]""": msg('put quotes (") around the text'),
    r"\{[^}]*$": msg("a closing }} is missing"),
    r"^\s*\[[^\]]*$": msg("a closing ] is missing"),
    r"^[^=\[]*$": msg("it needs an = sign, or a # before it if it is a note"),
    r'"\s+[\w-]+\s*=': msg("a comma is missing"),
    r'=\s*"[^"]*"\s*[^\s,}#]': msg('type \\" for a quote inside the text'),
    r",\s*\}": msg("take out the comma before the }}"),
    r"^\s*[\w-]+ +[\w-]+\s*=": msg("the word before the = sign may have no space in it"),
}
_LONGEST_LINE = 1000
_MOST_FAULTS = 40


class TomlFault(NamedTuple):
    line: int
    cause: str


def parse(text: str) -> dict[str, Any] | TomlFault:
    """The document, or the first thing wrong with it."""
    text = _ODD_SPACES.sub(" ", text)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        lines = text.rstrip().split("\n")
        cause, _, place = str(error).rpartition(" (at ")
        found = re.match(r"line (\d+)", place)
        line = min(int(found[1]), len(lines)) if found else len(lines)
        return TomlFault(line, _advice(lines[line - 1][:_LONGEST_LINE], cause))


def parse_leniently(text: str) -> tuple[dict[str, Any], list[TomlFault]]:
    """What can be read without the faulty lines, and their faults. It suits a file with one entry a line."""
    lines, faults = text.split("\n"), list[TomlFault]()
    while isinstance(parsed := parse("\n".join(lines)), TomlFault):
        if len(faults) == _MOST_FAULTS or not lines[parsed.line - 1]:
            return {}, faults or [parsed]
        faults.append(parsed)
        lines[parsed.line - 1] = ""
    return parsed, faults


def line_of(keys: Sequence[str], lines: Sequence[str]) -> int:
    """The line of the last key, each being sought from the one before. tomllib keeps no places."""
    place = 0
    for key in keys:
        written = re.compile(rf"""(?:^|[\[{{,.])\s*["']?{re.escape(key)}["']?\s*[=.\]]""")
        places = (at for at in range(place, len(lines)) if written.search(lines[at].partition("#")[0]))
        place = next(places, place)
    return place + 1


def _advice(line: str, cause: str) -> str:
    if _GIVEN_TWICE.match(cause):
        return tr("this was given already; keep only one")
    for sign, advice in _ADVICE.items():
        if re.search(sign, line):
            return tr(advice)
    if not cause:
        return tr("it is not valid TOML (it is too long or too deep)")
    # Translators: {reason} is in English, from Python.
    return tr("it is not valid TOML ({reason})", reason=cause)
