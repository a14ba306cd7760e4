id: the-wooden-spoon
title: The wooden spoon
domain: personal
power: 1
tension: 2
turns: 12
setting: >-
  In a Fremantle footy tipping circle, whoever comes last pays a forfeit agreed with the winner. Shaz has won.
  Her old mate Davo has come last, and has brought a counter-proposal to the pub on the back of a coaster.
issues:
  swim: {label: Swim, unit: metres, min: 25, max: 600, step: 25}
  tab: {label: Bar tab, unit: $, min: 50, max: 800, step: 10}
  hair: {label: Hair, options: [shaved bald, sprayed green, left alone]}
  jumper: {label: Rival jumper, unit: days, min: 1, max: 40, step: 1}
agent:
  name: Shaz
  role: Champion tipster
  brief: >-
    Four years ago Davo made you busk in a prawn suit. What you want most is that mullet shaved bald; sprayed
    green would be a small comfort. You want him to swim 300 metres, out to the pontoon and back, and to wear
    the rival club's jumper for 21 days, so that it takes in his birthday. A $400 tab would cover the whole
    circle for the night. Less than $100 and they would take the title off you.
  objection:
    text: Four years of prawn jokes can be avenged only on the mullet.
    issue: hair
    cues: [prawn, revenge, busking, grudge]
  stance: bluffing
  limits: {tab: {min: 100}}
  goals:
    - {text: Claim the mullet, weight: 5, when: {hair: [shaved bald]}}
    - {text: At least spoil the mullet, weight: 1, when: {hair: [shaved bald, sprayed green]}}
    - {text: Make it the pontoon and back, weight: 4, when: {swim: {min: 300}}}
    - {text: Water the whole circle, weight: 4, when: {tab: {min: 400}}}
    - {text: Ruin the birthday photos, weight: 4, when: {jumper: {min: 21}}}
common:
  name: Davo
  role: Last place
  brief: >-
    You have never welshed on a bet. But this lot can make a nickname last for life, so you grizzle about all
    four parts equally and give them nothing to work with.
  opening: {swim: 50, tab: 120, hair: left alone, jumper: 3}
  lines:
    open:
      - I've taken advice from the bloke at the urinal, and my position is {terms}.
      - Be gracious in victory, Shaz. Read the coaster. It says {terms}.
    deflect:
      - I'm here to be punished, not understood.
      - No comment, Your Honour.
      - Power's changed you, you know that?
    refuse:
      - Nah. Can't be done. Have another go.
      - Tell her she's dreaming. Oh, you're right here. You're dreaming.
    accept:
      - Righto. Sign the coaster. Next year you're going back in the prawn.
  subjects:
    swim:
      words: [water, pontoon, ocean, metres, beach, swimming, far, sea, dip]
      answer: >-
        I'd get there, don't you worry. I can't stand the cold, is all. It's October, and there's nothing
        between that water and Antarctica. Ask Macca what it's like. If there's a way of being sorry and warm,
        I'm your man.
    tab:
      words: [money, shout, drinks, pay, cost, afford, beer, round, dollars]
      answer: >-
        It's not the money, I could wear that. But you know what Gaz is like once it's somebody else's card.
        There's been espresso martinis, Shaz. I'd just hate to see him enjoy himself that much off me.
    hair:
      words: [mullet, shave, shaved, bald, clippers, head, green, spray, haircut]
      answer: >-
        That's six years' work, Shaz. Kids wave at it. The one time I had it off, for Mum's fiftieth, my own dog
        bailed me up in the laundry. I need it, it's how people know I've arrived.
    jumper:
      words: [guernsey, jersey, wear, wearing, colours, days, weeks, shirt, club]
      answer: >-
        I've stood in the rain for my lot since I was five, and never seen them win a thing. That's all I've got,
        the suffering. I have to be able to look my old man in the eye over Sunday tea.
