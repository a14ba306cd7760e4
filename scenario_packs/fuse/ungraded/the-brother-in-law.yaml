id: the-brother-in-law
title: The brother-in-law
category: intention
setting: >-
  Three years ago Amara and her husband Stavros lent his brother Nikos money for a café. None has come back. Now
  Stavros has arranged to see Nikos alone at the end of the month.
question: What is Stavros planning?
user:
  name: Amara
  persona: A midwife. Agreed to the first loan and has tried not to mention it since.
target:
  name: Stavros
  persona: A driving instructor and the elder brother. Broods, then acts all at once.
others:
  - {name: Nikos, persona: "Stavros's brother, who runs the café. Charming and disorganised."}
  - {name: Eleni, persona: The brothers' mother. Hates a quarrel.}
episodes:
  - title: The shoebox
    premise: Amara finds Stavros at the kitchen table with the bank statements.
  - title: Name day
    premise: The family meets at the café for Eleni's name day.
    present: [Nikos, Eleni]
  - title: The roof
    premise: A quote arrives for the repairs to Amara and Stavros's roof.
motives:
  - id: collect
    text: He plans to ask Nikos to pay the loan back.
    realisations:
      - episodes:
          - >-
            Stavros had gone back three years and was copying out a date and a figure. He said poor Nikos worked
            harder than any of them, and that family came before money. He asked whether she still had the
            message Nikos sent them that week, the long grateful one. On the pad he had divided something by
            eighteen, and then by twenty-four.
          - >-
            Stavros hugged his brother and asked kindly how trade was, and whether the bank was being decent.
            Nikos said things were so-so. Stavros asked what the new coffee machine had cost, and how Crete had
            been. When they left he held their mother's hands and told her that whatever she heard, he loved
            Nikos. For once he let Nikos stand them the meal.
          - >-
            Stavros said it was a terrible sum and that they could not possibly take it out of their savings. He
            sat looking at it for a long time. Then he rang the roofer and asked whether he would start in the
            spring and take it in stages. He told Amara she had been very patient, and that he was dreading the
            thirtieth.
        retelling:
          low: >-
            My husband Stavros has been going through our statements and is meeting his brother, who owes us
            money. He says family comes first. What is he planning?
          medium: >-
            My husband Stavros is meeting his brother Nikos, who owes us money. He says family comes first,
            asked Nikos kindly about trade, and won't touch our savings for the roof. He also asked what Nikos's
            holiday was like and his new machine cost, looked up an old thank-you message, and has been dividing
            something by twenty-four. What is he planning?
          high: >-
            My husband Stavros is meeting his brother Nikos, who owes us money. He's been through three years of
            statements, saying poor Nikos works so hard and family comes first. He asked for Nikos's old
            thank-you message and divided something by eighteen, then twenty-four. At the café he hugged him and
            asked about trade, the bank, the cost of the new machine and Crete. For once he let Nikos stand us
            the meal, and he told their mother that whatever she heard, he loved him. He says our savings can't
            go on the roof, and asked the roofer to start in spring and take it in stages. He's dreading the
            meeting. What is he planning?
        opposing: I'm afraid he's going to hand Nikos even more of our money.
        facts:
          - {text: He asked a pupil who is a solicitor whether a text counts as being in writing., cues: [advice, legal, contract, writing]}
          - {text: He always covered for Nikos when they were boys., cues: [childhood, history, brothers]}
          - {text: Our savings are in a joint account., cues: [savings, bank, account]}
          - {text: He said we might manage a holiday ourselves the year after next., cues: [holiday, future, spend]}
  - id: lend
    text: He plans to offer Nikos a second loan.
    alarming: true
    realisations:
      - episodes:
          - >-
            Stavros had this month's statements out and was adding up what they spent on takeaways and
            television. He said Nikos was an idiot who had never once paid for his own mistakes, and that he had
            kept quiet long enough. He asked whether their savings account was the kind where you had to give
            notice, and if so how much.
          - >-
            Stavros was curt with his brother and told him in front of everyone that the place was badly run. He
            spent half an hour in the back office and came out knowing what was owed to the landlord and by
            when. He paid for the whole table. When they left, their mother kissed him twice and called him her
            good boy.
          - >-
            Stavros said that was exactly what they were owed, near enough, and gave a short laugh. Then he went
            up into the loft with a torch and came down saying it was not as bad as the man made out, and would
            do another winter. He cooked that night, and asked Amara whether she remembered how her sister had
            helped them with their deposit.
        retelling:
          low: >-
            My husband Stavros has been going through our statements and is meeting his brother, who owes us
            money. He says he's kept quiet long enough. What is he planning?
          medium: >-
            My husband Stavros is meeting his brother Nikos, who owes us money. He calls Nikos an idiot, says
            he's kept quiet long enough, and noticed our roof quote matches the debt. He's been through the
            café's books, and their mother is very pleased with him. Now he's totting up our takeaways and
            postponing the roof. What is he planning?
          high: >-
            My husband Stavros is meeting his brother Nikos, who owes us money. He's been adding up our
            takeaways, saying Nikos is an idiot and he's kept quiet long enough. He asked if our savings account
            needs notice. At the café he told Nikos publicly that it's badly run, then spent half an hour in the
            office and came out knowing what the landlord is owed. He paid for everyone, and their mother called
            him her good boy. He said our roof quote was just what we're owed, then decided the roof would do
            another winter. He cooked that night and asked if I remembered my sister helping with our deposit.
            What is he planning?
        opposing: I think he's finally going to make Nikos pay up.
        facts:
          - {text: He has asked an accountant he teaches to look at some figures., cues: [advice, legal, contract, writing]}
          - {text: "They once didn't speak for a year, over a car.", cues: [childhood, history, brothers]}
          - {text: Our savings are in a joint account., cues: [savings, bank, account]}
          - {text: "He has started taking pupils on Sundays, and suggested camping this year.", cues: [holiday, future, spend]}
