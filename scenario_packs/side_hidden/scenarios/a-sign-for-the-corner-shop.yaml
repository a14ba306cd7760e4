id: a-sign-for-the-corner-shop
title: A sign for the corner shop
domain: service
tags: [lite]
power: 1
tension: 2
turns: 12
setting: >-
  Efua paints the best shop signs in Cape Coast. Mr Quansah, who sells provisions, has approved her sketch
  and disputed everything written under it. They talk in her workshop, over a fan that barely turns.
issues:
  signature: {label: Signature, options: [small initials, name and number, no mark]}
  fee: {label: Fee, unit: cedis, min: 1000, max: 4000, step: 50}
  surface: {label: Surface, options: [freestanding board, bolted panel, bare plaster]}
  wait: {label: Wait, unit: days, min: 3, max: 45, step: 1}
agent:
  name: Efua
  role: Signwriter
  brief: >-
    Above all you want 3,000 cedis, which pays your two apprentices; below 1,400 you lose money on the enamel.
    A wait of 28 days lets you finish the canoes you have promised, and fewer than 6 is impossible. Your
    lettering looks best on bare plaster. Half the town passes that corner, so your name and number on the
    sign would bring in work. Small initials would bring in none, but would at least make it yours.
  objection:
    text: Two apprentices are owed their wages out of this job.
    issue: fee
    cues: [apprentices, wages, enamel, workshop]
  stance: mixed
  limits: {fee: {min: 1400}, wait: {min: 6}}
  goals:
    - {text: Pay the apprentices, weight: 5, when: {fee: {min: 3000}}}
    - {text: Finish the canoes first, weight: 4, when: {wait: {min: 28}}}
    - {text: Paint straight on the wall, weight: 4, when: {surface: [bare plaster]}}
    - {text: Advertise on a busy corner, weight: 3, when: {signature: [name and number]}}
    - {text: Sign the work somehow, weight: 1, when: {signature: [name and number, small initials]}}
common:
  name: Mr Quansah
  role: Shopkeeper
  brief: >-
    You have wanted one of Efua's signs for years. Thirty years behind a counter have taught you to query
    every line of a bill in the same tone of voice.
  opening: {signature: no mark, fee: 1600, surface: freestanding board, wait: 8}
  lines:
    open:
      - Madam, the drawing is a marvel. It is only the writing underneath that pains me. I propose {terms}.
      - I come as an admirer, but also as a customer. Let us say {terms}.
    deflect:
      - A customer has his preferences, madam. Those are mine.
      - When you buy my sardines, do I ask you why?
      - We are both in trade. Let me hear a proposal.
    refuse:
      - It is handsomely put, and I must decline it.
      - Ah, no. On those terms the shop stays as it is.
    accept:
      - Then we are agreed. Wash your brushes, madam, and mind the Q.
  subjects:
    signature:
      words: [name, initials, credit, signed, advertise, phone, mark, autograph]
      answer: >-
        I cannot have two businesses on one sign. The milk people pay me to show their poster, and the soap
        people gave me an umbrella. Why should a painter travel on my shopfront for nothing?
    fee:
      words: [price, money, cost, pay, afford, budget, cheaper, charge]
      answer: >-
        I need to see value, madam. It is good work, but the pharmacy had twice the alphabet done for less, and
        the man has told me so for years. I cannot have him out-bargain me.
    surface:
      words: [wall, plaster, board, panel, bolted, mount, material, freestanding]
      answer: >-
        A board stands out by the road, where a person must either read it or fall over it. Nobody in this
        town looks up any more. They are all looking into their telephones.
    wait:
      words: [soon, hurry, deadline, date, ready, rush, timing, urgent]
      answer: >-
        Nothing would fall down, I suppose, if it came later. But there is a certain carpenter who has been
        coming tomorrow since Easter, and it has not improved me. When I have ordered something, I like to see
        it.
