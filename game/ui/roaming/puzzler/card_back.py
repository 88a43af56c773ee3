"""The back of a Puzzler's card: the answer, and why."""

from game.engine.roaming.view import PuzzlerView
from game.i18n.grammar import capitalised
from game.i18n.messages import tr
from game.ui.render.canvas import Canvas, Role
from game.ui.render.layout_cache import cached_layout
from game.ui.render.measuring import height_of
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets import card_face
from game.ui.widgets.choices import choices_height, draw_plain_choices
from game.ui.widgets.figure import draw_figure
from game.ui.widgets.ornaments import ink_flourish
from game.ui.widgets.passages import Passage, draw_passages, least_room

LEAST_PHOTOGRAPH = 110
"""The height below which large text leaves it out."""
ASKED = theme.CAPTION.sized(28).coloured(theme.FADED_INK)
ANSWER = theme.NAME.sized(80).coloured(theme.TEAL)
WHY = theme.BODY.sized(36).coloured(theme.INK)


@cached_layout
def draw_back(canvas: Canvas, puzzler: PuzzlerView) -> Box:
    """Gives the room above the answer, which is left empty for a photograph if there is one."""
    back = puzzler.back
    assert back is not None
    inside = card_face.draw_blank(canvas, card_face.CARD, tr("The Answer"), puzzler.title)
    right = [choice for choice in puzzler.choices if choice in back.answers]
    answer_height = choices_height(canvas, puzzler.choices, inside.width) + 8 if len(right) > 1 else 92
    if figure := back.figure or puzzler.figure:
        with canvas.read_as(Role.SILENT):
            top = draw_figure(canvas, figure, inside).height + 18
    elif puzzler.photograph or len(right) > 1:
        explained = min(100, height_of(canvas, back.explanation, WHY, inside.width)) * bool(back.explanation)
        top = inside.height - answer_height - 42 - explained
    else:
        top = 404
    above, words = inside.strip(0, top - 18), inside.trimmed(top=top)
    if not (figure or puzzler.photograph):
        asked = inside.strip(0, top - 6)
        if asked.height > 340:
            card_face.draw_still_life(
                canvas, inside.strip(0, 200), card_face.still_life_for(puzzler.kind, puzzler.illustration)
            )
            asked = asked.trimmed(top=212)
        canvas.text(puzzler.question, asked, ASKED)
    if len(right) > 1:
        draw_plain_choices(canvas, words.strip(0, answer_height - 8), puzzler.choices, right)
    else:
        # Alone, it would be taken for a choice that has been read already.
        canvas.read_together(words)
        answer = capitalised(back.answers[0])
        canvas.text(answer, words.strip(0, answer_height), ANSWER)
    ink_flourish(canvas, words.strip(answer_height + 2, 30))
    canvas.text(back.explanation, words.trimmed(top=answer_height + 42), WHY, top=True)
    return above


@cached_layout
def draw_large_back(canvas: Canvas, puzzler: PuzzlerView, foot: float) -> Box:
    """The question is asked again only if there is room. Gives the place for a photograph."""
    back = puzzler.back
    assert back is not None
    words = card_face.draw_blank(canvas, card_face.LARGE_CARD, tr("The Answer"), puzzler.title).trimmed(
        bottom=foot
    )
    right = [choice for choice in puzzler.choices if choice in back.answers]
    answers = right if len(right) > 1 else [capitalised(back.answers[0])]
    answer = ANSWER.sized(60 if len(answers[0]) < 30 and len(answers) == 1 else 36)
    told = [*(Passage(one, answer) for one in answers), Passage(back.explanation, WHY)]
    spare = words.height - least_room(canvas, told, words.width)
    above = words.strip(0, 0)
    if figure := back.figure or puzzler.figure:
        with canvas.read_as(Role.SILENT):
            above = draw_figure(canvas, figure, words, card_face.large_zoom(figure, spare - 22))
    elif puzzler.photograph and spare - 40 > LEAST_PHOTOGRAPH:
        above = words.strip(0, min(480, max(spare - 140, LEAST_PHOTOGRAPH + 1)))
    elif least_room(canvas, [asked := Passage(puzzler.question, ASKED)], words.width) < spare - 100:
        told.insert(0, asked)
        if spare - least_room(canvas, [asked], words.width) > 480:
            above = words.strip(0, 230)
            card_face.draw_still_life(
                canvas, above, card_face.still_life_for(puzzler.kind, puzzler.illustration)
            )
    words = words.trimmed(top=above.height + 14 * bool(above.height))
    draw_passages(canvas, words, told)
    return above
