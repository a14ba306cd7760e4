"""The participant's app. It is not the researcher's app with parts hidden: those parts are not in it."""

from __future__ import annotations

import contextlib
from typing import ClassVar

from textual import work
from textual.binding import Binding, BindingType

from playground.errors import OthermindsError
from playground.game.fields import Values
from screens.study.round import Round
from screens.study.sheet import Sheet
from screens.sturdy import SturdyApp
from screens.themes import THEMES
from sessions.jobs.models import Models
from sessions.store.fault_log import log_fault
from sessions.study import Entrant, Study
from sessions.study.oversight import state
from sessions.study.visit import Visit

_AGREE, _AGAIN, _NEXT = "I agree to take part", "Try again", "Next participant"


class StudyApp(SturdyApp, inherit_bindings=False):
    """With no entrant it is a kiosk, which takes one participant after another."""

    CSS_PATH = ["../app.tcss", "study.tcss"]  # noqa: RUF012
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q", "close_kiosk", show=False, priority=True)]

    def __init__(self, study: Study, models: Models, entrant: Entrant | None = None) -> None:
        super().__init__()
        self.study, self._models, self._entrant = study, models, entrant
        self.title = study.design.title
        self._between = False
        for theme in THEMES:
            self.register_theme(theme)
        self.theme = "light"

    def on_mount(self) -> None:
        self._conduct()

    async def on_unmount(self) -> None:
        await self._models.release()

    def action_close_kiosk(self) -> None:
        if self._between:
            self.exit()

    @work
    async def _conduct(self) -> None:
        while True:
            entrant = self._entrant or await self._welcome()
            while True:
                try:
                    await self._visit(entrant)
                    break
                except Exception as error:  # whatever it was, its words may name a model, a path or a secret
                    log_fault(self.study.records.folder, error)
                    text = "Something went wrong on our side. Your answers so far are saved."
                    if (await self._show("Sorry", text, _AGAIN, *self._leave))["pressed"] != _AGAIN:
                        break

    @property
    def _leave(self) -> list[str]:
        return [] if self._entrant else [_NEXT]

    async def _show(self, heading: str, text: str, *buttons: str, code: str = "") -> Values:
        return await self.push_screen_wait(Sheet(heading, text, buttons, code=code))

    async def _welcome(self) -> Entrant:
        people = [p for p in self.study.records.people() if p.kiosk and state(p, self.study) == "playing"]
        back = ["Go on where the last person stopped"] if people else []
        self._between = True
        answer = await self._show(
            self.study.design.title, "Welcome. Press Start when you are ready.", "Start", *back
        )
        self._between = False
        if answer["pressed"] == "Start":
            return self.study.walk_in()
        return Entrant(max(people, key=lambda person: person.seen).pseudonym, kiosk=True)

    async def _visit(self, entrant: Entrant) -> None:
        visit = Visit(self.study, entrant)
        design = visit.design
        if visit.stage == "consent" and (
            farewell := self.study.refusal(entrant) or await self._consent(visit)
        ):
            await self._show(design.title, farewell, *self._leave)
            return
        while (stage := visit.stage) not in ("debrief", "screened"):
            if stage == "instructions":
                again = "Not every answer was right. Please read this again; you have one more try.\n\n"
                await self._show(
                    "Instructions", (again if visit.person.checks else "") + design.instructions, "Continue"
                )
                visit.instructed()
            elif stage == "check":
                visit.check(
                    await self.push_screen_wait(
                        Sheet("A quick check", design.instructions, (), visit.check_fields)
                    )
                )
            elif stage == "game":
                await self._game(visit)
            else:
                questions = [question.field() for question in design.survey]
                visit.answer_survey(
                    await self.push_screen_wait(Sheet("A few last questions", "", (), questions))
                )
        await self._farewell(visit)

    async def _consent(self, visit: Visit) -> str | None:
        """Why the visit ends here, if it does."""
        answer = await self._show(
            visit.design.title, visit.design.consent, _AGREE, "I do not want to take part"
        )
        if answer["pressed"] == _AGREE:
            return visit.consent()
        visit.decline()
        return "You have chosen not to take part, and nothing about you was kept. Thank you for your time."

    async def _game(self, visit: Visit) -> None:
        assigned, person = visit.next_game, visit.person
        assert assigned and person.condition
        real = [game for game in person.games if not game.practice]
        heading = "Practice" if assigned.practice else f"Round {real.index(assigned) + 1} of {len(real)}"
        if (extra := visit.design.conditions[person.condition].instructions) and not self.study.store.has(
            assigned.id
        ):
            await self._show(heading, extra, "Continue")
        live = visit.open_game()
        self.run_worker(
            self._warm_up(live.opponent.name if live.opponent and live.opponent.kind == "model" else "")
        )
        if fault := await self.push_screen_wait(Round(visit, live, self._models, heading)):
            visit.give_up(live, fault)
            text = (
                "A technical problem on our side stops this round. It is not your "
                "fault, and you can still finish."
            )
            await self._show("Sorry", text, "Continue")
        else:
            visit.finish_game()

    async def _warm_up(self, spec: str) -> None:
        with contextlib.suppress(OthermindsError):
            if spec:
                await self._models.caller(spec).model.start()

    async def _farewell(self, visit: Visit) -> None:
        completion = visit.design.completion
        if visit.person.screened:
            text = (
                "Your answers did not match the instructions, so the study ends "
                "here. Thank you for your time."
            )
            code, link = completion.screened_code, ""
        else:
            text, code, link = visit.design.debrief, completion.code, completion.link if self._entrant else ""
        text += (
            f"\n\nTo have your data deleted later, quote your participant number: {visit.person.pseudonym}"
        )
        buttons = self._leave
        if link:
            text += f"\n\nTo finish, press the button, or open {link}"
            buttons = ["Finish", *buttons]
        if code:
            text += "\n\nYour completion code:"
        while (await self._show("Thank you", text, *buttons, code=code))["pressed"] != _NEXT:
            self.open_url(link)

    def handle_bug(self, error: BaseException) -> None:
        """A crash goes to the study's log, and never to the participant's screen."""
        log_fault(self.study.records.folder, error)
        self.give_up("Something went wrong on our side. Your answers are saved: please start this again.")
