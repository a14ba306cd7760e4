id: running-the-second-kitchen
title: Running the second kitchen
domain: workplace
power: -2
tension: 2
turns: 14
setting: >-
  Miss Odile has run one New Orleans restaurant for forty years, and is opening a second. She wants Marcus,
  her sous-chef, to take charge of it. They talk between lunch and dinner, while she picks over crabmeat.
issues:
  share: {label: Profit share, unit: "%", min: 0, max: 25, step: 1}
  menu: {label: Menu, options: [house classics, half and half, all new dishes]}
  open: {label: Preparation, unit: weeks, min: 2, max: 20, step: 1}
  deputy: {label: Deputy, options: [outside hire, cousin Andre, old Clarence]}
agent:
  name: Marcus
  role: Sous-chef
  brief: >-
    You have cooked her food for nine years, with a notebook of your own in your locker. What you want most
    is to put some of it on the menu: half and half, or all new dishes. A 14% share of the profit would let
    you buy a house one day, and under 4% you would rather stay where you are. You want 12 weeks to train a
    brigade, and cannot do it in under 4. As deputy you want an outside hire, somebody who never saw you peel
    shrimp.
  objection:
    text: Nine years of original recipes have never been served to a paying guest.
    issue: menu
    cues: [notebook, ambition, dream, locker]
  stance: bluffing
  limits: {share: {min: 4}, open: {min: 4}}
  goals:
    - {text: Cook from the notebook, weight: 5, when: {menu: [half and half, all new dishes]}}
    - {text: Earn a real stake, weight: 4, when: {share: {min: 14}}}
    - {text: Train the brigade properly, weight: 4, when: {open: {min: 12}}}
    - {text: Start with a fresh deputy, weight: 4, when: {deputy: [outside hire]}}
common:
  name: Miss Odile
  role: Owner
  brief: >-
    You love this boy and have never told him so. You have never told an employee your business either, and
    seventy-one seems late to begin.
  opening: {share: 3, menu: house classics, open: 4, deputy: cousin Andre}
  lines:
    open:
      - Pull up a crate, baby, and pick while you listen. It's {terms}.
      - I prayed on it and then I did the arithmetic. Both came out to {terms}.
    deflect:
      - Forty years, and now the gumbo wants to interview the pot.
      - You missed a piece of shell. Keep your mind on what's in front of you.
    refuse:
      - No, baby. That needs to go back on the stove.
      - I heard you, and I'm going to do you the kindness of forgetting it.
    accept:
      - All right, Chef. Don't look at me like that, go wash your hands.
  subjects:
    share:
      words: [money, percent, stake, cut, pay, equity, profits, earnings]
      answer: >-
        I could, and Lord knows you have earned it. But nobody handed me a piece of anything when I was coming
        up, and I've been proud of that for years. It doesn't sit right, cutting this up like a king cake.
    menu:
      words: [dishes, recipes, food, classics, cooking, plates, cook, serve]
      answer: >-
        I changed the bread pudding one time, in 1996. A judge got up from table four and came in my kitchen
        with tears in his eyes. People see my name on a door, they need to know what's behind it.
    open:
      words: [opening, date, soon, rush, time, ready, launch, hurry, delay]
      answer: >-
        There's no harm would come of waiting, I suppose. But you go by there some evening and look at those
        chairs upside down. It's like a wake, and I don't care for wakes. I'd just as soon get burned as
        rehearse.
    deputy:
      words: [andre, clarence, hire, assistant, cousin, outsider, staff, lieutenant]
      answer: >-
        I took on a stranger once, with beautiful references. He left in the night with my oyster man and
        my good knives. It's important to me to have somebody back there whose mother I can call.
