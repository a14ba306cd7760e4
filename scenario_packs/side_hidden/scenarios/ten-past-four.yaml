id: ten-past-four
title: Ten past four
domain: service
power: 0
tension: 1
turns: 16
setting: >-
  The tower clock of an Alentejo village has said ten past four for six years. Inês, who mends such clocks, has
  just come down the ladder. Senhor Baptista, president of the parish council, is holding it steady.
issues:
  winding: {label: Winding, options: [by hand, an electric motor]}
  quote: {label: Quote, unit: €, min: 3000, max: 12000, step: 100}
  plaque: {label: Plaque, options: [left unsigned, beside the door]}
  bench: {label: Workplace, options: [the parish garage, her Porto workshop, up the tower]}
  months: {label: Schedule, unit: months, min: 1, max: 14, step: 1}
agent:
  name: Inês
  role: Clock mender
  brief: >-
    The job is worth €8,500, and below €4,500 you would be paying for the privilege. With 9 months you could fit
    it around a cathedral. You want the movement in your Porto workshop, rather than spend weeks in a guesthouse.
    An electric motor would save you from being called back whenever someone overwinds it. It is a small vanity,
    but you would also like a plaque with your name beside the door.
  objection:
    text: The workshop has had a year of charming jobs that did not pay.
    issue: quote
    cues: [income, profit, year]
  stance: mixed
  limits: {quote: {min: 4500}, months: {min: 2}}
  goals:
    - {text: Be paid what it is worth, weight: 5, when: {quote: {min: 8500}}}
    - {text: Fit it around the cathedral, weight: 4, when: {months: {min: 9}}}
    - {text: Work at home, weight: 4, when: {bench: [her Porto workshop]}}
    - {text: Avoid being called back, weight: 4, when: {winding: [an electric motor]}}
    - {text: Sign the work, weight: 1, when: {plaque: [beside the door]}}
common:
  name: Senhor Baptista
  role: Council president
  brief: >-
    You taught Latin for thirty years and have never used one word where five would do. You want the clock
    mended, and by her. A public man, you believe, presents his conditions as a set.
  opening: {winding: by hand, quote: 4200, plaque: left unsigned, bench: up the tower, months: 3}
  lines:
    open:
      - Dear lady, you descend like good news. The parish, in its poverty and its hope, proposes {terms}.
      - You have a cobweb, permit me. Now, to the prose of the matter. We had imagined {terms}.
    deflect:
      - Ah, reasons. They are like cherries, one pulls out another.
      - Such is the feeling of the parish, of which I am merely the trumpet.
    refuse:
      - It desolates me, but no.
      - Beautifully put, and alas impossible.
    accept:
      - Then it shall be eleven past four at last! Your hand, dear lady.
  subjects:
    winding:
      words: [wind, crank, automatic, weights, manual, electricity, motorise, handle]
      answer: >-
        They gave our church bells a machine, and one August it rang for a funeral through the whole of a
        christening. A clock must need somebody, madam. Otherwise it is an appliance, and I have a refrigerator.
    quote:
      words: [price, cost, money, pay, budget, afford, fee, expensive]
      answer: >-
        You are worth more, madam, and I do not say it is the ruin of us. There is a widow at the bakery who
        asked me the price of the benches daily for a year. A man has his dignity, and they have excellent
        bread.
    plaque:
      words: [name, brass, credit, inscription, signature, engraved, recognition, sign]
      answer: >-
        The masons who raised that tower left no name on it, and I have always thought it their finest touch.
        We have one inscription already, to a minister, and the swallows have given their opinion.
    bench:
      words: [where, remove, transport, away, site, move, dismantle, travel]
      answer: >-
        No doubt it would come to no harm with you. But our Saint Blaise was sent to Lisbon to be cleaned, and
        what returned had somebody else's nose. It is only a feeling, if you like. We do not care for crates.
    months:
      words: [time, long, deadline, soon, finish, date, hurry, wait]
      answer: >-
        For six years the men outside the café have called me Ten Past Four. Children do it now. Each morning I
        open my shutters on that reproachful face, and I need it to end.
