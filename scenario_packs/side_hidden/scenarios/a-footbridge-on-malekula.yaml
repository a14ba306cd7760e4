id: a-footbridge-on-malekula
title: A footbridge on Malekula
domain: community
power: 0
tension: 1
turns: 16
setting: >-
  Two villages in Vanuatu face each other across a river, and have been given cable for a footbridge. Leisale
  speaks for the north bank and her old schoolmate Kalo for the south. They have waded out to a rock in the
  middle, with a pawpaw, to divide the job.
issues:
  workers: {label: South bank labour, unit: workers, min: 2, max: 40, step: 1}
  site: {label: Site, options: [by the banyan, at the gorge, below the mission]}
  width: {label: Width, unit: cm, min: 50, max: 200, step: 10}
  month: {label: Building month, options: [in June, in August, in October, in November]}
agent:
  name: Leisale
  role: Speaker for the north bank
  brief: >-
    Your children wade this river to reach school. You want to build in June, so that they have a bridge for
    most of the year, and by the banyan, where the path already runs. A width of 140 cm would take a barrow of
    copra, and the engineer will pass nothing under 70. You need 24 workers from the south bank to make it an
    even effort; with fewer than 8 the cable cannot be hauled. Kalo is a friend, which makes him harder to
    refuse.
  objection:
    text: A child was nearly swept away at the ford, and the parents will not wait much longer.
    issue: month
    cues: [children, school, flood, ford]
  stance: firm
  limits: {width: {min: 70}, workers: {min: 8}}
  goals:
    - {text: Get the children across soon, weight: 4, when: {month: [in June]}}
    - {text: Follow the old path, weight: 3, when: {site: [by the banyan]}}
    - {text: Wheel the copra over, weight: 3, when: {width: {min: 140}}}
    - {text: Share the work evenly, weight: 3, when: {workers: {min: 24}}}
common:
  name: Kalo
  role: Speaker for the south bank
  brief: >-
    You copied Leisale's sums for six years, and know that she is quicker than you. Your village told you to
    ask for plenty and to keep its business on its own side of the water.
  opening: {workers: 6, site: at the gorge, width: 60, month: in November}
  lines:
    open:
      - Have the bigger half, and don't throw it at me. Our side says {terms}.
      - They made me practise this on the way down. We'd like {terms}.
    deflect:
      - Oh, you know our side. We talked till the lamp went out.
      - You used to look at me like that in Class Four.
    refuse:
      - Sorry, sister. They'd send me straight back into the river.
      - Ah, no. I wish it were yes.
    accept:
      - Good. I'll race you to the middle when it's up.
  subjects:
    workers:
      words: [men, people, hands, helpers, volunteers, crew, send, manpower]
      answer: >-
        It isn't that I'd grudge you, exactly. But there's a clinic on your side that was built with sand we
        carried, and somebody forgot to thank us at the opening. It would be nice to do the watching this year.
    site:
      words: [where, place, location, spot, upstream, tree, position, path]
      answer: >-
        I watched the big flood take a whole breadfruit tree past here, standing up, with a fowl in it. Ever since,
        I've wanted rock at both ends. I need to trust a thing before I walk on it.
    width:
      words: [wide, narrow, wider, broad, barrow, planks, deck, size]
      answer: >-
        Make it broad and it's a road. They did that up the coast, and now boys ride motorbikes through at
        midnight. I like hearing the river from my bed. A bridge should be for feet.
    month:
      words: [when, date, start, soon, timing, season, delay, wait]
      answer: >-
        You could be right, and an earlier month would do the bridge no harm. I've been sitting nine years under
        the drip from a church roof that somebody hurried. This once, I'd enjoy getting used to the idea first.
