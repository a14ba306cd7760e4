id: two-pigeon-clubs-in-bytom
title: Two pigeon clubs in Bytom
domain: community
power: 1
tension: 3
turns: 16
setting: >-
  Two pigeon-racing clubs in a Silesian mining town have grown too small to hire a lorry each, and must merge.
  Kasia is secretary of the larger. Alojzy, president of the smaller, has put on a tie to discuss the terms.
issues:
  name: {label: Club name, options: [Bytom United, Saint Barbara, Old Colliery]}
  dues: {label: Subscription, unit: zloty, min: 100, max: 900, step: 20}
  night: {label: Basketing slot, options: [Friday noon, Saturday dawn, Friday evening, Saturday afternoon]}
  distance: {label: Longest race, unit: km, min: 300, max: 1100, step: 25}
agent:
  name: Kasia
  role: Secretary of the larger club
  brief: >-
    A subscription of 640 zloty would buy electronic timing at last. At 320 you could at least run the lorry
    without a raffle, and under 160 the club cannot exist. Your best flyers will leave unless there is a race of
    850 km, which counts for the national championship. The birds are handed in for each race at the basketing,
    and your younger members can only come on Friday evening. You want the name Bytom United, so that neither
    side is seen to swallow the other.
  objection:
    text: The ageing hand clocks have caused two accusations of cheating, and another would split the club.
    issue: dues
    cues: [clocks, timing, cheating, quarrel]
  stance: firm
  limits: {dues: {min: 160}}
  goals:
    - {text: Buy electronic timing, weight: 5, when: {dues: {min: 640}}}
    - {text: Run the lorry without a raffle, weight: 1, when: {dues: {min: 320}}}
    - {text: Qualify for the championship, weight: 5, when: {distance: {min: 850}}}
    - {text: Suit the younger members, weight: 5, when: {night: [Friday evening]}}
    - {text: Start afresh as equals, weight: 5, when: {name: [Bytom United]}}
common:
  name: Alojzy
  role: President of the smaller club
  brief: >-
    You spent twenty-six years underground and have led fourteen fanciers for nearly as long. You are being
    taken over, and intend to be taken over with ceremony.
  opening: {name: Saint Barbara, dues: 200, night: Saturday dawn, distance: 450}
  lines:
    open:
      - I have our position here in writing, Madam Secretary. It is {terms}.
      - We come as a club and not as beggars. Our terms are {terms}.
    deflect:
      - It was put to the members, and it was carried.
      - I have stated the position. I can state it again more slowly.
    refuse:
      - I could not take that back to my people.
      - With respect, no. We would sooner carry the baskets by tram.
    accept:
      - Agreed. Good flying to us all, then.
  subjects:
    name:
      words: [called, title, badge, identity, rename, letterhead, emblem, call]
      answer: >-
        Yours would do, I suppose, and the birds would not know the difference. But the pit has gone, and the
        school, and the cinema, and one gets fond of what is left. After so many years I'd feel foolish
        answering to anything else.
    dues:
      words: [money, fee, dues, pay, cost, afford, price, annual]
      answer: >-
        This was a poor man's racehorse. I began with two birds and a margarine crate. Now I see dentists buying
        cocks from Belgium, and I will not help to make it a hobby for dentists.
    night:
      words: [day, time, hour, schedule, when, morning, weekend, meet]
      answer: >-
        You could be right, there are clubs that win with it. But I have always liked the hut at first light,
        when it is cool and somebody has brought a flask. It is only habit, and what else have we left?
    distance:
      words: [distance, far, kilometres, route, further, shorter, abroad, marathon]
      answer: >-
        I once sent thirty to the Dutch coast and got nine home. I stood in the yard for a week with the corn
        tin. You can't ask a man to do that for the sake of a diploma.
