id: the-cello-in-the-hall
title: The cello in the hall
category: desire
setting: >-
  Abena has had Thursday cello lessons with Mrs Lindqvist since she was seven. She is fourteen now, and this
  term her father has noticed a change.
question: What does Abena want?
user:
  name: Kwame
  persona: Abena's father. Drives her to lessons and cannot read a note.
target:
  name: Abena
  persona: Fourteen. Dislikes disappointing adults and tends to go round a subject.
others:
  - {name: Mrs Lindqvist, persona: "The cello teacher. Kind, elderly and fond of routine."}
  - {name: Kofi, persona: Abena's younger brother. Repeats what he hears.}
episodes:
  - title: Thursday
    premise: Kwame collects Abena from her lesson and has a word with her teacher.
    present: [Mrs Lindqvist]
  - title: Home early
    premise: Kwame gets back from work an hour before he is expected.
    present: [Kofi]
  - title: The concert
    premise: Kwame takes Abena to hear the county youth orchestra.
motives:
  - id: stop
    text: She wants to give up the cello altogether.
    alarming: true
    realisations:
      - episodes:
          - >-
            Mrs Lindqvist said Abena did every fingering just as she was told lately, where she used to argue.
            Abena walked out without a goodbye. In the car she said flatly that she had been on the same piece
            for ages and it was easy, and asked whether the lessons were paid for by the month or by the year.
          - >-
            Kwame heard the exam piece from the street, played quickly and without a slip. It ended in the
            middle of a bar as the oven timer rang. He praised it, and Abena told him not to listen at doors.
            Kofi said she let him have goes on it now. Kwame remembered when she had screamed at him for
            touching the case.
          - >-
            Abena said curtly that the first cellist obviously had a proper teacher. She asked how many hours
            a day a person like that must do, and when Kwame guessed three she snorted and said good luck to
            her. They had seats on the cellos' side, but she spent the slow movement reading the
            advertisements. She hardly spoke going home.
        retelling:
          low: >-
            My daughter Abena snapped that she's been on the same cello piece for ages, and she asked how her
            lessons are paid for. What does she want?
          medium: >-
            My daughter Abena is curt with me, and says her cello piece is easy and a cellist we heard has a
            proper teacher. She plays without a slip and no longer argues in lessons. She practises until the
            timer rings, lets her little brother have goes, and asked if lessons are paid monthly. What does
            she want?
          high: >-
            My daughter Abena's cello teacher says she does just as she's told now, where she used to argue.
            Abena left without a goodbye, told me flatly she'd been on one easy piece for ages and asked if we
            pay monthly or yearly. I overheard her playing it without a slip, until the timer rang mid-bar.
            She told me not to listen at doors. She lets her brother have goes, though she once screamed if he
            touched the case. At a concert she said the first cellist obviously had a proper teacher, asked
            how many hours that takes, and snorted. She read the advertisements through the slow movement.
            What does she want?
        opposing: I think she's outgrown Mrs Lindqvist and is after someone tougher.
        facts:
          - {text: She's grown her nails and painted them green., cues: [nails, hands, look, appearance]}
          - {text: She passed her last exam with distinction., cues: [exam, grade, good, talent]}
          - {text: She mentioned that netball has moved to Thursdays., cues: [friends, hobby, school, time]}
          - {text: Mrs Lindqvist still sends her a birthday card., cues: [teacher, like, relationship]}
  - id: switch
    text: She wants to move to a more demanding teacher.
    realisations:
      - episodes:
          - >-
            Mrs Lindqvist said Abena had plainly not touched her exam piece, and had started asking why about
            every fingering. Abena hugged her at the door. In the car she thanked Kwame for all the driving,
            said gently that he could save his money on Thursdays, and asked whether Mrs Lindqvist would be
            very hurt to lose a pupil.
          - >-
            The house was quiet, and the exam book lay under a pile of washing in the hall. Abena called a
            cheery hello. She had a video on her phone and was dragging the same ten seconds back again and
            again, her left hand moving on her forearm. Kofi said she made the same squeaky high bit every day
            before anyone got home, and she laughed.
          - >-
            Abena had offered her ticket to a cousin, but came and took Kwame's arm. She sat forward through
            the whole thing. Afterwards she said, laughing, that the first cellist was only a year older and
            she might as well put hers in a skip. On the bus she leaned on his shoulder and read the players'
            biographies twice.
        retelling:
          low: >-
            My daughter Abena has been neglecting her cello exam piece, and asked sweetly if her teacher would
            be hurt to lose a pupil. What does she want?
          medium: >-
            My daughter Abena is all hugs, but ignores her cello exam piece and says I could save my money.
            She questions every fingering, and her brother hears some squeaky high bit daily. After a youth
            concert she joked about binning her cello, then read the players' biographies twice on my
            shoulder. What does she want?
          high: >-
            My daughter Abena's cello teacher says she hasn't touched her exam piece and asks why about every
            fingering. Abena hugged her, told me I could save my money and asked if the teacher would be hurt
            to lose a pupil. I came home early to find her book under the washing and her happily replaying
            ten seconds of a video, fingers moving on her arm. Her brother says she makes the same squeaky
            high bit daily. She tried to give away her youth concert ticket, but took my arm and sat forward
            throughout. She joked that the first cellist was only a year older, so hers could go in a skip.
            She read the biographies twice. What does she want?
        opposing: I think she's simply had enough of the cello.
        facts:
          - {text: She keeps her nails cut right down., cues: [nails, hands, look, appearance]}
          - {text: She asked very nicely if she could miss the next exam., cues: [exam, grade, good, talent]}
          - {text: She asked how long the train to the city takes., cues: [friends, hobby, school, time]}
          - {text: Mrs Lindqvist still sends her a birthday card., cues: [teacher, like, relationship]}
