id: the-long-table-in-shubra
title: The long table in Shubra
domain: community
tags: [lite]
power: 0
tension: 2
turns: 14
setting: >-
  Every Ramadan, an alley in Cairo lays a free table for anyone caught out at sunset. Samira runs it. Fathi,
  the upholsterer, has agreed to be this year's patron, and has sent for tea so that he can state his terms.
issues:
  banner: {label: Banner, options: [every donor listed, no names, family names only]}
  length: {label: Table length, unit: metres, min: 6, max: 40, step: 1}
  cook: {label: Cook, options: [Hamdi's grill, a hotel caterer, the alley's women]}
  gift: {label: Donation, unit: pounds, min: 5000, max: 70000, step: 1000}
agent:
  name: Samira
  role: Organiser
  brief: >-
    Last year you turned people away with the call to prayer already sounding. A table of 28 metres would seat
    them all, and under 12 is not worth laying. A donation of 45,000 pounds would put meat on it every night;
    below 15,000 you cannot even manage rice. The alley's women have always cooked, and expect to again. You
    also want every donor listed on the banner, because the small givers come back when they see themselves there.
  objection:
    text: Last year hungry people were turned away at sunset for lack of a seat.
    issue: length
    cues: [turned, hungry, crowd, queue]
  stance: firm
  limits: {length: {min: 12}, gift: {min: 15000}}
  goals:
    - {text: Turn nobody away, weight: 5, when: {length: {min: 28}}}
    - {text: Serve meat every night, weight: 4, when: {gift: {min: 45000}}}
    - {text: Keep the women at the stoves, weight: 4, when: {cook: [the alley's women]}}
    - {text: Thank the small givers, weight: 4, when: {banner: [every donor listed]}}
common:
  name: Fathi
  role: Patron
  brief: >-
    You have stuffed the alley's sofas for thirty years, and it is your turn to feed it. You were raised to
    bargain over everything with equal feeling.
  opening: {banner: no names, length: 10, cook: Hamdi's grill, gift: 16000}
  lines:
    open:
      - You have lit up the workshop, Hagga. Drink, and hear me out. I propose {terms}.
      - May it come round to you every year in health. What I have in mind is {terms}.
    deflect:
      - A man has his ways, Hagga. Your tea is getting cold.
      - I measured twice before I spoke, as I do with velvet.
    refuse:
      - You are dearer to me than my eyes, and the answer is no.
      - Forgive me. Not in that form.
    accept:
      - Then it is cut and sewn. May it be accepted from us both.
  subjects:
    banner:
      words: [sign, cloth, printed, credit, thanks, anonymous, lettering, written]
      answer: >-
        There is no sin in it, and you would have it nicely lettered. But there's something of the candidate
        about a banner, isn't there? I'd be looking up at it all through the soup. I have never had the taste
        for them.
    length:
      words: [seats, long, longer, shorter, space, chairs, size, guests]
      answer: >-
        A host has to see every face. I sat once at one of those endless affairs in Abbasiya, and the soup
        reached us cold, and nobody ever came to ask who we were. I still think of it.
    cook:
      words: [food, kitchen, cooking, meals, stoves, chef, recipes, kofta]
      answer: >-
        Others would do it well enough, I don't doubt. But you know where I have been on Thursdays since my
        wedding, and a stomach gets set in its ways. If there's to be a month of something, I'd rather it were
        that kofta.
    gift:
      words: [money, pay, afford, give, sum, cost, contribution, budget]
      answer: >-
        Have you seen what foam costs now? I paid more for one bale in March than for my first sewing machine.
        And whatever I put in this year, the alley will expect of me until I die.
partners:
  - id: cabinet
    need: legal
    brief: >-
      The district fined you for stacking sofas against the electricity kiosk, 17 metres down the alley. You
      signed an undertaking that nothing of yours would block it again, or your workshop is sealed. A table that
      you sponsor counts as yours. The alley thinks you won that quarrel, and you have let it think so.
    objection:
      text: A signed undertaking forbids blocking the electricity kiosk 17 metres down the alley.
      issue: length
      cues: [district, inspector, kiosk, fine, licence]
    stance: mixed
    limits: {length: {max: 17}, gift: {max: 58000}}
    goals:
      - {text: Keep the workshop unsealed, weight: 6, when: {length: {max: 17}}}
      - {text: Spend a little less, weight: 1, when: {gift: {max: 30000}}}
    floor: 6
    hints:
      - Excuse my yawning. I spent yesterday on a bench in a government corridor, holding a ticket.
      - You'll have noticed that I carry the sofas indoors now, even the ones still drying.
    answers:
      length: >-
        I paced it out this morning with my own tape, and I can't go past the ironing shop. I put my name to a
        paper last year, for people who never drink tea. I need my shutters to go up every morning.
    reason: >-
      I lost that business with the district, whatever I told the coffee house. I signed a paper. If anything of
      mine blocks the electricity kiosk again, they seal my door with wax. We have 17 metres before we reach it.
  - id: oath
    need: principled
    brief: >-
      When fire took the timber yard next door and stopped at your wall, you swore to feed the poor for a month
      and take no credit in writing. Even your family name would break the oath, and so would a list with one
      obvious gap. To speak of the vow feels like boasting of it.
    objection:
      text: A vow made on the night of a fire forbids any written credit for this charity.
      issue: banner
      cues: [vow, oath, fire, promise, swore]
    stance: firm
    limits: {banner: [no names], length: {max: 34}, gift: {max: 66000}}
    goals:
      - {text: Keep the vow whole, weight: 7, when: {banner: [no names]}}
      - {text: Greet every guest, weight: 1, when: {length: {max: 20}}}
    floor: 7
    hints:
      - A man says things on the worst night of his life, and then the sun comes up and he has said them.
      - I took a small question to the sheikh last week. I had hoped he would be more lenient.
    answers:
      banner: >-
        It would be handsome, and I'd enjoy walking under it. That is rather the trouble. I have been paid for
        this month already, in advance, and I am not free to collect a second time.
    reason: >-
      The night the timber yard burned, I swore that if my wall stood I would feed the poor and take no credit
      for it. It stood. Even a list without me would point at me. There must be no names at all.
  - id: arrears
    need: financial
    brief: >-
      The tax office has reassessed six years of your books and takes an instalment every month. You offered to be
      patron before the letter came. After wages, 24,000 pounds is all that is left. If the alley hears that you
      are short, your suppliers will want cash on delivery.
    objection:
      text: Instalments on back taxes leave only 24,000 pounds to give.
      issue: gift
      cues: [tax, business, debt, books, wages]
    stance: bluffing
    limits: {gift: {max: 24000}, length: {max: 31}}
    goals:
      - {text: Meet the instalments, weight: 6, when: {gift: {max: 24000}}}
      - {text: Eat Hamdi's kofta, weight: 1, when: {cook: [Hamdi's grill]}}
    floor: 6
    hints:
      - Two men with a folder called on me last month. They admired everything in the place.
      - My wife asks why I sit at the kitchen table so late. I tell her I'm reading. It's all my own handwriting.
    answers:
      gift: >-
        I'd give more, and in the autumn, with my hand on my heart, I meant to. But since then I have acquired a
        sort of partner, who does no work and is served first. I can't give the alley what he has already taken.
    reason: >-
      The tax office went through six years of my books, and now it takes its bite on the first of each month.
      When my two boys have had their wages there are 24,000 pounds left. Please don't let that leave this room.
  - id: hamdi
    need: loyal
    brief: >-
      When you were arrested by mistake years ago, Hamdi fed your household for five months and kept no bill. Now
      his grill is failing, he refuses any gift, and you have told him that the month's order is his. Explaining
      this would tell the whole alley that he is nearly ruined.
    objection:
      text: The month's order has been promised to an old benefactor whose grill is failing.
      issue: cook
      cues: [friend, owe, favour, promise, arrested]
    stance: firm
    limits: {cook: [Hamdi's grill], length: {max: 37}, gift: {max: 52000}}
    goals:
      - {text: Repay an old kindness, weight: 6, when: {cook: [Hamdi's grill]}}
      - {text: Avoid a show, weight: 1, when: {banner: [no names, family names only]}}
    floor: 6
    hints:
      - Some debts are in no ledger, Hagga. I have waited years for the chance to settle one.
      - I was away five months once, you'll remember. My children were fatter when I came home.
    answers:
      cook: >-
        The women do it better, I don't dispute it. But I spoke before I came to you, and charcoal has been
        bought on the strength of it. Have you looked in at that door lately, around noon?
    reason: >-
      Hamdi fed my family for the five months I was locked up, and never wrote down a loaf. Now he is about to
      close, and he won't take a gift. I told him the order was his. It is Hamdi's grill or I cannot face him.
