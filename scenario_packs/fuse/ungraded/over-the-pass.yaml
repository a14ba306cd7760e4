id: over-the-pass
title: Over the pass
category: knowledge
setting: >-
  Ingrid is on a five-day mountain walk with Rohan, whom she met in a hostel. He says he did the route some
  years ago, and he has been leading the way.
question: How well does Rohan know the route?
user:
  name: Ingrid
  persona: A fit walker on her first long trek. Happy to follow, until she starts thinking.
target:
  name: Rohan
  persona: A sociable traveller with a great many stories. Dislikes being fussed over.
others:
  - {name: Marisol, persona: Keeps the hut where they spend the second night. Brisk and busy.}
episodes:
  - title: The fork
    premise: On the first morning the path divides and there is no sign.
  - title: The hut
    premise: They reach Marisol's hut and talk about the way ahead.
    present: [Marisol]
  - title: The river
    premise: On the third day they come down to a river that they have to cross.
motives:
  - id: secondhand
    text: He knows the route only from what he has read about it.
    alarming: true
    realisations:
      - episodes:
          - >-
            Rohan went left at the fork without breaking step, and he was right. He named every peak on the
            skyline and gave its height. He said the lake was two hours and forty minutes away, and that it
            was a jewel in a bowl of granite. When they came round the rock and saw it, he stopped dead and
            took thirty photographs.
          - >-
            Rohan greeted Marisol by name and ordered her famous lentil soup before seeing the menu. She
            said she never remembered faces. He went looking for the washroom upstairs, and Marisol said it
            had always been across the yard. Ingrid asked which part of the pass he had found hardest, and
            he said that most people find the last two hundred metres a slog.
          - >-
            Rohan had promised stepping stones below a split pine, and there they were. He had said nothing
            of the hour of bog before them, and had started the day in his only dry socks. He crossed first
            and handed Ingrid over. On the far bank he said that the finest view was just ahead on the
            right. It was on the left.
        retelling:
          low: >-
            Rohan, who's leading our trek, says he's done it before. He names every peak and never takes a
            wrong turn, but a bog caught him out. How well does Rohan know the route?
          medium: >-
            Rohan, who's leading our trek, says he's done it before. He takes the right forks and has every
            peak's height and exact timings. But an hour of bog caught him out, and he couldn't find the
            hut's washroom. When I asked what he'd found hardest, he told me what most people find hardest.
            How well does Rohan know the route?
          high: >-
            Rohan, who's leading our trek, says he's done it before. He took an unsigned fork correctly,
            gave every peak's height, and said the lake was two hours forty away, a jewel in a bowl of
            granite. Then he stopped dead at it and took thirty photos. He greeted the hut keeper by name
            and ordered her famous soup, but looked upstairs for a washroom that's always been across the
            yard. Asked what he'd found hardest, he said most people find the last stretch a slog. The
            stepping stones were just where he promised, but he wore his only dry socks into an hour of bog,
            and put a view on the wrong side. How well does Rohan know the route?
        opposing: He's so sure of every turn that I think he must have been here.
        facts:
          - text: The guidebook at the hut describes the walk from the other end.
            cues: [book, guide, map, direction, view]
          - text: He says his pictures from last time are on an old phone.
            cues: [photo, picture, proof, last, before]
          - text: He goes to his bunk early and has his phone on for a good while.
            cues: [night, evening, phone, prepare, check]
          - text: The weather has been clear the whole way.
            cues: [weather, rain, fog, cloud, conditions]
  - id: firsthand
    text: He knows the route from having walked all of it himself.
    realisations:
      - episodes:
          - >-
            Rohan stood at the fork for some time, chose the right-hand path, and had to bring them back
            after twenty minutes. He said the trees had been smaller. He could not name a single peak when
            Ingrid asked. At a dull, stony stream he made her fill both bottles, though the map showed
            another ahead. The other one was dry.
          - >-
            Rohan called Marisol by the wrong name, and she said she did not recall him. Talking over his
            shoulder to Ingrid, he ducked as he went into the dark bunkroom; Ingrid, behind him, hit her
            head on the beam. At supper he borrowed her map and studied it at length, and he was out by a
            day about when they would reach the road.
          - >-
            Rohan led them to a spot where there was no bridge, only two rusted bolts in the rock, and
            swore. Ingrid's map showed the footbridge half a mile upstream, and there it was, its planks
            still yellow. Before the next slope, which looked like plain grass, he stopped to pull on his
            long trousers. It was thick with nettles further up.
        retelling:
          low: >-
            Rohan, who's leading our trek, says he's done it before. He's taken a wrong fork and missed a
            bridge, though he was right about the water. How well does Rohan know the route?
          medium: >-
            Rohan, who's leading our trek, says he's done it before. He took a wrong fork, can't name any
            peaks, and led us to rusty bolts instead of a bridge. Still, he had us fill up before a stream
            that proved dry, and ducked a beam in the hut that I walked into. How well does Rohan know the
            route?
          high: >-
            Rohan, who's leading our trek, says he's done it before. He took a wrong fork, saying the trees
            had been smaller, and can't name one peak. He made me fill both bottles though the map showed
            another stream, which turned out dry. He got the hut keeper's name wrong and she didn't recall
            him. He ducked a beam in the dark bunkroom without looking, and I hit it. He pored over my map
            and was a day out about the road. At the river he led us to two rusted bolts; the bridge, with
            new planks, was upstream where my map said. Then he put on long trousers before a slope that
            turned out to have nettles. How well does Rohan know the route?
        opposing: I'm starting to think he got the whole thing off the internet.
        facts:
          - text: He has no guidebook with him. My map is this year's edition.
            cues: [book, guide, map, direction, view]
          - text: He says his pictures from last time are on an old phone.
            cues: [photo, picture, proof, last, before]
          - text: He plays cards until lights out and never looks anything up.
            cues: [night, evening, phone, prepare, check]
          - text: The weather has been clear the whole way.
            cues: [weather, rain, fog, cloud, conditions]
