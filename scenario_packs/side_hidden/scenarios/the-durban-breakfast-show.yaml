id: the-durban-breakfast-show
title: The Durban breakfast show
domain: workplace
tags: [lite]
power: 1
tension: 3
turns: 14
setting: >-
  A Durban radio station has lost its breakfast presenter to a rival. Thandeka, the manager, has offered the
  slot to Vusi, who has talked the city through its evenings for eleven years. He has replied with conditions.
issues:
  studio: {label: Studio, options: [his spare room, the beachfront booth, head office]}
  launch: {label: Launch, unit: weeks, min: 1, max: 20, step: 1}
  title: {label: Show title, options: [Vusi at Sunrise, Breakfast with Vusi, The Morning Tide]}
  adverts: {label: Advert load, unit: spots, min: 0, max: 16, step: 1}
agent:
  name: Thandeka
  role: Station manager
  brief: >-
    Above all, you want Vusi to read 10 advertising spots live each morning; with fewer than 3 the show cannot
    pay its way. A launch within 4 weeks would catch the audience survey. Failing that, within 12 would spare
    you rehiring the stand-in, and the board will not wait beyond 18. You want him in the glass booth you built
    on the beachfront. And you want to call it The Morning Tide, because the last man left and took his name
    with him.
  objection:
    text: The board has been promised that breakfast will win back the lost advertising.
    issue: adverts
    cues: [board, revenue, promised, target]
  stance: mixed
  limits: {adverts: {min: 3}, launch: {max: 18}}
  goals:
    - {text: Win back the advertisers, weight: 5, when: {adverts: {min: 10}}}
    - {text: Catch the audience survey, weight: 3, when: {launch: {max: 4}}}
    - {text: Avoid rehiring the stand-in, weight: 1, when: {launch: {max: 12}}}
    - {text: Put the new booth to use, weight: 4, when: {studio: [the beachfront booth]}}
    - {text: Keep a title the station owns, weight: 4, when: {title: [The Morning Tide]}}
common:
  name: Vusi
  role: Presenter
  brief: >-
    You want the breakfast show, and you have twice been passed over for it. Whatever management learns about
    you comes up at the next pay review, so you press all four conditions equally hard.
  opening: {studio: his spare room, launch: 16, title: Vusi at Sunrise, adverts: 2}
  lines:
    open:
      - Eleven years, and now it's urgent. Very well, Thandeka. I'll do it for {terms}.
      - I gather I was your third call. My conditions are {terms}.
    deflect:
      - I ask people questions for a living. I know what that one is for.
      - You have my conditions. I even typed them.
      - We call this dead air. Make me an offer.
    refuse:
      - No. On those terms I'll stay with my evenings.
      - Nicely delivered, but I can't take it.
    accept:
      - Then good morning, Durban. Have it drawn up.
  subjects:
    studio:
      words: [location, where, booth, beachfront, office, room, remote, premises]
      answer: >-
        I have to be comfortable to be any good. My own chair, my own kettle, a microphone nobody else has
        coughed on. Good radio is one person talking to another, and that takes some privacy.
    launch:
      words: [start, begin, date, soon, sooner, timing, delay, wait, debut]
      answer: >-
        I could go on sooner, if it came to that. But I've seen how things are rushed here, and I've been to the
        farewell drinks. There are jingles I'd like to fiddle with. I do enjoy making an entrance.
    title:
      words: [name, called, billing, brand, branding, tide, credit, named]
      answer: >-
        You'll call it vanity, and you may not be wrong. But there was somebody in that chair before me, and
        I've been stuck in traffic behind his name on the buses. It would sting a little to be offered less.
    adverts:
      words: [ads, adverts, commercials, advertising, sponsors, spots, plugs, advertisers]
      answer: >-
        I can't hold an audience if I'm selling them tyres every ten minutes. They have a button, Thandeka, and
        they use it. It's important that there's some programme left between the special offers.
