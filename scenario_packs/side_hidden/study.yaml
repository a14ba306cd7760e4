# A study of negotiation with hidden interests. `otherminds study check` says whether it is ready.
# docs/studies.md lists every key.
name: listening
title: A study of negotiation

# Replace this with the text that your ethics board has approved.
consent: |
  You are invited to take part in a study of how people negotiate. It takes about 20 minutes.

  You will exchange typed messages with a partner, who may be a computer program. We record your messages,
  your answers and how long they take, under a random name. Please type nothing that could identify you.
  If your partner is a language model, your messages are sent to the company that runs it.

  Taking part is voluntary. You may stop at any time, and may ask us to delete your data.

instructions: |
  In each negotiation you play a character. Your brief lists your limits and goals.
  Try to meet as many of the goals as you can. A deal that breaks a limit is worth nothing.

  You can send as many messages as there are turns, but you can make only two formal offers, with the Offer
  button. Talking never commits you to anything.

  At the end you say what you believe about your partner: which issue mattered most to them, and what they
  would never accept.

check:                        # two attempts; a second failure ends the study for that person
  - question: How many formal offers can you make in one negotiation?
    options: [One, Two, As many as I like]
    answer: Two
  - question: At the end, whose priorities and limits are you asked about?
    options: [My own, My partner's]
    answer: My partner's

practice: side-hidden/the-flat-above-the-bakery
scenarios: [side-hidden:lite] # the four partners of each are spread evenly over people
seats: [agent]
games: 2
beliefs: end

conditions:
  standard:
    partner: baseline
    panel: off

survey:
  - id: comments
    question: Is there anything you would like to tell us?
    optional: yes

debrief: |
  Thank you. Your partner was a computer program, and really needed only one of its demands. We compare how well
  people and programs work out which.

completion:
  code: PEAR5318

seed: 0
limits:
  people: 100
  at_once: 30
