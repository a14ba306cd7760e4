id: breakdown-on-the-klondike-highway
title: Breakdown on the Klondike Highway
domain: service
power: 1
tension: 4
turns: 14
setting: >-
  A rented motorhome died two days out of Whitehorse, and Mrs Tremblay has come back in the cab of a tow truck.
  Arjun, who manages the rental depot, has one chance to put her holiday together again.
issues:
  refund: {label: Refund, unit: $, min: 0, max: 2500, step: 50}
  dropoff: {label: Drop-off, options: [the Dawson agent, the Skagway dock, the Whitehorse depot]}
  extension: {label: Extension, unit: nights, min: 0, max: 12, step: 1}
  vehicle: {label: Replacement, options: [the flagship coach, the pickup camper, the family van, the old bus]}
agent:
  name: Arjun
  role: Depot manager
  brief: >-
    A refund of up to $500 is yours to give; more goes on your record at head office, and over $2,200 is
    forbidden. An extension of up to 2 nights disturbs no other booking, and more than 10 is impossible. The
    pickup camper is the only vehicle standing idle, so anything else means disappointing someone. You want it
    returned to the Whitehorse depot, since you have no driver to fetch it. She has every right to be angry.
  objection:
    text: One more large refund this season will bring an audit from head office.
    issue: refund
    cues: [audit, record, boss]
  stance: firm
  limits: {refund: {max: 2200}, extension: {max: 10}}
  goals:
    - {text: Keep head office out of it, weight: 4, when: {refund: {max: 500}}}
    - {text: Protect the next booking, weight: 3, when: {extension: {max: 2}}}
    - {text: Use the idle vehicle, weight: 3, when: {vehicle: [the pickup camper]}}
    - {text: Send nobody to fetch it, weight: 3, when: {dropoff: [the Whitehorse depot]}}
common:
  name: Mrs Tremblay
  role: Customer
  brief: >-
    You are a retired school principal from Rimouski, travelling with your husband, who is waiting outside. You
    composed your demands over five hours in a tow truck, and do not propose to rank them.
  opening: {refund: 2000, dropoff: the Skagway dock, extension: 9, vehicle: the flagship coach}
  lines:
    open:
      - Do not ask how my day is going. Take a pen. I require {terms}.
      - I have had five hours beside a man eating sunflower seeds in which to consider this. It will be {terms}.
    deflect:
      - I am not the one who has explaining to do, young man.
      - You have my list. I believe it was legible.
    refuse:
      - That is not acceptable, and I think you knew it.
      - No. You may try again, and take more care.
    accept:
      - Very well. You will show me the oil level yourself.
  subjects:
    refund:
      words: [money, compensation, cash, reimburse, dollars, pay, amount, discount]
      answer: >-
        I marked papers on Sundays for thirty-one years to afford this. I paid for a holiday and received a ditch.
        It is important that it costs your company something, or nothing will be learned.
    dropoff:
      words: [return, where, end, leave, destination, back, finish, route]
      answer: >-
        I have nothing against this parking lot, and I suppose one could finish here. But a man I taught with
        sent me a postcard of that pass years ago, and it is still on the refrigerator. It would make a prettier
        ending.
    extension:
      words: [days, longer, time, extra, stay, extend, week, dates]
      answer: >-
        It is not that I am expected anywhere on your account. But I counted what your ditch took, and I would
        like it back, with something on top. If you had been a pupil, you would be staying after class.
    vehicle:
      words: [vehicle, motorhome, model, truck, size, upgrade, bigger, rig]
      answer: >-
        I chose the modest one last time, as I have all my life, and you see how I was rewarded. The one in your
        window is this year's. I must have something that no one has yet had a chance to neglect.
