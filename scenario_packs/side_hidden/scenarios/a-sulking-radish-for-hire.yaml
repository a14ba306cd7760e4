id: a-sulking-radish-for-hire
title: A sulking radish for hire
domain: commerce
power: 1
tension: 2
turns: 16
setting: >-
  Haeun, who is twenty-four, draws a sulking radish that half of Korea sends to its friends. Mr Bae wants to
  license it for a chain of convenience stores. They meet in a Daejeon café that she chose for being empty.
issues:
  drawings: {label: New drawings, unit: poses, min: 4, max: 60, step: 2}
  goods: {label: Product range, options: [anything in store, stationery only, stationery and snacks]}
  royalty: {label: Royalty, unit: "%", min: 2, max: 14, step: 0.5}
  launch: {label: Launch, options: [a written note, a voice interview, a live signing, a filmed advert]}
agent:
  name: Mr Bae
  role: Licensing manager
  brief: >-
    You have promised the board a radish by summer. A royalty of 5% or less earns the campaign its full budget,
    and 9% or less at least breaks even; you may not sign above 12%. The designers want 36 new poses. You want
    the right to put it on anything in store, because the margin is in the beer fridge. And the launch needs a
    face, at a live signing or in a filmed advert. You have daughters her age, and have never understood them.
  objection:
    text: The campaign's budget was approved on the promise of a low royalty.
    issue: royalty
    cues: [board, budget, margin, boss]
  stance: bluffing
  limits: {royalty: {max: 12}}
  goals:
    - {text: Earn the full budget, weight: 4, when: {royalty: {max: 5}}}
    - {text: At least break even, weight: 1, when: {royalty: {max: 9}}}
    - {text: Keep the designers supplied, weight: 4, when: {drawings: {min: 36}}}
    - {text: Get into the beer fridge, weight: 4, when: {goods: [anything in store]}}
    - {text: Give the launch a face, weight: 4, when: {launch: [a live signing, a filmed advert]}}
common:
  name: Haeun
  role: Illustrator
  brief: >-
    This is your first real contract and you want it. An artists' forum told you never to say which clause you
    care about, and you have the advice open under the table.
  opening: {drawings: 10, goods: stationery only, royalty: 11, launch: a written note}
  lines:
    open:
      - Okay, I typed it out so I wouldn't apologise in the middle. It's {terms}.
      - Thank you for coming all this way. Um. I'm asking for {terms}.
    deflect:
      - That's just kind of where I am with it.
      - Sorry. I mean, not sorry. That's the list.
    refuse:
      - Ah. No. I practised saying that, and it's still horrible.
      - I don't think I can sign that one.
    accept:
      - Wait, really? Okay. Yes. He's going to hate being popular.
  subjects:
    drawings:
      words: [draw, artwork, pictures, sketches, workload, illustrations, images, designs]
      answer: >-
        People think he's three lines, so he must take three minutes. I did the one where he's lying under the
        desk ninety times. I can't churn him out. The fans spot a lazy eyebrow within the hour.
    goods:
      words: [products, merchandise, items, categories, beer, food, shelves, packaging]
      answer: >-
        It's probably fine? There was a duck I loved at school, and then he was on toilet cleaner, and I sort of
        went off him. I can't face throwing out my own pencil case again.
    royalty:
      words: [money, pay, rate, percent, share, cut, earn, fee]
      answer: >-
        I know it's a lot to ask. It's only that there's a professor who sold her character for a laptop, and
        takes each class to stand outside its theme park. I could manage on less. My pride can't.
    launch:
      words: [publicity, appear, appearance, camera, event, promotion, face, press, signing]
      answer: >-
        He works because everyone thinks he's them. A girl wrote that she'd always pictured a tired uncle drawing
        him, and it got her through her exams. If I turn up smiling, I take that away from her.
