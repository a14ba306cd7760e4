id: the-flat-above-the-bakery
title: The flat above the bakery
domain: commerce
tags: [lite]
power: 0
tension: 1
turns: 16
setting: >-
  Marta owns a bakery and lets the flat above it. Joel has viewed it twice and wants it, but has come back
  with a list of changes. They sit at the shop's one table, after closing.
issues:
  rent: {label: Rent, unit: $, min: 900, max: 1700, step: 25}
  start: {label: Move-in, unit: days, min: 2, max: 60, step: 1}
  lease: {label: Lease, options: [two years, one year, month to month]}
  yard: {label: Back yard, options: [bakery only, shared, tenant only]}
agent:
  name: Marta
  role: Landlady
  brief: >-
    The flat's rent pays off your new oven, which takes $1,400 a month; below $1,000 you would sooner use the
    rooms for storage. You want 35 days to repaint it yourself, between bakes. Three tenants have come and
    gone in two years, so you would like this one to sign for two. The flour is unloaded in the back yard at
    five each morning, and you like having it to yourself. Joel seems decent. You could give way on any one
    of these things, but hardly on all of them.
  objection:
    text: The oven was bought on a loan that the bakery alone cannot carry.
    issue: rent
    cues: [oven, loan, money]
  stance: firm
  limits: {rent: {min: 1000}, start: {min: 5}}
  goals:
    - {text: Cover the oven loan, weight: 4, when: {rent: {min: 1400}}}
    - {text: Have time to repaint, weight: 3, when: {start: {min: 35}}}
    - {text: Be done with finding tenants, weight: 3, when: {lease: [two years]}}
    - {text: Keep the yard for deliveries, weight: 3, when: {yard: [bakery only]}}
common:
  name: Joel
  role: Tenant
  brief: >-
    You have seen eleven flats, and this is the only one you like. A friend told you to ask for everything,
    so that the landlady cannot tell which thing you would pay for.
  opening: {rent: 1025, start: 7, lease: month to month, yard: tenant only}
  lines:
    open:
      - I love the place, I won't pretend otherwise. Here's what I'd want, though. It's {terms}.
      - It smells of bread, which is unfair of you. What I'm asking for is {terms}.
    deflect:
      - I've thought about all of it, and that's my list.
      - It's just what would suit me. People ask for things, don't they?
      - I'd rather hear what you can do.
    refuse:
      - I wish I could say yes to that, but I can't.
      - No. I'm sorry, I'd have to keep looking.
    accept:
      - Yes. I'll take it, and a loaf for the way home.
  subjects:
    rent:
      words: [price, money, budget, afford, pay, cost, monthly, cheaper]
      answer: >-
        It isn't a bad price, as prices go. Still, there's the shop underneath, and you'd think that would knock
        a bit off. And somebody is going to ask at Sunday lunch if I haggled. I can't face his sigh when I
        haven't.
    start:
      words: [date, soon, hurry, rush, timing, quickly, week, urgent]
      answer: >-
        Once I've decided on a thing I can't stand waiting for it. Half my books are in boxes already, and
        my flatmate has started measuring my room, though he swears I can stay as long as I like.
    lease:
      words: [term, commit, commitment, contract, sign, length, flexibility, tied]
      answer: >-
        I've never liked signing things. It's the principle of it. Mind you, I said that about my last
        place, and I was there six years and had to be prised out.
    yard:
      words: [garden, outside, outdoor, space, gate, courtyard]
      answer: >-
        It's only a notion, really. There's a corner that gets the sun at four, and I've been picturing a chair
        there, and a tomato plant. It would die, they all do. I'd just like to fail without an audience.
