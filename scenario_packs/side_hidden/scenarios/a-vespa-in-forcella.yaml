id: a-vespa-in-forcella
title: A Vespa in Forcella
domain: service
power: -1
tension: 3
turns: 14
setting: >-
  Ilaria's 1974 Vespa seized on a hill in Naples, and three garages have sent her to Gennaro. He has had the
  engine in pieces on a newspaper for an hour, and has now wiped his hands to talk.
issues:
  wait: {label: Wait, unit: days, min: 3, max: 45, step: 1}
  paper: {label: Guarantee, options: [a handshake, stamped certificate, signed note]}
  bill: {label: Bill, unit: €, min: 300, max: 1200, step: 10}
  parts: {label: Parts, options: [factory originals, good copies, salvaged spares, machined by hand]}
agent:
  name: Ilaria
  role: Customer
  brief: >-
    You teach at three schools and the Vespa is how you reach them. You have €600 put by. Up to €850 you could
    manage without asking your brother, and beyond €1,000 you cannot go at all. Term starts in 12 days. Only
    factory originals will keep the scooter on the historic register, and after the last mechanic you want a
    stamped certificate of guarantee. Nobody else in the city will touch this engine.
  objection:
    text: A supply teacher's savings come to €600, and the only lender is a smug brother.
    issue: bill
    cues: [savings, salary, brother]
  stance: bluffing
  limits: {bill: {max: 1000}}
  goals:
    - {text: Pay out of savings, weight: 4, when: {bill: {max: 600}}}
    - {text: Avoid a family loan, weight: 1, when: {bill: {max: 850}}}
    - {text: Ride to the first day of term, weight: 4, when: {wait: {max: 12}}}
    - {text: Stay on the historic register, weight: 4, when: {parts: [factory originals]}}
    - {text: Have a guarantee that counts, weight: 4, when: {paper: [stamped certificate]}}
common:
  name: Gennaro
  role: Mechanic
  brief: >-
    You have mended scooters in this alley for forty-six years, and you want this one. You state your terms as
    if they were the weather, and see no reason to tell a stranger which might change.
  opening: {wait: 35, paper: a handshake, bill: 1080, parts: salvaged spares}
  lines:
    open:
      - Somebody has treated her like a mule. She'll live. It's {terms}.
      - Don't touch that. Listen, because I say it once. It's {terms}.
    deflect:
      - Do I come to your work and ask why?
      - That's how it's done here, signora.
      - Mm. You're standing in my light.
    refuse:
      - No. I can put her in a box for you, if you like.
      - That, no. Think again.
    accept:
      - All right. Leave the key, and don't come by to look.
  subjects:
    wait:
      words: [time, long, ready, sooner, quick, weeks, delay, faster, deadline]
      answer: >-
        I hurried one engine, in 1991, for a bridegroom. It locked on the ring road and he was married in
        plaster. I have to run it, let it go cold, and listen again. That can't be rushed.
    paper:
      words: [warranty, writing, receipt, document, paperwork, cover, invoice, stamp]
      answer: >-
        I could write you something. But there was a lawyer who asked for that, and he came back waving it, with
        seaweed on the handlebars. It's only that I've been believed around here until now, and I've got to like
        it.
    bill:
      words: [price, cost, money, pay, cheaper, expensive, charge, discount]
      answer: >-
        You'd find it for less, maybe, and I'd not starve. But there are people in Milan who take more for
        plugging in a computer, and I've heard how much. It's not the money so much as how it would feel.
    parts:
      words: [piston, cylinder, components, genuine, supplier, dealer, secondhand, pieces]
      answer: >-
        Weigh that in your hand. That's steel from when they meant it. I've forty dead ones in the cellar,
        and I carried every one down myself. They weren't saved so I could open cardboard boxes.
