id: the-review-on-the-wall
title: The review on the wall
category: emotion
setting: >-
  A newspaper has praised the restaurant where Thandeka is second chef, and given most of its space to a dish
  of hers. The head chef, who trained her, has said little about it.
question: How does Matteo feel about her success?
user:
  name: Thandeka
  persona: Second chef for five years. Ambitious, and still wants her teacher's good opinion.
target:
  name: Matteo
  persona: Head chef and owner, sixty-one. Theatrical about food and close about himself.
others:
  - name: Jun
    persona: The head waiter. Carries news between the dining room and the kitchen.
episodes:
  - title: The morning after
    premise: Jun reads the review aloud in the kitchen.
    present: [Jun]
  - title: Table six
    premise: Some well-known guests ask to meet whoever made the dish.
    present: [Jun]
  - title: The winter menu
    premise: Matteo and Thandeka sit down to plan the next menu.
motives:
  - id: envious
    text: He feels envious of her and stung at being overlooked.
    alarming: true
    realisations:
      - episodes:
          - >-
            Matteo went on boning a lamb while Jun read, and said that the man was right about the mackerel,
            for once. He asked whether the piece carried on over the page. He told the kitchen shortly that
            the dish went back to a sauce he had made in 1994. He said he supposed it must be framed, and took
            it into the office.
          - >-
            Jun said that table six would like a word with the chef who did the mackerel. Matteo snapped that
            nobody dragged his best cook from her stove in mid-service, and went out himself. There were two
            orders on. He came back twenty minutes later, said they had liked it, and could not remember what
            they did for a living.
          - >-
            Matteo said flatly that he would not see her mackerel become a cliché, and it was to be rested. He
            had three new dishes of his own, his first in years. Without looking up, he told her she was
            getting a rise and full charge of the lunches and the ordering, and need not make a speech. He
            would keep the evenings.
        retelling:
          low: >-
            A review praised my dish. My head chef, Matteo, barely looked up, and now he's changing the menu
            and my duties. How does he feel about my success?
          medium: >-
            A review praised my mackerel. My head chef, Matteo, is curt, but promised a frame and a rise. He
            says the dish goes back to a sauce of his. When guests asked for me, he snapped that I was busy
            and went himself. Now he's resting the dish and giving me lunches. How does he feel about my
            success?
          high: >-
            A review gave most of its space to my mackerel. My head chef, Matteo, grunted that it was right.
            He asked if the piece carried on over the page, said the dish went back to a sauce of his, and
            took the review away to be framed. When guests asked to meet me he snapped that nobody drags his
            best cook from her stove, and went himself, though we only had two orders on. Now he says flatly
            that the mackerel is to be rested before it's a cliché. He has three new dishes, and told me,
            without looking up, that I get a rise and charge of lunches and ordering. How does he feel about
            my success?
        opposing: I think he's proud underneath and gruff because he can't say it.
        facts:
          - text: It's been five weeks, and he says the framer is slow.
            cues: [review, frame, wall, paper, cutting]
          - text: Bookings are up by about a third.
            cues: [business, bookings, busy, money, customers]
          - text: A radio producer says she left a message for me with him. He'd forgotten.
            cues: [call, message, offer, interview, people]
          - text: He has always been sparing with praise, even when he's pleased.
            cues: [usual, before, normally, temper, history]
  - id: proud
    text: He feels proud of her and moved at how far she has come.
    realisations:
      - episodes:
          - >-
            Matteo kissed Thandeka on both cheeks. He laughed that critics knew nothing, and that the man had
            got the vinegar wrong. He had Jun read the bit about her patience again, then took down the copy
            Jun had pinned up and pocketed it. He spent a long time in the cold store, and came out with one
            lemon.
          - >-
            Jun said that table six would like a word with the chef who did the mackerel. Matteo beamed, and
            asked whether they had mentioned the turbot. He tied his own clean apron on Thandeka, told her to
            take her time and took over her pans. When she came back he was by the door, and her sauce had
            caught.
          - >-
            Matteo poured her wine and turned down two of her three ideas, saying fondly that they were just
            his food over again and she could do better. He changed nearly everything in the third, happily,
            until one in the morning. On the draft menu he crossed out his own turbot, which had always come
            first, saying it had had a good run.
        retelling:
          low: >-
            A review praised my dish. My head chef, Matteo, kissed me, and now he's turning down my ideas and
            changing the menu. How does he feel about my success?
          medium: >-
            A review praised my mackerel. My head chef, Matteo, kissed me, but took the cutting off the wall.
            When guests asked for me, he beamed, lent me his apron and took my pans. He fondly rejected two of
            my ideas as too like his, but dropped his own turbot from the menu. How does he feel about my
            success?
          high: >-
            A review gave most of its space to my mackerel. My head chef, Matteo, kissed me and laughed that
            critics know nothing. He asked to hear the bit about my patience again, took the cutting off the
            wall, and vanished into the cold store. When guests asked for me he beamed, asked if they'd
            mentioned his turbot, tied his apron on me and took my pans. I came back to find him by the door
            and my sauce caught. Over wine he fondly rejected two of my three winter ideas as just his food
            again, and reworked the third till one. He also crossed his own turbot off the top of the menu.
            How does he feel about my success?
        opposing: I think it's eating him up that the piece was about me.
        facts:
          - text: The fishmonger had already heard about the review, and he doesn't take that paper.
            cues: [review, frame, wall, paper, cutting]
          - text: Bookings are up by about a third.
            cues: [business, bookings, busy, money, customers]
          - text: A radio producer rang, and he left her number on my board with a little drawing.
            cues: [call, message, offer, interview, people]
          - text: He kisses everybody, including people he can't stand.
            cues: [usual, before, normally, temper, history]
