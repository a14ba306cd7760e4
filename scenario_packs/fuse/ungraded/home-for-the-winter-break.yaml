id: home-for-the-winter-break
title: Home for the winter break
category: intention
setting: >-
  Minh is home after the first term of his engineering degree. His mother can tell that he has decided something
  and has not yet said what.
question: What is Minh planning?
user:
  name: Thuy
  persona: Minh's mother. Runs a dry cleaner's and has told every customer about his degree.
target:
  name: Minh
  persona: Nineteen, and the first in the family at university. Tells bad news and good news equally late.
others:
  - {name: Uncle Bao, persona: "Thuy's brother, who fits kitchens. Asks blunt questions."}
  - {name: Linh, persona: "Minh's sister, aged fifteen."}
episodes:
  - title: The station
    premise: Thuy meets Minh's train and helps him with his luggage.
  - title: The family dinner
    premise: Uncle Bao asks Minh how the engineering is going.
    present: [Uncle Bao, Linh]
  - title: The post
    premise: An envelope from the university arrives for Minh.
    present: [Linh]
motives:
  - id: quit
    text: He plans to leave university and take a job.
    alarming: true
    realisations:
      - episodes:
          - >-
            Minh looked well and talked all the way home about his friends and a history lecture he had wandered
            into. He had two big cases and the rice cooker, which he said needed a proper clean. Thuy asked
            about the house his friends were taking next year, and he said it was a nice one and they had found
            a fifth person.
          - >-
            Minh said engineering was not what he had expected, but that the tutors had been very decent, and he
            had had a good talk with one about his options. Then he asked Bao about his own work: what time he
            started, and whether he was still short-handed. He helped load the van afterwards. Linh asked for
            his desk, and he said she could not have it.
          - >-
            Minh said it was only a form, and that lots of people changed things in first year. Thuy saw the
            finance office's stamp on it. She said she would send next term's rent that afternoon, and he told
            her to hang on to it for now and get the steam press fixed. Later she heard him booking a dentist in
            town for February.
        retelling:
          low: >-
            My son Minh is home from his first term. He says engineering isn't what he expected, and he's had a
            form from the university. What is he planning?
          medium: >-
            My son Minh says engineering isn't what he expected. He enjoyed a history lecture, has talked
            options with a tutor, and says lots of people change things in first year. He brought his rice
            cooker home, asked his uncle all about fitting kitchens, and told me to hang on to next term's rent
            for now. What is he planning?
          high: >-
            My son Minh came home from his first term looking well, talking about friends and a history lecture
            he'd wandered into. He brought two cases and the rice cooker, to clean, he said. His friends have
            found a fifth person for next year's house. He says engineering isn't what he expected and he's
            discussed options with a tutor. He asked his uncle, who fits kitchens, if he's still short-handed,
            and wouldn't let his sister have his desk. A form came from the finance office, and he said lots of
            people change things in first year. He told me to hang on to next term's rent, and booked a dentist
            here for February. What is he planning?
        opposing: My guess is that he's going to change to another subject.
        facts:
          - {text: He passed all his first-term tests., cues: [marks, grades, exam, fail]}
          - {text: He came on a single ticket., cues: [train, ticket, back, return]}
          - {text: He has been reading a fat book about the Mongols., cues: [read, book, study, interest]}
          - {text: He has started practising for his driving test again., cues: [job, work, drive, day]}
  - id: change
    text: He plans to transfer to a different degree.
    realisations:
      - episodes:
          - >-
            Minh looked grey and hardly spoke. He had one bag of washing and a heavy carrier of library books,
            which he put in the boot himself. He said he had sold his engineering textbooks and had not been to
            a lab since November. Thuy asked if he had been eating, and he said he had left a freezer drawer
            full.
          - >-
            Minh said he hated it and could not do three more years of it. He asked Bao if there was any work
            going. Bao said he could start on Monday, and Minh said he had been thinking more of July. Linh
            asked for his desk and he told her to take it. He asked his mother whether she really minded what
            she told the customers.
          - >-
            Minh took the envelope upstairs, and was up typing until two. Linh said he had asked her where his
            school certificates were, and had emailed his old biology teacher. At breakfast he asked Thuy
            whether it would be very terrible if this year's fees turned out to be wasted, and how long she had
            meant to keep the shop on.
        retelling:
          low: >-
            My son Minh is home from his first term. He says he hates engineering, and he's had a letter from
            the university. What is he planning?
          medium: >-
            My son Minh hates engineering, has sold his textbooks, and asked if it would be terrible if this
            year's fees were wasted. He asked his uncle for work, though not until July. He came home with just
            washing and library books, and he's been up late typing and looking for his school certificates.
            What is he planning?
          high: >-
            My son Minh came home from his first term looking grey, with one bag of washing and a carrier of
            library books. He's sold his engineering textbooks and skipped labs since November. He says he left
            a freezer drawer full. At dinner he said he can't do three more years of it and asked his uncle for
            work, but when offered Monday he said July. He let his sister have his desk. After a letter from the
            university he typed until two, looked for his school certificates and emailed his old biology
            teacher. He asked if it would be terrible if this year's fees were wasted, and how long I'll keep
            the shop. What is he planning?
        opposing: My guess is that he's dropping out to go and earn.
        facts:
          - {text: He failed one of his first-term tests., cues: [marks, grades, exam, fail]}
          - {text: He has just renewed his student railcard., cues: [train, ticket, back, return]}
          - {text: I don't recognise the library books. One has a seabird on it., cues: [read, book, study, interest]}
          - {text: "He helps in the shop most mornings, as he always has.", cues: [job, work, drive, day]}
