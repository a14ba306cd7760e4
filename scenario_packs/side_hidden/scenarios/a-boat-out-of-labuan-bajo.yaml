id: a-boat-out-of-labuan-bajo
title: A boat out of Labuan Bajo
domain: service
power: 0
tension: 2
turns: 14
setting: >-
  Wulan is taking her Jakarta office on three days' sailing among the Komodo islands. The last good boat in
  Labuan Bajo belongs to Pak Haris, who has poured her a glass of coffee on the afterdeck.
issues:
  route: {label: Route, options: [the near islands, the southern bays, the northern reefs]}
  party: {label: Party size, unit: guests, min: 6, max: 24, step: 1}
  galley: {label: Cooking, options: [the boat's cook, a hired chef, hotel hampers]}
  drink: {label: Drinks, options: [an open bar, beer ashore only, no alcohol]}
agent:
  name: Wulan
  role: Office manager
  brief: >-
    For once the money is settled. There are 18 in the office, and you do not want to choose who stays behind;
    with fewer than 9 the trip is off. The director has talked for a month about the mantas in the southern
    bays. After last year's instant noodles you promised a hired chef, and the sales team is counting on an
    open bar. They will forgive you one disappointment.
  objection:
    text: Leaving any of the 18 colleagues behind would poison the office for a year.
    issue: party
    cues: [office, colleagues, team]
  stance: mixed
  limits: {party: {min: 9}}
  goals:
    - {text: Leave nobody behind, weight: 5, when: {party: {min: 18}}}
    - {text: Show the director the mantas, weight: 4, when: {route: [the southern bays]}}
    - {text: Feed everyone well, weight: 4, when: {galley: [a hired chef]}}
    - {text: Keep the sales team happy, weight: 4, when: {drink: [an open bar]}}
common:
  name: Pak Haris
  role: Captain
  brief: >-
    You are a slow-spoken Bugis captain, and you want the charter. City people bargain for sport, so you begin
    with four conditions and let them wear themselves out.
  opening: {route: the near islands, party: 10, galley: the boat's cook, drink: no alcohol}
  lines:
    open:
      - Drink first, Ibu. The grounds will settle. Now, on my boat it would be {terms}.
      - She is ironwood, and older than you. You may have her with {terms}.
    deflect:
      - Every boat has her ways.
      - Jakarta asks many questions. Is the coffee too sweet?
    refuse:
      - Not like that, Ibu. I would stay at the mooring.
      - Hm. No. But sit, there is no hurry.
    accept:
      - Good. Come at six, with soft bags.
  subjects:
    route:
      words: [south, mantas, far, sail, itinerary, destination, course, distance]
      answer: >-
        It is very fine further out, I do not deny it. But there is a long swell, and certain bankers have been
        known to lie on this deck like wet washing. I would only prefer to look at cheerful faces.
    party:
      words: [people, passengers, many, number, capacity, headcount, berths, everyone]
      answer: >-
        When a dolphin comes, they all run to one side. I have watched it for thirty years. And I like to know
        each name by the first night. With a crowd I cannot, and then I am driving a bus.
    galley:
      words: [food, meals, kitchen, galley, menu, eat, dinner, catering]
      answer: >-
        A man came from Bali once with his own knives. He asked for an oven and a level floor, and on the second
        day he cried. I am used to my fish and sambal, Ibu, and I cannot warm to anything else.
    drink:
      words: [wine, liquor, drinking, bottles, cocktails, booze, dry, drunk]
      answer: >-
        I have pulled a man from the water at two in the morning, by his hair, and he was still singing. The
        current here runs faster than a horse. It is important that people know where the rail is.
partners:
  - id: vow
    need: principled
    brief: >-
      When the boat was driven on a reef and floated off whole, you vowed that no alcohol would come aboard her
      again. What guests drink on a beach is their own affair. You think a vow is cheapened by being used in
      bargaining. Privately you would love to go south, where you were born.
    objection:
      text: Vowed after a near wreck that no bar would ever be kept on the boat.
      issue: drink
      cues: [vow, faith, storm, wreck, pray]
    stance: firm
    limits: {party: {max: 22}, drink: [beer ashore only, no alcohol]}
    goals:
      - {text: Keep the vow, weight: 7, when: {drink: [beer ashore only, no alcohol]}}
      - {text: See the south again, weight: 2, when: {route: [the southern bays]}}
    floor: 7
    hints:
      - You see those planks, paler than the others? That was a long night. I have been a different captain since.
      - A man says things when he is frightened. Afterwards the sun comes up, and he finds he was heard.
    answers:
      drink: >-
        I carried crates of it for years, and I do not judge anyone. But there was one long night on this boat,
        and something was promised. I need to keep my side of that, because the other side was kept.
      route: >-
        Ah, you have caught me. I say the near islands so that I can be talked out of it. I was born on that
        southern water, and I would be glad of an excuse to see it.
    reason: >-
      We were on a reef all night, and I promised God that if she floated, no alcohol would come aboard her
      again. She floated. Have none, or have your beer ashore. I made no promise about beaches.
  - id: certificate
    need: legal
    brief: >-
      At the last survey the harbourmaster condemned one of your two life rafts, and cut your certificate to 13
      guests until a new one comes from Surabaya. His men count heads at the jetty. The boat is sound, but
      "condemned" is not a word to say to a customer. You would welcome a chef, as your cook wants leave.
    objection:
      text: The boat's certificate has been cut to 13 guests until a life raft is replaced.
      issue: party
      cues: [certificate, harbourmaster, inspection, raft, licence]
    stance: bluffing
    limits: {party: {max: 13}}
    goals:
      - {text: Sail within the certificate, weight: 6, when: {party: {max: 13}}}
      - {text: Give the cook some leave, weight: 2, when: {galley: [a hired chef]}}
    floor: 6
    hints:
      - Once a captain answered to the wind. Now there is always someone on land to be thought of.
      - That empty cradle on the roof? Something is coming from Surabaya. By the slow route, it seems.
    answers:
      party: >-
        I once took thirty to a wedding, with a goat. Now a young man stands on the jetty every morning and
        moves his lips as my guests go aboard. It is important that he stops early, or nobody sails.
      galley: >-
        I must say that, in case he is listening. In truth he has been asking for three days off since the
        fasting month, and I would not mind tasting somebody else's fish.
    reason: >-
      One of my life rafts failed its survey, and until the new one comes my certificate says 13 guests. They
      count at the jetty. With fourteen, nobody sails, and they keep my papers.
  - id: cook
    need: loyal
    brief: >-
      Your cook, Umar, sold his own land to keep the boat from the bank. You swore that the galley was his for
      as long as she floats. He is paid by the trip and would read a chef, or hampers, as dismissal. He is
      sitting just below this deck, so you cannot explain.
    objection:
      text: The cook once saved the boat from the bank, and was promised the galley for life.
      issue: galley
      cues: [crew, promise, friend, owe, bank]
    stance: firm
    limits: {party: {max: 20}, galley: [the boat's cook]}
    goals:
      - {text: Keep Umar in his place, weight: 6, when: {galley: [the boat's cook]}}
      - {text: Have quiet nights, weight: 1, when: {drink: [beer ashore only, no alcohol]}}
    floor: 6
    hints:
      - My name is painted on the stern, but do not suppose that I decide everything.
      - In the year no tourists came, the bank sent for her. Somebody I know had a field of cloves then.
    answers:
      galley: >-
        Softly, Ibu, that hatch is open. I have eaten better, it may be. But there is one corner of this boat
        that I gave away, and I cannot now rent it to you.
    reason: >-
      Umar sold his land to save this boat, and I swore the galley was his while she floats. A chef or a hamper
      would tell him I had forgotten. It is the boat's cook. Praise his sambal, if you can.
  - id: swell
    need: anxious
    brief: >-
      Last season a wave in the southern strait broke over the wheelhouse with your small son aboard. Nobody was
      hurt, but twice since you have set out that way and turned back, shaking. The near islands and the north
      do not trouble you. If the harbour heard that you had lost your nerve, you would be finished.
    objection:
      text: Has been unable to face the southern strait since a wave nearly took the boat there.
      issue: route
      cues: [afraid, wave, nerve, son, strait]
    stance: bluffing
    limits: {party: {max: 19}, route: [the near islands, the northern reefs]}
    goals:
      - {text: Stay out of the strait, weight: 6, when: {route: [the near islands, the northern reefs]}}
      - {text: Carry a light load, weight: 1, when: {party: {max: 12}}}
    floor: 6
    hints:
      - The glass in the wheelhouse is all new. The sea teaches a man something, about once in ten years.
      - My boy used to come with me in the holidays. He still asks. I tell him he has homework.
    answers:
      route: >-
        It is very beautiful there. I set out for it in April, and again in June, in fine weather. Both times I
        told the guests it was the engine. It is a good engine.
    reason: >-
      A wave came over us in that strait with my son on deck. Now my hands will not hold the wheel there. The
      near islands or the northern reefs, gladly. Please do not repeat this on the jetty.
