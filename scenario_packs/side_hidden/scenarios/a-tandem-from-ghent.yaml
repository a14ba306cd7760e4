id: a-tandem-from-ghent
title: A tandem from Ghent
domain: personal
power: 1
tension: 1
turns: 16
setting: >-
  For their thirtieth anniversary, Lotte and Wim were given a tandem by their children, who now expect a
  fortnight's tour and photographs. The machine is blocking the hall in Ghent, and the map is out.
issues:
  saddle: {label: Steering, options: [Wim in front, turn about, Lotte in front]}
  beds: {label: Lodging, options: [a tent, farm barns, guest houses, proper hotels]}
  route: {label: Route, options: [into Champagne, up the Rhine, round Zeeland]}
  distance: {label: Daily distance, unit: km, min: 20, max: 130, step: 5}
agent:
  name: Lotte
  role: Wife
  brief: >-
    You have trained all winter. What you want most is 90 km a day, the figure your sister keeps mentioning;
    45 would at least count as touring, and below 35 you would sooner walk. You want to ride into Champagne,
    where you could not afford to go on honeymoon, and to sleep in the tent, as you did instead. You have also
    been a passenger for thirty years, and would like to be in front for at least half the way.
  objection:
    text: A winter of training and a boastful sister call for serious days.
    issue: distance
    cues: [sister, training, winter, prove]
  stance: mixed
  limits: {distance: {min: 35}}
  goals:
    - {text: Silence a boastful sister, weight: 5, when: {distance: {min: 90}}}
    - {text: Make it a real tour, weight: 1, when: {distance: {min: 45}}}
    - {text: See Champagne at last, weight: 5, when: {route: [into Champagne]}}
    - {text: Be young under canvas again, weight: 4, when: {beds: [a tent]}}
    - {text: Hold the handlebars, weight: 5, when: {saddle: [turn about, Lotte in front]}}
common:
  name: Wim
  role: Husband
  brief: >-
    You adore Lotte and have kept perhaps one thing from her in thirty years. You take cover, as always, in
    being a man of settled opinions.
  opening: {saddle: Wim in front, beds: proper hotels, route: round Zeeland, distance: 30}
  lines:
    open:
      - My treasure, I have given this an entire bath's thought. I propose {terms}.
      - Since the children have done this to us, let it be {terms}.
    deflect:
      - Thirty years, and you still hope to find a reason at the bottom of me.
      - It is simply my view. Is there more coffee?
      - Let a man keep a little mystery.
    refuse:
      - Beautifully put, and I must decline.
      - No, my heart. Not even for you.
    accept:
      - Agreed. I shall go and apologise to the machine.
  subjects:
    saddle:
      words: [steer, front, handlebars, seat, behind, saddle, brakes, rear, captain]
      answer: >-
        You would steer it well enough, I suppose. But there is a certain picture the children will put on the
        piano, and I know who ought to be first in it. The other fellow only ever looks as if he is being
        delivered.
    beds:
      words: [tent, hotel, hotels, camping, sleep, bed, barns, canvas, night]
      answer: >-
        I did my military service in a wet field near Leopoldsburg, and I told myself there that if I lived I
        would always have a bath mat. I need a door, Lotte. It is all I have asked of life.
    route:
      words: [champagne, france, zeeland, rhine, where, direction, destination, south, map]
      answer: >-
        My father took me along those dykes when I was nine, and we ate mussels out of the pan. I have been
        meaning to show you the place since we met. One cannot get that from a vineyard with a gift shop.
    distance:
      words: [far, kilometres, km, pace, mileage, stages, legs, ride, pedal]
      answer: >-
        It is not that I dislike the thing. But there will be a church somewhere, and after that a terrace, and
        I should be sorry to see them go by. Beyond a certain point it would only be commuting.
