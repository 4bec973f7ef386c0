# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

# What several spells leave on a creature.

powers:
  enter-murk:
    description: The murk stays with a creature until it walks out of every zone that has the keyword obscuring.
    action: none
    range: ranged 1000 ft
    target: target
    effect: {apply: lost-in-murk, until: [concentration, it moves], untilIf: self is creator or not self.affected.obscuring}

conditions:
  action-wasted: {cannot: [action]}
  just-cast:
    description: What its spell lets it do on a later turn must wait.
    until: end of turn
  losing-concentration:
    description: A moment of helplessness, which ends what it concentrates on.
    cannot: [act]
  saved-ahead:
    description: The save that it made when an area appeared stands for the one at the start of its next turn.
    until: end of its next turn
  snared-by-magic:
    description: Its value is the DC to tear free.
    powers:
      tear-free:
        range: personal
        requires: self.restrained
        check: str vs self.snared-by-magic
        hit: {remove: [snared-by-magic, restrained]}
  ready-to-rouse:
    description: It can shake an ally out of a magical sleep or trance.
    powers:
      shake-awake:
        range: melee
        target: one ally
        requires: target.magical-slumber or target.entranced
        effect: [{remove: charmed, if: target.entranced}, {remove: [magical-slumber, entranced]}]
  magical-slumber: {includes: [unconscious]}
  entranced:
    includes: [incapacitated]
    cannot: [move]
    modifiers: [{atMost: 0, to: speed}]
  revealed-by-magic:
    immune: [invisible, hidden, hiding]
  lost-in-murk:
    description: >-
      In fog or darkness it neither sees nor is seen, so advantage and disadvantage cancel. Those outside still see one
      another across it.
    cannot: [see, be seen, make opportunity attacks, provoke]
    modifiers:
      - {disadvantage: attack, if: not self.blindsight}
      - {advantage: attack, if: not target.blindsight}
      - {advantage: attacksAgainst, if: not self.blindsight}
      - {disadvantage: attacksAgainst, if: not target.blindsight}
