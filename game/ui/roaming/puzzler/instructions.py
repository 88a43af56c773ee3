"""What the prompt line asks of the table while a Puzzler is being tried."""

from game.engine.spells import Spell
from game.i18n.grammar import sentences
from game.i18n.messages import language_name, msg, tr, tr_n
from game.puzzlers.judge.lexicon import lexicon_of
from game.puzzlers.languages import or_the_tables, written_as
from game.puzzlers.sheets import HOME_MADE
from game.ui.roaming.puzzler.reply import Reply
from game.ui.roaming.words import spell_name


def instruction(reply: Reply, *, fresh: bool) -> str:
    """It is `fresh` if there is no news to go before it, and so room for a reminder."""
    screen, seat, task = reply.screen, reply.seat, reply.task
    advice = reply.advice or _about_the_language(reply)
    puzzler, names = screen.puzzler, screen.names
    if not reply.by_person:
        return _while_a_bot_tries(reply)
    if reply.overdue and puzzler.judge is not None:
        return tr(
            "Time is up. {name}, judge the answer, if one was given in time.", name=names(puzzler.judge)
        )
    if reply.second_thought:
        thinker = names(seat if screen.view.decider is None else screen.view.decider)
        if puzzler.came_close:
            return sentences(tr("Close! Once more, {name}.", name=thinker), _about_spelling(puzzler.language))
        if puzzler.pointed_at:
            return tr(
                "{name}, you are challenged! Point at the same picture again, or at another.", name=thinker
            )
        return tr("{name}, you are challenged! Keep your answer, or give another.", name=thinker)
    if puzzler.conferring:
        return sentences(
            tr("Put your heads together, and give one answer for the whole table."),
            advice or screen.context.presenter.about_conferring(screen.view),
        )
    if puzzler.being_read and puzzler.reader is not None:
        return tr("{name}, read it out, and then start the clock.", name=names(puzzler.reader))
    if screen.view.seats[seat].computer and puzzler.ally is not None:
        return sentences(tr(task.for_both, name=names(puzzler.ally)), advice)
    if reply.changed_answer:
        return tr(
            "{name}, if the new answer is right, agree now and win a candle. If not, give your own.",
            name=names(seat),
        )
    if seat != puzzler.owner:
        asked = task.challenge if puzzler.is_challenger(seat) else task.steal
        return sentences(tr(asked, name=names(seat)), advice)
    own = sentences(tr(task.own, name=names(seat)), advice)
    if puzzler.reader is not None and fresh and not puzzler.moves:
        return sentences(tr("{name}, read it out.", name=names(puzzler.reader)), own)
    if screen.view.seats[seat].little_one and fresh:
        return sentences(tr("Somebody, please read it out."), own)
    onlookers = set(screen.context.people) - {seat, puzzler.ally}
    if not (onlookers and fresh) or puzzler.hands_on or (puzzler.aloud and advice):
        return own
    if screen.view.options.lively:
        return sentences(own, tr("Everyone else: work it out, and be ready to take sides."))
    if screen.view.one_side:
        return sentences(own, tr("Nobody may help yet."))
    return sentences(own, tr("Everyone else: no blurting!"))


def _about_the_language(reply: Reply) -> str:
    """For somebody who must put into words the answer to a card that is not in their own language."""
    puzzler, own = reply.screen.puzzler, reply.screen.view.seats[reply.seat].preferences.language
    unspoken = puzzler.choices or puzzler.hands_on or puzzler.kind == HOME_MADE
    if unspoken or written_as(or_the_tables(own)) == written_as(code := or_the_tables(puzzler.language)):
        return ""
    # Translators: {language} is what that language calls itself, such as “Deutsch”.
    return tr("Answer in the card’s language: {language}.", language=language_name(code))


def _about_spelling(language: str) -> str:
    """It is said after any near miss, so it tells nothing of the answer."""
    if not lexicon_of(language).spelling.stand_ins:
        return tr("Check the spelling, or try other words.")
    return tr("If you need an accent, the keyboard on the screen has it.")


def _while_a_bot_tries(reply: Reply) -> str:
    screen = reply.screen
    puzzler, name, people = screen.puzzler, screen.names(reply.seat), screen.context.people
    if reply.seat == puzzler.owner:
        said = [tr("{name} will try to solve it.", name=name)]
    elif puzzler.own_tries:
        said = [tr("{name} will try to Steal it.", name=name)]
    else:
        message = msg("{name} will try to Steal it before {owner}, with {spell}.")
        said = [
            tr(message, name=name, owner=screen.names(puzzler.owner), spell=spell_name(Spell.STEAL_EARLY))
        ]
    if puzzler.tries or puzzler.sides:
        return sentences(*said)
    if screen.view.options.lively:
        return sentences(
            *said, tr("Work it out, and be ready to take sides.") * screen.context.people_in_play
        )
    if puzzler.hints_left:
        said.append(tr_n("The card has {count} Hint.", "The card has {count} Hints.", puzzler.hints_left))
    may_steal = set(people) & set(puzzler.waiting_to_steal) and not puzzler.only_stolen_if_given_up
    if may_steal or screen.view.one_side:
        if len(people) == 1:
            said.append(tr("Work it out, in case of a miss."))
        else:
            said.append(tr("Work it out in silence, in case of a miss."))
    return sentences(*said)


def no_hint_note(reply: Reply) -> str:
    """For the place of the Hint's button, when there is none to take."""
    puzzler = reply.screen.puzzler
    if reply.second_thought:
        return tr("You may change your answer once.")
    if reply.seat == puzzler.owner:
        return tr("No Hints to take.")
    if puzzler.is_challenger(reply.seat):
        return tr("A wrong answer costs nothing more.")
    return tr("A failed Steal costs nothing.")
