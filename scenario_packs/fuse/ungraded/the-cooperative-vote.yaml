id: the-cooperative-vote
title: The cooperative vote
category: intention
setting: >-
  Itzel has proposed that her coffee growers' cooperative borrow to build its own drying mill. The members
  vote next month, and many will follow the oldest of them, who has not declared himself.
question: What does Don Evaristo plan to do at the meeting?
user:
  name: Itzel
  persona: The cooperative's young manager. Good with figures and impatient with politics.
target:
  name: Don Evaristo
  persona: A founding member. Courteous, deliberate, and never speaks at a meeting unprepared.
others:
  - name: Nayeli
    persona: The cooperative's secretary. Keeps the minutes and the keys.
episodes:
  - title: The figures
    premise: Itzel takes her plan up to Don Evaristo's farm.
  - title: The office
    premise: Don Evaristo comes in to look something up.
    present: [Nayeli]
  - title: Weighing day
    premise: The growers gather at the scales, and the talk turns to the mill.
    present: [Nayeli]
motives:
  - id: support
    text: He plans to speak for her proposal and get it passed.
    realisations:
      - episodes:
          - >-
            Don Evaristo gave her lunch and said it did him good to see her. He would not put his name to the
            plan, though. He asked what happened if the price fell by half, and what she would say to a widow
            with one hectare. When her answer was poor, he smiled, filled her cup and had her try again.
          - >-
            He brought oranges, asked for the minutes of the year the cooperative lost money on a lorry, and
            copied out who had said what. He told Itzel fondly that people had long memories. Then he asked
            whether the meeting could be moved from morning to afternoon, when the bus gets in from the upper
            farms, where drying is hardest.
          - >-
            A grower asked what he thought, and Don Evaristo said genially that debt had ruined better men
            than them. He spent an hour aside with the Quispe brothers, who are loudest against the mill.
            Nayeli heard him ask how many sacks they had lost to mould last year. He pressed Itzel's hand and
            said she should speak first, and not too long.
        retelling:
          low: >-
            I've proposed a mill for our coffee cooperative. Our senior member, Don Evaristo, is kind but
            raises doubts, and wants the meeting moved. What does he plan to do there?
          medium: >-
            I've proposed that our coffee cooperative borrow for a drying mill. Our senior member, Don
            Evaristo, kindly had me redo my answers, but won't sign. He warns people about debt, and sat with
            my opponents, asking about their mouldy sacks. He wants the meeting held when the wettest farms
            can come. What does he plan to do there?
          high: >-
            I've proposed that our coffee cooperative borrow for a drying mill. Our senior member, Don
            Evaristo, gave me lunch but wouldn't sign, and asked what I'd tell a widow if prices halved. He
            smiled and had me answer twice. He brought oranges, copied out who said what the year we lost
            money on a lorry, and asked to move the meeting to the afternoon, when the bus arrives from the
            upper farms, where drying is hardest. At the scales he said debt had ruined better men. He spent
            an hour with my loudest opponents, asking how many sacks they'd lost to mould. He pressed my hand
            and said to keep it short. What does he plan to do there?
        opposing: I believe he's gathering ammunition to sink it.
        facts:
          - text: He has put off replacing his own drying racks, which are falling apart.
            cues: [farm, own, racks, drying, interest]
          - text: He voted against the last two loans.
            cues: [before, history, loan, past, voted]
          - text: He sent back my plan with the long words crossed out.
            cues: [plan, copy, paper, figures, notes]
          - text: It needs a simple majority of those in the room.
            cues: [majority, rules, vote, members, count]
  - id: oppose
    text: He plans to speak against her proposal and get it dropped.
    alarming: true
    realisations:
      - episodes:
          - >-
            Don Evaristo left her standing in the yard while he read. He corrected one sum, said the rest
            added up, and had no changes to suggest. He asked sharply which of the figures she was least sure
            of, and when she said the diesel he kept that page. Whatever happened, he said, she was not to go
            resigning over it.
          - >-
            With barely a nod to Itzel, he asked Nayeli for the rule book, and whether a loan secured on the
            warehouse needed half the votes or two thirds. He said stiffly that nobody was going to complain
            afterwards. He took the list of retired members who still hold a vote, and announced that he would
            fetch them on the day in his own truck.
          - >-
            A grower said the item should be struck off, and Don Evaristo snapped that everyone would come and
            hear her out. He spent an hour with the agent of the private mill, and Nayeli heard him ask how
            long a price could be held. Passing Itzel, he said without stopping that she would speak first and
            he would go last.
        retelling:
          low: >-
            I've proposed a mill for our coffee cooperative. Our senior member, Don Evaristo, is curt and has
            been checking the rules. What does he plan to do at the meeting?
          medium: >-
            I've proposed that our coffee cooperative borrow for a drying mill. Our senior member, Don
            Evaristo, is curt, but fixed a sum and insists everyone hear me. He kept the page with my weakest
            figure, and asked if the loan needs two thirds. He says whatever happens I'm not to resign. What
            does he plan to do at the meeting?
          high: >-
            I've proposed that our coffee cooperative borrow for a drying mill. Our senior member, Don
            Evaristo, kept me standing in his yard, fixed one sum and said the rest added up. He asked sharply
            which figure I was least sure of, kept that page, and said whatever happens I'm not to resign. He
            checked whether the loan needs half the votes or two thirds, and said he'd fetch the retired
            members in his truck. When a grower wanted my item struck off, he snapped that they'd all hear me
            out. He spent an hour with the private mill's agent, asking how long a price could be held. He'll
            speak last, after me. What does he plan to do at the meeting?
        opposing: I believe he's quietly rounding up the votes for me.
        facts:
          - text: He has just ordered new drying racks for his own farm.
            cues: [farm, own, racks, drying, interest]
          - text: He spoke up for hiring me, when others thought I was too young.
            cues: [before, history, loan, past, voted]
          - text: The retired members are paid a little each year from the warehouse rent.
            cues: [retired, warehouse, members, truck, rent]
          - text: The meeting is on the second Sunday of next month.
            cues: [when, date, meeting, time, long]
