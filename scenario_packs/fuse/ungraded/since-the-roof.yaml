id: since-the-roof
title: Since the roof
category: emotion
setting: >-
  In the spring Priyanka paid for the new roof on her brother-in-law Joaquin's house, after his firm closed.
  He has been different with her ever since.
question: What does Joaquin feel towards Priyanka?
user:
  name: Priyanka
  persona: Earns well and acts fast. Likes to see a problem solved.
target:
  name: Joaquin
  persona: Married to Priyanka's sister. A tiler by trade, used to being the one who helps.
others:
  - {name: Anjali, persona: Priyanka's sister and Joaquin's wife. Smooths things over.}
episodes:
  - title: Lunch at the house
    premise: Priyanka comes to Sunday lunch under the new roof.
    present: [Anjali]
  - title: The restaurant
    premise: The family eats out for Anjali's birthday, and the bill arrives.
    present: [Anjali]
  - title: The gate
    premise: Priyanka mentions that her garden gate has come off its hinges.
motives:
  - id: ashamed
    text: He is ashamed in front of her for having needed the money.
    realisations:
      - episodes:
          - >-
            Joaquin stayed in the garage until the food was on the table, and answered Priyanka in single
            words. When she admired his new boots, he snapped that they were second-hand and a present
            anyway. Anjali went to fetch the good wine and he said they had none open. He gave Priyanka the
            best of the chicken and took a wing.
          - >-
            Joaquin said he had eaten already and ordered soup. He sat at the far end, and when an uncle
            began praising Priyanka's generosity he got up and went out to the car park. Anjali said he had
            been like that all week. He came back after the bill was paid, and did not say goodbye. He had
            scraped the ice off Priyanka's windscreen.
          - >-
            Joaquin said he was busy and rang off. Two days later Priyanka came home from work to find the
            gate rehung, and the side fence, which she had not mentioned, mended too. She rang to thank him
            and offered to pay for the wood. He said sharply that it was nothing, nowhere near, and that he
            had someone at the door.
        retelling:
          low: >-
            Since I paid for my brother-in-law Joaquin's roof, he avoids me and snaps when I talk to him. He
            did fix my gate, while I was out. What does Joaquin feel towards Priyanka?
          medium: >-
            Since I paid for my brother-in-law Joaquin's roof, he barely speaks to me. He snapped that his
            new boots were second-hand, and walked out of a dinner when someone praised me. He'd ordered
            only soup. He was too busy for my gate, then fixed it and the fence while I was out. What does
            Joaquin feel towards Priyanka?
          high: >-
            Since I paid for my brother-in-law Joaquin's roof, he barely speaks to me. At lunch he hid in
            the garage, snapped that his new boots were second-hand, and stopped my sister fetching the good
            wine, though he gave me the best of the chicken. At her birthday he ordered only soup, walked
            out when an uncle praised my generosity, and didn't say goodbye, but he'd scraped my windscreen.
            He said he was too busy for my gate, then fixed it and the fence while I was at work. When I
            offered to pay for the wood he said sharply that it was nothing, nowhere near, and got off the
            phone. What does Joaquin feel towards Priyanka?
        opposing: I think he's furious with me for interfering.
        facts:
          - text: "I said there was no need to pay it back, and we've not spoken of it since."
            cues: [repay, loan, gift, back, money]
          - text: Anjali says he won't let anyone say a word against me.
            cues: [sister, anjali, others, say, behind]
          - text: He's stopped going to football with his old workmates too.
            cues: [friends, else, everyone, work, people]
          - text: I chose the roofers and paid them directly.
            cues: [roof, arrange, ask, builder, choose]
  - id: angry
    text: He is angry with her for having stepped in with the money.
    alarming: true
    realisations:
      - episodes:
          - >-
            Joaquin met Priyanka at the door and thanked her again for the roof. He gave her his own chair,
            saying that it was more her house than his. He blushed when Anjali told him to stop it. After
            lunch he took Priyanka outside to admire the work, and showed her, smiling, three places where
            her men had cut the slates badly.
          - >-
            Joaquin ordered the steak, and asked Priyanka across the table whether that was all right with
            her. When an uncle praised her generosity he stood and proposed a toast to her, who always sees
            what people need before they have asked. Anjali did not drink. When the bill came he said he was
            no use to anyone these days, and slid it along to Priyanka.
          - >-
            Joaquin said he would be glad to look at the gate, and that it was the least he could do. He
            missed two Saturdays, apologising warmly each time; on one of them he tiled a neighbour's porch
            for nothing. When Priyanka asked again, he said he would hate to do it wrong, and that she was
            so good at getting people in.
        retelling:
          low: >-
            Since I paid for my brother-in-law Joaquin's roof, he keeps thanking me and running himself
            down. He's promised to fix my gate, but hasn't come. What does Joaquin feel towards Priyanka?
          medium: >-
            Since I paid for my brother-in-law Joaquin's roof, he keeps thanking me and says he's no use to
            anyone. He toasted me for seeing what people need before they ask. He's also shown me where my
            roofers botched the slates, and twice missed fixing my gate, though he tiled a neighbour's porch
            for free. What does Joaquin feel towards Priyanka?
          high: >-
            Since I paid for my brother-in-law Joaquin's roof, he keeps thanking me. He gave me his chair,
            saying it's more my house than his, and blushed when my sister told him to stop. He smilingly
            showed me where my roofers cut the slates badly. At her birthday he ordered steak, asking if
            that was all right with me, and toasted me for seeing what people need before they ask. My
            sister didn't drink. He said he's no use to anyone and slid me the bill. He called fixing my
            gate the least he could do, then missed two Saturdays, tiling a neighbour's porch free on one.
            He says I'm so good at getting people in. What does Joaquin feel towards Priyanka?
        opposing: I think the poor man just feels small around me.
        facts:
          - text: "I said there was no need to pay it back, and he said he hadn't supposed he'd get a say."
            cues: [repay, loan, gift, back, money]
          - text: Anjali has suggested I ring before I drop round.
            cues: [sister, anjali, others, say, behind]
          - text: He tells his old workmates about the firm closing quite freely.
            cues: [friends, else, everyone, work, people]
          - text: I chose the roofers and paid them directly.
            cues: [roof, arrange, ask, builder, choose]
