id: devils-for-the-carnival
title: Devils for the carnival
domain: commerce
power: -2
tension: 3
turns: 14
setting: >-
  Wilson orders the costumes for a troupe of devil dancers in Oruro, Bolivia. Every other workshop on the street
  is booked, and Doña Fortunata, the finest embroiderer there, knows it. The price of a cape is posted on her wall.
issues:
  motif: {label: Motif, options: [golden toads, twin serpents, seven-headed dragon]}
  wait: {label: Wait, unit: weeks, min: 6, max: 26, step: 1}
  fittings: {label: Fittings, options: [at the workshop, at the clubhouse, from a size chart]}
  capes: {label: Order, unit: capes, min: 10, max: 80, step: 2}
agent:
  name: Wilson
  role: Troupe secretary
  brief: >-
    A wait of 12 weeks would let the troupe rehearse in costume, and 19 would at least catch the final practice.
    After 22 the carnival is over. You want 56 capes, one for every dancer. The members voted for the
    seven-headed dragon, and you counted the votes. They work shifts at the mine and the railway, so you want
    the fittings done at the clubhouse, on the one night when they are all together.
  objection:
    text: The capes are heavy, and dancers who have not rehearsed in them fall over.
    issue: wait
    cues: [rehearsal, practice, heavy, steps]
  stance: mixed
  limits: {wait: {max: 22}}
  goals:
    - {text: Rehearse in costume, weight: 5, when: {wait: {max: 12}}}
    - {text: Catch the final practice, weight: 1, when: {wait: {max: 19}}}
    - {text: Dress every dancer, weight: 5, when: {capes: {min: 56}}}
    - {text: Honour the members' vote, weight: 5, when: {motif: [seven-headed dragon]}}
    - {text: Fit everyone in one night, weight: 5, when: {fittings: [at the clubhouse]}}
common:
  name: Fortunata
  role: Embroiderer
  brief: >-
    You have dressed devils for forty years and speak like a bishop. You want this order, but an artist states
    conditions; she does not make excuses.
  opening: {motif: golden toads, wait: 24, fittings: at the workshop, capes: 24}
  lines:
    open:
      - So you have come to me last, as one comes to the Virgin. Hear my terms, which are {terms}.
      - Sit, young man, not on the sequins. I am prepared to grant {terms}.
    deflect:
      - Does one ask the mountain for its reasons?
      - I have spoken, and I thought I spoke rather well.
    refuse:
      - Impossible. Go and dance in tablecloths.
      - No, my heart. Not if you came on your knees.
    accept:
      - So be it. They will see you from the moon.
  subjects:
    motif:
      words: [design, dragon, pattern, toads, emblem, picture, animal, serpents]
      answer: >-
        Dragons came here on a tea tin. The toad was sent against this town before there was a church in it, and
        my grandmother left it sweets. I must have something under my needle that I respect.
    wait:
      words: [time, deadline, date, soon, sooner, faster, ready, delay, schedule]
      answer: >-
        Oh, it could be done sooner, if you like that sort of work. I hurried once, and there was a wing left
        lying before the president's stand. I would rather not be seen to gallop. It is what the others do.
    fittings:
      words: [fitting, measure, measuring, measurements, clubhouse, visit, sizes, try]
      answer: >-
        I need my own mirror and my own north window. I measured a troupe in their hall once, among the beer
        crates, and every man held in his stomach for his friends. Not one cape closed.
    capes:
      words: [many, number, quantity, dancers, everyone, fewer, total, batch]
      answer: >-
        I could do more, I do not deny it. But there is a point where the thing becomes a bore. Somebody came
        from Sucre with a camera and found no two alike, and my neighbours have been hearing about it for years.
partners:
  - id: thread
    need: dull
    brief: >-
      Your gold thread is in a container at Arica, held because a form was stamped in the wrong box. The agent's
      date for its release means that nothing can be ready in under 17 weeks. You have always let the street
      believe that your thread is spun by nuns in Potosí, and not bought by the crate from abroad.
    objection:
      text: The gold thread is held at customs, so nothing can be ready in under 17 weeks.
      issue: wait
      cues: [thread, customs, supplier, materials, gold]
    stance: bluffing
    limits: {wait: {min: 17}, capes: {max: 72}}
    goals:
      - {text: Let the thread arrive, weight: 6, when: {wait: {min: 17}}}
      - {text: Stitch something old, weight: 1, when: {motif: [golden toads, twin serpents]}}
      - {text: Stay by the window, weight: 1, when: {fittings: [at the workshop]}}
    floor: 6
    hints:
      - You find the back room very quiet today. Do not draw conclusions.
      - If that telephone rings I must answer it. It will be a person on the coast, about a rubber stamp.
    answers:
      wait: >-
        Once I begin, I am lightning. It is the beginning that is not in my gift. You could send me twenty girls
        tomorrow and they would sit there with their hands in their laps.
    reason: >-
      My gold thread is in a container at Arica, because some clerk stamped the wrong box. There are no nuns; there
      never were. With the wait for its release and then the stitching, the soonest is 17 weeks.
  - id: felt
    need: practical
    brief: >-
      The roof of your storeroom leaked, and ruined most of the stiff backing felt, which its mill has stopped
      making. What stayed dry will cut 38 capes, and nothing else bears the weight of your work. If the street
      hears of damp, every customer will come sniffing at finished costumes.
    objection:
      text: A leak has left backing felt for only 38 capes, and no more is made.
      issue: capes
      cues: [felt, storeroom, materials, rain, cloth]
    stance: firm
    limits: {wait: {min: 9}, capes: {max: 38}}
    goals:
      - {text: Cut only what is dry, weight: 5, when: {capes: {max: 38}}}
      - {text: Work without hurry, weight: 2, when: {wait: {min: 16}}}
    floor: 5
    hints:
      - No, you may not see the storeroom. It is not at its best this season.
      - That hailstorm in August, you remember it? I spent the next morning with a tape, going over what was left.
    answers:
      capes: >-
        I went down on the floor four nights running, like a penitent, and laid the paper shapes on all I have
        left. Every night it came to the same number. I cannot cut a cape out of the air.
    reason: >-
      The roof let the storm in on my backing felt, and the mill that made it is closed. What stayed dry will cut
      38 capes. On anything else my embroidery sags like a wet sock.
  - id: teacher
    need: loyal
    brief: >-
      The seven-headed dragon is the speciality of Don Eusebio next door, who took you in as a girl and taught you
      everything. When you set up alone you swore never to stitch it while he works. It is all he still gets
      orders for. Toads or serpents are free to you. He would be mortified to be known as protected.
    objection:
      text: The dragon belongs to an old teacher, who was promised it would never be copied.
      issue: motif
      cues: [teacher, learned, apprentice, neighbour, promise]
    stance: firm
    limits: {wait: {min: 11}, capes: {max: 60}, motif: [golden toads, twin serpents]}
    goals:
      - {text: Keep the oath to a teacher, weight: 7, when: {motif: [golden toads, twin serpents]}}
      - {text: Keep the order small, weight: 1, when: {capes: {max: 40}}}
    floor: 7
    hints:
      - On this street everyone sees who goes in and out, and what they carry. I have reason to remember it.
      - I came to this town at eleven with no shoes. The old man next door put a needle in my hand. Speak lower.
    answers:
      motif: >-
        Oh, I could do it. I could do it asleep, I did the claws for nine years. But when I took my own key,
        certain things came with me and one thing stayed behind.
    reason: >-
      The dragon is Don Eusebio's. He raised me, and I swore not to stitch it while he can hold a needle. It is
      all the trade he has left. You may have toads or serpents, and you will not tell him why.
  - id: doorkeeper
    need: proud
    brief: >-
      Your former husband is doorkeeper at the troupe's clubhouse. When he left, you declared before the whole
      market that you would never pass through a door he held, and people still quote it. Fittings at the
      workshop or from a chart would do. Wilson is too young to know, and you will not be gossip twice.
    objection:
      text: A public vow forbids entering the clubhouse, where a former husband keeps the door.
      issue: fittings
      cues: [husband, married, doorkeeper, history, quarrel]
    stance: mixed
    limits: {wait: {min: 8}, capes: {max: 66}, fittings: [at the workshop, from a size chart]}
    goals:
      - {text: Never pass that door, weight: 6, when: {fittings: [at the workshop, from a size chart]}}
      - {text: Work without hurry, weight: 2, when: {wait: {min: 15}}}
    floor: 6
    hints:
      - I said a thing once, years ago, and I have never gone back on it. The older people here could tell you.
      - Has your troupe still got that fellow with the moustache and the keys? The old toad. I merely ask.
    answers:
      fittings: >-
        I need your dancers to come to me. I have carried my tape to a barracks, and once to a prison. But your
        hall has one door, and years ago half the market heard my word on the man at it.
    reason: >-
      Your doorkeeper was my husband. I told the whole market I would never pass through a door he held, and in
      nineteen years I have not. Send your dancers to my workshop, or send me a size chart.
