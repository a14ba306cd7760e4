id: the-kitchen-on-mill-lane
title: The kitchen on Mill Lane
category: knowledge
setting: >-
  Arash volunteers at a community kitchen run by Dolores. He has learned by chance that their building is to
  be sold in June, and has not dared to raise it with her.
question: Does Dolores know about the building?
user:
  name: Arash
  persona: Washes up and drives the van. Does not like to bring bad news.
target:
  name: Dolores
  persona: Founded the kitchen twelve years ago. Keeps her own counsel and her own paperwork.
others:
  - {name: Kofi, persona: A retired joiner who does the kitchen's odd jobs.}
episodes:
  - title: The visitor
    premise: A man with a laser measure comes through during the lunch service.
    present: [Kofi]
  - title: The donation
    premise: A local firm gives the kitchen two thousand pounds, and the three discuss how to spend it.
    present: [Kofi]
  - title: The calendar
    premise: Dolores and Arash sit down to plan the rest of the year.
motives:
  - id: informed
    text: She has already been told that the building is being sold.
    realisations:
      - episodes:
          - >-
            Dolores, who challenges every stranger at the door, went on ladling while the man measured the
            room. When he stood looking about, she pointed her spoon at the cupboard with the meters in it.
            Kofi asked who he was, and she said some fellow from the landlord, and to mind the rice. She
            sang through the washing-up as usual.
          - >-
            Dolores said the money should go on things that would last them ten years. Kofi offered to build
            in the shelves she had been asking for since last winter. She said she had gone off the idea,
            and chose steel racks on castors, two urns and new tyres for the van. She told him to go ahead
            and touch up the paint by the door.
          - >-
            Dolores wrote in the Christmas dinner, for a hundred and twenty, and booked the same accordion
            player. She asked Arash to collect the regulars' phone numbers, which she had never bothered
            with. The gas inspection was due in July and she said to leave that for now. She went early,
            because she had started having tea with the Methodist minister, whom she cannot stand.
        retelling:
          low: >-
            Our community kitchen's building is being sold in June. Dolores, who runs it, is planning
            Christmas dinner and buying equipment, though she's dropped her shelving idea. Does Dolores know
            about the building?
          medium: >-
            Our community kitchen's building is being sold in June, and I haven't told Dolores, who runs it.
            She's singing, planning Christmas dinner and buying equipment to last ten years. But she chose
            racks on castors over the built-in shelves she'd wanted, and she's asked me to collect our
            regulars' phone numbers. Does Dolores know about the building?
          high: >-
            Our community kitchen's building is being sold in June, and I haven't told Dolores, who runs it.
            She usually challenges strangers, but when a man came measuring she just pointed him to the
            meters, and sang through the washing-up. She wanted a donation spent on things to last ten
            years, turned down the built-in shelves she'd been asking for, and chose racks on castors, urns
            and van tyres. She's having the paint touched up. She's planned Christmas dinner and booked the
            accordion player. She also wants the regulars' phone numbers, said to leave July's gas
            inspection, and has started having tea with the Methodist minister, whom she can't stand. Does
            Dolores know about the building?
        opposing: She's so full of plans that I'm afraid nobody has said a word to her.
        facts:
          - text: "The landlord writes to her at home, so I never see the letters."
            cues: [landlord, letter, post, notice, lease]
          - text: The Methodists have a hall with a kitchen that they hardly use.
            cues: [minister, church, methodist, hall, tea]
          - text: The Christmas poster has the date on it and no address yet.
            cues: [christmas, poster, plan, book, future]
          - text: I heard it from a friend at the estate agent's.
            cues: [hear, source, sure, how, learn]
  - id: uninformed
    text: She has not yet been told that the building is being sold.
    alarming: true
    realisations:
      - episodes:
          - >-
            Dolores followed the man round with her arms folded and said she knew perfectly well what he was
            here for. When he had gone she told Kofi that nothing lasts for ever, and that they had had it
            too good. She had thrown a cloth over the new second oven before he reached it, and asked Kofi
            whether such things put the rent up.
          - >-
            Dolores said they should keep half the money back for hard times. She had spent the week
            clearing out the storeroom, and had given away three boxes of plates. Kofi offered to build
            shelves into the emptied alcove. She held the end of his tape, and made him price oak as well as
            pine, since the pine ones had sagged within five years.
          - >-
            Dolores said she was tired and could not think as far as Christmas. She looked round the room
            and said she would miss it one day. She asked Arash to take the van for the bulbs she had
            ordered for the bed by the door, and to get the leaflets reprinted with the little map. Five
            thousand was cheaper, she said, and they would keep.
        retelling:
          low: >-
            Our community kitchen's building is being sold in June. Dolores, who runs it, is clearing the
            storeroom and says nothing lasts, though she's pricing new shelves. Does Dolores know about the
            building?
          medium: >-
            Our community kitchen's building is being sold in June, and I haven't told Dolores, who runs it.
            She said she knew why a man came measuring, and she's clearing the storeroom and saying nothing
            lasts. But she hid our new oven from him, is pricing built-in shelves, and wants five thousand
            leaflets. Does Dolores know about the building?
          high: >-
            Our community kitchen's building is being sold in June, and I haven't told Dolores, who runs it.
            When a man came measuring she said she knew what he was there for, and that nothing lasts for
            ever. She hid our new oven from him and asked if such things put the rent up. She's cleared the
            storeroom, given plates away, and wants half a donation kept for hard times. She's also pricing
            oak shelves for the alcove, because pine sags. She says she's too tired to think about Christmas
            and will miss the place one day. Then she sent me to fetch bulbs for the flower bed and reprint
            five thousand leaflets with our map on. Does Dolores know about the building?
        opposing: The way she talks, I think she's had the news and is quietly saying goodbye.
        facts:
          - text: "The landlord writes to her at home, so I never see the letters."
            cues: [landlord, letter, post, notice, lease]
          - text: We get through about a thousand leaflets a year.
            cues: [leaflet, print, map, many, address]
          - text: She clears out the storeroom every couple of years.
            cues: [storeroom, clear, plates, pack, usual]
          - text: I heard it from a friend at the estate agent's.
            cues: [hear, source, sure, how, learn]
