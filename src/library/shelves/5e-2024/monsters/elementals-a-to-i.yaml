# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  air-elemental:
    description: Elemental, challenge 5.
    challenge: 5
    level: 12
    size: large
    keywords: [elemental]
    hp: 90
    ac: 15
    speed: 90
    initiative: +5
    abilities: {str: 14, dex: 20, con: 14, int: 6, wis: 10, cha: 6}
    stats: {proficiency: 3}
    resist: [bludgeoning, lightning, piercing, slashing]
    immune: [poison, thunder, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits: [hovering-flight]
    powers:
      multiattack: {effect: {use: thunderous-slam, times: 2}}
      thunderous-slam: {attack: +8, range: melee 10 ft, hit: 2d8+5 thunder}
      whirlwind:
        usage: recharge 4
        requires: target.size <= medium
        save: str vs 13
        fail: [4d10+2 thunder, {push: 20 ft}, {apply: prone}]
        success: half

  azer-sentinel:
    description: Elemental, challenge 2.
    challenge: 2
    level: 6
    keywords: [elemental]
    hp: 39
    ac: 17
    initiative: +1
    abilities: {str: 17, dex: 12, con: 15, int: 12, wis: 13, cha: 10}
    saves: {con: +4}
    stats: {proficiency: 2}
    immune: [fire, poison, poisoned]
    powers:
      fire-aura:
        action: free
        trigger: end of your turn
        requires: self.standing and not self.incapacitated
        range: close burst 5 ft
        target: each enemy
        effect: 1d10 fire
      burning-hammer: {attack: +5, hit: [1d10+3 bludgeoning, 1d6 fire]}

  djinni:
    description: Elemental, challenge 11.
    challenge: 11
    level: 19
    size: large
    keywords: [elemental]
    hp: 218
    ac: 17
    speed: 90
    initiative: +2
    abilities: {str: 21, dex: 15, con: 22, int: 15, wis: 16, cha: 20}
    saves: {dex: +6, wis: +7}
    stats: {proficiency: 4}
    immune: [lightning, thunder]
    traits: [hovering-flight, magic-resistance]
    powers:
      multiattack: {effect: {use: storm-blade, times: 3}}
      multiattack-storm-bolt: {effect: {use: storm-bolt, times: 3}}
      storm-blade: {attack: +9, hit: [2d6+5 slashing, 2d6 lightning]}
      storm-bolt: {attack: +9, range: ranged 120 ft, hit: [3d8 thunder, {if: target.size <= large, apply: prone}]}
      create-whirlwind:
        range: burst 20 ft within 120 ft
        save: str vs 17
        fail: {apply: restrained, ongoing: 6d6 thunder, until: [save ends, concentration]}
    unmodelled: [Moving the whirlwind, Invisibility]

  dust-mephit:
    description: Elemental, challenge 1/2.
    challenge: 1/2
    level: 5
    size: small
    keywords: [elemental]
    hp: 17
    ac: 12
    initiative: +2
    abilities: {str: 5, dex: 14, con: 10, int: 9, wis: 11, cha: 10}
    stats: {stealth: 4, perception: 2, proficiency: 2, spellDc: 10, spellAbility: cha}
    vulnerable: [fire]
    immune: [poison, exhaustion, poisoned]
    traits: [flying]
    powers:
      death-burst:
        range: close burst 5 ft
        save: dex vs 10
        fail: 2d4 bludgeoning
        success: half
        action: none
        trigger: you drop
      claw: {attack: +4, hit: 1d4+2 slashing}
      blinding-breath:
        usage: recharge 6
        range: cone 15 ft
        save: dex vs 10
        fail: {apply: blinded, until: end of your next turn}
    unmodelled: [Sleep]

  earth-elemental:
    description: Elemental, challenge 5.
    challenge: 5
    level: 14
    size: large
    keywords: [elemental]
    hp: 147
    ac: 17
    initiative: -1
    abilities: {str: 20, dex: 8, con: 20, int: 5, wis: 10, cha: 5}
    stats: {proficiency: 3}
    vulnerable: [thunder]
    immune: [poison, exhaustion, paralyzed, petrified, poisoned, unconscious]
    powers:
      multiattack: {effect: {use: slam, times: 2}}
      multiattack-rock-launch: {effect: {use: rock-launch, times: 2}}
      slam: {attack: +8, range: melee 10 ft, hit: 2d8+5 bludgeoning}
      rock-launch: {attack: +8, range: ranged 60 ft, hit: [1d6+5 bludgeoning, {if: target.size <= large, apply: prone}]}

  efreeti:
    description: Elemental, challenge 11.
    challenge: 11
    level: 17
    size: large
    keywords: [elemental]
    hp: 212
    ac: 17
    speed: 60
    initiative: +1
    abilities: {str: 22, dex: 12, con: 24, int: 16, wis: 15, cha: 19}
    saves: {wis: +6, cha: +8}
    stats: {proficiency: 4, spellAbility: cha, spellDc: 16}
    immune: [fire]
    traits: [hovering-flight, magic-resistance]
    powers:
      multiattack: {effect: {use: heated-blade, times: 3}}
      multiattack-hurl-flame: {effect: {use: hurl-flame, times: 3}}
      heated-blade: {attack: +10, hit: [2d6+6 slashing, 2d12 fire]}
      hurl-flame: {attack: +8, range: ranged 120 ft, hit: 7d6 fire}
    spells: {wall-of-fire: {usage: 1/day, slot: 7}}
    unmodelled: [Invisibility]

  fire-elemental:
    description: Elemental, challenge 5. Those whom it sets burning fight on. It stays out of their spaces.
    challenge: 5
    level: 11
    size: large
    keywords: [elemental]
    hp: 93
    ac: 13
    speed: 50
    initiative: +3
    abilities: {str: 10, dex: 17, con: 16, int: 6, wis: 10, cha: 7}
    stats: {proficiency: 3}
    resist: [bludgeoning, piercing, slashing]
    immune: [fire, poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    powers:
      multiattack: {effect: {use: burn, times: 2}}
      fire-aura:
        action: none
        trigger: end of your turn
        requires: self.standing
        range: close burst 10 ft
        effect: [1d10 fire, {ongoing: 1d4 fire, if: not target.takesOngoing.fire}]
      burn: {attack: +6, hit: [2d6+3 fire, {ongoing: 1d4 fire, if: not target.takesOngoing.fire}]}
    unmodelled: [Fire Form]

  gargoyle:
    description: Elemental, challenge 2.
    challenge: 2
    level: 9
    keywords: [elemental]
    hp: 67
    ac: 15
    speed: 60
    initiative: +2
    abilities: {str: 15, dex: 11, con: 16, int: 6, wis: 11, cha: 7}
    stats: {stealth: 4, proficiency: 2}
    immune: [poison, exhaustion, petrified, poisoned]
    traits: [flyby, flying]
    powers:
      multiattack: {effect: {use: claw, times: 2}}
      claw: {attack: +4, hit: 2d4+2 slashing}

  ice-mephit:
    description: Elemental, challenge 1/2.
    challenge: 1/2
    level: 6
    size: small
    keywords: [elemental]
    hp: 21
    ac: 11
    initiative: +1
    abilities: {str: 7, dex: 13, con: 10, int: 9, wis: 11, cha: 12}
    stats: {stealth: 3, perception: 2, proficiency: 2}
    vulnerable: [fire]
    immune: [cold, poison, exhaustion, poisoned]
    traits: [flying]
    powers:
      death-burst:
        range: close burst 5 ft
        save: con vs 10
        fail: 2d4 cold
        success: half
        action: none
        trigger: you drop
      claw: {attack: +3, hit: [1d4+1 slashing, 1d4 cold]}
      frost-breath: {usage: recharge 6, range: cone 15 ft, save: con vs 10, fail: 3d4 cold, success: half}
    unmodelled: [Fog Cloud]

  invisible-stalker:
    description: Elemental, challenge 6.
    challenge: 6
    level: 13
    size: large
    keywords: [elemental]
    hp: 97
    ac: 14
    speed: 50
    initiative: +7
    abilities: {str: 16, dex: 19, con: 14, int: 10, wis: 15, cha: 11}
    stats: {escapeDc: 13, stealth: 10, perception: 8, proficiency: 3}
    resist: [bludgeoning, piercing, slashing]
    immune: [poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    conditions: [invisible]
    traits: [hovering-flight]
    powers:
      multiattack: {effect: {use: wind-swipe, times: 3}}
      multiattack-vortex:
        effect: [{use: wind-swipe, times: 2}, {use: vortex, target: one enemy, if: target.size <= large}]
      wind-swipe: {attack: +7, hit: 2d6+4 force}
      vortex:
        requires: target.size <= large
        save: con vs 14
        fail:
          - 1d8+3 thunder
          - {apply: grappled, until: you are incapacitated, onEnd: {remove: choked-silent, each: self is creator}}
          - {if: target.grappled by you, apply: choked-silent, until: you are incapacitated}
      vortex-each-turn:
        action: none
        trigger: start of your turn
        range: ranged 120 ft
        target: each enemy
        requires: target.choked-silent by you
        effect: 2d6 thunder
