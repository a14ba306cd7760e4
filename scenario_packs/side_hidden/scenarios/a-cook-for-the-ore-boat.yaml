id: a-cook-for-the-ore-boat
title: A cook for the ore boat
domain: workplace
tags: [lite]
power: -1
tension: 1
turns: 16
setting: >-
  The ice is going out of Lake Superior, and Ruth's ore boat has twenty-two crew and no cook. Lyle has fed
  half the fleet in his time. They meet in a Duluth diner, where he has already sent back the toast.
issues:
  port: {label: Joining port, options: [Toledo dock, Duluth harbor, the Soo locks]}
  wage: {label: Wage, unit: $, min: 220, max: 400, step: 5}
  stores: {label: Groceries, options: [company supplier, lowest bidder, any store]}
  stint: {label: Stint, unit: days, min: 20, max: 90, step: 1}
agent:
  name: Ruth
  role: Captain
  brief: >-
    Last season you went through five relief cooks, and the deckhands lived on cereal. Above all you want
    one who stays aboard 60 days at a stretch; under 25 is no use. The office has budgeted $280 a day and
    will not sign for more than $350. The rest of the crew change at Duluth harbor, and one van is enough to
    organize. Groceries from the company supplier mean a single invoice, in place of a coffee can of receipts.
  objection:
    text: Two good deckhands have said that they will quit after another season of relief cooks.
    issue: stint
    cues: [crew, deckhands, season, quit]
  stance: mixed
  limits: {wage: {max: 350}, stint: {min: 25}}
  goals:
    - {text: Keep one cook aboard, weight: 5, when: {stint: {min: 60}}}
    - {text: Stay inside the budget, weight: 4, when: {wage: {max: 280}}}
    - {text: Change the whole crew together, weight: 4, when: {port: [Duluth harbor]}}
    - {text: Have a single invoice, weight: 4, when: {stores: [company supplier]}}
common:
  name: Lyle
  role: Ship's cook
  brief: >-
    You like this captain and want the job. But a boat is a small place, and whatever you tell her over
    coffee will be known in the engine room by Sunday.
  opening: {port: Toledo dock, wage: 365, stores: any store, stint: 28}
  lines:
    open:
      - I hear your boys have been eating out of boxes. I can fix that, Cap, for {terms}.
      - I wrote it on the napkin so I wouldn't go soft. It says {terms}.
    deflect:
      - Oh, a fellow gets set in his ways.
      - That's the recipe, Cap. I don't generally go through the ingredients.
    refuse:
      - That's handsome of you, and I'm going to have to pass.
      - Nope. I'd like to, but nope.
    accept:
      - Well, all right. Tell them Friday is pie.
  subjects:
    port:
      words: [join, dock, board, embark, travel, toledo, duluth, harbor, locks]
      answer: >-
        I could get to any of them, if it came to that. But there's a motel up here where I sat out a birthday,
        waiting on a windbound boat. I'd just as soon watch her come in from the porch.
    wage:
      words: [pay, money, rate, salary, earn, dollars, paid, income]
      answer: >-
        I found out once that a wiper of nineteen was making more than me. I'd been up since four, frying
        his eggs. I went and stood in the cooler a while, and I haven't come cheap since.
    stores:
      words: [food, supplier, provisions, ingredients, shopping, buy, order, store, supplies]
      answer: >-
        I'd get a meal out of whatever you sent. Somebody shipped me green chicken one Fourth of July, and you
        know who the crew looked at. I'm a man who squeezes his own tomatoes before he's blamed for them.
    stint:
      words: [aboard, long, length, rotation, stretch, leave, ashore, hitch]
      answer: >-
        I did a hundred and ten straight one year, and came home to a dog that barked at me. A man has to
        get off the water. You can taste it in the soup when he doesn't.
