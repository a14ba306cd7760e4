id: a-hundred-and-sixty-guests
title: A hundred and sixty guests
category: desire
setting: >-
  Yuna and Mateo have booked a hall for a June wedding. The invitations are due at the printer, and Mateo has
  still not approved the proof.
question: What does Mateo want?
user:
  name: Yuna
  persona: A dentist who keeps the wedding spreadsheet. Takes people at their word.
target:
  name: Mateo
  persona: A bus mechanic from a large family. Goes along with things for longer than he should.
others:
  - {name: Pilar, persona: Mateo's mother. Has opinions and many cousins.}
  - {name: Graham, persona: The hall's events manager.}
episodes:
  - title: The tasting
    premise: The couple go to the hall to choose the menu.
    present: [Graham]
  - title: Lunch with Pilar
    premise: Mateo's mother arrives with more names for the list.
    present: [Pilar]
  - title: The proof
    premise: Late one evening Yuna puts the invitation proof in front of Mateo.
motives:
  - id: smaller
    text: He wants a much smaller wedding on the same day.
    realisations:
      - episodes:
          - >-
            Mateo barely ate. He stood for a while where the top table would be, looking down the length of the
            room, and asked Graham whether everyone would be facing this way. Then he asked how much of the
            deposit they would lose if they pulled out. On the way to the car he stopped to look into the little
            library off the lobby.
          - >-
            Pilar read out fourteen more names. Mateo asked who each one was, and at the ninth he said he could
            not do this any more and went out to the yard. Pilar said he had hidden in the garage at his own
            tenth birthday. When he came back he reminded Yuna that the registrar still needed their passports
            by Friday.
          - >-
            Mateo said that when he looked at it he felt sick, and that it had all got away from him. He asked
            how many they were printing and whether it could wait a week. Yuna went to bed upset. In the morning
            she saw that he had collected the rings, a month early, and left the box by the kettle.
        retelling:
          low: >-
            My fiancé Mateo won't approve our wedding invitations. He asked the hall about the deposit and says
            it's all got away from him. What does he want?
          medium: >-
            My fiancé Mateo asked what we'd lose if we pulled out of the hall, and says the invitation makes him
            feel sick. He walked out while his mother was adding names, saying he couldn't do this any more.
            Afterwards he reminded me about our passports for the registrar, and he's collected the rings. What
            does he want?
          high: >-
            My fiancé Mateo barely ate at our wedding tasting. He asked if everyone would be facing the top
            table, and what we'd lose if we pulled out, then stopped to look into the hall's little library.
            When his mother added fourteen names he said he couldn't do this any more and walked out. She says
            he hid in the garage at his tenth birthday. He came back and reminded me the registrar needs our
            passports. The invitation makes him feel sick, he says, and it's all got away from him. He asked how
            many we're printing and if it could wait a week. He's collected the rings a month early. What does
            he want?
        opposing: I'm afraid he isn't ready and would like to put the whole thing off.
        facts:
          - {text: He's booked his two weeks off in June., cues: [honeymoon, leave, work, date]}
          - {text: He's been sleeping badly since the new year., cues: [mood, sleep, stress, seem]}
          - {text: Our parents are paying for about half., cues: [money, cost, pay]}
          - {text: He's asked me twice whether the groom has to make a speech., cues: [speech, family, guests, people]}
  - id: later
    text: He wants to put the wedding off for a year or more.
    alarming: true
    realisations:
      - episodes:
          - >-
            Mateo tried everything and had Graham laughing. He said it seemed a lot of money for one dinner, and
            Yuna offered to halve the numbers. He said no, if they did it they should have everybody. While she
            found her coat she heard him asking whether the hall was nice in other seasons, and how far ahead
            its diary went.
          - >-
            Pilar read out fourteen more names. Mateo groaned that they would need a stadium, then thought of
            two she had forgotten. He remarked that his cousin in Quito could not travel this year, and it would
            be a shame without him. Pilar said he had not seen that cousin since he was six. She asked about his
            suit, and he said he was losing weight first.
          - >-
            Mateo said it was beautiful and kissed the top of her head. He said he envied couples who just did
            it with two witnesses. Yuna said they could, next month if he liked, and he laughed and said his
            mother would kill him. He asked whether people ever sent a card first with only the names on, and
            details to follow.
        retelling:
          low: >-
            My fiancé Mateo won't approve our wedding invitations. He says it's a lot of money for one dinner,
            and he jokes about the guest list. What does he want?
          medium: >-
            My fiancé Mateo says our wedding is a lot of money, jokes we'll need a stadium, and envies couples
            with just two witnesses. But he didn't take up my offer to halve the numbers, and he added two names
            himself. He hasn't got a suit, and he's sorry a distant cousin can't travel this year. What does he
            want?
          high: >-
            My fiancé Mateo was great fun at our wedding tasting. He said it was a lot for one dinner, but when
            I offered to halve the numbers he said we should have everybody. I heard him ask how far ahead the
            hall's diary goes. He groaned that his mother's list needs a stadium, then added two names, and said
            it's a shame a cousin he hasn't seen since he was six can't travel this year. He's losing weight
            before buying a suit. He says he envies couples with two witnesses; I offered that, next month, and
            he said his mother would kill him. He asked about cards with only names on. What does he want?
        opposing: I think it's the size of the thing that bothers him, and he'd like it tiny.
        facts:
          - {text: He hasn't got round to asking for time off in June., cues: [honeymoon, leave, work, date]}
          - {text: He's as affectionate as ever., cues: [mood, sleep, stress, seem]}
          - {text: Our parents are paying for about half., cues: [money, cost, pay]}
          - {text: "He gave a long, funny speech at his sister's wedding.", cues: [speech, family, guests, people]}
