id: borrowing-a-surveyor
title: Borrowing a surveyor
domain: workplace
power: 0
tension: 4
turns: 14
setting: >-
  At an engineering firm in Kathmandu, Prakash's footbridge team needs to borrow a surveyor from Sabina's
  roads team. The last time she lent him anything, it came back late and with a goat's toothmarks in it.
issues:
  surveyor: {label: Surveyor, options: [veteran Gopal, young Nima, an intern]}
  span: {label: Secondment, unit: days, min: 10, max: 90, step: 5}
  kit: {label: Instrument, options: [old theodolite, laser scanner, total station]}
  bill: {label: Overhead, unit: "%", min: 0, max: 100, step: 5}
  memo: {label: Announcement, options: [joint memo, nothing in writing]}
agent:
  name: Prakash
  role: Head of footbridges
  brief: >-
    You have seven gorges to survey before the rains. That takes 60 days, your chief concern, and fewer than
    20 would not repay the walk. You want veteran Gopal, who has never had to measure anything twice, and the
    laser scanner, which spares him the cliffs. Sabina wants your project to carry part of her team's overhead
    meanwhile: 30% is in your budget, and 85% is the most you could survive. A joint memo would be pleasant,
    since the directors think that you two cannot work together.
  objection:
    text: Seven villages lose their bridge money if the sites are not surveyed before the rains.
    issue: span
    cues: [rains, gorges, villages, deadline]
  stance: mixed
  limits: {span: {min: 20}, bill: {max: 85}}
  goals:
    - {text: Survey all seven gorges, weight: 6, when: {span: {min: 60}}}
    - {text: Get the best surveyor, weight: 5, when: {surveyor: [veteran Gopal]}}
    - {text: Keep people off the cliffs, weight: 5, when: {kit: [laser scanner]}}
    - {text: Stay within budget, weight: 5, when: {bill: {max: 30}}}
    - {text: Be seen to cooperate, weight: 1, when: {memo: [joint memo]}}
common:
  name: Sabina
  role: Head of roads
  brief: >-
    The directors have told you to help, so you must agree to something. You see no reason to make it
    enjoyable, or to tell Prakash anything that he could repeat at lunch.
  opening: {surveyor: an intern, span: 20, kit: old theodolite, bill: 90, memo: nothing in writing}
  lines:
    open:
      - I've been told to be collegial. This is what it looks like. You get {terms}.
      - You only come up these stairs when you want something. It's {terms}.
    deflect:
      - I run a department, Prakash, not a lending library.
      - Was there more, or did you come for the heater?
    refuse:
      - No. Try it with a piece of string.
      - Absolutely not, and you can tell the directors I said so.
    accept:
      - Agreed. And keep everything away from the goats.
  subjects:
    surveyor:
      words: [gopal, nima, intern, person, veteran, experienced, senior, man]
      answer: >-
        I lent you Sarita three years ago, and she now has the desk next to yours. I'd trained her from
        nothing. I cried in the stairwell, if you want to know. I need my good people where I can see them.
    span:
      words: [long, duration, time, weeks, period, return, length, longer]
      answer: >-
        Last time you said three weeks and it was eleven. I spent Dashain on a landslide, holding the staff
        myself, while my family sent photographs of the food. I can't forgive that yet. This year you can do the
        hurrying.
    kit:
      words: [scanner, laser, theodolite, equipment, kit, station, gear, machine]
      answer: >-
        It would probably come back in one piece. But there's only one nice thing in this department, and I like
        seeing it on its shelf. If it's going to be admired on some mountain, I'd rather it wasn't you standing
        beside it.
    bill:
      words: [money, cost, budget, charge, pay, percent, costs, recharge]
      answer: >-
        Roads earns the money and footbridges gets the calendar, every year, with the smiling children. I've
        paid for your printer since the earthquake. It's important that you find out, once, what things cost.
    memo:
      words: [memo, writing, announce, directors, publicity, circular, notice, joint]
      answer: >-
        It wouldn't do any harm, I suppose. But you'd be the one drafting it, and there's a certain word you
        used before. Logistical. It isn't much. I'd just rather not be a paragraph in your good news.
