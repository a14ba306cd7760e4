id: the-carp-pond-at-lomnice
title: The carp pond at Lomnice
domain: commerce
power: -1
tension: 4
turns: 12
setting: >-
  Radek farms carp in South Bohemia and has lost the lease on his biggest water. The only pond free this spring
  belongs to Mrs Vlasta Hrubá, who threw out her last tenant. She has not asked him in, so they stand on the dam.
issues:
  term: {label: Term, unit: years, min: 1, max: 15, step: 1}
  draining: {label: Draining, options: [never emptied, every third autumn, every autumn]}
  stock: {label: Stocking, unit: fish, min: 1000, max: 9000, step: 250}
  access: {label: Access, options: [past the house, by the forest track, along the meadow]}
agent:
  name: Radek
  role: Fish farmer
  brief: >-
    The rent is settled. Above all you want a term of 10 years, which is what the bank likes to see; under 3 you
    could not raise one crop. Stocking 6,000 fish would replace the water you lost. You must be able to drain
    the pond at least every third autumn, and every autumn would let you sell each Christmas. The only hard road
    runs past her house; by any other way you will be hauling tanks through mud with a hired tractor.
  objection:
    text: The bank's best loan depends on a long lease.
    issue: term
    cues: [bank, loan, future, security]
  stance: firm
  limits: {term: {min: 3}, draining: [every third autumn, every autumn]}
  goals:
    - {text: Satisfy the bank, weight: 4, when: {term: {min: 10}}}
    - {text: Replace the lost water, weight: 3, when: {stock: {min: 6000}}}
    - {text: Sell every Christmas, weight: 3, when: {draining: [every autumn]}}
    - {text: Keep the lorry on a hard road, weight: 3, when: {access: [past the house]}}
common:
  name: Vlasta
  role: Pond owner
  brief: >-
    Your family got the pond back from the state in 1992, and no tenant has deserved it since. You want it let,
    but you do not explain yourself to men in waders.
  opening: {term: 2, draining: never emptied, stock: 2000, access: by the forest track}
  lines:
    open:
      - You need a pond more than I need a tenant. It is {terms}.
      - Don't lean on that rail. My conditions are {terms}.
    deflect:
      - I was not aware that I had to give reasons on my own dam.
      - The last one talked a great deal too.
    refuse:
      - No. Did you think I wasn't listening?
      - Certainly not. Try the next district.
    accept:
      - Very well. I shall be watching from the window.
  subjects:
    term:
      words: [length, long, longer, duration, decade, renew, commit, short]
      answer: >-
        You may be perfectly agreeable. The other one was, at first. But people stop saying good morning once
        they are sure of things, and I would rather you were not sure. I find I am fond of being asked again.
    draining:
      words: [drain, empty, emptying, harvest, sluice, lower, netting, autumn]
      answer: >-
        It is only six weeks, I am told, and one could shut the windows. But have you been near one with the
        water out? There is mud, and there are gulls. It is not what I would choose to look at over breakfast.
    stock:
      words: [stock, density, many, number, crowded, fry, quantity, feed]
      answer: >-
        When I was a girl you could see your feet in it. The state farm packed them in until it was the colour
        of goulash. I lost a ring off that jetty in knee-deep water and never saw it again.
    access:
      words: [road, lorry, track, route, drive, gate, vehicles, traffic, lane]
      answer: >-
        Five in the morning, engines running, men relieving themselves against my lilac. One of them looked in
        and waved while I was in my nightdress. I must have some peace in my own home.
