id: baubles-after-the-returns
title: Baubles, after the returns
domain: commerce
power: 2
tension: 5
turns: 12
setting: >-
  Last January a Vienna department store sent nine pallets of unsold glass baubles back to Bożena's works near
  Kraków, carriage unpaid. Now Florian, the store's new buyer, has come to order again. No coffee has been offered.
issues:
  credit: {label: Payment, unit: days, min: 0, max: 120, step: 5}
  packing: {label: Packing, options: [store's gift boxes, plain cartons, factory's own boxes]}
  rights: {label: Exclusivity, options: [free to all, Vienna only, all of Austria, all of Europe]}
  shipping: {label: Dispatch, options: [one November load, two autumn loads, monthly from June]}
agent:
  name: Florian
  role: Store buyer
  brief: >-
    Your store takes a third of what this works makes, and the unit price is fixed. Head office judges you on
    paying late: 75 days is the target, and under 15 is not allowed. You want the baubles in the store's gift
    boxes, ready for the shelf. You want exclusivity for all of Austria or more, to keep them off the market
    stalls. And dispatch should be monthly from June, since your warehouse jams in the autumn. The pallets were
    not your doing.
  objection:
    text: Head office measures its buyers by how late they pay.
    issue: credit
    cues: [target, bonus, office, finance]
  stance: firm
  limits: {credit: {min: 15}}
  goals:
    - {text: Meet head office's target, weight: 6, when: {credit: {min: 75}}}
    - {text: Get stock ready for the shelf, weight: 5, when: {packing: [store's gift boxes]}}
    - {text: Keep them off the stalls, weight: 5, when: {rights: [all of Austria, all of Europe]}}
    - {text: Spare the warehouse, weight: 5, when: {shipping: [monthly from June]}}
common:
  name: Bożena
  role: Glassworks owner
  brief: >-
    You need this customer and cannot forgive it. You have made every demand as unwelcome as possible, and will
    show no soft place to anyone from that store.
  opening: {credit: 10, packing: factory's own boxes, rights: free to all, shipping: one November load}
  lines:
    open:
      - You walked past your pallets on the way in. I left them there for you. Now it's {terms}.
      - I swore nobody from your shop would sit in that chair again. So be quick. I want {terms}.
    deflect:
      - Did I get an explanation in January? I got a freight bill.
      - Don't manage me. I've been managed by Vienna before.
    refuse:
      - No. I'd sooner drive the forklift over them.
      - You came six hours to say that? No.
    accept:
      - Fine. In writing, today. I'm not shaking hands.
  subjects:
    credit:
      words: [pay, paid, invoice, money, cash, credit, settle, late]
      answer: >-
        Oh, you would pay in the end, no doubt. But last year I was kept on your telephone until I could hum the
        waltz, and I have seen your marble lavatories. It would please me to have your people hurried for once.
    packing:
      words: [boxes, box, packaging, wrap, cartons, logo, branding, pack]
      answer: >-
        I opened those returns myself. Your pretty boxes have a window and no padding, and it was like opening
        bags of gravel. Each one is somebody's breath. I can't watch that again.
    rights:
      words: [exclusive, sole, territory, competitors, rivals, others, Austria, stalls]
      answer: >-
        There was a time you'd only have had to ask. But somebody was faithful to your shop, and sent a man from
        Graz away in the snow, and you know how she was thanked. I'd rather enjoy seeing you wonder.
    shipping:
      words: [delivery, deliveries, ship, shipping, lorry, loads, send, schedule, June]
      answer: >-
        Every lorry is another chance for you to change your minds. Last year you altered the red in July and
        again in September. One load, one signature, and too late for anybody to have an idea.
partners:
  - id: gas
    need: financial
    brief: >-
      After January you fell behind with the gas company, which now gives you a strict account and will cut off
      the burners at the first missed bill. You can bridge 40 days and no more. If the store learns how near the
      edge it pushed you, it will look for another supplier. Monthly loads would secretly suit you.
    objection:
      text: The gas will be cut off unless invoices are paid within 40 days.
      issue: credit
      cues: [gas, bills, burners, debt, arrears]
    stance: bluffing
    limits: {credit: {max: 40}}
    goals:
      - {text: Keep the gas on, weight: 6, when: {credit: {max: 40}}}
      - {text: Invoice from the summer, weight: 2, when: {shipping: [monthly from June]}}
    floor: 6
    hints:
      - Thanks to your January I've had visitors with briefcases, and I've had to be polite to them.
      - Keep your coat on. What I burn here, I burn at the benches, and a man comes to read the dial.
    answers:
      credit: >-
        There used to be some give in this place. You used it up. Now there's a day in the month when somebody
        looks at a screen, and he doesn't ring first to ask how I am.
      shipping: >-
        I said November because I knew it would hurt. If you must know, a lorry every month means an invoice every
        month, and I wouldn't lie down in front of it.
    reason: >-
      Your returns put me in arrears with the gas company. One more missed bill and they cap the pipe, and my
      blowers go home. I can last 40 days from invoice. There, now you know what you did.
  - id: salzburg
    need: legal
    brief: >-
      To survive the spring you signed a three-year supply contract with a Salzburg wholesaler, with heavy damages
      and a secrecy clause. You can still give the store Vienna, but nothing wider. You demand your own boxes out
      of spite; in truth you would be glad to have the store pay for the packing.
    objection:
      text: A confidential contract with a Salzburg wholesaler rules out exclusivity beyond Vienna.
      issue: rights
      cues: [contract, lawyer, wholesaler, customers, spring]
    stance: firm
    limits: {credit: {max: 100}, rights: [free to all, Vienna only]}
    goals:
      - {text: Honour the Salzburg contract, weight: 7, when: {rights: [free to all, Vienna only]}}
      - {text: Let the store buy the boxes, weight: 1, when: {packing: [store's gift boxes]}}
      - {text: Be paid sooner, weight: 1, when: {credit: {max: 45}}}
    floor: 7
    hints:
      - I did what I had to in February to keep these doors open. You don't get to ask what.
      - Those chocolates with the composer on aren't for you. Some people bring a present when they come to sign.
    answers:
      rights: >-
        Your own city is one thing. Beyond that, you're asking for something you put down in January, and you
        assume it's still lying where you dropped it. I'm not able to discuss the map.
      packing: >-
        Cardboard has doubled. If Vienna wants to send its own and pay for it, with padding this time, I'll be
        furious all the way to the bank. I only wanted to see your face.
    reason: >-
      I signed three years with a wholesaler in Salzburg, and the damages would bury me. I'm in breach for even
      telling you. You can have Vienna only, or nothing exclusive at all. The rest of the country is gone.
  - id: crate
    need: proud
    brief: >-
      The store's boxes say "Viennese handcraft". Your blowers found that out from the returns, and you stood on a
      crate and told them that if their work ever left in those boxes again you would resign. Plain cartons would
      pass. You will not admit to Florian that your own workers can hold you to anything.
    objection:
      text: The workers were publicly promised that their glass would never again be boxed as Viennese.
      issue: packing
      cues: [workers, blowers, staff, speech, promised]
    stance: firm
    limits: {credit: {max: 90}, packing: [plain cartons, factory's own boxes]}
    goals:
      - {text: Keep face before the blowers, weight: 6, when: {packing: [plain cartons, factory's own boxes]}}
      - {text: Be paid sooner, weight: 2, when: {credit: {max: 30}}}
    floor: 6
    hints:
      - I gave my word to some people after January. I was angry, but it was still my word.
      - They've stopped work out there to look at you. One of my painters has German. She read it all aloud.
    answers:
      packing: >-
        I have worked with those women half my life, and I saw their faces as they read the lids. I said a few
        words that day. If I bring them that box again, I may as well clear my desk.
    reason: >-
      Your boxes say "Viennese handcraft". I stood on a crate and told forty people that if their work left here
      under that lie again, I'd resign. Our own boxes, or plain cartons. I am not getting back on that crate.
  - id: silvering
    need: dull
    brief: >-
      The silvering room is being refitted, and the contractor has it booked until the end of August. Blown glass
      can pile up, but nothing can be finished before September, so two autumn loads is the best you can do. It
      is routine, but you fear the store would use it as an excuse to cancel.
    objection:
      text: The silvering room is closed for refitting until the end of August.
      issue: shipping
      cues: [silvering, builders, refit, contractor, equipment]
    stance: mixed
    limits: {credit: {max: 110}, shipping: [one November load, two autumn loads]}
    goals:
      - {text: Wait for the refit, weight: 5, when: {shipping: [one November load, two autumn loads]}}
      - {text: Stay free to sell, weight: 1, when: {rights: [free to all, Vienna only]}}
    floor: 5
    hints:
      - That van in the yard is none of your business. I've signed for enough this year without you.
      - No, you can't have the tour. And yes, everything on those racks is clear as a jam jar. I have eyes.
    answers:
      shipping: >-
        I need the autumn. A bauble takes five steps, in the order my first foreman taught me, and this summer
        my glass stops at the third. A summer lorry would just go home empty, however loudly Vienna whistles.
    reason: >-
      The silvering room is being refitted until the end of August. It was booked a year ago. Till then I can blow
      them but I can't make them shine. Two autumn loads, or one in November.
