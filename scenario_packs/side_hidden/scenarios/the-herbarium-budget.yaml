id: the-herbarium-budget
title: The herbarium budget
domain: workplace
power: 2
tension: 3
turns: 14
setting: >-
  A Swedish university's biology department must spend less. Ingrid, its new head, has reached the herbarium,
  where Dr Sjöberg has kept half a million dried plants in order since before she was a student.
issues:
  rooms: {label: Premises, options: [present attic, campus basement, suburban depot]}
  cut: {label: Cut, unit: "%", min: 0, max: 30, step: 1}
  teach: {label: Teaching, options: [no courses, small seminars, big lectures]}
  post: {label: Assistant, unit: hours, min: 0, max: 40, step: 2}
agent:
  name: Ingrid
  role: Head of department
  brief: >-
    The dean wants 20% off the herbarium's running costs. Even 8% would show the other groups that nobody is
    spared, and under 4% you cannot report at all. The assistant is paid from another account, and you need
    that post down to 12 hours a week to staff the genetics lab. The attic is promised to a new professor, so
    the plants should go to the campus basement or the suburban depot. And somebody must give the big
    first-year lectures. You could impose all this, but he would appeal, and appeals take two years.
  objection:
    text: The dean has made the savings the test of a new head of department.
    issue: cut
    cues: [dean, faculty, deficit, target]
  stance: firm
  limits: {cut: {min: 4}}
  goals:
    - {text: Meet the dean's figure, weight: 5, when: {cut: {min: 20}}}
    - {text: Show that nobody is spared, weight: 1, when: {cut: {min: 8}}}
    - {text: Staff the genetics lab, weight: 5, when: {post: {max: 12}}}
    - {text: Clear the attic, weight: 5, when: {rooms: [campus basement, suburban depot]}}
    - {text: Cover the first-year course, weight: 5, when: {teach: [big lectures]}}
common:
  name: Dr Sjöberg
  role: Curator
  brief: >-
    You have outlasted six heads of department by defending everything equally. You know that this time
    something must go, and you do not intend to show her where it would hurt.
  opening: {rooms: present attic, cut: 2, teach: no courses, post: 36}
  lines:
    open:
      - I have read your memorandum and corrected the Latin. My own proposal is {terms}.
      - Please do not lean on that cabinet. The collection can bear {terms}.
    deflect:
      - Your predecessor said much the same. I believe he is in consulting now.
      - My position is set out in the appendix, which I gather nobody opened.
    refuse:
      - I must decline, and I should like that minuted.
      - No. I have the appeal form here, as it happens.
    accept:
      - Very well. We have survived two fires, and I suppose we shall survive this.
  subjects:
    rooms:
      words: [attic, basement, depot, move, building, space, relocate, rooms]
      answer: >-
        The other rooms are drier, I am told, and the plants would not know the difference. But there is a light
        up here at about three, and I can put my hand on any name without looking. A man gets used to things.
    cut:
      words: [budget, money, savings, costs, percent, funding, spending, reduce]
      answer: >-
        I already turn the envelopes inside out. Last winter I bought the mounting paper myself, and told
        no one. What is taken from a collection in a bad year has never once come back in a good one.
    teach:
      words: [teach, lectures, courses, seminars, students, class, lecturing, undergraduates]
      answer: >-
        I could do it, I suppose, after a fashion. But there are sheets here that have still not been named, and
        they are better company. If you ask which I would rather do with a morning, it is not a difficult
        question.
    post:
      words: [helper, technician, staff, help, post, staffing, employee, hands]
      answer: >-
        I ran this place alone for one year. Beetle got into the daisies and I did not find it until Easter,
        by which time we had lost Gotland. It is essential to have a second pair of eyes.
partners:
  - id: matching
    need: dull
    brief: >-
      A foundation pays for scanning the collection, provided that the university keeps up its own share.
      A cut of more than 11% trips paragraph 14, and the whole grant must be repaid. You accepted it without
      sending it through the faculty's grants office, and would prefer that this not come up.
    objection:
      text: A foundation's grant must be repaid if the university cuts its share by more than 11%.
      issue: cut
      cues: [foundation, grant, scanning, donor, conditions]
    stance: bluffing
    limits: {cut: {max: 11}, post: {min: 6}}
    goals:
      - {text: Stay clear of paragraph 14, weight: 6, when: {cut: {max: 11}}}
      - {text: Avoid a removal, weight: 2, when: {rooms: [present attic]}}
    floor: 6
    hints:
      - I was up late with a document I had not looked at for some years. It has not improved.
      - You admired the new scanner as you came in. You did not ask how we came by it.
    answers:
      cut: >-
        Every March I send our accounts to a second address, and they read every line. They took it all back
        from Lund once, which was a smaller matter. It is essential that your side keep up its share, or we lose
        theirs too.
    reason: >-
      A foundation pays for our scanning, so long as the university keeps up its share. Take more than 11% and
      paragraph 14 obliges us to repay the whole grant. I ought to have sent it through the faculty. I did not.
  - id: deed
    need: legal
    brief: >-
      You have lately reread the deed by which a baron gave the core of the collection. If the sheets leave
      the present attic, even for the basement, they revert to his heirs, who have been talking to an auction
      house. You fear that a head of department in need of savings might think this rather a good idea.
    objection:
      text: Under a deed of gift, the oldest sheets revert to the donor's heirs if they leave the attic.
      issue: rooms
      cues: [deed, gift, heirs, baron, owns, history]
    stance: firm
    limits: {cut: {max: 26}, post: {min: 2}, rooms: [present attic]}
    goals:
      - {text: Keep the sheets from the heirs, weight: 7, when: {rooms: [present attic]}}
      - {text: Lose little money, weight: 1, when: {cut: {max: 11}}}
    floor: 7
    hints:
      - People who give things to universities are seldom as absent-minded as one would wish.
      - A young man in a good coat called in May. He said his great-great-grandfather had chosen the view.
    answers:
      rooms: >-
        The stairs are bad and the roof is worse, and I have no love for either. But not all of this is ours
        in quite the way you suppose. It is ours for as long as it sits still.
    reason: >-
      The baron's deed names this attic. If his sheets leave it, for the basement or anywhere else, they
      revert to the heirs, who have an auctioneer waiting. They must remain in the present attic or be lost.
  - id: protege
    need: loyal
    brief: >-
      You talked your assistant, Amal, out of a safe job at the hospital laboratory, and promised that she
      would not regret it. She has just taken a flat for herself and her son on the strength of it, and needs
      26 hours a week to keep it. She has forbidden you to plead her circumstances to anyone.
    objection:
      text: An assistant who gave up a safe job on a promise cannot manage on under 26 hours.
      issue: post
      cues: [promise, colleague, hired, recruited, owe]
    stance: mixed
    limits: {cut: {max: 23}, post: {min: 26}}
    goals:
      - {text: Keep the promise to Amal, weight: 6, when: {post: {min: 26}}}
      - {text: Keep the mornings free, weight: 1, when: {teach: [no courses]}}
      - {text: Lose little money, weight: 1, when: {cut: {max: 11}}}
    floor: 6
    hints:
      - I was once very persuasive, for a single afternoon. One goes on answering for it.
      - The drawing on that cabinet is a dandelion. The artist is six, and has just got a bedroom of his own.
    answers:
      post: >-
        I talked a young person out of a permanent job, at my own kitchen table, and I was rather eloquent. I
        gave my word. A flat has been taken on the strength of it. I cannot go back and say I was mistaken.
    reason: >-
      I talked Amal out of a permanent job at the hospital. She has taken a flat for herself and her boy on my
      word, and below 26 hours she loses it. She would be furious to know that I had told you.
  - id: podium
    need: anxious
    brief: >-
      Nineteen years ago you froze before three hundred students, stood mute for several minutes, and left by
      the fire door. You have arranged your whole career so as never to face a hall again. Small seminars you
      can manage. You suspect that Ingrid was in the audience, and you pray that she has forgotten.
    objection:
      text: A terror of large audiences rules out the big lectures, though seminars are bearable.
      issue: teach
      cues: [audience, speaking, nerves, afraid, hall]
    stance: bluffing
    limits: {cut: {max: 28}, post: {min: 10}, teach: [no courses, small seminars]}
    goals:
      - {text: Never face the hall again, weight: 7, when: {teach: [no courses, small seminars]}}
      - {text: Keep some help, weight: 2, when: {post: {min: 20}}}
    floor: 7
    hints:
      - There is one line of your memorandum that I have been reading at four in the morning.
      - They offered me the society's medal once, at a banquet in very grand premises. I asked them to post it.
    answers:
      teach: >-
        Round a table, with a hand lens, I am thought quite good. The other kind I have tried. You began here
        in the autumn, did you not, about nineteen years ago? No, it is of no consequence.
    reason: >-
      I stood before three hundred students and could not make a sound. I left by the fire door. It comes back
      if I so much as pass the hall. Small seminars I can do, or nothing at all, but not the big lectures.
