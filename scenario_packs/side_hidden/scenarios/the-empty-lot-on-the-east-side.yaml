id: the-empty-lot-on-the-east-side
title: The empty lot on the east side
domain: community
power: 1
tension: 4
turns: 14
setting: >-
  Detroit will deed a vacant lot to the block club for a pocket park, if the next-door owner signs off. Renee is
  the club's president. Walter, next door, mowed that lot for fourteen years and learned of the plan from a flyer.
issues:
  feature: {label: Centerpiece, options: [rose beds, a basketball court, a chess pavilion]}
  fence: {label: Fence height, unit: feet, min: 2, max: 12, step: 1}
  garage: {label: Old garage, options: [torn down, left alone, made a clubhouse]}
  payment: {label: Back pay, unit: $, min: 0, max: 6000, step: 100}
agent:
  name: Renee
  role: Block club president
  brief: >-
    The teenagers were promised a basketball court, and nothing else will bring them in off the street. The
    old garage at the back of the lot is an eyesore, and you want it torn down. A fence of 4 feet or less on
    Walter's side keeps the park in view of the porches; the city allows no more than 10. He wants back pay
    for the mowing. Up to $1,200 leaves enough for benches, and $4,500 is all the club has. The whole block is
    behind you.
  objection:
    text: The teenagers raised half the money on the promise of a court.
    issue: feature
    cues: [teenagers, kids, promised, raised]
  stance: bluffing
  limits: {fence: {max: 10}, payment: {max: 4500}}
  goals:
    - {text: Keep faith with the teenagers, weight: 6, when: {feature: [a basketball court]}}
    - {text: Clear the eyesore, weight: 5, when: {garage: [torn down]}}
    - {text: Keep the park in view, weight: 5, when: {fence: {max: 4}}}
    - {text: Afford the benches, weight: 5, when: {payment: {max: 1200}}}
common:
  name: Walter
  role: Next-door owner
  brief: >-
    You stayed when the rest of the block left, and now the newcomers have a committee. You are angry about the
    flyer, and mean to make them work for every inch.
  opening: {feature: rose beds, fence: 10, garage: left alone, payment: 4200}
  lines:
    open:
      - A flyer. In my own mailbox. You want my signature, it's {terms}.
      - Fourteen years nobody wanted that lot. Now it's {terms}.
    deflect:
      - Put your question on a flyer.
      - You all didn't explain yourselves to me.
    refuse:
      - No, ma'am. I can outwait a committee.
      - That pen's staying in my pocket.
    accept:
      - All right. Next time, knock first.
  subjects:
    feature:
      words: [hoop, ball, flowers, game, play, sports, design, middle]
      answer: >-
        Mrs. Odom had flowers on that very ground, and people slowed their cars to look. I watched the city
        bulldoze them with the house. This block needs one thing that's there just to be beautiful.
    fence:
      words: [tall, high, privacy, wall, lower, screen, boards, view]
      answer: >-
        It wouldn't kill me, being looked at. But there's a side window where I take breakfast in an undershirt,
        and you want to put a bench across from it. I'd have to go find a shirt, and I can't be bothered at my
        age.
    garage:
      words: [shed, building, demolish, structure, eyesore, roof, demolition, wreck]
      answer: >-
        I know what it looks like. You could knock it over and I'd get by. A lot has come down on this street,
        and that's the last one I saw built. I'd just as soon not hear that machine again.
    payment:
      words: [money, mowing, cash, owed, compensation, dollars, cost, reimburse]
      answer: >-
        Three mowers I wore out. I hauled off sixty tires and a dead dog. If the city had sent a man, that man
        would have got a check, and I need somebody to admit that it was work.
