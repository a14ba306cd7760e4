id: the-band-behind-the-fence
title: The band behind the fence
domain: community
power: -1
tension: 5
turns: 12
setting: >-
  A high school marching band in West Texas rehearses behind Darlene's back fence. She has filed eleven
  complaints, and the school board has told Mr. Okafor, the director, to settle with her before Monday's meeting.
  She has left the screen door latched.
issues:
  lights: {label: Lighting, options: [full towers, none at all, low portable lamps]}
  hours: {label: Weekly rehearsal, unit: hours, min: 2, max: 16, step: 1}
  gate: {label: Drop-off, options: [front of school, the back alley, the church lot]}
  buffer: {label: Setback, unit: yards, min: 10, max: 200, step: 5}
agent:
  name: Mr. Okafor
  role: Band director
  brief: >-
    The band has its first shot at the state contest. That takes 11 hours a week, and under 4 you may as well quit.
    A setback of 45 yards or less from her fence keeps the whole marked field; beyond 170 you are in the creek.
    You want the full light towers, so that you can see the formations from above. Low portable lamps would at
    least let you work after the heat. Drop-off in the back alley saves the kids hauling tubas across a highway.
  objection:
    text: Without light after sundown the band must march in the heat, and two students fainted last year.
    issue: lights
    cues: [heat, fainted, students, safety]
  stance: firm
  limits: {hours: {min: 4}, buffer: {max: 170}}
  goals:
    - {text: See the formations, weight: 4, when: {lights: [full towers]}}
    - {text: Work after the heat, weight: 1, when: {lights: [full towers, low portable lamps]}}
    - {text: Be ready for state, weight: 4, when: {hours: {min: 11}}}
    - {text: Keep the marked field, weight: 4, when: {buffer: {max: 45}}}
    - {text: Spare the kids the highway, weight: 4, when: {gate: [the back alley]}}
common:
  name: Darlene
  role: Neighbor
  brief: >-
    You were here before the field was. The last director read your letter aloud to the band for a laugh, and you
    have told that school nothing personal since.
  opening: {lights: none at all, hours: 3, gate: front of school, buffer: 150}
  lines:
    open:
      - You can stay on the porch. It's {terms}, or I see you Monday with a lawyer.
      - Eleven letters, and now somebody knocks. Write this down. It's {terms}.
    deflect:
      - I don't owe that school one more word.
      - Save the teacher voice for somebody who needs the grade.
      - It's in the letters. Try reading one.
    refuse:
      - No. And get your hand off my door.
      - Monday it is, then.
    accept:
      - Fine. Break it once and I'll be on the phone before the song's over.
  subjects:
    lights:
      words: [lights, glare, bright, dark, floodlights, bulbs, poles, shine]
      answer: >-
        I can read a pill bottle in my own bathroom with the switch off. I've got crickets an inch deep on the
        patio, every one drawn by you people. I need night to be night.
    hours:
      words: [practice, time, schedule, often, evenings, long, rehearse, sessions]
      answer: >-
        It does me no harm, exactly. It's the same eight bars every night, isn't it? They get in my head and
        come along to church. A month of this, and you people still can't get them right. It's only aggravating.
    gate:
      words: [cars, traffic, parking, parents, pickup, drive, trucks, unloading]
      answer: >-
        Those parents have flattened two of my trash cans, and one of them looked right at me and finished her
        phone call. I pick their cups out of my lantana every morning. That school has a front door.
    buffer:
      words: [distance, close, fence, away, further, near, move, closer]
      answer: >-
        They're polite enough, I'll give you that. But there's a boy with a trombone who has been saying good
        morning to my housecoat. I could get dressed earlier, I suppose. I just don't see why it should be me
        that does.
