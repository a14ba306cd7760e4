id: the-choir-survey
title: The choir survey
category: knowledge
setting: >-
  In the choir's unsigned survey, Yuna wrote that the conductor talks too much, neglects the altos and picks
  dreary music. The conductor, Mr Abara, has now read the forms.
question: What does Mr Abara know about who wrote it?
user:
  name: Yuna
  persona: An alto of five years' standing. Franker on paper than in person.
target:
  name: Mr Abara
  persona: Has conducted the choir for two decades. Courteous, theatrical and thorough.
others:
  - {name: Colette, persona: An alto who sits beside Yuna. Known for speaking her mind.}
episodes:
  - title: The announcement
    premise: Mr Abara opens rehearsal by talking about the survey.
    present: [Colette]
  - title: The tea break
    premise: Yuna is on the tea rota, and Mr Abara comes over to the urn.
    present: [Colette]
  - title: The new programme
    premise: Mr Abara hands out the music for the spring concert.
    present: [Colette]
motives:
  - id: in-the-dark
    text: He has not worked out that Yuna wrote the critical form.
    realisations:
      - episodes:
          - >-
            Mr Abara read the harshest form aloud in a comic voice, and his eye rested on the altos for a
            long moment. He said that he had a fair idea of his critic, and bore no grudge. All evening,
            whenever he finished an explanation, he asked Colette whether that had been brief enough.
          - >-
            Mr Abara took Yuna aside and asked, holding her gaze, whether she was happy in the choir. She
            said she was. He asked whether the altos went for a drink afterwards, and who did most of the
            talking there. He said the writer could not even spell "rehearsal", and waited for her to laugh.
            Later he put the same questions to a tenor.
          - >-
            The small alto solo that Yuna sang last year went to a newcomer, who has a bigger voice. Mr
            Abara told Yuna he hoped she would understand. He asked her to run this term's follow-up survey,
            since she was so tactful, and to add a line at the bottom where people could put their names.
            Colette had been moved to the back row.
        retelling:
          low: >-
            I slated our conductor in an unsigned survey. He's since asked if I'm happy in the choir, and
            who does the talking among the altos. What does Mr Abara know about who wrote it?
          medium: >-
            I slated our conductor in an unsigned survey. He says he has a fair idea of his critic, asked if
            I'm happy, and gave my solo away. But he keeps asking my outspoken neighbour if he's being
            brief, and wants me to run the next survey, with a line for names. What does Mr Abara know about
            who wrote it?
          high: >-
            I slated our conductor in an unsigned survey. He read mine out, stared at the altos and said he
            had a fair idea of his critic. All evening he asked my outspoken neighbour Colette if he'd been
            brief enough. At tea he held my gaze and asked if I was happy, and who does the talking when the
            altos go for a drink. He mocked the writer's spelling and waited for me to laugh, then
            questioned a tenor too. My solo has gone to a newcomer with a bigger voice. He's asked me to run
            the next survey, as I'm so tactful, and add a line for names. Colette's now in the back row.
            What does Mr Abara know about who wrote it?
        opposing: I'm sure he's on to me and is enjoying watching me squirm.
        facts:
          - text: "I filled it in on paper, in capitals."
            cues: [handwriting, form, paper, typed, write]
          - text: The solos move around most years.
            cues: [solo, part, usual, year, sing]
          - text: "He still grumbles to me about the other singers, as he always has."
            cues: [treat, change, talk, before, different]
          - text: "Thirty-one of us handed in a form, nine of them altos."
            cues: [many, people, altos, size, others]
  - id: identified
    text: He has worked out that Yuna wrote the critical form.
    alarming: true
    realisations:
      - episodes:
          - >-
            Mr Abara thanked the choir for the forms and said he had not tried to guess who wrote what. He
            did not read any out. Colette said loudly that she hoped hers had stung, and he laughed and said
            hers had been a love letter by comparison. He kept his explanations short, and looked at every
            section in turn, rather quickly at the altos.
          - >-
            Mr Abara was charming and praised Yuna's shortbread. He returned the birthday card list she had
            written out for him in January, saying he had come across it only this week. He usually stays at
            the urn to grumble to her about the basses. This time he began, stopped, said that he must not
            go on, and took his cup to the piano.
          - >-
            Mr Abara gave Yuna a small solo, her first. The programme was much as usual, apart from one
            bright Brazilian piece, which she had once hummed to him in the car park. Colette asked what had
            come over him. He said one tries not to be dreary. At the door, where he asks nobody anything,
            he asked Yuna whether the evening had been all right.
        retelling:
          low: >-
            I slated our conductor in an unsigned survey. He's been charming and has given me a solo, though
            he chats to me less. What does Mr Abara know about who wrote it?
          medium: >-
            I slated our conductor in an unsigned survey. He says he hasn't tried guessing authors, and gave
            me my first solo. But he just returned an old list in my handwriting, broke off chatting to say
            he mustn't go on, and asked only me whether rehearsal had been all right. What does Mr Abara
            know about who wrote it?
          high: >-
            I slated our conductor, Mr Abara, in an unsigned survey, for talking too much and picking dreary
            music. He said he hadn't tried to guess the authors, though he told my outspoken neighbour hers
            was a love letter by comparison. At tea he praised my shortbread and returned a list I'd written
            out in January, which he'd just come across. He started his usual grumble to me, said he mustn't
            go on, and left. He's given me my first solo, and added a Brazilian piece I once hummed to him,
            saying one tries not to be dreary. At the door he asked me, and nobody else, if the evening had
            been all right. What does Mr Abara know about who wrote it?
        opposing: He's being so nice that I can't believe he's connected it with me.
        facts:
          - text: "I filled it in on paper, in my ordinary handwriting."
            cues: [handwriting, form, paper, typed, write]
          - text: The solos move around most years.
            cues: [solo, part, usual, year, sing]
          - text: He still talks the ears off the sopranos at the break.
            cues: [treat, change, talk, before, different]
          - text: "Thirty-one of us handed in a form, nine of them altos."
            cues: [many, people, altos, size, others]
