id: four-crowns-in-penang
title: Four crowns in Penang
domain: service
power: 1
tension: 2
turns: 16
setting: >-
  Mr Rajan needs four front teeth crowned, after a meeting with a badminton racket. Dr Khoo, who opened her
  clinic in George Town last year, has raised the chair and is trying to agree a treatment plan.
issues:
  fee: {label: Fee, unit: ringgit, min: 3000, max: 8000, step: 100}
  photos: {label: Photographs, options: [records only, teeth alone online, full face online]}
  visits: {label: Visits, unit: sessions, min: 1, max: 8, step: 1}
  slot: {label: Appointment time, options: [late evenings, weekday mornings, Sunday afternoons]}
agent:
  name: Dr Khoo
  role: Dentist
  brief: >-
    At 5,800 ringgit the case pays its share of your rent, and at 6,500 it also buys a new curing lamp. Under
    3,800 you lose money. You want at least 5 sessions, to let the gums settle, and ideally 6, with a final
    review; you refuse to do it in fewer than 2. Your weekday mornings are empty, while any other time means
    overtime for your nurse. And this will be lovely work, so you want his full face online, before and after.
  objection:
    text: A new clinic with a high rent needs its few big cases to pay.
    issue: fee
    cues: [rent, clinic, loan]
  stance: firm
  limits: {fee: {min: 3800}, visits: {min: 2}}
  goals:
    - {text: Cover the rent, weight: 5, when: {fee: {min: 5800}}}
    - {text: Buy the curing lamp, weight: 1, when: {fee: {min: 6500}}}
    - {text: Let the gums settle, weight: 4, when: {visits: {min: 5}}}
    - {text: Fit in a final review, weight: 1, when: {visits: {min: 6}}}
    - {text: Fill the empty mornings, weight: 5, when: {slot: [weekday mornings]}}
    - {text: Show the work off, weight: 5, when: {photos: [full face online]}}
common:
  name: Mr Rajan
  role: Patient
  brief: >-
    You are fifty-four, courteous and at present unable to say the letter F. You want this dentist. You have
    written your conditions on a card, and think a gentleman need not explain them.
  opening: {fee: 4000, photos: records only, visits: 2, slot: late evenings}
  lines:
    open:
      - Kindly excuse the whistling, Doctor. I have made a small list, and it says {terms}.
      - You have very gentle hands, so I regret being difficult. My proposal is {terms}.
    deflect:
      - One has one's preferences, Doctor.
      - I have given it due thought. It is all on the card.
    refuse:
      - With great respect, that I cannot do.
      - Then I fear I shall be taking soup for some while longer.
    accept:
      - Most satisfactory. I would smile, but let us wait.
  subjects:
    fee:
      words: [price, cost, pay, money, afford, budget, expensive, charge]
      answer: >-
        I do not say it is unreasonable, Doctor. But I have never yet been handed a bill without asking if
        something could be done, and I would not know myself if I stopped. It is only that one likes to have
        asked.
    photos:
      words: [picture, pictures, photo, camera, website, portrait, publish, privacy]
      answer: >-
        A studio on Penang Road kept my graduation portrait in its window for eleven years, turning slowly
        green. Strangers greeted me on buses. It is very important to me that my face remain my own.
    visits:
      words: [many, trips, fewer, sittings, stages, return, number, often]
      answer: >-
        My brother-in-law went in for one filling, and was still going at Deepavali, one year later. They gave
        him a calendar. I need a thing to have an end that I can see from the beginning.
    slot:
      words: [hour, schedule, daytime, night, clock, diary, weekend, when]
      answer: >-
        There is the matter of the numb lip. It passes, I am told, and no man has died of it. But someone might
        see me attempting tea, and with our neighbours I prefer to do that after dark.
