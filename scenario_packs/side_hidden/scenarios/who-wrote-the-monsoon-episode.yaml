id: who-wrote-the-monsoon-episode
title: Who wrote the monsoon episode
domain: workplace
power: 1
tension: 5
turns: 12
setting: >-
  The best episode of a Mumbai crime serial went out with only the showrunner's name on it. Tanvi wrote it.
  She has stopped work, with the finale on her laptop, and Farhan has asked her into the empty writers' room.
issues:
  fee: {label: Back pay, unit: ₹, min: 100000, max: 900000, step: 25000}
  credit: {label: Credit, options: [sole author, joint byline, special thanks]}
  ending: {label: Ending, options: [witness survives, witness is killed, witness turns traitor]}
  lock: {label: Exclusivity, unit: months, min: 0, max: 24, step: 1}
agent:
  name: Farhan
  role: Showrunner
  brief: >-
    You rewrote a third of that episode, and meant to sort out the titles later. The channel thinks you write
    everything, so what matters most is keeping your name on it: a joint byline or special thanks for her,
    never mind which. You can find ₹300,000 in back pay quietly, and up to ₹700,000 by begging. You want her
    tied to you for 15 months, through the next season. And the witness must be killed in the finale, since
    you have already shot the funeral.
  objection:
    text: The channel renewed the serial in the belief that its showrunner writes every episode.
    issue: credit
    cues: [channel, renewal, reputation, bosses]
  stance: bluffing
  limits: {fee: {max: 700000}}
  goals:
    - {text: Keep a name on the episode, weight: 6, when: {credit: [joint byline, special thanks]}}
    - {text: Settle without begging, weight: 5, when: {fee: {max: 300000}}}
    - {text: Hold the writer for next season, weight: 5, when: {lock: {min: 15}}}
    - {text: Use the funeral footage, weight: 5, when: {ending: [witness is killed]}}
common:
  name: Tanvi
  role: Staff writer
  brief: >-
    You are angrier than you have ever been, and you still want this settled today. The last time you told
    Farhan something that mattered to you, it turned up in a script.
  opening: {fee: 800000, credit: sole author, ending: witness survives, lock: 2}
  lines:
    open:
      - Don't order tea, I'm not staying for it. You get your finale for {terms}.
      - I'll say it slowly, since you like taking dictation from me. It's {terms}.
    deflect:
      - You're the celebrated writer. Imagine my motivation.
      - I've explained enough things to you for free.
    refuse:
      - No. Write the finale yourself, and let's all see how that goes.
      - That draft doesn't work, Farhan. Go again.
    accept:
      - Fine. On paper, tonight, and then you get the file.
  subjects:
    fee:
      words: [money, fee, rupees, lakh, paid, payment, compensation, amount, cash]
      answer: >-
        Eleven nights I slept under this table, and production docked me for the taxi home. You bought a car
        that same week. I need it to cost you something, or you'll do it to the next girl.
    credit:
      words: [name, byline, author, titles, recognition, billing, thanks, authorship]
      answer: >-
        An "and" wouldn't kill me. But I'd see it every time, sitting there like someone's elbow on my armrest.
        You've been congratulated for a week now. I'd only like to find out if it's as nice as it looks.
    ending:
      words: [finale, witness, plot, story, character, killed, die, survive, traitor]
      answer: >-
        It would work your way, I'm not saying it wouldn't. But there's been a woman in a drain every season,
        and I am bored of the drain. I've got fond of this one. And you want it, which doesn't help.
    lock:
      words: [exclusive, tied, contract, stay, commit, season, bound, elsewhere]
      answer: >-
        I gave my twenties to one producer, who kept me in a drawer like a spare charger. I have to be able
        to walk out of a room. You of all people have shown me why.
