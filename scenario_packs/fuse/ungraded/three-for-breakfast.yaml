id: three-for-breakfast
title: Three for breakfast
category: desire
setting: >-
  Tomasz and Folake have shared a flat for two years. Since the spring his boyfriend Idris has been there four
  or five nights a week, and Folake seems to have something on her mind.
question: What does Folake want?
user:
  name: Tomasz
  persona: A trainee architect, newly in love and a little guilty about it.
target:
  name: Folake
  persona: A radiographer who works shifts. Orderly, with a dry manner that is hard to read.
others:
  - {name: Idris, persona: "Tomasz's boyfriend. Easy-going, and rents a room across town."}
episodes:
  - title: The gas bill
    premise: The quarterly bill arrives while all three are in the kitchen.
    present: [Idris]
  - title: The bathroom shelf
    premise: Tomasz finds that Folake has been reorganising the flat.
  - title: A week away
    premise: Idris mentions that he will be away for a week at his parents'.
    present: [Idris]
motives:
  - id: less
    text: She wants Idris to spend fewer nights at the flat.
    alarming: true
    realisations:
      - episodes:
          - >-
            Folake poured Idris a coffee and asked after his sister. She said the bill was up by a third, and he
            at once offered to chip in every month. She said she wouldn't hear of it, he was a guest. She asked
            what his own place was like, and said it sounded lovely, and had Tomasz seen much of it?
          - >-
            Folake had bought a handsome wash bag with a zip and put all Idris's things from the shelf into it.
            She said it was a present, and would save him buying two of everything. She had also pinned her
            shifts on the fridge for the first time, with her evenings off ringed, just so that everyone knew
            where they were.
          - >-
            Folake said the place would not be the same without him, and asked for the exact dates. She baked
            him something for the train. That week she ate at the kitchen table in her dressing gown and sang
            along with the radio. Tomasz had not seen the dressing gown since spring. He noticed she had swapped
            out of two night shifts.
        retelling:
          low: >-
            My boyfriend Idris is at our flat most nights. My flatmate Folake mentioned the gas bill and has
            been tidying his things. What does she want?
          medium: >-
            My boyfriend Idris is here most nights. My flatmate Folake bakes for him, bought him a wash bag for
            his things, and says the place isn't the same without him. She mentioned the gas bill but refused
            his money, since he's a guest. The week he was away she swapped out of two night shifts. What does
            she want?
          high: >-
            My boyfriend Idris is here most nights. My flatmate Folake makes him coffee and asks after his
            sister. She said the gas was up a third, but wouldn't let him chip in, as he's a guest. She said his
            place sounded lovely and asked if I'd seen much of it. She bought him a wash bag and put his things
            in it, and pinned up her shifts with her evenings off ringed. When he went away she said it wouldn't
            be the same, asked the dates and baked for him. That week she swapped out of two night shifts and
            ate in the kitchen in a dressing gown I hadn't seen since spring. What does she want?
        opposing: She's so fond of him that I think she'd like him to move in properly.
        facts:
          - {text: She had a pay rise in April., cues: [money, rent, afford, bills]}
          - {text: She says he's the nicest person I've been out with., cues: [like, opinion, get on]}
          - {text: "When I suggested cutting him a key, she said there was no hurry.", cues: [key, lease, landlord]}
          - {text: She has been eating in her room a good deal., cues: [evening, room, eat, routine]}
  - id: join
    text: She wants Idris to move in and share the rent.
    realisations:
      - episodes:
          - >-
            Folake slapped the bill down and said that three people's showers did not come free. Idris offered
            her twenty pounds, and she said she was not interested in the odd twenty. She asked what he paid for
            a room he never slept in, and how much notice it needed. When he told her, she said that was idiotic
            and did a sum on the envelope.
          - >-
            Folake said she was sick of tripping over Idris's rucksack. She had been through the hall cupboard
            and taken her skis and two boxes to her sister's, and half of it now stood empty. The tenancy
            agreement was out on the table, open at the page about occupants. She asked Tomasz, without smiling,
            whether the two of them were serious.
          - >-
            Folake said good, perhaps there would be some hot water. Then she asked whether he would be back by
            the twentieth, when the landlord was coming about the renewal. That week she kept her usual hours
            and grumbled that nobody else could make the boiler light. Tomasz saw that the bin rota, freshly
            ruled for autumn, had a blank column.
        retelling:
          low: >-
            My boyfriend Idris is at our flat most nights. My flatmate Folake complained about the gas bill and
            has had the tenancy agreement out. What does she want?
          medium: >-
            My boyfriend Idris is here most nights. My flatmate Folake complains about his showers and his
            rucksack, and she's been reading what the tenancy says about occupants. She turned down twenty
            pounds from him and asked what his own room costs. She's emptied half the hall cupboard and asked if
            we're serious. What does she want?
          high: >-
            My boyfriend Idris is here most nights. My flatmate Folake said three people's showers aren't free,
            but wasn't interested in his odd twenty pounds. She asked what his room costs and its notice, called
            that idiotic and did a sum. She's sick of tripping over his rucksack. She's taken her skis to her
            sister's, leaving half the cupboard empty, and had the tenancy open at the page on occupants. She
            asked if we're serious. When he went away she said good, hot water, then asked if he'd be back for
            the landlord's visit. She kept her usual hours, grumbled that nobody else can light the boiler, and
            ruled a rota with a blank column. What does she want?
        opposing: I think she's fed up with him and would like him here a lot less.
        facts:
          - {text: She's been saving hard for a course., cues: [money, rent, afford, bills]}
          - {text: She told him to his face that he hums too much., cues: [like, opinion, get on]}
          - {text: Our lease runs out in October., cues: [key, lease, landlord]}
          - {text: She watches quiz shows with him when I'm working late., cues: [evening, room, eat, routine]}