partners:
  - id: pension
    need: legal
    brief: >-
      You closed the business on paper in January to draw your pension. The law lets you do occasional jobs as
      a private man, so you can sign a note, but using the firm's cancelled stamp would be fraud. The alley
      does not know that you have retired, and you do not want it treating you as an old man.
    objection:
      text: The firm has been formally closed, so using its stamp would be fraud.
      issue: paper
      cues: [pension, retired, business, licence, registered]
    stance: firm
    limits: {bill: {min: 450}, wait: {min: 8}, paper: [a handshake, signed note]}
    goals:
      - {text: Leave the stamp in the drawer, weight: 6, when: {paper: [a handshake, signed note]}}
      - {text: Earn a decent fee, weight: 1, when: {bill: {min: 800}}}
    floor: 6
    hints:
      - Three mornings I've spent in offices this year. Take a ticket, sit, take another ticket.
      - The board over the door? I took it down in January. Everyone knows where I am.
    answers:
      paper: >-
        If she so much as coughs, bring her back, at midnight if you want. A year ago I'd have given you the
        thing with the purple ink and thought nothing of it. A year ago.
    reason: >-
      I closed the firm to draw my pension. I may do the odd job as a private man, but that stamp is cancelled
      and using it is fraud. A handshake or a signed note, either one. And not a word at the bar.
  - id: float
    need: practical
    brief: >-
      The parish is rebuilding the iron frame of its processional float, and your lathe and welder were carted
      to the crypt for the purpose. They come back after the feast, so you cannot finish in under 23 days. A
      mechanic who admits that he has no tools does not keep a customer.
    objection:
      text: The lathe is on loan to the parish, and the job cannot be done in under 23 days.
      issue: wait
      cues: [lathe, tools, feast, parish, workshop]
    stance: bluffing
    limits: {bill: {min: 520}, wait: {min: 23}}
    goals:
      - {text: Get the lathe back first, weight: 5, when: {wait: {min: 23}}}
      - {text: Use up the cellar, weight: 1, when: {parts: [salvaged spares]}}
      - {text: Earn a decent fee, weight: 1, when: {bill: {min: 700}}}
    floor: 5
    hints:
      - In this quarter somebody comes to your door, very polite, and you'd better know what you'll answer.
      - Mind the four bolts sticking out of the floor. I keep tripping on them myself.
    answers:
      wait: >-
        I can clean and measure in a day. Then I need one afternoon with an old friend of mine, half a tonne of
        her, and she's at church until the fireworks are over. I can't do that part with my thumb.
    reason: >-
      My lathe's in the crypt. The priest borrowed it for the Madonna's float, and it's walled in behind her
      until the feast. I can't cut your cylinder with a spoon. It's 23 days at the least.
  - id: meter
    need: financial
    brief: >-
      The electricity company has found six years of underbilling, and will cut off the workshop unless you
      meet the first instalment. This is the only big job you have. After materials, it must bring in €780.
      You have never owed anyone a lira, and would rather be thought greedy than be pitied.
    objection:
      text: The power will be cut off unless this job brings in €780 for the arrears.
      issue: bill
      cues: [electricity, debt, owe, arrears, trade]
    stance: mixed
    limits: {bill: {min: 780}, wait: {min: 5}}
    goals:
      - {text: Keep the power on, weight: 6, when: {bill: {min: 780}}}
      - {text: Work at an easy pace, weight: 1, when: {wait: {min: 20}}}
    floor: 6
    hints:
      - Once the postman brought me catalogues. Now everything he brings, I have to sign for.
      - Come nearer the door if you want to see. I prefer daylight, these days. No, leave the switch.
    answers:
      bill: >-
        You see any other scooter in here? I did the sum before I did the diagnosis, and I'm not proud of
        that. Very little of it will be stopping with me.
    reason: >-
      They read my meter wrong for six years, and now it's my fault. I meet the first instalment or they cut
      me off. With materials, that makes €780. Below that I'd be mending her in the dark.
  - id: boycott
    need: principled
    brief: >-
      Factory originals for this model come through one distributor, who collects protection money for the
      clan. You and eleven other shopkeepers swore never to buy from him. Any other parts will do. You do not
      say such things to a stranger with the shutter up, since you cannot know whose cousin she is.
    objection:
      text: Has sworn never to buy from the racketeer who alone supplies factory originals.
      issue: parts
      cues: [distributor, oath, shopkeepers, protection, neighbours]
    stance: firm
    limits: {bill: {min: 400}, wait: {min: 10}, parts: [good copies, salvaged spares, machined by hand]}
    goals:
      - {text: Keep the oath, weight: 7, when: {parts: [good copies, salvaged spares, machined by hand]}}
      - {text: Write nothing down, weight: 1, when: {paper: [a handshake]}}
    floor: 7
    hints:
      - People come round here asking for things. You say yes once or no once, and then you live with it.
      - That shutter's new. So is the baker's, and the florist's. We had a long wait for the glazier, too.
    answers:
      parts: >-
        I bought new ones for years, and I'd like to still. But they all come through one door. I swore
        something, in a room full of neighbours, and I can't go in there again. They would know by evening.
    reason: >-
      Lower your voice. The only man who sells originals also collects for the clan, and twelve of us swore
      he'd never see a euro of ours. Copies, salvage, or I'll machine them myself. Nothing from him.