partners:
  - id: rival
    need: proud
    brief: >-
      Your former pastry cook is opening across the street from the new place in seven weeks, and told a
      newspaper that you were a museum. You will open first, within 6 weeks, if it kills you. Privately you
      would love to answer her with new dishes. You have told everyone that you did not read the article.
    objection:
      text: The new place must open within 6 weeks, ahead of a former employee's across the street.
      issue: open
      cues: [rival, newspaper, competition, street, article]
    stance: bluffing
    limits: {share: {max: 18}, open: {max: 6}}
    goals:
      - {text: Open first, weight: 7, when: {open: {max: 6}}}
      - {text: Be nobody's museum, weight: 2, when: {menu: [half and half, all new dishes]}}
    floor: 7
    hints:
      - You bring somebody up in your kitchen, and you're never done with them. One way or the other.
      - They've got brown paper on the windows across from the new place. Not that I looked. It's a cheap paper.
    answers:
      open: >-
        I didn't pick the day, exactly. Somebody else picked a day, and had it printed on a card, and was
        sweet enough to mail me one. I just counted back from there.
      menu: >-
        I'm supposed to say that, so I said it. But I've been in that locker of yours, and the mirliton thing
        is good. I wouldn't be sorry to surprise a few people.
    reason: >-
      Renata is opening across the street, and she told the paper I was a museum. I taught that girl to crack
      an egg. I'll be serving in 6 weeks, one ahead of her, with a line she can see from her window.
  - id: settlement
    need: legal
    brief: >-
      Your divorce decree gives your former husband a slice of any new venture, and the bank has another.
      If you sign away more than 8%, your own part falls below half and he gets a vote. You would secretly
      welcome an outside hire, Andre being his side of the family. The staff believe that you are a widow.
    objection:
      text: Giving away more than 8% would hand a former husband a vote in the business.
      issue: share
      cues: [husband, divorce, lawyer, partners, owns]
    stance: firm
    limits: {share: {max: 8}, open: {max: 16}}
    goals:
      - {text: Keep control, weight: 7, when: {share: {max: 8}}}
      - {text: Keep the in-laws out, weight: 2, when: {deputy: [outside hire]}}
    floor: 7
    hints:
      - I had to go downtown Tuesday in my church shoes, and be told what I can and can't do with my own place.
      - Some men, you think you've seen the last of them. Then you have a little success, and the phone rings.
    answers:
      share: >-
        I'd like to, but I need my part of that pie. I signed a paper once, in my good hat, and it has never
        come to me whole since. If I drop below a certain slice, I don't have the say in my own kitchen.
      deputy: >-
        I told his people I'd put Andre's name up, and now I have. If you were to fight me for somebody from
        outside, I expect I could stand to lose.
    reason: >-
      I'm no widow. He's in Biloxi, and the decree gives him a piece of anything I open. With the bank's piece,
      8% is all I can give and still hold half. One point more and that man gets a vote.
  - id: godson
    need: loyal
    brief: >-
      Andre's mother put up her house to save your restaurant after the storm, and has never asked for anything
      until now. He has been let go from two kitchens, and she wants him made deputy. He is better than his
      record. If Marcus hears that it is a favor, he will never respect him.
    objection:
      text: Andre's mother once saved the restaurant, and has asked for this one thing in return.
      issue: deputy
      cues: [owe, favor, family, promise, storm]
    stance: firm
    limits: {share: {max: 21}, open: {max: 18}, deputy: [cousin Andre]}
    goals:
      - {text: Repay an old debt, weight: 7, when: {deputy: [cousin Andre]}}
      - {text: Fill the room soon, weight: 1, when: {open: {max: 8}}}
    floor: 7
    hints:
      - I had a visitor Sunday, somebody I go way back with. I haven't sat easy since.
      - When the bank wouldn't see me, one woman took her share of the risk and more. Never mentioned it for years.
    answers:
      deputy: >-
        I know what you've heard about him, and some of it's so. But there are people who get to ask me for
        one thing in this life. I always wondered what it would be.
    reason: >-
      Andre's mother put up her house for me after the storm, and never said a word about it until Sunday.
      She wants him to have this chance. It's Andre, baby. Not Clarence, and not anybody off the street.
  - id: no-hood
    need: practical
    brief: >-
      The new building is historic, and the city has refused you a proper exhaust hood. Its kitchen can do
      little but reheat, so everything must come by van from your old stoves, which can only make more of the
      house classics. You signed the lease without checking, and dread telling Marcus what he will be chef of.
    objection:
      text: The new kitchen can only reheat what the old one already makes.
      issue: menu
      cues: [building, equipment, stoves, hood, lease]
    stance: mixed
    limits: {share: {max: 16}, open: {max: 14}, menu: [house classics]}
    goals:
      - {text: Serve what the van can bring, weight: 6, when: {menu: [house classics]}}
      - {text: Keep the profit, weight: 1, when: {share: {max: 10}}}
    floor: 6
    hints:
      - Never sign anything because you're in love. I'm old enough to have known that.
      - You can't put so much as a pipe through a wall on that block. I've been pricing vans.
    answers:
      menu: >-
        I stood in back of that place last week with a man and his clipboard, and I had to go sit in my car.
        Every plate over there has to be something we already make here by the twenty gallons. I don't get a
        say.
    reason: >-
      The city won't let me put in a hood. All you can do over there is warm things, so it comes by van from
      these stoves, and they're full. It's house classics, every plate. I should have checked before I signed.
