"""Plays computer players against each other, and reports how they did."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec

from game.bots.simulation import Figures, simulate
from game.commands.mansion_option import board_for
from game.edition import edition
from game.engine.mystery.premise import Difficulty
from game.engine.seats import Skill
from game.table.games import GAMES
from game.table.start import table_type

BAR_WIDTH = 30


def run(
    game: str,
    skills: Sequence[Skill],
    games: int,
    seed: int,
    mansion: Path | None,
    *,
    as_json: bool,
    lively: bool = False,
    junior: bool = False,
    difficulty: Difficulty = Difficulty.USUAL,
    chapter: int | None = None,
) -> None:
    board = board_for(game, mansion or edition().main_mansion)
    kind = table_type(GAMES[game])
    conditions = kind.conditions(lively=lively)._replace(
        junior=junior, difficulty=difficulty, chapter=chapter
    )
    with _progress_bar(games) as progress:
        figures = simulate(kind.play_unseen, board, skills, games, seed, progress, conditions)
    print(msgspec.json.encode(figures).decode() if as_json else "\n".join(_report(figures, skills)))


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    """Only a terminal gets one, and it is wiped however the run ends."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return

    def bar(played: int) -> str:
        return f"[{'#' * (BAR_WIDTH * played // games):{BAR_WIDTH}}] {played}/{games}"

    try:
        yield lambda played: print(f"\r{bar(played)}", end="", file=sys.stderr, flush=True)
    finally:
        print(f"\r{' ' * len(bar(games))}\r", end="", file=sys.stderr, flush=True)


def _report(figures: Figures, skills: Sequence[Skill]) -> Iterator[str]:
    yield f"{figures.finished} of {figures.games} games finished, {figures.no_winner} with no winner."
    yield f"A game took {figures.mean_turns:.1f} turns, or {figures.mean_rounds:.1f} rounds, on average."
    if figures.walking_turns is not None:
        yield f"{figures.walking_turns:.1%} of turns were only walking."
    if figures.haunted_games is not None:
        yield f"A game had {figures.spells_per_game:.1f} spells, and {figures.haunted_games:.1%} had a Ghost."
    if figures.won is not None:
        yield f"The table won {figures.won} ({figures.won / figures.games:.1%})."
        if figures.late_wins is not None:
            yield f"{figures.late_wins:.1%} of the wins came in the last two hours."
        return
    shares = (f"{wins / figures.games:.1%}" for wins in figures.seat_wins)
    yield f"The seats, from the first, won {', '.join(shares)}."
    for skill, wins in zip(skills, figures.wins, strict=True):
        yield f"{skill.value:8} won {wins:{len(str(figures.games))}} ({wins / figures.games:.1%})"