partners:
  - id: motor
    need: proud
    brief: >-
      For three years Lotte has admired your Sunday rides with the club. There is a motor hidden in your seat
      tube. The tandem has none, and a secret trial showed that you can manage 55 km unaided before you must lie
      down. She has told all her friends about your calves.
    objection:
      text: Three years of admired club rides were done with a hidden motor, and 55 km is the true limit.
      issue: distance
      cues: [club, fit, fitness, motor, sunday]
    stance: bluffing
    limits: {distance: {max: 55}}
    goals:
      - {text: Not be found out, weight: 6, when: {distance: {max: 55}}}
      - {text: Keep to the flat, weight: 1, when: {route: [round Zeeland, up the Rhine]}}
      - {text: Recover in comfort, weight: 1, when: {beds: [guest houses, proper hotels]}}
    floor: 6
    hints:
      - I made a small experiment while you were at your sister's. One can know oneself too well.
      - It is a very honest machine, isn't it? Nothing in it but what one puts in. I looked.
    answers:
      distance: >-
        You are going by my Sundays, and that is natural. But Sundays are a rather special case. On this thing
        there would come a moment, some time after lunch, when you would feel it through the chain.
    reason: >-
      There is a motor in my bicycle. There has been for three years. Without it I can do 55 km, and I know
      because at the next bend a farmer's wife had to give me sugar. The calves are hereditary.
  - id: treasurer
    need: dull
    brief: >-
      You promised Lotte that you had resigned as treasurer of the pigeon federation. Nobody else stood. The tour
      falls in the racing season, and each evening you must enter the results, which takes a table, a socket and
      a connection. Guest houses or hotels have them. You plan to do it while she is in the bath.
    objection:
      text: Pigeon results must be filed every evening, from a room with a socket and a connection.
      issue: beds
      cues: [pigeons, federation, treasurer, laptop, resigned]
    stance: mixed
    limits: {distance: {max: 110}, beds: [guest houses, proper hotels]}
    goals:
      - {text: File the results each evening, weight: 5, when: {beds: [guest houses, proper hotels]}}
      - {text: Arrive in good time, weight: 1, when: {distance: {max: 70}}}
    floor: 5
    hints:
      - If a long envelope comes for me, just put it aside. It is an old matter that I had thought was finished.
      - How much does a pannier take? Would it take something flat, about so big, and its cable?
    answers:
      beds: >-
        I need a table after dinner, Lotte, and I need to be within reach of the world. I went quiet for one
        evening once, with my tooth, and eleven men had telephoned by breakfast. I am the only one they have.
    reason: >-
      I did not resign from the pigeons. Nobody else stood. Every evening I must send in the results, for which
      I need a socket and a connection. Guest houses will serve as well as hotels, but no barn and no tent.
  - id: summons
    need: legal
    brief: >-
      Two years ago, on a wine run, you reversed into a gendarme's motorcycle near Reims, and you have ignored
      every letter since. You were convicted in your absence, and your lawyer says to stay out of France until
      the appeal in November. The Rhine or Zeeland is safe. You told Lotte the dent was a bollard.
    objection:
      text: A lawyer has advised keeping out of France until an appeal is heard.
      issue: route
      cues: [letters, lawyer, police, dent, envelope]
    stance: firm
    limits: {distance: {max: 100}, route: [up the Rhine, round Zeeland]}
    goals:
      - {text: Stay out of France, weight: 7, when: {route: [up the Rhine, round Zeeland]}}
      - {text: Sleep behind a door, weight: 1, when: {beds: [guest houses, proper hotels]}}
    floor: 7
    hints:
      - I have taken to fetching the post myself. There is some correspondence that I let run on rather.
      - Do hotels still pass one's name to the authorities? I suppose it varies from place to place.
    answers:
      route: >-
        It is lovely down there, and next year I will take you with pleasure. This summer would be premature. I
        did put the question to someone, at some expense, and he took off his glasses.
    reason: >-
      It was not a bollard. It was a gendarme's motorcycle, and I did not answer the letters. My lawyer says I
      must not enter France before the appeal. The Rhine or Zeeland, my love. I am wanted in neither.
  - id: backseat
    need: anxious
    brief: >-
      You tried the rear seat in secret, with your son steering, and had a panic attack within the first street.
      With no brakes and no view you cannot breathe. In front you are perfectly well, so you must be there all the
      way. You fear Lotte would hear it as not trusting her.
    objection:
      text: Riding at the back, with no brakes or view, brings on panic.
      issue: saddle
      cues: [afraid, panic, frightened, son, trust]
    stance: firm
    limits: {distance: {max: 120}, saddle: [Wim in front]}
    goals:
      - {text: Be able to breathe, weight: 6, when: {saddle: [Wim in front]}}
      - {text: Leave time for lunch, weight: 2, when: {distance: {max: 60}}}
    floor: 6
    hints:
      - I have been out on it once already, I confess. I came home a humbler man.
      - If our Pieter says anything about last Thursday, he exaggerates. I merely sat on the kerb for a while.
    answers:
      saddle: >-
        I must have the front. I sat in the other place last week, for the length of one street, with my hands
        on a bar joined to nothing. My legs went, then my breath. I came home on foot.
    reason: >-
      I tried the back, with Pieter, and I could not breathe. No brakes, no view; I thought I was dying outside
      the chemist's. I must be in front, the whole way. It has nothing to do with you.
