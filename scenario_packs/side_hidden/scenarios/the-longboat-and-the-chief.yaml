id: the-longboat-and-the-chief
title: The longboat and the chief
domain: community
power: -2
tension: 2
turns: 14
setting: >-
  A village on Upolu, in Samoa, is entering its longboat in the independence regatta. Tavita, the young captain,
  can do nothing without Leota, the chief who answers to the council for the boat. He has brought a gift and
  sat down by the proper post.
issues:
  camp: {label: Training camp, unit: nights, min: 0, max: 42, step: 1}
  passage: {label: Trip to Apia, options: [towed by launch, rowed round, on a lorry]}
  crew: {label: Crew, options: [village born only, open trials, anyone with kin here]}
  levy: {label: Family levy, unit: tala, min: 20, max: 400, step: 10}
agent:
  name: Tavita
  role: Captain
  brief: >-
    Your boat came last a year ago. You want open trials for the crew; taking anyone with kin here would at least
    fill the benches, which the village-born cannot do, so that rule is out of the question. The rowers should
    sleep and train together for 30 nights. A levy of 250 tala a family would buy new oars, and under 60 you
    cannot feed anyone. You want the boat taken to Apia on a lorry, so that it arrives dry and the men fresh.
  objection:
    text: Too many of the village's young men have gone abroad to fill the benches.
    issue: crew
    cues: [benches, abroad, short, enough]
  stance: mixed
  limits: {crew: [open trials, anyone with kin here], levy: {min: 60}}
  goals:
    - {text: Pick the strongest rowers, weight: 5, when: {crew: [open trials]}}
    - {text: Fill every bench, weight: 1, when: {crew: [open trials, anyone with kin here]}}
    - {text: Make one crew of them, weight: 5, when: {camp: {min: 30}}}
    - {text: Buy new oars, weight: 5, when: {levy: {min: 250}}}
    - {text: Arrive fresh, weight: 5, when: {passage: [on a lorry]}}
common:
  name: Leota
  role: Chief
  brief: >-
    You are an orator, and fond of this boy. A chief does not lay his difficulties before an untitled man, who
    ought to be able to hear what is not said.
  opening: {camp: 7, passage: rowed round, crew: village born only, levy: 70}
  lines:
    open:
      - Your gift is received, and the morning is calm. Let it be {terms}.
      - You have come in the right way, son. This is my thought. It will be {terms}.
    deflect:
      - The fish does not ask the net to explain itself.
      - I have spoken, and it was not a long speech, for me.
    refuse:
      - That canoe will not cross this reef.
      - It was well said, son. It cannot be.
    accept:
      - The sky has cleared. Go and tell them to beat the drum.
  subjects:
    camp:
      words: [sleep, practice, train, weeks, hall, together, drill, lodging]
      answer: >-
        It might even make them faster. But I was once shut up like that, and I did not care for it. And there
        is the snoring, which carries. An old man would rather not listen to it longer than is usual.
    passage:
      words: [transport, road, truck, journey, travel, tow, carry, sea]
      answer: >-
        When I was nine I saw her come into the harbour on her own oars, with every man singing, and the town
        stopped work. I need to hear that again, at my age. They can deliver a refrigerator on a lorry. She is a
        boat.
    crew:
      words: [rowers, outsiders, selection, pick, men, strangers, team, eligible]
      answer: >-
        One year our neighbours won with a boatload of policemen from town. I went to their feast. The mothers
        stood on the sand with garlands and did not know whose neck to put them on.
    levy:
      words: [money, pay, cost, contribution, afford, oars, collect, households]
      answer: >-
        It is I who must read out the sum and look at their faces. Last time a woman brought hers in coins, tied
        in a school sock. I have not forgotten the weight of that sock.
