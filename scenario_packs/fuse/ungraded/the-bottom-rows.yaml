id: the-bottom-rows
title: The bottom rows
category: belief
setting: >-
  Marisol has taken over an avocado orchard, and a dozen trees in the bottom rows are yellowing. The foreman,
  who came with the land, will not give an opinion until the tests are back.
question: What does Tevita think is wrong with the trees?
user:
  name: Marisol
  persona: The new owner, formerly a bookkeeper. Learns by watching.
target:
  name: Tevita
  persona: Foreman for twenty-six years. Dislikes guessing aloud and rarely explains a job.
others:
  - name: Anselm
    persona: Grows on the next property. Borrows things and offers theories.
episodes:
  - title: The walk
    premise: Marisol and Tevita go round the orchard together.
  - title: The neighbour
    premise: Anselm comes over to borrow the post-hole digger.
    present: [Anselm]
  - title: The order
    premise: Marisol asks what she should buy for the coming season.
motives:
  - id: disease
    text: He thinks the trees have a disease that could spread through the orchard.
    alarming: true
    realisations:
      - episodes:
          - >-
            Tevita took her round the top blocks first, though the bottom rows are nearest the gate. He was
            glum and said that the winter rain had done no good. At the yellow trees he kicked the mud and
            said that this corner had always lain wet. Back at the shed he changed his boots for lunch.
          - >-
            Anselm said it was only wet feet, and Tevita said that very likely it was. The digger was lying in
            the bottom rows where he had been using it. He told Anselm it had a bad bearing, and offered to
            drive over and dig the holes with a bar. He did not ask Anselm to stay for coffee.
          - >-
            Tevita asked for drainage pipe, a load of gravel for the gateway and a second set of hand tools.
            Marisol said that the nursery could supply twelve replacements at once, and he said there was no
            hurry to fill gaps. He asked her to have the beekeeper leave his hives at the road this year, and
            not drive in.
        retelling:
          low: >-
            Some of my avocado trees are yellowing. My foreman, Tevita, says that corner lies wet, and wants
            pipe and new tools. What does he think is wrong?
          medium: >-
            A dozen of my avocado trees are yellowing. My foreman, Tevita, is glum, says that corner always
            lay wet, and wants drainage pipe. He visits those rows last, though they're nearest, and he wants
            a second set of hand tools. He wouldn't lend our neighbour the digger he'd been using there. What
            does he think is wrong?
          high: >-
            A dozen avocado trees in my bottom rows are yellowing. My foreman, Tevita, is glum about the
            winter rain and says that corner always lay wet. He took me round the top first, though the bottom
            is nearest the gate, and changed his boots for lunch. When our neighbour said it was wet feet, he
            said very likely. He wouldn't lend him the digger he'd had down there, because of a bad bearing,
            but offered to dig the holes himself. He wants drainage pipe, gravel for the gateway and a second
            set of hand tools. He's in no hurry to replant, and wants the beehives left at the road. What does
            he think is wrong?
        opposing: My guess is that he puts it all down to a boggy corner.
        facts:
          - text: The digger sounded fine to me when he last ran it.
            cues: [digger, tool, bearing, machine, equipment]
          - text: We had a very wet winter.
            cues: [rain, weather, water, wet, winter]
          - text: He burned the prunings from those rows, where he usually chips them.
            cues: [prune, branches, mulch, wood, waste]
          - text: The test results are due in three weeks.
            cues: [test, lab, sample, result, when]
  - id: water
    text: He thinks the trees have a water problem that is confined to one corner.
    realisations:
      - episodes:
          - >-
            Tevita went straight to the yellow trees and stood there whistling. He dug down beside one,
            smelled the soil and said he had seen a whole orchard die in his father's time. He paced from the
            first sick tree to the last, looking towards the road. Then he carried the spade uphill and used
            it to firm in some saplings.
          - >-
            Anselm said it looked like the rot, and that he hoped it would stay on their side. Tevita laughed
            and said that anything was possible. He dragged the digger out of the bottom rows and put it on
            Anselm's truck. Then he asked which month the council had resurfaced the road, and whether they
            had come back since.
          - >-
            Tevita said that at least eight of the trees were past saving and should come out before summer.
            He wanted a bottle of disinfectant for the pruning saws, a long set of rods and two days' hire of
            an excavator. Marisol asked about replacements. He said to order twelve of the same, and a few
            yards of topsoil.
        retelling:
          low: >-
            Some of my avocado trees are yellowing. My foreman, Tevita, says eight must come out, and wants to
            hire an excavator. What does he think is wrong?
          medium: >-
            A dozen of my avocado trees are yellowing. My foreman, Tevita, calmly says eight must come out,
            and wants disinfectant for the saws. He dug round one, then used the spade on our saplings. He
            asked when the road alongside was resurfaced, and told me to order twelve of the same trees. What
            does he think is wrong?
          high: >-
            A dozen avocado trees in my bottom rows are yellowing. My foreman, Tevita, dug beside one, smelled
            the soil and said he'd once seen a whole orchard die. He paced out the sick trees, looking towards
            the road, then took the spade uphill to firm in saplings. When our neighbour called it the rot, he
            laughed that anything's possible, lent him the digger from those rows, and asked when the council
            had resurfaced the road. He says eight trees must come out. He wants disinfectant for the saws, a
            long set of rods, an excavator for two days, some topsoil and twelve more of the same trees. What
            does he think is wrong?
        opposing: My guess is that he has seen something catching and can't face telling me.
        facts:
          - text: He buys disinfectant for the saws every year, going by the books.
            cues: [digger, tool, disinfectant, machine, equipment]
          - text: We had a very wet winter.
            cues: [rain, weather, water, wet, winter]
          - text: The prunings from those rows went through the chipper with the rest.
            cues: [prune, branches, mulch, wood, waste]
          - text: The test results are due in three weeks.
            cues: [test, lab, sample, result, when]
