id: the-depot-canteen
title: The depot canteen
category: belief
setting: >-
  Anjali, a bus driver, was seen spending an hour upstairs with the depot manager, about her pension. That
  week an unsigned complaint about early finishes came to light, and a supervisor's post fell vacant. Her
  friend Bogdan has been different since.
question: What has Bogdan concluded about Anjali?
user:
  name: Anjali
  persona: A driver of eleven years. Sociable, and hates an atmosphere.
target:
  name: Bogdan
  persona: A senior driver. Draws his own conclusions and acts on them without checking.
others:
  - name: Yusra
    persona: A newer driver who eats with them and says what she thinks.
episodes:
  - title: Breakfast
    premise: Anjali sits down at the usual canteen table.
    present: [Yusra]
  - title: The changeover
    premise: Bogdan hands a bus over to Anjali at the terminus.
  - title: The leaving do
    premise: The drivers meet in a pub to see off the old supervisor.
    present: [Yusra]
motives:
  - id: promoted
    text: He has concluded that she is about to become his supervisor.
    realisations:
      - episodes:
          - >-
            Bogdan broke off a story about skipping the last loop, and pulled out a chair for Anjali. He said
            fondly that he had always said she was the sensible one. Yusra wondered who had written the
            complaint, and he said it would be some passenger, and fetched Anjali a tea. Then he chatted at
            length about what was wrong with the Sunday rota.
          - >-
            Bogdan brought the bus in exactly on time, with the defect card filled in, which he never does,
            and he took a photograph of it. He asked warmly after her mother. He said that his knee was bad on
            the older buses, not that he was asking for anything, and that his daughter was getting married in
            the second week of next August.
          - >-
            Bogdan saved her a seat and bought her a drink. In his toast he said that the old supervisor had
            been one of them once too, and he smiled at her. Yusra started on a tale about a fiddled
            timesheet, and he said gently that it was not fair to make Anjali hear that. He paid Anjali back a
            tenner from last year.
        retelling:
          low: >-
            Since I was seen in our manager's office, my friend Bogdan is as sweet as can be but does
            everything by the book. What has he concluded about me?
          medium: >-
            I was seen with our depot manager the week an anonymous complaint surfaced and a supervisor's job
            came up. Now my friend Bogdan drops stories when I sit down and does everything by the book. He
            fetches me tea, and chats about the rota's faults and his daughter's wedding date. What has he
            concluded about me?
          high: >-
            I was seen with our depot manager the week an anonymous complaint surfaced and a supervisor's job
            came up. My friend Bogdan broke off a story about skipping a loop, pulled out my chair and said
            I'd always been the sensible one. He put the complaint down to a passenger, then chatted about
            the rota. He handed over his bus by the book, photographing the defect card, and mentioned his bad
            knee and his daughter's wedding next August. At the old supervisor's leaving do he bought me a
            drink, and said with a smile that the man had been one of us once too. He stopped a timesheet
            story as unfair on me. What has he concluded about me?
        opposing: I'm sure he has me down as the one who told on them.
        facts:
          - text: The complaint named no drivers, only two routes.
            cues: [complaint, letter, named, route, early]
          - text: He still leaves his locker open when I'm around.
            cues: [trust, locker, private, secret, careful]
          - text: He asked me whether I thought leave should go by seniority.
            cues: [ask, question, leave, holiday, rota]
          - text: I haven't told anyone that the meeting was about my pension.
            cues: [meeting, pension, explain, told, manager]
  - id: informer
    text: He has concluded that she wrote the complaint about the drivers.
    alarming: true
    realisations:
      - episodes:
          - >-
            Bogdan did not look up when Anjali sat down. He called her madam, said that she was well thought
            of upstairs, he heard, and pushed the vacancy notice across to her. Yusra wondered aloud who had
            written the complaint. He said that whoever it was could spell, and knew the late turns, and he
            asked Anjali flatly which ones she had worked in September.
          - >-
            Bogdan made none of his usual jokes. He said somebody in charge should see to the heaters, and
            handed her a list. He added curtly that he meant to cut the last loop on Thursday, and he said the
            day twice. On Thursday she passed him driving the whole loop with an empty bus and looking into
            the lay-bys.
          - >-
            Bogdan sat at the far end and drank sourly to absent bosses and future ones. Yusra asked who would
            get the job, and he said it was a man from the north depot, or so they said. When Yusra started on
            a tale about a fiddled timesheet, he knocked over the crisps. Later Anjali saw him talking low to
            Yusra by the door.
        retelling:
          low: >-
            Since I was seen in our manager's office, my friend Bogdan has been coldly calling me madam and
            asking about my shifts. What has he concluded about me?
          medium: >-
            I was seen with our depot manager the week an anonymous complaint surfaced and a supervisor's job
            came up. Now my friend Bogdan curtly hands me the job notice and fault lists. He asked which lates
            I worked in September. He said he'd finish early on Thursday, then drove the whole route. What has
            he concluded about me?
          high: >-
            I was seen with our depot manager the week an anonymous complaint surfaced and a supervisor's job
            came up. My friend Bogdan coldly called me madam and pushed the job notice at me. He said the
            letter writer knew the late turns, and asked which I'd worked in September. He handed me a list of
            bad heaters for somebody in charge. He told me curtly he'd cut the last loop on Thursday, but I
            saw him drive all of it, looking into the lay-bys. At a leaving do he drank sourly to future
            bosses, though he's heard it's a man from the north depot. He knocked over the crisps during a
            colleague's timesheet story. What has he concluded about me?
        opposing: I'm sure he's sulking because he thinks I've got the job.
        facts:
          - text: The complaint named no drivers, only two routes.
            cues: [complaint, letter, named, route, early]
          - text: The drivers' group chat has gone very quiet, on my phone at least.
            cues: [trust, chat, private, secret, careful]
          - text: He put in for his summer leave without mentioning it to me.
            cues: [ask, question, leave, holiday, rota]
          - text: I haven't told anyone that the meeting was about my pension.
            cues: [meeting, pension, explain, told, manager]
