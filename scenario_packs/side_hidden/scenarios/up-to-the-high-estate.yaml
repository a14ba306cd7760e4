id: up-to-the-high-estate
title: Up to the high estate
domain: workplace
power: 0
tension: 2
turns: 16
setting: >-
  A Sri Lankan tea company wants its best factory officer to leave the low country and rescue a failing
  factory above Nuwara Eliya. Dilini has driven down from head office. Mr Perera receives her on his veranda.
issues:
  chain: {label: Reporting line, options: [estate superintendent, regional director, chairman alone]}
  start: {label: Handover, unit: weeks, min: 1, max: 26, step: 1}
  hands: {label: Workforce, options: [everyone stays, voluntary retirements, compulsory layoffs]}
  extra: {label: Allowance, unit: rupees, min: 10000, max: 90000, step: 2500}
agent:
  name: Dilini
  role: Personnel manager
  brief: >-
    The high factory's tea fetches less at every auction. Above all you want him there within 6 weeks, before
    the quality season; past 22 the year is lost. A monthly allowance over 35,000 rupees would have every
    other officer at your door. The board expects compulsory layoffs up there. He should report to the estate
    superintendent, as all factory officers do. The regional director would at least keep him inside the
    ordinary ladder, but you are forbidden to promise anyone the chairman's ear.
  objection:
    text: Another poor quality season will lose the factory its last good buyer.
    issue: start
    cues: [auction, buyer, season, quality]
  stance: mixed
  limits: {start: {max: 22}, chain: [estate superintendent, regional director]}
  goals:
    - {text: Catch the quality season, weight: 6, when: {start: {max: 6}}}
    - {text: Set no costly precedent, weight: 5, when: {extra: {max: 35000}}}
    - {text: Give the board its layoffs, weight: 5, when: {hands: [compulsory layoffs]}}
    - {text: Keep the usual chain of command, weight: 4, when: {chain: [estate superintendent]}}
    - {text: Keep the chairman out of it, weight: 1, when: {chain: [estate superintendent, regional director]}}
common:
  name: Mr Perera
  role: Factory officer
  brief: >-
    You have wanted to make high-grown tea all your life. But a gentleman does not lay his private affairs
    before Personnel, so you have hidden one condition among four, and ordered cake.
  opening: {chain: chairman alone, start: 24, hands: everyone stays, extra: 75000}
  lines:
    open:
      - You do me too much honour, madam, and you must take more cake. I could go up on {terms}.
      - I am the company's servant, as always. The servant humbly proposes {terms}.
    deflect:
      - Ah, madam, one cannot hurry the leaf. Your cup is getting cold.
      - These are small matters to head office, and large ones on a veranda.
    refuse:
      - It grieves me, after you have come all this way, but no.
      - Beautifully put, madam, and quite impossible.
    accept:
      - Then I must look out my pullover. You shall have a tea to be proud of.
  subjects:
    chain:
      words: [report, boss, superintendent, director, chairman, authority, superior, supervisor]
      answer: >-
        I once waited five weeks for three signatures on a fan belt, madam, and forty thousand kilos went
        sour in the troughs. I wept. If I am to save a factory, I must have the top man's ear.
    start:
      words: [start, date, soon, delay, timing, hurry, begin, wait, earlier]
      answer: >-
        The deputy would manage, I dare say. But one does not like to be bundled off, madam. There is a certain
        round of farewell dinners, and there ought to be a speech. If I went at once, people might think it had
        been easy.
    hands:
      words: [workers, layoffs, retirements, staff, jobs, dismiss, labour, redundancies]
      answer: >-
        A colleague of mine arrived at a new place with a list in his pocket. For three years there was sand
        in his bearings and nobody had seen a thing. Frightened people make very bad tea.
    extra:
      words: [money, pay, salary, bonus, monthly, raise, cost, amount]
      answer: >-
        I would not starve, madam. But there was a move once before, for which I was thanked in the newsletter,
        on page six, under the cricket. It is an old matter. Only I should rather like, this time, to be thanked
        in figures.
