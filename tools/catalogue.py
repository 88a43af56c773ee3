"""Collects every message into `po/`, checks each translation, and compiles it into `assets/locale/`."""

import argparse
import re
import sys
import tomllib
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel import Locale
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.engine.mystery.premise import Prop, Staff
from game.i18n.grammar import IN_A_SENTENCE, NAME, with_english_article
from game.i18n.inflection import BAR, Declension, Grammar
from game.i18n.messages import DOMAIN, LOCALES, RULES
from game.mansion.loading import load_mansion
from game.paths import ASSETS, MAPS
from game.table.mystery_words.naming import common_noun, english_label
from game.ui.host.remarks import load_remarks

ROOT = Path(__file__).parents[1]
PO = ROOT / "po"
TEMPLATE = PO / f"{DOMAIN}.pot"
MOST_SHOWN = 20
KEYWORDS = {"tr": None, "msg": None, "tr_n": (1, 2), "tr_in": ((1, "c"), 2)}
FIELD = re.compile(r"(\{\{|\}\}|\{[^{}]*\})")
ACCENTS = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)


def collect() -> Catalog:
    """A comment that starts with “Translators:” goes with the message under it."""
    catalogue = Catalog(project="Mansion Nights", header_comment="", fuzzy=False)
    for file in [*sorted((ROOT / "game").rglob("*.py"), key=Path.as_posix), ROOT / "tools/package/words.py"]:
        found = extract_from_file("python", file, KEYWORDS, ["Translators:"], strip_comment_tags=True)
        for _, message, comments, context in found:
            where = [(file.relative_to(ROOT).as_posix(), 0)]
            catalogue.add(message, locations=where, auto_comments=comments, context=context)
    for where_from, context, text in _in_data_files():
        catalogue.add(text, locations=[(where_from, 0)], context=context)
    return catalogue


def _in_data_files() -> Iterator[tuple[str, str | None, str]]:
    cast = tomllib.loads((ASSETS / "names.toml").read_text(encoding="utf-8"))
    people = [
        cast["host"],
        cast["victim"],
        *(word for one in cast["guests"].values() for word in one.values()),
    ]
    yield from (("assets/names.toml", NAME, name) for name in people)
    things = [("assets/names.toml", name) for name in cast["weapons"].values()]
    for folder in sorted({file.parent for file in MAPS.rglob("*.tmx")}):
        mansion = load_mansion(folder)
        board, plaques = mansion.board, (label for floor in mansion.floors for label in floor.labels)
        yield from (("maps", NAME, plaque.text) for plaque in plaques)
        places = filter(None, (space.name for space in board.spaces))
        things += [("maps", name) for name in (*board.floors, *places)]
    for where_from, name in things:
        yield where_from, NAME, name
        yield where_from, IN_A_SENTENCE, with_english_article(name)
    for thing in (*Staff, *Prop):
        yield "game/engine/mystery/premise.py", NAME, english_label(thing)
        yield "game/engine/mystery/premise.py", IN_A_SENTENCE, with_english_article(common_noun(thing))
    yield from (("assets/remarks.toml", None, line) for line in load_remarks().lines)


