"""Who is here. Newcomers queue, and consent or decline; each person who has begun gets a `Participant`."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from screens.study import words
from screens.study.serve.pages import Pages
from screens.study.serve.participant import Participant
from screens.study.serve.places import KEPT_SECONDS, Places
from screens.study.words import Notice
from screens.web.forms import Posted, first
from sessions.jobs.models import Models
from sessions.study import Entrant, Study
from sessions.study.visit import Visit

_QUEUE, _CONSENT, _DECLINED = "queue", "consent", "declined"
_BUSY = "Many people are taking part just now. Please keep this page open: it will let you in."
_RECONSIDER = "I have changed my mind"


@dataclass
class Guest:
    """Their browser remembers what they said to the consent, since we keep no record of someone who
    declined or was withdrawn."""

    entrant: Entrant
    agreed: bool = False
    declined: bool = False


class _Stop(NamedTuple):
    """Where someone stands who is not in the study."""

    state: str
    notice: Notice
    status: int = 200


class Reception:
    def __init__(self, study: Study, models: Models, pages: Pages, report: Callable[[str], None]) -> None:
        self._study, self._models, self._pages, self._report = study, models, pages, report
        self.places = Places(study.design.limits.at_once)
        self._here: dict[str, Participant] = {}
        self._declined: set[str] = set()
        self._reconsidering: set[str] = set()

    async def state(self, guest: Guest, seen: str, seconds: float) -> str:
        """The name of their present step. If they are waiting on `seen`, it may take so long to come."""
        if participant := self._participant(guest):
            await participant.change_from(seen, seconds)
        elif self._stop(guest).state == seen == _QUEUE:
            await asyncio.sleep(min(seconds, 3))
        return (self._participant(guest) or self._stop(guest)).state

    def page(self, guest: Guest) -> tuple[str, int]:
        """With its HTTP status."""
        if participant := self._participant(guest):
            return participant.page(), 200
        state, notice, status = self._stop(guest)
        return self._pages.notice(notice, state if status == 200 else "", waiting=state == _QUEUE), status

    def act(self, guest: Guest, posted: Posted) -> str | None:
        """Returns a page if the step is not over."""
        if participant := self._participant(guest):
            return participant.act(posted)
        press, visit, who = first(posted, "press"), Visit(self._study, guest.entrant), guest.entrant.pseudonym
        if guest.agreed:
            return None
        if press == _RECONSIDER:
            self._reconsidering.add(who)
        elif press == words.AGREE and self._stop(guest).state == _CONSENT:
            visit.consent()
        elif press == words.DECLINE:
            if not guest.declined and who not in self._declined:
                visit.decline()
            guest.declined = True
            self._declined.add(who)
            self._reconsidering.discard(who)
        return None

    def forget(self, who: str) -> None:
        """After a fault, what is in memory may be ahead of the disk. The next request reads the disk."""
        if participant := self._here.pop(who, None):
            participant.leave()

    async def tidy_up(self) -> None:
        """For ever, free the memory of those who have gone."""
        while True:
            await asyncio.sleep(KEPT_SECONDS)
            self.places.forget_the_absent()
            for who, participant in list(self._here.items()):
                if time.monotonic() - participant.seen > KEPT_SECONDS and not participant.busy:
                    self.forget(who)

    async def aclose(self) -> None:
        await asyncio.gather(*(participant.aclose() for participant in self._here.values()))

    def _participant(self, guest: Guest) -> Participant | None:
        who = guest.entrant.pseudonym
        if not self._study.records.path("people", who).is_file():
            self.forget(who)
            return None
        if who not in self._here:
            visit = Visit(self._study, guest.entrant)
            self._here[who] = Participant(visit, self._models, self._pages, self._report)
        participant, guest.agreed = self._here[who], True
        participant.seen = time.monotonic()
        if participant.visit.person.ended:
            self.places.free(who)
        else:
            self.places.hold(who)
        return participant

    def _stop(self, guest: Guest) -> _Stop:
        title, entrant = self._study.design.title, guest.entrant
        if guest.agreed:
            stop = _Stop("withdrawn", words.turned_away(title, words.WITHDRAWN, entrant))
        elif guest.declined and entrant.pseudonym not in self._reconsidering:
            stop = _Stop(_DECLINED, replace(words.declined(title, entrant), buttons=[_RECONSIDER]))
        elif refusal := self._study.refusal(entrant):
            stop = _Stop("full", words.turned_away(title, refusal, entrant), 403)
        elif self.places.admit(entrant.pseudonym):
            return _Stop(_CONSENT, words.consent(self._study.design))
        else:
            return _Stop(_QUEUE, Notice(title, _BUSY))
        self.places.free(entrant.pseudonym)
        return stop
