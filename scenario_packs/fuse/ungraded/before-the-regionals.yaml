id: before-the-regionals
title: Before the regionals
category: desire
setting: >-
  Sione and Hana have debated as a pair for their school for two years. She opens and he closes. Entries for the
  regional contest are due, and she has not signed the form.
question: What does Hana want?
user:
  name: Sione
  persona: Seventeen. Quick on his feet and not much of a listener.
target:
  name: Hana
  persona: Seventeen. Prepares thoroughly and keeps her grievances to herself.
others:
  - {name: Mr Okafor, persona: The teacher who runs the debating club.}
  - {name: Elif, persona: "A new member of the club, in their year."}
episodes:
  - title: Practice night
    premise: Mr Okafor mixes up the pairs for a practice round.
    present: [Mr Okafor, Elif]
  - title: The bus home
    premise: Sione and Hana read the judge's notes after losing a friendly match.
  - title: The form
    premise: Sione finds Hana in the library and asks her to sign.
    present: [Elif]
motives:
  - id: closing
    text: She wants to swap roles and give the closing speech.
    realisations:
      - episodes:
          - >-
            Hana was put with Elif, who was nervous of going last, so Hana did. They won, and she came off
            flushed and said it was the best round she had had all year. Mr Okafor asked how she had found Elif,
            and she said fine, a bit slow. Then she went through with him every point she had answered without
            notes.
          - >-
            Hana said coldly that Sione had missed the hole in the other side's figures, and that she was tired
            of watching it happen. She showed him her pad. After her own seven minutes she had filled three
            pages, numbered and timed. Later she said, looking out of the window, that he was actually very
            clear when he had something written down.
          - >-
            Hana was sitting with Elif, and they went quiet as he came up. She said she was not sure she could
            face another year of the same. She read the form, on which he had put their names on lines one and
            two, and asked if it had to be in ink. Then she asked whether his dad could still drive them there.
        retelling:
          low: >-
            My debating partner Hana hasn't signed our entry form. She loved a practice round with a new girl,
            and she's been critical of me. What does she want?
          medium: >-
            My debating partner Hana, who always opens, won't sign our entry and says she can't face another
            year of the same. She loved a practice round going last with a new girl, though she called her slow.
            She's tired of me missing things, fills pages after her own speech, and asked if my dad's still
            driving. What does she want?
          high: >-
            My debating partner Hana always opens. At practice she went last with a new girl, Elif, and called
            it her best round all year. She said Elif was fine, a bit slow, and went over every point she'd
            answered without notes. After we lost a friendly she said she was tired of watching me miss things,
            and showed me three timed pages she'd written after her own speech. She says I'm very clear when I
            have something written down. She and Elif went quiet when I brought the entry form. She said she
            couldn't face another year of the same, asked if it had to be in ink, then asked if my dad could
            still drive us. What does she want?
        opposing: I reckon she's had enough of me and would sooner be with Elif.
        facts:
          - {text: "She has been watching university finals online, skipping to the ends.", cues: [practice, prepare, watch, home]}
          - {text: She and Elif take chemistry together., cues: [elif, friends, class]}
          - {text: She still adds cuttings to our shared folder., cues: [folder, notes, research, together]}
          - {text: She told Mr Okafor she was feeling stale., cues: [teacher, coach, okafor, said]}
  - id: partner
    text: She wants to enter the contest with someone else.
    alarming: true
    realisations:
      - episodes:
          - >-
            Hana was put with Elif. Mr Okafor offered her either slot, and she said she might try going last one
            day, but opened as usual. They lost narrowly. Elif had picked up each of Hana's three points by
            name, and Hana was still talking it over with her when the caretaker came. She told Sione it had
            been a scrappy round.
          - >-
            Hana said the judge was right that the last speaker gets all the glory. Sione had dropped her whole
            case for an idea of his own, and he waited for the usual telling-off, but she said it did not matter
            and shared her crisps. He offered to let her go last next time. She said that was sweet, and that he
            would do well with anybody.
          - >-
            Hana was sitting with Elif, copying some pages from the pair's research folder. She said cheerfully
            that she felt like a new challenge this year. She would sign when she had heard back about
            something, and asked if he knew whether a school could send two teams. She mentioned that Ravi in
            the year below thought Sione was brilliant.
        retelling:
          low: >-
            My debating partner Hana hasn't signed our entry form. She says she feels like a new challenge, and
            she's been very nice to me. What does she want?
          medium: >-
            My debating partner Hana, who always opens, hasn't signed our entry. She says the last speaker gets
            the glory and she'd like a new challenge. I offered her my slot and she said that was sweet. She's
            stopped telling me off, stayed late after practising with a new girl, and says a younger boy admires
            me. What does she want?
          high: >-
            My debating partner Hana always opens. Paired with a new girl, Elif, she said she might try going
            last one day, but opened anyway. They lost and she called it scrappy, though they talked until the
            caretaker came. After our friendly she said the last speaker gets all the glory. I'd dropped her
            whole case, but for once she didn't tell me off. I offered her my slot, and she said that was sweet
            and I'd do well with anybody. When I brought the form she was with Elif, copying our research. She
            said she'd like a new challenge, asked if schools can send two teams, and mentioned that a younger
            boy thinks I'm brilliant. What does she want?
        opposing: I reckon she's just bored of opening and is after my slot.
        facts:
          - {text: She says she likes having a week to polish a speech., cues: [practice, prepare, watch, home]}
          - {text: She and Elif take chemistry together., cues: [elif, friends, class]}
          - {text: "She gave me back my stopwatch, which she's had for a year.", cues: [folder, notes, research, together]}
          - {text: Mr Okafor told her that her rebuttals are getting good., cues: [teacher, coach, okafor, said]}