def pseudo(message: str) -> str:
    """Accented, so that text which missed the catalogue stands out, and a third longer, as German is."""
    parts = FIELD.split(message)
    wanted = -(-sum(map(len, parts[::2])) // 3)

    def stretched(vowel: re.Match[str]) -> str:
        nonlocal wanted
        extra = min(wanted, 1)
        wanted -= extra
        return vowel[0].translate(ACCENTS) * (1 + extra)

    parts[::2] = [re.sub("(?i)[aeiouy]", stretched, part) for part in parts[::2]]
    return "".join(parts) + "~" * wanted


def translations() -> dict[str, Catalog]:
    """Each language's `.po` file, by its code."""
    return {
        file.stem: read_po(BytesIO(file.read_bytes()), abort_invalid=True) for file in sorted(PO.glob("*.po"))
    }


def faults(translation: Catalog) -> Iterator[str]:
    """What would raise or read wrongly in a family's game, and then what is missing."""
    messages = [message for message in translation if message.id]
    try:
        grammar = Grammar("".join(str(message.string) for message in messages if message.id == RULES))
    except re.error as error:
        yield f"“{RULES}”: the pattern {error.pattern!r} is faulty: {error.msg}"
        return
    texts = [
        (message, [grammar.learn(text) for text in _forms(message.string)])
        for message in messages
        if message.id != RULES
    ]
    vocabulary, missing = grammar.vocabulary, []
    for message, forms in texts:
        if message.fuzzy or not all(forms):
            missing.append(f"“{_forms(message.id)[0]}” is not translated")
            continue
        for text in forms:
            english = _forms(message.id)
            found = list(_field_faults(english, text)) or _grammar_faults(english, text, vocabulary)
            yield from (f"“{text}”: {fault}" for fault in found)
    yield from missing


def _field_faults(english: Sequence[str], text: str) -> Iterator[str]:
    given = [field for form in english for field in _fields(form)]
    try:
        used = _fields(text)
    except ValueError as error:
        yield f"its braces are faulty: {error}"
        return
    # A plural form may say its count in a word.
    optional = {"count"} if len(english) > 1 else set()
    names = {name for name, _ in given} | optional
    needed = set.intersection(*({name for name, _ in _fields(form)} for form in english)) - optional
    yield from (f"{{{name}}} is left out" for name in sorted(needed - {name for name, _ in used}))
    yield from (f"there is no field {{{name}}}" for name, _ in used if name not in names)


def _grammar_faults(english: Sequence[str], text: str, vocabulary: Declension) -> Iterator[str]:
    given = [field for form in english for field in _fields(form)]
    for name, asked in _fields(text):
        if "=" in asked:
            traits = {trait for some in re.findall("(?:^|/)([^/=]*)=", asked) for trait in some.split("+")}
            yield from (f"no phrase has the trait “{one}”" for one in sorted(traits - vocabulary.traits))
        elif asked and (name, asked) not in given:
            unknown = set(asked.split(",")) - vocabulary.forms.keys()
            yield from (f"no phrase has the form “{one}”" for one in sorted(unknown))


def _fields(text: str) -> list[tuple[str, str]]:
    return [(name, asked or "") for _, name, asked, _ in Formatter().parse(text) if name is not None]


def _forms(text: str | Sequence[str] | None) -> Sequence[str]:
    return [text or ""] if text is None or isinstance(text, str) else text


def files(template: Catalog, languages: dict[str, Catalog]) -> dict[Path, bytes]:
    """Brings `languages` up to date. With no date or line number, a file changes only with a message."""
    made = {TEMPLATE: _written(template, omit_header=True)}
    made_up = blank("en")
    for message in filter(lambda one: one.id, template):
        forms = pseudo(message.id) if isinstance(message.id, str) else tuple(map(pseudo, message.id))
        made_up.add(message.id, forms, context=message.context)
    for code, translation in languages.items():
        translation.update(template, no_fuzzy_matching=True, update_creation_date=False)
        made[PO / f"{code}.po"] = _written(translation, omit_header=False)
    for code, translation in (languages | {"pseudo": made_up}).items():
        made[LOCALES / code / "LC_MESSAGES" / f"{DOMAIN}.mo"] = _compiled(translation)
    return made


def _compiled(translation: Catalog) -> bytes:
    """A message that would raise in a family's game is left out, and so is shown in English."""
    sound = Catalog(translation.locale)
    sound.mime_headers = translation.mime_headers
    for message in filter(lambda one: one.id and not one.fuzzy, translation):
        forms, english = _forms(message.string), _forms(message.id)
        phrases = () if message.id == RULES else (form.partition(BAR)[0] for form in forms)
        if all(forms) and not any(fault for one in phrases for fault in _field_faults(english, one)):
            sound[message.id] = message
    sound.fuzzy = False
    write_mo(compiled := BytesIO(), sound)
    return compiled.getvalue()


def _written(catalogue: Catalog, *, omit_header: bool) -> bytes:
    for message in catalogue:
        # Other tools would hold the fields to Python's rules, and refuse a form such as {room:dative}.
        message.flags -= {"python-brace-format", "python-format"}
    write_po(text := BytesIO(), catalogue, width=0, omit_header=omit_header, include_lineno=False)
    return text.getvalue()


def blank(code: str) -> Catalog:
    made = Catalog(code, DOMAIN, "", "Mansion Nights", "1", creation_date=_NO_DATE, revision_date=_NO_DATE)
    made.fuzzy = False
    made.last_translator = made.language_team = made.msgid_bugs_address = "-"
    return made


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--new", metavar="CODE", type=Locale.parse, help="start a language, such as it or nl")
    new = parser.parse_args().new
    template, languages = collect(), translations()
    if new:
        languages.setdefault(str(new), blank(str(new)))
    for path, data in files(template, languages).items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    print(f"{len(template)} messages are in {TEMPLATE.relative_to(ROOT)}.")
    found = {code: list(faults(translation)) for code, translation in languages.items()}
    for code, some in found.items():
        print(f"po/{code}.po: {len(some) or 'nothing'} to mend.", *some[:MOST_SHOWN], sep="\n  ")
    return int(any(found.values()))


if __name__ == "__main__":
    sys.exit(main())