partners:
  - id: taxes
    need: financial
    brief: >-
      You are behind on your property taxes, and the county forecloses in March unless you put down another $3,100.
      You have sold what you could. Having lectured the block for years on holding on, you cannot say so. You would
      privately like the garage gone, since it breeds rats.
    objection:
      text: The county will foreclose in March without another $3,100 in back taxes.
      issue: payment
      cues: [taxes, county, house, foreclosure, march]
    stance: mixed
    limits: {payment: {min: 3100}, fence: {min: 3}}
    goals:
      - {text: Save the house, weight: 7, when: {payment: {min: 3100}}}
      - {text: Be rid of the rats, weight: 1, when: {garage: [torn down]}}
    floor: 7
    hints:
      - I was downtown all Monday. Those people can ruin you without ever raising their voice.
      - Somebody taped a yellow paper to my door, and it wasn't your flyer. I got it down before church let out.
    answers:
      payment: >-
        Fourteen years I cut that grass and never sent a bill. Now I need the money. I sat at my kitchen table
        with a letter and worked that figure out, and they don't take part of it where it's going.
      garage: >-
        Truth is, the rats come out of there and straight under my porch. I put it on the list because you all
        wanted it so bad. I'd bring a chair and watch it fall.
    reason: >-
      I'm behind with the county. They take the house in March unless I come up with $3,100. Fifty years I've
      told people to hold on to their property. You repeat that, and I'll deny it.
  - id: buick
    need: loyal
    brief: >-
      The garage holds a friend's car, on blocks and in pieces. He was deported six years ago, and you swore
      it would be just as he left it. It cannot be moved, and you have no right to the building, so you keep
      quiet. You would privately enjoy having basketball to watch.
    objection:
      text: A deported friend's dismantled car is hidden in the garage under a promise.
      issue: garage
      cues: [friend, car, inside, padlock, promise]
    stance: firm
    limits: {garage: [left alone], payment: {min: 300}, fence: {min: 3}}
    goals:
      - {text: Keep the car as it was left, weight: 6, when: {garage: [left alone]}}
      - {text: Have a game to watch, weight: 2, when: {feature: [a basketball court]}}
    floor: 6
    hints:
      - Some of us look after people who aren't in a position to come to your meetings.
      - I get a long-distance call the first Sunday of the month. Same question every time, and I always say yes.
    answers:
      garage: >-
        It's ugly, I've got eyes. You ever wonder who tars that roof, or why the padlock's new? If it was only
        up to me, we could talk. The one you'd have to ask can't get here.
      feature: >-
        I said flowers to be contrary. I played guard two years in high school, and I could teach those boys
        something about a bounce pass. I wouldn't hate hearing a ball out there.
    reason: >-
      Yusuf's old sedan is in there, in about four hundred pieces, laid out in order. They deported him, and I
      swore it'd be as he left it. No wrecking and no clubhouse. That garage gets left alone.
  - id: hives
    need: legal
    brief: >-
      You keep six beehives along the side of your house. Beside a public park, the city requires a solid
      barrier of 7 feet, or the hives must go. They have never been registered, and you want the barrier up
      before you apply. One nervous parent could finish you.
    objection:
      text: Unregistered beehives may stay beside a park only behind a barrier of 7 feet.
      issue: fence
      cues: [bees, hives, honey, ordinance, yard]
    stance: bluffing
    limits: {fence: {min: 7}, payment: {min: 600}}
    goals:
      - {text: Keep the hives lawfully, weight: 6, when: {fence: {min: 7}}}
      - {text: Have flowers next door, weight: 2, when: {feature: [rose beds]}}
    floor: 6
    hints:
      - I've been at the library reading the city's rules. More than your committee has done.
      - You liked those jars I left on the porches at Christmas. Nobody asked what store they came from.
    answers:
      fence: >-
        Looking doesn't hurt me. But the day that lot turns into a park, my side yard comes under a different
        paragraph. There's some coming and going over there that has to pass above people's heads.
    reason: >-
      I keep bees. Six hives, no papers. Next to a park the ordinance wants 7 feet of solid barrier so they
      fly up and over, or the city hauls them off. I've had that line of queens for eleven years.
  - id: cistern
    need: practical
    brief: >-
      Your basement stays dry only because the lot soaks up the rain. You regraded it yourself, without
      permission, and buried a drain across its middle. A paved court would crush the pipe and send every
      storm into your furnace. Roses or a pavilion on posts would do. Confessing invites a fine.
    objection:
      text: Paving the lot would crush a homemade drain and flood the basement next door.
      issue: feature
      cues: [basement, rain, drain, flood, furnace]
    stance: mixed
    limits: {feature: [rose beds, a chess pavilion], payment: {min: 900}, fence: {min: 4}}
    goals:
      - {text: Keep the basement dry, weight: 6, when: {feature: [rose beds, a chess pavilion]}}
      - {text: Be paid for the work, weight: 1, when: {payment: {min: 2500}}}
    floor: 6
    hints:
      - I've put more into that lot than you can see from the sidewalk.
      - I'm on my third furnace. Paid cash for it, and I've slept through every storm since.
    answers:
      feature: >-
        I can't have a slab on that ground. I spent one whole summer out here with a shovel, and I haven't
        needed boots to go downstairs since. What comes off that lot has to go someplace, and I know where.
    reason: >-
      I buried a drain across that lot, no permit, and it's all that keeps my basement dry. Pave it and I've
      got three feet of water. Rose beds are fine, or that chess pavilion up on posts. No court.