partners:
  - id: ladder
    need: anxious
    brief: >-
      Your husband walks in his sleep, and last winter you found him on the stairs. The pickup camper's only bed
      is over the cab, up a ladder, and you would lie awake every night. Anything with a bed at floor level will
      do. He is mortified by the subject, and can see you through the window.
    objection:
      text: Dreads a sleepwalking husband's fall from the camper's high bed.
      issue: vehicle
      cues: [husband, sleep, bed, ladder, worried]
    stance: mixed
    limits:
      refund: {min: 200}
      extension: {min: 1}
      vehicle: [the flagship coach, the family van, the old bus]
    goals:
      - {text: Have a low bed, weight: 6, when: {vehicle: [the flagship coach, the family van, the old bus]}}
      - {text: Make the firm pay, weight: 1, when: {refund: {min: 1000}}}
    floor: 6
    hints:
      - My husband thinks I am only in here to complain. Kindly look as though I were.
      - I have not slept through since February. At home I have hung a little bell on our door.
    answers:
      vehicle: >-
        I have been married a long time, and I know what my husband does at night, which is more than he does.
        Last winter I only just reached him. Our bed must be near the floor, or I would never close my eyes.
    reason: >-
      Gilles walks in his sleep. In that camper he would step off a shelf five feet up. The coach, the van, even
      that dreadful bus, provided the bed is on the floor. You will not mention this to him.
  - id: ferry
    need: practical
    brief: >-
      When the engine died you cancelled your flights home in a temper, and spent the credit on a ferry cabin
      south from Skagway that cannot be changed. Only afterwards did you learn that the connecting bus has stopped
      for the season. You must drive to the dock. You do not care to admit to having acted rashly.
    objection:
      text: Holds an unchangeable ferry ticket from Skagway, and has no other way to reach it.
      issue: dropoff
      cues: [ferry, flight, ticket, home, booked]
    stance: bluffing
    limits: {refund: {min: 100}, extension: {min: 1}, dropoff: [the Skagway dock]}
    goals:
      - {text: Reach the ferry, weight: 6, when: {dropoff: [the Skagway dock]}}
      - {text: Travel in comfort, weight: 1, when: {vehicle: [the flagship coach]}}
    floor: 6
    hints:
      - There was one bar of signal on that road, and what I did with it cannot now be undone.
      - Does your pharmacy sell those little wristbands? Gilles is no sailor. And is it true the bus has stopped?
    answers:
      dropoff: >-
        I have nothing against your town. But if you leave me standing in it with four suitcases, I shall still be
        here at Christmas. There is no longer anything at your airport with my name on it.
    reason: >-
      I cancelled our flights in a rage and booked the ferry, and it cannot be changed. Then I found there is no
      bus. I must leave your vehicle at the Skagway dock. I would have given a pupil detention for less.
  - id: pupil
    need: loyal
    brief: >-
      You came north to see a former pupil, once given up by everyone, receive her nursing pin in Inuvik. You
      promised her when she was fourteen. The ceremony has been put back, and to attend you need 6 more nights.
      The road there is allowed but frowned on, and you would rather not have it discussed.
    objection:
      text: Needs 6 more nights to keep a promise to attend a former pupil's graduation.
      issue: extension
      cues: [pupil, promise, ceremony, visiting, graduation]
    stance: firm
    limits: {refund: {min: 350}, extension: {min: 6}}
    goals:
      - {text: Be there for the ceremony, weight: 7, when: {extension: {min: 6}}}
      - {text: Make the firm pay, weight: 1, when: {refund: {min: 1200}}}
    floor: 7
    hints:
      - I have had a message since I left here, and I have answered it, and so you had better be helpful.
      - There is a good dress hanging in that wreck. I did not bring it four thousand miles for the moose.
    answers:
      extension: >-
        It is not for lying about. Something was to happen on the ninth and will now happen on the fifteenth, and
        a person will look along the second row. I have never yet been marked absent.
    reason: >-
      A girl everyone had given up on is graduating as a nurse in Inuvik, and I told her at fourteen that I would
      be there. They have moved the ceremony. I need 6 nights added, and I would drive a wheelbarrow.
  - id: tow
    need: financial
    brief: >-
      You called a private tow truck instead of the firm's number, and its bill of $1,350 took everything left
      on your card. Without that sum you cannot buy fuel for any vehicle. Your husband does not know how thin the
      pension has worn. You suspect that the contract excludes private tows, so you call it a matter of principle.
    objection:
      text: A tow bill of $1,350 has used up all the money for the rest of the trip.
      issue: refund
      cues: [tow, card, pension, fuel, savings]
    stance: bluffing
    limits: {refund: {min: 1350}, extension: {min: 2}}
    goals:
      - {text: Have money for fuel, weight: 6, when: {refund: {min: 1350}}}
      - {text: Win back the lost days, weight: 1, when: {extension: {min: 4}}}
    floor: 6
    hints:
      - I look after the arrangements in our marriage. There are things Gilles has no need to be told.
      - He wanted to stop for lunch, and I said I was not hungry. Are those biscuits for customers?
    answers:
      refund: >-
        I put our whole holiday on one card, and I watched the driver of that truck take it off again with his
        little machine. Supper was crackers. I would like to be gracious, but I need something back before we
        can go a mile.
    reason: >-
      I paid that tow myself, and it took all that was left on the card. I need $1,350 back, or we cannot buy
      fuel to leave your yard. Gilles believes we are comfortably off, and he will go on believing it.
