id: the-kiosk-on-corrientes
title: The kiosk on Corrientes
domain: commerce
power: 0
tension: 3
turns: 16
setting: >-
  Nobody buys newspapers any more, and Osvaldo is letting his green tin kiosk on a Buenos Aires avenue. Camila
  wants to serve coffee from it. They bargain on the pavement, in dollars, between buses.
issues:
  papers: {label: Newspapers, options: [a full display, none at all, one shelf]}
  rent: {label: Rent, unit: $, min: 200, max: 800, step: 10}
  paint: {label: Paintwork, options: [bright yellow, cream with stripes, the old green]}
  awning: {label: Awning, options: [kept as it is, replaced by Camila]}
  tables: {label: Seating, unit: stools, min: 0, max: 14, step: 1}
agent:
  name: Camila
  role: Barista
  brief: >-
    You have pulled other people's coffee for seven years. At a rent of $380 you could pay yourself a wage, which
    matters most; above $620 you would be paying to work. You want 8 stools on the pavement, since people who sit
    order twice. Your cups and aprons are bright yellow, and the kiosk should match. You want no newspapers at
    all, because the grinder needs that wall. It would also be nice to replace the awning, which drips.
  objection:
    text: The savings are spent, and the kiosk must pay a wage from the start.
    issue: rent
    cues: [savings, wage, salary, afford]
  stance: mixed
  limits: {rent: {max: 620}}
  goals:
    - {text: Earn a wage, weight: 6, when: {rent: {max: 380}}}
    - {text: Give customers a seat, weight: 5, when: {tables: {min: 8}}}
    - {text: Match the cups, weight: 5, when: {paint: [bright yellow]}}
    - {text: Make room for the grinder, weight: 5, when: {papers: [none at all]}}
    - {text: Stop the drip, weight: 1, when: {awning: [replaced by Camila]}}
common:
  name: Osvaldo
  role: Newsvendor
  brief: >-
    You have had an opinion on every headline since 1981. You like the girl and want a tenant, but a man who
    gives his real reason first has no conversation left.
  opening: {papers: a full display, rent: 600, paint: the old green, awning: kept as it is, tables: 2}
  lines:
    open:
      - Coffee, she says. In the house of poetry and the racing form. All right, listen, it's {terms}.
      - I've seen a dozen presidents off from this spot, so don't rush me. I say {terms}.
    deflect:
      - Why, why. Everyone in this city is a psychoanalyst.
      - That's a long story, and here comes the number 24.
    refuse:
      - No, nena. Not if you came with a bishop and a notary.
      - That's not an offer, that's a devaluation.
    accept:
      - Done. The shutter needs a kick, low on the left.
  subjects:
    papers:
      words: [newspaper, papers, magazines, news, shelf, display, print, dailies]
      answer: >-
        Nobody would miss them, I know that. But there was a night, when democracy came back, that people kissed
        them. My corner has had its headlines for forty years. How else would you know what to be angry about?
    rent:
      words: [price, money, pay, cost, monthly, cheaper, dollars, figure]
      answer: >-
        I could live on less, if it comes to that. But there's a barber who is going to ask me what I got, with
        the whole shop listening. After a life on this corner, I can't have it said that I came cheap.
    paint:
      words: [paint, colour, color, yellow, green, repaint, look, decorate]
      answer: >-
        I've done it myself every September, with the same brush. Tourists paint it in watercolours. And yellow,
        on this avenue, against a blue sky? Those are the other team's colours. I have to walk past it.
    awning:
      words: [canopy, canvas, shade, drip, leak, rain, cover, roof]
      answer: >-
        It drips, I don't say it doesn't. But only in one place, and you would soon learn where. There's hail
        been through here that took out windscreens, and that canvas held. I've just got used to it.
    tables:
      words: [seats, chairs, sit, tables, pavement, terrace, sitting, stool]
      answer: >-
        A kiosk is a place where one stands. You say your piece and you move along, that's civilisation. I put out
        a crate once, and a retired judge sat on it for six years.
