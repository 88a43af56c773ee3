"""The command line: reads the words, then imports and runs the one command that they ask for."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game.commands.errors import UsageError
from game.commands.streams import run_with_streams
from game.edition import OURS, edition, in_edition
from game.engine.mystery.premise import Difficulty
from game.engine.seats import FEWEST_SEATS, MOST_SEATS, Skill
from game.i18n.messages import ENGLISH, languages, set_language
from game.table.games import GAMES, offered_games

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

LARGEST = (7680, 4320)
RULES = ("book", "lively")
DIFFICULTIES = [level.value for level in Difficulty]


def program() -> int:
    """Where `main.py`, a build and the wheel's command all begin."""
    return run_with_streams(main, sys.argv[1:])


def main(words: Sequence[str] | None = None) -> int:
    """Gives the exit code. A user's mistake gets one plain message on standard error."""
    # The edition comes first, since it says what the other words may be.
    finder = _Parser(prog=edition().command, add_help=False)
    _edition_word(finder)
    found, others = finder.parse_known_args(words)
    if found.edition is None:
        return _parse_and_run(others)
    from game.commands.edition_check import open_edition
    from game.commands.edition_file import EditionError

    try:
        opened = open_edition(found.edition)
    except EditionError as mistakes:
        print(mistakes, file=sys.stderr)
        return 1
    with in_edition(opened):
        return _parse_and_run(others)


def _parse_and_run(words: Sequence[str]) -> int:
    parser = _parser()
    chosen = parser.parse_args(words)
    for_the_test = chosen.test_game, chosen.test_mansion, chosen.test_rules, chosen.screenshots
    if any(for_the_test) and not chosen.self_test:
        parser.error("--game, --mansion, --rules and --screenshots go with --self-test")
    if chosen.speech_log and not chosen.self_test:
        parser.error("--speech-log goes with --self-test")
    if chosen.command and (chosen.self_test or chosen.size):
        parser.error(f"--self-test and --size do not go with {chosen.command}")
    if chosen.command == "check" and chosen.picture and not chosen.path:
        parser.error("--picture needs the path of a map")
    if chosen.command == "simulate" and (mistake := _simulate_mistake(chosen)):
        parser.error(mistake)
    set_language(chosen.language or _usual_language(chosen))
    try:
        _run(chosen)
        print(end="", flush=True)
    except UsageError as mistake:
        print(mistake, file=sys.stderr)
        return 1
    except BrokenPipeError:
        # Whoever was reading has read enough. Python must not try again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _usual_language(chosen: argparse.Namespace) -> str:
    """What a program may read is the same on every computer."""
    if chosen.self_test or chosen.command == "simulate" or getattr(chosen, "json", False):
        return ENGLISH
    from game.commands.language import familys_language
    from game.storage.folders import home_folder

    return familys_language(home_folder())


def _simulate_mistake(chosen: argparse.Namespace) -> str | None:
    one_side = GAMES[chosen.game].one_side
    fewest = 1 if one_side else FEWEST_SEATS
    if not fewest <= len(chosen.bots) <= MOST_SEATS:
        return f"--bots: this game seats {fewest} to {MOST_SEATS}, not {len(chosen.bots)}"
    if chosen.junior and chosen.game != "case":
        return "--junior goes with --game case"
    if chosen.difficulty and not one_side:
        return "--difficulty goes with --game midnight"
    if chosen.chapter and (not one_side or chosen.difficulty or chosen.mansion):
        return "--chapter goes with --game midnight, and settles the difficulty and the mansion"
    if chosen.chapter and "chronicle" in edition().left_out.games:
        return "--chapter: this edition has no Chronicle"
    if one_side and chosen.rules == "lively":
        return f"--game {chosen.game} has no Lively rules"
    return None


def _run(chosen: argparse.Namespace) -> None:
    if chosen.command == "check":
        from game.commands import check

        if chosen.path:
            check.run(chosen.path, chosen.picture, as_json=chosen.json)
        else:
            check.check_edition(as_json=chosen.json)
    elif chosen.command == "simulate":
        from game.commands import simulate

        simulate.run(
            chosen.game,
            chosen.bots,
            chosen.games,
            chosen.seed,
            chosen.mansion,
            as_json=chosen.json,
            lively=chosen.rules == "lively",
            junior=chosen.junior,
            difficulty=Difficulty(chosen.difficulty or "usual"),
            chapter=chosen.chapter,
        )
    elif chosen.command == "mystery":
        from game.commands import mystery

        level, solved = Difficulty(chosen.difficulty), not chosen.no_solution
        mystery.run(level, chosen.seed, chosen.mansion, as_json=chosen.json, solved=solved)
    elif chosen.command == "template":
        from game.commands import template

        template.run(chosen.file)
    elif chosen.command == "voice":
        from game.commands import voice

        voice.run()
    elif chosen.self_test:
        from game.commands import self_test

        self_test.run(
            chosen.test_game,
            chosen.size,
            chosen.screenshots,
            chosen.test_mansion,
            chosen.test_rules or "book",
            chosen.speech_log,
        )
    else:
        from game.commands import play

        play.run(chosen.size)