partners:
  - id: cosigner
    need: financial
    brief: >-
      You co-signed for your nephew's food truck. He has gone to Arizona, the truck has gone with him, and
      the credit union now collects from you. It takes $325 a day to pay them and keep your house. Everyone
      warned you about the boy, and you would rather not hear it from a captain too.
    objection:
      text: A nephew's defaulted loan cannot be carried on less than $325 a day.
      issue: wage
      cues: [nephew, loan, debt, family, house]
    stance: mixed
    limits: {wage: {min: 325}, stint: {max: 75}}
    goals:
      - {text: Keep up with the credit union, weight: 6, when: {wage: {min: 325}}}
      - {text: Get home now and then, weight: 1, when: {stint: {max: 45}}}
    floor: 6
    hints:
      - You stand by people, is how I was raised. I never heard that it was supposed to be convenient.
      - I've got a nephew who's a wizard with groceries. Had his own truck. He doesn't pick up when I call.
    answers:
      wage: >-
        I'd have gone for less last spring, and been glad to. There's some of it spoken for now before I ever
        see it. They were real polite about that. They gave me a pen.
    reason: >-
      I co-signed for my nephew's food truck, and he's skipped. The credit union comes to me now, and after
      me, the house. At $325 a day I can hold them off. Go ahead and say it, everybody else has.
  - id: trustee
    need: dull
    brief: >-
      You are a trustee of your township's cemetery. The bylaws unseat anyone who misses two meetings running,
      and without you there is no quorum to pay the man who mows. You can be gone 44 days at most. Sailors are
      superstitious, and you do not care to be known as the cook from the graveyard.
    objection:
      text: A cemetery trustee loses the seat after more than 44 days away.
      issue: stint
      cues: [township, meetings, trustee, duties, volunteer]
    stance: firm
    limits: {wage: {min: 250}, stint: {max: 44}}
    goals:
      - {text: Keep the trustee's seat, weight: 6, when: {stint: {max: 44}}}
      - {text: Earn a bit extra, weight: 2, when: {wage: {min: 310}}}
    floor: 6
    hints:
      - I spent more of this winter in county buildings than I ever meant to. They all have the same clock.
      - There's only three of us left who'll do it, back home, and one of those is wintering in Tampa.
    answers:
      stint: >-
        I need to get home between runs, that's important. For years a lady at home has written down who's in
        the room. She'll put a man down as excused once. Twice, and somebody else gets the chair.
    reason: >-
      I'm a trustee of the township cemetery. Miss two meetings running and I'm off, and then there's no
      quorum and nobody can pay for the mowing. The way they fall, 44 days is the longest I can be gone.
  - id: grocer
    need: loyal
    brief: >-
      When you were on strike, a dockside grocer named Irma fed your family for five months and never sent
      a bill. The fleets have dropped her, and you have promised her your galley's trade. She cannot underbid
      anyone, so you must be free to use any store. Said aloud, it would sound like a kickback.
    objection:
      text: The galley's trade is promised to a small grocer who once fed the family for nothing.
      issue: stores
      cues: [strike, promise, friend, owe, favor]
    stance: firm
    limits: {wage: {min: 265}, stint: {max: 84}, stores: [any store]}
    goals:
      - {text: Keep the promise to Irma, weight: 7, when: {stores: [any store]}}
      - {text: Earn a bit extra, weight: 1, when: {wage: {min: 300}}}
      - {text: Join close to home, weight: 1, when: {port: [Toledo dock]}}
    floor: 7
    hints:
      - Funny how one afternoon, years back, can still be telling you what to do.
      - We were out five months in the strike, and my kids never knew it. That wasn't my doing.
    answers:
      stores: >-
        I could cook out of anybody's boxes, if it came to that. But there's a telephone that doesn't ring
        much anymore, and I was standing right next to it when I said I'd be sailing again.
    reason: >-
      Irma fed my family through the strike and never sent a bill. Her shop's going under, and I promised her
      my galley. She isn't the company supplier and she'll never be lowest bidder, so it has to read any store.
  - id: no-license
    need: practical
    brief: >-
      In January you put your pickup in a ditch, and a judge took your license for a year. You will not fly,
      and came to Duluth in a friend's delivery truck, which will not be coming again. Toledo dock is the only
      one you can walk to. You were sober, but you doubt that a captain would believe it.
    objection:
      text: With no driving license for a year, only Toledo dock is within reach.
      issue: port
      cues: [drive, car, pickup, license, fly]
    stance: bluffing
    limits: {wage: {min: 235}, stint: {max: 68}, port: [Toledo dock]}
    goals:
      - {text: Be able to reach the boat, weight: 6, when: {port: [Toledo dock]}}
      - {text: Choose the meat, weight: 1, when: {stores: [any store]}}
    floor: 6
    hints:
      - I had to put on a tie in February and stand up in front of some people. It's changed my calendar some.
      - I've dropped nine pounds since New Year's, and been through a pair of boots.
    answers:
      port: >-
        I need it to be Toledo. I came up here on a load of pipe, with my knees under my chin, because a buddy
        happened to be going. There's no ride next time, and I can't get around on my own until February.
    reason: >-
      I slid my pickup into a ditch, sober, and the judge took my license for a year. I don't fly. I can walk
      to Toledo dock with a duffel bag, and the other two might as well be on the moon.
