id: six-pigs-for-the-reunion
title: Six pigs for the reunion
domain: service
tags: [lite]
power: 1
tension: 1
turns: 14
setting: >-
  Nene roasts the best lechon in Carcar, south of Cebu City. Boyet, who is organising his high school's
  thirtieth reunion, wants six pigs for the night. He has been given a stool and a piece of the crackling.
issues:
  banner: {label: Advertising, options: [none at all, cards on tables, stage banner]}
  price: {label: Price, unit: pesos, min: 40000, max: 80000, step: 1000}
  pit: {label: Roasting place, options: [her own pits, the barangay hall, the school field]}
  deposit: {label: Deposit, unit: "%", min: 0, max: 80, step: 5}
agent:
  name: Nene
  role: Lechon roaster
  brief: >-
    Six pigs make a proper profit at 66,000 pesos, and below 46,000 you are roasting for love. A deposit of
    50% would let you pay the hog farmer without borrowing. You want to cook at your own pits, where you know
    every draught. And two hundred people with children about to marry will be facing that stage all evening,
    so you would like your banner on it. You can be generous about one thing.
  objection:
    text: Feed has gone up twice this year, and the big orders have to make up for it.
    issue: price
    cues: [feed, profit, farmer]
  stance: mixed
  limits: {price: {min: 46000}}
  goals:
    - {text: Make a proper profit, weight: 5, when: {price: {min: 66000}}}
    - {text: Pay the farmer without borrowing, weight: 4, when: {deposit: {min: 50}}}
    - {text: Cook over familiar coals, weight: 4, when: {pit: [her own pits]}}
    - {text: Catch the wedding trade, weight: 4, when: {banner: [stage banner]}}
common:
  name: Boyet
  role: Reunion organiser
  brief: >-
    You were elected organiser while out of the room. No other lechon will do. You have brought four requests
    and mean to make them all with the same smile.
  opening: {banner: none at all, price: 48000, pit: the school field, deposit: 10}
  lines:
    open:
      - Manang, I could weep, it's just as I remember. On behalf of the whole batch, may I propose {terms}.
      - One more piece and I'll agree to anything, so let me say it quickly. We were thinking of {terms}.
    deflect:
      - Ay, you know how it is with reunions. That's how it came out on my paper.
      - You're asking me hard things while my mouth is full.
    refuse:
      - It hurts me, Manang, truly, but I can't take that one.
      - I'm smiling, but that's a no. Try me another way.
    accept:
      - Done! And save me an ear, I'll have earned it.
  subjects:
    banner:
      words: [sign, tarpaulin, logo, publicity, promote, advertise, display, sponsor]
      answer: >-
        It wouldn't hurt anyone, I know. But there will be pictures, and last time a cement company was behind
        every head. I'd only like us to look like a school, if it's all the same to you.
    price:
      words: [cost, budget, total, cheaper, expensive, afford, discount, charge]
      answer: >-
        Some of our batch are engineers in Dubai and some drive tricycles, and everyone chips in alike. I
        have to look the tricycle men in the face. One of them lent me his shoes for graduation.
    pit:
      words: [cook, coals, fire, spit, onsite, deliver, where, smoke]
      answer: >-
        It would taste just as good from your yard, maybe better. But there's a smell that came in at our window
        during algebra, thirty years ago, and I can't help thinking about it. You wouldn't get that off a van.
    deposit:
      words: [advance, upfront, downpayment, beforehand, balance, percent, reserve, early]
      answer: >-
        For my daughter's eighteenth I gave a band half beforehand, and they went to Bohol with it. She
        waltzed to a telephone. I said then that people would see my money when I saw them.
