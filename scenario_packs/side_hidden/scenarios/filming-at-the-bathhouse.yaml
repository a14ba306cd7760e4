id: filming-at-the-bathhouse
title: Filming at the bathhouse
domain: commerce
power: -1
tension: 1
turns: 16
setting: >-
  Riku finds locations for a television drama, and has found a wooden public bathhouse in Osaka that has not
  changed since 1958. Its keeper, Mrs Nishida, has accepted the studio's standard fee. The rest is open.
issues:
  hire: {label: Hire, unit: days, min: 1, max: 14, step: 1}
  scene: {label: Scene, options: [a quiet talk, a gang killing, a comic chase]}
  people: {label: Headcount, unit: people, min: 6, max: 50, step: 2}
  credit: {label: Credit, options: [named with address, thanked by initials, left unidentified]}
agent:
  name: Riku
  role: Location manager
  brief: >-
    The director wants the bathhouse for the gang killing in episode six. The shots take 8 days, and you cannot
    do anything with fewer than 2. A headcount of 28 brings the whole technical crew, and 36 would bring the
    extras as well, which would be pleasant; under 10 nothing can be filmed. The city pays the studio a tourism
    grant for every location named with its address in the credits, and your producer has already spent it.
  objection:
    text: The director will not work without the whole technical crew.
    issue: people
    cues: [director, technicians, lighting, sound]
  stance: mixed
  limits: {hire: {min: 2}, people: {min: 10}}
  goals:
    - {text: Bring the whole crew, weight: 4, when: {people: {min: 28}}}
    - {text: Bring the extras too, weight: 1, when: {people: {min: 36}}}
    - {text: Get every shot, weight: 4, when: {hire: {min: 8}}}
    - {text: Film the script as written, weight: 4, when: {scene: [a gang killing]}}
    - {text: Earn the tourism grant, weight: 4, when: {credit: [named with address]}}
common:
  name: Mrs Nishida
  role: Bathhouse keeper
  brief: >-
    You would be pleased to see the old place filmed. You were brought up to think it rude to burden a guest
    with one's circumstances, so every difficulty is described as slight.
  opening: {hire: 2, scene: a quiet talk, people: 12, credit: left unidentified}
  lines:
    open:
      - It is a shabby place to deserve such attention. If it is no trouble, might we say {terms}?
      - Please, have a cold milk. I had been thinking, selfishly, of {terms}.
    deflect:
      - It is only a foolish preference of mine.
      - How kind of you to ask. Is the milk cold enough?
    refuse:
      - Ah. That would be a little difficult.
      - I am so very sorry. I think perhaps not.
    accept:
      - Then we are in your hands. Shoes in the lockers, please.
  subjects:
    hire:
      words: [long, duration, close, closed, closing, week, schedule, shut]
      answer: >-
        A rest would do no harm, I am told. But when the curtain is not out, I do not quite know what to do with
        my arms. There is only so much television one can watch. It would be a little dull.
    scene:
      words: [story, script, plot, murder, violence, blood, killing, gangsters]
      answer: >-
        I must sit facing that room every evening afterwards. I saw a film with a shower in it when I was
        nineteen, and I still wash my hair with one eye open. People come here to feel safe.
    people:
      words: [crew, many, crowd, extras, team, staff, number, size]
      answer: >-
        A magazine came once with fifteen, and one of them stood a tripod in the tub with his boots on. I cannot
        watch more than a dozen pairs of feet. It is important that somebody watches.
    credit:
      words: [name, address, credits, publicity, mention, identify, anonymous, advertise]
      answer: >-
        It is kind of you, and some would be pleased. But it happened to the noodle shop, and now there are
        people who come only to photograph the bowls. I suppose one could get used to it. I would find it a
        little vulgar.