partners:
  - id: pact
    need: principled
    brief: >-
      You persuaded the chiefs of the whole district to swear off hired ringers, and drank kava on it. Every rower
      must have blood or marriage in his village. Kin from anywhere would do, but open trials would make you the
      first to break your own pact. It stays private until it is proclaimed.
    objection:
      text: An unannounced pact among the district's chiefs bars rowers with no kin in the village.
      issue: crew
      cues: [pact, chiefs, district, oath, kava]
    stance: firm
    limits: {crew: [village born only, anyone with kin here], camp: {max: 38}, levy: {max: 330}}
    goals:
      - {text: Honour the pact, weight: 6, when: {crew: [village born only, anyone with kin here]}}
      - {text: Go gently on the families, weight: 1, when: {levy: {max: 150}}}
    floor: 6
    hints:
      - I made a very fine speech last month. The danger of a fine speech is that people agree with it.
      - I have been going through the old genealogies. It is wonderful how far some branches reach.
    answers:
      crew: >-
        I cannot seat a stranger in that boat. Last month I sat with the old men of this district, and we drank
        on a matter, and my cup came first. I need an answer when they ask each boy who his grandmother was.
    reason: >-
      The district's chiefs have sworn to use no strangers, and it was I who proposed it. Bring me cousins from
      Auckland, bring me sons-in-law. Anyone with kin here keeps the oath. Open trials would break it.
  - id: church
    need: proud
    brief: >-
      At the church conference you outbid a rival chief and pledged the village to an enormous sum for a new bell
      tower. The families have not yet been told. They can bear 130 tala for the boat on top of it, and no more.
      Withdrawing the pledge would shame you before the whole district.
    objection:
      text: A rash pledge for a bell tower leaves the families only 130 tala each for the boat.
      issue: levy
      cues: [church, pledge, conference, tower, rival]
    stance: bluffing
    limits: {levy: {max: 130}, camp: {max: 35}}
    goals:
      - {text: Leave room for the pledge, weight: 7, when: {levy: {max: 130}}}
      - {text: See her rowed in, weight: 1, when: {passage: [rowed round]}}
    floor: 7
    hints:
      - When chiefs sit together, son, each wants the last word. At the last gathering, I had it.
      - The pastor has been very warm to me lately. He has shown me some drawings.
    answers:
      levy: >-
        I must keep the sum small. A tree gives nuts once in a season, and I have already climbed this one, with
        my own feet, to the top. The families hear of that on Sunday. They have children to feed.
    reason: >-
      I pledged us to a bell tower, before the whole conference, because another man had pledged a smaller
      one. The families hear on Sunday. With that on their backs they can find 130 tala for you, and I will
      not unsay it.
  - id: keel
    need: anxious
    brief: >-
      In the last cyclone the boat fell from her trestles while in your care. You had the keel spliced and painted
      over. The carpenter says that she is sound afloat but might snap if slung or jolted, and you lie awake
      hearing it. Rowing or towing would do. The council was never told.
    objection:
      text: A secretly spliced keel is sound afloat but might snap on a lorry.
      issue: passage
      cues: [keel, cyclone, carpenter, repair, damage]
    stance: firm
    limits: {passage: [towed by launch, rowed round], camp: {max: 40}, levy: {max: 290}}
    goals:
      - {text: Keep the boat in the water, weight: 6, when: {passage: [towed by launch, rowed round]}}
      - {text: Send the men home to sleep, weight: 1, when: {camp: {max: 18}}}
    floor: 6
    hints:
      - That cyclone is two years gone, and I am still meeting the things it left behind.
      - The carpenter's family eats at my house rather often now. He is a quiet man, and I value that.
    answers:
      passage: >-
        Water holds a thing evenly, all along its length. A strap holds it in two places. I have asked someone who
        knows her better than you do, and I have been counting the potholes ever since.
    reason: >-
      She fell in the cyclone, in my keeping, and her keel is spliced under that paint. Afloat she is sound.
      Lifted and shaken, she may come in two. Row her or tow her, but she does not go on a lorry.
  - id: builders
    need: practical
    brief: >-
      The hall is the only place to house forty-five rowers, and you have lent it to the team rebuilding the sea
      wall. They leave 16 nights before the race. Turn them out, and they move on to the next village. You lent it
      without asking the women's committee, who believe it was the government's order.
    objection:
      text: The hall is lent to sea-wall builders until 16 nights before the race.
      issue: camp
      cues: [builders, wall, engineers, committee, visitors]
    stance: mixed
    limits: {camp: {max: 16}, levy: {max: 370}}
    goals:
      - {text: Get the sea wall finished, weight: 6, when: {camp: {max: 16}}}
      - {text: Hear familiar names cheered, weight: 1, when: {crew: [village born only]}}
    floor: 6
    hints:
      - Since the big waves came over the road, I have said yes to things without asking everyone I should.
      - We shall be hearing a cement mixer soon. Guests are a blessing, even when they come in boots.
    answers:
      camp: >-
        It would do those boys good. But one roof in this village is wide enough, and two flocks cannot roost on
        one branch. The first flock keeps to a calendar that was printed in town.
    reason: >-
      I have lent the hall to the men who are coming to rebuild our sea wall. If we put them out, they go to the
      next village. They leave 16 nights before the race, and from then it is yours.
