id: feeding-the-film-crew
title: Feeding the film crew
domain: service
power: -2
tension: 4
turns: 12
setting: >-
  A film is shooting for a month in the Istrian hills, and its caterer has walked out. Callum, the production
  manager, has come to Nada, who runs the only kitchen for miles and has had his lorries past her door all week.
issues:
  advance: {label: Advance, unit: "%", min: 0, max: 70, step: 5}
  menu: {label: Menu, options: [her own dishes, a joint list, the nutritionist's plan]}
  covers: {label: Headcount, unit: meals, min: 30, max: 130, step: 5}
  lunch: {label: Serving place, options: [her terrace, on the set, the village square]}
agent:
  name: Callum
  role: Production manager
  brief: >-
    The price per head is agreed. You need 90 meals a day for cast and crew, and 110 would feed the extras too;
    fewer than 50 is no use. You can sign for an advance of 20% without going to the financiers, and 10% or less
    would spare your petty cash. Above 55% they would refuse. Lunch on the set saves an hour of daylight, and
    the leading actor will sulk without the nutritionist's plan. The crew has had crisps for two days.
  objection:
    text: The crew's agreement lets them stop work unless all 90 get a hot meal.
    issue: covers
    cues: [union, crew, strike]
  stance: bluffing
  limits: {covers: {min: 50}, advance: {max: 55}}
  goals:
    - {text: Feed cast and crew, weight: 5, when: {covers: {min: 90}}}
    - {text: Feed the extras too, weight: 1, when: {covers: {min: 110}}}
    - {text: Avoid the financiers, weight: 4, when: {advance: {max: 20}}}
    - {text: Spare the petty cash, weight: 1, when: {advance: {max: 10}}}
    - {text: Save an hour of daylight, weight: 5, when: {lunch: [on the set]}}
    - {text: Keep the star content, weight: 5, when: {menu: [the nutritionist's plan]}}
common:
  name: Nada
  role: Innkeeper
  brief: >-
    The film people have broken your wall and frightened your hens. A month of their money would see you through
    the winter, but you would sooner eat the hens than say so. You name four conditions and fold your arms.
  opening: {advance: 60, menu: her own dishes, covers: 45, lunch: her terrace}
  lines:
    open:
      - So now you know where I live. All week you only knew where my wall was. It's {terms}.
      - Wipe your feet. I've heard what you want, and what you get is {terms}.
    deflect:
      - I'm not in your film. I don't have to say lines.
      - Because I say so. There's a petrol station in Pazin, they have sandwiches.
    refuse:
      - No. Go and be hungry.
      - You people don't listen. No.
    accept:
      - All right. And somebody rebuilds my wall.
  subjects:
    advance:
      words: [deposit, upfront, money, pay, cash, payment, beforehand, percent]
      answer: >-
        Some Italians made an advertisement here for cheese. Nine days they ate, and kissed my hands, and one
        morning there was only a flat place in the grass. From people with wheels I need it first.
    menu:
      words: [food, diet, recipes, ingredients, vegan, eat, cook, pasta]
      answer: >-
        I could make what's on that paper, there's nothing to it. No flour, no pork, no salt. But it would bore
        me to tears, and you'd all sit there chewing like goats. After forty years of fuži, I can't call that
        lunch.
    covers:
      words: [many, number, people, portions, capacity, mouths, extras, quantity]
      answer: >-
        It's been done. There was a wedding, years back, and nobody went hungry. But when you never get to taste
        the soup or look at the bride, where is the pleasure? I'd rather not have this place turned into a
        barracks.
    lunch:
      words: [where, deliver, location, quarry, bring, transport, tent, outside]
      answer: >-
        It has to be eleven steps from the pot to the table. I've counted. Put it in a van and it arrives as
        glue, and then ninety foreigners go home and say that is how we eat.
partners:
  - id: pump
    need: practical
    brief: >-
      Your kitchen runs on a cistern, and after this summer it yields enough to cook and wash up for 70 meals a
      day. The tanker cannot get up the lane. If word spread that you were short of water, your autumn bookings
      would cancel and the inspector would be round within the week.
    objection:
      text: The cistern is low, and will stretch to only 70 meals a day.
      issue: covers
      cues: [water, cistern, drought, kitchen, rain]
    stance: firm
    limits: {advance: {min: 5}, covers: {max: 70}}
    goals:
      - {text: Make the water last, weight: 6, when: {covers: {max: 70}}}
      - {text: See some money first, weight: 1, when: {advance: {min: 35}}}
    floor: 6
    hints:
      - You picked a fine summer to come. Everything I count on has let me down since June.
      - Don't look at my geraniums. I had to choose, and they lost. And turn that off properly if you wash.
    answers:
      covers: >-
        Hands I have. Pots I have. Every night I go behind my house with a long stick, and I don't like what I
        see on it. I feed as many as the stick says and not one more. Argue with the stick.
    reason: >-
      The cistern's nearly down to the mud and no tanker can get up here. I can boil and wash for 70 meals a
      day. One more, and by your third week nobody eats at all. That stays in this room.
  - id: quarry
    need: principled
    brief: >-
      The film is shooting in the old quarry, where villagers were shot in 1944. Nobody from your family has eaten
      or laughed there since, and you will not serve lunch in it. The terrace or the square would do, though
      between them you can seat only 100. You will not have the story turned into an anecdote by film people.
    objection:
      text: The set stands on a wartime killing ground, where serving lunch would be a desecration.
      issue: lunch
      cues: [war, history, memorial, happened, respect]
    stance: firm
    limits: {advance: {min: 10}, covers: {max: 120}, lunch: [her terrace, the village square]}
    goals:
      - {text: Serve nothing in the quarry, weight: 6, when: {lunch: [her terrace, the village square]}}
      - {text: Have a chair for everyone, weight: 2, when: {covers: {max: 100}}}
      - {text: Cook proper food, weight: 1, when: {menu: [her own dishes]}}
    floor: 8
    hints:
      - You come here with your lists and you ask nobody anything. People here remember what was said and done.
      - One of your boys moved a jam jar with flowers in it, to run a cable. I've put it back.
    answers:
      lunch: >-
        My mother took me up to that place when I was six, in my best shoes, and I was told to leave my bread at
        home. We all go up once a year. They don't eat there, my family, and they never will.
    reason: >-
      Nineteen people were shot in that quarry in 1944. I won't ladle soup there. My terrace or the village
      square, and 100 meals at most, because that's every chair we own and nobody eats my food standing.
  - id: butcher
    need: financial
    brief: >-
      A wedding party left in June without paying, and since then the butcher and the wholesaler have stopped
      your credit. You must buy the first fortnight's stores for cash, which takes an advance of 40%. The village
      thinks you prosperous. You would rather this man thought you suspicious than broke.
    objection:
      text: The suppliers have stopped all credit, so nothing can be bought without an advance of 40%.
      issue: advance
      cues: [suppliers, credit, butcher, debt, wholesaler]
    stance: bluffing
    limits: {advance: {min: 40}, covers: {max: 125}}
    goals:
      - {text: Buy the stores for cash, weight: 6, when: {advance: {min: 40}}}
      - {text: Stay at home, weight: 1, when: {lunch: [her terrace]}}
    floor: 6
    hints:
      - It's been a bad season, and don't tell me how lovely the weather is.
      - That was the butcher's van. Twenty years he stopped here for coffee. Now he waves.
    answers:
      advance: >-
        I daresay you'd pay in the end, you have the face. But the end is no use to me. You want to eat on
        Monday, and on Saturday I have to stand at a counter.
    reason: >-
      A wedding ran off without paying, and now nobody gives me so much as an onion on account. I need 40% to
      fill the larder. Without it I've nothing to cook, however nicely you ask.
  - id: sister
    need: proud
    brief: >-
      Your sister, who cooks in a coastal hotel, told the local paper that you would end up steaming broccoli to
      order. You replied, in print, that no foreigner would dictate to your kitchen. A joint list would save your
      face, if you can also lay in a truffle, which takes a 15% advance. The feud sounds petty, so you hide it.
    objection:
      text: Has sworn in print, to spite a sister, never to cook to an outsider's orders.
      issue: menu
      cues: [sister, newspaper, rival, feud, interview]
    stance: mixed
    limits: {advance: {min: 5}, covers: {max: 115}, menu: [her own dishes, a joint list]}
    goals:
      - {text: Take no dictation, weight: 6, when: {menu: [her own dishes, a joint list]}}
      - {text: Lay in a truffle, weight: 2, when: {advance: {min: 15}}}
    floor: 8
    hints:
      - The whole valley is watching what I say to you. Some things aren't forgotten here.
      - You don't read our local paper, I suppose. My sister's in it again, in her tall hat.
    answers:
      menu: >-
        I could make that stuff asleep. It's whose paper it's written on. Somebody said I'd be taking orders by
        the end of the month, and I gave an answer, and a man wrote it down.
    reason: >-
      My sister told the newspaper I'd end up taking dictation, and I swore in print I wouldn't. So it's my own
      dishes or a joint list. And 15% in advance, for a truffle big enough that she hears about it.
