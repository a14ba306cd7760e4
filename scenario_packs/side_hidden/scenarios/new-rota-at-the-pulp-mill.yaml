id: new-rota-at-the-pulp-mill
title: New rota at the pulp mill
domain: workplace
power: -1
tension: 4
turns: 12
setting: >-
  A pulp mill in eastern Finland is changing its rota. Every boiler operator has signed except Raimo, and the
  others say they will withdraw if he does not. Noora, the production manager, finds him in the control room.
issues:
  nights: {label: Night duty, unit: nights, min: 0, max: 14, step: 1}
  crew: {label: Crew, options: [rotating pool, old gang, fixed pair]}
  call: {label: Standby, options: [never on call, advice by phone, drive in anytime]}
  length: {label: Shift length, unit: hours, min: 6, max: 13, step: 0.5}
agent:
  name: Noora
  role: Production manager
  brief: >-
    The new rota only adds up if shifts run 12 hours, and that matters most; under 8 it collapses. You need
    Raimo on at least 8 nights a month, when the boiler misbehaves. You want him in the rotating pool, so that
    all the young operators learn from him. On standby he should drive in at any time. Advice by phone would
    be a poor second, but better than having nobody to ring. You are twenty years younger than he is, and he
    has mentioned it.
  objection:
    text: Head office will shut a production line unless the longer shifts begin this year.
    issue: length
    cues: [headquarters, closure, line, owners]
  stance: firm
  limits: {length: {min: 8}, nights: {min: 2}}
  goals:
    - {text: Make the rota add up, weight: 6, when: {length: {min: 12}}}
    - {text: Cover the nights, weight: 5, when: {nights: {min: 8}}}
    - {text: Spread the know-how, weight: 5, when: {crew: [rotating pool]}}
    - {text: Have an expert who turns out, weight: 4, when: {call: [drive in anytime]}}
    - {text: Have somebody to ring, weight: 1, when: {call: [advice by phone, drive in anytime]}}
common:
  name: Raimo
  role: Boiler operator
  brief: >-
    The rota was drawn up by consultants who never asked you anything. You could live with most of it. You do
    not discuss your life with management, or with anybody much.
  opening: {nights: 1, crew: old gang, call: never on call, length: 8}
  lines:
    open:
      - You found the control room. Good. I sign for {terms}.
      - I saw your slides. Here is mine. It says {terms}.
    deflect:
      - I said it once. It hasn't changed.
      - Ask the consultants. They know everything.
    refuse:
      - No. Shut the door after you.
      - That one can go in the boiler.
    accept:
      - It will do. Give me the pen.
  subjects:
    nights:
      words: [overnight, dark, sleep, late, graveyard, midnight, evenings, nighttime]
      answer: >-
        Thirty-one years I have eaten my dinner at three in the morning. I slept through my daughter's
        confirmation, sitting up, in the front pew. There is a photograph. I have done my share. I need daylight.
    crew:
      words: [team, gang, pool, pair, colleagues, mates, rotating, partner]
      answer: >-
        The others know the job, I suppose. But some of them talk. There's one who whistles. With the old lot
        you can go through a whole shift and not be asked anything. I'd rather not break in new ones.
    call:
      words: [call, phone, callout, emergency, available, ring, reachable, drive]
      answer: >-
        They rang me one Christmas Eve, years ago. I came in, forty below, sauna still hot. A boy had leaned on
        a switch. Nobody has thanked me to this day. My evenings are my own. I can't be bothered with it.
    length:
      words: [long, longer, twelve, eight, shorter, duration, tired, shifts]
      answer: >-
        I could stay awake. It isn't that. But after eight the coffee is old and the paper has been read, and
        there's only the wall. Somebody drew this up who has not looked at that wall. He could have asked.
