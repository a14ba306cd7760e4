id: three-weeks-with-halina
title: Three weeks with Halina
category: knowledge
setting: >-
  Femi's mother-in-law, Halina, is visiting from Poland. She speaks only Polish in the house, so Femi and
  his wife talk freely in English in front of her.
question: How much of their English does Halina follow?
user:
  name: Femi
  persona: Has about forty words of Polish. Has said some things this month that he would not want translated.
target:
  name: Halina
  persona: A retired pharmacist. Proud, watchful, and never idle.
others:
  - {name: Kasia, persona: Femi's wife and Halina's daughter. Translates when she remembers to.}
episodes:
  - title: Sunday dinner
    premise: Over Halina's cooking, Femi makes a remark to Kasia in English.
    present: [Kasia]
  - title: At the shops
    premise: Femi takes Halina into town while Kasia is at work.
  - title: The film
    premise: The three of them spend an evening in front of the television.
    present: [Kasia]
motives:
  - id: little
    text: She understands next to nothing of what they say in English.
    realisations:
      - episodes:
          - >-
            Femi muttered to Kasia that he could not face another dumpling, and pushed one round his plate.
            Halina looked at him sharply and took the plate away. Later, smiling and in his brightest voice,
            he told Kasia that the dill was the worst part. Halina beamed back at him. The next day there
            was a bunch of it in his lunchbox.
          - >-
            In the chemist's Halina went straight to the right shelf, read the ingredients on two boxes and
            tapped the cheaper one. The assistant said, without looking up, that they were two for one
            today. Halina, who had walked a mile that morning to save on butter, paid for one. She said
            "Thank you very much" in a beautiful accent.
          - >-
            Halina waved away the Polish subtitles, saying she had the wrong glasses, and laughed at the
            comedy whenever they did. During a dull stretch Femi said quietly to Kasia that he thought he
            had left Halina's cake in the oven with the heat on. Halina went on knitting. When the smell
            reached the room she was first to the kitchen.
        retelling:
          low: >-
            My Polish mother-in-law, Halina, supposedly has no English. She took my plate when I grumbled
            about her dumplings, yet keeps giving me dill, which I've complained about. How much of their
            English does Halina follow?
          medium: >-
            My Polish mother-in-law, Halina, supposedly has no English. But she took my plate when I
            muttered about her dumplings, and she reads medicine boxes and laughs along with comedies. Then
            again, she's thrifty and ignored a spoken two-for-one offer, and kept knitting when I said I'd
            left her cake in the oven. How much of their English does Halina follow?
          high: >-
            My Polish mother-in-law, Halina, supposedly has no English. When I muttered about her dumplings
            and pushed one round my plate, she took it away sharply. When I said brightly that the dill was
            the worst part, she beamed and put some in my lunchbox. She's a retired pharmacist, and at the
            chemist's she read the ingredients and said thank you in a beautiful accent. But the assistant
            mentioned a two-for-one offer and she bought one, though she'll walk a mile for cheap butter.
            She skips the subtitles and laughs when we do. When I said I'd left her cake in the oven she
            kept knitting, then ran once she smelled it. How much of their English does Halina follow?
        opposing: I have a nasty feeling she's been taking in every word.
        facts:
          - text: She studied Russian and some Latin at school.
            cues: [school, learn, study, language, lessons]
          - text: "She was close to tears over the cake, which was for a neighbour."
            cues: [cake, oven, burn, react, upset]
          - text: She watches our faces very closely whenever we talk.
            cues: [face, watch, look, listen, talk]
          - text: "This is her third visit, and the longest."
            cues: [visit, stay, before, long, often]
  - id: most
    text: She understands nearly all of what they say in English.
    alarming: true
    realisations:
      - episodes:
          - >-
            Femi cleared his plate, smiled at Halina, and told Kasia in his brightest voice that the dill
            was the worst part. Halina smiled back and gave him a second helping. She asked Kasia what he
            had said, and Kasia said that he loved it. On Tuesday Halina made the soup again, and served the
            dill in a saucer on the side.
          - >-
            In the chemist's Halina pointed at what she wanted and held out her purse for Femi to pick the
            coins. The assistant asked whether she needed a bag, and she looked blankly at him. While Femi
            was telling a friend on the phone that the parking ran out at ten past, she put down a scarf she
            had been admiring and buttoned her coat.
          - >-
            Halina asked for Polish subtitles, but there were none, so she knitted with her head down.
            During a dry exchange between two lawyers she had a fit of coughing, a moment before Femi
            laughed. Afterwards Kasia translated his question about what time she wanted waking. Halina said
            seven, and that he need not bother about the coffee, which Kasia had left out.
        retelling:
          low: >-
            My Polish mother-in-law, Halina, supposedly has no English, and looks blank in shops. But since
            I complained about her dill, it's come on the side. How much of their English does Halina
            follow?
          medium: >-
            My Polish mother-in-law, Halina, supposedly has no English. She looks blank in shops and asks my
            wife what I've said. But after I smilingly complained about dill, she served it on the side. And
            she buttoned her coat while I was telling someone on the phone that our parking was running out.
            How much of their English does Halina follow?
          high: >-
            My Polish mother-in-law, Halina, supposedly has no English. I cleared my plate and said with a
            smile that the dill was the worst part. She asked what I'd said, my wife told her I loved it,
            and I got seconds. Next time the dill came on the side. At the chemist's she pointed, had me
            pick out her coins and looked blank about a bag, but she buttoned her coat as I told a friend
            our parking was running out. She wanted subtitles for a film, then knitted, and coughed just
            before I laughed at a line. Later she answered a bit of my question, about coffee, that my wife
            hadn't translated. How much of their English does Halina follow?
        opposing: I'm probably being silly, since she can't even buy aspirin without me.
        facts:
          - text: She studied Russian at school. She does something on her tablet with earphones every morning.
            cues: [school, learn, study, language, lessons]
          - text: Kasia swears she never passed on anything about the dill.
            cues: [dill, wife, kasia, translate, tell]
          - text: "She hardly looks up when we talk, though her needles sometimes stop."
            cues: [face, watch, look, listen, talk]
          - text: "This is her third visit, and the longest."
            cues: [visit, stay, before, long, often]
