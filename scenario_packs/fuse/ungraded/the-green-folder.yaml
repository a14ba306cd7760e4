id: the-green-folder
title: The green folder
category: intention
setting: >-
  Wiremu is seven and in Ms Baptiste's class. She has started keeping a folder of his work, and has asked his
  mother to a meeting with the head before the end of the year.
question: What is Ms Baptiste planning?
user:
  name: Aroha
  persona: Wiremu's mother. Disliked school herself and is wary of meetings.
target:
  name: Ms Baptiste
  persona: An experienced teacher who gathers her evidence first and will not discuss a proposal at the gate.
others:
  - {name: Wiremu, persona: Seven. A dreamy boy whose reports of his day are patchy.}
episodes:
  - title: At the gate
    premise: Ms Baptiste has a quick word with Aroha at home time.
    present: [Wiremu]
  - title: The book bag
    premise: Aroha unpacks Wiremu's bag with the teacher looking on, and asks about his day.
    present: [Wiremu]
  - title: Open afternoon
    premise: Parents are invited in to look round the classroom.
    present: [Wiremu]
motives:
  - id: skip
    text: She plans to propose that he skip a year.
    realisations:
      - episodes:
          - >-
            Ms Baptiste said warmly that she loved having Wiremu, but he was not getting much out of her
            lessons and had spent the morning under a table. She did not want another year like this for him.
            She asked when exactly his birthday was, and how he got on with his cousins, the big ones, and
            whether he minded being the smallest.
          - >-
            The bag held a worksheet with only the last question done, and a drawing of a drain. Ms Baptiste
            smiled at the one answer and said not to trouble him with the rest. Wiremu said a lady had taken
            him out to do puzzles, and it went on so long that he missed lunch, because she had to go to her
            car for another book.
          - >-
            Every child had a times-table rocket on the wall except Wiremu, whose desk stood by itself. Ms
            Baptiste brought Aroha tea, said gently that his handwriting was well behind, and offered her own
            books for joining up over the summer, as he would be expected to have it. A tall boy in the
            corridor called out that he would see him Thursday.
        retelling:
          low: >-
            My son Wiremu's teacher told me kindly that he gets little from lessons. She's had him assessed
            and asked me to meet the head. What is she planning?
          medium: >-
            My son Wiremu's teacher is lovely, but says he gets little from lessons and his handwriting is
            behind. He alone has no times-table rocket. He does just the last question on worksheets, and she
            smiles. A lady tested him so long she needed another book, and the teacher asked if he likes his
            big cousins. What is she planning?
          high: >-
            My son Wiremu's teacher says she loves having him, but he gets little from lessons, spent a
            morning under a table, and shouldn't have another year like this. She asked his birthday, how he
            gets on with his big cousins and whether he minds being smallest. He did only the last question on
            a worksheet, and she said to leave the rest. A lady did puzzles with him so long she fetched
            another book. He sits alone and is the only one with no times-table rocket. Over tea the teacher
            said gently that his handwriting is well behind and he'll be expected to join up after the summer.
            A tall boy said he'd see him Thursday. What is she planning?
        opposing: I'm sure she's going to say he should be kept down a year.
        facts:
          - {text: At home he mostly takes things apart., cues: [home, play, interest]}
          - {text: He says school is the same thing over and over., cues: [like, feel, bored, school]}
          - {text: He corrected my change at the dairy last week., cues: [maths, reading, numbers, ability]}
          - {text: His hearing and eyesight were checked and are fine., cues: [health, hearing, eyes, test]}
  - id: repeat
    text: She plans to propose that he repeat the year.
    alarming: true
    realisations:
      - episodes:
          - >-
            Ms Baptiste said, without smiling, that Wiremu had corrected her about eels in front of everyone,
            and had been right. She said briskly that the class he was in was not the right fit. She asked
            when exactly his birthday was, whether he had come early, and if he was very attached to anyone on
            his table. Then she turned away.
          - >-
            The bag held a worksheet with every answer right and a bare tick. It was on yellow paper, and
            Aroha had seen the others coming out with white. Wiremu said a lady had taken him out to do
            puzzles and they had finished really quickly. He recited his reading book at speed, looking at his
            mother. Ms Baptiste turned the page and said that would do.
          - >-
            Ms Baptiste handed Aroha, without a greeting, a long, vivid story of Wiremu's, written out in an
            adult's hand. She said shortly that she sent him to another class on Thursdays, where he took the
            lead. Wiremu said they had a sandpit. She gave another parent a form for next year's camp, and
            when Aroha held out her hand she said not now.
        retelling:
          low: >-
            My son Wiremu's teacher told me bluntly that his class is not the right fit. She's had him
            assessed and asked me to meet the head. What is she planning?
          medium: >-
            My son Wiremu's teacher is frosty and says his class doesn't fit. He gets everything right on his
            own special worksheets and rattles off his reading book without looking. She handed me a vivid
            story of his that an adult wrote out. She sends him to another class, with a sandpit, where he
            takes the lead. What is she planning?
          high: >-
            My son Wiremu's teacher said, unsmiling, that he'd rightly corrected her about eels and that his
            class doesn't fit. She asked his birthday, whether he came early and if he's attached to anyone on
            his table. He got a bare tick for a perfect worksheet, on yellow paper where the others had white.
            A lady did puzzles with him and they finished really quickly. He recites his reading book at
            speed, looking at me, while the teacher turns the page. She handed me his vivid story, in an
            adult's handwriting, without a hello. He takes the lead in another class he visits, which has a
            sandpit. When I wanted his camp form she said not now. What is she planning?
        opposing: I think she's decided he's gifted and should go up a year.
        facts:
          - {text: "He can talk about eels for an hour, and adults love it.", cues: [home, play, interest]}
          - {text: "He comes home worn out, except on Thursdays.", cues: [like, feel, bored, school]}
          - {text: He asks me what the signs in shops say., cues: [maths, reading, numbers, ability]}
          - {text: His hearing and eyesight were checked and are fine., cues: [health, hearing, eyes, test]}
