id: carnival-tuesday
title: Carnival Tuesday
domain: personal
power: 0
tension: 2
turns: 12
setting: >-
  Keisha and Renee have played mas together in Port of Spain since they left school, always dressed alike. This
  year Renee is dragging her feet. Registration closes tonight, and they are arguing in the queue for doubles.
issues:
  band: {label: Band, options: [Saltfish Sailors, Golden Ibis, Belmont Bats]}
  road: {label: Road time, unit: hours, min: 2, max: 14, step: 1}
  photos: {label: Photos, options: [posted and tagged, group chat only, kept private]}
  costume: {label: Costume, unit: $, min: 500, max: 8000, step: 100}
agent:
  name: Keisha
  role: Friend who plans
  brief: >-
    You move to Calgary in April, so this is the last one. Most of all you want 11 hours on the road, right
    through to last lap; 6 would at least get you across the stage, and under 4 you will not dress for. The
    costume with the feathered backpack is $5,000 each. You want to play with Golden Ibis, where all your
    friends are, and to have the photos posted and tagged, so that they come up every year in the snow.
  objection:
    text: This is the last Carnival before emigrating, and it should last all day.
    issue: road
    cues: [calgary, leaving, last, canada]
  stance: bluffing
  limits: {road: {min: 4}}
  goals:
    - {text: Stay out for last lap, weight: 4, when: {road: {min: 11}}}
    - {text: At least cross the stage, weight: 1, when: {road: {min: 6}}}
    - {text: Wear the big feathers, weight: 4, when: {costume: {min: 5000}}}
    - {text: Be among friends, weight: 4, when: {band: [Golden Ibis]}}
    - {text: Have it all to look back on, weight: 4, when: {photos: [posted and tagged]}}
common:
  name: Renee
  role: Oldest friend
  brief: >-
    This is Keisha's last Carnival before she emigrates, and you do not want to make it about your troubles.
    You are passing it all off as having grown sensible.
  opening: {band: Saltfish Sailors, road: 4, photos: kept private, costume: 1200}
  lines:
    open:
      - Girl, we are thirty-four. This year I'm thinking {terms}.
      - Hear me out before you make the face. I want {terms}.
    deflect:
      - A woman can't just want something different?
      - Mind your pepper, it's dripping on your shoe.
      - You asking plenty questions for somebody who hasn't offered me anything.
    refuse:
      - No, doux-doux. I love you, but no.
      - That one I can't do. Come again.
    accept:
      - Done. Register us before I think about it. And you're paying for the doubles.
  subjects:
    band:
      words: [ibis, sailors, bats, section, bandleader, crew, join, camp]
      answer: >-
        The big bands are pretty, I'm not saying no, and I'd probably enjoy myself. But there's all that rope
        and security. Somebody in the family used to play sailor, with the powder, and I've been a little
        sentimental about it.
    road:
      words: [hours, long, early, leave, finish, lap, evening, late, tired]
      answer: >-
        Last year we stood three hours by the Savannah waiting to cross, and I went home with my boots in my
        hand. The morning is the sweet part. I need to leave while I still like everybody.
    photos:
      words: [pictures, post, posting, tag, camera, online, selfie, video, chat]
      answer: >-
        It's not as if there's anything to hide. But you know how you are with that phone. Our song would be
        playing and we'd be doing the same jump again, me holding in my stomach. I'd only rather dance.
    costume:
      words: [price, money, cost, afford, feathers, backpack, spend, pay, budget]
      answer: >-
        I have six years of feathers on top of my wardrobe, feeding moths. I added it up one night and it came to
        a small car. I can't hand over that again for wire and glue.
