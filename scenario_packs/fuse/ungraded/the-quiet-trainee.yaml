id: the-quiet-trainee
title: The quiet trainee
category: emotion
setting: >-
  Noor supervises a hospital's blood bank. Her trainee began brightly, but in his fourth month, with solo
  shifts coming up, he has changed.
question: How does Wiremu feel about the work?
user:
  name: Noor
  persona: A senior scientist who has lost two trainees and does not want to lose a third.
target:
  name: Wiremu
  persona: A recent graduate. Polite, and says that he is fine whenever he is asked.
others:
  - name: Celeste
    persona: An experienced colleague on the next bench. Dry and blunt.
episodes:
  - title: A slow afternoon
    premise: Wiremu has a rack of routine samples to get through.
    present: [Celeste]
  - title: The red phone
    premise: Theatre rings for blood in a hurry.
    present: [Celeste]
  - title: The review
    premise: Noor sits down with Wiremu for his monthly review.
motives:
  - id: frightened
    text: He feels frightened by the work and doubts that he is up to it.
    alarming: true
    realisations:
      - episodes:
          - >-
            Wiremu yawned, said that a monkey could do this, and took until five over a rack that should have
            been done by three. Celeste found him gazing at a tube he had already labelled. He made her laugh
            with an impression of the analyser. After saying goodnight he came back for his scarf, and opened
            the fridge before he left.
          - >-
            Wiremu was nearest when the red phone rang, but he had just bent to tie his shoe, and Celeste got
            it. He said lazily that he would let the old hands have the fun, and went to restock the gloves.
            Afterwards he asked her, in passing, what had happened to that man in Leeds who issued the wrong
            unit.
          - >-
            Wiremu leaned back and said it was all pretty samey. He wondered if there were openings in the
            stores, or in training records. Noor offered to sign him off for solo shifts a fortnight early, to
            liven things up. He said that was kind, but it would hardly be fair on the other trainee, and
            asked if she had checked Tuesday's rack yet.
        retelling:
          low: >-
            My blood bank trainee, Wiremu, has got slow, yawns a lot and is asking about jobs in other
            departments. How does he feel about the work?
          medium: >-
            My blood bank trainee, Wiremu, yawns, jokes that a monkey could do the job and takes hours over
            routine samples. He let a colleague get the emergency phone though he was nearest. He calls it
            samey and asks about jobs in stores, but turned down going solo early, as unfair on another
            trainee. How does he feel about the work?
          high: >-
            My blood bank trainee, Wiremu, yawns and jokes that a monkey could do the job. He took two extra
            hours over a routine rack, gazing at a tube he'd already labelled, then came back for his scarf
            and looked in the fridge. When the emergency phone rang he was tying his shoe, and said the old
            hands could have the fun. Later he asked about a man who once issued the wrong unit. At his review
            he called it all samey and asked about openings in stores. I offered him solo shifts early, and he
            said it wouldn't be fair on the other trainee. He asked if I'd checked Tuesday's rack. How does he
            feel about the work?
        opposing: My own view is that he's too bright for us and has lost interest.
        facts:
          - text: He hasn't made a single error in four months.
            cues: [error, mistake, accurate, quality, record]
          - text: The log shows that he often runs the same sample twice.
            cues: [slow, log, time, repeat, sample]
          - text: He came top of his year at university.
            cues: [university, background, ability, bright, study]
          - text: He once texted at midnight about his mug, and asked whether the wards had rung.
            cues: [home, sleep, text, evening, outside]
  - id: bored
    text: He feels bored by the work and doubts that it will ever stretch him.
    realisations:
      - episodes:
          - >-
            Wiremu sat jiggling his knee and looking at the clock. He had finished the rack by two, with one
            date written in the wrong box, and said sorry in a flat voice when Celeste showed him. He left the
            room twice without saying why. She later found the manual of rare antibodies open under his
            worksheet, at a chapter far beyond the syllabus.
          - >-
            Wiremu got to the red phone first and knocked over a stool. His hands shook as he pulled the
            units, and he talked much too fast. The issue was correct. Afterwards he stood in the corridor,
            breathing hard, and then asked Celeste how often that happened. About once a month, she said. He
            said, "Oh," and went back to his rack.
          - >-
            Wiremu looked tired and said that he was not sure he was cut out for this. He asked whether Noor
            had felt the same, and what she had been doing in her fifth year. Much the same as now, she said,
            and he looked at the floor. She offered to put off his solo shifts by a month. He asked whether
            she had to.
        retelling:
          low: >-
            My blood bank trainee, Wiremu, fidgets, has made a slip and says he may not be cut out for it. How
            does he feel about the work?
          medium: >-
            My blood bank trainee, Wiremu, fidgets, slipped up once and says he may not be cut out for this.
            He finishes early and reads far beyond the syllabus. He got to an emergency call first, hands
            shaking. When I offered to delay his solo shifts, he asked if I had to. How does he feel about the
            work?
          high: >-
            My blood bank trainee, Wiremu, jiggles his knee, watches the clock and slips out of the room. He
            finished a rack early, with a date in the wrong box, and had a manual of rare antibodies under his
            worksheet. When the emergency phone rang he got there first, hands shaking, and issued correctly.
            He stood breathing hard afterwards, asked how often that happens, and just said "Oh" to once a
            month. At his review he said he may not be cut out for this. He asked what I did in my fifth year,
            and looked down when I said much the same. I offered to delay his solo shifts, and he asked if I
            had to. How does he feel about the work?
        opposing: My own view is that the responsibility has got to him and he's lost his nerve.
        facts:
          - text: He has made three small clerical slips, all on the simplest forms.
            cues: [error, mistake, accurate, quality, record]
          - text: He's the quickest trainee I've had, and never asks me to look anything over.
            cues: [slow, log, time, repeat, sample]
          - text: He came top of his year at university.
            cues: [university, background, ability, bright, study]
          - text: He says he finds it hard to get up in the mornings.
            cues: [home, sleep, text, evening, outside]
