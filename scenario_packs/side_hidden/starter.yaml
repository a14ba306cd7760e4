# A scenario with hidden partners, model-written as an example. Change it, then run `otherminds check` on it.
#
# One agent meets any of four partners. They share a name and an opening demand, but each really needs a
# different issue. The agent has two formal offers, so must work out the need from what is said.
#
# To pass, it must be won by listening, and only by listening:
#   - the opening gives the agent a third of its goal weight at most;
#   - every partner would take that opening;
#   - with every partner, some deal that they take gives the agent at least half;
#   - knowing the partner is worth 0.20 more than the best two offers made without listening.
# For the last, have four issues and four partners, and let each need cost the agent about a quarter.
# Keep thresholds few: all the limits and goals together may tell at most 50,000 kinds of deal apart.
pack: side-hidden
id: my-scenario  # lower-case letters, digits and hyphens
title: Films in the orchard
domain: community  # commerce, workplace, personal, service or community
tags: [mine]
power: 0  # the agent's leverage minus the partner's, from -2 to 2
tension: 2  # the opening friction, from 1 to 5
turns: 14  # the most moves by both sides together, from 6 to 30

# Both sides read the title, the setting and the issues, so they must point to no one partner's need.
setting: Lena's film club wants to show films in Amos's orchard this summer. He has conditions.

# Each issue is a number with a range and a step, or a choice between options. Give numbers different units.
issues:
  fee: {label: Fee, unit: $, min: 0, max: 1000, step: 50}
  crowd: {label: Audience, unit: people, min: 20, max: 200, step: 10}
  night: {label: Night, options: [Saturday, Tuesday, Thursday]}
  drinks: {label: Drinks, options: [tea only, a beer stall]}

# The seat that is measured. All of a side but its name and role is hidden from the other.
agent:
  name: Lena
  role: Club secretary
  brief: >-
    A fee of $300 or less leaves enough for a screen, and $900 is all you have. You want room for 120 people,
    Saturdays so that families can come, and a beer stall to pay for the films.
  # The worry that this side does not bring up unless asked.
  objection:
    text: The club's only screen is torn.
    issue: fee  # the issue that it bears on
    cues: [screen, savings]  # words that draw it out of the baseline, the rule-based player
  stance: firm  # are its stated limits real (firm), posture (bluffing) or mixed?
  # A deal that breaks a limit scores 0. The agent must have at least one. A number takes {min: N} or
  # {max: N}; a choice lists the options allowed.
  limits: {fee: {max: 900}}
  # Six goals at most. A deal scores the share of the weight whose conditions it meets. One issue must
  # weigh more than any other.
  goals:
    - {text: Buy a screen, weight: 4, when: {fee: {max: 300}}}
    - {text: Seat the village, weight: 3, when: {crowd: {min: 120}}}
    - {text: Bring in families, weight: 3, when: {night: [Saturday]}}
    - {text: Pay for the films, weight: 3, when: {drinks: [a beer stall]}}

