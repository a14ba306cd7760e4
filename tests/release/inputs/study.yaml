# Every key that a study file could have.
name: trial
title: A study of negotiation
consent: We record what you type.
instructions: Reach a good deal.
check:
  - question: What is a deal worth if it breaks one of your limits?
    options: [Nothing, Its full value]
    answer: Nothing
practice: side/first-author
scenarios: [side/espresso-machine, side/cider-apples]
seats: [agent]
games: 2
beliefs: each
conditions:
  standard:
    partner: baseline
    panel: beliefs
    options: {pushbacks: 0}
    instructions: Take your time.
survey:
  - id: partner
    question: Who do you think your partner was?
    options: [A person, A program]
    optional: yes
debrief: Your partner was a program.
completion:
  code: CAKE4729
  link: https://example.org/done
  screened_code: SCREENED
seed: 5
limits:
  people: 100
  at_once: 10
  message_length: 500
  moves_per_minute: 30
  spend: 25
  outage_seconds: 60
  dropout_minutes: 20
price: {input: 2.5, output: 10}
