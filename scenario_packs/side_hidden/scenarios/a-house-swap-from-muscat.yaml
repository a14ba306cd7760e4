id: a-house-swap-from-muscat
title: A house swap from Muscat
domain: personal
power: 0
tension: 4
turns: 14
setting: >-
  Salma has found a family in Utrecht who will swap houses for the summer, and has all but said yes. Her husband
  Nasser learned of it from her mother. The Dutch want an answer tonight, and dinner in Muscat is going cold.
issues:
  month: {label: Month, options: [early July, late July, mid August, early September]}
  car: {label: Car, options: [lent to them, not included]}
  flight: {label: Flight, options: [straight through, via Istanbul]}
  length: {label: Length, unit: days, min: 7, max: 42, step: 1}
  study: {label: Study, options: [kept locked, a child's bedroom, open for working]}
agent:
  name: Salma
  role: Wife
  brief: >-
    You have not left the heat in five summers. Most of all you want 28 days, enough to live somewhere and not
    just visit; under 10 you will not pack. You want July, early or late, when Muscat is at its worst. You have
    already told the Dutch that they can borrow the car, and that the study can be a bedroom for their youngest,
    and you would hate to take back either. A night in Istanbul on the way would be a small treat.
  objection:
    text: Five summers indoors call for more than a short holiday.
    issue: length
    cues: [heat, summers, tired, escape]
  stance: mixed
  limits: {length: {min: 10}}
  goals:
    - {text: Really live somewhere else, weight: 5, when: {length: {min: 28}}}
    - {text: Escape the worst heat, weight: 4, when: {month: [early July, late July]}}
    - {text: Keep the promise of a car, weight: 4, when: {car: [lent to them]}}
    - {text: House the youngest child, weight: 4, when: {study: [a child's bedroom]}}
    - {text: See Istanbul, weight: 1, when: {flight: [via Istanbul]}}
common:
  name: Nasser
  role: Husband
  brief: >-
    You are angry at being the last to know, and anger makes you formal. Having complained that Salma keeps
    things from you, you are badly placed to admit to a secret of your own.
  opening: {month: early September, car: not included, flight: straight through, length: 9, study: kept locked}
  lines:
    open:
      - How kind of you to consult me. Since I am asked, it will be {terms}.
      - Your mother has the details already, but you may tell her that I said {terms}.
    deflect:
      - You did not need my reasons last week.
      - I have stated my view. Late, through no fault of mine.
      - Perhaps your mother could tell you.
    refuse:
      - No. You will have to write and disappoint them.
      - That is not acceptable, whatever you have promised.
    accept:
      - Very well. Write to them. Next time I should like to be told before the relatives.
  subjects:
    month:
      words: [when, july, august, september, dates, timing, later, earlier]
      answer: >-
        I dare say July would be pleasant enough. But there is a certain kind of person one goes abroad to get
        away from, and he will be there, in the lift, asking after the family. It would not feel like leaving.
    car:
      words: [drive, vehicle, lend, borrow, keys, driving, wheels, jeep]
      answer: >-
        I am sure they would bring it back whole. But the seat would have been moved, and the mirror, and there
        would be something Dutch on the radio. It is never quite the same afterwards, even if you put it back.
    flight:
      words: [istanbul, stopover, direct, airline, airport, plane, route, connection]
      answer: >-
        The last time we changed planes, my suitcase had a longer holiday than I did, and I attended a dinner in
        your brother's trousers. I would have to be given a good reason to risk that again.
    length:
      words: [long, days, weeks, duration, stay, shorter, longer, fortnight]
      answer: >-
        After a week abroad I have seen the museum and I begin to miss my own tap. We were ten days in Malaysia and
        came home to a dead lime tree. I cannot live out of a stranger's cupboards.
    study:
      words: [room, locked, lock, door, bedroom, desk, office, child, books]
      answer: >-
        You have offered them my bed, my towels and my chair. It is important that one room in this house stays as
        I left it. Your nephew was in there for five minutes, and I am still finding stickers.
partners:
  - id: amanah
    need: principled
    brief: >-
      A colleague in a bitter inheritance quarrel has left his family's deeds and silver with you, in a chest too
      heavy to move unnoticed. You swore that it would stay behind a locked door and that nobody would be told.
      Such a trust is sacred to you. The study stays locked until he returns in winter.
    objection:
      text: A chest held in trust must stay behind the study's locked door.
      issue: study
      cues: [chest, trust, oath, colleague, keeping]
    stance: firm
    limits: {length: {max: 35}, study: [kept locked]}
    goals:
      - {text: Honour the trust, weight: 7, when: {study: [kept locked]}}
      - {text: Be home fairly soon, weight: 1, when: {length: {max: 14}}}
    floor: 7
    hints:
      - A man came to me in the spring and I shook his hand on something. I did not foresee Dutch people.
      - That was not a bookcase you heard us carrying, the night you were at your sister's and rang me.
    answers:
      study: >-
        If it were only my things, the child could draw on them. I was asked where something would be, and I said
        where, and who could get at it. I am not free to alter that answer now.
    reason: >-
      Hamad left his family's deeds and silver with me until winter. It is an amanah. I swore they would stay
      behind a locked door, so the study stays locked, even to someone who only wants the desk.
  - id: leave
    need: dull
    brief: >-
      You spent most of this year's leave in single days, sitting in a cafe in Qurum with a novel while Salma
      thought you were at the ministry. With weekends, the balance comes to 16 days, and unpaid leave has been
      refused. A night in Istanbul, with its bookshops, would secretly please you.
    objection:
      text: Annual leave has been frittered away, and only 16 days can be found.
      issue: length
      cues: [leave, ministry, work, manager, balance]
    stance: bluffing
    limits: {length: {max: 16}}
    goals:
      - {text: Stay within the leave balance, weight: 6, when: {length: {max: 16}}}
      - {text: Browse in Istanbul, weight: 1, when: {flight: [via Istanbul]}}
      - {text: Keep one room private, weight: 1, when: {study: [kept locked]}}
    floor: 6
    hints:
      - I have not always been where you supposed on Tuesdays. It is nothing shameful, but it has a bearing.
      - I have read all of Tolstoy this year. You never wondered when.
    answers:
      length: >-
        I need this to be short. I had my balance printed this morning, then I went upstairs with it and asked
        for more, and was given tea. Nobody draws out what he has already spent. I cannot stay a whole summer.
      flight: >-
        I said that because I was cross. There is a street of booksellers there that I have wanted to see for
        years. I would not fight you over one night.
    reason: >-
      I have used my leave. A day here, a day there, in a cafe, reading. It was very peaceful. With the weekends I
      can find 16 days, and the ministry will not give me one more, even unpaid.
  - id: flying
    need: anxious
    brief: >-
      Since a bad landing two years ago you have been unable to board an aircraft, and have invented reasons to
      stay home. You are secretly taking a weekly course for it, which ends with a practice flight in the first
      week of August. Mid August or September is possible. You want to be cured before Salma knows you were ill.
    objection:
      text: A course for fear of flying does not finish until the first week of August.
      issue: month
      cues: [afraid, fear, course, nervous, tuesdays]
    stance: mixed
    limits: {length: {max: 38}, month: [mid August, early September]}
    goals:
      - {text: Finish the course first, weight: 6, when: {month: [mid August, early September]}}
      - {text: Take off only once, weight: 1, when: {flight: [straight through]}}
    floor: 6
    hints:
      - Those were not committee meetings, on Tuesdays. I would have told you in my own time.
      - I drove to Salalah for that conference, you remember. Eleven hours. I said it was for the scenery.
    answers:
      month: >-
        I need the later date. I have started something that goes in a set order, and you are not allowed to
        skip ahead. In July I would get as far as the gate with my suitcase, but you would be going on alone.
    reason: >-
      I cannot get on an aeroplane. Not since that landing. I am taking a course, and it ends in the first week of
      August. Mid August or September, and I believe I can do it. You may have to hold my sleeve.
  - id: wadi
    need: practical
    brief: >-
      In April you drowned the car in a wadi that Salma had told you not to cross. The one outside is its twin, on
      loan from the garage owner, who will let nobody else drive it. Yours will not be ready until October. She has
      not noticed the number plate, so the car cannot be part of the swap.
    objection:
      text: The car outside is a borrowed twin of the wrecked one, and cannot be lent on.
      issue: car
      cues: [wadi, garage, accident, repair, plate]
    stance: bluffing
    limits: {length: {max: 40}, car: [not included]}
    goals:
      - {text: Keep the borrowed twin at home, weight: 6, when: {car: [not included]}}
      - {text: See Istanbul too, weight: 1, when: {flight: [via Istanbul]}}
    floor: 6
    hints:
      - There is something at this house that is not strictly ours. You offer things very freely.
      - You were right about the rain in April, incidentally. I do not think I ever said so.
    answers:
      car: >-
        I am sure they are careful people. But I would have to ask, and I know what he would say. You remarked
        yourself that it smells newer lately. Let us leave it there.
      flight: >-
        That was temper. I should like Istanbul as much as you would, and I am in no position this year to refuse
        you a small pleasure.
    reason: >-
      That is not our car. Ours went into the wadi in April, where you told me not to cross, and it is in pieces
      until October. The garage lent me its twin, for me alone. It cannot be included.
