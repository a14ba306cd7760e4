id: someone-for-karim
title: Someone for Karim
domain: personal
power: -1
tension: 3
turns: 14
setting: >-
  Maya has found the perfect woman for her brother Karim, who is thirty-eight. He has agreed to meet her, once,
  on conditions. They are on their mother's balcony in Beirut, keeping their voices down.
issues:
  wait: {label: Wait, unit: days, min: 1, max: 45, step: 1}
  intro: {label: Introduction, options: [no job mentioned, a successful architect, works in design]}
  length: {label: Length, unit: minutes, min: 20, max: 240, step: 10}
  place: {label: Place, options: [a Hamra bookshop, the Corniche, Abu Elias's restaurant]}
agent:
  name: Maya
  role: Sister
  brief: >-
    Nour will not be single for long, and her aunt asks first what a man does. Above all you want to introduce
    Karim as a successful architect; "works in design" would be something, but you cannot go to her with no job
    mentioned. You want them to meet within 7 days, before a rival cardiologist gets home, and 35 is the most you
    can stall. Karim takes ages to thaw, so it should last 150 minutes. And it should be at Abu Elias's, where
    the light is kind and the waiters report to you.
  objection:
    text: The other family will not consider a man without a profession.
    issue: intro
    cues: [aunt, family, impress, promised]
  stance: firm
  limits: {wait: {max: 35}, intro: [a successful architect, works in design]}
  goals:
    - {text: Impress the aunt, weight: 4, when: {intro: [a successful architect]}}
    - {text: Have some career to report, weight: 1, when: {intro: [a successful architect, works in design]}}
    - {text: Get in before the cardiologist, weight: 4, when: {wait: {max: 7}}}
    - {text: Give Karim time to thaw, weight: 4, when: {length: {min: 150}}}
    - {text: Use a friendly restaurant, weight: 4, when: {place: [Abu Elias's restaurant]}}
common:
  name: Karim
  role: Brother
  brief: >-
    You have seen Nour's picture and would quite like to meet her. But what Maya knows, your mother knows, so
    you play the confirmed bachelor.
  opening: {wait: 30, intro: no job mentioned, length: 40, place: the Corniche}
  lines:
    open:
      - Hostages get to make demands. Mine are {terms}.
      - Keep your voice down, she's only pretending to watch television. I'll do {terms}.
    deflect:
      - You should have gone into intelligence.
      - I said I'd meet her. I didn't say I'd be searched.
      - Because that's how I want it, Maya.
    refuse:
      - No. Give her to someone else's brother.
      - Impossible. And stop fixing my collar.
    accept:
      - Yalla, fine. If I see you behind a plant, I'm leaving.
  subjects:
    wait:
      words: [when, soon, date, week, delay, postpone, days, month, hurry]
      answer: >-
        There's nothing in my diary, I admit. But you sprang somebody on me once at two days' notice, and I
        talked about parking all evening. I can't be charming to order. I'd like a while to get used to the
        idea.
    intro:
      words: [introduce, describe, architect, job, design, profession, title, career]
      answer: >-
        Say that word and I spend the evening on her cousin's kitchen. It happened with Rima; she brought the
        plans. It's important to me that one person in this city meets me before she meets my business card.
    length:
      words: [long, minutes, hours, short, duration, stay, quick, leave]
      answer: >-
        It's not that I'd have anywhere to be. But you know very early, don't you, and the rest is manners.
        There was a certain dinner, five courses, decided at the coat stand. I'd just rather not be bored
        politely.
    place:
      words: [where, restaurant, venue, corniche, bookshop, elias, table, hamra]
      answer: >-
        We had my graduation there, and your engagement, and the lunch where Baba threw the bread. Those waiters
        have known me since I had a bib. I'd like to be nervous in front of the sea, which doesn't gossip.
partners:
  - id: tab
    need: financial
    brief: >-
      Last spring you gave a dinner for forty at Abu Elias's, to win a client who then vanished. You still owe
      $1,900, and he has sworn to present the bill aloud the next time you walk in. The bookshop or the Corniche
      is safe. The family believes that you are doing very well.
    objection:
      text: An unpaid bill at Abu Elias's will be presented aloud at the next visit.
      issue: place
      cues: [owe, debt, bill, money, client]
    stance: bluffing
    limits: {wait: {min: 2}, length: {max: 200}, place: [a Hamra bookshop, the Corniche]}
    goals:
      - {text: Keep clear of the bill, weight: 6, when: {place: [a Hamra bookshop, the Corniche]}}
      - {text: Keep it brief, weight: 1, when: {length: {max: 90}}}
    floor: 6
    hints:
      - Mama told the neighbours again how well I'm doing. I wish she'd find another subject.
      - I came round by the stairs and the back street. It's longer, but you don't run into anybody.
    answers:
      place: >-
        I can't walk into that restaurant. I had a big evening there last spring, and the owner and I have never
        finished it. He has a loud voice and a piece of paper, and I need her to hear neither.
    reason: >-
      I owe Abu Elias $1,900 for a dinner I gave a client who disappeared. He says next time I walk in he'll read
      the bill aloud. The bookshop, the Corniche, I don't care which. Just not that street.
  - id: unsigned
    need: principled
    brief: >-
      You resigned in March rather than sign off a building with bad concrete, and now draw kitchens for a
      showroom. Having walked out over one false statement, you will not begin a courtship with another. "Works
      in design" is true, and so is silence. Your mother thinks you still go to the firm.
    objection:
      text: After resigning on principle, being called a successful architect would be a lie.
      issue: intro
      cues: [firm, office, resigned, honest, boss]
    stance: firm
    limits: {wait: {min: 3}, length: {max: 220}, intro: [no job mentioned, works in design]}
    goals:
      - {text: Begin with the truth, weight: 7, when: {intro: [no job mentioned, works in design]}}
      - {text: Meet away from the waiters, weight: 1, when: {place: [a Hamra bookshop, the Corniche]}}
    floor: 7
    hints:
      - This family has a picture of me that's about a year old. Things have happened since last spring.
      - I sleep very well these days, you know. It was expensive, but I recommend it.
    answers:
      intro: >-
        It's important to me that every word she's told is accurate. I was asked to put my name to something
        once, in March, and my answer cost me a great deal. I can't start a marriage by letting that description
        stand.
    reason: >-
      I resigned in March. They wanted my signature on bad concrete. I draw kitchens now, and I won't start with
      her on a lie. Say I work in design, or say nothing. Not a successful architect.
  - id: generator
    need: loyal
    brief: >-
      Your building's concierge has slipped home to Akkar for the season, and will be sacked if the owner learns
      of it. You promised to cover for him, which means switching the generator by hand whenever the power goes.
      A neighbour's boy can watch it for 70 minutes of meeting, plus the walk. Your mother plays cards with the
      owner.
    objection:
      text: Secretly covering for an absent concierge allows only 70 minutes away.
      issue: length
      cues: [generator, concierge, building, diesel, neighbour]
    stance: mixed
    limits: {wait: {min: 5}, length: {max: 70}}
    goals:
      - {text: Save the concierge's job, weight: 6, when: {length: {max: 70}}}
      - {text: Have some warning, weight: 1, when: {wait: {min: 14}}}
    floor: 6
    hints:
      - You've caught me at a bad moment, that's all. I'm hardly going out, and you'll notice I didn't eat.
      - Does this shirt smell of diesel? What's the time, by the way?
    answers:
      length: >-
        If I liked her it would be worse, because I'd still have to stand up and go. It's the same today, you'll
        see. There's a boy doing me a favour, and his mother wants him back for homework.
    reason: >-
      Our concierge has gone home to Akkar without permission, and I'm running the generator so the owner won't
      notice. I gave him my word. I can sit for 70 minutes, and then nine floors go dark.
  - id: tooth
    need: practical
    brief: >-
      You knocked out a front tooth on an electric scooter that you had promised your mother you would sell. The
      temporary one whistles, and drops out when you eat or laugh. The real crown cannot be fitted and settled in
      under 19 days. You have been getting through family lunch by looking moody.
    objection:
      text: A temporary front tooth keeps falling out, and the real one is 19 days away.
      issue: wait
      cues: [tooth, dentist, scooter, smile, accident]
    stance: mixed
    limits: {wait: {min: 19}, length: {max: 180}}
    goals:
      - {text: Arrive with every tooth, weight: 5, when: {wait: {min: 19}}}
      - {text: Avoid a full meal, weight: 1, when: {place: [a Hamra bookshop, the Corniche]}}
    floor: 5
    hints:
      - I've turned down every invitation lately, so don't feel special. I only came today because Mama rang twice.
      - Don't make me laugh, I mean it. And tell Mama the soup was all I wanted.
    answers:
      wait: >-
        She'd get a much better version of me a little later on. I've rung twice to ask if it could be sooner, but
        it's being made in Jounieh and the man has a queue.
    reason: >-
      This front tooth is plastic. I came off the scooter, the one I sold. It falls out when I laugh, and the
      real one takes 19 days. After that I'll smile at anybody you like.
