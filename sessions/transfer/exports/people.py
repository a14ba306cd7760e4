"""A study's participants as rows. The roster, which alone holds recruiters' ids, is never read."""

from collections.abc import Iterator

from playground.game.fields import Values
from sessions.study import Study
from sessions.study.oversight import minutes, state
from sessions.transfer.exports.tables import PARTICIPANTS, SURVEY, Table


def people_rows(study: Study) -> Iterator[tuple[Table, Values]]:
    for person in study.records.people():
        who = {"study": study.name, "player": f"human:{person.pseudonym}"}
        games = [game for game in person.games if not game.practice]
        row = {
            "study_version": person.version,
            "state": state(person, study),
            "flag": person.flag,
            "study_condition": person.condition,
            "seat": person.seat,
            "check_attempts": len(person.checks),
            "games_assigned": len(games),
            "games_done": sum(game.done for game in games),
            "consented": person.consented,
            "minutes": minutes(person),
        }
        yield PARTICIPANTS, who | row
        for question in study.version(person.version).design.survey if person.survey is not None else []:
            yield SURVEY, who | {"question": question.id, "answer": (person.survey or {}).get(question.id)}
