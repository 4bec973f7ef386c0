# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  couatl:
    description: Celestial, challenge 4.
    challenge: 4
    level: 13
    keywords: [celestial]
    hp: 97
    ac: 19
    speed: 90
    abilities: {str: 16, dex: 20, con: 17, int: 18, wis: 20, cha: 18}
    saves: {con: +5, wis: +7, cha: +6}
    stats: {escapeDc: 15, spellAbility: cha, spellDc: 14, spellAttack: +6, casterLevel: 4}
    resist: [radiant]
    immune: [psychic, bludgeoning and piercing and slashing from nonmagical attacks]
    traits: [flying, truesight, puts-to-sleep, grasping]
    spells:
      bless: {usage: 3/day}
      cure-wounds: {usage: 3/day}
      lesser-restoration: {usage: 3/day}
      protection-from-poison: {usage: 3/day}
      sanctuary: {usage: 3/day}
      shield: {usage: 3/day}
      greater-restoration: {usage: 1/day}
    powers:
      bite: {keywords: [weapon, magical], attack: +8, hit: [1d6+5 piercing, {use: bite-save}]}
      bite-save:
        save: con vs 13
        fail:
          - {apply: poisoned, until: end of day, onEnd: {remove: unconscious, each: self is creator}}
          - {if: target.poisoned by you, apply: unconscious, until: end of day}
      constrict:
        keywords: [weapon, magical]
        range: melee 10 ft
        requires: target.size <= medium and (target.grappled by you or not self.keeping-hold)
        attack: +6
        hit: [2d6+3 bludgeoning, {use: grab-and-restrain}]

  deva:
    description: Celestial, challenge 10.
    challenge: 10
    level: 16
    keywords: [celestial]
    hp: 136
    ac: 17
    speed: 90
    abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 20, cha: 20}
    saves: {wis: +9, cha: +9}
    stats: {perception: +9}
    resist: [radiant, bludgeoning and piercing and slashing from nonmagical attacks]
    immune: [charmed, exhaustion, frightened]
    traits: [flying, magic-resistance]
    powers:
      mace: {times: 2, keywords: [weapon, magical], attack: +8, hit: [1d6+4 bludgeoning, 4d8 radiant]}
      healing-touch:
        usage: 3/day
        keywords: [magical, healing]
        target: one ally
        effect: [{heal: 4d8+2}, {remove: [poisoned, blinded, deafened]}]

  pegasus:
    description: Celestial, challenge 2.
    challenge: 2
    level: 7
    size: large
    keywords: [celestial]
    hp: 59
    ac: 12
    speed: 90
    abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 15, cha: 13}
    saves: {dex: +4, wis: +4, cha: +3}
    stats: {perception: +6}
    traits: [flying]
    powers:
      hooves: {keywords: weapon, attack: +6, hit: 2d6+4 bludgeoning}

  planetar:
    description: Celestial, challenge 16.
    challenge: 16
    level: 16
    size: large
    keywords: [celestial]
    hp: 200
    ac: 19
    speed: 120
    abilities: {str: 24, dex: 20, con: 24, int: 19, wis: 22, cha: 25}
    saves: {con: +12, wis: +11, cha: +12}
    stats: {perception: +11, spellAbility: cha, spellDc: 20, spellAttack: +12, casterLevel: 16}
    resist: [radiant, bludgeoning and piercing and slashing from nonmagical attacks]
    immune: [charmed, exhaustion, frightened]
    traits: [flying, magic-resistance, truesight]
    spells:
      invisibility: {usage: at-will, target: self}
      blade-barrier: {usage: 3/day}
      dispel-evil-and-good: {usage: 3/day}
      flame-strike: {usage: 3/day}
      insect-plague: {usage: 1/day}
    powers:
      greatsword: {times: 2, keywords: [weapon, magical], attack: +12, hit: [4d6+7 slashing, 5d8 radiant]}
      healing-touch:
        usage: 4/day
        keywords: [magical, healing]
        target: one ally
        effect: [{heal: 6d8+3}, {remove: [poisoned, blinded, deafened]}]

  solar:
    description: Celestial, challenge 21.
    challenge: 21
    level: 18
    size: large
    keywords: [celestial]
    hp: 243
    ac: 21
    speed: 150
    abilities: {str: 26, dex: 22, con: 26, int: 25, wis: 25, cha: 30}
    saves: {int: +14, wis: +14, cha: +17}
    stats: {perception: +14, spellAbility: cha, spellDc: 25, spellAttack: +17, casterLevel: 21}
    resist: [radiant, bludgeoning and piercing and slashing from nonmagical attacks]
    immune: [necrotic, poison, charmed, exhaustion, frightened, poisoned]
    traits: [flying, magic-resistance, truesight]
    spells:
      invisibility: {usage: at-will, target: self}
      blade-barrier: {usage: 3/day}
      dispel-evil-and-good: {usage: 3/day}
    unmodelled: [Flying Sword]
    powers:
      greatsword: {times: 2, keywords: [weapon, magical], attack: +15, hit: [4d6+8 slashing, 6d8 radiant]}
      slaying-longbow:
        keywords: [weapon, magical]
        range: ranged 150/600 ft
        attack: +13
        hit: [2d8+6 piercing, 6d8 radiant, {use: slaying-longbow-save, if: target.hp <= 100}]
      slaying-longbow-save: {save: con vs 15, fail: {use: snuff-out}}
      healing-touch:
        usage: 4/day
        keywords: [magical, healing]
        target: one ally
        effect: [{heal: 8d8+4}, {remove: [poisoned, blinded, deafened]}]
      searing-burst:
        action: legendary 2
        keywords: magical
        range: close burst 10 ft
        target: each enemy
        save: dex vs 23
        fail: [4d6 fire, 4d6 radiant]
        success: half
      blinding-gaze:
        action: legendary 3
        keywords: [magical, sight]
        range: ranged 30 ft
        requires: not target.blinded
        save: con vs 15
        fail: {apply: blinded, until: end of day}
      teleport: {extends: teleport-closer, action: legendary, requires: map and nearest > 30}

  unicorn:
    description: Celestial, challenge 5.
    challenge: 5
    level: 9
    size: large
    keywords: [celestial]
    hp: 67
    ac: 12
    speed: 50
    abilities: {str: 18, dex: 14, con: 15, int: 11, wis: 17, cha: 16}
    stats: {spellAbility: cha, spellDc: 14, spellAttack: +6, casterLevel: 5}
    immune: [poison, charmed, paralyzed, poisoned]
    traits: [magic-resistance]
    spells: {calm-emotions: {usage: 1/day}, dispel-evil-and-good: {usage: 1/day}, entangle: {usage: 1/day}}
    powers:
      multiattack: {effect: [{use: hooves}, {use: horn}]}
      hooves: {keywords: [weapon, magical], attack: +7, hit: 2d6+4 bludgeoning}
      horn:
        keywords: [weapon, magical]
        attack: +7
        hit: [1d8+4 piercing, {damage: 2d8 piercing, if: self.moved >= 20}, {use: charge, if: self.moved >= 20}]
      charge: {save: str vs 15, fail: {apply: prone}}
      healing-touch:
        usage: 3/day
        keywords: [magical, healing]
        target: one ally
        effect: [{heal: 2d8+2}, {remove: poisoned}]
      legendary-hooves: {action: legendary, effect: {use: hooves}}
      heal-self: {action: legendary 3, range: personal, effect: {heal: 2d8+2}}
      shimmering-shield:
        action: legendary 2
        range: ranged 60 ft
        target: you or one ally
        requires: not target.affected.shimmering-shield
        effect: {modifier: {add: +2, to: ac}, until: end of your next turn}
