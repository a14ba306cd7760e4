id: the-fig-by-the-wall
title: The fig by the wall
category: desire
setting: >-
  A big fig tree in Ilse's garden leans over the wall she shares with Mr Haddad. Since August he has brought it
  up whenever they meet.
question: What does Mr Haddad want?
user:
  name: Ilse
  persona: Bought the house last year. Likes the tree and knows little about gardens.
target:
  name: Mr Haddad
  persona: A retired surveyor who lives alone. Formal, proud and roundabout.
others:
  - {name: Rima, persona: "His grown-up daughter, who visits on Sundays."}
  - {name: Declan, persona: A gardener who works for half the street.}
episodes:
  - title: The bowl
    premise: Mr Haddad knocks with a bowl of figs that fell on his side.
  - title: The gardener
    premise: Declan comes to do Ilse's hedge, and Mr Haddad appears at the wall.
    present: [Declan]
  - title: Sunday visit
    premise: Ilse meets Mr Haddad and his daughter at the gate.
    present: [Rima]
motives:
  - id: fell
    text: He wants Ilse to have the tree taken down.
    alarming: true
    realisations:
      - episodes:
          - >-
            Mr Haddad held out the bowl and would not come in. He said she was picking them too late, and that
            his father had grown them properly in Zahle, well away from the house. Ilse urged him to keep
            some, and he took one without thanking her. He asked stiffly whether she had had a full survey
            when she bought.
          - >-
            Without a good morning, he asked Declan how old the tree was and how much bigger it would get.
            Declan offered to trim the branches on his side. Mr Haddad told him curtly to leave them, as they
            were neither here nor there. He demanded to know whether figs grew back from the base, and whether
            they could do well in pots.
          - >-
            Rima said her father talked of nothing but that tree, and had been out there with his tape
            measure. He said coldly that somebody had to take an interest. She asked if the man had been about
            the kitchen drain again, and he said that was not for the street. The fig he had taken was still
            on his windowsill.
        retelling:
          low: >-
            My neighbour Mr Haddad is short with me about my fig tree. He says his father grew them, and he
            grilled the gardener about it. What does he want?
          medium: >-
            My neighbour Mr Haddad told me stiffly that I pick my figs too late, and that his father grew
            them, well away from the house. He grilled the gardener on figs in pots and how big mine will get,
            and refused a trim. He asked about my survey, and cut his daughter off about his drain. What does
            he want?
          high: >-
            My neighbour Mr Haddad brought round my fallen figs, wouldn't come in, and said I pick too late.
            His father grew them properly, well away from the house, he said. He took one without thanks,
            which is still on his windowsill, and asked if I'd had a full survey. He grilled my gardener on
            how much bigger it would get, whether figs grow back from the base, and whether they do well in
            pots. Offered a trim, he said curtly to leave the branches, they were neither here nor there. His
            daughter says he's been out with a tape measure. When she asked about the man coming for the
            drain, he cut her off. What does he want?
        opposing: I suspect he thinks I neglect that tree and would like to look after it.
        facts:
          - {text: He has pencilled some dates on his side of the wall., cues: [wall, damage, crack, house]}
          - {text: "He put a catalogue of patio shrubs through my door, with no note.", cues: [gift, garden, plants, offer]}
          - {text: He grows lovely tomatoes and gives most away., cues: [hobby, grow, gardening]}
          - {text: He has never once used my first name., cues: [before, history, argue, relationship]}
  - id: tend
    text: He wants Ilse to let him look after the tree.
    realisations:
      - episodes:
          - >-
            Mr Haddad beamed and hoped he was not disturbing her. He mentioned that he swept the fruit off his
            path daily now, because of the wasps. He had sorted the figs into two layers, and explained kindly
            that the top ones had been ready on Tuesday and the rest were split from uneven watering. He asked
            whether her side gate was kept locked.
          - >-
            He passed tea over the wall, said pleasantly that the tree had grown far too big, and asked what
            Declan charged for tree work. Declan offered to take off the limb over the wall there and then. Mr
            Haddad thanked him, but thought not before the leaves were down, and he stayed chatting until the
            saw was back in the van.
          - >-
            Rima said her father brought up that tree every Sunday, and had had too much time since the
            allotments were built on. He laughed, and admitted that it took all the light from his kitchen.
            She asked why, then, he had moved his chair to that window. He patted her hand and asked Ilse
            whether she was out at work every day.
        retelling:
          low: >-
            My neighbour Mr Haddad keeps bringing up my fig tree, very nicely. He says it's grown too big, and
            he had tea with the gardener. What does he want?
          medium: >-
            My neighbour Mr Haddad says, very sweetly, that my fig tree is too big and takes his light. He
            knew which figs were ready on Tuesday. He asked my gardener's price for tree work, but said it was
            the wrong season for cutting. His daughter says he's been idle since the allotments went. What
            does he want?
          high: >-
            My neighbour Mr Haddad brought round my fallen figs, beaming, and mentioned he sweeps them up
            daily because of wasps. He'd sorted them, and explained that some were ready on Tuesday and others
            split from uneven watering. He asked if I lock my side gate. He gave my gardener tea, said the
            tree was far too big and asked his price for tree work. Offered a limb off, he said thank you, not
            before leaf fall, and chatted until the saw was put away. His daughter says he's had too much time
            since the allotments were built on. He laughs that it takes his light, though he's moved his chair
            to that window. What does he want?
        opposing: I suspect he's being nice because he wants that tree gone.
        facts:
          - {text: "He says the wall needs repointing, like all of them in the street.", cues: [wall, damage, crack, house]}
          - {text: He mentioned that he owns a long ladder he never uses., cues: [gift, garden, plants, offer]}
          - {text: His own yard is all concrete., cues: [hobby, grow, gardening]}
          - {text: He talked the last owners into taking out a conifer., cues: [before, history, argue, relationship]}
