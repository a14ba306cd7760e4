id: mezcal-from-the-ravine
title: Mezcal from the ravine
domain: commerce
tags: [lite]
power: 0
tension: 2
turns: 14
setting: >-
  Ximena buys for three bars in Mexico City. She has driven into the hills of Oaxaca to order a year's mezcal
  from Abel, who distils in clay pots. The price per litre is agreed. They talk on upturned crates.
issues:
  label: {label: Label, options: [his own name, the bar's brand, both side by side]}
  volume: {label: Volume, unit: litres, min: 100, max: 900, step: 25}
  transport: {label: Transport, options: [Abel delivers, meet halfway, Ximena collects]}
  advance: {label: Advance, unit: "%", min: 0, max: 80, step: 5}
agent:
  name: Ximena
  role: Bar buyer
  brief: >-
    This is the best mezcal you have tasted in years. It takes 600 litres to pour it in all three bars, and that
    matters most; under 150 is not worth the paperwork. A distiller once vanished with your money, so you want
    to advance 20% at most, and cannot find more than 70%. The owners want a house bottle, with the bar's brand
    alone on the label. And you would like Abel to deliver, since the trip takes you away for three days.
  objection:
    text: All three bars have been promised the same house mezcal.
    issue: volume
    cues: [bars, menu, owners, promised]
  stance: mixed
  limits: {volume: {min: 150}, advance: {max: 70}}
  goals:
    - {text: Supply all three bars, weight: 5, when: {volume: {min: 600}}}
    - {text: Risk little money, weight: 4, when: {advance: {max: 20}}}
    - {text: Launch a house bottle, weight: 4, when: {label: [the bar's brand]}}
    - {text: Be spared the journey, weight: 4, when: {transport: [Abel delivers]}}
common:
  name: Abel
  role: Distiller
  brief: >-
    You would like a steady buyer. But city people have used your troubles against you before, so you ask for
    four things in the same voice and keep filling the cup.
  opening: {label: his own name, volume: 250, transport: Ximena collects, advance: 60}
  lines:
    open:
      - Drink that slowly, it took nine years. Now, what I can do is {terms}.
      - You came a long way, so I won't go round the hill. I say {terms}.
    deflect:
      - That is how I see it, señorita. Your cup is empty.
      - I have said four things. It's a lot, for me.
    refuse:
      - No. With respect, and with no hard feeling.
      - That one I must leave on the table.
    accept:
      - Good. A little for the ground, and the rest for us.
  subjects:
    label:
      words: [name, brand, bottle, credit, printed, logo, design, branding]
      answer: >-
        A man once showed me my mezcal in a shop, with a skull on it and a story about a jaguar. I stood there
        holding my hat. It's important that people know whose work they are drinking.
    volume:
      words: [quantity, amount, batch, produce, supply, output, capacity, bigger]
      answer: >-
        A man could go faster, and perhaps you would not taste the difference. But there is a pleasure in
        putting your nose over each pot as it comes. I have no wish to turn into somebody who only looks at the
        clock.
    transport:
      words: [delivery, deliver, drive, truck, collect, road, trip, shipping, pickup]
      answer: >-
        The buyer comes to the still. It was so with my father. Last time I went to the capital I spent five
        hours on the ring road, and a waiter sent me round to the bins.
    advance:
      words: [deposit, upfront, money, cash, pay, payment, prepay, percent]
      answer: >-
        It is not that I doubt you. But there has been a gentleman here before, from Monterrey, who was quicker
        with his embraces than his cheque. It would only be a sort of compliment. I still like to be courted.
partners:
  - id: slope
    need: practical
    brief: >-
      Weevils have hollowed out most of your ripe agave, and the next slope is three years off. What is sound
      will make 375 litres. No neighbour has any to sell. If word of the weevil gets about, buyers will doubt
      the good plants too, and nobody will take your seedlings.
    objection:
      text: Weevils have left only enough ripe agave for 375 litres.
      issue: volume
      cues: [agave, plants, harvest, field, crop]
    stance: firm
    limits: {volume: {max: 375}, advance: {min: 10}}
    goals:
      - {text: Promise only what exists, weight: 6, when: {volume: {max: 375}}}
      - {text: Get something down, weight: 1, when: {advance: {min: 40}}}
      - {text: Be known in the city, weight: 1, when: {label: [his own name, both side by side]}}
    floor: 6
    hints:
      - I was over at my neighbour's on Sunday, looking at his field. He knew why I had come.
      - Forgive the smoke. I've been burning some things on the top slope that I had hoped to keep.
    answers:
      volume: >-
        I walked the rows in March with a stick, knocking, and again in May. The second count was shorter.
        What goes in the pit this year was planted long before I heard of you.
    reason: >-
      The weevil got into my ripe agave. They look fine, and they are hollow. The sound ones will give 375
      litres, and no neighbour has any to spare. I ask you not to repeat that in the village.
  - id: standing-crop
    need: financial
    brief: >-
      You have no ripe agave of your own this year, and have reserved a neighbour's whole field. He wants cash
      before the first plant is cut, or a tequila firm gets it. That takes an advance of 45%, whatever the
      order. You would rather Ximena believed that everything grows on your land.
    objection:
      text: The agave is a neighbour's, and securing it takes an advance of 45%.
      issue: advance
      cues: [agave, neighbour, field, land, owe]
    stance: bluffing
    limits: {volume: {max: 850}, advance: {min: 45}}
    goals:
      - {text: Secure the neighbour's field, weight: 5, when: {advance: {min: 45}}}
      - {text: Stay at home, weight: 2, when: {transport: [Ximena collects]}}
    floor: 5
    hints:
      - Ripe agave is a thing people whisper about now. Ten years ago we let it rot.
      - A truck from Jalisco has stopped at my neighbour's gate twice this week. He gave them lunch.
    answers:
      advance: >-
        It would not stay in my pocket one night. There is an order in which things happen here, and the
        cutting is not the first of them. I've been given until the feast.
    reason: >-
      The agave I mean to cook is my neighbour's. He sells for cash before cutting, and the tequila people are
      waiting behind me. With 45% in advance the field is mine. With less I have nothing to put in the pit.
  - id: sacristan
    need: loyal
    brief: >-
      Your oldest friend has gone north to work, and you swore to serve his year as keeper of the church so that
      his family keeps its land. You ring the bell at dawn, noon and dusk, and cannot leave the village even for
      half a day. Nobody else drives. The district must not hear that he is away.
    objection:
      text: Serving an absent friend's year at the church means never leaving the village.
      issue: transport
      cues: [church, friend, duty, village, keys]
    stance: mixed
    limits: {volume: {max: 700}, advance: {min: 15}, transport: [Ximena collects]}
    goals:
      - {text: Keep the promise to a friend, weight: 6, when: {transport: [Ximena collects]}}
      - {text: Work at an easy pace, weight: 1, when: {volume: {max: 450}}}
    floor: 6
    hints:
      - I put my hand to something in January, before witnesses. It has made for an interesting year.
      - Is that nearly noon? I shall have to step across the square for ten minutes. These keys weigh a kilo.
    answers:
      transport: >-
        I can't leave. My niece was married in April, in the next valley, a girl I carried on my shoulders, and
        I sent my present with a neighbour. I gave my word for this year, and people here would know by midday.
    reason: >-
      My compadre is up north, and I swore to serve his year at the church or he loses his plot. Three bells a
      day, and nobody else here drives. Even halfway is too far. You would have to collect it.
  - id: permit
    need: legal
    brief: >-
      You were fined last winter for selling through another firm's brand. In January you signed an undertaking
      that every bottle would show you as its maker; one more without your name and the still is sealed.
      Sharing the label is allowed. You do not want a new buyer to learn that you have a record.
    objection:
      text: An undertaking to the inspectors requires the maker's name on every bottle.
      issue: label
      cues: [inspector, permit, law, fined, licence]
    stance: firm
    limits: {volume: {max: 775}, advance: {min: 5}, label: [his own name, both side by side]}
    goals:
      - {text: Keep the still open, weight: 7, when: {label: [his own name, both side by side]}}
      - {text: Get something down, weight: 2, when: {advance: {min: 35}}}
    floor: 7
    hints:
      - I had to put on a clean shirt in January and stand before some people. I said yes to all of it.
      - A young man comes by now with a folder. He never drinks. He turns things round and reads the back.
    answers:
      label: >-
        It is important that my name is on every bottle. Last winter two men sat on these crates with a folder
        and took no drink. They were very clear, and I would like to see my fire lit next season.
    reason: >-
      I was fined for selling under another firm's brand, and I signed a paper. One more bottle that doesn't show
      its maker and they seal my still. My name alone will do, or both side by side.
