# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.

creatures:
  fighter:
    description: Defender. Marks whom it attacks, and punishes a marked enemy that turns away.
    hero: true
    level: level
    abilities:
      {str: 18 + raises(level), con: 14 + raises(level), dex: 11 + tier, int: 9 + tier, wis: 13 + tier, cha: 7 + tier}
    stats: {startingHp: 15, hpPerLevel: 6}
    resources: {surges: 9 + con}
    traits: [adventurer]
    modifiers:
      class: {add: +2, to: fortitude}
      weapon-training: {add: +1, to: attack}
    armour: [scale, heavy-shield]
    weapons: [longsword, javelin]
    powers:
      challenge: {action: none, trigger: you attack, effect: {apply: marked, until: end of your next turn}}
      punish:
        action: immediate
        trigger: [an enemy would attack, an enemy would shift]
        requires: target.marked by you and not self.targeted
        effect: {use: basic-attack}
      shield-shove:
        attack: str vs ac
        hit: [(1 + (level >= 21))W + str, {push: 1, if: target.size <= self.size + 1}]
      wide-swing:
        attack: str vs ac
        hit: [(1 + (level >= 21))W + str, {damage: str, target: another enemy within 1}]
      leg-sweep:
        description: Level 1 encounter attack.
        for: level < 13
        usage: encounter
        attack: str vs ac
        hit: [2W + str, {apply: prone}]
      crushing-blow:
        description: Level 1 daily attack.
        for: level < 15
        usage: daily
        keywords: [reliable]
        attack: str vs ac
        hit: 3W + str
      dig-in:
        description: Level 2 utility.
        for: level >= 2
        action: minor
        usage: daily
        range: personal
        effect: {tempHp: (2 * tier)d6 + con}
      whirl:
        description: Level 3 encounter attack.
        for: level >= 3 and level < 17
        usage: encounter
        range: close burst 1
        target: each enemy
        attack: str vs ac
        hit: 1W + str
      opening-wound:
        description: Level 5 daily attack.
        for: level >= 5 and level < 19
        usage: daily
        keywords: [reliable]
        attack: str vs ac
        hit: [2W + str, {ongoing: 5}]
      guarded-stance:
        description: Level 6 utility.
        for: level >= 6
        action: minor
        usage: daily
        keywords: [stance]
        range: personal
        effect: {modifier: {add: +2, to: ac, type: power}}
      ringing-blow:
        description: Level 7 encounter attack.
        for: level >= 7 and level < 23
        usage: encounter
        attack: str vs ac
        hit: [2W + str, {apply: dazed, until: end of your next turn}]
      rallying-blow:
        description: Level 9 daily attack.
        for: level >= 9 and level < 25
        usage: daily
        keywords: [reliable, healing]
        attack: str vs ac
        hit: [3W + str, {heal: surgeValue, target: self}]
      catch-breath:
        description: Level 10 utility.
        for: level >= 10
        action: minor
        usage: daily
        keywords: [healing]
        range: personal
        requires: self.bloodied
        effect: {use: healing-surge}
      call-them-out:
        description: Level 12 utility.
        for: level >= 12
        action: minor
        usage: encounter
        range: close burst 3
        target: each enemy
        effect: {apply: marked, until: end of your next turn}
      take-the-blow:
        description: Level 16 utility.
        for: level >= 16
        action: immediate
        usage: encounter
        trigger: you would take damage
        requires: event.attack and event.damage >= 10
        range: personal
        effect: {modifier: {add: -5 - con, to: damageTaken}, until: end of event}
      unbowed:
        description: Level 22 utility.
        for: level >= 22
        action: none
        usage: daily
        trigger: start of your turn
        requires: self.standing and (self.dazed or self.stunned or self.dominated or self.weakened)
        range: personal
        effect: {remove: [dazed, stunned, dominated, weakened]}
      last-stand:
        description: Level 26 utility.
        for: level >= 26
        action: none
        usage: daily
        trigger: you would drop
        range: personal
        effect: cancel
      # From the shelf.
      one-two-punch: {for: level >= 11}
      vicious-hook: {for: level >= 13 and level < 27}
      battle-stride: {for: level >= 15 and level < 29}
      roar-of-battle: {for: level >= 17}
      off-the-bone: {for: level >= 19}
      first-blood: {for: level >= 20}
      spherical-discipline: {for: level >= 23}
      roundabout-strike: {for: level >= 25}
      lion-lords-agony: {for: level >= 27}
      sure-kill: {for: level >= 29}
