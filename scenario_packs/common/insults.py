"""Whether a line of speech insults the listener. A rude word about anything else does not."""

from __future__ import annotations

import re

from scenario_packs.common.words import NOT, phrases

_NAME = (
    r"(?:idiot|moron|liar|crook|thief|scammer|cheat|fraud|asshole|arsehole|bitch|bastard|clown|loser|jerk"
    r"|fool|prick|fucker|dumbass|piece of (?:junk|shit|crap))s?"
)
_QUALITY = (
    r"(?:stupid|idiotic|dumb|pathetic|incompetent|useless|worthless|greedy|selfish|lazy|lying|fucking"
    r"|full of (?:shit|crap))"
)
_SLUR = rf"(?:{_NAME}|{_QUALITY})"
# The words that may stand before a slur, as in "such a complete idiot".
_STRESS = (
    r"(?:(?:an?|the|so|such|being|just|really|very|too|damn|bloody|total|totally|complete|completely|absolute"
    rf"|absolutely|utter|utterly|real|little|old|big|biggest|nothing but|{_QUALITY}) ){{0,5}}"
)
_YOU = r"(?:you|u)"
_YOU_ARE = rf"(?:{_YOU}(?:'?re| are| r| sound like| must be)|ur|are {_YOU}|don'?t be|stop being)"
_END = r"\W*$"

_FORMS = (
    # "Your stupid van", and "your an idiot" for "you're"
    rf"\byour (?:{_QUALITY}|(?=an? |so |such ){_STRESS}{_SLUR})\b",
    # "You're so greedy", "don't be an idiot"
    rf"\b{_YOU_ARE} {_STRESS}(?:{_SLUR}|a joke)\b",
    # "You greedy crook"
    rf"\b{_YOU} {_STRESS}{_NAME}\b",
    # A phrase that only calls a name: "3200, idiot", "listen moron", "you useless old goat"
    rf"^(?:(?:hey|listen|look|ok|okay|no|what) )?{_STRESS}{_NAME}{_END}",
    rf"^(?:{_QUALITY}{_END}|{_YOU} {_QUALITY}\b)",
    # A name straight after a figure: "3200 idiot"
    rf"\d {_NAME}{_END}",
    # "Your offer is pathetic"
    rf"\byour (?:\w+ ){{1,2}}(?:is|are) {_STRESS}(?:{_SLUR}|bullshit|shit|crap|a (?:joke|scam|rip-?off))\b",
    rf"\b{_YOU}(?:'?re| are) (?:trying to )?(?:scam(?:ming)?|cheat(?:ing)?|rip(?:ping)?) me\b",
    # Curses. "We shut up shop" is none.
    rf"\b(?:(?:fuck|screw) (?:{_YOU}|yourself)|(?:fuck|piss) off(?:{_END}| {_YOU}\b)|stfu|{_YOU} suck)\b",
    rf"(?:^|\b(?:just|please|oh|now|{_YOU}(?: can)?) )(?:shut (?:the \w+ )?up(?! shop)|go to hell)\b",
)
_INSULT = re.compile("|".join(_FORMS))
# "I'm not saying you're a liar", "I'd never call you a crook"
_DENIED = re.compile(rf"\b{NOT} (?:\w+ )?(?:say|saying|think|call|calling|mean|suggesting)(?: that)? $")


def insults(speech: str) -> bool:
    for phrase in phrases(speech):
        for found in _INSULT.finditer(phrase):
            if not _DENIED.search(phrase[: found.start()]):
                return True
    return False
