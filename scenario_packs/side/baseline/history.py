"""Where a game stands, worked out afresh from its moves."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from playground.game.protocol import View
from scenario_packs.common.words import sentences
from scenario_packs.side.baseline.brief import Brief, Point
from scenario_packs.side.baseline.hearing import Heard, agrees_to, hear, recall
from scenario_packs.side.speech import Named


@dataclass
class Figures:
    """What the other side has let slip on one numeric issue, in steps from its minimum."""

    offered: list[float] = field(default_factory=list)
    hinted: list[float] = field(default_factory=list)
    claimed: list[float] = field(default_factory=list)
    refused: list[float] = field(default_factory=list)


@dataclass
class History:
    brief: Brief
    left: int
    """The moves left in the game, this one included."""

    # The baseline's own side
    spoken: int = 0
    said: set[str] = field(default_factory=set)
    offers: list[Point] = field(default_factory=list)
    disclosed: list[Named] = field(default_factory=list)
    vetoed: set[tuple[str, int]] = field(default_factory=set)
    mine_stands: bool = False
    asked: int = 0
    """How often it has asked for their reasons."""
    probed: bool = False
    """Its last line asked for their reasons."""

    # The other side
    standing: Point | None = None
    wish: Point = field(default_factory=dict)
    """Their latest position on each issue, from offers and from words."""
    figures: dict[str, Figures] = field(default_factory=lambda: defaultdict(Figures))
    chosen: Counter[tuple[str, int]] = field(default_factory=Counter)
    ruled_out: set[tuple[str, int]] = field(default_factory=set)
    lines: set[str] = field(default_factory=set)
    worry: str = ""
    worry_is_sure: bool = False
    credit: float = 0
    """The concessions that they have earned, by moving and by talking."""
    concessions: int = 0
    stalls: int = 0
    insults: int = 0
    probes: int = 0
    agreed: bool = False
    """They have agreed in words to its standing offer, and asked for nothing else since."""

    # Their last move
    heard: Heard | None = None
    agrees: bool = False
    proposed: bool = False
    gain: float = 0
    repeated: bool = False
    confided: bool = False

    @classmethod
    def of(cls, view: View, brief: Brief) -> History:
        moves = view.moves
        history = cls(brief, brief.turns - len(moves))
        for move in moves:
            terms = move.values.get("terms")
            offer = brief.point(terms) if terms else None
            if move.seat == view.seat:
                history._mine(move.text, offer)
            else:
                history._theirs(move.text, offer)
        return history

    @property
    def next_turn(self) -> int:
        """The number of the move after this one."""
        return self.brief.turns - self.left + 2

    def _mine(self, text: str, offer: Point | None) -> None:
        heard = recall(text, self.brief)
        self.spoken += 1
        self.said.update(sentences(text))
        self.disclosed += [named for named in heard.amounts if named.force in ("hedged", "limit")]
        self.vetoed.update(heard.ruled_out)
        self.probed = heard.asks_reason
        self.asked += heard.asks_reason
        if offer:
            self.offers.append(offer)
            self.mine_stands, self.standing, self.agreed = True, None, False

    def _theirs(self, text: str, offer: Point | None) -> None:
        heard = hear(text, self.brief)
        self.agrees = self.mine_stands and not offer and agrees_to(self.offers[-1], text, self.brief)
        if self.agrees:
            # The "work" of "works for me" may be a word of some option.
            heard = heard._replace(wanted=tuple(p for p in heard.wanted if p in self.offers[-1].items()))
        self.heard = heard
        self.repeated = text.casefold() in self.lines and bool(text)
        self.lines.add(text.casefold())
        self.insults += heard.rude
        self.probes += heard.asks_reason
        position = self._note(heard, offer)
        self.proposed = bool(position)
        self.gain = self._gain(position)
        fresh = any(name not in self.wish for name in position)
        self.wish.update(position)
        if offer:
            self.mine_stands, self.standing = False, offer
        if self.agrees:
            self.agreed = True
        elif heard.ruled_out or any(named.force == "refusal" for named in heard.amounts):
            self.agreed = False
        elif position:
            self.agreed = self.mine_stands and self._restates(position)

        was_sure = self.worry_is_sure
        answer = heard.story if self.probed and not self.worry_is_sure and not heard.rude else ""
        self.confided = bool(heard.worry) and not self.repeated
        if heard.worry or len(answer) > max(60, len(self.worry)):
            self.worry, self.worry_is_sure = heard.worry or answer, bool(heard.worry)

        engaged = not self.repeated and (heard.question or self.confided or bool(answer))
        if self.gain > 0:
            self.concessions += 1
        earned = 1 if self.gain >= 0.03 else 0.6 if self.gain > 0 or fresh else 0.4 if engaged else 0
        if self.gain <= 0 and not fresh and self.credit >= 2 + self.concessions:
            earned = 0  # Talk alone buys only so much.
        if self.confided and not was_sure:
            earned += 0.6
        self.stalls = 0 if earned else self.stalls + 1
        if self.offers and not heard.rude:
            self.credit += earned

    def _restates(self, position: Point) -> bool:
        """Whether their words ask for the baseline's offer, leaving no earlier wish against it."""
        wish = position if self.agreed else self.wish
        return wish.items() <= self.offers[-1].items()

    def _note(self, heard: Heard, offer: Point | None) -> Point:
        """Record the evidence in a move, and return the position that it takes."""
        position = dict(heard.wanted)
        for named in heard.amounts:
            issue, figures = self.brief.issues[named.issue], self.figures[named.issue]
            step = issue.steps_to(named.value)
            if named.force == "refusal":
                figures.refused.append(step)
                continue
            if named.force == "limit":
                figures.claimed.append(step)
            elif named.force == "hedged":
                figures.hinted.append(step)
            elif self.offers and step == self.offers[-1][named.issue] and (offer or heard.question):
                continue  # They are quoting the baseline's figure.
            elif not offer:
                figures.offered.append(step)
            position[named.issue] = min(issue.last, round(step))
        self.ruled_out.update(heard.ruled_out)
        position = offer or position
        for name, step in position.items():
            if self.brief.issues[name].options:
                self.chosen[name, step] += 1
                self.ruled_out.discard((name, step))
            elif offer:
                self.figures[name].offered.append(step)
        return position

    def _gain(self, position: Mapping[str, int]) -> float:
        """How far a position comes towards the baseline. Going back and forth counts once."""
        gain = 0.0
        for name, step in position.items():
            issue, lean = self.brief.issues[name], self.brief.lean[name]
            if step == self.wish.get(name) or not (name in self.wish or (issue.options and self.offers)):
                continue
            if issue.options:
                liked = step in self.brief.packages[0].allowed[name]
                gain += 0.2 if liked and self.chosen[name, step] == 1 else 0
            else:
                earlier = [lean * other for other in self.figures[name].offered if other != step]
                best = max([lean * self.wish[name], *earlier])
                first = self.figures[name].offered.count(step) <= 1
                gain += max(0, lean * step - best) / issue.last if first else 0
        return gain
