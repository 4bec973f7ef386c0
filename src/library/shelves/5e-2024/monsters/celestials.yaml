# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  couatl:
    description: Celestial, challenge 4.
    challenge: 4
    level: 8
    keywords: [celestial]
    hp: 60
    ac: 19
    speed: 90
    initiative: +5
    abilities: {str: 16, dex: 20, con: 17, int: 18, wis: 20, cha: 18}
    saves: {con: +5, wis: +7}
    stats: {escapeDc: 13, proficiency: 2, spellAbility: wis, spellDc: 15}
    resist: [bludgeoning, piercing, slashing]
    immune: [psychic, radiant]
    traits: [flying, truesight]
    resources: {divine-aid: 2}
    powers:
      bite: {attack: +7, hit: [1d12+5 piercing, {apply: poisoned, until: end of your next turn}]}
      constrict:
        keywords: [sight]
        requires: target.size <= medium
        save: str vs 15
        fail: [1d6+5 bludgeoning, {use: grab-and-restrain}]
    spells:
      greater-restoration: {usage: 1/day}
      sleep: {usage: 1/day}
      bless: {action: bonus, cost: {divine-aid: 1}}
      lesser-restoration: {action: bonus, cost: {divine-aid: 1}}
      sanctuary: {action: bonus, cost: {divine-aid: 1}}

  deva:
    description: Celestial, challenge 10.
    challenge: 10
    level: 27
    keywords: [celestial]
    hp: 229
    ac: 17
    speed: 90
    initiative: +4
    abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 20, cha: 20}
    saves: {wis: +9, cha: +9}
    stats: {perception: 9, proficiency: 4, spellAbility: cha, spellDc: 17}
    resist: [radiant]
    immune: [charmed, exhaustion, frightened]
    traits: [hovering-flight, magic-resistance]
    resources: {divine-aid: 2}
    powers:
      multiattack: {effect: {use: holy-mace, times: 2}}
      holy-mace: {attack: +8, hit: [1d6+4 bludgeoning, 4d8 radiant]}
    spells:
      cure-wounds: {action: bonus, cost: {divine-aid: 1}}
      lesser-restoration: {action: bonus, cost: {divine-aid: 1}}

  giant-eagle:
    description: Celestial, challenge 1.
    challenge: 1
    level: 4
    size: large
    keywords: [celestial]
    hp: 26
    ac: 13
    speed: 80
    initiative: +3
    abilities: {str: 16, dex: 17, con: 13, int: 8, wis: 14, cha: 10}
    stats: {perception: 6}
    resist: [necrotic, radiant]
    traits: [flying]
    powers:
      multiattack: {effect: {use: rend, times: 2}}
      rend: {attack: +5, hit: [1d4+3 slashing, 1d6 radiant]}

  giant-elk:
    description: Celestial, challenge 2.
    challenge: 2
    level: 5
    size: huge
    keywords: [celestial]
    hp: 42
    ac: 14
    speed: 60
    initiative: +6
    abilities: {str: 19, dex: 18, con: 14, int: 7, wis: 14, cha: 10}
    saves: {str: +6, dex: +6}
    stats: {perception: 4, proficiency: 2}
    resist: [necrotic, radiant]
    powers:
      ram:
        range: melee 10 ft
        attack: +6
        hit:
          - 2d6+4 bludgeoning
          - 2d4 radiant
          - {damage: 2d4 bludgeoning, if: target.size <= huge and self.moved >= 20}
          - {if: target.size <= huge and self.moved >= 20, apply: prone}

  giant-owl:
    description: Celestial, challenge 1/4.
    challenge: 1/4
    level: 3
    size: large
    keywords: [celestial]
    hp: 19
    ac: 12
    speed: 60
    initiative: +2
    abilities: {str: 13, dex: 15, con: 12, int: 10, wis: 14, cha: 10}
    saves: {wis: +4}
    stats: {stealth: 6, perception: 6}
    resist: [necrotic, radiant]
    traits: [flyby, flying]
    powers: {talons: {attack: +4, hit: 1d10+2 slashing}}

  guardian-naga:
    description: Celestial, challenge 10.
    challenge: 10
    level: 16
    size: large
    keywords: [celestial]
    hp: 136
    ac: 18
    speed: 40
    initiative: +4
    abilities: {str: 19, dex: 18, con: 16, int: 16, wis: 19, cha: 18}
    saves: {dex: +8, con: +7, int: +7, wis: +8, cha: +8}
    stats: {proficiency: 4, spellAbility: wis, spellDc: 16}
    immune: [poison, charmed, paralyzed, poisoned, restrained]
    powers:
      multiattack: {effect: {use: bite, times: 2}}
      multiattack-poisonous-spittle: {effect: [{use: bite}, {use: poisonous-spittle}]}
      multiattack-all-poisonous-spittle: {effect: {use: poisonous-spittle, times: 2}}
      bite: {range: melee 10 ft, attack: +8, hit: [2d12+4 piercing, 4d10 poison]}
      poisonous-spittle:
        keywords: [sight]
        range: ranged 60 ft
        save: con vs 16
        fail: [7d8 poison, {apply: blinded, until: start of your next turn}]
        success: half
    spells:
      true-seeing: {usage: 1/day}
      cure-wounds: {usage: 1/day, slot: 6}
      flame-strike: {usage: 1/day, slot: 6}

  pegasus:
    description: Celestial, challenge 2.
    challenge: 2
    level: 7
    size: large
    keywords: [celestial]
    hp: 59
    ac: 12
    speed: 90
    initiative: +2
    abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 15, cha: 13}
    saves: {dex: +4, con: +5, wis: +4, cha: +3}
    stats: {perception: 6, proficiency: 2}
    traits: [flying]
    powers: {hooves: {attack: +6, hit: [1d6+4 bludgeoning, 2d4 radiant]}}

  planetar:
    description: Celestial, challenge 16.
    challenge: 16
    level: 21
    size: large
    keywords: [celestial]
    hp: 262
    ac: 19
    speed: 120
    initiative: +10
    abilities: {str: 24, dex: 20, con: 24, int: 19, wis: 22, cha: 25}
    saves: {str: +12, con: +12, wis: +11, cha: +12}
    stats: {perception: 11, proficiency: 5, spellAbility: cha, spellDc: 20}
    resist: [radiant]
    immune: [charmed, exhaustion, frightened]
    traits: [hovering-flight, magic-resistance, truesight]
    resources: {divine-aid: 2}
    powers:
      multiattack: {effect: {use: radiant-sword, times: 3}}
      multiattack-holy-burst: {effect: {use: holy-burst, times: 2}}
      radiant-sword: {range: melee 10 ft, attack: +12, hit: [2d6+7 slashing, 4d8 radiant]}
      holy-burst: {range: burst 20 ft within 120 ft, target: each enemy, save: dex vs 20, fail: 7d6 radiant, success: half}
    spells:
      dispel-evil-and-good: {usage: 1/day}
      cure-wounds: {action: bonus, cost: {divine-aid: 1}}
      invisibility: {action: bonus, cost: {divine-aid: 1}}
      lesser-restoration: {action: bonus, cost: {divine-aid: 1}}

  solar:
    description: Celestial, challenge 21.
    challenge: 21
    level: 22
    size: large
    keywords: [celestial]
    hp: 297
    ac: 21
    speed: 150
    initiative: +20
    abilities: {str: 26, dex: 22, con: 26, int: 25, wis: 25, cha: 30}
    stats: {perception: 14, spellAbility: cha, spellDc: 25}
    immune: [poison, radiant, charmed, exhaustion, frightened, poisoned]
    traits: [hovering-flight, legendary-resistance, magic-resistance, truesight]
    resources: {divine-aid: 3}
    powers:
      multiattack: {effect: {use: flying-sword, times: 2}}
      multiattack-flying-sword-ranged: {effect: {use: flying-sword-ranged, times: 2}}
      multiattack-slaying-bow: {effect: [{use: flying-sword}, {use: slaying-bow}]}
      multiattack-flying-sword-ranged-slaying-bow: {effect: [{use: flying-sword-ranged}, {use: slaying-bow}]}
      flying-sword: {range: melee 10 ft, attack: +15, hit: [4d6+8 slashing, 8d8 radiant]}
      flying-sword-ranged: {range: ranged 120 ft, attack: +15, hit: [4d6+8 slashing, 8d8 radiant]}
      slaying-bow:
        keywords: [sight]
        range: ranged 600 ft
        save: dex vs 21
        fail:
          - {use: snuff-out, if: target.hp <= 100}
          - {damage: 4d8+6 piercing, if: target.hp > 100}
          - {damage: 8d8 radiant, if: target.hp > 100}
      blinding-gaze:
        action: legendary
        usage: 1/round
        keywords: [sight]
        requires: not target.blinded
        range: ranged 120 ft
        save: con vs 25
        fail: {apply: blinded, until: 1 minute}
      legendary-resistance: {action: none, usage: 4/day, trigger: you would fail a save, range: personal, effect: cancel}
      radiant-teleport:
        action: legendary
        range: ranged 60 ft
        effect: [{teleport: 60 ft, direction: toward, target: self}, {use: radiant-arrival}]
      radiant-arrival:
        requires: self.using.radiant-teleport
        range: close burst 10 ft
        save: dex vs 25
        fail: 2d10 radiant
        success: half
    spells:
      dispel-evil-and-good: {usage: 1/day}
      cure-wounds: {action: bonus, cost: {divine-aid: 1}, slot: 2}
      lesser-restoration: {action: bonus, cost: {divine-aid: 1}}

  sphinx-of-lore:
    description: Celestial, challenge 11.
    challenge: 11
    level: 20
    size: large
    keywords: [celestial]
    hp: 170
    ac: 17
    speed: 60
    initiative: +10
    abilities: {str: 18, dex: 15, con: 16, int: 18, wis: 18, cha: 18}
    stats: {perception: 8, proficiency: 4, spellAbility: int, spellDc: 16}
    resist: [necrotic, radiant]
    immune: [psychic, charmed, frightened]
    traits: [flying, legendary-resistance, truesight]
    powers:
      multiattack: {effect: {use: claw, times: 3}}
      claw: {attack: +8, hit: 3d6+4 slashing}
      mind-rending-roar:
        usage: recharge 5
        range: close burst 300 ft
        target: each enemy
        save: wis vs 16
        fail: [10d6 psychic, {apply: incapacitated, until: start of your next turn}]
      weight-of-years:
        action: legendary
        usage: 1/round
        keywords: [sight]
        range: ranged 120 ft
        save: con vs 16
        fail: {apply: exhaustion}
      arcane-prowl:
        action: legendary
        range: melee 35 ft
        effect: [{teleport: 30 ft, direction: toward, target: self}, {use: claw}]
    spells: {dispel-magic: {usage: 1/day}}

  sphinx-of-valor:
    description: Celestial, challenge 17.
    challenge: 17
    level: 19
    size: large
    keywords: [celestial]
    hp: 199
    ac: 17
    speed: 60
    initiative: +12
    abilities: {str: 22, dex: 10, con: 20, int: 16, wis: 23, cha: 18}
    saves: {dex: +6, con: +11, int: +9, wis: +12}
    stats: {perception: 12, spellAbility: wis, spellDc: 20}
    resist: [necrotic, radiant]
    immune: [psychic, charmed, frightened]
    traits: [flying, legendary-resistance, truesight]
    resources: {roars: 3}
    powers:
      multiattack:
        effect:
          - {use: claw, times: 2}
          - {use: third-roar, if: self.roars = 1}
          - {use: second-roar, if: self.roars = 2}
          - {use: first-roar, if: self.roars = 3}
      claw: {attack: +12, hit: 4d6+6 slashing}
      weight-of-years:
        action: legendary
        usage: 1/round
        keywords: [sight]
        range: ranged 120 ft
        save: con vs 16
        fail: {apply: exhaustion}
      arcane-prowl:
        action: legendary
        range: melee 35 ft
        effect: [{teleport: 30 ft, direction: toward, target: self}, {use: claw}]
      first-roar:
        cost: {roars: 1}
        requires: self.roars = 3
        range: close burst 500 ft
        target: each enemy
        save: wis vs 20
        fail: {apply: frightened, until: 1 minute}
      second-roar:
        cost: {roars: 1}
        requires: self.roars = 2
        range: close burst 500 ft
        target: each enemy
        save: wis vs 20
        fail: {apply: paralyzed, until: [save ends, 1 minute]}
      third-roar:
        cost: {roars: 1}
        requires: self.roars = 1
        range: close burst 500 ft
        target: each enemy
        save: con vs 20
        fail: [8d10 thunder, {apply: prone}]
        success: half
    spells: {dispel-magic: {usage: 1/day}, greater-restoration: {usage: 1/day}}

  sphinx-of-wonder:
    description: Celestial, challenge 1.
    challenge: 1
    level: 7
    size: tiny
    keywords: [celestial]
    hp: 24
    ac: 13
    speed: 40
    initiative: +3
    abilities: {str: 6, dex: 17, con: 13, int: 15, wis: 12, cha: 11}
    stats: {stealth: 5, proficiency: 2}
    resist: [necrotic, psychic, radiant]
    traits: [flying, magic-resistance]
    powers:
      rend: {attack: +5, hit: [1d4+3 slashing, 2d6 radiant]}
      burst-of-ingenuity:
        action: reaction
        usage: 2/day
        trigger: [you would fail a save, an ally would fail a save]
        requires: event.margin >= -2
        range: ranged 30 ft
        target: you or one ally
        effect: {modifier: {add: 2, to: saves}, until: end of event}

  unicorn:
    description: Celestial, challenge 5.
    challenge: 5
    level: 13
    size: large
    keywords: [celestial]
    hp: 97
    ac: 12
    speed: 50
    initiative: +8
    abilities: {str: 18, dex: 14, con: 15, int: 11, wis: 17, cha: 16}
    stats: {proficiency: 3, spellAbility: cha, spellDc: 14}
    immune: [poison, charmed, paralyzed, poisoned]
    traits: [legendary-resistance, magic-resistance]
    resources: {blessing: 3}
    powers:
      multiattack: {effect: [{use: hooves}, {use: radiant-horn}]}
      hooves: {attack: +7, hit: 2d6+4 bludgeoning}
      radiant-horn: {attack: +7, hit: 1d10+4 radiant}
      charging-horn:
        action: legendary
        range: melee 5 + speed / 2
        effect: [{shift: speed / 2, direction: toward, target: self}, {use: radiant-horn}]
      shimmering-shield:
        action: legendary
        usage: 1/round
        range: ranged 60 ft
        target: you or one ally
        effect: [{tempHp: 3d6}, {modifier: {add: 2, to: ac}, until: end of your next turn}]
    spells:
      calm-emotions: {usage: 1/day}
      dispel-evil-and-good: {usage: 1/day}
      entangle: {usage: 1/day}
      cure-wounds: {action: bonus, cost: {blessing: 1}, target: one ally}
      lesser-restoration: {action: bonus, cost: {blessing: 1}, target: one ally}
