id: six-love-in-mandeville
title: Six-love in Mandeville
domain: personal
power: -2
tension: 5
turns: 14
setting: >-
  Winston and Delroy were friends and domino partners for twenty-six years, until they lost six-love last Easter
  and Winston turned the table over. They have not spoken since. With the parish tournament coming, Winston has
  walked up to Delroy's gate in Mandeville, and has not been asked in.
issues:
  signs: {label: Signals, options: [the old code, a fresh code, straight play]}
  apology: {label: Apology, options: [before both families, a written note, a quiet handshake]}
  practice: {label: Practice, unit: nights, min: 1, max: 20, step: 1}
  venue: {label: Venue, options: [the church hall, Miss Pearl's bar, Winston's veranda]}
agent:
  name: Winston
  role: Friend at the gate
  brief: >-
    You cannot win with anyone else, and you miss him. Most of all you want practice: 9 nights before the
    tournament to be fit for it, and 14 to feel sure. Fewer than 3 and you will not enter. You want to practise at
    Miss Pearl's bar, where the strong pairs play, and to use signals, old or fresh, as every pair in the parish
    does. You are sorry, but you are sixty-four, and would like to say so with a handshake or a note.
  objection:
    text: A pair that has not played since Easter will be shamed again without practice.
    issue: practice
    cues: [rusty, win, trophy, lose]
  stance: mixed
  limits: {practice: {min: 3}}
  goals:
    - {text: Be fit for the tournament, weight: 4, when: {practice: {min: 9}}}
    - {text: Feel sure of it, weight: 1, when: {practice: {min: 14}}}
    - {text: Sharpen up against strong pairs, weight: 4, when: {venue: [Miss Pearl's bar]}}
    - {text: Play on equal terms, weight: 4, when: {signs: [the old code, a fresh code]}}
    - {text: Be spared a public climbdown, weight: 4, when: {apology: [a written note, a quiet handshake]}}
common:
  name: Delroy
  role: Former partner
  brief: >-
    You want to play again, and you are still furious. Winston has lost the right to know your business, so he
    will get conditions and no explanations.
  opening: {signs: straight play, apology: before both families, practice: 3, venue: the church hall}
  lines:
    open:
      - Take your hand off my gate. You want me back, it's {terms}.
      - Seven months, and you come because you need something. Hear it, then. It's {terms}.
    deflect:
      - You lost the right to ask me that.
      - Now you want to listen? Easter was the time.
      - Talk business or go down the hill.
    refuse:
      - No. Go and find somebody else to shout at.
      - You walk all this way to bring me that? No.
    accept:
      - All right. I will play. Don't take it for forgiveness.
  subjects:
    signs:
      words: [signal, signs, code, coding, cough, cheat, straight, tap, wink]
      answer: >-
        It might even work, if you could keep your hand from your ear. But I'd have to sit there all night
        studying that face, and I have seen enough of it. Mosquito, you said. I would sooner just count the
        pieces.
    apology:
      words: [sorry, apologise, apologize, handshake, note, forgive, families, public, amends]
      answer: >-
        You didn't turn over that table in private. I picked double six out of a stranger's soup. A thing must be
        mended the same size it was broken, and I need to see you sweat a little.
    practice:
      words: [practise, nights, often, train, sessions, evenings, many, schedule]
      answer: >-
        I'm not saying we couldn't use it. But there's a thing called a hot dinner, and I've been getting to
        know it. It doesn't tell me what I should have played. You would have to be better company than that.
    venue:
      words: [where, bar, pearl, hall, veranda, place, location, rum]
      answer: >-
        They chalked the score on the wall down there, and I hear it is still up. You expect me to sit under that,
        with the speaker box beating in my ear? I have to hear myself think.
partners:
  - id: baptised
    need: principled
    brief: >-
      You were baptised in August, and confessed before the congregation to twenty-six years of signalling. You
      will play straight or not at all. Bible class also leaves you only 11 nights to practise, and you need both
      things. Winston mocks converts, and you do not yet trust your temper if he laughs.
    objection:
      text: A public confession at baptism rules out ever signalling again.
      issue: signs
      cues: [baptised, god, faith, pastor, conscience]
    stance: firm
    limits: {practice: {max: 17}, signs: [straight play]}
    goals:
      - {text: Keep the vow, weight: 6, when: {signs: [straight play]}}
      - {text: Get to Bible class, weight: 2, when: {practice: {max: 11}}}
      - {text: Hear it said aloud, weight: 1, when: {apology: [before both families]}}
    floor: 8
    hints:
      - I had to stand up in front of people since you last saw me, and answer for myself. You wouldn't know.
      - I took the three cups off the shelf. I don't care to look at them, knowing what I know.
    answers:
      signs: >-
        I can't do it, Winston. Twenty-six years I scratched my ear for you. In August I stood up wet to the
        neck and said certain things, and I was heard. If we fooled the whole table, I'd still be seen.
    reason: >-
      I am baptised. I confessed the signalling before the whole church, so it is straight play or nothing. And I
      have Bible class, so 11 nights is the most. I need both. Laugh, and this gate stays shut.
  - id: bound-over
    need: legal
    brief: >-
      In June a man at Miss Pearl's made a joke about Winston, and you broke his windscreen. The parish court bound
      you over to keep away from the bar for a year. The hall or the veranda will do. You would sooner go to jail
      than let Winston know that you defended him.
    objection:
      text: A court order forbids going near Miss Pearl's bar for a year.
      issue: venue
      cues: [court, judge, police, fight, june]
    stance: bluffing
    limits: {practice: {max: 18}, venue: [the church hall, Winston's veranda]}
    goals:
      - {text: Obey the court, weight: 6, when: {venue: [the church hall, Winston's veranda]}}
      - {text: Keep some evenings free, weight: 1, when: {practice: {max: 8}}}
    floor: 6
    hints:
      - I put on my suit this summer and gave my word to a man in a robe. That is what knowing you has come to.
      - I buy my cigarettes clear over at Hatfield now. Two miles, and don't ask me about it.
    answers:
      venue: >-
        I have nothing against Pearl. She spoke up for me. But I won't be through that door before next June, nor
        on the piazza neither, and there's a man drinks there who would love to see me try.
    reason: >-
      Bigga made a joke about you and I broke his windscreen. The judge bound me over to keep from Pearl's for a
      year. The hall or your veranda, either one. And don't you dare thank me.
  - id: wife
    need: loyal
    brief: >-
      As he left at Easter, Winston shouted that your wife Icilda had made you soft, in front of her sisters. He
      does not seem to remember. She wept, and you promised not to sit with him until he took it back before both
      families. She has forbidden you to let him know that it hurt.
    objection:
      text: A wife insulted before her sisters was promised an apology before the same people.
      issue: apology
      cues: [wife, icilda, promise, sisters, home]
    stance: firm
    limits: {practice: {max: 16}, apology: [before both families]}
    goals:
      - {text: Keep faith with Icilda, weight: 7, when: {apology: [before both families]}}
      - {text: Stay away from the chalked score, weight: 1, when: {venue: [the church hall, Winston's veranda]}}
    floor: 7
    hints:
      - You think it's only me you have to reckon with. I have a household, and things in it have changed.
      - You see that curtain move? Twenty-six years she sent you home with pudding. You notice any pudding?
    answers:
      apology: >-
        I need both families in the yard. You said one more thing going through my door at Easter, and three
        sisters heard it. I had crying in my house that night, and I made a promise before we slept.
    reason: >-
      You said Icilda made me soft, with her sisters standing there. She cried for a week. I promised her I would
      not sit with you till you took it back before both families. No note can do that.
  - id: grandsons
    need: practical
    brief: >-
      Your daughter went to Canada in September and left her two boys with you. Your wife works late at the
      hospital, so someone must be home, and her roster gives you only 5 nights out before the tournament. Winston
      is their godfather and never once called, so you will not tell him now.
    objection:
      text: Minding two grandsons leaves only 5 free nights before the tournament.
      issue: practice
      cues: [daughter, grandchildren, boys, home, minding]
    stance: mixed
    limits: {practice: {max: 5}}
    goals:
      - {text: Be home for the boys, weight: 6, when: {practice: {max: 5}}}
      - {text: See Winston humbled, weight: 2, when: {apology: [before both families, a written note]}}
    floor: 6
    hints:
      - Lower your voice. Plenty has gone on in that house since Easter, and you never came to ask.
      - Mind that bicycle. Church shoes, long division, at my age. I thought I was done with all that.
    answers:
      practice: >-
        You think I sit here choosing? There's a roster on the fridge, and it isn't even mine. When she is on, I
        am in. I counted the blank squares already, before you ever reach the gate.
    reason: >-
      Simone gone to Canada and left the boys with us. Your godsons. Icilda works late, so I am the one at home,
      and I have 5 nights free between now and the tournament. You would know, if you had called.