partners:
  - id: grant
    need: financial
    brief: >-
      You have left a good job to train as a nurse, and live on a bursary for the next three years. It allows
      $1,150 for housing and nothing more. You do not want a landlady to hear "student" and think you a risk.
    objection:
      text: Lives on a nursing bursary that allows only $1,150 for housing.
      issue: rent
      cues: [job, work, income, salary, course]
    stance: firm
    limits: {rent: {max: 1150}, start: {max: 50}}
    goals:
      - {text: Live within the bursary, weight: 5, when: {rent: {max: 1150}}}
      - {text: Settle in soon, weight: 1, when: {start: {max: 14}}}
      - {text: Have somewhere to sit out, weight: 1, when: {yard: [shared, tenant only]}}
    floor: 5
    hints:
      - Sorry I was late. I walked, I've sold the car.
      - I gave my notice at the firm in spring. Best thing I ever did, most days.
    answers:
      rent: >-
        I've been over it with a pencil more than once. What comes in is the same every month now, and it's
        somebody else who sets it. There isn't overtime in what I do these days.
    reason: >-
      I'm training as a nurse. The bursary is guaranteed for three years, but it allows $1,150 for housing,
      and there's nothing behind it. Get me to that and I'll fit in with you on the rest.
  - id: sofa
    need: practical
    brief: >-
      Your building has been sold, and the locks are changed in 16 days. You have a piano and nowhere to put
      it. You fear that a landlady who knows you are desperate will raise the price.
    objection:
      text: The present building has been sold, and must be empty in 16 days.
      issue: start
      cues: [piano, current, living, notice, leave]
    stance: mixed
    limits: {rent: {max: 1600}, start: {max: 16}}
    goals:
      - {text: Move straight from the old place, weight: 6, when: {start: {max: 16}}}
      - {text: Pay a little less, weight: 2, when: {rent: {max: 1250}}}
    floor: 6
    hints:
      - You don't know anyone who stores pianos, do you? Just as a precaution.
      - There were men with clipboards on my landing again this morning. The neighbours have all gone.
    answers:
      start: >-
        I need the keys soon. I had a letter in the spring, and I wasted two months on flats I never liked. Last
        night I rang my three oldest friends, and every one has a baby in the spare room. I'm out of time.
    reason: >-
      My building's been sold, and they change the locks in 16 days. After that it's me and a piano on the
      pavement. Let me in by then, unpainted if need be, and you can have your way on the rest.
  - id: posting
    need: dull
    brief: >-
      Your employer moves its auditors between offices every summer, and repays no rent on a lease longer
      than a year. It is all in the staff handbook. Landladies dislike tenants who may leave, so you keep quiet.
    objection:
      text: The employer may order a transfer next summer, and forbids leases of more than a year.
      issue: lease
      cues: [job, work, employer, office, stay, plans]
    stance: bluffing
    limits: {rent: {max: 1500}, start: {max: 42}, lease: [one year, month to month]}
    goals:
      - {text: Stay within the handbook, weight: 5, when: {lease: [one year, month to month]}}
      - {text: Pay a little less, weight: 1, when: {rent: {max: 1300}}}
      - {text: Have no yard to look after, weight: 1, when: {yard: [bakery only]}}
    floor: 5
    hints:
      - This is my fourth town since I qualified. You get good at packing glasses.
      - They put a list up at our place every June, and we all crowd round it like schoolchildren.
    answers:
      lease: >-
        The length is important. I once took a lease in to work with my name already on it, and a woman in
        personnel sent it back with a red ring round the term. They say where I live, you see, and I just pack.
      yard: >-
        Between us, I put that on the list to have something to cross off. I'd only have to sweep it. If your
        vans want it, they'd be doing me a favour.
    reason: >-
      The firm moves its auditors every summer, and the handbook bars any lease over a year. One year would
      pass, or month to month. Two can't be done, whatever you took off the rent.
  - id: greyhound
    need: loyal
    brief: >-
      You promised your late sister that you would keep her greyhound. He is fourteen, cannot walk as far as
      the park, and panics near engines, so he needs a yard that no van enters. Two landlords have turned you
      down on hearing of him, though this advertisement allows pets.
    objection:
      text: A late sister's old greyhound needs a yard that no van enters.
      issue: yard
      cues: [dog, pet, animal, sister, alone]
    stance: firm
    limits: {rent: {max: 1650}, start: {max: 55}, yard: [tenant only]}
    goals:
      - {text: Give the dog a safe yard, weight: 7, when: {yard: [tenant only]}}
      - {text: Pay a little less, weight: 1, when: {rent: {max: 1350}}}
      - {text: Settle in soon, weight: 1, when: {start: {max: 21}}}
    floor: 7
    hints:
      - How far is it to the park, would you say? For someone slow on their feet?
      - Excuse the hairs on my coat. I inherited more from my sister than I'd planned on.
    answers:
      yard: >-
        I went and tried the latch while you were serving. And I saw the tyre marks, right up to the wall.
        It isn't for me, really. I'd need to know that nothing could come through there unannounced.
    reason: >-
      I have my sister's greyhound. I promised her. He's fourteen, he can't get to the park, and an engine
      sends him wild, so sharing won't do. Give us the yard to ourselves and name the rest.
