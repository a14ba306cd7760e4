id: the-school-track-above-eldoret
title: The school track above Eldoret
domain: community
power: 2
tension: 3
turns: 16
setting: >-
  A primary school in the Kenyan highlands has the only level running track for miles. The local athletics club
  has used it for years on a nod. Mrs Chebet, the new head teacher, wants an agreement, and has called Kiprop,
  the club's coach, to her office.
issues:
  surface: {label: Surface, options: [grassed over, left as dirt, rolled gravel]}
  fee: {label: Termly fee, unit: shillings, min: 0, max: 40000, step: 1000}
  photos: {label: Publicity, options: [a newspaper feature, a school newsletter, no pictures]}
  mornings: {label: Monthly access, unit: mornings, min: 4, max: 28, step: 1}
agent:
  name: Mrs Chebet
  role: Head teacher
  brief: >-
    A termly fee of 22,000 shillings would pay for the pupils' porridge, and 30,000 would add milk. The board
    forbids anything under 5,000. You want the club held to 12 mornings a month, so that your own classes get
    the field. Dust from the track blows into the classrooms, so you want it grassed over. A newspaper feature
    on the runners at your school would bring in the new pupils you need. The land is yours, and he has
    nowhere else.
  objection:
    text: The porridge fund is empty, and attendance falls whenever the pot is cold.
    issue: fee
    cues: [porridge, hungry, attendance, meals]
  stance: bluffing
  limits: {fee: {min: 5000}}
  goals:
    - {text: Pay for the porridge, weight: 4, when: {fee: {min: 22000}}}
    - {text: Add milk, weight: 1, when: {fee: {min: 30000}}}
    - {text: Give the field back to the classes, weight: 4, when: {mornings: {max: 12}}}
    - {text: Stop the dust, weight: 4, when: {surface: [grassed over]}}
    - {text: Attract new pupils, weight: 4, when: {photos: [a newspaper feature]}}
common:
  name: Kiprop
  role: Coach
  brief: >-
    You once came fourth in Rotterdam, and now coach thirty hopefuls with a stopwatch and a bicycle. Head teachers
    still make you feel twelve years old, and you answer them briefly.
  opening: {surface: left as dirt, fee: 3000, photos: no pictures, mornings: 26}
  lines:
    open:
      - Madam, we were here before you came. We ask for {terms}.
      - I am not a man for offices. What the club wants is {terms}.
    deflect:
      - It is how we have always done it, madam.
      - I have said. I do not know how to say it longer.
    refuse:
      - No, madam. We would run on the highway first.
      - That one I cannot carry.
    accept:
      - It is good. We will shut the gate behind us.
  subjects:
    surface:
      words: [grass, dust, ground, turf, soil, resurface, mud, plant]
      answer: >-
        Grass would not slow anyone much. But I am used to the sound of the other, and there is the colour it
        leaves on the socks. If you had been young on it, you would also want it left as it is.
    fee:
      words: [money, pay, rent, cost, afford, price, charge, budget]
      answer: >-
        It is a fair thing to ask, and I do not say otherwise. But it has always been a nod, and there were hoes
        in that field before there was an office. To be handed a bill is not a pleasant thing.
    photos:
      words: [photographs, camera, press, reporter, article, photos, journalist, story]
      answer: >-
        I had a boy who was in the paper at seventeen. The next Olympian, it said. He bought sunglasses. Now
        he rides a motorbike taxi. They need to be nobody until they have won something.
    mornings:
      words: [days, often, schedule, sessions, timetable, daily, training, month]
      answer: >-
        The body does not know it is a school day. I missed one week before Rotterdam, for rain, and I lost third
        place by two seconds. I have thought about that week for twenty years.
