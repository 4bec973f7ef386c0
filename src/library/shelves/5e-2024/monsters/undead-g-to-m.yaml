# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  ghast:
    description: Undead, challenge 2.
    challenge: 2
    level: 8
    keywords: [undead]
    hp: 36
    ac: 13
    initiative: +3
    abilities: {str: 16, dex: 17, con: 10, int: 11, wis: 10, cha: 8}
    saves: {wis: +2}
    stats: {proficiency: 2}
    resist: [necrotic]
    immune: [poison, charmed, exhaustion, poisoned]
    powers:
      stench:
        action: none
        trigger: start of another creature's turn
        requires: (self.standing and (map or not target.ally)) and not target.inured by you
        save: con vs 10
        fail: {apply: poisoned, until: start of its next turn}
        success: {apply: inured}
      bite: {attack: +5, hit: [1d8+3 piercing, 2d8 necrotic]}
      claw: {attack: +5, hit: [2d6+3 slashing, {use: claw-save, if: not target.undead}]}
      claw-save: {save: con vs 10, fail: {apply: paralyzed, until: end of its next turn}}

  ghost:
    description: Undead, challenge 4.
    challenge: 4
    level: 10
    keywords: [undead]
    hp: 45
    ac: 11
    speed: 40
    initiative: +1
    abilities: {str: 7, dex: 13, con: 10, int: 10, wis: 12, cha: 17}
    stats: {proficiency: 2}
    resist: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]
    immune: [necrotic, poison, charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
    traits: [hovering-flight]
    powers:
      multiattack: {effect: {use: withering-touch, times: 2}}
      withering-touch: {attack: +5, hit: 3d10+3 necrotic}
      horrific-visage:
        requires: not target.blinded and not target.undead and not target.inured by you
        range: cone 60 ft
        save: wis vs 13
        fail:
          - {damage: 2d6+3 psychic, if: not target.blinded and not target.undead and not target.inured by you}
          - apply: frightened
            until: start of your next turn
            if: not target.blinded and not target.undead and not target.inured by you
        success: {apply: inured, if: not target.blinded and not target.undead and not target.inured by you}
    unmodelled: [Possession]

  ghoul:
    description: Controller, challenge 1.
    challenge: 1
    level: 5
    keywords: [undead]
    hp: 22
    ac: 12
    initiative: +2
    abilities: {str: 13, dex: 15, con: 10, int: 7, wis: 10, cha: 6}
    stats: {proficiency: 2}
    immune: [poison, charmed, exhaustion, poisoned]
    powers:
      multiattack: {effect: {use: bite, times: 2}}
      bite: {attack: +4, hit: [1d6+2 piercing, 1d6 necrotic]}
      claw: {attack: +4, hit: [1d4+2 slashing, {use: claw-save, if: not target.undead and not target.elf}]}
      claw-save: {save: con vs 10, fail: {apply: paralyzed, until: end of its next turn}}

  lich:
    description: Undead, challenge 21.
    challenge: 21
    level: 42
    keywords: [undead]
    hp: 315
    ac: 20
    initiative: +17
    abilities: {str: 11, dex: 16, con: 16, int: 21, wis: 14, cha: 16}
    saves: {dex: +10, con: +10, int: +12, wis: +9}
    stats: {perception: 9, proficiency: 7, spellAbility: int, spellDc: 20}
    resist: [cold, lightning]
    immune: [necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned]
    traits: [legendary-resistance, truesight]
    powers:
      multiattack: {effect: {use: eldritch-burst, times: 3}}
      multiattack-eldritch-burst-ranged: {effect: {use: eldritch-burst-ranged, times: 3}}
      multiattack-paralyzing-touch: {effect: [{use: paralyzing-touch}, {use: eldritch-burst, times: 2}]}
      multiattack-three-touches:
        effect:
          - {use: paralyzing-touch}
          - {use: paralyzing-touch, target: one enemy, if: not target.paralyzed}
          - {use: paralyzing-touch, target: one enemy, if: not target.paralyzed}
      eldritch-burst: {attack: +12, hit: 4d12+5 force}
      eldritch-burst-ranged: {range: ranged 120 ft, attack: +12, hit: 4d12+5 force}
      paralyzing-touch: {attack: +12, hit: [3d6+5 cold, {apply: paralyzed, until: start of your next turn}]}
      disrupt-life:
        action: legendary
        usage: 1/round
        requires: not target.undead
        range: close burst 20 ft
        save: con vs 20
        fail: {damage: 9d6 necrotic, if: not target.undead}
        success: {damage: half, if: not target.undead}
      legendary-resistance: {action: none, usage: 4/day, trigger: you would fail a save, range: personal, effect: cancel}
      deathly-teleport:
        action: legendary
        range: close burst 10 ft
        effect: [2d10 necrotic, {teleport: 60 ft, direction: away, target: self}]
    spells:
      dimension-door: {usage: 2/day}
      dispel-magic: {usage: at-will}
      fireball: {usage: at-will, slot: 5}
      invisibility: {usage: at-will}
      lightning-bolt: {usage: at-will, slot: 5}
      chain-lightning: {usage: 1/day}
      finger-of-death: {usage: 1/day}
      power-word-kill: {usage: 1/day}
      counterspell: {usage: at-will}
      shield: {usage: at-will}
      frightening-gaze: {extends: fear, action: legendary, usage: 1/round, requires: not self.concentrating}

  minotaur-skeleton:
    description: Undead, challenge 2.
    challenge: 2
    level: 6
    size: large
    keywords: [undead]
    hp: 45
    ac: 12
    speed: 40
    initiative: +0
    abilities: {str: 18, dex: 11, con: 15, int: 6, wis: 8, cha: 5}
    stats: {proficiency: 2}
    vulnerable: [bludgeoning]
    immune: [poison, exhaustion, poisoned]
    powers:
      gore:
        attack: +6
        hit:
          - 2d6+4 piercing
          - {damage: 2d8 piercing, if: target.size <= large and self.moved >= 20}
          - {if: target.size <= large and self.moved >= 20, apply: prone}
      slam: {attack: +6, hit: 2d10+4 bludgeoning}

  mummy:
    description: Undead, challenge 3.
    challenge: 3
    level: 9
    keywords: [undead]
    hp: 58
    ac: 11
    speed: 20
    initiative: -1
    abilities: {str: 16, dex: 8, con: 15, int: 6, wis: 12, cha: 12}
    saves: {wis: +3}
    stats: {proficiency: 2}
    vulnerable: [fire]
    immune: [necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned]
    powers:
      multiattack:
        effect: [{use: rotting-fist, times: 2}, {use: dreadful-glare, target: one enemy, if: not target.inured by you}]
      rotting-fist:
        keywords: [curse]
        attack: +5
        hit: [1d10+3 bludgeoning, 3d6 necrotic, {apply: past-healing, until: cured}, {do: die, if: target.hp <= 0}]
      dreadful-glare:
        keywords: [sight]
        requires: not target.inured by you
        range: ranged 60 ft
        save: wis vs 11
        fail: {apply: frightened, until: end of your next turn}
        success: {apply: inured}

  mummy-lord:
    description: Undead, challenge 15.
    challenge: 15
    level: 25
    keywords: [undead]
    hp: 187
    ac: 17
    initiative: +10
    abilities: {str: 18, dex: 10, con: 17, int: 11, wis: 19, cha: 16}
    saves: {int: +5, wis: +9}
    stats: {perception: 9, proficiency: 5, spellAbility: wis, spellDc: 17, spellAttack: 9}
    vulnerable: [fire]
    immune: [necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned]
    traits: [legendary-resistance, magic-resistance, truesight]
    powers:
      multiattack: {effect: [{use: rotting-fist}, {use: dreadful-glare}]}
      multiattack-channel-negative-energy: {effect: [{use: channel-negative-energy}, {use: dreadful-glare}]}
      rotting-fist:
        keywords: [curse]
        attack: +9
        hit: [2d10+4 bludgeoning, 3d6 necrotic, {apply: past-healing, until: cured}, {do: die, if: target.hp <= 0}]
      channel-negative-energy: {range: ranged 60 ft, attack: +9, hit: 6d6+4 necrotic}
      dreadful-glare:
        keywords: [sight]
        range: ranged 60 ft
        save: wis vs 17
        fail: [6d6+4 psychic, {apply: paralyzed, until: end of your next turn}]
      glare: {action: legendary, usage: 1/round, requires: not target.paralyzed, effect: {use: dreadful-glare}}
      necrotic-strike: {action: legendary, effect: {use: rotting-fist}}
      necrotic-strike-ranged: {action: legendary, effect: {use: channel-negative-energy}}
      whirlwind-of-sand:
        action: reaction
        trigger: you would be hit
        range: personal
        effect:
          - {modifier: {add: 2, to: ac}, until: end of event}
          - {teleport: 60 ft, direction: toward}
          - {apply: blinded, target: each enemy within 5 ft, until: end of your next turn}
      whirlwind-of-sand-when-hit:
        action: reaction
        trigger: you are hit
        range: personal
        effect:
          - {teleport: 60 ft, direction: toward}
          - {apply: blinded, target: each enemy within 5 ft, until: end of your next turn}
    spells:
      dispel-magic: {usage: at-will}
      harm: {usage: 1/day}
      insect-plague: {usage: 1/day, slot: 7}
      dread-command: {extends: command, action: legendary, usage: 1/round, slot: 2}
