id: the-saturday-stall
title: The Saturday stall
category: intention
setting: >-
  Nadia and Oskar have run a bread stall together at the Saturday market for four years. This autumn
  Oskar has started changing how things are done.
question: What is Oskar planning?
user:
  name: Nadia
  persona: Does the selling and the accounts. Quick to worry, slow to ask a direct question.
target:
  name: Oskar
  persona: Does most of the baking. A man of few words who likes to have a thing settled before he mentions it.
others:
  - {name: Wim, persona: The market manager. Chatty and not discreet.}
  - {name: Tess, persona: A student who helps on the stall. Eager and observant.}
episodes:
  - title: The notebook
    premise: Nadia arrives at the bakehouse early and finds Oskar writing his recipes down for the first time.
    present: [Tess]
  - title: The manager's visit
    premise: Wim stops at the stall and mentions that Oskar has been to see him.
    present: [Wim]
  - title: The mixer
    premise: The old dough mixer breaks down, and Nadia and Oskar must decide what to do about it.
motives:
  - id: leave
    text: He plans to leave the business to Nadia and move on.
    alarming: true
    realisations:
      - episodes:
          - >-
            Oskar was weighing out what he usually judges by hand and writing it in a notebook, with notes
            on the oven's cold corner. He had Tess shape the rye alone and did not correct her until she
            had finished. "It should work whoever is standing here," he said. He seemed more cheerful than
            he had been in months.
          - >-
            Wim said Oskar had been asking about the paperwork for the pitch, and whether it needed two
            signatures. Oskar said he was only tidying things up. Later he introduced Nadia to the miller,
            whom he had always dealt with himself, and told them both the stall had its best year ahead.
          - >-
            Oskar spent all Sunday repairing the mixer and made Nadia watch how the belt goes on. She
            suggested a new one on a three-year loan in both their names. He said that was a long time to
            be tied to a mixer, and paid for the parts himself.
        retelling:
          low: >-
            Oskar, who I run a bread stall with, has started writing down his recipes, and he didn't want
            us to take a loan for a new mixer. What do you think he's planning?
          medium: >-
            I run a bread stall with Oskar. Lately he's writing his recipes down and having our helper bake
            alone. He asked the market manager whether our pitch needs two signatures, and he turned down a
            joint loan for a mixer. Yet he's cheerful and says our best year is ahead. What is he planning?
          high: >-
            I run a bread stall with Oskar. Last month I found him writing down his recipes, right down to
            our oven's cold corner, and having our helper shape the rye alone. He said it should work whoever
            is standing there. He's been really cheerful, and says the stall's best year is ahead. Then the
            market manager let slip that Oskar had asked whether our pitch needs two signatures, and Oskar
            introduced me to the miller he's always handled himself. When the mixer broke he fixed it, made
            me watch, and said three years was a long time for a joint loan. What is he planning?
        opposing: My feeling is that he's getting us ready to open a second stall.
        facts:
          - {text: He paid for the mixer parts out of his own pocket., cues: [money, pay, loan, mixer, cost]}
          - {text: He hasn't changed the flour order at all., cues: [flour, order, supplier, miller, more]}
          - {text: "He's been sleeping better, he says, and he whistles.", cues: [mood, happy, seem, feel, tired]}
          - {text: "When I brought up next summer's festival, he said I should decide.", cues: [future, plan, ask, next, year]}
  - id: expand
    text: He plans to propose that they open a second stall.
    realisations:
      - episodes:
          - >-
            Oskar was weighing out what he usually judges by hand and writing it in a notebook, with a
            second column in which every figure was doubled. He shut it when Nadia came in. He had Tess
            shape the rye alone, and asked her whether she had any friends who liked early mornings.
          - >-
            Wim said Oskar had been asking how long the waiting lists were at the other markets he runs.
            Oskar reddened and changed the subject. All morning he kept a tally of the customers who came
            after they had sold out. He said he was tired of doing the same thing every Saturday.
          - >-
            Oskar said the mixer was not worth mending, and showed Nadia one he had already found, far
            bigger than the old one. He asked what exactly was in their joint account, and whether she
            could manage the stall on a Saturday without him. She said she supposed so, and he nodded.
        retelling:
          low: >-
            Oskar, who I run a bread stall with, has started writing down his recipes, and he wants us to
            buy a much bigger mixer. What do you think he's planning?
          medium: >-
            I run a bread stall with Oskar. Lately he's writing his recipes down in secret, and he asked if
            I could manage a Saturday without him. He says he's tired of the routine. He also counts the
            customers we turn away, and wants us to buy a far bigger mixer. What is he planning?
          high: >-
            I run a bread stall with Oskar. Last month I found him writing down his recipes, with a second
            column of doubled figures, and he shut the book on me. He asked our helper if she had friends who
            like early mornings. The market manager let slip that Oskar had asked about waiting lists at other
            markets, and Oskar went red. He says he's tired of the same thing every Saturday, and he counts the
            customers we turn away. When the mixer broke he'd already found a far bigger one. Then he asked
            what's in our account, and if I could manage the stall without him. What is he planning?
        opposing: My feeling is that he's getting ready to leave me with the stall.
        facts:
          - {text: He asked whether I'd be comfortable with a loan in both our names., cues: [money, pay, loan, mixer, cost]}
          - {text: He asked the miller about the price by the pallet., cues: [flour, order, supplier, miller, more]}
          - {text: He's been restless and a bit short with me., cues: [mood, happy, seem, feel, tired]}
          - {text: "When I asked what was going on, he said he'd tell me once he'd done his sums.", cues: [future, plan, ask, next, year]}