partners:
  - id: settlement
    need: financial
    brief: >-
      You bought out the classmate who first thought of the radish, and owe her a fixed sum every quarter. On
      the chain's sales forecast, a royalty under 7.5% would not cover the instalments. You are afraid that Mr
      Bae will back away if he hears that the character was ever shared.
    objection:
      text: Instalments to a bought-out partner take a royalty of 7.5% to cover.
      issue: royalty
      cues: [classmate, partner, owe, debt, invented]
    stance: mixed
    limits: {royalty: {min: 7.5}, drawings: {max: 54}}
    goals:
      - {text: Cover the instalments, weight: 6, when: {royalty: {min: 7.5}}}
      - {text: Draw with care, weight: 1, when: {drawings: {max: 24}}}
      - {text: Stay a mystery, weight: 1, when: {launch: [a written note, a voice interview]}}
    floor: 6
    hints:
      - I've signed one serious document in my life. I read them a lot more slowly now.
      - There were two of us at the start, in the dorm. It's all sorted out. She writes every quarter.
    answers:
      royalty: >-
        I put your sales forecast into a spreadsheet on the bus. There's a row that comes off before I get to
        me, and that row stays the same size whether he sells or not.
    reason: >-
      A classmate thought of him with me, and I bought her out, in instalments. He's all mine, it's clean. But on
      your forecast I need 7.5% just to pay her, and below that I'd be losing money by being famous.
  - id: day-job
    need: legal
    brief: >-
      You are a junior civil servant. Your permit for outside work was granted on condition that you are never
      seen promoting a business; a note or an unnamed voice is allowed. Being recognised would mean a
      disciplinary hearing. You let Mr Bae think you draw full time, since it sounds more professional.
    objection:
      text: A civil servant's permit for outside work forbids being seen to promote a business.
      issue: launch
      cues: [job, office, employer, government, weekdays]
    stance: firm
    limits: {royalty: {min: 3}, drawings: {max: 40}, launch: [a written note, a voice interview]}
    goals:
      - {text: Keep the government post, weight: 7, when: {launch: [a written note, a voice interview]}}
      - {text: Be properly paid, weight: 2, when: {royalty: {min: 8}}}
    floor: 7
    hints:
      - Thanks for doing this on a Saturday. My weeks aren't totally my own.
      - Could we swap seats? That man by the door looks like someone from my floor. No. Okay. It isn't.
    answers:
      launch: >-
        I can't have my face at it. That's really important. I went and asked someone, in a general way, and it
        came back in four days with a stamp and one sentence underlined. I read it six times on the bus.
    reason: >-
      I work at the district tax office. I have a permit to draw, but I can't be seen promoting a business, or
      there's a hearing. A written note is fine, and so is a voice interview. Nothing with my face in it.
  - id: letters
    need: principled
    brief: >-
      You lend the radish free to a helpline for children of heavy drinkers, and promised them that he would
      never sell alcohol. Stationery and snacks are harmless; anything in store means beer. You once rang that
      line yourself, which is not something to tell a man in a suit over coffee.
    objection:
      text: The radish fronts a children's helpline, and has been promised never to sell alcohol.
      issue: goods
      cues: [charity, children, helpline, volunteer, promise]
    stance: firm
    limits: {royalty: {min: 4}, drawings: {max: 48}, goods: [stationery only, stationery and snacks]}
    goals:
      - {text: Keep faith with the helpline, weight: 6, when: {goods: [stationery only, stationery and snacks]}}
      - {text: Draw with care, weight: 1, when: {drawings: {max: 20}}}
    floor: 6
    hints:
      - You're not the first people to use him, exactly. There's someone I'll have to tell about today.
      - He's on a poster in some school corridors, with a phone number. I didn't take a royalty for that one.
    answers:
      goods: >-
        I walked round one of your branches last night and stopped dead at the back wall. Some very small people
        have known him for years, and I gave my word about what he holds. I need to keep it.
    reason: >-
      He's the mascot of a helpline for kids whose parents drink. I promised them he'd never be on a can. So
      stationery, or stationery and snacks. I was one of the kids, if you were wondering.
  - id: drawer
    need: anxious
    brief: >-
      Since the radish became famous you have frozen, and have not finished a drawing in eight months. All that
      you post comes from an old folder, and 22 unseen poses are left in it. You dare not sign for more than
      you already have. Nobody knows, and a licensing manager will not be the first.
    objection:
      text: Nothing new has been drawn in eight months, and only 22 unseen poses remain.
      issue: drawings
      cues: [lately, stuck, block, ideas, folder]
    stance: bluffing
    limits: {royalty: {min: 4.5}, drawings: {max: 22}}
    goals:
      - {text: Promise only what is finished, weight: 5, when: {drawings: {max: 22}}}
      - {text: Be properly paid, weight: 1, when: {royalty: {min: 7}}}
      - {text: Stay a mystery, weight: 1, when: {launch: [a written note]}}
    floor: 5
    hints:
      - It was easier when he had two hundred followers and nobody was looking at me.
      - My desk is so clean at the moment. I've reorganised the pens by colour twice.
    answers:
      drawings: >-
        Would it matter if some had him in a scarf? From, like, two winters ago? I'd just want the number in the
        contract to be one I could go home tonight and count.
    reason: >-
      I haven't finished a drawing in eight months. I sit down and my hand won't. Everything I post is from an old
      folder, and there are 22 poses left in it. I can sign for those. Wow, I've never said that aloud.
