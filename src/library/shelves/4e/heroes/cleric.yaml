# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.

creatures:
  cleric:
    description: Leader. Heals as a minor action, helps allies hit, and conjures a guardian.
    hero: true
    level: level
    abilities:
      {str: 13 + tier, con: 11 + tier, dex: 9 + tier, int: 9 + tier, wis: 18 + raises(level), cha: 14 + raises(level)}
    resources: {surges: 7 + con}
    traits: [adventurer]
    modifiers:
      class: {add: +2, to: will}
    armour: [chainmail]
    weapons: [mace, holy-symbol]
    powers:
      mending-word:
        action: minor
        usage: (2 + (level >= 16))/encounter
        keywords: [divine, healing]
        range: close burst 5
        target: you or one ally
        requires: target.hp < target.maxHp and target.surges > 0
        effect:
          - {use: healing-surge}
          - {heal: ((level + 4) / 5)d6 + wis}
      guiding-light:
        keywords: [divine, implement]
        range: ranged 5
        attack: wis vs reflex
        hit:
          - (1 + (level >= 21))d8 + wis radiant
          - modifier: {add: +2, to: attacksAgainst, type: power, if: target is not creator}
            until: [end of your next turn, it is hit or missed]
            untilIf: target is not creator
      warding-blow:
        keywords: [divine]
        attack: wis vs ac
        hit:
          - (1 + (level >= 21))W + wis
          - {modifier: {add: +1, to: ac, type: power}, target: you and each ally within 1, until: end of your next turn}
      sunburst:
        description: Level 1 encounter attack.
        for: level < 13
        usage: encounter
        keywords: [divine, implement]
        range: close blast 3
        target: each enemy
        attack: wis vs reflex
        hit: 1d8 + wis radiant
      guardian:
        description: Level 1 daily attack. A conjuration that enemies cannot enter, and that burns one who stays.
        for: level < 15
        usage: daily
        keywords: [divine, implement, conjuration]
        range: ranged 10
        attack: wis vs fortitude
        hit: 2d8 + wis radiant
        effect: {zone: {terrain: solid, endOfTurn: 5 radiant}, until: sustained}
        sustain: {action: minor, effect: {relocate: 3}}
      blessing:
        description: Level 2 utility.
        for: level >= 2
        usage: daily
        keywords: [divine]
        range: close burst 10
        target: you and each ally
        effect: {modifier: {add: +1, to: attack, type: power}}
      rebuke:
        description: Level 3 encounter attack.
        for: level >= 3 and level < 17
        usage: encounter
        keywords: [divine, implement]
        range: ranged 10
        attack: wis vs will
        hit: [2d8 + wis radiant, {apply: dazed, until: end of your next turn}]
      hallowed-ground:
        description: Level 5 daily attack.
        for: level >= 5 and level < 19
        usage: daily
        keywords: [divine, zone]
        range: close burst 1
        target: each enemy
        effect: {zone: {startOfTurn: 1d6 + cha radiant}, until: sustained}
        sustain: minor
      healing-touch:
        description: Level 6 utility.
        for: level >= 6
        usage: daily
        keywords: [divine, healing]
        target: you or one ally
        effect: {heal: 2 * target.surgeValue + wis}
      searing-ray:
        description: Level 7 encounter attack.
        for: level >= 7 and level < 23
        usage: encounter
        keywords: [divine, implement]
        range: ranged 10
        attack: wis vs reflex
        hit: [2d6 + wis radiant, {apply: blinded, until: end of your next turn}]
      pillar-of-fire:
        description: Level 9 daily attack.
        for: level >= 9 and level < 25
        usage: daily
        keywords: [divine, implement]
        range: burst 2 within 10
        target: each enemy
        attack: wis vs reflex
        hit: [2d10 + wis fire, {ongoing: 5 fire}]
        miss: half
      mending-circle:
        description: Level 10 utility.
        for: level >= 10
        usage: daily
        keywords: [divine, healing]
        range: close burst 5
        target: you and each ally
        effect: {heal: target.surgeValue + wis}
      sheltering-light:
        description: Level 12 utility.
        for: level >= 12
        action: minor
        usage: encounter
        keywords: [divine]
        range: close burst 5
        target: you or one ally
        effect: {tempHp: 5 + wis}
      armour-of-faith:
        description: Level 16 utility.
        for: level >= 16
        action: minor
        usage: daily
        keywords: [divine]
        range: close burst 5
        target: you or one ally
        effect: {modifier: {add: +4, to: ac, type: power}}
      turn-the-blade:
        description: Level 22 utility.
        for: level >= 22
        action: immediate
        usage: encounter
        keywords: [divine]
        trigger: an ally would be hit
        requires: event.margin < 4 and not event.critical
        range: close burst 10
        effect: {modifier: {add: +4, to: defenses, type: power}, until: end of event}
      great-mending:
        description: Level 26 utility.
        for: level >= 26
        usage: daily
        keywords: [divine, healing]
        target: you or one ally
        effect: {heal: target.maxHp}
      # From the shelf.
      volume-and-presence: {for: level >= 11}
      restraint: {for: level >= 13 and level < 27}
      sunstroke: {for: level >= 15 and level < 29}
      dazzling-personality: {for: level >= 17}
      blitzing-yell: {for: level >= 19}
      everything-you-got: {for: level >= 20}
      take-me: {for: level >= 23}
      path-of-the-sun: {for: level >= 25}
      harsh-light-of-day: {for: level >= 27}
      judgement-day: {for: level >= 29}