partners:
  - id: calibration
    need: dull
    brief: >-
      The laser scanner came into the country free of duty, for one named highway project. Customs may ask
      to see it there at any time, and if it is anywhere else the firm owes the duty threefold. The other
      instruments can go where they like. You ticked that box yourself to save money, and never told the directors.
    objection:
      text: The scanner was imported free of duty, and may not leave one highway project.
      issue: kit
      cues: [customs, duty, import, paperwork, inspection]
    stance: firm
    limits: {span: {max: 80}, bill: {min: 15}, kit: [old theodolite, total station]}
    goals:
      - {text: Keep customs satisfied, weight: 7, when: {kit: [old theodolite, total station]}}
      - {text: Make footbridges pay, weight: 2, when: {bill: {min: 50}}}
    floor: 7
    hints:
      - I filled in a form last year in a great hurry. I think about it more than I think about my wedding.
      - A man from the airport rings me now and then, to ask whether everything is still where I said it would be.
    answers:
      kit: >-
        I need that scanner where it is. I stood in a shed at the airport and signed for one job in one
        district, with my own name. They can come and look whenever they like, and I can't show them an empty
        shelf.
    reason: >-
      The scanner came in duty-free, for the highway only. If customs finds it in one of your gorges we owe
      three times the duty, over my signature. Take the total station or the theodolite. Nobody checks on those.
  - id: wager
    need: proud
    brief: >-
      At the directors' dinner you announced that roads would close the year in profit, or you would give up
      your office to the head of buildings, who laughed. You are just short. Moving 65% of your overhead to
      Prakash would do it. A joint memo would look well too. He must not learn that he can rescue you.
    objection:
      text: A public boast about the year's profit can be made good only by shedding 65% of the overhead.
      issue: bill
      cues: [boast, bet, dinner, profit, accounts]
    stance: bluffing
    limits: {span: {max: 85}, bill: {min: 65}}
    goals:
      - {text: Make good the boast, weight: 7, when: {bill: {min: 65}}}
      - {text: Look generous in public, weight: 1, when: {memo: [joint memo]}}
    floor: 7
    hints:
      - I said something in front of witnesses this winter. Unlike some people, I then consider myself bound.
      - The head of buildings was in here with an instrument yesterday, measuring my window. For curtains, he said.
    answers:
      bill: >-
        The books close in July, and there's one line at the bottom that several people will turn to first.
        I know what it says today. I've been through every other drawer in this department.
      memo: >-
        Oh, write your memo. It would do me no harm just now to look like a woman with resources to spare.
    reason: >-
      I told the directors' table that roads would end the year in profit, or buildings could have my office.
      I'm short. If you carry 65% of my overhead I'm over the line, by about the price of a samosa.
  - id: last-season
    need: principled
    brief: >-
      After twenty-five years of field camps, Gopal asked you for one season at home, to save his marriage.
      You gave your word, and you have never broken it to anyone under you. He would go if ordered, which is
      why he must not be asked. Nima or an intern can go. His troubles are not yours to repeat.
    objection:
      text: Gopal has been promised, in confidence, a whole season at home.
      issue: surveyor
      cues: [promise, confidence, marriage, home, private]
    stance: firm
    limits: {span: {max: 70}, bill: {min: 5}, surveyor: [young Nima, an intern]}
    goals:
      - {text: Keep a promise to Gopal, weight: 7, when: {surveyor: [young Nima, an intern]}}
      - {text: Spare the scanner, weight: 1, when: {kit: [old theodolite, total station]}}
    floor: 7
    hints:
      - When I tell somebody a thing will be so, it is so. You might try it as a management technique.
      - People come in here and shut the door, you know. Grown men. I keep a box of tissues behind the maps.
    answers:
      surveyor: >-
        I can't give you that man. I know him, he'd be packed in an hour and never say a word. In twenty-five
        years he has asked me for one thing, only once, and I gave him an answer.
    reason: >-
      Gopal has been in camps for twenty-five years, and his wife has had enough. I promised him this one
      season at home. You can have Nima, who is nearly as good, or an intern. And you never heard this.
  - id: slope
    need: anxious
    brief: >-
      You certified a hillside above a school, and have lain awake over it ever since. Everyone says that it is
      sound. You mean to have your whole team and every instrument back to measure it again before the first
      rain, which leaves 35 days. An engineer who doubts her own signature is finished, so you tell nobody.
    objection:
      text: Everyone must be back within 35 days to recheck a slope above a school.
      issue: span
      cues: [slope, school, worry, monsoon, sleep]
    stance: mixed
    limits: {span: {max: 35}, bill: {min: 25}}
    goals:
      - {text: Recheck the slope before the rain, weight: 6, when: {span: {max: 35}}}
      - {text: Make footbridges pay, weight: 1, when: {bill: {min: 50}}}
      - {text: Have the return date on paper, weight: 1, when: {memo: [joint memo]}}
    floor: 6
    hints:
      - Do you ever take out something you signed, just to look at it again? No. I don't suppose you do.
      - I have three forecasts on my phone now. And I drive home the long way, past a playground.
    answers:
      span: >-
        Just now I can spare almost anything. But there's a small job I want everyone here for, and it's no
        use once the ground is wet. It isn't on the schedule. It's probably nothing.
      memo: >-
        On second thoughts, do put it in a memo, with the day they come back underlined, and both our names.
    reason: >-
      I passed a slope above a school, and I can't stop seeing it move. The figures are fine. I still want
      everyone back to measure it again before the rain, and that means 35 days. I haven't slept since February.