partners:
  - id: runaway
    need: principled
    brief: >-
      One of your runners fled a forced marriage, and the children's officer placed her with your sister. You gave
      your word that nothing would show where she trains. Even a newsletter travels by phone. Her keep also comes
      from club funds, so you need the fee held to 25,000 shillings. Each person told is a risk.
    objection:
      text: A sheltered runner must not be traced by the family she fled.
      issue: photos
      cues: [girl, safe, hiding, family, officer]
    stance: firm
    limits: {photos: [no pictures], fee: {max: 33000}, mornings: {min: 8}}
    goals:
      - {text: Keep the runner hidden, weight: 6, when: {photos: [no pictures]}}
      - {text: Pay for her keep, weight: 2, when: {fee: {max: 25000}}}
      - {text: Train most days, weight: 1, when: {mornings: {min: 18}}}
    floor: 8
    hints:
      - One came to us in January with nothing but a plastic bag. I think about that one more than the rest.
      - If a man comes to your gate asking who trains here, madam, you are new and you do not know.
    answers:
      photos: >-
        One of my runners came to us at night, without shoes or a bag. Nobody at her home has been told where. A
        picture would be in every market in the country by Friday. I gave my word, and it is very important.
    reason: >-
      One of my runners fled a marriage, and her uncles are looking. I gave my word. So no pictures, even in a
      newsletter. And the club feeds her, so the fee must stop at 25,000 shillings. I need the two together.
  - id: listing
    need: dull
    brief: >-
      The federation lists a club only if it logs 20 mornings a month at a named track, and only listed clubs
      may enter the trials. You have been warned once for thin returns. Listing also carries a charge, so you
      need the fee held to 27,000 shillings. Admitting this would show how completely you depend on her.
    objection:
      text: The federation lists only clubs that log 20 mornings a month at a named track.
      issue: mornings
      cues: [federation, trials, register, forms, listed]
    stance: mixed
    limits: {mornings: {min: 20}, fee: {max: 36000}}
    goals:
      - {text: Stay on the federation's list, weight: 6, when: {mornings: {min: 20}}}
      - {text: Afford the listing charge, weight: 2, when: {fee: {max: 27000}}}
      - {text: Keep the red earth, weight: 1, when: {surface: [left as dirt]}}
    floor: 8
    hints:
      - A letter came from Nairobi. I had it read twice, in case it improved.
      - Coaching now is ticking boxes. Thirty little boxes on a sheet, and some clerk counts the empty ones.
    answers:
      mornings: >-
        I need those mornings in my book, with the school's stamp. Last year we fell three short in April, and a
        letter came from Nairobi. My runners can't enter a race from a club that is off the list.
    reason: >-
      The federation strikes off any club that logs under 20 mornings a month at its track, and then nobody enters
      the trials. They charge us for the listing too, so I also need the fee at 27,000 shillings or less.
  - id: sponsor
    need: financial
    brief: >-
      The Dutch agent who supported the club has dropped it. You have told nobody, since your best runners
      would leave, and you are paying for everything with the milk from two cows. That leaves 11,000 shillings
      a term. You still wear his company's jacket every day.
    objection:
      text: The sponsor has gone, and two cows' milk leaves only 11,000 shillings a term.
      issue: fee
      cues: [sponsor, agent, cows, jacket, support]
    stance: bluffing
    limits: {fee: {max: 11000}, mornings: {min: 6}}
    goals:
      - {text: Keep the club afloat, weight: 6, when: {fee: {max: 11000}}}
      - {text: Train most days, weight: 2, when: {mornings: {min: 16}}}
    floor: 6
    hints:
      - People far away decide things at a desk, madam, and we hear of it by message.
      - I am at the dairy before five these mornings. At home we have started taking our tea black.
    answers:
      fee: >-
        It is a fair thing to ask. Last year I would have forwarded it to someone and not thought again. People see
        this jacket and suppose things. It is a jacket from last year.
    reason: >-
      Our sponsor left us in March, and the runners do not know. The club is now two cows, madam. When I have
      sold the milk and bought the maize, there are 11,000 shillings in a term.
  - id: racer
    need: practical
    brief: >-
      Your pacemaker lost a leg in a bus crash and now races in a chair. She is one season from the national
      team, and her wheels sink in grass. Dirt or rolled gravel would do. She trains before dawn because she
      hates being watched, and has forbidden you to use her to win sympathy.
    objection:
      text: A club member races in a wheelchair, which cannot be pushed on grass.
      issue: surface
      cues: [wheelchair, chair, crash, dawn, tyre]
    stance: firm
    limits: {surface: [left as dirt, rolled gravel], fee: {max: 38000}, mornings: {min: 10}}
    goals:
      - {text: Keep the track fit for wheels, weight: 6, when: {surface: [left as dirt, rolled gravel]}}
      - {text: Stay out of the papers, weight: 1, when: {photos: [no pictures, a school newsletter]}}
    floor: 6
    hints:
      - There is one of mine you have not seen. She prefers it so.
      - I carry a pump and a puncture kit everywhere now. They are not for my bicycle.
    answers:
      surface: >-
        For feet, soft is even better. Have you looked at the lanes early, before the children come? There are thin
        lines, side by side. We tried on the football pitch once, and went home after half a lap.
    reason: >-
      My old pacemaker races in a wheelchair now, and she is near the national team. On grass she cannot move.
      It has to be hard, left as dirt or rolled gravel. She will be angry that I told you.