partners:
  - id: pickers
    need: financial
    brief: >-
      Nearly all your young people have signed for farm work in Australia, on contracts that run to next year. Only
      13 fit adults will be left. The chief does not want it known, since the north bank might plant on the
      disputed ridge. You would privately like a deck wide enough for a barrow.
    objection:
      text: Farm contracts abroad will leave only 13 fit adults in the village.
      issue: workers
      cues: [australia, abroad, contracts, young, passports]
    stance: mixed
    limits: {workers: {max: 13}, width: {max: 190}}
    goals:
      - {text: Promise only those who are here, weight: 6, when: {workers: {max: 13}}}
      - {text: Wheel loads over, weight: 2, when: {width: {min: 140}}}
    floor: 6
    hints:
      - We've had a visitor with a laptop. Everybody put on a clean shirt, and there was a lot of signing.
      - We've pulled out of the football this year. Next year too, probably.
    answers:
      workers: >-
        I need a number I can keep. Last night I lay on my mat and counted my people, house by house, and I was
        finished before my tea was cold. We just don't have the backs, whichever time you pick.
      width: >-
        The old men told me to say narrow. Myself, I've carried enough sacks on my neck. If you pushed for room
        for a barrow, I'd lose that argument very happily, and so would my neck.
    reason: >-
      Our young ones have all signed for the farms in Australia. They fly in May, for a year, and the school fees
      depend on it. Counting me, we'll have 13 workers. Please don't announce that on your side.
  - id: court
    need: legal
    brief: >-
      Two of your families are in the land court over the ground by the banyan, and an order forbids any
      digging there. The case will take years. The gorge and the mission are both clear. The quarrel shames
      the village, and one party is your father. You would privately prefer to build in June.
    objection:
      text: A land court order forbids digging on the south bank by the banyan.
      issue: site
      cues: [court, land, dispute, father, owner]
    stance: firm
    limits: {site: [at the gorge, below the mission], workers: {max: 32}, width: {max: 170}}
    goals:
      - {text: Obey the court, weight: 6, when: {site: [at the gorge, below the mission]}}
      - {text: Build while the river is low, weight: 2, when: {month: [in June]}}
    floor: 6
    hints:
      - There's been more paper in our village this year than in my whole life. Stamped, too.
      - My father and his cousin pray at opposite ends of the church now. Each has drawn a very nice map.
    answers:
      site: >-
        Yours is the natural place, anyone can see it. But a post needs a hole, and before I dug one there I'd have
        to know whom to ask. Cleverer people than us are still working that out.
      month: >-
        I was told to say late, so that we'd have something to give you. Really I'd like it done early, with the
        river low and the days cool. Who wants to carry cement in the heat?
    reason: >-
      My father and his cousin are in the land court over the ground by the banyan. There's an order that nobody
      puts a spade in it, and it'll be years. The gorge is clear, and so is the mission.
  - id: yams
    need: principled
    brief: >-
      Your chief is preparing to take a higher rank, and has closed the south bank to axes and loud work until his
      pigs are killed in September. October or November would do. Such things are not spoken of outside before the
      invitations go round, and you hold to that, although you are a church elder.
    objection:
      text: Custom closes the south bank to loud work until the chief's ceremony in September.
      issue: month
      cues: [chief, custom, ceremony, taboo, pigs]
    stance: firm
    limits: {month: [in October, in November], workers: {max: 36}, width: {max: 160}}
    goals:
      - {text: Respect the chief's silence, weight: 7, when: {month: [in October, in November]}}
      - {text: Send fewer people, weight: 1, when: {workers: {max: 18}}}
    floor: 7
    hints:
      - The old people have been meeting a lot on our side. They stop talking when I bring the food.
      - You should see how our chief's pigs are coming on. The women are weaving mats in every spare place.
    answers:
      month: >-
        Have you heard an axe from our side lately? You won't for a while. It isn't laziness, and it isn't mine to
        explain. Somebody will come to your village with a leaf, and afterwards we can hammer.
    reason: >-
      Our chief takes his new rank in September, and until then the whole bank is closed to loud work. I wouldn't
      break that for any bridge. In October or November we're free. Look surprised when you're invited.
  - id: bullocks
    need: anxious
    brief: >-
      The north bank's half-wild cattle will not swim, and that is all that protects your unfenced gardens. A
      livestock officer told you that they will cross any deck over 90 cm, and force any gate. You dream about
      it. The herd belongs to Leisale's brother, and you cannot bring yourself to complain.
    objection:
      text: The north bank's cattle would cross any deck over 90 cm and strip the gardens.
      issue: width
      cues: [cattle, gardens, brother, fence, taro]
    stance: bluffing
    limits: {width: {max: 90}, workers: {max: 28}}
    goals:
      - {text: Keep the cattle out, weight: 6, when: {width: {max: 90}}}
      - {text: Build on rock, weight: 1, when: {site: [at the gorge]}}
    floor: 6
    hints:
      - I've been walking our bank in the evenings, just looking. We've a lot planted close to the water.
      - Your brother's doing well, isn't he? I counted forty at the drinking place, all gazing over at us.
    answers:
      width: >-
        This one is important. I took a man from the agriculture office down to the water last year, and he
        showed me with his hands what fits and what turns back. I've hardly slept since. We all have to eat.
    reason: >-
      It's your brother's cattle. Only the river keeps them out of our gardens, and a gate won't hold them.
      The officer says they refuse anything up to 90 cm. Any wider and they'd eat our year in one night.