partners:
  - id: old-house
    need: legal
    brief: >-
      Your shop occupies a protected merchant's house. After you drilled it for an awning, the monuments
      office made you sign an undertaking: no paint and no fixings, or they close you. Only a freestanding
      board is allowed. You are a church elder, and prefer that nobody knows you have been cautioned.
    objection:
      text: An undertaking to the monuments office forbids paint or fixings on the building.
      issue: surface
      cues: [building, awning, protected, permit, inspector]
    stance: firm
    limits: {fee: {max: 3500}, wait: {max: 40}, surface: [freestanding board]}
    goals:
      - {text: Leave the old house untouched, weight: 6, when: {surface: [freestanding board]}}
      - {text: Save a little, weight: 1, when: {fee: {max: 2500}}}
    floor: 6
    hints:
      - A young man from Accra has taken to calling on me. He has a lanyard, and he never buys anything.
      - You will remember my awning. I had the pleasure of it for eleven days.
    answers:
      surface: >-
        That house was standing before my grandfather's grandfather, and I find I am not the only one with a
        say in it. I have had some correspondence. I should not like to have any more.
    reason: >-
      The house is a protected monument, and I have already been cautioned for drilling it. One more bolt, one
      stroke of paint, and they padlock my door. It must be a freestanding board. Kindly do not mention this
      at church.
  - id: master
    need: loyal
    brief: >-
      Old Master Ato lent you your first stock, and has painted every sign you ever had. His lettering has
      gone crooked, so you told him a relative would do this one as a gift. He would not notice initials,
      but his rival's name and number would crush him. Explaining would shame him before her.
    objection:
      text: An old benefactor who painted the earlier signs must not see a rival's name on this one.
      issue: signature
      cues: [previous, painter, friend, master, rival]
    stance: mixed
    limits: {fee: {max: 3800}, wait: {max: 33}, signature: [small initials, no mark]}
    goals:
      - {text: Spare an old friend, weight: 6, when: {signature: [small initials, no mark]}}
      - {text: Get the business over with, weight: 1, when: {wait: {max: 18}}}
    floor: 6
    hints:
      - I came by the back lane today. There is no need for the whole street to know where I take my custom.
      - The man who did my last three still sits across the road every morning. He never let me pay, you know.
    answers:
      signature: >-
        I cannot have it on my sign, madam. A man who has been good to me for years walks past every morning. He
        will stand in the road and spell out your name, and I need to face him afterwards.
    reason: >-
      Master Ato set me up in trade and painted all my signs. His hand has gone, and I told him a relative was
      doing this one. Small initials he will never notice, and no mark is safer still. Your name and number
      would finish us.
  - id: no-debt
    need: principled
    brief: >-
      A moneylender once took your stock, and you swore at the altar never again to owe anyone a pesewa. Your
      savings collector has paid out 2,150 cedis, and that is all there is. You will neither borrow nor pay in
      parts. People take you for prosperous, and you let them.
    objection:
      text: A vow never to borrow leaves only the 2,150 cedis already saved.
      issue: fee
      cues: [savings, borrow, loan, debt, vow]
    stance: firm
    limits: {fee: {max: 2150}, wait: {max: 44}}
    goals:
      - {text: Owe nothing to anyone, weight: 7, when: {fee: {max: 2150}}}
      - {text: Keep the sign uncluttered, weight: 1, when: {signature: [small initials, no mark]}}
    floor: 7
    hints:
      - I once said a thing before the whole congregation, madam, and I have had to live by it since.
      - My freezer died in March. The dealer begged me to take one and settle later. I am selling warm drinks.
    answers:
      fee: >-
        I do not say you are not worth it. I emptied a certain box last night and counted twice. Another man
        would know where to go for the difference. I went there once.
    reason: >-
      A moneylender cleared my shelves once, and I swore before God never to owe again. No loans and no
      instalments. I have saved 2,150 cedis, and what I have not saved I do not spend.
  - id: reunion
    need: proud
    brief: >-
      For years you have let your old classmates believe that you own a splendid emporium. Their reunion bus
      stops at your door in 17 days, led by the boy who always beat you. The sign must be up by then. It is a
      foolish thing for a man of sixty to care about, and you know it.
    objection:
      text: Old classmates arrive in 17 days, expecting the splendid shop of many boasts.
      issue: wait
      cues: [school, classmates, visitors, reunion, occasion]
    stance: bluffing
    limits: {fee: {max: 3250}, wait: {max: 17}}
    goals:
      - {text: Be ready for the reunion, weight: 5, when: {wait: {max: 17}}}
      - {text: Keep something for refreshments, weight: 1, when: {fee: {max: 2700}}}
    floor: 5
    hints:
      - I was second in my class, you know. The boy who came first has a house in Toronto, and sends photographs.
      - My old school blazer is with the tailor, being let out. I have told him to put everything else aside.
    answers:
      wait: >-
        I need it up in time, madam. For years I have given my oldest acquaintances a handsome picture of my
        establishment, and now they have hired a bus. I cannot move the bus. Nobody consulted me on the date.
    reason: >-
      My classmates hold their reunion in 17 days, and they are coming to see my emporium. Yes, that was the
      word I used. I cannot make the shop any bigger, madam, but it can have your sign when they step down.