partners:
  - id: granddaughter
    need: principled
    brief: >-
      You hold that land should pass to the young while they can use it, and swore before the family that your
      granddaughter gets the pond, free of tenants, when she finishes fisheries college and her placement. That
      is in 5 years. You doubt that Radek would look after a pond he knew was meant for a rival.
    objection:
      text: The pond is promised, free of tenants, to a granddaughter in 5 years.
      issue: term
      cues: [family, granddaughter, heir, inherit, children]
    stance: firm
    limits: {term: {max: 5}, stock: {max: 8000}}
    goals:
      - {text: Hand the pond on as sworn, weight: 6, when: {term: {max: 5}}}
      - {text: Keep the water clear, weight: 1, when: {stock: {max: 4000}}}
      - {text: Sleep in the mornings, weight: 1, when: {access: [by the forest track, along the meadow]}}
    floor: 6
    hints:
      - Somebody was here at Easter taking samples in jam jars. You are not the only one with an interest.
      - Those small waders in the shed are not mine. Their owner had top marks again, not that you asked.
    answers:
      term: >-
        One can only lend what one is still going to have. I said something at a family lunch, with everybody
        listening, and I am not a woman who says things twice or takes them back.
    reason: >-
      My granddaughter is at the fisheries college. I swore she would have this pond, with nobody on it, the day
      she is qualified. I waited until I was fifty for mine. You may have 5 years, and then it is hers.
  - id: subsidy
    need: dull
    brief: >-
      You enrolled the pond in a water-quality scheme, whose table allows 4,500 fish on this many hectares. One
      more and six years of payments must be returned. You have spent a lifetime denouncing subsidies in the
      village shop, and would rather be thought difficult than be known to take one.
    objection:
      text: A water-quality subsidy caps the pond at 4,500 fish.
      issue: stock
      cues: [subsidy, scheme, ministry, grant, forms]
    stance: bluffing
    limits: {term: {max: 12}, stock: {max: 4500}}
    goals:
      - {text: Stay inside the scheme, weight: 5, when: {stock: {max: 4500}}}
      - {text: Be able to change tenants, weight: 2, when: {term: {max: 6}}}
    floor: 5
    hints:
      - If you see a young person out here with a notebook and a test tube, you will be civil.
      - Eleven point three hectares, by the way. Not twelve. Somebody has multiplied by it, so I know.
    answers:
      stock: >-
        I signed something for that water six years back, and every February I send them the hatchery's receipt.
        They come with a jar. I must stay under their number, or it would all have to be returned, and it has
        been spent.
    reason: >-
      I take a subsidy. Yes, I. The water-quality scheme has a table, and the table says 4,500 fish. Go over it
      and I repay six years of their money. If this reaches the shop, I shall know who told them.
  - id: well
    need: practical
    brief: >-
      Your well is fed by seepage from the pond. After each draining it fails, and takes two years to run sweet
      again. You can manage on bought water once in three years, but yearly draining would finish it. The
      house has no mains, and you fear being told that it is unfit to live in.
    objection:
      text: The only well fails when the pond is drained, and needs two years to recover.
      issue: draining
      cues: [tap, drinking, mains, plumbing, pump]
    stance: mixed
    limits: {term: {max: 14}, stock: {max: 7000}, draining: [never emptied, every third autumn]}
    goals:
      - {text: Keep the well alive, weight: 7, when: {draining: [never emptied, every third autumn]}}
      - {text: Keep the water clear, weight: 2, when: {stock: {max: 3500}}}
    floor: 7
    hints:
      - This house and that pond have been joined at the hip for three centuries. Touch one and the other knows.
      - I would offer you tea, but I got out of the habit in your predecessor's time. I went about with cans.
    answers:
      draining: >-
        It is all one underneath, you know. A man with a drill explained it to me. Things do come back
        afterwards, but not in twelve months, and I have nothing else to turn on.
    reason: >-
      My well is fed from the pond. Drain it and I have no water, and the well is two years recovering. Every
      third autumn I can survive on cans. Never would be better. Every autumn and I must leave my home.
  - id: facade
    need: proud
    brief: >-
      The front of the manor is splitting, and is held up by props behind the ivy. A builder says that laden
      lorries on the drive will bring it down. The forest track and the meadow are both far enough away. The
      village believes that the Hrubás have restored the place, and you intend it to go on believing so.
    objection:
      text: The manor's front wall is propped up, and would not survive passing lorries.
      issue: access
      cues: [wall, repairs, builder, manor, cracks]
    stance: firm
    limits: {term: {max: 11}, stock: {max: 8500}, access: [by the forest track, along the meadow]}
    goals:
      - {text: Keep the front wall standing, weight: 6, when: {access: [by the forest track, along the meadow]}}
      - {text: Be spared the mud, weight: 1, when: {draining: [never emptied, every third autumn]}}
    floor: 6
    hints:
      - I had a man out to look at things after the last tenant's autumn harvest. He sucked his teeth a good deal.
      - I receive in the kitchen these days. The front rooms are being rested. And leave the ivy alone.
    answers:
      access: >-
        I need those lorries kept away from my house. Last autumn one came past with the beet, and a piece of
        cornice the size of a loaf landed on my step. The builder took off his cap when he saw the rest.
    reason: >-
      The front of the manor is on props. One season of lorries and it will be lying in the drive, for the whole
      village to admire. Come by the forest track or along the meadow, I don't care which.
