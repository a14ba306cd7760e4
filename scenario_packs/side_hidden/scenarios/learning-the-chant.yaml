id: learning-the-chant
title: Learning the chant
domain: service
power: 2
tension: 2
turns: 16
setting: >-
  Verl called cattle auctions in Nebraska for forty years, and now teaches the chant to one pupil at a time.
  Dacey, who is twenty-three, has driven over to ask for lessons on her own terms.
issues:
  length: {label: Course length, unit: weeks, min: 3, max: 26, step: 1}
  venue: {label: Classroom, options: [video calls, his kitchen, the sale barn]}
  debut: {label: Debut, options: [a bull sale, a foreclosure sale, a charity supper]}
  rate: {label: Hourly rate, unit: $, min: 20, max: 100, step: 1}
agent:
  name: Verl
  role: Auctioneer
  brief: >-
    It takes 18 weeks to make an auctioneer you would put your name to. In 10 you can at least teach one to
    breathe safely, and under 5 you will not try. Your last pupil paid $65 an hour and you want the same. You
    teach best at the sale barn, over the noise of real cattle. Every pupil ends by calling one real event,
    and you have a foreclosure sale to cover for the bank this year that your own throat will not last through.
  objection:
    text: A half-taught pupil would carry a good name into every barn in the state.
    issue: length
    cues: [reputation, name, pupil]
  stance: firm
  limits: {length: {min: 5}}
  goals:
    - {text: Turn out a finished auctioneer, weight: 4, when: {length: {min: 18}}}
    - {text: Teach safe breathing at least, weight: 1, when: {length: {min: 10}}}
    - {text: Get the usual rate, weight: 4, when: {rate: {min: 65}}}
    - {text: Teach over real noise, weight: 4, when: {venue: [the sale barn]}}
    - {text: Have help with the bank's job, weight: 4, when: {debut: [a foreclosure sale]}}
common:
  name: Dacey
  role: Pupil
  brief: >-
    You have been selling fence posts to yourself in the truck since you were twelve, and Verl is the best
    there is. You talk fast and ask for everything, because you were raised never to show which calf you came for.
  opening: {length: 6, venue: video calls, debut: a charity supper, rate: 30}
  lines:
    open:
      - Okay, so I practiced this in the truck. What I'm bid, I mean what I'm asking, is {terms}.
      - I've got every tape of you there is, so this is weird for me. I'd like {terms}.
    deflect:
      - That's just kind of how I had it pictured.
      - You wouldn't tell the crowd your reserve, would you?
    refuse:
      - Shoot. No, sir, I can't do that one.
      - That's a no sale. I hate it, but it is.
    accept:
      - Sold! Sorry. I've always wanted to say that to you.
  subjects:
    length:
      words: [long, months, time, duration, hurry, finish, shorter, quick]
      answer: >-
        I did three semesters of college and felt myself going stale by the day. I learned welding in a month,
        with my hair on fire. I need to go at a thing flat out, or I lose it.
    venue:
      words: [where, place, online, person, location, meet, remote, drive]
      answer: >-
        I could come out, it's not that. It's only that there's no rewinding you in person. I fixed a free throw
        that way, from clips of my elbow, and now I'm spoiled. I can't resist playing things back.
    debut:
      words: [first, event, perform, audience, crowd, graduation, bank, final]
      answer: >-
        I'd get through it anywhere, I guess. But there's a gym not far from here where somebody asked me to
        spell "necessary", and it didn't go well. I want my first crowd to be one that has had pie.
    rate:
      words: [price, cost, pay, money, afford, fee, charge, cheaper]
      answer: >-
        I get seventeen an hour for throwing feed sacks, and I come home with my arms buzzing. I can't hand over
        half a day of that for one hour of talking, even yours.
partners:
  - id: neighbors
    need: principled
    brief: >-
      When you were nine you watched your family's farm go under the hammer, down to your saddle. You decided
      that you would learn the trade and never use it on anyone who had not chosen to sell. Any other event is
      fine. Verl called that auction. He does not remember, and you do not want to shame him.
    objection:
      text: Saw the family farm auctioned as a child, and will never call a forced sale.
      issue: debut
      cues: [farm, family, childhood, parents, grew]
    stance: firm
    limits: {length: {max: 24}, rate: {max: 80}, debut: [a bull sale, a charity supper]}
    goals:
      - {text: Never call a forced sale, weight: 7, when: {debut: [a bull sale, a charity supper]}}
      - {text: Pay a little less, weight: 1, when: {rate: {max: 50}}}
    floor: 7
    hints:
      - Folks around here have long memories. I guess I'm one of them.
      - I heard you live once, when I was nine. I was up in the hayloft. We moved to town that fall.
    answers:
      debut: >-
        It's not nerves. Give me the meanest buyers you've got. I'd just want to know that whoever owned the
        stuff woke up that morning glad I was coming. Somebody's usually watching from the house.
    reason: >-
      You sold our place, Verl. You were kind about it, and you got ninety dollars for my saddle. I won't ever
      call a foreclosure. Bulls or a charity supper, either one, and I'll make you proud.
  - id: voucher
    need: dull
    brief: >-
      The county's retraining voucher is paying for this. It covers instruction at up to $44 an hour, and is void
      if the teacher takes a cent more from anyone. You have no savings. Verl has been rude about government
      programs on the radio, so you are hoping to mention the form after he has said yes.
    objection:
      text: A county training voucher pays for the lessons, and is void above $44 an hour.
      issue: rate
      cues: [voucher, county, grant, form, program]
    stance: mixed
    limits: {length: {max: 20}, rate: {max: 44}}
    goals:
      - {text: Keep the voucher valid, weight: 6, when: {rate: {max: 44}}}
      - {text: Start with a kind crowd, weight: 1, when: {debut: [a charity supper]}}
    floor: 6
    hints:
      - I spent all Sunday reading fine print. You'd be surprised who's got rules about auctioneers.
      - Random question. Would you call yourself a vocational provider? Like, if there was a box?
    answers:
      rate: >-
        I need you to come in under the line. I sat two hours at a lady's desk, where you're on a chart between
        upholstery and dog grooming. I offered her the difference, but she told me that sinks the whole thing.
    reason: >-
      It's a county voucher. I know how you feel about those. It pays up to $44 an hour, and if you take a cent
      more, even from me, the whole thing's void. You'd only have to sign twice.
  - id: opening
    need: practical
    brief: >-
      A livestock market in Wyoming will hire you if you hold a teacher's certificate when its fall run begins,
      which leaves 13 weeks. It will not hold the job. Verl is known to want pupils who will stay and take over
      his own accounts, and you are afraid he will not train someone who is leaving.
    objection:
      text: A job in Wyoming depends on finishing the course within 13 weeks.
      issue: length
      cues: [job, offer, plans, afterwards, moving]
    stance: bluffing
    limits: {length: {max: 13}, rate: {max: 90}}
    goals:
      - {text: Qualify in time for the job, weight: 6, when: {length: {max: 13}}}
      - {text: Save on gas, weight: 1, when: {venue: [video calls]}}
    floor: 6
    hints:
      - You do give some kind of certificate, right? Something I could send a person a copy of?
      - Is it true the wind never quits in Wyoming? I priced a better coat, at any rate.
    answers:
      length: >-
        I need to go at it flat out, twice a day, even. A man I've talked to has three hundred calves coming off
        their mothers, and the trucks don't wait. Either I'm through by then or somebody else is up on that
        block.
    reason: >-
      There's a market in Wyoming that'll hire me if I'm certified by the fall run. That's 13 weeks, and then
      they call the next name. I should have told you I wasn't staying. I was scared you'd say no.
  - id: ring
    need: proud
    brief: >-
      You called off your wedding to the sale barn owner's son, and told his mother, before the whole cafe, that
      you would not set foot there until they begged you to run the place. You will not be seen there as a
      stammering beginner. Anywhere else will do. Verl worked for that family for years.
    objection:
      text: Swore in public not to enter the sale barn again until its owners came begging.
      issue: venue
      cues: [wedding, fiance, owner, engaged, quarrel]
    stance: mixed
    limits: {length: {max: 22}, rate: {max: 72}, venue: [video calls, his kitchen]}
    goals:
      - {text: Stay out of that barn, weight: 6, when: {venue: [video calls, his kitchen]}}
      - {text: Get good soon, weight: 1, when: {length: {max: 12}}}
    floor: 6
    hints:
      - I keep wondering if you've placed me. There's some history. It's okay if you haven't.
      - If you know anybody wants a white dress, size eight, never worn, I've got one riding behind the seat.
    answers:
      venue: >-
        I'm not afraid of noise, or the drive. I know that building real well. I said something on my way out of
        it, with the lunch crowd listening, and so far nobody's given me cause to take it back.
    reason: >-
      I was going to marry Cody, and I told his mother I wouldn't set foot in their barn till they begged me to
      run it. I can't go stutter in front of her. Your kitchen's fine, or video. Just not there.
