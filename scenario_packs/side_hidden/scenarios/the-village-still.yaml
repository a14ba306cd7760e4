id: the-village-still
title: The village still
domain: community
power: -1
tension: 4
turns: 12
setting: >-
  In a Romanian hill village, the plum growers' association owns a copper still, which stands in Dorin's barn.
  The old arrangement has run out with the fruit already in the barrels. Ilinca, the new chair, has come to
  renew it. Dorin has not offered her a seat.
issues:
  share: {label: Barn share, unit: litres, min: 20, max: 300, step: 10}
  key: {label: Key, options: [kept by Dorin, held by the chair, one for every member]}
  season: {label: Season, unit: days, min: 10, max: 70, step: 1}
  fuel: {label: Fuel, options: [bottled gas, orchard prunings, bought beech, an electric ring]}
agent:
  name: Ilinca
  role: Chair of the growers
  brief: >-
    Forty households have plums fermenting, and it takes 48 days to run them all; with fewer than 20 there would
    be a riot. Dorin is paid in brandy. You told the members that you would hold him to 90 litres, and they will
    not ratify more than 240. Orchard prunings cost nothing, so you want to burn those. You were elected on the
    promise of a key for every member, so that nobody need knock at his door with cap in hand.
  objection:
    text: The poorest households come last in the queue, and a short season would spoil their plums.
    issue: season
    cues: [queue, households, spoil, poorest]
  stance: mixed
  limits: {season: {min: 20}, share: {max: 240}}
  goals:
    - {text: Run every household's plums, weight: 4, when: {season: {min: 48}}}
    - {text: Leave the brandy with the growers, weight: 3, when: {share: {max: 90}}}
    - {text: Burn what is free, weight: 3, when: {fuel: [orchard prunings]}}
    - {text: Keep the election promise, weight: 3, when: {key: [one for every member]}}
common:
  name: Dorin
  role: Owner of the barn
  brief: >-
    You have housed the still for nineteen years and voted against this chair. In your experience, whatever is
    told to a committee is known at the bus stop by evening.
  opening: {share: 220, key: kept by Dorin, season: 21, fuel: bottled gas}
  lines:
    open:
      - So they sent you. It's {terms}, or you can roll the thing down the hill.
      - I'll say it once, madam chair. It's {terms}.
    deflect:
      - My barn. That's the explanation.
      - The last chair talked less.
      - Put it in your minutes.
    refuse:
      - No. Mind the dog on your way out.
      - You can make jam, then.
    accept:
      - All right. Tell them to wipe their boots.
  subjects:
    share:
      words: [brandy, payment, pay, cut, portion, rent, bottles, paid]
      answer: >-
        I'd get by on less, I'm not saying otherwise. But I've put up with your drunks for nineteen years, and a
        man was sick in my well. The miller takes his tenth. I need to feel that somebody is sorry.
    key:
      words: [lock, door, access, padlock, entry, open, knock, copies]
      answer: >-
        I came out one night in my underwear and found three men and an accordion in there. On my own land.
        I need to know who's behind that door, and so would you.
    season:
      words: [weeks, time, long, finish, dates, longer, autumn, december]
      answer: >-
        Last year it dragged on until the pig was killed. Carts at five in the morning, ruts to my knee, the hens
        off laying. A man gets one autumn a year, and I haven't had one since I was forty.
    fuel:
      words: [wood, fire, burn, heat, smoke, firewood, flame, logs]
      answer: >-
        Wood would do, if they watched it. But they go off to gossip, and it scorches, and then certain things
        are said about whose barn it was. I've heard them. And I do like the look of a blue flame.
partners:
  - id: hay
    need: practical
    brief: >-
      You have taken in sixty ewes to winter, and they come off the mountain in 30 days. The barn is the only roof
      you have for them. They belong to a man from the next village, whose grazing suit against yours is still
      in court, so you are in no hurry to announce it.
    objection:
      text: Sixty ewes from a rival village need the barn in 30 days.
      issue: season
      cues: [sheep, ewes, winter, shepherd, animals]
    stance: firm
    limits: {season: {max: 30}, share: {min: 50}}
    goals:
      - {text: Clear the barn for the flock, weight: 6, when: {season: {max: 30}}}
      - {text: Fill the cellar, weight: 2, when: {share: {min: 150}}}
    floor: 6
    hints:
      - I shook a man's hand at the August fair. Should have kept mine in my pocket.
      - There was white on the top pasture this morning. Nobody down here looks up.
    answers:
      season: >-
        I need my barn back. I shook a man's hand on it, and what he's sending comes down the mountain on its
        own legs, in a crowd. I have one roof, and I can't leave them standing in the snow.
    reason: >-
      I'm wintering sixty ewes for a man from over the ridge. Yes, that village. They come down in 30 days and
      there's no other roof. By then your copper is cold and your barrels are out.
  - id: wedding
    need: proud
    brief: >-
      Your daughter marries a dentist's son in spring. At the fair you told his father, before witnesses, that you
      would pour for four hundred guests from your own trees. Then frost took your blossom. You need 180 litres,
      and would sooner sell the horse than be seen buying brandy.
    objection:
      text: A public boast about a wedding takes 180 litres to make good, and the plums failed.
      issue: share
      cues: [daughter, wedding, frost, family, crop]
    stance: bluffing
    limits: {share: {min: 180}, season: {max: 62}}
    goals:
      - {text: Make good the boast, weight: 7, when: {share: {min: 180}}}
      - {text: Get the yard back early, weight: 1, when: {season: {max: 35}}}
    floor: 7
    hints:
      - Never go to the fair in a good mood. You come home with obligations.
      - My girl's young man has eleven aunts. Eleven. I've had to ask where the school keeps its benches.
    answers:
      share: >-
        You walked up through my orchard. See any props under the branches? Another year I'd shrug. But a number
        has been spoken, in company, and the people who heard it are coming to see.
    reason: >-
      I told my daughter's in-laws I'd pour for four hundred at the wedding, all my own. Then the frost had every
      plum. I need 180 litres that came out of my barn, so I can say so without lying.
  - id: seal
    need: legal
    brief: >-
      Excise officers traced untaxed brandy to the still last winter. You escaped prosecution by signing as
      its sole custodian, and must log every opening of the barn yourself. Any second key voids the
      settlement. You never told the village, because it would assume that you had also given names.
    objection:
      text: A settlement with the excise office requires one custodian and no second key.
      issue: key
      cues: [excise, customs, officers, signed, law]
    stance: firm
    limits: {key: [kept by Dorin], share: {min: 70}, season: {max: 55}}
    goals:
      - {text: Stay out of court, weight: 6, when: {key: [kept by Dorin]}}
      - {text: Be paid for the trouble, weight: 1, when: {share: {min: 120}}}
    floor: 6
    hints:
      - I had a visitor in February. Town shoes. Went over the whole place with a torch.
      - I've bought an exercise book. At my age. Who came, who went, and it isn't my memoirs.
    answers:
      key: >-
        I had a bad morning in the county town last winter, and I put my name to a paper. It's important that
        nobody opens that door without me. Come at midnight, I'll get up in my underwear. I can't hand out keys.
    reason: >-
      The excise traced some bottles here. I signed as sole custodian, and they dropped it. I gave no names, so
      don't look at me like that. One key, in my pocket. If even you hold one, I'm in court.
  - id: flue
    need: dull
    brief: >-
      A sweep has condemned the barn's chimney for solid fuel, and no mason is free until May. Gas or electricity
      needs no chimney. It is that simple, but you built the thing yourself and have mocked other men's brickwork
      for years, so you would rather be thought difficult.
    objection:
      text: The barn's chimney is condemned for wood, and no mason is free until May.
      issue: fuel
      cues: [chimney, sweep, mason, crack, repair]
    stance: mixed
    limits: {fuel: [bottled gas, an electric ring], share: {min: 40}, season: {max: 66}}
    goals:
      - {text: Leave the chimney unused, weight: 5, when: {fuel: [bottled gas, an electric ring]}}
      - {text: Know who comes and goes, weight: 1, when: {key: [kept by Dorin, held by the chair]}}
    floor: 5
    hints:
      - Some boy with a certificate has been telling me what I may do on my own property.
      - Try finding a bricklayer this season. All in Italy, every one.
    answers:
      fuel: >-
        It tastes better the old way. I was raised on it. But go in at noon and look up, behind the hood, and
        tell me what you see. I've asked around, and it'll be like that till May.
    reason: >-
      The chimney's split, and the sweep has condemned it. My own brickwork, so enjoy yourself. No wood of any kind
      goes under that copper until it's rebuilt. Gas or an electric ring, whichever you like.