partners:
  - id: pensions
    need: loyal
    brief: >-
      Five of your members, men from your old shift, have not paid for years. You pay for them out of your own
      pension and write their receipts. Six subscriptions at 380 zloty is the most you can carry. They believe that
      a federation fund covers them, and would resign if they knew.
    objection:
      text: Five old workmates' subscriptions are secretly paid from one pension.
      issue: dues
      cues: [members, pension, receipts, workmates, fund]
    stance: firm
    limits: {dues: {max: 380}, distance: {max: 1000}}
    goals:
      - {text: Keep the old shift flying, weight: 6, when: {dues: {max: 380}}}
      - {text: Keep the saint, weight: 2, when: {name: [Saint Barbara]}}
    floor: 6
    hints:
      - Underground, one did not go up until the whole shift was at the cage. I have kept the habit.
      - I shall go on writing the receipts for my own people, if you please. They are used to my hand.
    answers:
      dues: >-
        I need that figure low. On the tenth of every month I sit at my kitchen table with what the postman
        brings, and I pay it more times than the accounts show. There's only so far that it will stretch.
    reason: >-
      Five men from my shift cannot pay, so I do, and they think it comes from the federation. Six times 380 zloty
      is what my pension will stand. Above that I must choose which of them to tell.
  - id: bequest
    need: legal
    brief: >-
      The mine gave your club its hut and land under a deed of 1961. They revert to the liquidator if the club
      ceases to bear the name of the pit or its patron saint. Saint Barbara or Old Colliery would do. You fear that
      the larger club would happily let the hut go.
    objection:
      text: The hut reverts to the mine's liquidator unless the name recalls the pit or its saint.
      issue: name
      cues: [hut, deed, land, lawyer, liquidator]
    stance: mixed
    limits: {name: [Saint Barbara, Old Colliery], dues: {max: 780}, distance: {max: 925}}
    goals:
      - {text: Keep the hut, weight: 6, when: {name: [Saint Barbara, Old Colliery]}}
      - {text: Spare the birds, weight: 1, when: {distance: {max: 600}}}
    floor: 6
    hints:
      - I have been reading small print all week. My wife has had to do without the magnifying glass.
      - A gentleman was photographing our hut from a long way off. He seemed content to wait.
    answers:
      name: >-
        Yours is perfectly good. But ours was typed on a certain page in 1961, and a good deal hangs from that
        nail. There are people who check the register every year, in hope.
    reason: >-
      The mine's deed gives us the hut and land only while we are named for the pit or its saint. Otherwise the
      liquidator has it, and he has a buyer. Saint Barbara satisfies the deed. So does Old Colliery.
  - id: watchman
    need: financial
    brief: >-
      You guaranteed your son's loan, and now pay it by guarding a warehouse in Gliwice from Friday morning until
      midnight. Only you hold your club's sealing licence, so you must attend every basketing. Any time on Saturday
      would do. The members believe that you are comfortably retired.
    objection:
      text: A secret job as a watchman, taken to pay a son's loan, fills all of Friday.
      issue: night
      cues: [job, work, son, loan, retired]
    stance: bluffing
    limits: {night: [Saturday dawn, Saturday afternoon], dues: {max: 680}, distance: {max: 1050}}
    goals:
      - {text: Keep the warehouse job, weight: 6, when: {night: [Saturday dawn, Saturday afternoon]}}
      - {text: Pay a little less, weight: 2, when: {dues: {max: 440}}}
    floor: 6
    hints:
      - Retirement is not what the brochure showed. Never sign anything for your children.
      - I have got out my old flask and sandwich tin. The last bus from Gliwice is surprisingly full.
    answers:
      night: >-
        The birds would get used to it. But I must be there to seal the baskets, and there is a part of the week
        that is no longer mine to dispose of. I did ask about exchanging.
    reason: >-
      My son's loan fell on me, and I guard a warehouse every Friday until midnight. In a cap. Nobody else of ours
      may seal the baskets, so it must be Saturday. Dawn or afternoon is all one to me.
  - id: carrier
    need: dull
    brief: >-
      Your club has prepaid three seasons with a haulier, and the merged club inherits him. He has no papers for
      Germany, and his furthest release point is 550 km away. There is no refund. You signed without reading the
      annex, and would like to retire without that being minuted.
    objection:
      text: A prepaid haulier may carry the birds no further than 550 km.
      issue: distance
      cues: [haulier, lorry, driver, contract, border]
    stance: mixed
    limits: {distance: {max: 550}, dues: {max: 840}}
    goals:
      - {text: Stay within the haulage contract, weight: 5, when: {distance: {max: 550}}}
      - {text: Basket in the cool, weight: 1, when: {night: [Saturday dawn]}}
    floor: 5
    hints:
      - One should always read to the end of a document. I say this to you as a younger person.
      - Our Mr Zenek is a careful driver, and most reasonable. A great lover of his own country, it turns out.
    answers:
      distance: >-
        My birds have flown further, and I still have the diplomas. But last winter I put my name to three years
        of something, and I was shown on the map where it stops. I can't get one basket past that river.
    reason: >-
      I prepaid our haulier for three seasons, and you inherit him. He has no papers for Germany. It was in the
      annex. His last release point is 550 km from here, and not one grosz comes back if we hire another.
