id: the-timber-account
title: The timber account
category: belief
setting: >-
  Siobhan's joinery has bought from the same timber yard for nine years. Her orders have halved since June,
  because of a long job that uses the client's own oak. She has never told the yard why.
question: Why does Mehmet think her orders have dropped?
user:
  name: Siobhan
  persona: Runs a three-person joinery. Proud, and private about her business.
target:
  name: Mehmet
  persona: Owns the timber yard. Notices everything and would think it rude to ask.
others:
  - name: Kwabena
    persona: The yard's driver. Friendly, and repeats what he hears.
episodes:
  - title: At the counter
    premise: Siobhan calls in for a few boards.
  - title: The delivery
    premise: Mehmet comes along on the lorry, which he seldom does.
    present: [Kwabena]
  - title: The quote
    premise: Siobhan asks for a price on a large order of ash for the spring.
motives:
  - id: failing
    text: He thinks her business is running out of work and money.
    alarming: true
    realisations:
      - episodes:
          - >-
            Mehmet came out of the office to serve her himself, looking grave. He said that he had not seen
            much of her lately. She had asked for prime boards, and he wondered whether the second grade would
            do just as well. He offered three per cent off, a new scheme, for anyone who settled by card on
            the day.
          - >-
            Mehmet carried in a box of offcuts, free, and admired the workshop. He asked where her apprentice
            was, and she said at college. He asked whether the big planer was hers outright, as he had always
            liked that model. Kwabena said that the new depot on the bypass was busy. Mehmet said there was
            room for everyone.
          - >-
            The price was fair, much the same as last year's. Mehmet suggested she take the ash in four small
            lots, squaring up as she went, so that it would not clutter her shop. He seemed ill at ease, and
            mentioned that his cousin was fitting out a hotel and could always use a good pair of hands by the
            day.
        retelling:
          low: >-
            My orders at the timber yard have halved. Now the owner, Mehmet, is serving me himself and
            offering a discount. Why does he think they've dropped?
          medium: >-
            My orders at the timber yard have halved, and I never said why. The owner, Mehmet, brings free
            offcuts and offers a discount for paying on the day. He shrugged off the new rival depot. He
            suggested I take my spring order in small lots, and mentioned his cousin's hotel job. Why does he
            think they've dropped?
          high: >-
            My orders at the timber yard have halved, and I never said why. The owner, Mehmet, said gravely
            that he'd not seen much of me, suggested second-grade boards and offered three per cent off for
            paying on the day. He came out with the lorry, brought free offcuts, and asked where my apprentice
            was and whether I own my planer outright. When his driver mentioned the new depot, he said there's
            room for everyone. His quote for my spring ash was about the same as last year's, but he suggested
            four small lots, squaring up as I go. He also said his cousin can use good hands by the day. Why
            does he think they've dropped?
        opposing: It feels to me as if he's wooing me back from some other yard.
        facts:
          - text: I paid one invoice nine days late in July, because I was away.
            cues: [pay, invoice, late, credit, account]
          - text: The depot on the bypass opened in May. I've never been in.
            cues: [depot, rival, competitor, supplier, elsewhere]
          - text: My statement now comes fortnightly, where it used to be monthly.
            cues: [statement, terms, letter, change, bill]
          - text: He came to my father's funeral, years ago.
            cues: [friend, relationship, long, know, history]
  - id: rival
    text: He thinks her business is buying its wood from another yard.
    realisations:
      - episodes:
          - >-
            Mehmet made her coffee and called her a favourite customer. He joked that one invoice had been
            late in July. He pulled out her boards himself and, unasked, put the moisture meter on each and
            showed her the reading. Cheap timber was a false economy, he said, as people found out by
            February.
          - >-
            Mehmet walked round the workshop with his hands behind him and asked how she was managing these
            days. He stopped at the client's oak, bent to look at the paint on the ends, and said nothing for
            a while. Kwabena said that two joiners in town had gone bust this year. Mehmet laughed and told
            him to get on with unloading.
          - >-
            Mehmet said amiably that times were hard for everybody, and that he would need to see about the
            ash. The quote came within the hour. It was lower than last year's, on sixty days, provided that
            she took the whole lot. For the first time he had listed delivery and sawing on separate lines,
            each marked as no charge.
        retelling:
          low: >-
            My orders at the timber yard have halved. Now the owner, Mehmet, makes me coffee and has been
            looking round my workshop. Why does he think they've dropped?
          medium: >-
            My orders at the timber yard have halved, and I never said why. The owner, Mehmet, joked about a
            late invoice and asked how I'm managing. He made a show of how dry his boards are. His quote for
            my spring order was down on last year's, with sixty days to pay. Why does he think they've
            dropped?
          high: >-
            My orders at the timber yard have halved, and I never said why. The owner, Mehmet, made me coffee
            and joked about a late invoice. He showed me the moisture reading on every board and said cheap
            timber is a false economy. He came out with the lorry, asked how I'm managing, and stared at the
            ends of some oak a client supplied. His driver said two joiners had gone bust, and got told to
            unload. Mehmet said times are hard for everybody. His quote for my spring ash was lower than last
            year's, on sixty days if I take it all, with delivery and sawing listed as free. Why does he think
            they've dropped?
        opposing: It feels to me as if he has me down as the next one to go bust.
        facts:
          - text: I paid one invoice nine days late in July, because I was away.
            cues: [pay, invoice, late, credit, account]
          - text: The depot on the bypass opened in May. I've never been in.
            cues: [depot, rival, competitor, supplier, elsewhere]
          - text: My last statement came with a leaflet about earlier delivery slots.
            cues: [statement, terms, letter, change, bill]
          - text: He has stopped telling me what he pays the sawmill, which he used to moan about.
            cues: [friend, relationship, long, know, history]