partners:
  - id: needle
    need: anxious
    brief: >-
      You are terrified of the chair, and got here today on one of four tablets that your doctor prescribed; he
      will give no more. That leaves 3 sessions. Each tablet also means a hired driver, so you cannot go above
      6,200 ringgit. You are known as a calm man, and are ashamed of this.
    objection:
      text: Can face the chair only with a sedative, and has tablets for 3 sessions.
      issue: visits
      cues: [nervous, afraid, needle, tablets, fear]
    stance: bluffing
    limits: {fee: {max: 7400}, visits: {max: 3}}
    goals:
      - {text: Finish before the tablets do, weight: 6, when: {visits: {max: 3}}}
      - {text: Have enough for the driver, weight: 2, when: {fee: {max: 6200}}}
      - {text: Come after dark, weight: 1, when: {slot: [late evenings]}}
    floor: 8
    hints:
      - You would not believe what arrangements it took, simply for me to be sitting here.
      - Forgive me if I am a little slow today. Could that small tray perhaps be covered with a cloth?
    answers:
      visits: >-
        As a boy I was held down in a chair like this, and it has never left me. I need help to come through
        your door, Doctor, and my help was measured out in advance. I can only come until it is gone.
    reason: >-
      I am terrified, Doctor. My physician gave me four tablets and will give no more, and one is inside me. So
      3 sessions at most. And as I must hire a driver each time, no more than 6,200 ringgit.
  - id: scheme
    need: dull
    brief: >-
      Your club's accident fund will pay for the teeth, but under its rules a bill over 4,700 ringgit is deemed
      cosmetic and refused entirely, with no topping up. As honorary secretary you drafted that rule yourself.
      You suspect that a dentist who hears the word "fund" will begin adding things.
    objection:
      text: The club's accident fund refuses outright any bill above 4,700 ringgit.
      issue: fee
      cues: [club, fund, claim, rules, accident]
    stance: firm
    limits: {fee: {max: 4700}, visits: {max: 7}}
    goals:
      - {text: Stay within the fund's rule, weight: 6, when: {fee: {max: 4700}}}
      - {text: Remain unpublished, weight: 1, when: {photos: [records only, teeth alone online]}}
    floor: 6
    hints:
      - There are certain persons who will take a close interest in all this, I am sorry to say.
      - It happened on club premises, during a fixture. I had two witnesses initial the scoresheet.
    answers:
      fee: >-
        I do not say it is unreasonable. But there is a line, and one ringgit over is the same as a thousand
        over. I have turned down other men on that very point.
    reason: >-
      The club's accident fund is paying. By rule nine, any bill above 4,700 ringgit is cosmetic and refused
      in full, and the member may not top it up. I drafted rule nine. It was much admired.
  - id: pilot
    need: practical
    brief: >-
      You drive the harbour pilots' launch, and since the other coxswain left you are on the water from dawn to
      dusk, seven days a week. Only late evenings are free, and the night man will cover your handover just 5
      times. The hours are well beyond what they should be, so you do not advertise them.
    objection:
      text: Works every daylight hour on the pilot launch, and is free only in the late evening.
      issue: slot
      cues: [job, work, shift, harbour, colleague]
    stance: mixed
    limits: {fee: {max: 7800}, visits: {max: 7}, slot: [late evenings]}
    goals:
      - {text: Miss no shift, weight: 6, when: {slot: [late evenings]}}
      - {text: Ask only five favours, weight: 2, when: {visits: {max: 5}}}
      - {text: Pay a little less, weight: 1, when: {fee: {max: 5500}}}
    floor: 8
    hints:
      - I put off coming for a full fortnight. It is no small matter for me, getting to a dentist.
      - We were two, until Hamid went to Singapore for a better fee. They say they are advertising.
    answers:
      slot: >-
        I leave my house before dawn and I come home after dark, every day since March. I took two hours off
        once, and forty thousand tonnes stood waiting for me. I must have a time after the sun is down.
    reason: >-
      I am the only day coxswain left on the pilot launch, Sundays included. It must be late evenings. And the
      night man will cover my handover for 5 sessions, not six. He was quite definite.
  - id: champion
    need: proud
    brief: >-
      You told everyone that you had gone down with dengue. In truth your oldest rival knocked your teeth loose,
      they came out at home, and he does not know. His wife follows this clinic online. A picture of teeth alone
      would be safe, but your face would give him a story for life. Even the dentist might gossip.
    objection:
      text: An old rival must never learn what his racket did, and his wife follows the clinic online.
      issue: photos
      cues: [rival, opponent, match, secret, friends]
    stance: mixed
    limits: {fee: {max: 7000}, visits: {max: 6}, photos: [records only, teeth alone online]}
    goals:
      - {text: Keep the secret, weight: 6, when: {photos: [records only, teeth alone online]}}
      - {text: Come and go unseen, weight: 1, when: {slot: [late evenings]}}
    floor: 6
    hints:
      - Penang is a village, Doctor. Whatever is agreed here, I know who would love to go through it line by line.
      - People have been so kind, sending papaya leaf juice. They are under the impression that it is dengue.
    answers:
      photos: >-
        Of the teeth I am not shy. It is the rest of me, being attached to them. I looked to see who follows your
        page, and got as far as the letter G.
    reason: >-
      Gopal did this, and he does not know. Thirty years I have told him he has no backhand, and his wife reads
      your page daily. Records only, or the teeth alone if you wish. Never the face.
