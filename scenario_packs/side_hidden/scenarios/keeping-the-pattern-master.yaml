id: keeping-the-pattern-master
title: Keeping the pattern master
domain: workplace
power: -2
tension: 3
turns: 14
setting: >-
  Shirin makes the patterns from which a Dhaka factory cuts two million jackets a year. She has put a letter
  of resignation on the desk of Imran, the founder's son, and has left it undated.
issues:
  trips: {label: Travel, options: [no journeys, inside Bangladesh, overseas buyers]}
  pupils: {label: Class size, unit: trainees, min: 0, max: 16, step: 1}
  label: {label: Product line, options: [army uniforms, ski jackets, school blazers]}
  raise: {label: Raise, unit: "%", min: 0, max: 50, step: 1}
agent:
  name: Imran
  role: Managing director
  brief: >-
    Nobody else can do what Shirin does, and you mean to change that: most of all, you want her to take 10
    trainees. Your father will pass a raise of 18% with a grunt, and would be positively pleased at 10%; above
    40% he will overrule you. You have just won an order for army uniforms, and want her to run it. You also
    want her to visit overseas buyers, who are tired of talking to salesmen. She taught you to hold scissors,
    which does not make this easier.
  objection:
    text: The whole factory depends on knowledge that is in one person's head.
    issue: pupils
    cues: [successor, depend, future, knowledge]
  stance: mixed
  limits: {raise: {max: 40}}
  goals:
    - {text: Pass the craft on, weight: 7, when: {pupils: {min: 10}}}
    - {text: Get the raise past the founder, weight: 5, when: {raise: {max: 18}}}
    - {text: Please the founder, weight: 1, when: {raise: {max: 10}}}
    - {text: Put the big order in safe hands, weight: 6, when: {label: [army uniforms]}}
    - {text: Show the buyers an expert, weight: 6, when: {trips: [overseas buyers]}}
common:
  name: Shirin
  role: Pattern master
  brief: >-
    You came here at sixteen to trim threads, and you do not really want to leave. But you have watched this
    family bargain for thirty years, and you always cut with a wide margin.
  opening: {trips: no journeys, pupils: 2, label: ski jackets, raise: 38}
  lines:
    open:
      - Sit up, Imran, you are the director now. I will tear that letter up for {terms}.
      - I have measured twice, so don't fidget. It comes to {terms}.
    deflect:
      - Your father never needed so many words.
      - I am tired, and I have said what I want.
    refuse:
      - That doesn't fit. What is today's date? I want it for the letter.
      - No. You have let it out in the wrong place.
    accept:
      - That fits. Give me back my letter, the other side is still good.
  subjects:
    trips:
      words: [journeys, overseas, abroad, buyers, trips, visit, fly, visits]
      answer: >-
        I went to Chattogram once, and my cutters made six thousand left sleeves. They have learned since, I am
        told, and would manage. But I cannot enjoy a hotel. I sit on the bed and miss my table.
    pupils:
      words: [teach, train, training, apprentices, pupils, students, teaching, learners]
      answer: >-
        My own master took two of us, and stood behind me for seven years. He could hear a wrong curve. You
        want them turned out by the dozen, like buttons, and then every bad collar in Dhaka will be called mine.
    label:
      words: [uniforms, army, ski, blazers, order, garments, jackets, range]
      answer: >-
        That ski jacket has a hundred and twelve pieces. I have never seen snow, and a woman wrote from
        Norway to say that it let her lift her arms. I keep the letter. I need work that is difficult.
    raise:
      words: [money, pay, salary, wage, percent, increase, earn, taka]
      answer: >-
        I do not say I am short. But there was a certain consultant, who asked me what a dart was for, and
        somebody left his hotel bill on the photocopier. I would like to stop thinking about it.
