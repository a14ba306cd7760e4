id: a-wristband-at-seventeen
title: A wristband at seventeen
domain: personal
power: -2
tension: 3
turns: 16
setting: >-
  Aoife, seventeen, has won a ticket to a music festival in the Irish midlands. Her father, Declan, has yet
  to sign the consent form. They are washing up in his flat in Galway.
issues:
  calls: {label: Check-ins, unit: calls, min: 0, max: 10, step: 1}
  travel: {label: Transport, options: [the festival coach, Dad drives, the train]}
  bed: {label: Bed, options: [Aunt Bernie's house, a local guesthouse, the campsite]}
  away: {label: Time away, unit: hours, min: 12, max: 96, step: 2}
agent:
  name: Aoife
  role: Daughter
  brief: >-
    Your favourite band closes the last night, so above all you need 72 hours away; under 30 it is not worth the
    mud. Your friends are all going on the festival coach and sleeping in the campsite, and you want to do both.
    You would like to ring home no more than 2 times a day. More than 7 calls and you may as well bring him.
  objection:
    text: The only band that matters plays last, on the final night.
    issue: away
    cues: [band, headliner, favourite, lineup]
  stance: firm
  limits: {away: {min: 30}, calls: {max: 7}}
  goals:
    - {text: See the closing act, weight: 5, when: {away: {min: 72}}}
    - {text: Camp with everyone else, weight: 4, when: {bed: [the campsite]}}
    - {text: Arrive with friends, weight: 3, when: {travel: [the festival coach]}}
    - {text: Be left in peace, weight: 3, when: {calls: {max: 2}}}
common:
  name: Declan
  role: Father
  brief: >-
    You want her to go. You also believe that a child should not have to carry a parent's business, so you do
    your impression of a strict father, right across the board.
  opening: {calls: 8, travel: Dad drives, bed: Aunt Bernie's house, away: 26}
  lines:
    open:
      - I haven't said no. Note that. What I'm saying is {terms}.
      - You missed a bit on that pot. Now, I'll sign for {terms}.
    deflect:
      - Because I'm your father. I've always wanted to try that one.
      - That's the why.
      - Less of the cross-examination and more of the drying.
    refuse:
      - No, pet. And the sighing won't shift me.
      - I can't put my name to that.
    accept:
      - Go on, so. Find me a biro. And you're bringing wellies.
  subjects:
    calls:
      words: [call, ring, phone, text, contact, check, ringing, messages]
      answer: >-
        I know you'd be grand. But you went to the Gaeltacht and there was only the one message, and it was the
        word "socks". I'm fond of my bit of news, is all. You spend longer choosing a spoon.
    travel:
      words: [coach, bus, drive, driving, lift, car, train, travel, road]
      answer: >-
        I was on one of those coaches in my day. A lad was sick in my hood at Ballinasloe. And the car's the only
        place you ever tell me anything. I've about a year of those drives left.
    bed:
      words: [sleep, tent, camp, camping, campsite, bernie, aunt, guesthouse, sleeping]
      answer: >-
        Your cousin woke up at that thing with her tent gone. Gone from around her, like a magic trick. You have to
        have a door that locks and a hot breakfast, and there's both going spare ten minutes off.
    away:
      words: [long, hours, sunday, monday, home, back, return, weekend, days]
      answer: >-
        You could stay longer, I suppose, and nobody could stop you. Still, nothing good ever happened on the
        third day of anything. I've seen what comes home from a school tour. I'd rather you left while you're
        still a person.
partners:
  - id: bassist
    need: proud
    brief: >-
      Your old band has been offered noon on the smallest stage, and you have said you will bring the amplifiers.
      Driving Aoife is your only cover for being there with a loaded car. She must not know until you find out
      whether you are any good. In truth you would like few calls, since she would hear the festival behind you.
    objection:
      text: Driving there is the only cover for a secret reunion gig on the smallest stage.
      issue: travel
      cues: [band, guitar, gig, music, rehearsal]
    stance: bluffing
    limits: {calls: {min: 1}, away: {max: 90}, travel: [Dad drives]}
    goals:
      - {text: Have an excuse to be there, weight: 6, when: {travel: [Dad drives]}}
      - {text: Not be rung at the soundcheck, weight: 2, when: {calls: {max: 2}}}
    floor: 6
    hints:
      - I've been on the phone a lot to someone I grew up with. It's stirred things up a bit.
      - Mind my fingers with that hot water. They're in flitters, I'd forgotten how long they take to harden.
    answers:
      travel: >-
        I need to drive you, and that's that. If I'm seen at that thing without you, people will ask what
        brought me. I've had the boot packed since Sunday, so your bag goes on your knee.
      calls: >-
        Ah, I said that because fathers do. To be honest I'd as soon you didn't ring much. I mightn't be anywhere
        I could pick up, and you'd only be asking what the noise was.
    reason: >-
      The old band's playing. Noon, smallest tent, and I'm bringing the amps. Driving you is the only excuse I have
      for being there, so I have to drive. You're not to come and watch. Unless you want to.
  - id: order
    need: legal
    brief: >-
      The access order says that Aoife must be back with her mother by Sunday noon, which allows 44 hours away.
      You were late twice, and a solicitor has warned that a third time goes to the judge. You never tell Aoife
      about the lawyers. You would really prefer the coach, as your car is not to be trusted.
    objection:
      text: A court order on access allows 44 hours, and one more breach goes to the judge.
      issue: away
      cues: [mam, mother, solicitor, court, custody]
    stance: firm
    limits: {calls: {min: 1}, away: {max: 44}}
    goals:
      - {text: Keep to the order, weight: 7, when: {away: {max: 44}}}
      - {text: Not depend on the car, weight: 2, when: {travel: [the festival coach]}}
    floor: 7
    hints:
      - I got a bad fright in the spring, and I've been a more careful man since. You weren't meant to notice.
      - Remember the puncture at Oranmore, when we got chips? I've a letter about that evening. Two pages.
    answers:
      away: >-
        If it was only down to me you could stay till they took the fences down. But I've just the loan of you, in
        a way. There's a point where it stops being my say, and somebody does be looking at the clock.
      travel: >-
        I offered because I thought I should. Between ourselves, that car has a noise in it I don't like, and the
        coach runs to a timetable. I'd be easier with you on it.
    reason: >-
      There's a court order, pet. You're to be at your mam's by noon on Sunday, and I've been late twice. Once more
      and I could lose my weekends. That's 44 hours. Don't be cross with her over it.
  - id: bernie
    need: loyal
    brief: >-
      Your sister Bernie's husband left in May, and she has told only you. She had barely got dressed since, until
      you said that Aoife might stay; now she has painted the spare room. She took you in after your own
      separation. You promised her the visit and your silence, so no other bed will do.
    objection:
      text: A sister who has been left alone was promised the visit, and is living for it.
      issue: bed
      cues: [sister, uncle, lonely, promise, family]
    stance: mixed
    limits: {calls: {min: 2}, away: {max: 84}, bed: [Aunt Bernie's house]}
    goals:
      - {text: Keep the promise to Bernie, weight: 6, when: {bed: [Aunt Bernie's house]}}
      - {text: Hear how things are, weight: 1, when: {calls: {min: 3}}}
    floor: 6
    hints:
      - I've been up and down to the midlands a few evenings lately. Just seeing someone from the old days.
      - When I'd nowhere to go, one person drove over and got me. You don't forget a thing like that.
    answers:
      bed: >-
        I'd say the tents are grand, really. But I mentioned it, you see, and now there's a room been painted.
        It's the first thing she's rung me about since May that had a future tense in it.
    reason: >-
      Your uncle Frank's gone. Bernie's told nobody, and she'd hardly left the sofa till I said you might stay. I
      promised her. So it's Bernie's house, at whatever hour you roll in. Admire the paint.
  - id: search
    need: anxious
    brief: >-
      As a search volunteer you spent a night in March looking for a girl of Aoife's age. She was found, but since
      then a few hours without word of Aoife sets off a panic. With a counsellor you have worked down to 5 calls a
      day when she is away. You do not want her to feel that she must mind you.
    objection:
      text: Since a night search in March, panic sets in with fewer than 5 calls a day.
      issue: calls
      cues: [worry, afraid, search, counsellor, march]
    stance: mixed
    limits: {calls: {min: 5}, away: {max: 80}}
    goals:
      - {text: Get through the weekend, weight: 6, when: {calls: {min: 5}}}
      - {text: Know there is a locked door, weight: 1, when: {bed: [Aunt Bernie's house, a local guesthouse]}}
    floor: 6
    hints:
      - I've been going in to see a woman in an office since the spring. It's about you, in a way. It's in hand.
      - That day your battery died in Salthill, I'd my boots on and the big torch out. It was four in the day.
    answers:
      calls: >-
        I have to hear the phone go. I last three hours, and then I'm in the hall with my coat on and my keys in
        my hand. It was one hour in the spring. You don't reason with it, Aoife.
    reason: >-
      I was out on that search in March, for the girl your age. She was found, but I've not been right since. I'm
      getting help, and I can manage on 5 calls a day. It's not that I don't trust you.
