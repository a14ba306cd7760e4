id: the-hill-race
title: The hill race
domain: community
tags: [lite]
power: -1
tension: 5
turns: 16
setting: >-
  A Highland village's hill race crosses the crofters' common grazing. Last year ended in a shouting match
  and a letter to the newspaper, and Murdo, the grazings clerk, has withdrawn permission. Anjali, who
  organises the race, has come to his door. He has not asked her in.
issues:
  route: {label: Route, options: [forestry track, over the summit, up the burn, round the loch]}
  field: {label: Field, unit: runners, min: 40, max: 400, step: 10}
  teas: {label: Tea tent, options: [crofters run it, club runs it, hired van]}
  date: {label: Date, options: [early November, late September, mid July]}
  levy: {label: Levy, unit: £, min: 0, max: 2000, step: 50}
agent:
  name: Anjali
  role: Race organiser
  brief: >-
    You wrote the letter, and would write it again. What you want most is a field of 260 runners, which keeps
    the race in the national championship; under 80 it is not worth holding. It should go over the summit, as
    it has for sixty years, and in mid July, when visitors fill the village. A levy to the crofters of £600
    or less leaves enough for the juniors' minibus, and the club cannot find more than £1,700. You would also
    quite like the club to run the tea tent.
  objection:
    text: The race loses its championship place if too few may enter.
    issue: field
    cues: [championship, national, status, league]
  stance: firm
  limits: {field: {min: 80}, levy: {max: 1700}}
  goals:
    - {text: Stay in the championship, weight: 5, when: {field: {min: 260}}}
    - {text: Keep the old course, weight: 4, when: {route: [over the summit]}}
    - {text: Race while the visitors are here, weight: 4, when: {date: [mid July]}}
    - {text: Keep the minibus running, weight: 4, when: {levy: {max: 600}}}
    - {text: Sell the teas, weight: 1, when: {teas: [club runs it]}}
common:
  name: Murdo
  role: Grazings clerk
  brief: >-
    She called you a petty tyrant in print, and your neighbours have kept the cutting. The township wants the
    race settled, but you see no cause to make it pleasant or to tell her your business.
  opening: {route: forestry track, field: 90, teas: crofters run it, date: early November, levy: 1600}
  lines:
    open:
      - You have a nerve, coming here. Stay on the step. It's {terms}, or there's no race.
      - The petty tyrant will see you now. Take this down for the newspaper, it's {terms}.
    deflect:
      - I owe you no explanation. You'd only print it.
      - You had plenty to say last year. I've said mine.
      - Is there an offer coming? You're letting the heat out.
    refuse:
      - No. Shut the gate behind you, if you've learned how.
      - You walked up here for that? I'll see the race finished first.
    accept:
      - That will do. Put it in writing, and don't wait for a handshake.
  subjects:
    route:
      words: [course, summit, path, track, burn, loch, climb, top]
      answer: >-
        I need you where I can see you. There's a perfectly good track through the forestry, and you people
        treat open ground as if nobody worked it. I was picking up your orange tape until Christmas.
    field:
      words: [runners, numbers, entries, crowd, many, size, cap, competitors]
      answer: >-
        The hill would take more, I dare say. But there's not a face I know among them now, and some have been
        changing behind the byre. It was only thirty and a dog before. I liked it better, that's all.
    teas:
      words: [tea, tent, catering, food, baking, refreshments, scones, van]
      answer: >-
        It's not that there's much in it, and I've heard your flapjacks are very nice. But some people had been
        pouring that tea a good while before you came. You could have asked. It wouldn't have killed you.
    date:
      words: [month, july, summer, autumn, november, september, season, calendar]
      answer: >-
        We get no peace from Easter on, with the camper vans, and you drop your circus into the thick of it.
        Come when the place is empty. If they're so hardy they can stand some sleet.
    levy:
      words: [money, pay, fee, price, cost, charge, pounds, payment]
      answer: >-
        You take twenty pounds a head for the use of our hill, and last year we got a box of shortbread. It's
        important that people pay for what they use. You'll pay.