partners:
  - id: deed
    need: legal
    brief: >-
      A countess gave the clock in 1891, on condition that it reverts to her heirs if it ever leaves the parish.
      The present heir sells antiques and has a lawyer. The tower or the parish garage would be safe. The fewer
      people who know of that clause the better, and clock menders know dealers.
    objection:
      text: Under the deed of gift, the clock is forfeit if it ever leaves the parish.
      issue: bench
      cues: [deed, gift, heir, owns, lawyer]
    stance: firm
    limits: {quote: {max: 10500}, months: {max: 12}, bench: [the parish garage, up the tower]}
    goals:
      - {text: Keep the clock within bounds, weight: 7, when: {bench: [the parish garage, up the tower]}}
      - {text: Spend modestly, weight: 1, when: {quote: {max: 7000}}}
    floor: 7
    hints:
      - I passed last evening with a document and a magnifying glass. How I miss Cicero.
      - The countess's great-grandson asks so tenderly after our clock. He has a shop in Cascais.
    answers:
      bench: >-
        I have no doubt you would bring it back. My doubt is whose it would be when you did. There is a white
        stone on the Beja road, and I think about that stone a good deal.
    reason: >-
      By the deed of 1891, the clock reverts to the donor's heirs the moment it leaves the parish, and the heir
      is a dealer. Work up the tower or in our garage, as you please. Only never past the boundary stone.
  - id: winder
    need: loyal
    brief: >-
      Zé, your oldest friend, is paid a small stipend as keeper of the clock, and has gone on dusting it for six
      years. A motor would abolish the post, which is all he lives on. You promised him he would wind it again.
      To say so would sound like jobs for friends, which it is.
    objection:
      text: A motor would abolish the post on which an old friend lives.
      issue: winding
      cues: [keeper, friend, stipend, dusts, caretaker]
    stance: mixed
    limits: {quote: {max: 9400}, months: {max: 13}, winding: [by hand]}
    goals:
      - {text: Save the keeper's post, weight: 6, when: {winding: [by hand]}}
      - {text: Hear it strike soon, weight: 1, when: {months: {max: 6}}}
    floor: 6
    hints:
      - One gives one's word so lightly, over a glass, and then it follows one about the village.
      - Did you remark how clean the stairs were? Sixty-two of them, and six years with no reason to climb.
    answers:
      winding: >-
        That clock must need somebody, madam. For years I have signed one very short line in our accounts, and
        it has a coat, and a dog, and they both eat. I cannot be the man who strikes it out.
    reason: >-
      My friend Zé is keeper of the clock, and the stipend is all he has. With a motor the auditors would end the
      post. I promised him, so it must be wound by hand. Teach him, and he will never overwind it.
  - id: subscription
    need: principled
    brief: >-
      The villagers have raised €6,300, coin by coin. The only other money on offer is from the olive company
      that is draining their wells, and you have publicly refused it. If Inês learns that a sponsor is waiting,
      she will surely press you to take his cheque. You would rather like a plaque, to show who did not pay.
    objection:
      text: Has refused the olive company's money, which leaves only the €6,300 that the village raised.
      issue: quote
      cues: [sponsor, donations, company, raised, collection]
    stance: firm
    limits: {quote: {max: 6300}, months: {max: 11}}
    goals:
      - {text: Use only the village's money, weight: 6, when: {quote: {max: 6300}}}
      - {text: Have an honest name on the wall, weight: 1, when: {plaque: [beside the door]}}
    floor: 6
    hints:
      - I made a speech in the spring. It was a fine one, and I have been living in it ever since.
      - You drove through all those new olives? Their owner sent me a ham, by hand. I sent it back.
    answers:
      quote: >-
        What we have came from raffles and rice pudding, and there is no more rice. A larger sum could be had by
        one telephone call. I know the number. I shall not be dialling it.
      plaque: >-
        On reflection, a mender's name would be a different matter. It would occupy the only good piece of wall,
        which I should find a comfort. Press me, dear lady, and you may find me weak.
    reason: >-
      The village raised €6,300. The olive company would give the rest tomorrow, and go on draining our wells
      with a clear conscience. I have said we will not take a cent of theirs, and we will not.
  - id: measure
    need: dull
    brief: >-
      The money comes from a rural heritage programme whose accounts close in 5 months. Any work not finished and
      inspected by then gets nothing. The award was made three years ago, and the letter lay in your own drawer
      until last week, marking a place in Horace. You would prefer that nobody knew.
    objection:
      text: The grant lapses unless the work is finished within 5 months.
      issue: months
      cues: [grant, programme, funding, letter, inspector]
    stance: bluffing
    limits: {quote: {max: 11200}, months: {max: 5}}
    goals:
      - {text: Finish before the grant lapses, weight: 6, when: {months: {max: 5}}}
      - {text: Spare the village a crate, weight: 1, when: {bench: [the parish garage, up the tower]}}
    floor: 6
    hints:
      - It is remarkable what one finds on going through old papers. I have hardly slept.
      - Never use official correspondence as a bookmark, dear lady. Least of all in an author one seldom rereads.
    answers:
      months: >-
        I need it finished promptly. I let three years go by with the papers in my drawer. Now a man is coming
        from Évora with a folder, on a day already fixed, and that face must be telling him the time.
    reason: >-
      We have a grant, and the programme closes in 5 months. What is not ticking by then is not paid for. We
      were given three years, but the letter was in my Horace. I beg you to be quick, and discreet.
