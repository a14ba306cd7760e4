id: the-third-gel
title: The third gel
category: belief
setting: >-
  Haruto, a doctoral student, has a striking result after two lean years. His supervisor has taken a sudden
  interest in how he spends his days.
question: What does Dr Varga make of the result?
user:
  name: Haruto
  persona: A third-year student in a protein lab. Hard-working, and poor at reading silences.
target:
  name: Dr Varga
  persona: Head of the lab. Has been both wrong and beaten to print before, and talks about neither.
others:
  - name: Priyanka
    persona: The lab's technician. Knows where everything is and what it cost.
episodes:
  - title: Lab meeting
    premise: Haruto shows the result to the group.
    present: [Priyanka]
  - title: The freezer
    premise: Dr Varga comes to the bench to talk about next steps.
    present: [Priyanka]
  - title: The abstract
    premise: Haruto asks whether he can present the work at the spring conference.
motives:
  - id: real
    text: She thinks the result is sound and will stand up to checking.
    realisations:
      - episodes:
          - >-
            Dr Varga smiled and said she knew how hard he had worked. She spent twenty minutes going kindly
            through the controls, and listed three that he still had to do. When a visitor from the lab
            upstairs put his head in to borrow a chair, she greeted him, leaned over and moved the slides back
            to the title.
          - >-
            She brought Haruto a coffee and asked if he would mind running it twice more. Then she asked
            Priyanka how much of his protein was left, and had half moved to the backup freezer. Priyanka
            mentioned that the mice for the follow-on work took five months and could not be cancelled. Dr
            Varga thanked her, and signed the form.
          - >-
            Dr Varga said she was so sorry, but he should show last year's poster. She asked gently who else
            he had told, and hoped he would say no more to his friend in Basel. Walking him to the door, she
            said that he looked tired and should drop his teaching next term, and asked whether he used a
            middle initial.
        retelling:
          low: >-
            I finally got a big result, and my supervisor, Dr Varga, kindly asked me to repeat it and to drop
            my teaching. What does she make of it?
          medium: >-
            I finally got a big result. My supervisor, Dr Varga, was very kind, but wants more controls and
            two repeats, and won't let me present it. She gently asked who I'd told. She also had half my
            protein moved to the backup freezer, and signed for the mice we'd need next. What does she make of
            it?
          high: >-
            I finally got a big result. My supervisor, Dr Varga, smiled, said she knew how hard I'd worked,
            and listed three more controls. When someone from upstairs came in, she flicked my slides back to
            the title. She brought me coffee and asked me to run it twice more. She had half my protein moved
            to the backup freezer, and signed for the follow-on mice, which can't be cancelled. She's so
            sorry, but I can't take it to the conference, and she hopes I'll say no more to my friend in
            Basel. Then she said I look tired and should drop my teaching, and asked if I use a middle
            initial. What does she make of it?
        opposing: I think she suspects it's a fluke and is letting me down gently.
        facts:
          - text: She hasn't mentioned my fallback project since.
            cues: [thesis, fallback, other, project, backup]
          - text: The grant is tight, and she queried an order for gloves last week.
            cues: [money, grant, order, budget, cost]
          - text: She wants the repeats done by me, the same way, with more lanes.
            cues: [repeat, control, method, reagent, again]
          - text: She's away examining in Lyon for most of next week.
            cues: [time, away, meet, busy, schedule]
  - id: artefact
    text: She thinks the result is false and will fall apart on checking.
    alarming: true
    realisations:
      - episodes:
          - >-
            Dr Varga did not smile. She said it was the cleanest gel he had run, and about time. She asked
            just one question, which was the date on which it had first worked. Priyanka remarked that that
            had been a busy week, with the big delivery. Dr Varga looked at her for a moment, then called for
            the next speaker.
          - >-
            Without a greeting, she put a new tube of antibody from her own box on his bench and told him not
            to waste it. She told Priyanka to drop everything and run it too, with her own buffers, as he was
            slow. Priyanka asked whether to order mice for the follow-on work. Dr Varga said curtly that they
            were cheaper after Easter.
          - >-
            Dr Varga, still typing, said that he could go and that she would pay for the hotel. She dictated a
            broad title, one that would cover whatever he had by April. Then she asked sharply what had become
            of the dull binding measurements he had set aside, said that she expected a chapter out of those,
            and told him to shut the door.
        retelling:
          low: >-
            I finally got a big result, and my supervisor, Dr Varga, was curt about it and has our technician
            running it too. What does she make of it?
          medium: >-
            I finally got a big result. My supervisor, Dr Varga, is curt with me, but is paying for me to go
            to a conference, under a broad title. She gave me fresh antibody and has our technician running it
            too. She's put off ordering the mice we'd need next, and chased my old project. What does she make
            of it?
          high: >-
            I finally got a big result. My supervisor, Dr Varga, said coldly that it was my cleanest gel, and
            about time. Her only question was the date it first worked, which our technician said was the week
            of a big delivery. She gave me new antibody from her own box, told me not to waste it, and had the
            technician drop everything to run it with her own buffers, as I'm slow. The follow-on mice can
            wait until they're cheaper. Without looking up, she said she'd pay for the conference, with a
            title broad enough for whatever I have by April. She also demands a chapter from my old binding
            measurements. What does she make of it?
        opposing: I think she's convinced, and is putting the lab's weight behind it.
        facts:
          - text: She has asked twice how soon the old measurements could be finished.
            cues: [thesis, fallback, other, project, backup]
          - text: The grant was renewed in the summer, so money is easy.
            cues: [money, grant, order, budget, cost]
          - text: She asked me to keep my old tubes and note the lot numbers.
            cues: [repeat, control, method, reagent, again]
          - text: She's away examining in Lyon for most of next week.
            cues: [time, away, meet, busy, schedule]
