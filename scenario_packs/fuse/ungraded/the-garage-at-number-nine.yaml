id: the-garage-at-number-nine
title: The garage at number nine
category: intention
setting: >-
  Builders are turning the garage next door to Callum into a room with its own shower and entrance. His
  neighbour Shirin has only said that it will be useful.
question: What is Shirin planning?
user:
  name: Callum
  persona: Shares a driveway with Shirin. Values quiet and his parking space.
target:
  name: Shirin
  persona: A divorced bookkeeper whose father lives alone on the coast. Friendly, but private about family and money.
others:
  - {name: Jurek, persona: The builder. Happy to show anyone round.}
episodes:
  - title: A look inside
    premise: Jurek shows Callum the work, and Shirin comes out to join them.
    present: [Jurek]
  - title: The delivery
    premise: Callum takes in some parcels for Shirin and carries them round.
  - title: The driveway
    premise: Shirin asks Callum for a word about the shared drive.
motives:
  - id: guests
    text: She plans to rent the room to holiday guests.
    alarming: true
    realisations:
      - episodes:
          - >-
            Jurek showed off a walk-in shower and a neat sleeping platform reached by three steps. He had
            bricked up the old door into Shirin's kitchen and put sound board over it. Shirin said her father
            had come to see it and thought it very smart. She was worried about him, she said, all alone out
            there, and the fares were ruinous.
          - >-
            The parcels were a kettle, a small safe for keys and three identical sets of white bedding. Shirin
            said the key safe was the sort that carers use, her father had one. There was a soft armchair by the
            window, a rail with six hangers, and a framed map of the town. She had her phone out and asked
            Callum to step out of the light.
          - >-
            Shirin, who looked tired, said there might sometimes be another car, and she could not say what
            sort. She hoped he would always come to her first if anything bothered him. She had asked the
            builder twice for a finishing date, and said it really had to be done before the music festival,
            with everything else she had on.
        retelling:
          low: >-
            My neighbour Shirin is converting her garage. She's worried about her father, and she's bought a key
            safe and warned me about another car. What is she planning?
          medium: >-
            My neighbour Shirin is converting her garage, with a walk-in shower and a key safe of the sort
            carers use. She worries about her father living alone. The bed is up three steps, and the door to
            her kitchen is bricked up. She's bought three sets of white bedding and needs it done before the
            festival. What is she planning?
          high: >-
            My neighbour Shirin is converting her garage. It has a walk-in shower and a bed up three steps, and
            the door to her kitchen is bricked up and soundproofed. She says her father thought it smart, and
            she worries about him all alone. I took in a kettle, three identical sets of white bedding and a key
            safe, which she said is the sort carers use. There's an armchair, six hangers and a map of the town,
            and she had her phone out and asked me to step out of the light. She says there may be another car,
            she can't say what sort, and it must be finished before the music festival. What is she planning?
        opposing: I expect she's bringing her father to live there.
        facts:
          - {text: Her father had a fall in the spring., cues: [father, family, health, parent]}
          - {text: "She asked who does our cleaning, and whether they work Sundays.", cues: [clean, help, ask]}
          - {text: The work has planning permission., cues: [council, permission, legal]}
          - {text: She said the job should pay for itself in the end., cues: [money, cost, loan, pay]}
  - id: father
    text: She plans to move her father into the room.
    realisations:
      - episodes:
          - >-
            Jurek showed off a shower like a hotel's, with no tray, and said he had lined its walls with plywood
            so that things could be screwed on later. He had widened the old door into Shirin's kitchen and put
            the sockets at waist height. Shirin said it was costing a fortune, and that people got ninety a
            night for less round here.
          - >-
            The parcels were a kettle, a small safe for keys and a lamp that came on when you walked past.
            Shirin said the key safe was so that people could get in when she was at work. The room had no
            furniture and she had ordered none. She had chalked a long shape on the floor, and was rubbing it
            out to try it by the window.
          - >-
            Shirin, in high spirits, said there would be some coming and going, different faces, mostly mornings
            and never for long. None of them would need to park overnight. She asked whether he would mind the
            gravel being paved on her side. Then she asked whether he still played backgammon, and whether a
            radio would carry through his wall if it was rather loud.
        retelling:
          low: >-
            My neighbour Shirin is converting her garage. She's mentioned what it costs, bought a key safe and
            warned me about some coming and going. What is she planning?
          medium: >-
            My neighbour Shirin is converting her garage, with a hotel-style shower and a key safe. She says
            people get ninety a night round here, and warned me of different faces coming and going, mostly
            mornings. She's widened the door to her kitchen, has ordered no furniture, and would like to pave
            the gravel. What is she planning?
          high: >-
            My neighbour Shirin is converting her garage. It has a hotel-style shower with no tray, walls lined
            for fixing things later, waist-high sockets and a wider door to her kitchen. She says it's costing a
            fortune and people get ninety a night for less. I took in a kettle, a lamp that comes on as you
            pass, and a key safe so people can get in while she's at work. She's ordered no furniture, just
            chalked a shape on the floor. She cheerfully warned me of different faces, mostly mornings, never
            parking overnight. She'd like to pave the gravel, and asked if I still play backgammon and whether a
            loud radio would carry. What is she planning?
        opposing: I expect she's going to rent it out to tourists.
        facts:
          - {text: She says her father is as stubborn as ever., cues: [father, family, health, parent]}
          - {text: She asked whether our chemist delivers., cues: [clean, help, ask]}
          - {text: The work has planning permission., cues: [council, permission, legal]}
          - {text: She has dropped to four days a week and says money is tight., cues: [money, cost, loan, pay]}
