# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.

creatures:
  wizard:
    description: Controller. Its areas and zones hurt allies too, so where it aims matters.
    hero: true
    level: level
    abilities:
      {str: 7 + tier, con: 11 + tier, dex: 13 + tier, int: 18 + raises(level), wis: 14 + raises(level), cha: 9 + tier}
    stats: {startingHp: 10, hpPerLevel: 4}
    traits: [adventurer]
    modifiers:
      class: {add: +2, to: will}
      staff: {add: +1, to: ac}
    armour: [cloth]
    weapons: [quarterstaff, staff]
    powers:
      force-dart:
        keywords: [arcane, implement]
        range: ranged 20
        attack: int vs reflex
        hit: (2 + 2 * (level >= 21))d4 + int force
      flame-burst:
        keywords: [arcane, implement]
        range: burst 1 within 10
        attack: int vs reflex
        hit: (1 + (level >= 21))d6 + int fire
      thunderclap:
        keywords: [arcane, implement]
        range: close blast 3
        attack: int vs fortitude
        hit: [(1 + (level >= 21))d6 + int thunder, {push: wis}]
      sheet-of-ice:
        description: Level 1 encounter attack.
        for: level < 13
        usage: encounter
        keywords: [arcane, implement, zone]
        range: burst 1 within 10
        attack: int vs reflex
        hit: [1d6 + int cold, {apply: prone}]
        effect: {zone: {terrain: difficult}, until: end of your next turn}
      burning-cloud:
        description: Level 1 daily attack.
        for: level < 15
        usage: daily
        keywords: [arcane, implement, zone]
        range: burst 1 within 10
        attack: int vs fortitude
        hit: 1d8 + int fire
        miss: half
        effect: {zone: {startOfTurn: 5 fire}, until: sustained}
        sustain: {action: minor, effect: {relocate: 3}}
      force-shield:
        description: Level 2 utility.
        for: level >= 2
        action: immediate
        usage: encounter
        trigger: you would be hit
        requires: (event.ac or event.reflex) and event.margin < 4 and not event.critical
        range: personal
        effect: {modifier: {add: +4, to: [ac, reflex], type: power}, until: end of your next turn}
      dazzling-spray:
        description: Level 3 encounter attack.
        for: level >= 3 and level < 17
        usage: encounter
        keywords: [arcane, implement]
        range: close blast 5
        attack: int vs will
        hit: [1d6 + int radiant, {apply: dazed, until: end of your next turn}]
      fireball:
        description: Level 5 daily attack.
        for: level >= 5 and level < 19
        usage: daily
        keywords: [arcane, implement]
        range: burst 2 within 20
        attack: int vs reflex
        hit: 4d6 + int fire
        miss: half
      blink-away:
        description: Level 6 utility.
        for: level >= 6
        action: move
        usage: daily
        keywords: [arcane, teleportation]
        range: personal
        effect: {teleport: 6, direction: away}
      forked-lightning:
        description: Level 7 encounter attack.
        for: level >= 7 and level < 23
        usage: encounter
        keywords: [arcane, implement]
        range: ranged 10
        target: up to 3 enemies
        attack: int vs reflex
        hit: 2d6 + int lightning
      hailstorm:
        description: Level 9 daily attack.
        for: level >= 9 and level < 25
        usage: daily
        keywords: [arcane, implement]
        range: burst 2 within 20
        attack: int vs fortitude
        hit: [2d8 + int cold, {apply: immobilized, until: save ends}]
        miss: half
      wavering-form:
        description: Level 10 utility.
        for: level >= 10
        action: minor
        usage: daily
        keywords: [arcane, illusion]
        range: personal
        effect: {modifier: {add: +2, to: defenses, type: power}}
      second-skin:
        description: Level 12 utility.
        for: level >= 12
        action: minor
        usage: daily
        keywords: [arcane]
        range: personal
        effect: {tempHp: level + int}
      fade-from-sight:
        description: Level 16 utility.
        for: level >= 16
        action: minor
        usage: daily
        keywords: [arcane, illusion]
        range: personal
        effect: {apply: invisible, until: end of your next turn}
      bend-luck:
        description: Level 22 utility.
        for: level >= 22
        action: immediate
        usage: encounter
        keywords: [arcane]
        trigger: an ally would be hit
        range: close burst 10
        effect: reroll
      stolen-moment:
        description: Level 26 utility.
        for: level >= 26
        action: minor
        usage: daily
        keywords: [arcane]
        range: personal
        effect: {gain: {standard: 1}}
      # From the shelf.
      broken-equilibrium: {for: level >= 11}
      rime-wave: {for: level >= 13 and level < 27}
      biting-rain: {for: level >= 15 and level < 29}
      rabble-babble: {for: level >= 17}
      blood-tell: {for: level >= 19}
      falling-sky: {for: level >= 20}
      carrion-screech: {for: level >= 23}
      glacier: {for: level >= 25}
      chain-of-storms: {for: level >= 27}
      starfire: {for: level >= 29}