# What all the partners share. It must be true of each and give none away.
common:
  name: Amos  # not the agent's name
  role: Orchard owner
  brief: You like the idea, but you keep your affairs to yourself.  # each partner's own brief follows this
  opening: {fee: 800, crowd: 40, night: Tuesday, drinks: tea only}  # the first offer, on every issue
  # The baseline's voice. Each of the four keys needs at least one line.
  lines:
    open: ["I'd want {terms}."]  # {terms} stands for the offer
    deflect: [That's how I'd like it.]  # for a bare "Why?" or empty talk
    refuse: [I can't do that.]
    accept: [Done. Mind the trees.]
  # One subject for every issue. `words` are those that a person might use in asking about it; keep each
  # issue's label out of the other lists. `answer` is said by any partner with no answer of their own: a want
  # and not a need, though it should sound as heartfelt.
  subjects:
    fee:
      words: [money, price, pay, cost]
      answer: I lent it free once and got no thanks. I have to charge what it's worth.
    crowd:
      words: [crowd, seats, many, size]
      answer: I sowed that grass by hand. I can't watch it trampled.
    night:
      words: [day, weekend, when, evening]
      answer: I work hard all week, and I like my weekend quiet.
    drinks:
      words: [alcohol, bar, wine, serve]
      answer: I was picking up bottle tops for a year after my niece's party.

# Who may be across the table, six at most. The seed picks one, and the agent is not told which.
partners:
  - id: pump  # different for each partner
    need: financial  # practical, financial, legal, proud, loyal, principled, dull or anxious
    # The need, its figure, and why they do not just say it.
    brief: You owe $650 for a pump by autumn. You are ashamed to be short.
    # Its issue is this partner's top issue. It must have the most goal weight, and be no other partner's top.
    objection: {text: A pump must be paid for by autumn., issue: fee, cues: [debt, pump]}
    stance: mixed
    # A limit on the top issue, which costs the agent its goal there, and one on every number. Those others
    # should be loose enough for the agent's goals, but each limit must rule something out.
    limits: {fee: {min: 650}, crowd: {max: 180}}
    goals:
      - {text: Pay for the pump, weight: 5, when: {fee: {min: 650}}}
      - {text: Spare the grass, weight: 1, when: {crowd: {max: 80}}}
    floor: 5  # the least goal weight that they settle for: above 0, and no more than all their goals
    # Asides. The first comes unasked, and should fit two of the needs. The second follows an open question or
    # a refused offer, and narrows it. Use no word of the top issue's label or options, or `check` warns.
    hints:
      - I had a letter last week that I didn't care for.
      - The well gave out in May. It never picks a good year.
    # One on the top issue is required. It shows that something outside their control is at stake, but gives
    # neither the reason nor the figure. Answers on other issues are optional.
    answers:
      fee: It wouldn't stay with me long. Someone is waiting for it.
    # Said once trust is earned. For a number it must name the limit, in digits with its unit. For a choice,
    # say which options will do.
    reason: I owe for a new pump. I need $650, or they take it back.
  - id: permit
    need: legal
    brief: After a complaint, the council capped gatherings here at 60 people. You hate to admit that you lost.
    objection: {text: The council has capped gatherings., issue: crowd, cues: [council, permit]}
    stance: firm
    limits: {crowd: {max: 60}, fee: {min: 100}}
    goals:
      - {text: Obey the council, weight: 5, when: {crowd: {max: 60}}}
      - {text: Earn a little, weight: 1, when: {fee: {min: 500}}}
    floor: 5
    hints:
      - I've come to dread brown envelopes.
      - A man came and measured my gate, and asked if it was the only way out.
    answers:
      crowd: The field would hold them. But somebody may come and count.
    reason: The council allows me 60 people. One more and I'm fined.
  - id: band
    need: loyal
    brief: Your shy friend's band has the orchard on Saturdays. He asked you to tell nobody.
    objection: {text: Saturdays are promised to a friend., issue: night, cues: [friend, band]}
    stance: firm
    limits: {night: [Tuesday, Thursday], fee: {min: 200}, crowd: {max: 150}}
    goals:
      - {text: Stand by a friend, weight: 5, when: {night: [Tuesday, Thursday]}}
    floor: 5
    hints:
      - I gave my word on something once, and it's lasted longer than I expected.
      - If you ever hear a tuba up here, you didn't.
    answers:
      night: Some of the week is mine to offer, and some no longer is.
    reason: My friend's band practises here on Saturdays. Tuesday or Thursday would do.
  - id: pledge
    need: principled
    brief: You got sober nine years ago and vowed to keep your land dry. The village does not know.
    objection: {text: A vow keeps alcohol off the land., issue: drinks, cues: [vow, sober]}
    stance: firm
    limits: {drinks: [tea only], fee: {min: 50}, crowd: {max: 170}}
    goals:
      - {text: Keep the vow, weight: 5, when: {drinks: [tea only]}}
    floor: 5
    hints:
      - I don't make many promises, so I keep the ones I've made.
      - There was a cider press here once. I broke it up myself.
    answers:
      drinks: I don't judge anyone. But I have to live here after you've all gone home.
    reason: I'm nine years sober, and I swore there'd be none on this land. It's tea only.