partners:
  - id: boast
    need: proud
    brief: >-
      Rolly, who beat you to valedictorian, offered to get the pigs through his cousin for 56,000 pesos. You
      told the whole batch that you could get Nene's for less, or he could have the organiser's chair. So it
      must be 55,000 at most. Said aloud, it would sound childish in a man of forty-seven.
    objection:
      text: Has staked the organiser's chair on undercutting an old rival, which means 55,000 pesos at most.
      issue: price
      cues: [rival, bet, promised, cousin, chair]
    stance: bluffing
    limits: {price: {max: 55000}, deposit: {max: 70}}
    goals:
      - {text: Beat Rolly's figure, weight: 6, when: {price: {max: 55000}}}
      - {text: Have the smell on the field, weight: 1, when: {pit: [the school field]}}
    floor: 6
    hints:
      - That's the batch group chat again. I wish I had believed less in that thing.
      - Do you remember Rolly Yap? Top of our year by half a point. He has been so very helpful lately.
    answers:
      price: >-
        I got up on a chair at our last meeting and told the whole batch what I could do. I bet my position on
        it. They cheered, but one of them wrote it down. Your receipt has to be something I can show him.
    reason: >-
      Rolly said his cousin would do it for 56,000, and I swore before everyone I'd get yours for less or
      resign. It has to be 55,000 pesos or under. Thirty years, Manang, and he still calls me Number Two.
  - id: janitor
    need: loyal
    brief: >-
      Mang Isko, the school janitor, paid your exam fees when your family could not. He turned the spit at
      every school feast, and retires that week. You promised him one last turn, on his own field. You doubt
      that a famous roaster will let an amateur near her pigs, so you have not mentioned him.
    objection:
      text: The retiring janitor has been promised a last turn of the spit on the school field.
      issue: pit
      cues: [janitor, retiring, honour, guest, staff]
    stance: firm
    limits: {price: {max: 74000}, deposit: {max: 60}, pit: [the school field]}
    goals:
      - {text: Give Mang Isko his last turn, weight: 6, when: {pit: [the school field]}}
      - {text: Keep the shares small, weight: 1, when: {price: {max: 60000}}}
    floor: 6
    hints:
      - It's funny who turns out to be watching, on a night like that. It isn't only classmates.
      - I'd never have graduated, you know. And it wasn't any teacher who saw to it.
    answers:
      pit: >-
        It's important that it's the field. I gave my word at Easter to a man who unlocked our classroom every
        day for four years, and he went straight off to cut bamboo. He won't get another time. I can't take that
        back.
    reason: >-
      Our janitor paid my exam fees out of his wages. He turned the spit at every feast for forty years, and I
      promised him one more before he retires. It has to be the school field. Let him hold the pole for ten
      minutes, that's all.
  - id: pledges
    need: financial
    brief: >-
      The batch has pledged plenty, but the overseas classmates are all bringing theirs in cash on the night.
      What is in the fund now, with your own savings added, runs to a deposit of 25%. You are afraid that if
      Nene hears the fund is nearly empty she will give the date to someone else.
    objection:
      text: Most of the money arrives with the guests, so no more than 25% can be paid beforehand.
      issue: deposit
      cues: [fund, pledges, collected, overseas, treasurer]
    stance: mixed
    limits: {price: {max: 77000}, deposit: {max: 25}}
    goals:
      - {text: Promise only what is in the fund, weight: 5, when: {deposit: {max: 25}}}
      - {text: Keep the photographs clean, weight: 1, when: {banner: [none at all, cards on tables]}}
    floor: 5
    hints:
      - Everybody is a big man in the group chat, have you noticed? Nothing but hearts and thumbs.
      - Forty are flying in on the day itself. I'll be at the foot of the stage, greeting every one personally.
    answers:
      deposit: >-
        By ten that evening you'll find me the easiest customer you ever had. It's only that today is today.
        I opened the biscuit tin again this morning, in case I'd counted wrong.
    reason: >-
      The money's real, but it's in forty suitcases, and they land on the day. With my own savings thrown in I
      can put down 25%. The balance you'll have in your hand before the dancing starts.
  - id: canteen
    need: legal
    brief: >-
      You sit on the provincial bids committee, where Nene's son has tendered for the hospital canteen. The
      ethics officer has ruled that you may buy her pigs, but that her name may appear nowhere at an event
      of yours. You are not supposed to discuss a live tender, least of all with a bidder's mother.
    objection:
      text: A seat on a bids committee forbids promoting the roaster's family business in any way.
      issue: banner
      cues: [job, work, capitol, committee, government]
    stance: firm
    limits: {price: {max: 70000}, deposit: {max: 55}, banner: [none at all]}
    goals:
      - {text: Obey the ethics ruling, weight: 7, when: {banner: [none at all]}}
      - {text: Hold the money until the night, weight: 2, when: {deposit: {max: 30}}}
    floor: 7
    hints:
      - Half the town will be there, and not everyone I have to think about was in our year.
      - Let me leave twenty for the crackling. No, please. Since my promotion I've become very tiresome.
    answers:
      banner: >-
        I'd be proud to stand under your name, any other year. But there will be pictures, and pictures get
        forwarded. I did ask someone whether it would matter, and she answered in writing.
    reason: >-
      I'm on the bids committee, and your son has tendered for the hospital canteen. If I'm seen promoting
      you, he's disqualified and I'm suspended. So it's none at all, not even cards. And we never had this talk.