partners:
  - id: choir
    need: loyal
    brief: >-
      Every morning before lessons you rehearse the choir at your old school in Umlazi, which has no music
      teacher. They have reached the national final, and you will not leave them for another 9 weeks. Your
      contract frowns on outside work, even unpaid, and you never asked permission.
    objection:
      text: A school choir depends on dawn rehearsals until its final in 9 weeks.
      issue: launch
      cues: [choir, school, singing, commitments, volunteer]
    stance: firm
    limits: {launch: {min: 9}, adverts: {max: 13}}
    goals:
      - {text: See the choir through the final, weight: 6, when: {launch: {min: 9}}}
      - {text: Get top billing, weight: 1, when: {title: [Vusi at Sunrise, Breakfast with Vusi]}}
    floor: 6
    hints:
      - Forgive the voice. I've been using it since six, in a room with a tin roof.
      - Forty children, and not one of them comes in on the beat. They're so nearly there, though.
    answers:
      launch: >-
        I told some people I'd see a thing through, before any of this came up. They've been walked out on
        before, and they were very polite about it. It won't go on for ever.
    reason: >-
      I take my old school's choir at six every morning, and they've made the national final. There's nobody
      else to do it. I'm yours in 9 weeks, and not before. You should hear the altos.
  - id: coffee
    need: financial
    brief: >-
      Your savings are in a small coffee roastery. A supermarket will stock your beans only while a daily show
      has your name in its title, and without that order the business folds. Either title with Vusi in it will
      do. If Thandeka knew, she would want a percentage.
    objection:
      text: A side business loses its one big order unless the show carries the presenter's name.
      issue: title
      cues: [business, coffee, savings, investment, supermarket]
    stance: bluffing
    limits: {title: [Vusi at Sunrise, Breakfast with Vusi], launch: {min: 3}, adverts: {max: 15}}
    goals:
      - {text: Keep the supermarket order, weight: 7, when: {title: [Vusi at Sunrise, Breakfast with Vusi]}}
      - {text: Work from home, weight: 1, when: {studio: [his spare room]}}
      - {text: Have time for pilots, weight: 1, when: {launch: {min: 8}}}
    floor: 7
    hints:
      - Who supplies the coffee here? I take an interest these days. More than I can afford to.
      - A supermarket buyer told me I'm only worth shelf space while strangers know who I am. Charming woman.
    answers:
      title: >-
        You'll put it down to vanity, and I wish it were. Somebody outside this building will look at how the
        listing is printed, and then at a paragraph I should have argued about last year.
    reason: >-
      Everything I've saved is in a coffee roastery. The supermarket stocks us only while my name is on a daily
      show. Vusi at Sunrise or Breakfast with Vusi, either keeps the order. The Morning Tide shuts us down.
  - id: script
    need: proud
    brief: >-
      You can improvise for hours, but print swims when you read aloud. For eleven years you have learned every
      script by heart the night before. Advertising copy changes daily and must be word perfect, and 6 spots is
      all you can hold. You would sooner be thought difficult than be pitied.
    objection:
      text: Cannot read aloud reliably, and can memorise only 6 spots a night.
      issue: adverts
      cues: [reading, memory, memorise, script, dyslexia]
    stance: mixed
    limits: {adverts: {max: 6}, launch: {min: 2}}
    goals:
      - {text: Never stumble on air, weight: 6, when: {adverts: {max: 6}}}
      - {text: Stay out of the glass booth, weight: 2, when: {studio: [his spare room, head office]}}
    floor: 6
    hints:
      - Don't slide the paper over, just tell me. I'll go through it tonight, on my own.
      - They all admire how I never look down at the page. My wife could tell you what time we get to bed.
    answers:
      adverts: >-
        I need a whole evening at my kitchen table to get only a handful word perfect, and the copy changes
        every day. I've tried more, with my wife holding the page, but past a certain number they will not stay
        in.
    reason: >-
      I can't read aloud. The letters won't keep still. Every script you've ever heard from me, I learned the
      night before, with my wife prompting. I can hold 6 spots. I'd be grateful if that stayed between us.
  - id: licence
    need: legal
    brief: >-
      A magistrate has suspended your driving licence for a year, for speeding. No taxi serves your valley at
      four in the morning, so you can only broadcast from home. You are the voice of the province's road safety
      campaign, and so far the newspapers have not noticed.
    objection:
      text: A driving ban leaves no way of reaching town before dawn.
      issue: studio
      cues: [car, drive, driving, licence, transport, commute]
    stance: firm
    limits: {studio: [his spare room], launch: {min: 4}, adverts: {max: 11}}
    goals:
      - {text: Get on air without driving, weight: 5, when: {studio: [his spare room]}}
      - {text: Do less selling, weight: 1, when: {adverts: {max: 7}}}
    floor: 5
    hints:
      - I lost all of Tuesday on a bench in Pinetown, in my good suit, waiting for my name to be called.
      - Did you know nothing leaves our valley before half past six? I've become quite a student of the subject.
    answers:
      studio: >-
        I can't get to town at four in the morning. For years I just picked up my keys and went. Then a man took
        that decision out of my hands, in about ten minutes, and nobody runs a taxi from our valley.
    reason: >-
      The voice of road safety has lost his licence for a year. Go on, laugh. No taxi will come out to us at
      four, so head office is as hopeless as the beachfront. It has to be my spare room.
