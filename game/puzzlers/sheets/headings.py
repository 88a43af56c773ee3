"""What a heading says of its column, in English, German, Spanish or French."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from game.puzzlers.plain_words import words
from game.puzzlers.sheets.columns import SEVERAL, ColumnRole
from game.puzzlers.sheets.grid import Row

# not a message
_PLAIN_NAMES = {
    ColumnRole.QUESTION: "question, question text",
    ColumnRole.ANSWER: "answer, right answer, correct answer, accepted answer",
    ColumnRole.HINT: "hint, clue, tip",
    ColumnRole.LEVEL: "level, difficulty, difficulty level",
    ColumnRole.EXPLANATION: "explanation, why, reason",
    ColumnRole.TITLE: "title",
    ColumnRole.CHOICE: "choice, option, multiple choice",
    ColumnRole.EXACT_SPELLING: "exact spelling, exact, spelling",
}
_PLAIN = {name: role for role, names in _PLAIN_NAMES.items() for name in names.split(", ")}
_STAND_INS = dict.fromkeys(("q", "puzzler", "puzzle", "riddle"), ColumnRole.QUESTION)
_STAND_INS |= dict.fromkeys(("a", "solution"), ColumnRole.ANSWER)
PHOTOGRAPH_HEADING = "Card photograph"  # not a message
"""No family is likely to have a column of its own called this, so it needs no confirming."""


def _stems(text: str) -> tuple[str, ...]:
    return tuple(word.removesuffix("s") or word for word in words(text))


# not a message
_RIGHT = _stems(
    "correct right key solution true gold label target cop richtig richtige korrekt korrekte lösung lösungen "
    "loesung correcta correcto solución clave bonne correcte juste corrigé clé"
)
_VAGUE = _stems("alternative alternativen alternativa alt")  # not a message
# A heading made only of these words has the first role that one of them gives: “Answer explanation”.
# not a message
_WORDS = {
    ColumnRole.QUESTION_TYPE: _stems("type typ fragetyp tipo"),
    ColumnRole.PHOTOGRAPH: _stems(
        "photograph photo picture image pic bild foto imagen fotografía photographie"
    ),
    ColumnRole.EXPLANATION: _stems(
        "explanation feedback rationale erklärung erklaerung erläuterung begründung explicación explication"
    ),
    ColumnRole.HINT: _stems("hint clue hinweis hinweise tipp pista ayuda indice astuce"),
    ColumnRole.LEVEL: _stems(
        "level difficulty stufe schwierigkeit schwierigkeitsgrad niveau nivel dificultad difficulté"
    ),
    ColumnRole.WRONG: _stems(
        "wrong incorrect false distractor distracter decoy fake falsch falsche distraktor falschantwort "
        "incorrecta incorrecto falsa errónea mauvaise fausse incorrecte distracteur piège"
    ),
    ColumnRole.CHOICE: _stems(
        "option opt op choice possible optionen auswahl möglichkeit möglichkeiten antwortmöglichkeit "
        "antwortmöglichkeiten antwortoption antwortoptionen opción opciones choix proposition"
    )
    + _VAGUE,
    ColumnRole.ANSWER: _stems(
        "answer ans response back definition meaning translation antwort antworten rückseite bedeutung "
        "übersetzung respuesta reverso definición traducción réponse verso traduction"
    )
    + _RIGHT,
    ColumnRole.QUESTION: _stems(
        "question ques prompt stem statement front term word frage fragen fragetext aufgabe aussage rätsel "
        "vorderseite begriff wort pregunta enunciado afirmación adivinanza anverso término palabra énoncé "
        "affirmation devinette énigme recto terme mot"
    ),
    ColumnRole.TITLE: _stems("titel título titre"),
    ColumnRole.EXACT_SPELLING: _stems("genaue exakte exacta exacte"),
}
# not a message
_PAIRS = "true false, t f, wahr falsch, w f, richtig falsch, r f, verdadero falso, vrai faux, v f"
_TRUE_OR_FALSE = [set(_stems(pair)) for pair in _PAIRS.split(",")]
_COUNTERS = _stems("no nr num number id nummer número")  # not a message
_FROM_A_PROGRAM = _stems("index idx label cop")  # not a message
_POINTING = (*_COUNTERS, *_FROM_A_PROGRAM, *_stems("letter buchstabe letra lettre"))  # not a message
# not a message
_FILLERS = _stems(
    "the of is or quiz trivia multiple text texte texto link url file der die oder de del la o ou "
    "schreibweise schreibung rechtschreibung ortografía orthographe"
)
# not a message
_BOOKKEEPING = _stems(
    "point score mark time second sec limit round week day page chapter unit lesson age grade year set group "
    "team category topic subject theme tag deck note comment source author date guess punkte zeit runde "
    "kategorie thema notizen puntos tiempo ronda categoría tema notas temps manche catégorie"
)
_KNOWN = frozenset((*(word for some in _WORDS.values() for word in some), *_POINTING, *_FILLERS))

OTHER = 100
"""The place of “Other answers”, which follow the numbered ones."""
_PLACES = {
    word: place
    for series in ("first second third fourth fifth sixth", "one two three four five six")  # not a message
    for place, word in enumerate(series.split(), 1)
}
_LETTERS = {letter: place for place, letter in enumerate("abcdefgh", 1)}
_PLACES |= {"1st": 1, "2nd": 2, "3rd": 3, "4th": 4, "5th": 5, "6th": 6} | _LETTERS
_OTHERS = ("other", "alternative", "alternate", "alt", "extra", "andere", "weitere", "otra", "autre")
_ASIDE = re.compile(r"(?i)[(\[](?!(?:\d|(?:in)?correct|right|wrong)[)\]])[^)\]]*[)\]]")
_ADVICE = re.compile(r"(?s)(?<=\S)(?:\s+[-–—]\s|\s*[\n:]).*")
_CAMEL_HUMP = re.compile("(?<=[a-z])(?=[A-Z])")
_RUN_ON = re.compile(
    r"(?i)\b(option|opt|op|choice|answer|ans|correct|question)(?=[a-f]\b|answer|option|text)"
)
_LABEL = re.compile(r"(?i)[(\[]?([a-h]|\d)[.):\]]?")
_LONGEST_HEADING = 120


class ColumnHeading(NamedTuple):
    """`place` is the 2 of “Option 2” or “Option B”. `said` are its other words.

    A `plain` heading is one that the first release knew.
    """

    column: int
    role: ColumnRole
    said: tuple[str, ...] = ()
    place: int | None = None
    lettered: bool = False
    plain: bool = False

    @property
    def says_right(self) -> bool:
        """“Correct answer” or “Answer letter”, but not “Answer”, which may head a mere choice."""
        return self.role is ColumnRole.ANSWER and any(
            word in _RIGHT or word in _POINTING for word in self.said
        )

    @property
    def is_vague(self) -> bool:
        """“A”, “1” or “Alternative”, which head choices only if a key bears that out."""
        return all(word in _VAGUE for word in self.said)

    @property
    def may_count_from_zero(self) -> bool:
        return any(word in _FROM_A_PROGRAM for word in self.said)

    @property
    def is_stand_in(self) -> bool:
        """“Q” or “Solution”, which count only where no column has a plainer name."""
        return " ".join(self.said) in _STAND_INS


def headings_in(row: Row) -> list[ColumnHeading]:
    """Those that are understood, with Hint 1 before Hint 2."""
    cells = {
        at: text for at, cell in enumerate(row.cells) if 0 < len(text := cell.strip()) <= _LONGEST_HEADING
    }
    labels = _labels(cells)
    found = (labels.get(column) or _heading(column, text) for column, text in cells.items())
    understood = (one for one in found if one and (one.role in SEVERAL or one.place is None))
    return sorted(understood, key=lambda one: (one.place or 0, one.column))


def plainest(answers: Sequence[ColumnHeading]) -> list[ColumnHeading]:
    """Beside “Answer”, a column headed “Solution” or “Respuesta” is the family's own."""

    def rank(one: ColumnHeading) -> tuple[bool, bool]:
        return not one.plain, one.is_stand_in

    best = [one for one in answers if rank(one) == min(map(rank, answers))]
    return best[:1] if best and best[0].is_stand_in else best


