id: no-wedding-in-thessaloniki
title: No wedding in Thessaloniki
domain: personal
tags: [lite]
power: -1
tension: 4
turns: 14
setting: >-
  Eleni and Stavros broke off their engagement on Sunday, in a parked car, and each says the other did it.
  Three hundred guests still expect an autumn wedding. They meet in a harbour cafe to settle what is left.
issues:
  news: {label: Announcement, unit: days, min: 1, max: 60, step: 1}
  ring: {label: Ring, options: [back to Stavros, sold and split, left with notary, Eleni keeps it]}
  repayment: {label: Repayment, unit: €, min: 0, max: 9000, step: 100}
  wording: {label: Wording, options: [his decision, her decision, a mutual parting]}
agent:
  name: Eleni
  role: Former bride
  brief: >-
    The lost deposits all went on your card. What matters most is that Stavros repays €5,500, which clears it;
    you will not take less than €1,500. You want the guests told within 10 days, before your cousins in
    Melbourne book flights, and you refuse to pretend for more than 50. You gave this man six years, and want
    to keep the ring or have half its price. It would also be some comfort if the notice said that this was
    his decision.
  objection:
    text: The wedding deposits are on a credit card that is gathering interest.
    issue: repayment
    cues: [card, interest, debt, bank]
  stance: firm
  limits: {repayment: {min: 1500}, news: {max: 50}}
  goals:
    - {text: Clear the credit card, weight: 5, when: {repayment: {min: 5500}}}
    - {text: Stop the cousins booking flights, weight: 4, when: {news: {max: 10}}}
    - {text: Have something to show for six years, weight: 4, when: {ring: [sold and split, Eleni keeps it]}}
    - {text: Put the blame where it belongs, weight: 3, when: {wording: [his decision]}}
common:
  name: Stavros
  role: Former groom
  brief: >-
    You are hurt, and it comes out as coldness. Everything you ever confided to Eleni was quoted back at you
    on Sunday, so today you give her demands and keep the reasons.
  opening: {news: 45, ring: back to Stavros, repayment: 1000, wording: her decision}
  lines:
    open:
      - Don't order for me, I'm not staying. What I want is {terms}.
      - You always liked a list, so I've made one. It says {terms}.
    deflect:
      - Six years, and today you're curious.
      - I explained myself on Sunday. Look how that went.
      - Don't use that voice on me. Say what you're offering.
    refuse:
      - No. And you needn't look at the waiter, he can't help you.
      - I won't agree to that, however long we sit here.
    accept:
      - Fine. That's the end of it, then. Don't forget your scarf.
  subjects:
    news:
      words: [announce, when, date, delay, wait, timing, soon, guests, news]
      answer: >-
        I need some quiet before three hundred people ring up to be sorry. You may be ready to have it discussed
        in every kitchen in the city. I haven't slept since Sunday, and I won't be hurried.
    ring:
      words: [diamond, jewel, jewellery, stone, gold, notary, sell, finger]
      answer: >-
        I don't know what I'd do with it. Put it in a drawer, probably. But it came with a question, and the
        answer has changed. I would just rather not see it at parties, or in some window on Tsimiski.
    repayment:
      words: [money, pay, repay, deposits, bills, cost, owe, afford, euros]
      answer: >-
        I know what was spent, and I'm not saying none of it is mine. But there's a taverna that would have done
        us nicely, if anyone had asked me. It only sticks in the throat, paying for somebody else's second band.
    wording:
      words: [blame, fault, statement, version, phrase, mutual, decision, words]
      answer: >-
        You opened the car door, Eleni. You got out, and you took the umbrella. It's important to me that people
        get the facts, since they'll certainly be getting your mother's commentary on them.