partners:
  - id: licence
    need: legal
    brief: >-
      The pitch is licensed for the sale of newspapers, with coffee allowed only as a sideline. If an inspector
      finds none on sale, the licence lapses for good. One shelf satisfies the rule. You have had a warning
      already, and do not want Camila to see how thin a thread the whole business hangs by.
    objection:
      text: The licence for the pitch lapses if no newspapers are on sale.
      issue: papers
      cues: [licence, permit, inspector, city, rules]
    stance: bluffing
    limits: {rent: {min: 300}, tables: {max: 12}, papers: [a full display, one shelf]}
    goals:
      - {text: Keep the licence alive, weight: 6, when: {papers: [a full display, one shelf]}}
      - {text: Get a respectable rent, weight: 2, when: {rent: {min: 480}}}
    floor: 6
    hints:
      - You think a man owns his kiosk? The tin, he owns. About the rest, the city has views.
      - I shut for a month last winter and left it bare. Somebody took a photograph, and it wasn't a tourist.
    answers:
      papers: >-
        Nobody has to buy them, you understand. They hardly do now. But there's a reason a tin hut gets to stand
        on the best pavement in the country, and the reason isn't cappuccino.
    reason: >-
      The licence is for selling newspapers. Coffee is tolerated on the side. I've had one warning, and the day
      they find none here, the pitch is gone for us both. A full display or one shelf, either keeps it legal.
  - id: hatch
    need: dull
    brief: >-
      The electricity company has a hatch in the pavement beside the kiosk, and a clear zone around it. You have
      measured: 5 stools fit outside the zone, and anything inside it is carted off at your expense. You
      advertised "ample terrace" and would prefer not to discuss the wording. A new awning would please you.
    objection:
      text: The clear zone around an electricity hatch leaves room for only 5 stools.
      issue: tables
      cues: [hatch, electricity, cables, measured, company]
    stance: mixed
    limits: {rent: {min: 340}, tables: {max: 5}}
    goals:
      - {text: Keep the hatch clear, weight: 6, when: {tables: {max: 5}}}
      - {text: Get a new awning free, weight: 1, when: {awning: [replaced by Camila]}}
      - {text: Get a respectable rent, weight: 1, when: {rent: {min: 450}}}
    floor: 6
    hints:
      - Now and then some men come by in official jackets. Give them a coffee and agree with them.
      - Feel that hum in your shoes? Half the theatres on the avenue get their light from under there.
    answers:
      tables: >-
        I went over it four times on Sunday with my wife's tape measure. Men in helmets need part of that
        pavement, and when they come, they come running. I can't have people sitting on it drinking coffee.
      awning: >-
        You'd pay for it yourself? Then I withdraw my remarks. It has dripped down my neck since the hail, and I
        only defended it because it's mine.
    reason: >-
      That iron lid is the electricity company's, and nothing may stand within two metres. They cart it away and
      send me the bill. There's room for 5 stools. I admit that "ample terrace" was literature.
  - id: distributor
    need: financial
    brief: >-
      You owe the distributor for three years of stock, and have signed a plan of $510 a month with your flat as
      security. Your pension only feeds you, so the rent must cover the instalment. Your wife believes the
      kiosk broke even to the end, and she is friendly with Camila's mother.
    objection:
      text: A debt to the distributor takes $510 a month, with the flat as security.
      issue: rent
      cues: [debt, distributor, pension, wife, owe]
    stance: bluffing
    limits: {rent: {min: 510}, tables: {max: 13}}
    goals:
      - {text: Meet the instalments, weight: 7, when: {rent: {min: 510}}}
      - {text: Keep the old colour, weight: 1, when: {paint: [the old green]}}
    floor: 7
    hints:
      - If my wife comes by, we're discussing football. There are arrangements here she needn't be bored with.
      - I kept ordering newspapers as if it were 1995. The van man was so understanding. Then his firm was sold.
    answers:
      rent: >-
        Could you make it the third of the month? No later than the fourth. It's only that the fifth is a day I
        have to be somewhere, and I can't arrive there with most of it.
    reason: >-
      I owe the distributor for three years. It's $510 a month, and I put up the flat without telling my wife. The
      rent goes from your hand to theirs. Below that, she finds out from a bailiff.
  - id: signwriter
    need: loyal
    brief: >-
      Your friend Tito, the last of the old scrollwork painters, decorated the kiosk as a gift, and it is his only
      work left on the street. You promised that it would stay. He visits it every Thursday. Any repainting
      would cover it. He would be ashamed to learn that his faded curls were holding up a deal.
    objection:
      text: An old friend's last surviving scrollwork is on the kiosk, and was promised a future.
      issue: paint
      cues: [friend, artist, scrollwork, promise, Thursday]
    stance: firm
    limits: {rent: {min: 260}, tables: {max: 10}, paint: [the old green]}
    goals:
      - {text: Save Tito's scrollwork, weight: 6, when: {paint: [the old green]}}
      - {text: Keep a few headlines, weight: 1, when: {papers: [a full display, one shelf]}}
    floor: 6
    hints:
      - There's a fellow who comes by on Thursdays. Whoever has this place inherits him, and his expectations.
      - He used to do the buses, you know, my friend. Hundreds, all gone for scrap. Don't lean your bike there.
    answers:
      paint: >-
        Every September I go round certain parts with a child's brush. Somebody takes two buses to look at them,
        since he has no others left. I shook his hand on it, and I need to keep looking him in the eye.
    reason: >-
      Those curls and ribbons are by my friend Tito. He did half the city, and this is the last one standing. I
      told him it stays while I breathe. Stripes would bury it as surely as yellow. It has to be the old green.
