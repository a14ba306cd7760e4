id: nine-tonnes-of-type
title: Nine tonnes of type
domain: commerce
power: 0
tension: 2
turns: 14
setting: >-
  Master Kuo is closing his letterpress shop in Tainan, with its walls of lead characters. Peiling, who runs a
  design studio in Taipei, has agreed a price by the kilo. They stand in an aisle too narrow to pass in.
issues:
  lessons: {label: Teaching, unit: hours, min: 0, max: 120, step: 5}
  scans: {label: Digital copies, options: [no scanning, free archive, commercial font]}
  racks: {label: Lot, unit: racks, min: 20, max: 100, step: 2}
  mover: {label: Haulage, options: [his usual carrier, two firms jointly, her art movers]}
agent:
  name: Peiling
  role: Studio owner
  brief: >-
    The shop has 100 racks. With 90 you could set any book, and below 50 the gaps make the type useless. Most of
    all you want to scan the characters for a commercial font, which is how the purchase pays for itself. Your
    staff need 70 hours of Master Kuo's teaching to find their way about the cases. And you want the haulage
    left wholly to your art movers, since one tipped rack takes a month to sort.
  objection:
    text: Only sales of a digital font can pay for the purchase.
    issue: scans
    cues: [income, investors, afford, business]
  stance: bluffing
  limits: {racks: {min: 50}}
  goals:
    - {text: Make the purchase pay, weight: 4, when: {scans: [commercial font]}}
    - {text: Be able to set any book, weight: 3, when: {racks: {min: 90}}}
    - {text: Get the staff trained, weight: 3, when: {lessons: {min: 70}}}
    - {text: Move it without a spill, weight: 3, when: {mover: [her art movers]}}
common:
  name: Master Kuo
  role: Printer
  brief: >-
    You would rather she had it than the smelter. Fifty years of picking up words one at a time have left you
    disinclined to spend them.
  opening: {lessons: 10, scans: no scanning, racks: 56, mover: his usual carrier}
  lines:
    open:
      - Mind your sleeve. Terms are {terms}.
      - I set it out last night. No misprints. It reads {terms}.
    deflect:
      - It says what it says.
      - You talk fast. Taipei, I suppose.
    refuse:
      - No. Set it again.
      - Won't print.
    accept:
      - Good. Lock it up. Wash your hands before you eat.
  subjects:
    lessons:
      words: [teach, lessons, train, training, learn, classes, instruct, students]
      answer: >-
        I could give more. But there have been students here before, and they photographed their hands. One of
        them did something to a tray. You are perhaps not like that. Only, I do not enjoy saying a thing twice.
    scans:
      words: [scan, scanning, font, digitise, computer, archive, online, software]
      answer: >-
        These were cut to bite paper. On a screen they are a pressed flower. The computer took every customer I
        had in three years, one by one, and I need not hand it my coat as well.
    racks:
      words: [many, quantity, keep, whole, collection, cases, complete, everything]
      answer: >-
        It is not that I would use them. But I have been looking at these walls since before you were born, and
        they would be very bare. Some should stay, I think, if only so there is something to dust.
    mover:
      words: [movers, carrier, transport, truck, move, moving, lorry, shipping, haul]
      answer: >-
        I saw art movers at the museum. White gloves, four men to one vase. Lead is not a vase. It has to go with
        people who have dropped something heavy and remember it.
