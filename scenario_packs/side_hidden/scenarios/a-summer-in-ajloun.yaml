id: a-summer-in-ajloun
title: A summer in Ajloun
domain: personal
power: 2
tension: 3
turns: 16
setting: >-
  Rania means to send her son Zaid, sixteen, from Amman to his grandparents in the hills for the holidays. She
  has promised that he will not go on terms he has not agreed to. They are stuck in traffic at Seventh Circle.
issues:
  phone: {label: Phone time, unit: hours, min: 0, max: 8, step: 1}
  chore: {label: Work, options: [uncle's bakery, grandfather's terraces, the goats]}
  stay: {label: Stay, unit: days, min: 7, max: 70, step: 1}
  bed: {label: Bedroom, options: [on the roof, the guest salon, with cousin Fadi]}
agent:
  name: Rania
  role: Mother
  brief: >-
    Your son hardly knows the village that made you. Most of all you want him there 42 days, until the figs are
    in; fewer than 18 is a visit, and you will not call it settled. You want his phone down to 2 hours a day, and
    will not allow more than 6. Your father's terrace walls are falling and he is too stubborn to ask for help.
    You would also like Zaid to share with his cousin Fadi, as the two were once like brothers.
  objection:
    text: A city child is growing up a stranger to the family's village.
    issue: stay
    cues: [village, childhood, roots, figs]
  stance: firm
  limits: {stay: {min: 18}, phone: {max: 6}}
  goals:
    - {text: Give the village a whole summer, weight: 4, when: {stay: {min: 42}}}
    - {text: Get the boy off the screen, weight: 3, when: {phone: {max: 2}}}
    - {text: Get the walls mended, weight: 3, when: {chore: [grandfather's terraces]}}
    - {text: Bring the cousins together, weight: 3, when: {bed: [with cousin Fadi]}}
common:
  name: Zaid
  role: Son
  brief: >-
    When you tell your mother a problem she telephones somebody about it. It is safer to be thought a spoilt
    teenager who objects to everything.
  opening: {phone: 6, chore: uncle's bakery, stay: 10, bed: on the roof}
  lines:
    open:
      - You said I get a say. Okay, so my say is {terms}.
      - You waited until I couldn't get out of the car. Fine. I want {terms}.
    deflect:
      - Mama. It's nothing. It's just what I want.
      - Why does everything have to be an interview?
      - The light's green.
    refuse:
      - No. You promised I could say no, and I'm saying it.
      - That doesn't work. I'm not being rude, it just doesn't.
    accept:
      - Okay. Deal. Don't tell Teta I argued.
  subjects:
    phone:
      words: [screen, mobile, online, internet, hours, calls, messages, games, video]
      answer: >-
        I wouldn't die, I know that. But there's a group, and things get said in it, and if you're not there you
        don't get the jokes afterwards. It's only that I'd be the one going, what, what's funny, all autumn.
    chore:
      words: [job, bakery, terraces, goats, walls, chores, help, labour, stones]
      answer: >-
        Last time I carried stones for Sido he took down everything I'd built and did it again, in front of the
        neighbours, without a word. At least with bread, people eat it before they can correct it.
    stay:
      words: [long, days, weeks, length, return, back, august, shorter, longer]
      answer: >-
        It's my last real summer. Next year is Tawjihi and I won't see the sky, you said so yourself. I can't
        hand over the whole thing. I want to wake up at home a few times with nothing to do.
    bed:
      words: [sleep, room, share, sharing, roof, salon, cousin, fadi, mattress]
      answer: >-
        It isn't that there's anything wrong with the beds. But I've been listening to Omar breathe since he was
        born, and you know how Baba goes on about the stars up there. He's been at it for years. I only want to
        check.
partners:
  - id: drone
    need: financial
    brief: >-
      In May you flew a classmate's drone into a water tank. His brother wants 140 dinars by September or he
      comes to your parents. Your uncle pays his bakery boys, and even a short stint would clear it; the terraces
      and the goats pay nothing. You want to put this right before your mother ever hears of it.
    objection:
      text: A wrecked drone must be paid for by September, and only the bakery pays wages.
      issue: chore
      cues: [money, owe, debt, wages, broke]
    stance: mixed
    limits: {phone: {min: 1}, stay: {max: 60}, chore: [uncle's bakery]}
    goals:
      - {text: Earn the price of the drone, weight: 6, when: {chore: [uncle's bakery]}}
      - {text: Keep up with friends, weight: 1, when: {phone: {min: 3}}}
    floor: 6
    hints:
      - If somebody did something stupid and their parents never found out, is that the same as lying?
      - I didn't lose my good headphones, by the way. A boy in the year below has them now.
    answers:
      chore: >-
        I need it to be the bakery. I worked a whole week for Sido two years ago, and he kissed my head and gave
        me a bag of plums. I love him, but I can't come home in September with plums.
    reason: >-
      I crashed Laith's drone. His brother wants 140 dinars by September or he's coming to our door. Khalo pays
      at the bakery and nobody else does, so it has to be the bakery. I wanted to fix it myself.
  - id: tutor
    need: loyal
    brief: >-
      Your best friend Yazan failed mathematics and will lose his scholarship unless he passes at the end of
      August. His family cannot pay a tutor, so you swore to teach him by video, 3 hours every day. He begged you
      to tell nobody, and your mother has coffee with half the parents in the class.
    objection:
      text: A friend's scholarship depends on 3 hours of secret tutoring by video each day.
      issue: phone
      cues: [friend, yazan, maths, exam, promise]
    stance: firm
    limits: {phone: {min: 3}, stay: {max: 56}}
    goals:
      - {text: Get Yazan through the resit, weight: 6, when: {phone: {min: 3}}}
      - {text: Have somewhere quiet, weight: 1, when: {bed: [on the roof, the guest salon]}}
      - {text: Have some summer at home, weight: 1, when: {stay: {max: 30}}}
    floor: 6
    hints:
      - You always say if you tell someone you'll do a thing, you do it. I'm just reminding you that you say it.
      - Don't give away last year's algebra book. Wherever I end up, it's coming with me.
    answers:
      phone: >-
        You can take the games off it. Take everything off, I'll give you the code. It's only the afternoons, and
        it doesn't work in little bits, we tried. I'm not the one who'd pay for it if I stopped.
    reason: >-
      Yazan failed maths. If he fails again in August he loses the scholarship, and they can't afford a teacher,
      so it's me, on video, 3 hours a day. You can't tell his mother you know.
  - id: pickup
    need: principled
    brief: >-
      At Eid you found that Fadi takes his father's pickup out at night, and you were made to swear to your
      grandmother that he had been in bed. You will not lie to her again, and you will not inform on him. If you
      sleep on the roof or in the guest salon, nobody will ask you.
    objection:
      text: Sharing with a cousin who slips out at night would mean lying for him every morning.
      issue: bed
      cues: [eid, lie, lying, pickup, quarrel]
    stance: firm
    limits: {phone: {min: 2}, stay: {max: 63}, bed: [on the roof, the guest salon]}
    goals:
      - {text: Never have to lie to Teta again, weight: 5, when: {bed: [on the roof, the guest salon]}}
      - {text: Stay off the terraces, weight: 1, when: {chore: [uncle's bakery, the goats]}}
    floor: 5
    hints:
      - When you were my age, did stuff happen that Sido still doesn't know about? How did you stand it?
      - I couldn't look at Teta when we left after Eid. She gave me money for my phone and I felt sick.
    answers:
      bed: >-
        I like Fadi. We haven't fought. But whoever's in that room gets asked things at breakfast, and there are
        only two answers, and I can't give either of them. Somewhere else, I just wouldn't know.
    reason: >-
      Fadi takes the pickup out at night. At Eid I swore to Teta he'd been asleep, and I'm never doing that
      again. The roof or the salon, either one. Now I've told on him, which is the other thing I didn't want.
  - id: stocktake
    need: dull
    brief: >-
      You need fifty hours of school service to move up a year, and you forgot to do any. The only slot left is
      counting textbooks in the school store, so you can be away 24 days at most. You told your mother in March
      that the hours were done, and she bought you a cake.
    objection:
      text: Forgotten school service hours must be made up in Amman, which leaves only 24 days.
      issue: stay
      cues: [school, service, volunteering, teacher, form]
    stance: bluffing
    limits: {phone: {min: 1}, stay: {max: 24}}
    goals:
      - {text: Be back for the textbook count, weight: 7, when: {stay: {max: 24}}}
      - {text: Keep up with friends, weight: 2, when: {phone: {min: 4}}}
    floor: 7
    hints:
      - You know other people make plans that have me in them, right? Not fun ones, necessarily.
      - Don't pack my uniform away with the winter things. Just leave it where I can get at it.
    answers:
      stay: >-
        I have to be home for one Sunday, and the days after it. It's important. I went and asked for a
        different Sunday, twice, and I was told that was the last one. I don't get another try if I miss it.
    reason: >-
      I never did my service hours. I know, I ate the cake. The last slot is counting textbooks at school, and
      if I miss it I don't move up. I can be away 24 days and that's it.
