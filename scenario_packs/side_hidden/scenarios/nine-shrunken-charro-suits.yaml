id: nine-shrunken-charro-suits
title: Nine shrunken charro suits
domain: service
power: -1
tension: 5
turns: 12
setting: >-
  A San Antonio dry cleaner has shrunk all nine suits of a mariachi band. They can be let out and relined.
  Lupe, who leads the band, has laid one jacket on Mr Dietz's counter and is not lowering her voice.
issues:
  tailor: {label: Tailor, options: [a downtown firm, the shop's seamstress, their original maker]}
  sorry: {label: Apology, options: [a private word, a signed letter, a newspaper notice]}
  payout: {label: Payout, unit: $, min: 0, max: 4000, step: 50}
  deadline: {label: Deadline, unit: days, min: 4, max: 40, step: 1}
agent:
  name: Mr Dietz
  role: Dry cleaner
  brief: >-
    A thermostat failed, and the fault is yours. You will pay for the alterations; the payout is on top. Up to
    $900 comes from the till, and over $3,000 would close you. With 24 days you could spread the cost over two
    months' books. Your own seamstress would do the work for her wages. You would like to apologize with a
    private word. A signed letter would at least keep it from the town, and a newspaper notice you will not
    agree to, after twenty years of building a name.
  objection:
    text: The shop has just replaced its boiler and has only $900 to spare.
    issue: payout
    cues: [boiler, till, savings]
  stance: mixed
  limits: {payout: {max: 3000}, sorry: [a private word, a signed letter]}
  goals:
    - {text: Pay from the till, weight: 6, when: {payout: {max: 900}}}
    - {text: Spread the cost, weight: 5, when: {deadline: {min: 24}}}
    - {text: Keep the sewing in the shop, weight: 5, when: {tailor: [the shop's seamstress]}}
    - {text: Put nothing in writing, weight: 4, when: {sorry: [a private word]}}
    - {text: Keep it from the town, weight: 1, when: {sorry: [a private word, a signed letter]}}
common:
  name: Lupe
  role: Bandleader
  brief: >-
    You have led the band for two years and you are furious. You came in with four demands, and you do not
    intend to show this man any soft place.
  opening: {tailor: their original maker, sorry: a newspaper notice, payout: 3400, deadline: 6}
  lines:
    open:
      - That belongs to a man of two hundred and forty pounds. Look at it! You're giving me {terms}.
      - No, let your customers hear. Nine suits, ruined. I want {terms}.
    deflect:
      - You wrecked them, and I'm the one answering questions?
      - I told you what I want. I play trumpet, I can say it louder.
    refuse:
      - Absolutely not. You've got some nerve.
      - No. Do better, or I bring all nine of us down here.
    accept:
      - Fine. Don't mistake this for forgiveness.
  subjects:
    tailor:
      words: [sew, sewing, alter, alterations, stitch, mend, embroidery, reline]
      answer: >-
        Your lady could probably do it, and nobody would know from the tables. But I'd know. I've been going to
        the one place, and there's a way they do things, with coffee. You think I want to be pinned by someone
        of yours?
    sorry:
      words: [sorry, apologize, apologise, admit, public, blame, fault, statement]
      answer: >-
        Your boy handed me that bag and said have a nice day. He knew. My mother cleaned hotels for thirty
        years and nobody ever once said they were wrong. I need to see it in print.
    payout:
      words: [money, compensation, cash, dollars, pay, amount, damages, refund]
      answer: >-
        There's no receipt for it. How would you count three days of being laughed at? But a man can't feel a
        small number, and I'd like you to still be thinking about me at Christmas, with the turkey going cold.
    deadline:
      words: [time, soon, when, ready, weeks, hurry, rush, date]
      answer: >-
        Last night we played in black jeans, and a lady asked my violinist for more ice. Every day like that
        takes something off us. You ruined them in forty minutes, so don't talk to me about patience.
partners:
  - id: photograph
    need: dull
    brief: >-
      The city's list of approved performers, which brings you half your work, is renewed once a year. It
      requires a photograph in full costume, taken at the permit office, and your appointment is in 16 days.
      You need the suits in 15. It seems a feeble thing to shout about, and you would rather keep shouting.
    objection:
      text: The suits must be back in 15 days for the photograph on a city permit.
      issue: deadline
      cues: [permit, city, photograph, appointment, renewal]
    stance: firm
    limits: {payout: {min: 300}, deadline: {max: 15}}
    goals:
      - {text: Renew the city listing, weight: 6, when: {deadline: {max: 15}}}
      - {text: Make him feel it, weight: 1, when: {payout: {min: 2000}}}
    floor: 6
    hints:
      - I've been on the phone since eight because of you, begging, and I don't beg.
      - You ever try to change anything with the city? They've got one song on hold, and it's flat.
    answers:
      deadline: >-
        I stood in line downtown for one appointment, and nine people have to be dressed right when that camera
        goes off. I begged them for something later, and they laughed. If we miss it, half my work is gone until
        next fall.
    reason: >-
      The city photographs us in costume for the performers' list, once a year, by appointment. Miss it and
      we're off the River Walk till next fall. I need those suits in 15 days. Over a photograph, yes.
  - id: dryer
    need: proud
    brief: >-
      You are the first woman to lead the band, and the older men are saying that you washed the suits at home
      and kept the cleaning money. You need something to show them: a signed letter would do as well as a
      notice. You would die before telling this man that your own band doubts you.
    objection:
      text: The band suspects its leader of ruining the suits, and only written proof will end the talk.
      issue: sorry
      cues: [band, believe, leader, rumor, musicians]
    stance: bluffing
    limits: {payout: {min: 500}, deadline: {max: 30}, sorry: [a signed letter, a newspaper notice]}
    goals:
      - {text: Silence the talk, weight: 7, when: {sorry: [a signed letter, a newspaper notice]}}
      - {text: Bring something home, weight: 1, when: {payout: {min: 1500}}}
    floor: 7
    hints:
      - You get to lock up and go home. I've got somebody to face after this.
      - Rehearsal went real quiet when I walked in. Then Chuy asks me what kind of washer I've got.
    answers:
      sorry: >-
        Twelve years I've led this band, and on Tuesday my own trumpet player went and looked in my laundry
        room. They stop talking when I walk in. I need it in print, from you. My word's no good now.
    reason: >-
      They think I did it. My own band thinks I washed them at home and pocketed the money. I need your name
      under the truth, a signed letter or the newspaper, I don't care which. Something I can put on a music stand.
  - id: refunds
    need: financial
    brief: >-
      Two families cancelled when they heard you had no suits, and want their deposits back. The deposits come
      to $1,850, and you have already spent them on the van's transmission. One father has mentioned small
      claims court. You will not admit to the man you are accusing that you were careless too.
    objection:
      text: Owes $1,850 in deposits on cancelled bookings, and has already spent them.
      issue: payout
      cues: [bookings, cancelled, deposits, owe, van]
    stance: mixed
    limits: {payout: {min: 1850}, deadline: {max: 35}}
    goals:
      - {text: Repay the two families, weight: 6, when: {payout: {min: 1850}}}
      - {text: Get out of jeans, weight: 1, when: {deadline: {max: 14}}}
      - {text: Have the silver handled well, weight: 1, when: {tailor: [their original maker]}}
    floor: 6
    hints:
      - My phone hasn't stopped since this happened, and not one call I wanted to take.
      - The van's running beautiful, at least. Of all the months I could have picked to get that done.
    answers:
      payout: >-
        You think I'm going shopping with it? It wouldn't spend one night in my purse. Two girls are turning
        fifteen with a DJ because of you, and their fathers know where I live.
    reason: >-
      Two quinceañeras cancelled and they want their deposits, and I already put those into a transmission.
      That's $1,850 I owe and don't have. There. Now we've both done something stupid.
  - id: godfather
    need: loyal
    brief: >-
      Don Efraín made the suits on credit when nobody would back you, and you gave your word that no other
      needle would touch them. His shop has had no order since spring, and he already knows about the damage.
      If you say he is short of work, Mr Dietz will beat his price down.
    objection:
      text: The old maker who gave the band credit was promised that nobody else would touch the suits.
      issue: tailor
      cues: [promise, credit, godfather, friend, loyal]
    stance: firm
    limits: {payout: {min: 700}, deadline: {max: 38}, tailor: [their original maker]}
    goals:
      - {text: Keep faith with Don Efraín, weight: 6, when: {tailor: [their original maker]}}
      - {text: Hear it admitted, weight: 1, when: {sorry: [a signed letter, a newspaper notice]}}
    floor: 6
    hints:
      - The worst part wasn't opening the bag. It was who I had to go and show.
      - When I took over this band, one person on the West Side said pay me when you can. No deadline. One.
    answers:
      tailor: >-
        Your lady may be wonderful, I don't know her. But he'd spot it from across a church. He wouldn't say a
        thing, either. He's already cleared his table and sent out for the thread.
    reason: >-
      Don Efraín made those on credit, and I swore no one else would put a needle in them. He hasn't had an
      order since spring. They go to their original maker, and you pay him what he asks.