partners:
  - id: island
    need: practical
    brief: >-
      Since your divorce you have lived all year in your summer cabin, on an island. The cable ferry stops at
      ten, and for weeks in spring and autumn you cannot row or walk the ice. You can answer a phone, but you
      cannot promise to drive in. Nobody at the mill knows that you have left the house in town.
    objection:
      text: Lives on an island that cannot be left once the ferry stops for the evening.
      issue: call
      cues: [live, home, address, cabin, wife]
    stance: firm
    limits: {nights: {max: 11}, length: {max: 12.5}, call: [never on call, advice by phone]}
    goals:
      - {text: Promise only what is possible, weight: 6, when: {call: [never on call, advice by phone]}}
      - {text: Stay with the old gang, weight: 1, when: {crew: [old gang]}}
    floor: 6
    hints:
      - Things are arranged differently at home since the autumn. That is not the mill's business.
      - I saw an otter from my bed this morning. Ice is getting black. Bad weeks coming.
    answers:
      call: >-
        I am usually awake. I could tell you which valve. But between saying I'll come and coming there is
        a certain distance, and after ten it is not a matter of wanting to.
    reason: >-
      Sirpa has the house. I live at the cabin, on the island, and the ferry stops at ten. I can come for a
      planned shift. I cannot drive in across open water. Advice by phone, yes. Or nothing.
  - id: foster
    need: legal
    brief: >-
      The court has placed your grandson with you, on a care plan that allows him to sleep elsewhere no more
      than 4 nights a month. A social worker counts them. By day he has school and a neighbour. If you explain,
      the whole mill will know what has become of your son.
    objection:
      text: A grandson's custody order allows no more than 4 nights away in a month.
      issue: nights
      cues: [grandson, family, child, court, home]
    stance: firm
    limits: {nights: {max: 4}, length: {max: 12}}
    goals:
      - {text: Keep to the care plan, weight: 7, when: {nights: {max: 4}}}
      - {text: Get home earlier, weight: 2, when: {length: {max: 10}}}
    floor: 7
    hints:
      - I have somebody else to think about these days. Didn't plan it.
      - Stepped on a plastic dinosaur today. Then a woman from the municipality came and looked in my fridge.
    answers:
      nights: >-
        I need my nights at home. Thirty-one years I slept where I liked. Now somebody comes with a folder and
        counts. A few, they let pass. If I go over, I know what I'd lose, and it is not money.
    reason: >-
      My grandson lives with me. Court order. The plan lets him sleep at the neighbour's 4 nights a month, and
      at five they start looking for another home. He has had three already. You will not repeat this.
  - id: pentti
    need: loyal
    brief: >-
      Pentti pulled you out of the steam in 2009. He is a year from his pension and cannot get the hang of the
      new control screens, so you quietly do that half of his job. You must stay beside him, in the old gang or
      as a fixed pair. Telling the manager would finish him.
    objection:
      text: An old workmate who cannot manage the new screens must be covered for until his pension.
      issue: crew
      cues: [friend, owe, screens, pension, covering]
    stance: mixed
    limits: {nights: {max: 13}, length: {max: 12.5}, crew: [old gang, fixed pair]}
    goals:
      - {text: Keep Pentti in a job, weight: 7, when: {crew: [old gang, fixed pair]}}
      - {text: Work fewer nights, weight: 1, when: {nights: {max: 5}}}
    floor: 7
    hints:
      - Some people can't be left to manage by themselves. Your spreadsheet has no column for that.
      - Those new screens, on standby they all look alike. Not everybody took to them. I know two passwords.
    answers:
      crew: >-
        I need the same man at the next desk. It is important. I owe a debt from 2009, and I pay a bit every
        shift. Put me with strangers and people start seeing who does what. One more year.
    reason: >-
      Pentti can't work the new screens. I do his half. He pulled me out of the steam once, and he has a year
      to his pension. Old gang, or him and me as a fixed pair. In the pool he lasts a week.
  - id: tango
    need: proud
    brief: >-
      At fifty-eight you have reached the regional final of a tango singing contest, which your brother won
      and has talked about ever since. After more than 9.5 hours in the boiler house's dry air, your voice is
      gone for two days. You would rather fall into the digester than have the mill hear of it.
    objection:
      text: More than 9.5 hours of dry air ruins a voice that is entered in a tango contest.
      issue: length
      cues: [voice, singing, hobby, brother, throat]
    stance: bluffing
    limits: {nights: {max: 9}, length: {max: 9.5}}
    goals:
      - {text: Keep a voice to win with, weight: 6, when: {length: {max: 9.5}}}
      - {text: Be left alone at home, weight: 1, when: {call: [never on call]}}
    floor: 6
    hints:
      - I have started something outside this place. Late in life. It doesn't fit in your boxes.
      - It is honey and hot water in the flask. So what. The air in here would dry a fish.
    answers:
      length: >-
        The head lasts. Something else doesn't. I tried it, on overtime, with a watch. Up to a point, fine.
        After that it's gone for two days, and I have a use for it this year.
    reason: >-
      I sing tango. Don't. I am in the regional final, which my brother won in 1998, as he tells everyone.
      More than 9.5 hours in this air and I croak for two days. I intend to beat him.