partners:
  - id: boiler
    need: practical
    brief: >-
      The boiler's old brickwork must never go quite cold, or it will crack, and nobody living can reline it. The
      film needs it silent. Banked and sealed, it holds its heat for 5 days. You have been assuring the studio
      that everything is in excellent repair, and are ashamed to correct yourself.
    objection:
      text: The boiler's brickwork cracks if it is left unfired for more than 5 days.
      issue: hire
      cues: [boiler, fire, furnace, heat, bricks]
    stance: firm
    limits: {hire: {max: 5}, people: {max: 44}}
    goals:
      - {text: Keep the bricks warm, weight: 6, when: {hire: {max: 5}}}
      - {text: Have nothing frightening, weight: 1, when: {scene: [a quiet talk, a comic chase]}}
    floor: 6
    hints:
      - The building is like me. It manages very well so long as nothing unusual is asked of it.
      - Your sound man asked if the rumbling could be stopped. The last person who understood it retired to Nara.
    answers:
      hire: >-
        I must have my fire back in time. Every New Year we rest, and each morning I lay my palm on the bricks.
        My father left it too long once, and we had a man to mend them. That man died years ago.
    reason: >-
      You need the boiler silent. But if its bricks go quite cold they will crack, and nobody is left who can line
      it. Sealed up, it stays warm for 5 days. Forgive me for saying that all was in good repair.
  - id: certificate
    need: dull
    brief: >-
      Since the back exit was blocked by a neighbour's extension, the fire station's certificate allows 20 people
      in the building. You have never had so many customers, so it has never mattered. The notice hangs behind a
      calendar, as it seems to reflect on the neighbour, with whom you must go on living.
    objection:
      text: With one exit blocked, the fire certificate allows only 20 people inside.
      issue: people
      cues: [fire, exit, certificate, inspection, safety]
    stance: mixed
    limits: {hire: {max: 12}, people: {max: 20}}
    goals:
      - {text: Obey the certificate, weight: 5, when: {people: {max: 20}}}
      - {text: Reopen soon, weight: 1, when: {hire: {max: 4}}}
      - {text: Avoid sightseers, weight: 1, when: {credit: [thanked by initials, left unidentified]}}
    floor: 5
    hints:
      - A man came to look over the building in spring. He was very nice about it, considering its age.
      - That door at the back is only for decoration now. Next door have built themselves such a lovely kitchen.
    answers:
      people: >-
        Does your figure include the actors? And myself? I ask because I believe that I count as one. It has
        never arisen on an ordinary evening, but it is written down somewhere.
    reason: >-
      My neighbour's kitchen blocks our back exit, so the fire station allows 20 people inside. I can wait
      in the lane. They would close us for one more. The notice is behind that calendar.
  - id: pledge
    need: principled
    brief: >-
      You led the street's campaign to drive out a real gang, and all the shopkeepers pledged never to profit
      from gangsters, even in stories. A talk or a chase would do. The pledge also bars any filming that blocks
      the lane, which happens above 32 people. You think it boastful to mention your part.
    objection:
      text: The shopkeepers' pledge forbids profiting from gangsters, even fictional ones.
      issue: scene
      cues: [street, shopkeepers, campaign, pledge, history]
    stance: firm
    limits: {hire: {max: 10}, people: {max: 46}, scene: [a quiet talk, a comic chase]}
    goals:
      - {text: Make nothing from gangsters, weight: 6, when: {scene: [a quiet talk, a comic chase]}}
      - {text: Keep the lane open, weight: 2, when: {people: {max: 32}}}
      - {text: Reopen soon, weight: 1, when: {hire: {max: 3}}}
    floor: 8
    hints:
      - There was a time when I had to be careful who came through that curtain. One does not quite lose the habit.
      - That window is newer than the others. All the shops here had new windows the same year. We grew very close.
    answers:
      scene: >-
        I cannot have those men in my bath, even with painted tattoos. Years ago I went to sixteen households
        with a paper, and they were frightened, and they signed. My name stands first. They all have
        televisions.
      people: >-
        It is the lane I think of. A few more than I said might be managed, but once your vans cover the
        greengrocer's front, I have broken my word to him.
    reason: >-
      We drove a real gang from this street, and I wrote the pledge: no money from gangsters, even pretend ones,
      and no blocking each other's doors. So a quiet talk or a comic chase, and at most 32 people. It must be both.
  - id: lodger
    need: anxious
    brief: >-
      The young woman who cleans for you lives upstairs, hiding from a husband who knows only that she works in
      an old bathhouse. You lie awake imagining him reading the address. Initials would be safe. She also cannot
      face a crowd of extras, so 30 people is the most. It is not your secret to tell.
    objection:
      text: A cleaner living upstairs is hiding from a husband who must not learn the address.
      issue: credit
      cues: [upstairs, cleaner, lodger, afraid, alone]
    stance: bluffing
    limits: {hire: {max: 9}, people: {max: 40}, credit: [thanked by initials, left unidentified]}
    goals:
      - {text: Keep the address secret, weight: 6, when: {credit: [thanked by initials, left unidentified]}}
      - {text: Keep strangers few, weight: 2, when: {people: {max: 30}}}
    floor: 8
    hints:
      - Forgive me for looking up whenever the door slides. There are people one would not wish to see come in.
      - The girl who does the tiles would have brought your drink, but she went upstairs when she saw the camera.
    answers:
      credit: >-
        Is it shown in Kyushu as well? And one can stop the picture, I suppose, and read the small writing. There
        are a great many old bathhouses. It has been a comfort that there are so many.
      people: >-
        Those with a job to do, whom you know yourself, I could accept. It is men hired for the afternoon,
        wandering near the stairs, that would be hard on the household.
    reason: >-
      The girl upstairs has run from her husband. He knows only that she works in a bathhouse. Initials, or leave
      us unidentified, but no address. And at most 30 people, with no hired strangers, or she will run again.