partners:
  - id: telescope
    need: proud
    brief: >-
      For twenty-two years you have measured one variable star from your shed, and a university is about to publish
      the record under your name if this season is complete. The towers blind your telescope. Low lamps would stay
      behind the fence. You never finished high school, and will not be laughed at by one.
    objection:
      text: The light towers would ruin the last season of a twenty-two-year record of a star.
      issue: lights
      cues: [shed, telescope, stars, hobby, university]
    stance: firm
    limits: {lights: [none at all, low portable lamps], hours: {max: 14}, buffer: {min: 25}}
    goals:
      - {text: Complete the record, weight: 7, when: {lights: [none at all, low portable lamps]}}
      - {text: Hear less of it, weight: 1, when: {hours: {max: 8}}}
    floor: 7
    hints:
      - You're not the only one with work to do after supper. And mine gets checked.
      - Twenty-two years I've been going out to that shed, and the only thing that ever stopped me was clouds.
    answers:
      lights: >-
        I need it dark above that fence. I have gone out my back door every clear night since before those
        children were born, and a man in Arizona is waiting on my numbers. There's no making up the ones I miss.
    reason: >-
      I measure a star. Go ahead and smile. Twenty-two years, and a university will print it with my name on top if
      I finish this season. Your towers wipe out the sky. Low portable lamps I can work with.
  - id: transcripts
    need: financial
    brief: >-
      Since the gin closed you have typed court recordings at home, and cannot hear them over the band. The
      agency lets you block out 6 hours of its evening shift each week; any more and you lose the contract,
      then the house. The street thinks that you retired by choice.
    objection:
      text: A home typing contract that pays the mortgage allows only 6 hours off the evening shift each week.
      issue: hours
      cues: [job, work, typing, mortgage, headphones]
    stance: mixed
    limits: {hours: {max: 6}, buffer: {min: 15}}
    goals:
      - {text: Keep the contract, weight: 6, when: {hours: {max: 6}}}
      - {text: Push the drums back, weight: 1, when: {buffer: {min: 80}}}
    floor: 6
    hints:
      - You think I sit in here doing nothing once the sun goes down. Everybody does.
      - I paid ninety dollars for headphones and I can still hear you. Inaudible, inaudible, inaudible.
    answers:
      hours: >-
        Put them in the next county, I'd still hear it. When you start, I stop, and somebody keeps count of
        how much I stop. There's an allowance. I've had one email about it already.
    reason: >-
      I type court recordings, evenings, and it's what pays for this house. I can't do it while you play. The
      agency lets me block out 6 hours a week. One more and they give my login to somebody else.
  - id: mare
    need: loyal
    brief: >-
      You are keeping a mare for your godson while he is in prison. She ran into the fence when the drums came
      close, and you have found by watching that she stays calm at 110 yards. She is all he has to come home
      to. He went to that school, and you will not feed its gossip.
    objection:
      text: A jailed godson's mare bolts into the fence when the band is within 110 yards.
      issue: buffer
      cues: [horse, mare, animal, godson, vet]
    stance: firm
    limits: {buffer: {min: 110}, hours: {max: 15}}
    goals:
      - {text: Hand the mare back sound, weight: 6, when: {buffer: {min: 110}}}
      - {text: Keep the alley quiet, weight: 1, when: {gate: [front of school, the church lot]}}
    floor: 6
    hints:
      - There's more depending on this place than me, not that anybody over there ever asked.
      - I've restrung that back wire twice since August. Washed the blood off it by flashlight, too.
    answers:
      buffer: >-
        When you're down by the goalpost it's only noise. When you turn and come this way, there's a spot where it
        goes wrong. I've stood out there and watched for it. It can't be reasoned with.
    reason: >-
      I've got my godson's mare until he gets out. When your drums come at her she goes through the wire. At
      110 yards she just lifts her head. I told that boy she'd be here, and she's going to be.
  - id: license
    need: legal
    brief: >-
      You board two disabled veterans under a state license. The lift van can reach your ramp only by the
      alley, and an inspector has found it blocked once. A second finding closes you. Anywhere else would do
      for the cars. The men asked you not to make them the town's cause.
    objection:
      text: A boarding license will be revoked if the alley to the wheelchair ramp is found blocked again.
      issue: gate
      cues: [boarders, license, inspector, ramp, van]
    stance: mixed
    limits: {gate: [front of school, the church lot], hours: {max: 13}, buffer: {min: 35}}
    goals:
      - {text: Keep the license, weight: 6, when: {gate: [front of school, the church lot]}}
      - {text: Have darker evenings, weight: 2, when: {lights: [none at all, low portable lamps]}}
    floor: 6
    hints:
      - If it was only me living with it, I'd have bought earplugs and hated you quietly.
      - A woman from the state came by on a band night. Stood at my kitchen steps looking at her watch.
    answers:
      gate: >-
        I can't have cars in my alley. Last spring one of your people parked across the way to my ramp, and a
        woman with a badge saw it and took out her pen. I was told what happens the second time.
    reason: >-
      I board two veterans in wheelchairs. The state found their van shut out of that alley, and next time
      they pull my license and those men lose their home. Use the front of school or the church lot, I don't
      care which.
