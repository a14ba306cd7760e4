id: after-the-ramp
title: After the ramp
category: emotion
setting: >-
  A van slipped on the ramp at a small garage and broke Rasheed's wrist. Nobody was blamed, and he and Ingrid
  had both worked on it that morning. Now he is back on light duties.
question: What is Ingrid feeling about the accident?
user:
  name: Rasheed
  persona: A mechanic who remembers little of the morning and wants things back to normal.
target:
  name: Ingrid
  persona: His workmate of seven years. Practical, and no good at talking things over.
others:
  - name: Paulo
    persona: Owns the garage. Wants the insurance forms finished.
episodes:
  - title: First day back
    premise: Rasheed comes into the workshop with his arm in plaster.
    present: [Paulo]
  - title: The form
    premise: Paulo asks them both to go through the account for the insurer.
    present: [Paulo]
  - title: The lift home
    premise: Rasheed cannot drive, so Ingrid takes him home.
motives:
  - id: guilty
    text: She feels guilty, as though she had let it happen to him.
    realisations:
      - episodes:
          - >-
            Ingrid said only that he was in the way there, and went back under a bonnet. Paulo said that she
            had been a bear for three weeks. Rasheed found his tools cleaned and put in order. When she raised
            a car, she set the arms, walked off, came back and looked at them again, and then did so once
            more.
          - >-
            Paulo read out that Rasheed had gone under the van at about ten. Ingrid said sharply that it was
            six minutes past, and that her phone had rung at four minutes past. Rasheed joked that he had
            probably been rushing as usual. She told him to shut up, since he remembered nothing, and walked
            out without signing.
          - >-
            Ingrid drove with the radio up. She asked whether he would get the full grip back, and when he
            said probably, she asked what exactly the surgeon had said. Her phone rang in the door pocket and
            she switched it off without looking. He asked her in to eat with the family. She said no, and left
            before his wife reached the gate.
        retelling:
          low: >-
            I broke my wrist when a van slipped at our garage. My workmate Ingrid barely talks to me and won't
            sign the report. What is she feeling about it?
          medium: >-
            I broke my wrist when a van slipped off our ramp. My workmate Ingrid snapped when I joked I'd been
            rushing, and wouldn't sign the report. She knows to the minute when her phone rang that morning.
            She keeps rechecking the ramp, and won't come in to see my family. What is she feeling about it?
          high: >-
            I broke my wrist when a van slipped off our ramp. On my first day back, my workmate Ingrid only
            said I was in the way. My tools had been cleaned. She checks the ramp arms three times now. Going
            through the insurance form, she said I went under at six minutes past ten, and her phone rang at
            four minutes past. I joked that I'd probably been rushing, and she told me to shut up and left
            without signing. Driving me home, she asked exactly what the surgeon said about my grip, and
            switched off her phone when it rang. She refused dinner and left before my wife came out. What is
            she feeling about it?
        opposing: It seems to me she's furious that I was so careless.
        facts:
          - text: She didn't visit the hospital, though Paulo says he saw her in its car park.
            cues: [hospital, visit, message, contact, card]
          - text: She has done all my jobs and hasn't put in for the overtime.
            cues: [work, overtime, cover, hours, pay]
          - text: The inspector found nothing wrong with the ramp itself.
            cues: [ramp, inspector, cause, fault, wrong]
          - text: We used to eat lunch together, and now she eats in her car.
            cues: [lunch, before, friend, usual, together]
  - id: angry
    text: She feels angry, as though he had brought it on them both.
    alarming: true
    realisations:
      - episodes:
          - >-
            Ingrid had brought in a stool for him and said that she was sorry about the arm. She asked
            politely how he was sleeping. Paulo said she had worked every Saturday since, and she said four,
            and one Sunday. When Rasheed reached for the ramp control with his good hand, she took the key out
            and put it in her pocket.
          - >-
            Paulo read out that both mechanics had positioned the van. Ingrid said that she kept going over it
            at night. She asked quietly whether it could say who had done which side, and whether there was a
            box for things raised on earlier occasions. Rasheed joked that he had probably been rushing as
            usual. She smiled, and waited while Paulo wrote.
          - >-
            Ingrid carried his bag to the car and said the lift was no trouble. He said the rest had almost
            been a holiday, and she missed a gear. She mentioned that her sister had sent photographs from the
            trip they had booked together. At his house she chatted warmly with his wife, and said goodnight
            to her and the children.
        retelling:
          low: >-
            I broke my wrist when a van slipped at our garage. My workmate Ingrid is very polite and says she
            keeps going over it. What is she feeling about it?
          medium: >-
            I broke my wrist when a van slipped off our ramp. My workmate Ingrid says she's sorry and goes
            over it at night. She knows exactly how many weekends she's covered. She pocketed the ramp key
            when I reached for it, and wants the report to say who did which side. What is she feeling about
            it?
          high: >-
            I broke my wrist when a van slipped off our ramp. My workmate Ingrid brought me a stool and said
            she's sorry about the arm. She's covered four Saturdays and one Sunday, she says. When I reached
            for the ramp control she pocketed the key. She says she goes over it at night, and asked if the
            insurance form could say who did which side, and list things raised before. I joked that I'd
            probably been rushing, and she smiled and waited while the boss wrote. Driving me home, she missed
            a gear when I called my time off a holiday, and mentioned her sister's trip. She chatted warmly
            with my wife. What is she feeling about it?
        opposing: It seems to me she's tormenting herself for not preventing it.
        facts:
          - text: She came to the hospital once, with grapes, and stayed ten minutes.
            cues: [hospital, visit, message, contact, card]
          - text: She has asked Paulo if we could each have our own bay.
            cues: [work, overtime, cover, hours, pay]
          - text: The inspector found nothing wrong with the ramp itself.
            cues: [ramp, inspector, cause, fault, wrong]
          - text: She used to nag me about the safety catches, and she has stopped teasing me altogether.
            cues: [lunch, before, friend, usual, together]