partners:
  - id: old-junior
    need: proud
    brief: >-
      The superintendent of the high estate was once your trainee. He took your method of withering to the
      board as his own, and was promoted on it. You will not stand before his desk and call him sir; the
      regional director would do perfectly well. You have never complained, and it would look like envy now.
    objection:
      text: The estate superintendent is a former trainee who rose on stolen work.
      issue: chain
      cues: [trainee, rival, history, know, grudge]
    stance: firm
    limits: {start: {min: 2}, extra: {min: 25000}, chain: [regional director, chairman alone]}
    goals:
      - {text: Never call that man sir, weight: 7, when: {chain: [regional director, chairman alone]}}
      - {text: Be paid for the cold, weight: 2, when: {extra: {min: 50000}}}
    floor: 7
    hints:
      - I am not altogether a stranger to that place, you know. There are people there who will remember me.
      - I have trained eleven young men in my time. Ten of them still send a card at New Year.
    answers:
      chain: >-
        I have taken orders cheerfully from all sorts. But I looked in the company directory to see whose
        door it would be, and then I went for rather a long walk. There must be other doors.
    reason: >-
      Your superintendent was my trainee. He carried my withering method to the board under his own name, and
      now he has a driver. I will not call him sir. The regional director will do as well as the chairman.
  - id: born-there
    need: principled
    brief: >-
      Nobody at head office knows that your mother plucked tea on that estate, or that its workers pooled
      their wages to send you to school. You vowed never to turn one of them out. Those who choose to retire
      may go with your blessing. You took your stepfather's surname long ago, and have let people assume.
    objection:
      text: A vow forbids dismissing the people whose collection once paid for a boy's schooling.
      issue: hands
      cues: [mother, born, childhood, school, vow]
    stance: firm
    limits: {start: {min: 4}, extra: {min: 15000}, hands: [everyone stays, voluntary retirements]}
    goals:
      - {text: Turn nobody out, weight: 7, when: {hands: [everyone stays, voluntary retirements]}}
      - {text: Leave things in order, weight: 1, when: {start: {min: 10}}}
    floor: 7
    hints:
      - You need not describe the road to me, madam. I had thought I should never have to face it again.
      - My first pair of shoes had sixty owners, in a manner of speaking. I have them still.
    answers:
      hands: >-
        I cannot put those people out, madam. I read your muster roll last night, and I knew the older names
        from fifty years ago. I have had more from them than I can repay. Whoever wishes to retire goes with my
        blessing.
    reason: >-
      My mother plucked on that estate. Those people put in a coin each to send me to school, and I swore I
      would never turn one of them out. Let everyone stay, or let it be voluntary retirements. I shall sack nobody.
  - id: exam
    need: practical
    brief: >-
      Your daughter sits her A levels in 15 weeks, for the third and last time. You drive her to her classes
      at dawn and teach her chemistry at night, and the company house goes with the job. You cannot move before
      her last paper. She has begged you to tell nobody that she has failed twice.
    objection:
      text: A daughter's last attempt at her examinations ends in 15 weeks.
      issue: start
      cues: [daughter, children, family, exams, home]
    stance: mixed
    limits: {start: {min: 15}, extra: {min: 30000}}
    goals:
      - {text: See the examinations through, weight: 6, when: {start: {min: 15}}}
      - {text: Be paid for the cold, weight: 1, when: {extra: {min: 50000}}}
      - {text: Arrive as a friend, weight: 1, when: {hands: [everyone stays]}}
    floor: 6
    hints:
      - Forgive the papers on the dining table. We have been doing sums in this house until all hours.
      - I make no allowance for age, madam. At fifty-four I have had to learn the whole periodic table again.
    answers:
      start: >-
        I need those weeks, madam. We have a date ringed on my kitchen calendar, and the government chose it.
        Twice it has come and gone, and this is the last time they allow. I cannot move my household before
        then.
    reason: >-
      My daughter sits her A levels for the third time, and there is no fourth. I am her driver and her
      chemistry master. Her last paper is in 15 weeks, and I will come up the very next morning.
  - id: hoppers
    need: financial
    brief: >-
      Your wife quietly supplies lunches to three offices in town, and her earnings pay the bank for your
      son's course in Melbourne. On a mountain she will have no customers. It takes 57,500 rupees a month to
      replace them. She cooks in the company's kitchen, on the company's gas, so you can hardly explain.
    objection:
      text: The move ends a wife's lunch trade, which pays a loan of 57,500 rupees a month.
      issue: extra
      cues: [wife, son, loan, business, family]
    stance: bluffing
    limits: {start: {min: 3}, extra: {min: 57500}}
    goals:
      - {text: Keep paying the bank, weight: 6, when: {extra: {min: 57500}}}
      - {text: Be free of petty signatures, weight: 1, when: {chain: [regional director, chairman alone]}}
    floor: 6
    hints:
      - One educates a child, madam, and finds that the whole household has been enrolled.
      - That is only my wife, with the big pans. She cooks rather a lot for two people, I have always said so.
    answers:
      extra: >-
        My own wants are a pullover and a newspaper. But not everything that comes into this house appears
        in your files, and some of it will not travel. What goes out on the fifth will go out regardless.
    reason: >-
      My wife sells eighty lunches a day from your kitchen, madam, and they pay the loan for our son's
      studies. There are no offices on a mountain. I must have 57,500 rupees a month, or the bank takes her land.
