id: a-twenty-first-in-dunedin
title: A twenty-first in Dunedin
domain: personal
tags: [lite]
power: 0
tension: 2
turns: 14
setting: >-
  Hana turns twenty-one next month and wants the party at her student flat in Dunedin. Under the rules on the
  fridge, every flatmate must agree. Callum, the last holdout, has been cornered while making toast.
issues:
  theme: {label: Theme, options: [op shop suits, togas and laurels, polar explorers, beach wear]}
  guests: {label: Guest list, unit: people, min: 10, max: 120, step: 5}
  spot: {label: Dance floor, options: [the lounge, the garage, the driveway]}
  slot: {label: Date, options: [Saturday night, Friday night, Sunday afternoon]}
agent:
  name: Hana
  role: Birthday flatmate
  brief: >-
    Above all you want 70 people, which covers the cousins, the netball team and everyone whose twenty-first
    you ate at. Fewer than 25 is just dinner, and you won't do it. Your brother can fly down only for Saturday
    night. The dancing belongs in the garage, where there is neither carpet to ruin nor rain. You study
    Classics and have already bought nine bedsheets, so you would like togas.
  objection:
    text: Three years of other people's parties have to be paid back in one go.
    issue: guests
    cues: [cousins, netball, owe, friends]
  stance: mixed
  limits: {guests: {min: 25}}
  goals:
    - {text: Leave nobody out, weight: 5, when: {guests: {min: 70}}}
    - {text: Have the whole family there, weight: 4, when: {slot: [Saturday night]}}
    - {text: Spare the carpet, weight: 4, when: {spot: [the garage]}}
    - {text: Use the nine bedsheets, weight: 4, when: {theme: [togas and laurels]}}
common:
  name: Callum
  role: Flatmate
  brief: >-
    You like Hana, but anything she learns at breakfast is round the campus by lunch. You object to the whole
    plan, so that no part of it stands out.
  opening: {theme: polar explorers, guests: 20, spot: the lounge, slot: Sunday afternoon}
  lines:
    open:
      - I'm not against joy. I'd just like it to be {terms}.
      - Let go of the toaster and I'll tell you. I could live with {terms}.
    deflect:
      - Yeah, nah. That's just where I'm at.
      - The fridge says I get a vote. It doesn't say I give a speech.
      - You're doing your tutorial voice.
    refuse:
      - Sorry, mate. Can't sign that one.
      - Nah. And I feel stink about it, but nah.
    accept:
      - Sweet as. Put it on the fridge. I'll do sausage rolls.
  subjects:
    theme:
      words: [costume, costumes, dress, wear, toga, outfit, bedsheet, clothes, suits]
      answer: >-
        I could do a sheet, if it came to it. But have you stood outside this week? There's ice on things. I
        tried it two years ago, cold right through, and I'd just prefer a theme with a coat.
    guests:
      words: [people, many, numbers, crowd, invite, invited, headcount, size, big]
      answer: >-
        We have one toilet, and it needs a rest between customers. At Priya's I queued for forty minutes and
        then found a stranger asleep in my coat. I like knowing who's in my house.
    spot:
      words: [garage, lounge, driveway, dancing, where, room, speakers, venue]
      answer: >-
        A party has to be near the kitchen or it splits in two. My sister had hers out the back, and half the
        family never found it. Nana sat indoors with the cake for three hours.
    slot:
      words: [when, day, saturday, sunday, friday, night, weekend, afternoon]
      answer: >-
        Saturday would work, I'm not saying it wouldn't. It's only that the whole street's out, and somebody
        always ends up in the hedge. I've been getting quite fond of that hedge. It's still growing back on one
        side.
