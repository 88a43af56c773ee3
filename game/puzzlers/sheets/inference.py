"""What a section's columns mean: as the family has confirmed, or else as its headings and rows show.

Whatever could be read in two ways is a doubt, for the family to settle.
"""

from dataclasses import replace

from game.i18n.messages import msg, tr
from game.puzzlers.sheets.choices import YES_OR_NO, setting
from game.puzzlers.sheets.columns import KEYS, POINTERS, SEVERAL, ColumnRole, Confirmed, Meaning, taking
from game.puzzlers.sheets.headings import OTHER, plainest
from game.puzzlers.sheets.multiple_choice import with_choices
from game.puzzlers.sheets.questions import Questions
from game.puzzlers.sheets.row_per_choice import has_a_row_per_choice
from game.puzzlers.sheets.rows import LEVELS
from game.puzzlers.sheets.sections import MOST_ROWS_ABOVE, Section

_NO_QUESTION = msg("no column holds the questions")
_NO_ANSWER = msg("no column holds the right answers")
_NO_CHOICES = msg("a column points to the right choice, but none holds the choices")
_UNNAMED_QUESTION = msg("no column is headed as the question")
_UNNAMED_ANSWER = msg("no column is headed as the answer")
_RIGHT_OR_WRONG = msg("it is not clear whether the answers in {columns} are right ones or wrong ones")
_ROW_EACH = msg("each choice seems to have a row of its own; put a question’s choices side by side")
_NOT_A_QUIZ = msg("it has no headings and no question marks, so it may not be a quiz")
_EXTRAS = (
    ColumnRole.HINT,
    ColumnRole.LEVEL,
    ColumnRole.EXPLANATION,
    ColumnRole.TITLE,
    ColumnRole.EXACT_SPELLING,
    ColumnRole.PHOTOGRAPH,
)


def meaning_of(section: Section, confirmed: Confirmed | None = None) -> Meaning:
    """A family that confirms no role at all wants the section left out."""
    meaning = _inferred(section)
    if confirmed:
        meaning = replace(_as_confirmed(section, confirmed), plain=meaning.plain)
    if has_a_row_per_choice(section, meaning):
        return replace(meaning, doubt=tr(_ROW_EACH), refused=True)
    given = set(meaning.roles.values())
    if given and all(column >= section.width for column in meaning.columns(ColumnRole.QUESTION)):
        return meaning.doubting(_NO_QUESTION)
    if given and given.isdisjoint(KEYS) and not _has_gaps(section):
        return meaning.doubting(_NO_ANSWER)
    if ColumnRole.CHOICE not in given and given & {*POINTERS, ColumnRole.MARK}:
        return meaning.doubting(_NO_CHOICES)
    return meaning


def _as_confirmed(section: Section, confirmed: Confirmed) -> Meaning:
    places = {one.column: one.place or 0 for one in section.named}
    meaning = Meaning({})
    for column, role in sorted(enumerate(confirmed.roles), key=lambda pair: places.get(pair[0], 0)):
        if role is not ColumnRole.UNUSED and (role in SEVERAL or not meaning.columns(role)):
            meaning = meaning.taking(role, [column])
    return meaning


def _has_gaps(section: Section) -> bool:
    """A flashcard with a gap in it holds its own answer."""
    return any("{{c1::" in cell for row in section.rows[:MOST_ROWS_ABOVE] for cell in row.cells)


def _inferred(section: Section) -> Meaning:
    questions = Questions(section)
    typed = _typed if questions.headed(ColumnRole.ANSWER) else _typed_without_headings
    meaning = (with_choices(questions) or typed(questions)).taking(ColumnRole.QUESTION, [questions.column])
    if not questions.are_sure:
        meaning = meaning.doubting(_UNNAMED_QUESTION)
    as_headed = {one.column: one.role for one in questions.named if one.plain}
    return _with_extras(questions, replace(meaning, plain=meaning.roles.items() <= as_headed.items()))