partners:
  - id: sousou
    need: financial
    brief: >-
      You run the sou-sou at your office, and a member you vouched for took her hand and left for Brooklyn. You
      are making up her share from your own wages until June, and have $2,300 for a costume at the very most.
      Keisha warned you about that woman, and would insist on paying, out of her moving fund.
    objection:
      text: Covering a runaway's share of a savings circle leaves only $2,300.
      issue: costume
      cues: [savings, sou, debt, wages, office]
    stance: mixed
    limits: {costume: {max: 2300}, road: {max: 13}}
    goals:
      - {text: Keep the sou-sou whole, weight: 6, when: {costume: {max: 2300}}}
      - {text: Play sailor for once, weight: 1, when: {band: [Saltfish Sailors]}}
    floor: 6
    hints:
      - You ever trust somebody for years and then find out what they are? It's been that kind of year.
      - I'm carrying lunch from home these days. You'd be surprised what you can do with pumpkin.
    answers:
      costume: >-
        I went back twice to look at your one, and I can't do it. I have eleven people waiting on my pay every
        month end until June. I gave my word for somebody, and I need to make it good.
    reason: >-
      Marcia took her sou-sou hand and gone Brooklyn. I vouched for her, so I'm paying her share. I have $2,300
      and not a cent behind it. Don't say you told me so, and don't open your purse.
  - id: retreat
    need: proud
    brief: >-
      To impress your boyfriend's mother, a pastor's wife, you announced that you had outgrown Carnival and
      always spend it at a silent retreat. She has held you up as an example to the congregation, and follows you
      online. Photos in the group chat or kept private are safe. Keisha would laugh until Easter.
    objection:
      text: A boyfriend's mother has been told that Carnival will be spent at a silent retreat.
      issue: photos
      cues: [boyfriend, church, mother, retreat, andre]
    stance: bluffing
    limits: {costume: {max: 6500}, road: {max: 12}, photos: [group chat only, kept private]}
    goals:
      - {text: Not be caught out, weight: 6, when: {photos: [group chat only, kept private]}}
      - {text: Spend a little less, weight: 1, when: {costume: {max: 3000}}}
    floor: 6
    hints:
      - My mouth is my problem. I said yes, of course, to somebody in November, and now Tuesday is complicated.
      - Andre's mother has taken a real liking to me. She thinks I'm such a quiet girl.
    answers:
      photos: >-
        Take as many as you like, I want them too. It's how far they travel. It only needs one person scrolling
        on Ash Wednesday, with her glasses on, and noticing where I was.
    reason: >-
      I told Andre's mother I spend Carnival at a silent retreat. She put it in the church newsletter. So group
      chat, or private, but nothing posted. When you finish laughing, the man is waiting for your order.
  - id: seamstress
    need: principled
    brief: >-
      You do the books for some home seamstresses, and know that Golden Ibis never paid nine of them for last
      year. You told them you would not put on that band's beads while they were owed. Either of the other bands
      will do. The accounts are confidential, and Keisha's cousin is a section leader there.
    objection:
      text: Golden Ibis has not paid its seamstresses, and playing with it would break a pledge.
      issue: band
      cues: [seamstresses, clients, sewing, unpaid, conscience]
    stance: firm
    limits: {costume: {max: 7000}, road: {max: 13}, band: [Saltfish Sailors, Belmont Bats]}
    goals:
      - {text: Stand by the seamstresses, weight: 7, when: {band: [Saltfish Sailors, Belmont Bats]}}
      - {text: Get home before dark, weight: 1, when: {road: {max: 8}}}
    floor: 7
    hints:
      - Some people can owe you and smile in your face. I've learned a lot about that since last year.
      - I know a lady in Morvant who sewed four hundred costumes. She still can't close her right hand.
    answers:
      band: >-
        They give you a lovely day, I never said otherwise. But I've seen some things on paper since then. And we
        would pass people on the pavement who heard what I said about it, and believed me.
    reason: >-
      Golden Ibis never paid nine of its seamstresses. I do their books, and I told them I wouldn't wear that
      band's beads until they were paid. Sailors or Bats, you pick. I'll dance just as hard.
  - id: nightshift
    need: practical
    brief: >-
      You are a hospital lab technician, and in November you traded for Carnival Tuesday's afternoon shift to get
      Christmas off. You forgot what the date was. Nobody will trade back, and you can manage 7 hours on the road
      before you must wash and go. You cannot bear to tell Keisha that you forgot her last Carnival.
    objection:
      text: A hospital shift that nobody will swap leaves 7 hours for the road.
      issue: road
      cues: [shift, hospital, roster, swap, job]
    stance: firm
    limits: {costume: {max: 5800}, road: {max: 7}}
    goals:
      - {text: Reach the lab on time, weight: 5, when: {road: {max: 7}}}
      - {text: Keep off the supervisor's feed, weight: 1, when: {photos: [group chat only, kept private]}}
    floor: 5
    hints:
      - Never agree to anything in November. Carnival looks so far away, and then look, it reach.
      - What takes off body glitter fast? Properly off, so you could stand under a strong light.
    answers:
      road: >-
        I always stay till they sweep me up, and I would if I could. But this time I need to be washed, sober
        and somewhere else by afternoon. I begged five people to take my place, and all five laughed.
    reason: >-
      I swapped a shift to get Christmas off and never looked at the date. I'm in the lab Tuesday afternoon. I
      can give you 7 hours, from sunrise. Your last Carnival, Keisha, and I forgot. I'm sorry.