class _Parser(argparse.ArgumentParser):
    """It takes no abbreviations: one that worked today would break when a flag was added."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options, allow_abbrev=False)


def _parser() -> argparse.ArgumentParser:
    # argparse takes a % for the start of a field, though in these two only if there is a %(prog)s.
    name, title = (text.replace("%(", "% (") for text in (edition().name, edition().title))
    parser = _Parser(prog=edition().command, description=f"With no words, opens {name}.")
    parser.add_argument("--version", action="version", version=title)
    _edition_word(parser)
    parser.add_argument("--size", type=_size, metavar="1280x720", help="the window's size")
    parser.add_argument("--self-test", action="store_true", help="play whole games through the real screens")
    parser.add_argument("--game", dest="test_game", choices=offered_games(), help="self-test this game only")
    parser.add_argument(
        "--mansion", dest="test_mansion", type=Path, metavar="DIR", help="self-test in this mansion"
    )
    parser.add_argument(
        "--rules", dest="test_rules", choices=RULES, help="self-test by these rules (default book)"
    )
    parser.add_argument("--screenshots", type=Path, metavar="DIR", help="save one of each kind of screen")
    parser.add_argument("--speech-log", type=Path, metavar="FILE", help="write all that Read aloud would say")
    commands = parser.add_subparsers(dest="command")
    _check_words(commands.add_parser("check", help="check a mansion, a map, Puzzlers, names or an edition"))
    _simulate_words(commands.add_parser("simulate", help="play computer players against each other"))
    _mystery_words(commands.add_parser("mystery", help="print a mystery, to solve on paper"))
    template = commands.add_parser("template", help="write a pack of Puzzlers to fill in")
    template.add_argument("file", type=Path, metavar="FILE.xlsx", help="or FILE.csv; it must not exist")
    commands.add_parser("voice", help="try the system's voice, or say what to install")
    codes = languages()
    for one in (parser, *commands.choices.values()):
        # A command's own default would undo a --language that came before it.
        default = None if one is parser else argparse.SUPPRESS
        one.add_argument("--language", choices=codes, default=default, help="for this run only")
    return parser


def _edition_word(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--edition", type=Path, metavar="FILE.toml", help="be the edition that this describes"
    )


def _check_words(check: argparse.ArgumentParser) -> None:
    if edition() is OURS:
        check.add_argument("path", type=Path)
    else:
        check.add_argument("path", type=Path, nargs="?", help="with none, this edition's own things")
    output = check.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="report as JSON")
    output.add_argument("--picture", type=Path, metavar="OUT.png", help="draw one .tmx map, before lighting")


def _simulate_words(simulate: argparse.ArgumentParser) -> None:
    simulate.add_argument("--game", required=True, choices=offered_games())
    simulate.add_argument("--bots", required=True, type=_skills, metavar="expert,novice,careful")
    simulate.add_argument("--rules", choices=RULES, default="book", help="which rules (default book)")
    simulate.add_argument("--junior", action="store_true", help="play Junior Cases")
    simulate.add_argument("--difficulty", choices=DIFFICULTIES, help="of Before Midnight (default usual)")
    # Without the Chronicle it is still understood, so that the refusal can say why.
    about = argparse.SUPPRESS if "chronicle" in edition().left_out.games else "of the Chronicle, from 1 to 12"
    simulate.add_argument("--chapter", type=int, choices=range(1, 13), metavar="N", help=about)
    simulate.add_argument("--games", type=_count, default=100, metavar="N", help="how many (default 100)")
    simulate.add_argument("--seed", type=_whole, default=0, metavar="S", help="picks the games (default 0)")
    simulate.add_argument(
        "--mansion", type=Path, metavar="DIR", help="play in this mansion, not the main one"
    )
    simulate.add_argument("--json", action="store_true", help="report as JSON")


def _mystery_words(mystery: argparse.ArgumentParser) -> None:
    mystery.add_argument(
        "--difficulty", choices=DIFFICULTIES, default="usual", help="how hard (default usual)"
    )
    mystery.add_argument("--seed", type=_whole, metavar="S", help="picks the mystery (default: a new one)")
    mystery.add_argument("--mansion", type=Path, metavar="DIR", help="in this mansion, not the main one")
    mystery.add_argument("--no-solution", action="store_true", help="leave the solution out")
    mystery.add_argument("--json", action="store_true", help="print it as JSON")


def _size(text: str) -> tuple[int, int]:
    from game.ui.system.window import SMALLEST

    if not (found := re.fullmatch(r"([0-9]{1,5})[xX]([0-9]{1,5})", text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    size = int(found[1]), int(found[2])
    if not all(least <= side <= most for least, side, most in zip(SMALLEST, size, LARGEST, strict=True)):
        raise argparse.ArgumentTypeError("the size must be from {}x{} to {}x{}".format(*SMALLEST, *LARGEST))
    return size


def _skills(text: str) -> list[Skill]:
    known = [skill.value for skill in Skill]
    names = [name.strip().lower() for name in text.split(",")]
    if unknown := [name for name in names if name not in known]:
        raise argparse.ArgumentTypeError(f"{unknown[0]!r} is not one of {', '.join(known)}")
    return list(map(Skill, names))


def _whole(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number") from None


def _count(text: str) -> int:
    if (count := _whole(text)) < 1:
        raise argparse.ArgumentTypeError("at least one game must be played")
    return count