def heads_a_quiz(row: Row, *, plainly: bool = False) -> bool:
    """Whether it names a question and an answer, or else choices with either."""
    named = [one for one in headings_in(row) if one.plain or not plainly]
    sides = {one.role for one in named} & {ColumnRole.QUESTION, ColumnRole.ANSWER}
    if len(sides) == 2 or plainly:
        return len(sides) == 2
    return any(one.role in sides and not one.is_stand_in for one in named) and any(
        one.role is ColumnRole.CHOICE for one in named
    )


def looks_like_headings(row: Row) -> bool:
    named = any(
        one.role in (ColumnRole.QUESTION, ColumnRole.ANSWER) and one.plain and not one.is_stand_in
        for one in headings_in(row)
    )
    return named and len(row.texts) > 1


def is_bookkeeping(text: str) -> bool:
    """Such as “Points” or “Round”, whose small numbers are no key, however well they would serve as one."""
    said = _stems(text[:_LONGEST_HEADING])
    return text == "#" or any(word in _BOOKKEEPING or word in _COUNTERS for word in said)


def resembles_ours(text: str) -> bool:
    """Whether a heading that was not used seems meant for the game all the same."""
    said, _, _ = _parts(text[:_LONGEST_HEADING])
    if any(word in _COUNTERS for word in said):
        return False
    return " ".join(said) in _STAND_INS or any(get_close_matches(word, _PLAIN, 1, 0.75) for word in said)