partners:
  - id: father
    need: proud
    brief: >-
      Your father said that you would never be more than somebody's typist. You told him, before the whole
      family, that you wrote this episode alone, and that the streaming copy would prove it. A shared name
      would prove him right. You will not let Farhan see that, at thirty-four, this still rules you.
    objection:
      text: A scornful father has been told that the corrected titles will show one name only.
      issue: credit
      cues: [father, family, parents, home, prove]
    stance: firm
    limits: {fee: {min: 175000}, lock: {max: 20}, credit: [sole author]}
    goals:
      - {text: Prove the old man wrong, weight: 7, when: {credit: [sole author]}}
      - {text: Make Farhan pay, weight: 2, when: {fee: {min: 500000}}}
    floor: 7
    hints:
      - I was in Nagpur last weekend, and I said something there that I can't take back.
      - Some people never say well done. They keep a straight face for thirty years and wait for the evidence.
    answers:
      credit: >-
        There's a man who has learned to pause a television for this. He has been told exactly what he'll
        see. If there's an "and" in it, he'll read out the other half, every Diwali.
    reason: >-
      My father calls me your typist. I told him in front of the whole family that I wrote it alone, and that
      the streaming copy would say so. Sole author. With a joint byline he wins, and I can't go home.
  - id: option
    need: legal
    brief: >-
      Before this job you sold a film script, and signed a clause that lets the studio call you in for
      rewrites. It has now done so, and you must be free in 7 months or be sued. You never declared the clause
      to Farhan, and owning up would hand him a grievance to set against yours.
    objection:
      text: An undeclared film contract takes effect in 7 months, and the studio will sue.
      issue: lock
      cues: [film, studio, lawyer, clause, plans]
    stance: bluffing
    limits: {fee: {min: 250000}, lock: {max: 7}}
    goals:
      - {text: Be free when the studio calls, weight: 6, when: {lock: {max: 7}}}
      - {text: Stand alone in the titles, weight: 2, when: {credit: [sole author]}}
    floor: 6
    hints:
      - I read things before I sign them now. I wish I'd taken it up sooner.
      - You never can tell with old scripts. You give one up for dead, and then somebody finds it a star.
    answers:
      lock: >-
        I have to be out of this room by the rains. I signed something before I ever met you, and I've paid two
        lawyers to tell me I could ignore it. Neither of them would. I can't give you that time.
    reason: >-
      I sold a film before I came here, with a rewrite clause I never told you about. They've invoked it.
      In 7 months I report to them or they sue me, and then they sue you for keeping me.
  - id: source
    need: principled
    brief: >-
      The witness is drawn from a real woman, who talked to you for weeks on one condition: that the character
      would live. The men she testified against watch the serial. Traitor or survivor, she must be alive at
      the close. You swore to tell nobody that she exists, least of all a man who gives interviews.
    objection:
      text: The real woman behind the witness was promised that the character would not be killed.
      issue: ending
      cues: [research, source, real, promise, based]
    stance: firm
    limits: {fee: {min: 125000}, lock: {max: 18}, ending: [witness survives, witness turns traitor]}
    goals:
      - {text: Keep faith with a source, weight: 7, when: {ending: [witness survives, witness turns traitor]}}
      - {text: Stand alone in the titles, weight: 2, when: {credit: [sole author]}}
    floor: 7
    hints:
      - There's a person I have to telephone after this, and I'd like to be able to do it without lying.
      - The critics gave you such credit for the detail. Did you never wonder where I went on Thursdays?
    answers:
      ending: >-
        Make her unlikeable if you must. But not everyone who watches that scene will be watching it as
        fiction. I was given some things to write her with, and they weren't given for nothing.
    reason: >-
      She's real. She talked to me on condition that the character lives, because the men she named watch us
      every week. She can survive, or she can even turn traitor. I will not show them how to kill her.
  - id: builder
    need: financial
    brief: >-
      Counting on a writer's bonus for that episode, you booked a one-room flat in Mira Road. The bonus went
      with the name. Unless you find ₹575,000 for the next instalment, the builder cancels and keeps nine years
      of your savings. If Farhan learns that you have a deadline, he has only to wait.
    objection:
      text: A builder will keep nine years of savings unless an instalment of ₹575,000 is met.
      issue: fee
      cues: [flat, builder, savings, rent, debt]
    stance: mixed
    limits: {fee: {min: 575000}, lock: {max: 22}}
    goals:
      - {text: Meet the instalment, weight: 6, when: {fee: {min: 575000}}}
      - {text: Let the witness live, weight: 1, when: {ending: [witness survives]}}
      - {text: Stay free to leave, weight: 1, when: {lock: {max: 9}}}
    floor: 6
    hints:
      - A registered letter came for me on Monday. So you're not even the worst part of my week.
      - I take the train out to Mira Road on Sundays and look up at some concrete. They've reached the ninth floor.
    answers:
      fee: >-
        Nine years of my life went into one thing, and the day you told me we were airing, I signed for the next
        part. They've sent two letters. I need that money on time, or I lose the whole lot.
    reason: >-
      I booked a flat against the bonus that went to you. The instalment is ₹575,000, and if I miss it the
      builder cancels and keeps nine years of savings. There. Now you know where to press.