partners:
  - id: estate
    need: legal
    brief: >-
      You let Eleni think you bought the ring. You took it from a family strongbox, which your cousins are now
      disputing in court, and the judge has ordered every piece produced. It must come back to you or be left
      with a notary. To admit it would prove everything she said on Sunday.
    objection:
      text: The ring belongs to a disputed estate, and a court has ordered it produced.
      issue: ring
      cues: [court, lawyer, inheritance, heirloom, strongbox]
    stance: bluffing
    limits: {ring: [back to Stavros, left with notary], repayment: {max: 7400}, news: {min: 3}}
    goals:
      - {text: Obey the court order, weight: 7, when: {ring: [back to Stavros, left with notary]}}
      - {text: Pay a little less, weight: 1, when: {repayment: {max: 4000}}}
    floor: 7
    hints:
      - I've had a registered letter this week as well. You aren't the only one who wants something from me.
      - My cousins have had the old strongbox opened. There's an inventory, it turns out. With photographs.
    answers:
      ring: >-
        Have you got it somewhere safe? You haven't had it altered? Good. I may have been freer with it than I
        had any business being, and I'm going to be asked where it is.
    reason: >-
      I never bought it. It came out of the family strongbox, my cousins have gone to court, and the judge wants
      every piece. Give it back or leave it with a notary. If it's kept or sold, I'm charged with theft.
  - id: guarantor
    need: loyal
    brief: >-
      You guaranteed your friend Manos's loan for a boat, after Eleni begged you not to. He has stopped paying,
      and you are covering it so that the bank does not take his living. You can raise €2,800 at most. You could
      not bear to watch her being right.
    objection:
      text: Covering a friend's boat loan leaves only €2,800 to spare.
      issue: repayment
      cues: [manos, friend, boat, loan, savings]
    stance: firm
    limits: {repayment: {max: 2800}, news: {min: 7}}
    goals:
      - {text: Keep Manos afloat, weight: 6, when: {repayment: {max: 2800}}}
      - {text: Escape the blame, weight: 1, when: {wording: [her decision, a mutual parting]}}
      - {text: Have a few quiet weeks, weight: 1, when: {news: {min: 21}}}
    floor: 6
    hints:
      - If Manos should ring you, don't pick up. He's ashamed, and he talks too much.
      - Just water for me. And before you ask, the motorbike has gone to a man in Kavala.
    answers:
      repayment: >-
        I know what was spent. I can add. In January I'd have put it on the table just to be done with this. I
        signed something for somebody, and it has turned out to mean what it said.
    reason: >-
      I guaranteed Manos's boat, he's stopped paying, and if I stop too they take it. Yes, you told me. With the
      motorbike sold I can find €2,800, and there is nothing else left to sell.
  - id: tenure
    need: practical
    brief: >-
      Eleni's godfather chairs the panel that decides whether your post at the port authority becomes permanent.
      The result is final in 26 days, so the news must wait that long. He could still have you posted to an
      island, so the notice must not blame you either. She would say that you only courted her for this.
    objection:
      text: The bride's godfather controls a permanent post that is settled in 26 days.
      issue: news
      cues: [job, work, godfather, panel, career]
    stance: mixed
    limits: {news: {min: 26}, repayment: {max: 6300}}
    goals:
      - {text: Get past the panel, weight: 5, when: {news: {min: 26}}}
      - {text: Give the godfather no grudge, weight: 2, when: {wording: [her decision, a mutual parting]}}
      - {text: Pay a little less, weight: 1, when: {repayment: {max: 3500}}}
    floor: 7
    hints:
      - Your godfather stopped me in the corridor yesterday and called me his boy. I stood there and smiled.
      - Seven years of temporary contracts, and we couldn't have had our row one month later.
    answers:
      news: >-
        I need a few weeks of quiet. Six years of my work are on a table in front of people who think of me as
        nearly family, but I can't make them meet any earlier. Afterwards, hire a van with a loudspeaker.
      wording: >-
        That isn't the main thing. But there's a man who's very fond of you, and I'd have to go on passing his
        door. It needn't point at you, so long as it doesn't point at me.
    reason: >-
      Your godfather's panel settles my post in 26 days, so nothing goes out before then. And it has to say your
      decision or a mutual parting, or he'll have me counting ferries on Samothrace. I need both. Think what
      you like of me.
  - id: vow
    need: principled
    brief: >-
      Your father walked out when you were nine, and you swore never to be a man who leaves. You would have gone
      through with the wedding, and will not sign a notice saying that you ended it, even by agreement. It must
      say her decision. She thinks he was lost at sea, because that is what you told her.
    objection:
      text: A childhood vow never to walk out rules out any share in ending the engagement.
      issue: wording
      cues: [father, childhood, vow, swore, promise]
    stance: firm
    limits: {wording: [her decision], repayment: {max: 8200}, news: {min: 5}}
    goals:
      - {text: Keep the vow, weight: 6, when: {wording: [her decision]}}
      - {text: Get the ring back, weight: 1, when: {ring: [back to Stavros]}}
    floor: 6
    hints:
      - I shaved this morning and there was my father, looking back at me. That was all I needed.
      - I'd have been at that church, you know. Miserable, perhaps, but standing there. Some of us stay.
    answers:
      wording: >-
        I can't put my name to it. I sat up until four trying the other versions, but my hand stopped every
        time. I settled one thing about myself as a boy, looking at a shut door, and I have to keep it.
    reason: >-
      My father wasn't lost at sea. He lives in Volos. He walked out when I was nine, and I swore I never would.
      I can't sign that I left, and mutual is only half of leaving. It has to say it was your decision.