partners:
  - id: milking
    need: practical
    brief: >-
      You failed a paper and are quietly paying for the repeat by milking cows on the Taieri, from four every
      Sunday morning. One more late start and you are sacked, so you must sleep on Saturday. Friday night or
      Sunday afternoon would do. Mention the cows and Hana will ask what the money is for.
    objection:
      text: A milking job starts at four every Sunday, and one more late start will end it.
      issue: slot
      cues: [job, work, sleep, shift, boots]
    stance: firm
    limits: {guests: {max: 100}, slot: [Friday night, Sunday afternoon]}
    goals:
      - {text: Keep the milking job, weight: 6, when: {slot: [Friday night, Sunday afternoon]}}
      - {text: Stay warm, weight: 1, when: {theme: [polar explorers, op shop suits]}}
    floor: 6
    hints:
      - If you ever hear the side gate go at a weird hour, don't ring anyone. It's fine.
      - Those gumboots by the garage are mine, by the way. I wouldn't get too close to them.
    answers:
      slot: >-
        I need my Saturday night in bed, Hana. After Priya's I slept until six, and somebody in gumboots took me
        aside and held up one finger. He was very calm about it. A second time would be the last.
    reason: >-
      I milk cows. Every Sunday from four, to pay for a paper I failed, and I'm on my last warning. So I have
      to sleep on Saturday. Friday night's fine, Sunday afternoon's fine. Please don't moo.
  - id: tattoo
    need: proud
    brief: >-
      Over the summer you had the name of Hana's friend Bridget tattooed across your shoulder, after two dates.
      There was no third. Bridget is coming, and the laser cannot start until spring. You need a theme that
      covers everybody up, either suits or explorers, since being the only one in a shirt would invite a tug.
    objection:
      text: A toga or beach wear would reveal a tattoo of a guest's name.
      issue: theme
      cues: [tattoo, summer, shoulder, bridget, embarrassed]
    stance: bluffing
    limits: {guests: {max: 85}, theme: [op shop suits, polar explorers]}
    goals:
      - {text: Keep the shoulder covered, weight: 6, when: {theme: [op shop suits, polar explorers]}}
      - {text: Have few witnesses, weight: 1, when: {guests: {max: 40}}}
    floor: 6
    hints:
      - Funny how you can be an idiot for one hour in February and still be stuck with it all winter.
      - I've stopped going to the pool, if you were wondering. Gone right off it.
    answers:
      theme: >-
        Last year I'd have been first into a sheet. I did try one, with the door locked, over the left and then
        over the right. There's no way of tying it that works. I asked, and nothing can be done before spring.
    reason: >-
      It says Bridget. Right across my shoulder, with a swallow. We had two dates, Hana, and she doesn't know.
      Suits or explorers would cover it. Togas or beach wear and I'll have to transfer to Canterbury.
  - id: proctor
    need: legal
    brief: >-
      In February a party at your old flat ended with a collapsed veranda. You escaped suspension by signing an
      undertaking with the university: no gathering of more than 35 people at any address where you live, until
      you graduate. You left this out when the flat interviewed you, and would like it to stay out.
    objection:
      text: A signed undertaking forbids gatherings of more than 35 at home, on pain of suspension.
      issue: guests
      cues: [proctor, university, trouble, signed, february]
    stance: firm
    limits: {guests: {max: 35}}
    goals:
      - {text: Stay enrolled, weight: 7, when: {guests: {max: 35}}}
      - {text: Finish in daylight, weight: 1, when: {slot: [Sunday afternoon]}}
      - {text: Keep out of sight of the street, weight: 1, when: {spot: [the lounge, the garage]}}
    floor: 7
    hints:
      - You didn't know me last summer. I made some decisions, and they've sort of followed me here.
      - That Campus Watch bloke said hello to me again. By my full name.
    answers:
      guests: >-
        The number's important. We had a big one in February, and I spent that Monday in an office in my funeral
        shirt. They gave me something to sign, which I did. I like a crowd, but it has to be somewhere I don't
        live.
    reason: >-
      The veranda that came down in February was mine. I signed a thing for the university, and if there's ever
      more than 35 people where I live, I'm suspended. It doesn't matter whose birthday it is.
  - id: stowaway
    need: loyal
    brief: >-
      Your school friend Tane lost his room, and has been sleeping behind the boxes in the garage for three
      weeks. His next place is not free until after the party. He made you swear to tell nobody, least of all
      Hana, who knows his mother. The dancing can be in the lounge or on the driveway.
    objection:
      text: A friend with nowhere to go is secretly sleeping in the garage.
      issue: spot
      cues: [friend, hiding, gate, staying, bread]
    stance: mixed
    limits: {guests: {max: 110}, spot: [the lounge, the driveway]}
    goals:
      - {text: Keep a roof over Tane, weight: 5, when: {spot: [the lounge, the driveway]}}
      - {text: Have fewer people wandering about, weight: 1, when: {guests: {max: 50}}}
    floor: 5
    hints:
      - That wasn't a burglar you heard before dawn last week. Don't worry about it.
      - I know I'm going through a lot of bread. I'll replace it, and the spare hot-water bottle.
    answers:
      spot: >-
        You'd have to clear it out first, wouldn't you? Shift all the boxes. It's not all mine to shift, and
        I don't know where else it would go, this time of year. You haven't been in there lately?
    reason: >-
      Tane's living in the garage. He lost his room, he's got nowhere till August, and I swore I wouldn't tell.
      Dance in the lounge or on the driveway. And if you meet him at the tap, act natural.