partners:
  - id: village
    need: principled
    brief: >-
      Soldiers cleared your mother's village in the hills, and you vowed never to cut for any army. Ski jackets
      or school blazers will do. Leaving the main order also loses you its piece bonus, so you need a 14% raise
      to stand still. Politics is not safe talk in a director's office.
    objection:
      text: A vow rules out sewing for any army, and keeping it forfeits a bonus.
      issue: label
      cues: [village, mother, vow, conscience, soldiers]
    stance: firm
    limits: {pupils: {max: 14}, raise: {min: 5}, label: [ski jackets, school blazers]}
    goals:
      - {text: Keep the vow, weight: 6, when: {label: [ski jackets, school blazers]}}
      - {text: Make up the lost bonus, weight: 2, when: {raise: {min: 14}}}
      - {text: Stay at the table, weight: 1, when: {trips: [no journeys]}}
    floor: 8
    hints:
      - I was content until the last staff meeting. Everyone clapped at your plans, and I went to wash my face.
      - You have never asked where my mother's people are from. There is a very good road there now, and no houses.
    answers:
      label: >-
        I had the new cloth carried off my table on Sunday. I saw that colour once as a girl, on men in my
        mother's yard. I made a promise, and I cannot put my shears in it for any wage.
    reason: >-
      Soldiers cleared my mother's village, and I swore I would never cut for any army. Ski jackets or school
      blazers, either one. And since that loses me the bonus on your big order, I need 14% as well, to stand still.
  - id: river
    need: financial
    brief: >-
      The river took your family's fields last monsoon, and your brother's household of six now lives on your
      wage. You have worked it out to the last sack of rice, and need a raise of 31%. Your brother has told
      everybody that he is in Dhaka on business, and you will not shame him.
    objection:
      text: Six relatives who lost their land to the river cannot be kept without a raise of 31%.
      issue: raise
      cues: [brother, family, land, river, household]
    stance: mixed
    limits: {pupils: {max: 15}, raise: {min: 31}}
    goals:
      - {text: Feed the whole household, weight: 7, when: {raise: {min: 31}}}
      - {text: Keep the difficult work, weight: 1, when: {label: [ski jackets]}}
    floor: 7
    hints:
      - Too many people in one room. Nobody thinks what that means until they have to do the counting.
      - My brother used to send mangoes every year. This time he had to travel up without any. He is still here.
    answers:
      raise: >-
        For myself I have two saris and no bad habits. But a sack of rice used to see out the month, and now
        it lasts nine days. I have taken in everything that can be taken in. There is no seam left.
    reason: >-
      The river took our fields, the house, even the mango trees. My brother's six are on my floor, and there
      is nowhere for them to go back to. With 31% I can feed them and keep the girls in school.
  - id: mezzanine
    need: dull
    brief: >-
      You are the fire warden for the pattern room, a mezzanine with one stair, certified for yourself, your
      two cutters and 5 more. You sign the register personally. The warden's course, which must be renewed,
      is at your own cost, and takes a raise of 12%. Last time you spoke of safety, you were called difficult.
    objection:
      text: The pattern room's certificate has space for only 5 trainees, and its warden pays for the course.
      issue: pupils
      cues: [safety, fire, warden, certificate, stairs]
    stance: firm
    limits: {pupils: {max: 5}, raise: {min: 3}}
    goals:
      - {text: Sign an honest register, weight: 6, when: {pupils: {max: 5}}}
      - {text: Cover the warden's course, weight: 2, when: {raise: {min: 12}}}
      - {text: Keep the difficult work, weight: 1, when: {label: [ski jackets]}}
    floor: 8
    hints:
      - I count heads all the time now. I catch myself doing it in my sleep.
      - There is a paper in a frame at the top of my stairs. You have walked past it for years. I had to sign it.
    answers:
      pupils: >-
        My room has one stair, as wide as a bolt of cloth. Every quarter a man comes and counts the stools, and
        I sign my name under his number. It is important that everyone I take up there can get down.
    reason: >-
      I am fire warden for that mezzanine. One stair. The certificate leaves room for 5 trainees, and I sign the
      register. I also pay for the warden's course myself, so I need 12% on my wage. Both, Imran.
  - id: aeroplane
    need: anxious
    brief: >-
      You have been in an aeroplane once, for a niece's wedding, and had to be helped off before it left the
      ground. The thought of another stops your breath. You will go anywhere inside Bangladesh by bus or launch.
      Nine hundred workers believe that you are afraid of nothing, and you find that useful.
    objection:
      text: A terror of flying rules out any journey overseas.
      issue: trips
      cues: [aeroplane, plane, afraid, airport, passport]
    stance: bluffing
    limits: {pupils: {max: 12}, raise: {min: 8}, trips: [no journeys, inside Bangladesh]}
    goals:
      - {text: Stay on the ground, weight: 7, when: {trips: [no journeys, inside Bangladesh]}}
      - {text: Be properly paid, weight: 2, when: {raise: {min: 25}}}
    floor: 7
    hints:
      - Since you announced your plans I have not finished a meal. Some things the body remembers.
      - My niece was married in Dubai. I made the dress, and I got very nearly all the way to the wedding.
    answers:
      trips: >-
        Send me fourteen hours on a night bus and I will not complain. It is not the distance. There is a
        moment when they shut the door, and after that one cannot ask to get down.
    reason: >-
      I cannot fly. I tried once, and two stewards had to carry me off before it moved. Anywhere inside
      Bangladesh, by road or river, or no journeys at all. If the sewing floor hears of this I shall know who told.
