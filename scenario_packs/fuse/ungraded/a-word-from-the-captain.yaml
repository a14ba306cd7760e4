id: a-word-from-the-captain
title: A word from the captain
category: knowledge
setting: >-
  Thandeka is keeping two things from her amateur volleyball team: a shoulder that needs treatment, and a
  trial she had with a rival club. Her captain, Noor, has said that a little bird told her something.
question: Which piece of news has reached Noor?
user:
  name: Thandeka
  persona: The team's best hitter. Hates to let anyone down.
target:
  name: Noor
  persona: The captain. Has friends everywhere, and prefers hints to confrontations.
others:
  - {name: Bea, persona: The youngest in the squad. Keen for more time on court.}
episodes:
  - title: Tuesday training
    premise: Noor changes the usual drills and brings Bea into Thandeka's position.
    present: [Bea]
  - title: The away match
    premise: The team plays a close match, and Noor decides who is on court.
    present: [Bea]
  - title: The lift home
    premise: Noor drives Thandeka home and talks about next season.
motives:
  - id: trial
    text: She has heard about Thandeka's trial with the rival club.
    alarming: true
    realisations:
      - episodes:
          - >-
            Noor put Bea in Thandeka's position for half the session and asked Thandeka whether she was
            feeling all right in herself. She said nobody should play on through gritted teeth. Then she had
            Thandeka serve forty balls at the others for receiving practice. She taught the new hand signals
            at the end, while Thandeka was sent to take down the second net.
          - >-
            Noor started Bea and kept Thandeka on the bench, telling her to put a jacket on and stay warm.
            At one set all she brought her on and fed her every ball until they won. In the huddle she said,
            rather loudly, that nobody else in the league would set for Thandeka like that. She asked her to
            carry the ball bag.
          - >-
            Noor said that people have to look after themselves, and that she wished they would talk to her
            sooner. She asked whether the late training slot was a nuisance, since it could be moved. She
            was ordering next season's shirts, and had put names on all but a couple. At the gate she said
            there was no rush, but April would be helpful.
        retelling:
          low: >-
            I'm hiding a bad shoulder and a trial elsewhere. My captain, Noor, has heard something. She
            benched me, then played me hard. Which piece of news has reached Noor?
          medium: >-
            I'm hiding a bad shoulder and a trial elsewhere. My captain, Noor, has heard something. She
            asked if I felt all right, benched me, and said people must look after themselves. She also had
            me serve forty balls, taught the new signals while I was elsewhere, and offered to move our
            training slot. Which piece of news has reached Noor?
          high: >-
            I'm hiding a bad shoulder and a trial elsewhere. My captain, Noor, has heard something. She
            tried a youngster in my position and said nobody should play through gritted teeth. Then she had
            me serve forty balls, and taught the new signals while I took down a net. At the match she
            benched me and told me to stay warm, then brought me on, fed me every ball, and said nobody else
            would set for me like that. Driving home she said people must look after themselves. She offered
            to move our late training slot, and said a couple of next season's shirts have no name yet, and
            April would be helpful. Which piece of news has reached Noor?
        opposing: My guess is that she's heard I'm injured and is trying to protect me.
        facts:
          - text: "Her cousin works at my physio's clinic, and her flatmate referees at the other club."
            cues: [who, bird, source, told, friends]
          - text: "When our setter hurt her wrist, Noor wouldn't let her touch a ball for a month."
            cues: [before, injury, others, usual, past]
          - text: League registration closes at the end of April.
            cues: [april, date, season, deadline, when]
          - text: We're fourth in the table with five matches left.
            cues: [table, league, results, matches, team]
  - id: shoulder
    text: She has heard about Thandeka's trouble with her shoulder.
    realisations:
      - episodes:
          - >-
            Noor put Bea in Thandeka's position and said that a team cannot depend on someone who might not
            be there. She was curt, and said she disliked finding things out from other people. She scrapped
            the serving drill for an hour of footwork, which nobody needed. Afterwards she had Thandeka stay
            behind to help work out the new hand signals.
          - >-
            Noor played Thandeka only in the back row, passing, and sent the big points to Bea, even when it
            cost them the second set. She said that loyalty was a fine thing, up to a point. When Thandeka
            reached for the ball bag on the top rack of the bus, Noor told Bea that it was the youngest's
            job, which was news to Bea.
          - >-
            Noor said she had watched a friend make a stupid decision at Thandeka's age and regret it for
            years. She asked whether there was anything Thandeka wanted to tell her, and drove a mile in
            silence. Then she said she had ordered next season's shirts, Thandeka's with the rest, and that
            the autumn matches mattered more than these. She lifted the kit out herself.
        retelling:
          low: >-
            I'm hiding a bad shoulder and a trial elsewhere. My captain, Noor, has heard something. She's
            curt, but still consults me on tactics. Which piece of news has reached Noor?
          medium: >-
            I'm hiding a bad shoulder and a trial elsewhere. My captain, Noor, has heard something. She's
            curt, talks about loyalty, and says the team can't depend on someone who might not be there.
            She's also swapped serving practice for footwork, kept me to passing, and had me help devise the
            new signals. Which piece of news has reached Noor?
          high: >-
            I'm hiding a bad shoulder and a trial elsewhere. My captain, Noor, has heard something. She
            curtly said we can't depend on someone who might not be there, and that she dislikes finding
            things out from others. She swapped serving for footwork, then had me help devise the new
            signals. At the match she kept me in the back row, even when it cost a set, and said loyalty was
            fine up to a point. She made our youngest get the bag off the top rack. Driving home she
            mentioned a friend's stupid decision and asked if I had anything to tell her. She's ordered my
            shirt for next season, and says autumn matters more. Which piece of news has reached Noor?
        opposing: My guess is that she's heard about the other club and is punishing me.
        facts:
          - text: "Her cousin works at my physio's clinic, and her flatmate referees at the other club."
            cues: [who, bird, source, told, friends]
          - text: "When our setter left for another team, Noor took her off the tactics chat the same day. I'm still on it."
            cues: [before, leave, others, usual, past]
          - text: Shirts are printed with our names and can't be returned.
            cues: [shirt, order, season, kit, next]
          - text: We're fourth in the table with five matches left.
            cues: [table, league, results, matches, team]