def _typed(questions: Questions) -> Meaning:
    """Every answer that is taken here counts as right, so any sign of wrong ones among them is a doubt."""
    answers = questions.headed(ColumnRole.ANSWER)
    taken = plainest(answers)
    meaning = taking(ColumnRole.ANSWER, [one.column for one in taken])
    keys = [one for one in answers if one.says_right and one.place is None and not one.is_stand_in]
    rivals = [
        one
        for one in answers
        if (one in taken or one.place is not None)
        and not (one.says_right or one.place == OTHER or "accepted" in one.said)
    ]
    others = [one.column for one in rivals]
    outranked = [one.column for one in answers if one not in taken and {"answer", "correct"} <= {*one.said}]
    if outranked and others:
        return (
            taking(ColumnRole.ANSWER, outranked)
            .taking(ColumnRole.WRONG, others)
            .doubting(_RIGHT_OR_WRONG, others)
        )
    if any(one.says_right for one in taken) and (len(rivals) > 1 or any(one.place is None for one in rivals)):
        return meaning.taking(ColumnRole.WRONG, others).doubting(_RIGHT_OR_WRONG, others)
    # People give two or three wordings of an answer, and seldom four in every row.
    four = len(others) > 3 and rivals[0].place is not None
    always_four = four and all(row.cell(at).strip() for row in questions.rows for at in others)
    starred = any(row.cell(at).strip()[:1] == "*" for row in questions.rows for at in others)
    if len(others) > 1 and (
        keys or always_four or starred or rivals[-1].lettered or questions.expect_choices
    ):
        return meaning.taking(ColumnRole.WRONG, others[1:]).doubting(_RIGHT_OR_WRONG, others)
    beside = [one.column for one in questions.headed(ColumnRole.CHOICE)]
    beside = beside or questions.unnamed * (not taken[0].plain and questions.expect_choices)
    vague = [column for column in beside if not questions.have_ticks_in(column)]
    if len(vague) > 1 and (taken[0].says_right or questions.expect_choices):
        return meaning.taking(ColumnRole.WRONG, vague).doubting(_RIGHT_OR_WRONG, vague)
    return meaning


def _typed_without_headings(questions: Questions) -> Meaning:
    section = questions.section
    if not questions.unnamed:
        return Meaning({})
    answer, *rest = sorted(questions.unnamed, key=lambda column: column < questions.column)
    levels = [
        at for at in rest if all(text.isalpha() and setting(text) in LEVELS for text in section.texts(at))
    ]
    meaning = taking(ColumnRole.ANSWER, [answer]).taking(ColumnRole.LEVEL, levels[:1])
    if section.headings:
        return meaning.doubting(_UNNAMED_ANSWER)
    if rest := [at for at in rest if at > answer and at not in levels and not _is_a_topic(section.texts(at))]:
        return meaning.taking(ColumnRole.WRONG, rest).doubting(_RIGHT_OR_WRONG, [answer, *rest])
    is_prose = section.sheet.separator == "," and all(row.cell(answer)[:1] == " " for row in questions.rows)
    return (
        meaning.doubting(_NOT_A_QUIZ) if is_prose and not any(row.asks for row in section.rows) else meaning
    )


def _is_a_topic(texts: list[str]) -> bool:
    """A few words that come again and again, unlike wrong answers. But so do “False” and small numbers."""
    few = set(texts)
    return 3 * len(few) <= len(texts) and not any(
        len(text) < 3 or text.isdecimal() or setting(text) in YES_OR_NO for text in few
    )


def _with_extras(questions: Questions, meaning: Meaning) -> Meaning:
    """In a plain section a newer heading is only a suggestion, and so is a photograph's anywhere."""
    suggested = {}
    # A mistyped level in a sheet that was written for the game is a mistake, and not another site's scale.
    for_the_game = meaning.plain or any(one.plain for one in questions.headed(ColumnRole.PHOTOGRAPH))
    for one in sorted(questions.named, key=lambda one: not one.plain):
        role, column = one.role, one.column
        if column in meaning.roles or (role not in SEVERAL and meaning.columns(role)):
            continue
        if role is ColumnRole.QUESTION_TYPE and meaning.columns(ColumnRole.CHOICE):
            meaning = meaning.taking(role, [column])
        elif role in _EXTRAS and (one.plain or not (meaning.plain or role is ColumnRole.PHOTOGRAPH)):
            if for_the_game or role is not ColumnRole.LEVEL or _holds_our_levels(questions, column):
                meaning = meaning.taking(role, [column])
        elif role in (*_EXTRAS, ColumnRole.WRONG) and column in questions.section.filled:
            suggested[column] = role
    return replace(meaning, suggested=suggested)


def _holds_our_levels(questions: Questions, column: int) -> bool:
    """Another site's scale, such as 1 to 5, is not ours."""
    return 10 * sum(setting(row.cell(column)) not in LEVELS for row in questions.rows) <= len(questions.rows)
