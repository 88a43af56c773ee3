"""Choosing an accusation, in private."""

from collections.abc import Sequence
from functools import partial

from game.engine.clues import Card, RoomCard, SuspectCard, Theory, WeaponCard
from game.engine.notebook import Notebook
from game.engine.sleuthing.actions import Accuse
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.english import listed
from game.ui.screens.dialogs import Confirmation, Picker
from game.ui.sleuthing.pickers import GRID_DIALOG, card_grid
from game.ui.sleuthing.sitting import SleuthingSitting
from game.ui.widgets.buttons import Option


class AccusationPicker(Picker):
    """Where the notebook leaves only one card of a colour, that card starts chosen."""

    def __init__(self, sitting: SleuthingSitting, notebook: Notebook) -> None:
        super().__init__(sitting.app, "Accuse: pick a Suspect, a Room and a Weapon", *GRID_DIALOG)
        self._sitting = sitting
        self._crossed_off = [line.card for line in notebook.lines if line.crossed_off]
        self._chosen = notebook.settled

    def options(self) -> Sequence[Option]:
        theory = self._theory()
        accuse = (
            [Option("accuse", "Accuse", partial(self._confirm, theory), theme.WINE, default=True)]
            if theory
            else []
        )
        return [*super().options(), *accuse]

    def fill(self, canvas: Canvas, inside: Box) -> None:
        card_grid(canvas, inside, self._sitting, self._pick, self._crossed_off, self._chosen.values())

    def _pick(self, card: Card) -> None:
        self._chosen[type(card)] = card

    def _theory(self) -> Theory | None:
        match [self._chosen.get(kind) for kind in (SuspectCard, RoomCard, WeaponCard)]:
            case [SuspectCard() as suspect, RoomCard() as room, WeaponCard() as weapon]:
                return Theory(suspect, room, weapon)
        return None

    def _confirm(self, theory: Theory) -> None:
        names = self._sitting.names
        doubtful = [names.the_card(card) for card in theory.cards if card in self._crossed_off]
        warning = f"Your notebook has crossed off {listed(doubtful)}!\n" if doubtful else ""
        text = f"{names.theory(theory)}.\n{warning}You may accuse only once."
        heading = "Are you quite sure?" if doubtful else "Accuse?"
        self.app.push(
            Confirmation(self.app, heading, text, "Accuse", lambda: self._sitting.act(Accuse(theory)))
        )
