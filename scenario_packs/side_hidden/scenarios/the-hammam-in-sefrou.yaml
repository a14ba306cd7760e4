id: the-hammam-in-sefrou
title: The hammam in Sefrou
domain: community
power: -1
tension: 3
turns: 14
setting: >-
  The residents of an old quarter in Sefrou, Morocco, have raised the money to reopen their bathhouse. Nadia leads
  their association. The building belongs to Si Driss, a retired clerk of the court, who will lend it on conditions
  and has numbered them.
issues:
  boiler: {label: Boiler, options: [solar panels, the old furnace, a diesel burner]}
  term: {label: Loan period, unit: years, min: 1, max: 25, step: 1}
  opening: {label: Inauguration, options: [a street party, a quiet prayer]}
  keeper: {label: Doorkeeper, options: [the owner's nominee, an elected resident, a hired stranger]}
  ticket: {label: Ticket, unit: dirhams, min: 5, max: 35, step: 1}
agent:
  name: Nadia
  role: Head of the association
  brief: >-
    Half the houses in the quarter have no hot water, so you want the ticket at 12 dirhams or less; above 28
    nobody would come. The repairs are only worth making for a loan of 15 years, and the donors forbid
    anything under 3. Solar panels would end the smoke that closed the place. The doorkeeper handles the cash,
    so should be an elected resident. A street party for the inauguration would be a pleasant way to thank
    everyone, though it matters least.
  objection:
    text: The families who most need the baths cannot pay more than a few coins.
    issue: ticket
    cues: [families, poor, homes, buckets]
  stance: mixed
  limits: {ticket: {max: 28}, term: {min: 3}}
  goals:
    - {text: Let the poorest bathe, weight: 6, when: {ticket: {max: 12}}}
    - {text: Make the repairs worth while, weight: 5, when: {term: {min: 15}}}
    - {text: End the smoke, weight: 5, when: {boiler: [solar panels]}}
    - {text: Keep the cash box accountable, weight: 5, when: {keeper: [an elected resident]}}
    - {text: Thank the donors, weight: 1, when: {opening: [a street party]}}
common:
  name: Si Driss
  role: Owner
  brief: >-
    Thirty-eight years in the court taught you that people are undone by what they volunteer. You wish the scheme
    well, and do not see why you should say so.
  opening: {boiler: the old furnace, term: 2, opening: a quiet prayer, keeper: the owner's nominee, ticket: 26}
  lines:
    open:
      - I have reduced my conditions to five, madame. They are {terms}.
      - Kindly do not interrupt until the end. I require {terms}.
    deflect:
      - The conditions are before you. The grounds are not usually published.
      - Your remark is noted.
    refuse:
      - The application is refused. You may submit another.
      - Inadmissible, I regret to say.
    accept:
      - Read and approved. To your health, as one says on coming out.
  subjects:
    boiler:
      words: [heat, heating, fire, fuel, smoke, wood, sun, roof]
      answer: >-
        I do not say that your apparatus would fail to heat the water. But there is a certain smell to olive
        wood, which one does not get from a dial. The other thing is rather like being breathed on by a bus.
    term:
      words: [long, lease, duration, term, length, longer, renew, decade]
      answer: >-
        You may very well last; some associations do. But it is agreeable to be called upon now and then, with
        pastries, and asked. If I wrote a larger figure, there would be no occasion for it, and I should be
        merely a neighbour.
    opening:
      words: [celebration, ceremony, music, festivities, launch, drums, celebrate, feast]
      answer: >-
        At the last festivity in this lane, years ago, a man stood on my doorstep with a trumpet until two, and
        someone left a sheep's head in my jasmine. I cannot call that music. A few verses and a glass of milk
        are sufficient.
    keeper:
      words: [attendant, staff, manager, caretaker, appoint, job, vote, cashier]
      answer: >-
        Whoever sits at that door learns who is bruised, who is expecting and who has pawned her bracelets. I
        once saw a marriage ended from that stool. I need someone whose silence I have tested.
    ticket:
      words: [price, money, charge, cheap, cost, entry, fee, admission]
      answer: >-
        What costs nothing is treated as nothing. The municipality gave us a free fountain, and within a year they
        were washing mopeds in it. It is important that people feel the coin leave the hand.
partners:
  - id: heirs
    need: legal
    brief: >-
      You own only a third of the building. Your sisters in Belgium gave you a power of attorney that covers
      loans of up to 6 years, and they no longer answer your letters. Anything longer would be void. The
      quarter has always taken you for sole master, and you have never corrected it.
    objection:
      text: A power of attorney from estranged co-heirs covers no loan beyond 6 years.
      issue: term
      cues: [sisters, heirs, deed, attorney, belgium]
    stance: firm
    limits: {term: {max: 6}, ticket: {min: 7}}
    goals:
      - {text: Sign nothing void, weight: 6, when: {term: {max: 6}}}
      - {text: Choose who sits at the door, weight: 1, when: {keeper: [the owner's nominee]}}
    floor: 6
    hints:
      - One inherits a building, madame, and finds that a number of people come with it.
      - I have written three times to Antwerp. The price of stamps is a scandal, when nothing comes back.
    answers:
      term: >-
        I could write any figure you like, in a beautiful hand. Up to a certain point it would be a contract.
        Beyond that it would be calligraphy, and I of all people would know it.
    reason: >-
      Two thirds of the building are my sisters'. Their power of attorney lets me lend it for 6 years, and
      they have stopped answering me. One day more, and any trainee lawyer could have you put out.
  - id: zahra
    need: loyal
    brief: >-
      Zahra kept the door for thirty years, and when the baths closed you swore that the stool would be hers again.
      She has a sharp tongue and would lose any election. She has waited without asking for a coin, and would be
      mortified to be pleaded for. You also rather hope for drums.
    objection:
      text: The post was sworn to the old doorkeeper, who would lose any election.
      issue: keeper
      cues: [zahra, promise, servant, swore, former]
    stance: firm
    limits: {keeper: [the owner's nominee], term: {max: 22}, ticket: {min: 9}}
    goals:
      - {text: Give Zahra back her stool, weight: 7, when: {keeper: [the owner's nominee]}}
      - {text: See her drummed back in, weight: 1, when: {opening: [a street party]}}
    floor: 7
    hints:
      - When the place closed, certain things were said on the steps. Not everyone has forgotten them.
      - Somebody has swept that threshold every Friday for nine years. You supposed it was the wind.
    answers:
      keeper: >-
        I must name the keeper myself. The day we closed, I took back the key after thirty years, and I said
        something in that doorway. I have not once been reminded of it. If you held a vote, I know how it would
        go.
      opening: >-
        That condition is there to be struck out. If matters go as I hope, there is someone who deserves to be
        drummed up the lane, and I should not object to paying for a drummer.
    reason: >-
      Zahra kept that door for thirty years, and I swore she would have it back. She has insulted every voter
      in the quarter, so an election is useless. It must be my nominee, and you now know who that is.
  - id: dome
    need: practical
    brief: >-
      A mason has told you that the dome is sound as it stands but will not bear any added load or drilling. Panels
      have nowhere else to go. The furnace or a burner would sit on the ground. You fear that the word "dome" in a
      mason's report would frighten off every donor.
    objection:
      text: The dome is sound, but cannot take the weight of panels and tanks.
      issue: boiler
      cues: [dome, mason, weight, vault, report]
    stance: mixed
    limits: {boiler: [the old furnace, a diesel burner], term: {max: 20}, ticket: {min: 6}}
    goals:
      - {text: Put no load on the dome, weight: 6, when: {boiler: [the old furnace, a diesel burner]}}
      - {text: Review the loan in good time, weight: 1, when: {term: {max: 10}}}
    floor: 6
    hints:
      - I took a professional opinion last month. One pays, and then one is sorry to have asked.
      - I have had the storks' nest taken down. I was fond of them, but have you any idea what those things weigh?
    answers:
      boiler: >-
        I cannot have tanks up there. I once sent a man up with a little hammer, and he came down rather slowly.
        My family's roof is four hundred years old, and people sit under it. I need it left alone.
    reason: >-
      The mason says that the dome will stand for ever if left alone, and will not take panels or a single
      bolt. There is nowhere else for them. The old furnace or a diesel burner, as you please, so long as it
      sits on the ground.
  - id: cousin
    need: proud
    brief: >-
      Your old rival Haj Omar runs the baths in the next quarter at 19 dirhams. Years ago you denounced him
      before the guild for undercutting, and had him fined. If your own building charges less than he does, he
      will read your speech aloud in every cafe. You know how petty this sounds.
    objection:
      text: Charging under 19 dirhams would hand an old rival a public triumph.
      issue: ticket
      cues: [rival, guild, omar, competitor, speech]
    stance: bluffing
    limits: {ticket: {min: 19}, term: {max: 18}}
    goals:
      - {text: Give Haj Omar no opening, weight: 6, when: {ticket: {min: 19}}}
      - {text: Keep the olive-wood heat, weight: 1, when: {boiler: [the old furnace]}}
    floor: 6
    hints:
      - I once expressed myself very firmly, before witnesses. It is a thing I advise against.
      - >-
        Haj Omar from the baths by the gate has taken to greeting me. He asks so kindly how our plans are
        coming on.
    answers:
      ticket: >-
        Not a coin of it would come to me. But there is a figure painted on a board ten minutes from here, and
        I am on record as to what sort of man goes beneath it. Minutes were taken.
    reason: >-
      I had Haj Omar fined by the guild for undercutting, with a speech. He has kept a copy. He charges 19 dirhams,
      and if my building takes one less I shall never be able to sit in a cafe again.