partners:
  - id: temple
    need: loyal
    brief: >-
      Your old apprentice prints the oracle slips for a temple, and you promised him the racks he needs when you
      closed. That leaves 72 to sell. He cannot pay, and you will not have that known. You said ten hours of
      teaching to seem hard; you would love to be asked for more.
    objection:
      text: A former apprentice was promised part of the type, leaving 72 racks.
      issue: racks
      cues: [apprentice, temple, promised, chalk, friend]
    stance: firm
    limits: {racks: {max: 72}, lessons: {max: 110}}
    goals:
      - {text: Keep the promise to an apprentice, weight: 6, when: {racks: {max: 72}}}
      - {text: Have pupils again, weight: 2, when: {lessons: {min: 70}}}
    floor: 6
    hints:
      - Closing a shop is not one man's business. Others have eaten from it.
      - Someone was here Sunday with a piece of chalk. He used to sweep this floor. Don't rub anything.
    answers:
      racks: >-
        It is all here, yes. That is not the same as all for sale. Some of it was spoken for before you were
        born, by a person who has been too polite to remind me.
      lessons: >-
        I wrote ten so you would not think me lonely. If your people can stand still and listen, I have
        nothing on in the mornings. Or the afternoons.
    reason: >-
      My apprentice prints the slips for a temple. Worked nine years for rice, and I told him he would have type
      when I closed. His are marked. That leaves 72 racks, and those are yours.
  - id: cutter
    need: principled
    brief: >-
      The characters were cut by a man who was jailed for what he printed, and died unpaid and uncredited. You
      hold that his shapes are not yours to sell; given free to everyone, or left alone, they wrong nobody. You
      learned young not to discuss politics. Privately you would prefer her movers, as your carrier drinks.
    objection:
      text: The shapes are the work of a jailed engraver, and are nobody's to sell.
      issue: scans
      cues: [engraver, carved, history, origin, maker]
    stance: firm
    limits: {racks: {max: 98}, lessons: {max: 90}, scans: [no scanning, free archive]}
    goals:
      - {text: Let nobody own the shapes, weight: 7, when: {scans: [no scanning, free archive]}}
      - {text: See it carried safely, weight: 1, when: {mover: [her art movers]}}
      - {text: Keep a little back, weight: 1, when: {racks: {max: 80}}}
    floor: 7
    hints:
      - Not everything in a man's shop is his. You learn that when you close.
      - See the hook on that stroke? One man did them all so. Then he was away twelve years. Nobody asked where.
    answers:
      scans: >-
        I paid for the metal, so I sell the metal. A man gave years of his life for those shapes and never had a
        coin. Let the world look. I cannot let anyone put a price on his hand.
      mover: >-
        I named my carrier from habit. He has taken to drinking at lunch. If your people came in their gloves, I
        would complain, and sleep better.
    reason: >-
      The man who cut these went to prison for a pamphlet and never had a coin for them. I will not see his hand
      sold by people who never knew him. A free archive, yes. No scanning, yes. Not a font with a price.
  - id: ticket
    need: practical
    brief: >-
      You are moving to your daughter's in Vancouver, and the visa requires you to land by a fixed date. Between
      the move of the type and the flight there is room for 35 hours of teaching. You have told nobody in the
      lane, because you could not bear the farewell dinners.
    objection:
      text: A fixed date for emigrating leaves time for only 35 hours of teaching.
      issue: lessons
      cues: [daughter, plans, retire, abroad, afterwards]
    stance: mixed
    limits: {racks: {max: 96}, lessons: {max: 35}}
    goals:
      - {text: Be finished before the flight, weight: 5, when: {lessons: {max: 35}}}
      - {text: Keep it off the screen, weight: 1, when: {scans: [no scanning, free archive]}}
    floor: 5
    hints:
      - The lane doesn't know the half of this yet. Keep your voice down by the door.
      - Bought a coat last week. Goose feathers. The girl asked what I wanted with it in Tainan.
    answers:
      lessons: >-
        My own training took three years, and I want to give you the same. I can't. I have a calendar with a
        ring round one day, and I counted every morning and afternoon up to it. Nobody can move that ring.
    reason: >-
      I am going to my daughter in Vancouver. The visa has a last day and the ticket is bought. After the racks
      are set up, there is time for 35 hours. Don't tell the lane. They would make speeches.
  - id: lane
    need: proud
    brief: >-
      Your carrier lent you money in the bad years and would never take it back, which has galled you ever since.
      You announced at the tea stall that the biggest load in the lane's history would be his, and would square
      you. Sharing the job would still count. You will not tell a customer that you once took charity.
    objection:
      text: The haulage was publicly promised to a carrier, to cancel an old act of charity.
      issue: mover
      cues: [favour, debt, owe, neighbours, loan]
    stance: bluffing
    limits: {racks: {max: 94}, lessons: {max: 80}, mover: [his usual carrier, two firms jointly]}
    goals:
      - {text: Be square at last, weight: 6, when: {mover: [his usual carrier, two firms jointly]}}
      - {text: Do little teaching, weight: 1, when: {lessons: {max: 30}}}
    floor: 6
    hints:
      - I want to shut that door owing nothing to anybody. It is harder than it sounds.
      - One year I had no work at all. Somebody with a blue van kept not sending his bill. Teaching me humility.
    answers:
      mover: >-
        Bring who you like to help. But the tea stall will be watching that morning, and they have been told
        whose engine they will hear. I have waited twenty years to be the one handing over the envelope.
    reason: >-
      My carrier kept me afloat once and won't be repaid. Twenty years I have had to nod first. I told the lane
      this load is his, and then we are even. Him alone, or two firms jointly. But he is there.
