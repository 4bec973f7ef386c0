# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.

creatures:
  rogue:
    description: Striker. Deals much more with combat advantage, so it wants a flank.
    hero: true
    level: level
    abilities:
      {str: 11 + tier, con: 11 + tier, dex: 18 + raises(level), int: 9 + tier, wis: 9 + tier, cha: 14 + raises(level)}
    traits: [adventurer]
    modifiers:
      class: {add: +2, to: reflex}
      slippery: {add: cha, to: ac, if: event.opportunity}
    armour: [leather]
    weapons: [short-sword, hand-crossbow]
    powers:
      sneak-attack:
        action: free
        usage: 1/round
        trigger: you would hit
        requires: event.advantage
        effect: (1 + tier + (level >= 21))d6
      sly-cut: {attack: dex vs ac, hit: (1 + (level >= 21))W + dex + cha}
      find-the-gap: {attack: dex vs reflex, hit: (1 + (level >= 21))W + dex}
      pommel-strike:
        description: Level 1 encounter attack.
        for: level < 13
        usage: encounter
        attack: dex vs ac
        hit: [1W + dex, {apply: dazed, until: end of your next turn}]
      hamstring:
        description: Level 1 daily attack.
        for: level < 15
        usage: daily
        attack: dex vs ac
        hit: [2W + dex, {apply: [slowed, granting-advantage], until: save ends}]
        miss: half
      roll-clear:
        description: Level 2 utility.
        for: level >= 2
        action: move
        usage: encounter
        range: personal
        effect: {shift: 3, direction: away}
      wrong-foot:
        description: Level 3 encounter attack.
        for: level >= 3 and level < 17
        usage: encounter
        attack: dex vs will
        hit: [2W + dex, {slide: 1}, {apply: granting-advantage, until: end of your next turn}]
      deep-cut:
        description: Level 5 daily attack.
        for: level >= 5 and level < 19
        usage: daily
        attack: dex vs fortitude
        hit: [2W + dex, {ongoing: 5}]
        miss: half
      duck:
        description: Level 6 utility.
        for: level >= 6
        action: immediate
        usage: encounter
        trigger: you would be hit
        requires: event.margin < 4 and not event.critical
        range: personal
        effect: {modifier: {add: +4, to: defenses, type: power}, until: end of event}
      sand-in-the-eyes:
        description: Level 7 encounter attack.
        for: level >= 7 and level < 23
        usage: encounter
        attack: dex vs reflex
        hit: [1W + dex, {apply: blinded, until: end of your next turn}]
      killing-stroke:
        description: Level 9 daily attack.
        for: level >= 9 and level < 25
        usage: daily
        attack: dex vs ac
        hit: 4W + dex
        miss: half
      spot-the-flaw:
        description: Level 10 utility.
        for: level >= 10
        action: minor
        usage: encounter
        range: close burst 5
        target: one enemy
        effect: {apply: granting-advantage, until: end of turn}
      slip-free:
        description: Level 12 utility.
        for: level >= 12
        action: none
        usage: encounter
        trigger: start of your turn
        requires: self.standing and self.immobilized
        range: personal
        effect: {remove: [grabbed, immobilized, restrained]}
      melt-away:
        description: Level 16 utility.
        for: level >= 16
        action: minor
        usage: daily
        range: personal
        effect: {apply: invisible, until: end of your next turn}
      second-try:
        description: Level 22 utility.
        for: level >= 22
        action: free
        usage: daily
        trigger: you would miss
        range: personal
        effect: reroll
      cheat-fate:
        description: Level 26 utility.
        for: level >= 26
        action: none
        usage: daily
        trigger: you would be hit
        requires: self.standing and self.bloodied
        range: personal
        effect: cancel
      # From the shelf.
      make-sure-theyre-dead: {for: level >= 11}
      slick-feint: {for: level >= 13 and level < 27}
      blur-of-cloaks: {for: level >= 15 and level < 29}
      assassins-gambit: {for: level >= 17}
      lights-out: {for: level >= 19}
      like-a-ghost: {for: level >= 20}
      deaths-twin: {for: level >= 23}
      dispersal-strike: {for: level >= 25}
      twirling-towards-freedom: {for: level >= 27}
      end-of-the-beginning: {for: level >= 29}
