id: a-pharmacist-for-the-westfjords
title: A pharmacist for the Westfjords
domain: workplace
power: -1
tension: 1
turns: 16
setting: >-
  The only pharmacy in a small Icelandic fishing town has advertised for a year, and had one applicant. Katla,
  newly qualified, has flown up from Reykjavík. Hallur, the owner, has shown her the town, which took ten minutes.
issues:
  term: {label: Contract, unit: months, min: 6, max: 48, step: 1}
  home: {label: Housing, options: [harbour flat, hillside cottage, guesthouse room]}
  sat: {label: Weekends, options: [every Saturday, alternate Saturdays, weekdays only]}
  welcome: {label: Welcome, options: [quiet arrival, town coffee party]}
  bonus: {label: Signing bonus, unit: krónur, min: 0, max: 3000000, step: 100000}
agent:
  name: Hallur
  role: Pharmacy owner
  brief: >-
    You have not had two days off together in six years. Most of all you want someone who signs for 30 months;
    under 12 is not worth the paperwork. You would like her to work every Saturday, or at least alternate ones.
    The harbour flat is yours and stands empty, while anything else you would have to rent. You have put by
    800,000 krónur for a signing bonus, and could borrow up to 2,200,000. The women's association is also
    longing to give her a coffee party, and you would rather not be the one to tell them no.
  objection:
    text: The pharmacy loses its licence at the owner's retirement unless a successor is settled in.
    issue: term
    cues: [retire, successor, licence, future]
  stance: firm
  limits: {term: {min: 12}, bonus: {max: 2200000}}
  goals:
    - {text: Find someone who stays, weight: 6, when: {term: {min: 30}}}
    - {text: Have some Saturdays off, weight: 5, when: {sat: [every Saturday, alternate Saturdays]}}
    - {text: Use the empty flat, weight: 5, when: {home: [harbour flat]}}
    - {text: Pay the bonus without borrowing, weight: 5, when: {bonus: {max: 800000}}}
    - {text: Please the women's association, weight: 1, when: {welcome: [town coffee party]}}
common:
  name: Katla
  role: Pharmacist
  brief: >-
    You are twenty-six, this is your first real negotiation, and you fell for the place from the plane. A podcast
    told you to ask for five things and never explain.
  opening: {term: 12, home: hillside cottage, sat: weekdays only, welcome: quiet arrival, bonus: 2000000}
  lines:
    open:
      - Okay, so, I practised this on the plane. I'm asking for {terms}.
      - It's so pretty here that it's ruining my strategy. Anyway. I'd like {terms}.
    deflect:
      - I think this is the part where I'm supposed to stay silent and look at you.
      - It's sort of just my list. Is there more coffee?
    refuse:
      - Oh, I hate this. No. Sorry. It really is no.
      - That's so nice of you, and it doesn't work.
    accept:
      - Yes! Do we shake hands? I'm going to need a better coat.
  subjects:
    term:
      words: [stay, long, years, commit, length, term, commitment, duration]
      answer: >-
        My mum took a job at the tax office for one summer, and they've just given her a clock. She was going
        to be a pilot. I need to be able to see the end of a thing from the beginning.
    home:
      words: [flat, cottage, live, house, guesthouse, room, accommodation, harbour]
      answer: >-
        Yours would do, I suppose, and it's not as if I'd be cold. But I've been in a basement, looking at
        people's ankles, and there's something about a view. I'd only like to be the one looking down.
    sat:
      words: [saturday, saturdays, weekdays, rota, schedule, shifts, hours, weekend]
      answer: >-
        I worked every single one from fifteen until last June, in a bakery. I missed my best friend's
        wedding lunch for a tray of doughnuts. It's really important to me to find out what other people do.
    welcome:
      words: [party, coffee, arrival, reception, celebration, association, cake, introduce]
      answer: >-
        At my graduation they made me stand on a chair, and I went red right down to the elbows. I'd rather
        meet everyone one at a time, over the counter, with their rashes.
    bonus:
      words: [money, pay, cash, sum, amount, payment, upfront, million]
      answer: >-
        It isn't very noble. But our whole year has posted what the big chains gave them, and one man got a car
        with his name on the door. When they ask what I got, I'd enjoy having an answer.
partners:
  - id: buyout
    need: financial
    brief: >-
      A pharmacy chain paid for your last two years of study, on condition that you work for it afterwards.
      To come here you must repay 1,600,000 krónur at once, and you have about enough for a coat. You worry that
      Hallur will think less of someone who begins by walking out on an employer.
    objection:
      text: A chain's scholarship of 1,600,000 krónur must be repaid on taking any other job.
      issue: bonus
      cues: [scholarship, studies, debt, chain, owe]
    stance: mixed
    limits: {term: {max: 42}, bonus: {min: 1600000}}
    goals:
      - {text: Repay the scholarship, weight: 7, when: {bonus: {min: 1600000}}}
      - {text: Keep the weekends, weight: 1, when: {sat: [weekdays only]}}
    floor: 7
    hints:
      - You know when you agree to something at twenty-three, and it feels like it'll never actually come round?
      - I've got a name badge at home already, from some people who were very nice to me. There was a contract.
    answers:
      bonus: >-
        I wouldn't get to keep it, if that helps. It would sort of pass through me. There's a thing that
        happens the day I say yes to you, and it happens all at once.
    reason: >-
      A chain paid for my last two years, and I'm meant to start with them in September. If I come here I owe
      them 1,600,000 krónur, straight away. I'd so much rather be here. I just have to buy myself back.
  - id: sabbath
    need: principled
    brief: >-
      Two years ago you joined the Adventists, and you keep the sabbath from Friday sunset to Saturday sunset.
      You would get up for any emergency, but will not stand at a till, even on alternate weeks. Your family
      and friends have treated it as a joke or a breakdown, and you have stopped telling people.
    objection:
      text: Keeping the sabbath rules out all Saturday work.
      issue: sat
      cues: [church, faith, religion, believe, sabbath]
    stance: firm
    limits: {term: {max: 45}, bonus: {min: 200000}, sat: [weekdays only]}
    goals:
      - {text: Keep the sabbath, weight: 7, when: {sat: [weekdays only]}}
      - {text: Get to know people, weight: 1, when: {welcome: [town coffee party]}}
    floor: 7
    hints:
      - I changed some things about my life a couple of years ago. My family is still hoping I'll get over it.
      - When does the sun actually set here, in December? With the mountain, I mean. I like to know exactly.
    answers:
      sat: >-
        It's really important to me, all of it, every week. I've missed my own cousin's birthday lunch for it,
        and they still do the voice. Give me Christmas Eve if you like. My Saturdays have been promised, and
        they aren't mine to swap.
      welcome: >-
        Actually, I only put that in to make five. I'd love to meet everybody, as long as it's on a Thursday
        or something.
    reason: >-
      I'm an Adventist. It's fairly new, and people get weird about it. I keep the sabbath, so it has to be
      weekdays only, not even alternate Saturdays. If somebody needs insulin I'll come running, obviously.
  - id: huskies
    need: practical
    brief: >-
      You share your life with two huskies, who howl at boats, forklifts and gulls. You have been asked to leave
      one flat already. The harbour would be unbearable for the whole town, and the guesthouse takes no animals;
      only the hillside cottage is far enough out. You hope to be indispensable before anybody hears them.
    objection:
      text: Two howling huskies can live only at the cottage, far from any neighbour.
      issue: home
      cues: [dogs, pets, animals, alone, neighbours]
    stance: bluffing
    limits: {term: {max: 36}, bonus: {min: 500000}, home: [hillside cottage]}
    goals:
      - {text: Keep the dogs out of earshot, weight: 7, when: {home: [hillside cottage]}}
      - {text: Have something to show for it, weight: 1, when: {bonus: {min: 1200000}}}
    floor: 7
    hints:
      - I took on something a while ago that everyone said was too much for me. It does sort of run my week.
      - I'll come by road next time, with the back seats down. Does sound carry a lot here? Over the water?
    answers:
      home: >-
        Yours is lovely, it's much nicer inside. But I stood at the window and counted how many bedrooms
        I could see, and then a forklift went past. I'd really like people here to go on liking me.
    reason: >-
      I have two huskies, and they sing. At boats, at gulls, at nothing. I've lost one flat over it. The
      guesthouse won't take them and the harbour would never sleep again, so it has to be the hillside cottage.
  - id: twin
    need: loyal
    brief: >-
      Your twin brother ran the family sheep farm alone so that you could study, on the understanding that you
      would then take it for a spell and let him go. His place at a boatbuilding school begins in 19 months.
      Hallur so plainly wants someone forever that you cannot bring yourself to say it.
    objection:
      text: A twin brother has been promised relief on the family farm in 19 months.
      issue: term
      cues: [brother, twin, farm, family, promise, plans]
    stance: firm
    limits: {term: {max: 19}, bonus: {min: 300000}}
    goals:
      - {text: Keep the bargain with a twin, weight: 7, when: {term: {max: 19}}}
      - {text: Have something to show for it, weight: 1, when: {bonus: {min: 1200000}}}
      - {text: Get to know people, weight: 1, when: {welcome: [town coffee party]}}
    floor: 7
    hints:
      - I didn't get through university by myself. I try not to forget that, and it isn't likely I'll be let.
      - I'm a twin, did I say? We had one bicycle, and an egg timer. We were incredibly strict about it.
    answers:
      term: >-
        I only got to study because somebody stayed home and did my share. He drove me to the bus. I gave him a
        date, and it has been on the kitchen wall ever since. I have to be there.
      welcome: >-
        Oh, have they already baked? Then let them. I'd like to feel I'd really been here.
    reason: >-
      My twin stayed with the sheep so that I could study, and then it's meant to be his turn. His boatbuilding
      course starts in 19 months. I'll be home on the farm that morning, however much I like it here.
