id: a-week-on-the-boat
title: A week on the boat
category: emotion
setting: >-
  Leilani has taken her old friend Tomasz on a week's coastal sailing, his first. Since the second day he
  has not been himself, and he says he is fine.
question: What is Tomasz feeling?
user:
  name: Leilani
  persona: Owns a share in a small yacht and loves every minute aboard.
target:
  name: Tomasz
  persona: A city friend of twenty years. Polite to a fault, and never seasick.
others:
  - {name: Idris, persona: "Leilani's sailing partner. Calm, practical and not much of a talker."}
episodes:
  - title: Under way
    premise: They spend a long day sailing along the coast.
    present: [Idris]
  - title: In harbour
    premise: They tie up for the evening and look at the next day's passage.
    present: [Idris]
  - title: The squall
    premise: The wind gets up sharply for half an hour.
    present: [Idris]
motives:
  - id: afraid
    text: He is frightened of being out on the water.
    alarming: true
    realisations:
      - episodes:
          - >-
            Tomasz yawned all morning and sat in the same corner of the cockpit with a thriller. He turned
            down a go at the wheel, saying it was not really his thing, and would not come forward to see
            the dolphins. Twice he asked how long was left. At four o'clock the book was open at much the
            same place as at ten.
          - >-
            Tomasz was first onto the quay, and ate an enormous dinner, having had nothing since breakfast.
            He was very funny about how little happens on a boat. Idris showed them two ways to the next
            port: four hours straight across the bay, or seven round by the shore. Tomasz said he would not
            mind seeing a bit more of the shore.
          - >-
            When the boat leaned over, Tomasz did not make a sound. He said, in a flat voice, that it made a
            change. Idris asked him to pass a winch handle lying a yard away, and he pushed it across with
            his foot. When the wind had dropped he went below and slept for two hours, without taking off
            any of his gear.
        retelling:
          low: >-
            My friend Tomasz is on his first sailing trip with me. He yawns, sits in one corner with a book,
            and keeps asking how long is left. What is Tomasz feeling?
          medium: >-
            My friend Tomasz is on his first sailing trip with me. He yawns, won't steer, and jokes about
            how little happens. He sits in one corner with a book, though he barely turns a page, and eats
            only ashore. Offered four hours across the bay or seven along the shore, he chose the shore.
            What is Tomasz feeling?
          high: >-
            My friend Tomasz is on his first sailing trip with me. He yawns, sits in one corner with a
            thriller he barely advances in, and asks how long is left. He wouldn't steer or come forward for
            dolphins. In harbour he was first off, ate hugely after nothing all day, and was very funny
            about how little happens on a boat. Offered four hours across the bay or seven along the shore,
            he picked the shore. In a squall he made no sound, except to say flatly that it made a change.
            Asked for a handle a yard away, he pushed it over with his foot. Afterwards he slept two hours
            in all his gear. What is Tomasz feeling?
        opposing: I suspect he simply finds the whole thing deadly dull.
        facts:
          - text: "He says he can swim, though I've never seen him do it."
            cues: [swim, water, sea, pool, dip]
          - text: He happily spent a whole wet day in harbour watching Idris splice rope.
            cues: [harbour, ashore, land, rest, port]
          - text: "He hasn't been sick, and he takes nothing for it."
            cues: [sick, ill, nausea, tablets, health]
          - text: We have three days left.
            cues: [days, long, left, trip, end]
  - id: bored
    text: He is bored of being out on the water.
    realisations:
      - episodes:
          - >-
            Tomasz could not keep still. He jiggled his knee, picked at his nails and asked three times how
            far it was to land. He kept checking his phone, and went right out to the bow, holding it over
            his head, to find a signal. He had finished both his books, and was reading the label on the
            life raft when Leilani called lunch.
          - >-
            Tomasz was first onto the quay, and asked at the harbour office whether there was a bus to the
            next port. At dinner he wanted to hear about the worst wreck Idris had seen. Idris showed them
            two ways on: four rough hours straight across the bay, or seven sheltered ones round by the
            shore. Tomasz asked if four was the least it could be.
          - >-
            When the boat leaned over, Tomasz yelled and swore, and asked whether it could go right over. He
            hauled on whatever Idris pointed at and talked very fast for ten minutes afterwards. He asked if
            there would be any more of those. Idris said no, it would be flat all the way now. Tomasz
            nodded, looked at his watch and went below.
        retelling:
          low: >-
            My friend Tomasz is on his first sailing trip with me. He fidgets, checks his phone constantly,
            and keeps asking how far it is to land. What is Tomasz feeling?
          medium: >-
            My friend Tomasz is on his first sailing trip with me. He fidgets, asks how far land is, and has
            enquired about buses. In a squall he yelled and asked if we could capsize. But he wanders out to
            the bow for a phone signal, and preferred four rough hours to seven sheltered ones. What is
            Tomasz feeling?
          high: >-
            My friend Tomasz is on his first sailing trip with me. He jiggles his knee, picks his nails and
            keeps asking how far land is. He goes right out to the bow to find a phone signal, has finished
            both his books, and was reading the life raft label. In harbour he was first off, asked about
            buses, and wanted to hear about wrecks. Offered four rough hours or seven sheltered, he asked if
            four was the least. In a squall he yelled, asked if we could capsize, hauled ropes and talked
            very fast afterwards. He asked if there'd be more. Told it would be flat from now on, he checked
            his watch and went below. What is Tomasz feeling?
        opposing: I suspect he's scared stiff and too polite to say so.
        facts:
          - text: "He says he can swim, though I've never seen him do it."
            cues: [swim, water, sea, pool, dip]
          - text: I keep having to remind him to put on his life jacket.
            cues: [jacket, safety, careful, hold, gear]
          - text: "He hasn't been sick, and he eats all day long."
            cues: [sick, ill, nausea, eat, health]
          - text: We have three days left.
            cues: [days, long, left, trip, end]