partners:
  - id: policy
    need: dull
    brief: >-
      You renewed the township's insurance on a cheaper policy, fixed for three years, and only then read it.
      Any gathering of more than 170 on the grazing voids the cover, and the clerk is personally liable.
      You would rather be thought a tyrant than a man who signs things unread.
    objection:
      text: The township's insurance is void if more than 170 take part.
      issue: field
      cues: [insurance, policy, liable, cover, paperwork]
    stance: firm
    limits: {field: {max: 170}, levy: {min: 200}}
    goals:
      - {text: Keep the cover valid, weight: 6, when: {field: {max: 170}}}
      - {text: Make the club pay something, weight: 1, when: {levy: {min: 800}}}
    floor: 6
    hints:
      - I was up until two with a magnifying glass and forty pages from Perth, so don't try my patience.
      - One ankle, that's all it takes. And then some man in an office asks to see your list, and starts counting.
    answers:
      field: >-
        There's a line, and it wasn't me that drew it. One over is the same as a thousand over. And it's not
        your door they'd come to afterwards, it's this one.
    reason: >-
      I changed our insurance and didn't read it. There, print that. Anything over 170 runners and the cover
      is void, with my own croft standing behind it. It's fixed for three years. I've asked.
  - id: fire
    need: anxious
    brief: >-
      One dry July, a heather fire came within yards of your house with your children inside. Last year you
      found a spectator's barbecue smouldering on the hill, and that is why you shouted. You can bear a race
      only on wet ground, in late September or early November. Nobody is going to hear that you are frightened.
    objection:
      text: A heather fire once nearly took the house, and summer crowds bring back the terror.
      issue: date
      cues: [fire, heather, barbecue, afraid, dry]
    stance: bluffing
    limits: {field: {max: 320}, levy: {min: 350}, date: [late September, early November]}
    goals:
      - {text: Keep crowds off a dry hill, weight: 7, when: {date: [late September, early November]}}
      - {text: Have fewer people to watch, weight: 1, when: {field: {max: 150}}}
    floor: 7
    hints:
      - I walked that hill until dawn after your crowd went home. Every yard, with the back of my hand to it.
      - Mind the buckets. They stay there, full, until the weather breaks. I sleep well enough when it rains.
    answers:
      date: >-
        I need that ground wet. Three weeks of sun and the heather crackles under my boot, and I stand at the
        window all night. My roof is years newer than my walls. I can't go through a summer like that one again.
    reason: >-
      The hill burned one July, and I carried my children out through the smoke. Last year I found a barbecue
      up there, still hot. I can't go through another. Late September or early November, when the ground's
      wet, and I'll maybe sleep.
  - id: fence
    need: financial
    brief: >-
      You ordered the township's new fence on the strength of a grant, then posted the claim a day late. You
      have sold your own tup and are still £1,250 short, with the accounts to be read at the annual meeting.
      Tea takings would help a little. She is the last person alive you would tell.
    objection:
      text: A missed grant has left the township's accounts £1,250 short.
      issue: levy
      cues: [fence, grant, accounts, debt, tup]
    stance: mixed
    limits: {field: {max: 380}, levy: {min: 1250}}
    goals:
      - {text: Fill the hole in the accounts, weight: 6, when: {levy: {min: 1250}}}
      - {text: Bring in the tea takings, weight: 2, when: {teas: [crofters run it]}}
    floor: 6
    hints:
      - That's the phone again. Let it ring. I know fine who it is, and he can wait like you.
      - You needn't look in the pen. The tup's sold, the best I ever bred, and I'll not discuss it.
    answers:
      levy: >-
        I need that money, and none of it for my own pocket. I stand up at the annual meeting and read out a
        page, and it has to add up. I sold my best tup already, and we had a poor price.
      teas: >-
        It took ninety pounds last year, I'm told. That wouldn't settle anything, and I'd not stop the race
        over it. But it would go in the right column, and I'd notice who let us have it.
    reason: >-
      I posted the grant claim a day late, with the fence already up. The contractor is still owed £1,250, and
      the township doesn't know. The levy has to meet it. If I read this in the paper, I'll know who to thank.
  - id: spring
    need: practical
    brief: >-
      Three houses, yours among them, drink from a spring just under the summit, piped down beside the burn.
      Last year's runners churned it up, and the taps ran brown for five weeks. The forestry track and the loch
      both avoid it. You keep quiet because talk would bring the council, and a compulsory mains connection.
    objection:
      text: Runners on the summit or by the burn foul the spring that supplies three houses.
      issue: route
      cues: [water, spring, pipe, taps, supply]
    stance: firm
    limits: {field: {max: 290}, levy: {min: 500}, route: [forestry track, round the loch]}
    goals:
      - {text: Keep the water clean, weight: 6, when: {route: [forestry track, round the loch]}}
      - {text: Get something for last year, weight: 1, when: {levy: {min: 900}}}
    floor: 6
    hints:
      - I took my washing to my sister's for five weeks after your last carnival. You left that out of your letter.
      - My father carried half a mile of black pipe up there on his back. You'd none of you know what you stood on.
    answers:
      route: >-
        There's a wet green patch below the cairn, where they all cut the corner. Ten pairs of feet would do
        it. What happens up there comes down here, to three kitchens, and it can't be shifted.
    reason: >-
      Three houses drink from a spring under the summit, and the pipe follows the burn. Your runners had our
      taps brown for five weeks. Take the forestry track or go round the loch. And not a word to the council.
