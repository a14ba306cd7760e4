id: the-new-chair
title: The new chair
category: emotion
setting: >-
  After nine years, Goran lost the vote for chair of the allotment society to his friend Meilin, who had
  been talked into standing. They still have neighbouring plots.
question: How does Goran feel about the change?
user:
  name: Meilin
  persona: The new chair. Conscientious, and anxious to keep an old friend.
target:
  name: Goran
  persona: A retired bus inspector. Does things properly and does not discuss himself.
others:
  - {name: Ansa, persona: The society's treasurer. Notices more than she says.}
episodes:
  - title: The handover
    premise: Goran brings Meilin the society's keys and papers.
  - title: The water meeting
    premise: Meilin chairs her first meeting, about a leaking main.
    present: [Ansa]
  - title: Over the fence
    premise: Meilin and Goran are both working their plots on a Sunday.
    present: [Ansa]
motives:
  - id: relieved
    text: He is relieved to have been freed from the job.
    realisations:
      - episodes:
          - >-
            Goran brought the papers round at eight the morning after the vote, loose in three carrier bags.
            He would not come in. He dropped the keys on the step, said she would find out soon enough what
            people were like, and asked her to take his number off the gate by the weekend. He had his
            fishing rods in the car.
          - >-
            Goran came late and sat at the back with his arms folded. When Meilin proposed scrapping the
            watering rota he had devised, Ansa looked round at him nervously. He was asleep. Woken and asked
            for his view, he said that it was a matter for the chair. He voted with the rest and left before
            the end, taking two biscuits.
          - >-
            Goran hardly spoke all morning. He had dug over the corner that had been brambles for nine years
            and put in asparagus. A member came to complain to him about a bonfire, and he pointed at Meilin
            with his trowel before the man had finished. Ansa remarked that he had stopped carrying his
            stomach tablets. He grunted, and passed Meilin some spare seedlings.
        retelling:
          low: >-
            I unseated my friend Goran as allotment chair. He dumped the papers on me next morning, and now
            says little and just digs. How does Goran feel about the change?
          medium: >-
            I unseated my friend Goran as allotment chair. He dumped the papers next morning, wouldn't come
            in, and wanted his number off the gate. He left my first meeting early, having dozed while we
            scrapped his rota. He barely talks, but he's cleared his brambles at last and passed me some
            seedlings. How does Goran feel about the change?
          high: >-
            I unseated my friend Goran as allotment chair. At eight next morning he brought the papers in
            carrier bags, wouldn't come in, said I'd find out what people are like, and wanted his number
            off the gate. He had fishing rods in the car. At my first meeting he sat at the back, arms
            folded, and slept while I proposed scrapping his rota. He said it was a matter for the chair,
            voted for it and left early. On Sunday he hardly spoke. He's cleared nine years of brambles for
            asparagus, and points complainers to me. Our treasurer says he's stopped carrying his stomach
            tablets. He gave me some seedlings. How does Goran feel about the change?
        opposing: I think I've wounded him badly and he can hardly bear to be near me.
        facts:
          - text: He didn't ask a single person to vote for him.
            cues: [vote, campaign, election, stand, before]
          - text: He's always been a man of few words when he's gardening.
            cues: [talk, quiet, usual, speak, silent]
          - text: "His wife sent me a jar of plums, with no note."
            cues: [wife, family, home, others, say]
          - text: The vote was twenty-two to seventeen.
            cues: [close, margin, result, count, many]
  - id: hurt
    text: He is hurt to have been pushed out of the job.
    alarming: true
    realisations:
      - episodes:
          - >-
            Goran came with a bottle of wine and said that it was the best thing that could have happened to
            him. He had indexed nine years of papers and put on top a list of everything achieved in that
            time. He stayed an hour and joked about lie-ins. The key to the notice board was missing; he
            said it would turn up.
          - >-
            Goran sat in the front row and led the applause. When Meilin proposed scrapping the watering
            rota he had devised, he said it was an excellent idea, and asked only that the minutes record
            why it had been brought in. Over tea he told Ansa that he had quite forgotten the vote, and that
            with the two Okafors away the margin had really been three.
          - >-
            Goran called over that he had never had so much time. His beans, usually the first in, were
            still in their tray. He told Meilin, laughing, that the gate had been left unlocked at ten past
            six on Tuesday and again on Friday, not that it was his business. He had brought his flask, and
            for once only the one cup.
        retelling:
          low: >-
            I unseated my friend Goran as allotment chair. He brought wine and says he's never had so much
            time, though his beans aren't in. How does Goran feel about the change?
          medium: >-
            I unseated my friend Goran as allotment chair. He brought wine, says it's the best thing that
            could have happened, and applauds my ideas. He did want the reasons for his old rota minuted,
            and he's worked out the margin allowing for absentees. He also tells me, laughing, whenever the
            gate's left unlocked. How does Goran feel about the change?
          high: >-
            I unseated my friend Goran as allotment chair. He brought wine, joked about lie-ins and called
            it the best thing that could have happened. The papers came indexed, with a list of his years'
            achievements on top, but without the notice board key. At my first meeting he led the applause
            and backed scrapping his rota, asking only that we minute why it was brought in. He said he'd
            forgotten the vote, and that allowing for absentees the margin was really three. He says he's
            never had so much time, yet his beans aren't in. He laughingly told me exactly when the gate was
            left unlocked. His flask came with one cup, for once. How does Goran feel about the change?
        opposing: I think he's glad to be shot of it and I'm fretting over nothing.
        facts:
          - text: He'd had his speech of thanks typed out on the night.
            cues: [vote, campaign, election, stand, before]
          - text: We've shared his flask most Sundays for years.
            cues: [flask, cup, usual, tea, sunday]
          - text: "His wife sent me a jar of plums, with no note."
            cues: [wife, family, home, others, say]
          - text: The vote was twenty-two to seventeen.
            cues: [close, margin, result, count, many]
