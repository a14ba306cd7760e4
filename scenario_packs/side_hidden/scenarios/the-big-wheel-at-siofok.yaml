id: the-big-wheel-at-siofok
title: The big wheel at Siófok
domain: commerce
power: 1
tension: 3
turns: 12
setting: >-
  After thirty summers on Lake Balaton, Gyula is selling his Ferris wheel. Noémi runs a travelling fair and is the
  only buyer who has climbed it to look at the bolts. They talk in the ticket booth, out of the wind.
issues:
  crew: {label: Crew, options: [all four kept, foreman kept, nobody kept]}
  price: {label: Price, unit: €, min: 60000, max: 160000, step: 2500}
  sign: {label: Sign, options: [taken down, left up small, left as it is]}
  handover: {label: Handover, unit: days, min: 10, max: 150, step: 5}
agent:
  name: Noémi
  role: Fair owner
  brief: >-
    You can pay €95,000 without borrowing, and cannot go above €135,000. A handover within 40 days gets the wheel
    to the big summer fairs. Gyula's name is on the hub in lights; you want that sign taken down and yours put
    up. You have riggers of your own, so best of all is to keep none of his crew. Failing that, taking only the
    foreman would at least spare you buying another caravan.
  objection:
    text: The fair's own riggers were promised the work on the wheel.
    issue: crew
    cues: [riggers, caravan, payroll, promised]
  stance: firm
  limits: {price: {max: 135000}}
  goals:
    - {text: Give the work to the fair's riggers, weight: 4, when: {crew: [nobody kept]}}
    - {text: Buy no extra caravan, weight: 1, when: {crew: [foreman kept, nobody kept]}}
    - {text: Buy without borrowing, weight: 4, when: {price: {max: 95000}}}
    - {text: Reach the summer fairs, weight: 4, when: {handover: {max: 40}}}
    - {text: Put a new name on the hub, weight: 4, when: {sign: [taken down]}}
common:
  name: Gyula
  role: Showman
  brief: >-
    You are tired and mean to sell. Three generations of your family have got by on never telling another showman
    where it hurts.
  opening: {crew: all four kept, price: 145000, sign: left as it is, handover: 120}
  lines:
    open:
      - You've seen her. She's sound, which is more than I am. I want {terms}.
      - I'm too old to do the patter. It's {terms}.
    deflect:
      - Thirty years I've answered questions through this hatch. I'm out of answers.
      - It is what it is. Round it goes.
    refuse:
      - No. She can stand there and rust first.
      - I've had better from the scrap man, and he brought plums.
    accept:
      - Done, then. Car nine sticks. You'll learn.
  subjects:
    crew:
      words: [staff, workers, men, foreman, jobs, hire, employ, lads]
      answer: >-
        You can't put strangers on her. She's got two thousand pins and no manual. I watched a firm in Győr raise
        one from the drawings, and I went and stood well back with my wife.
    price:
      words: [money, cost, pay, euros, cheaper, figure, worth, discount]
      answer: >-
        I dare say I'd get by on less. But there's a figure a man would like to be able to say, when he's asked
        what she went for. It's only vanity. Still, somebody put new bearings in her, and it wasn't you.
    sign:
      words: [name, lights, letters, hub, lettering, rename, bulbs, neon]
      answer: >-
        She'd turn just as well under another. But those letters were bent over a gas ring, and I know which one
        isn't straight. I'd probably never even come and look. It would just be nice to think of it lit
        somewhere.
    handover:
      words: [date, when, timing, soon, sooner, dismantle, collect, season, delay]
      answer: >-
        I need one more summer. You don't walk off in the middle of the act. I want a last night, with a band and
        the lake all lit, and to pull the lever myself when the leaves are turning.
partners:
  - id: foreman
    need: loyal
    brief: >-
      Your foreman Laci once took the blame, and eighteen months in prison, for an accident that was your fault.
      At fifty-eight, with that record, he will get no other job, and he lives in the crew's wagon. The three
      younger men will find work anywhere. To plead for him would be to explain.
    objection:
      text: The foreman once took the blame for an accident, and would find no other work.
      issue: crew
      cues: [accident, past, friend, blame, owe]
    stance: firm
    limits: {price: {min: 80000}, handover: {min: 25}, crew: [all four kept, foreman kept]}
    goals:
      - {text: See Laci safe, weight: 7, when: {crew: [all four kept, foreman kept]}}
      - {text: Get a decent price, weight: 2, when: {price: {min: 110000}}}
    floor: 7
    hints:
      - You don't get out of this trade clean. There's always something owing to somebody.
      - We had a bad night in 2009. I slept in my own bed afterwards. Not everybody did.
    answers:
      crew: >-
        I need the men looked after. Three of them would be in Austria by Monday, but the fourth is fifty-eight,
        and there is a gap in his papers that should be in mine. Nobody else would take him.
    reason: >-
      A car came loose in 2009. My mistake, and Laci said it was his, and did eighteen months. Nobody else will
      ever hire him. Keep all four or keep just the foreman, but where she goes, he goes.
  - id: pledge
    need: financial
    brief: >-
      You pledged the wheel to cover your son's restaurant, which failed. The lender will release it for €117,500
      and not a cent less, so a lower sale cannot go through at all. You will not have the fairgrounds talking
      about your boy, or a buyer waiting for the bailiff's auction.
    objection:
      text: The wheel is pledged for a son's debt, and is released only at €117,500.
      issue: price
      cues: [son, debt, bank, lender, owe]
    stance: bluffing
    limits: {price: {min: 117500}, handover: {min: 15}}
    goals:
      - {text: Clear the pledge, weight: 6, when: {price: {min: 117500}}}
      - {text: Look after the lads, weight: 1, when: {crew: [all four kept]}}
      - {text: Have a last summer, weight: 1, when: {handover: {min: 90}}}
    floor: 6
    hints:
      - You stand by your own, that's all I ever knew. Then one day it catches up with you.
      - Want a napkin? Linen. I've six hundred, from my son's place. Never sign anything after a good dinner.
    answers:
      price: >-
        I shan't see much of it. It'll go through this booth like the wind does. There's a line somebody's drawn,
        and under that line I could shake your hand all day and she still wouldn't be yours.
    reason: >-
      I pledged her for my son's restaurant, and it went under. The lender lets go at €117,500. Anything above
      that is cigarettes for me. Anything below and there's no sale to be had.
  - id: concession
    need: legal
    brief: >-
      Your concession from the town obliges you to keep a working wheel on the promenade until the regatta ends,
      85 days from now. Leave sooner and the penalty takes your house. You told Noémi on the telephone that the
      wheel was free of all ties, and have only since read the thing properly.
    objection:
      text: The town's concession requires a working wheel on the promenade for 85 days more.
      issue: handover
      cues: [town, council, concession, contract, regatta]
    stance: mixed
    limits: {price: {min: 90000}, handover: {min: 85}}
    goals:
      - {text: See out the concession, weight: 6, when: {handover: {min: 85}}}
      - {text: Leave the name in lights, weight: 1, when: {sign: [left up small, left as it is]}}
    floor: 6
    hints:
      - There's people in this town watching very closely what becomes of her.
      - Seen the regatta poster? That's her in the middle. The town hall printed five thousand.
    answers:
      handover: >-
        I can't take her down yet. After you rang I sat in my kitchen with my glasses on and read what I signed
        years ago, right to the last page. I have one house, and my wife is fond of it.
    reason: >-
      My concession says a working wheel on this promenade until the regatta's over. That's 85 days. If she goes
      before, the town takes my house for the penalty. I should have read it before I told you she was free.
  - id: brother
    need: proud
    brief: >-
      Your brother got the family's dodgems, and said at the division that you would fail and your name would
      vanish from the fairgrounds. He works the same circuit as Noémi. You have told the whole family that you are
      going into partnership, not selling up. Any sign, however small, keeps that story standing.
    objection:
      text: The family has been told this is a partnership, and a rival brother will check the hub.
      issue: sign
      cues: [brother, family, rival, relatives, dodgems]
    stance: bluffing
    limits: {price: {min: 72500}, handover: {min: 35}, sign: [left up small, left as it is]}
    goals:
      - {text: Deny a brother the last word, weight: 5, when: {sign: [left up small, left as it is]}}
      - {text: Get a decent price, weight: 2, when: {price: {min: 120000}}}
    floor: 5
    hints:
      - Word gets round fast on this shore. I'd as soon certain people didn't hear about today just yet.
      - You do Debrecen in August, don't you? Next to the dodgems? He'll come over for a good look, that one.
    answers:
      sign: >-
        It needn't be bright. It'd only have to be there if a person walked round on purpose to check. I put
        things a certain way at a christening, and I can't very well put them differently now.
    reason: >-
      My brother said I'd end with my name on nothing. So I told the family you and I are going partners. He'll be
      parked beside you all summer. Leave it as it is or leave it up small, so long as he has to read it.
