# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  animated-armor:
    description: Construct, challenge 1.
    challenge: 1
    level: 6
    keywords: [construct]
    hp: 33
    ac: 18
    speed: 25
    initiative: +2
    abilities: {str: 14, dex: 11, con: 13, int: 1, wis: 3, cha: 1}
    stats: {proficiency: 2}
    immune: [poison, psychic, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
    traits: [blindsight]
    powers:
      multiattack: {effect: {use: slam, times: 2}}
      slam: {attack: +4, hit: 1d6+2 bludgeoning}

  animated-flying-sword:
    description: Construct, challenge 1/4.
    challenge: 1/4
    level: 4
    size: small
    keywords: [construct]
    hp: 14
    ac: 17
    speed: 50
    initiative: +4
    abilities: {str: 12, dex: 15, con: 11, int: 1, wis: 5, cha: 1}
    saves: {dex: +4}
    immune: [poison, psychic, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
    traits: [blindsight, hovering-flight]
    powers: {slash: {attack: +4, hit: 1d8+2 slashing}}

  animated-rug-of-smothering:
    description: Construct, challenge 2.
    challenge: 2
    level: 5
    size: large
    keywords: [construct]
    hp: 27
    ac: 12
    speed: 10
    initiative: +4
    abilities: {str: 17, dex: 14, con: 10, int: 1, wis: 3, cha: 1}
    stats: {proficiency: 2, escapeDc: 13}
    immune: [poison, psychic, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
    traits: [blindsight, shares-wounds]
    powers:
      smother:
        keywords: [clings]
        requires: not self.clinging
        attack: +5
        hit:
          - {damage: 2d6+3 bludgeoning, if: target.size > medium}
          - if: target.size <= medium
            apply: [latched-onto, blinded, restrained]
            ongoing: 2d6+3 bludgeoning
            until: you are incapacitated
          - {if: target.latched-onto by you, apply: clinging, target: self}

  clay-golem:
    description: Construct, challenge 9.
    challenge: 9
    level: 13
    size: large
    keywords: [construct]
    hp: 123
    ac: 14
    initiative: +3
    abilities: {str: 20, dex: 9, con: 18, int: 3, wis: 8, cha: 1}
    stats: {proficiency: 4}
    resist: [bludgeoning, piercing, slashing]
    immune: [acid, poison, psychic, charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    traits: [magic-resistance]
    powers:
      multiattack: {effect: {use: slam, times: 2}}
      slam:
        attack: +9
        hit:
          - 1d12 acid
          - {modifier: {add: -(event.damage), to: maxHp}, stacks: true, until: end of day}
          - {use: slam-second-blow}
      slam-second-blow: {effect: [1d10+5 bludgeoning, {damage: 1d10 bludgeoning, if: event.critical}]}
      hasten:
        usage: recharge 5
        effect: [{apply: disengaged, target: self}, {gain: {move: 1}, target: self}, {use: slam, times: 3}]
    unmodelled: [Acid Absorption, Berserk]

  flesh-golem:
    description: Construct, challenge 5.
    challenge: 5
    level: 15
    keywords: [construct]
    hp: 127
    ac: 9
    initiative: -1
    abilities: {str: 19, dex: 9, con: 18, int: 6, wis: 10, cha: 5}
    stats: {proficiency: 3}
    immune: [lightning, poison, charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    traits: [magic-resistance]
    powers:
      multiattack: {effect: {use: slam, times: 2}}
      aversion-to-fire:
        action: none
        trigger: you take damage
        requires: event.fire
        range: personal
        effect: {modifier: {disadvantage: [attack, checks]}, until: end of its next turn}
      slam: {attack: +7, hit: [2d8+4 bludgeoning, 1d8 lightning]}
    unmodelled: [Berserk, Lightning Absorption]

  gorgon:
    description: Construct, challenge 5.
    challenge: 5
    level: 12
    size: large
    keywords: [construct]
    hp: 114
    ac: 19
    speed: 40
    initiative: +0
    abilities: {str: 20, dex: 11, con: 18, int: 2, wis: 12, cha: 7}
    stats: {perception: 7, proficiency: 3}
    immune: [exhaustion, petrified]
    powers:
      gore: {attack: +8, hit: [2d12+5 piercing, {if: target.size <= large and self.moved >= 20, apply: prone}]}
      petrifying-breath:
        usage: recharge 5
        range: cone 30 ft
        save: con vs 15
        fail:
          apply: restrained
          save: con vs 15
          until: save ends
          onFailedSave: [{remove: restrained, each: self is creator}, {apply: petrified, until: end of day}]
      trample: {action: bonus, requires: target.prone, save: dex vs 16, fail: 2d10+5 bludgeoning, success: half}
    tactics: [{use: petrifying-breath, if: targets >= 2}, auto]

  homunculus:
    description: Construct, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [construct]
    hp: 4
    ac: 13
    speed: 40
    initiative: +2
    abilities: {str: 4, dex: 15, con: 14, int: 10, wis: 10, cha: 7}
    saves: {wis: +2, cha: +0}
    immune: [poison, charmed, poisoned]
    traits: [flying]
    powers:
      bite: {attack: +4, hit: [1 piercing, {use: bite-save}]}
      bite-save:
        save: con vs 12
        fail:
          - {apply: poisoned, until: end of your next turn}
          - {if: event.margin <= -5, apply: poisoned, until: 1 minute, onEnd: {remove: unconscious, each: self is creator}}
          - {if: event.margin <= -5 and target.poisoned by you, apply: unconscious, until: [it takes damage, 1 minute]}

  iron-golem:
    description: Construct, challenge 16.
    challenge: 16
    level: 24
    size: large
    keywords: [construct]
    hp: 252
    ac: 20
    initiative: +9
    abilities: {str: 24, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
    stats: {proficiency: 5}
    immune: [fire, poison, psychic, charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    traits: [magic-resistance]
    powers:
      multiattack: {effect: {use: bladed-arm, times: 2}}
      multiattack-fiery-bolt: {effect: {use: fiery-bolt, times: 2}}
      bladed-arm: {range: melee 10 ft, attack: +12, hit: [3d8+7 slashing, 3d6 fire]}
      fiery-bolt: {range: ranged 120 ft, attack: +10, hit: 8d8 fire}
      poison-breath: {usage: recharge 6, range: cone 60 ft, save: con vs 18, fail: 10d10 poison, success: half}
    unmodelled: [Fire Absorption]

  shield-guardian:
    description: Construct, challenge 7.
    challenge: 7
    level: 15
    size: large
    keywords: [construct]
    hp: 142
    ac: 17
    initiative: -1
    abilities: {str: 18, dex: 8, con: 18, int: 7, wis: 10, cha: 3}
    stats: {proficiency: 3}
    immune: [poison, charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    traits: [blindsight, regeneration]
    powers:
      multiattack: {effect: {use: fist, times: 2}}
      fist: {range: melee 10 ft, attack: +7, hit: [2d6+4 bludgeoning, 2d6 force]}
    unmodelled: [Bound, Spell Storing, Protection]

  stone-golem:
    description: Construct, challenge 10.
    challenge: 10
    level: 21
    size: large
    keywords: [construct]
    hp: 220
    ac: 18
    initiative: +3
    abilities: {str: 22, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
    stats: {proficiency: 4, spellDc: 17, spellAbility: con}
    immune: [poison, psychic, charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
    traits: [magic-resistance]
    powers:
      multiattack: {effect: {use: slam, times: 2}}
      multiattack-force-bolt: {effect: {use: force-bolt, times: 2}}
      slam: {attack: +10, hit: [2d8+6 bludgeoning, 2d8 force]}
      force-bolt: {range: ranged 120 ft, attack: +9, hit: 4d10 force}
    spells: {slow: {action: bonus, usage: recharge 5}}