def _labels(cells: dict[int, str]) -> dict[int, ColumnHeading]:
    """Bare letters or numbers that run from the start: A, B, C."""
    found = {at: label[1].lower() for at, text in cells.items() if (label := _LABEL.fullmatch(text))}
    for first_two in ("ab", "12", "01"):
        if set(first_two) <= set(found.values()):
            lettered = first_two.isalpha()
            return {
                at: ColumnHeading(
                    at, ColumnRole.CHOICE, (), _LETTERS[label] if lettered else int(label), lettered
                )
                for at, label in found.items()
                if label.isalpha() == lettered
            }
    return {}


def _heading(column: int, text: str) -> ColumnHeading | None:
    said, place, lettered = _parts(text)
    if role := _PLAIN.get(name := " ".join(said)) or (place is None and _STAND_INS.get(name)):
        return ColumnHeading(column, role, said, place, lettered, plain=True)
    if name == PHOTOGRAPH_HEADING.lower():
        return ColumnHeading(column, ColumnRole.PHOTOGRAPH, said, plain=True)
    if set(_stems(text)) - set(_FILLERS) in _TRUE_OR_FALSE:
        return ColumnHeading(column, ColumnRole.ANSWER)
    for wording in (text, _ADVICE.sub("", text)):
        for spaced in (wording, _RUN_ON.sub(r"\1 ", _CAMEL_HUMP.sub(" ", wording))):
            said, place, lettered = _parts(spaced)
            if role := _role_of(said):
                return ColumnHeading(column, role, said, place, lettered)
    return None


def _parts(text: str) -> tuple[tuple[str, ...], int | None, bool]:
    """A heading's words, its place, and whether that is a letter."""
    said = list(_stems(_ASIDE.sub(" ", re.sub(r"#\s*$", " number", text)).replace("-", " ")))
    said = [word for word in said if word != "optional"]
    place, lettered = None, False
    for word in sorted(said, key=lambda word: word in _OTHERS):
        if len(said) > 1 and (word.isdecimal() or word in _PLACES or word in _OTHERS):
            said.remove(word)
            place = (place or 0) + (int(word) if word.isdecimal() else _PLACES.get(word, OTHER))
            lettered |= word in _LETTERS
    return tuple(said), place, lettered


def _role_of(said: tuple[str, ...]) -> ColumnRole | None:
    if not _KNOWN.issuperset(said):
        return None
    role = next((role for role, some in _WORDS.items() if any(word in some for word in said)), None)
    if role is ColumnRole.CHOICE and any(word in _RIGHT for word in said):
        return ColumnRole.ANSWER
    return None if role is not ColumnRole.ANSWER and any(word in _POINTING for word in said) else role