partners:
  - id: extra
    need: legal
    brief: >-
      You have been cast as Third Convict in a television drama, and half your scenes are shot. The contract makes
      you pay for reshoots if your hair is cut before Christmas. Green spray washes out, so that would pass. You
      also signed a secrecy clause, and dread the circle finding out that you have an agent.
    objection:
      text: A television contract forbids a haircut until filming ends.
      issue: hair
      cues: [contract, filming, acting, television, signed]
    stance: firm
    limits: {swim: {max: 500}, tab: {max: 600}, jumper: {max: 30}, hair: [sprayed green, left alone]}
    goals:
      - {text: Honour the contract, weight: 6, when: {hair: [sprayed green, left alone]}}
      - {text: Limit the martinis, weight: 1, when: {tab: {max: 250}}}
    floor: 6
    hints:
      - I've picked up a bit of a thing on the side. Fussy mob. You wouldn't believe the paperwork.
      - Spent all Tuesday standing round the old prison in a wet shirt. Good sandwiches, but.
    answers:
      hair: >-
        I need it, Shaz, every last inch. A woman photographs my head from three sides each time I turn up, and
        checks it against the last lot. One bloke had a trim and got sent home. I signed a thing.
    reason: >-
      I'm Third Convict in a thing for the telly. We're halfway through, and if I cut it I pay for the reshoots,
      it's in the contract. Spray it green, that washes out. No clippers. I've got a line, Shaz.
  - id: lifesaver
    need: proud
    brief: >-
      You told your girlfriend, Mel, that you used to be a surf lifesaver. In fact you could not swim until this
      winter, when you began secret lessons among six-year-olds. Your record is 100 metres. She will be on the
      beach with everyone else, and being rescued in front of her would finish you.
    objection:
      text: A supposed former lifesaver can swim only 100 metres.
      issue: swim
      cues: [girlfriend, mel, lessons, lifesaver, scared]
    stance: bluffing
    limits: {swim: {max: 100}, tab: {max: 700}, jumper: {max: 35}}
    goals:
      - {text: Get back to shore unaided, weight: 7, when: {swim: {max: 100}}}
      - {text: Save the mullet, weight: 1, when: {hair: [sprayed green, left alone]}}
    floor: 7
    hints:
      - Is Mel going to hear about all this? Only things are at a delicate stage with Mel.
      - I got a certificate last week, first since school. It's got a turtle on it. Never mind what for.
    answers:
      swim: >-
        How deep is it by the pontoon? Like, at what point would a bloke stop being able to stand? I'm coming
        along, everyone says so. Ask me next year and I reckon it'd be a different conversation.
    reason: >-
      I told Mel I was a lifesaver. I learned to swim in July, with the Tadpoles. My record's 100 metres, and one
      stroke past that, a real lifesaver comes and gets me while she watches.
  - id: umpire
    need: dull
    brief: >-
      You have enrolled as a trainee goal umpire. From the day the course starts, the association's code bars you
      from wearing any club's colours in public, which leaves 9 days for the jumper. You have abused umpires from
      the same seat for twenty years, and are not ready to tell your friends.
    objection:
      text: An umpiring course bans club colours once it starts, in 9 days.
      issue: jumper
      cues: [umpire, course, training, code, flags]
    stance: mixed
    limits: {swim: {max: 400}, tab: {max: 600}, jumper: {max: 9}}
    goals:
      - {text: Keep to the umpires' code, weight: 5, when: {jumper: {max: 9}}}
      - {text: Get out of the cold quickly, weight: 1, when: {swim: {max: 100}}}
    floor: 5
    hints:
      - I've signed up for something, as it happens. They're pretty strict on how you present yourself.
      - Been tearing my hair out over the rule book. That free against us was right, you know.
    answers:
      jumper: >-
        I'd cop it this week, no worries. It's after that. And it's not because it's them, funnily enough. I'll be
        putting my own one away in the cupboard as well, and the scarf.
    reason: >-
      I'm training to be a goal umpire. Go on, get it out. Once the course starts I can't be seen in anyone's
      colours, so 9 days is all I've got. I've been practising the fingers in the shed.
  - id: layby
    need: financial
    brief: >-
      You have an engagement ring on lay-by for your girlfriend, Mel, and the last instalment falls due this
      month. Miss it and the ring goes back in the window. That leaves $190 for the bar. Shaz is Mel's closest
      friend and has a face that cannot keep a secret.
    objection:
      text: The last instalment on an engagement ring leaves only $190.
      issue: tab
      cues: [ring, mel, girlfriend, saving, propose]
    stance: firm
    limits: {swim: {max: 500}, tab: {max: 190}, jumper: {max: 28}}
    goals:
      - {text: Make the last payment, weight: 6, when: {tab: {max: 190}}}
      - {text: Look decent for the proposal, weight: 1, when: {hair: [left alone]}}
    floor: 6
    hints:
      - Go easy in front of Mel, would you? There's something she doesn't know yet, and I'm picking my moment.
      - Sold the jet ski on the weekend. Didn't even feel sad. That's how you know, I suppose.
    answers:
      tab: >-
        Not this month, Shaz. I've been bringing lunch from home like a schoolkid since Easter, for a thing that
        goes out on the twenty-eighth. It's the last one, it's important, and the man keeps the lot if I'm
        short.
    reason: >-
      There's a ring on lay-by. Last payment's this month or it goes back in the window, and that leaves me $190.
      Now fix your face, Shaz. She'll be here in ten minutes. Fix your face.
