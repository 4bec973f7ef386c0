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
      thunderous-slam: {range: melee 10 ft, attack: +8, hit: 2d8+5 thunder}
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
    stats: {proficiency: 4, spellAbility: cha, spellDc: 17}
    immune: [lightning, thunder]
    traits: [hovering-flight, magic-resistance]
    powers:
      multiattack: {effect: {use: storm-blade, times: 3}}
      multiattack-storm-bolt: {effect: {use: storm-bolt, times: 3}}
      storm-blade: {attack: +9, hit: [2d6+5 slashing, 2d6 lightning]}
      storm-bolt: {range: ranged 120 ft, attack: +9, hit: [3d8 thunder, {if: target.size <= large, apply: prone}]}
      create-whirlwind:
        range: burst 20 ft within 120 ft
        save: str vs 17
        fail: {apply: restrained, ongoing: 6d6 thunder, until: [save ends, concentration]}
    spells: {invisibility: {usage: 1/day}}
    unmodelled: [Moving the whirlwind]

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
        action: none
        trigger: you drop
        range: close burst 5 ft
        save: dex vs 10
        fail: 2d4 bludgeoning
        success: half
      claw: {attack: +4, hit: 1d4+2 slashing}
      blinding-breath:
        usage: recharge 6
        range: cone 15 ft
        save: dex vs 10
        fail: {apply: blinded, until: end of your next turn}
    spells: {sleep: {usage: 1/day}}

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
      slam: {range: melee 10 ft, attack: +8, hit: 2d8+5 bludgeoning}
      rock-launch: {range: ranged 60 ft, attack: +8, hit: [1d6+5 bludgeoning, {if: target.size <= large, apply: prone}]}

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
      hurl-flame: {range: ranged 120 ft, attack: +8, hit: 7d6 fire}
    spells: {invisibility: {usage: 1/day}, wall-of-fire: {usage: 1/day, slot: 7}}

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
        action: none
        trigger: you drop
        range: close burst 5 ft
        save: con vs 10
        fail: 2d4 cold
        success: half
      claw: {attack: +3, hit: [1d4+1 slashing, 1d4 cold]}
      frost-breath: {usage: recharge 6, range: cone 15 ft, save: con vs 10, fail: 3d4 cold, success: half}
    spells: {fog-cloud: {usage: 1/day}}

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
        requires: target.choked-silent by you
        range: ranged 120 ft
        target: each enemy
        effect: 2d6 thunder

  magma-mephit:
    description: Elemental, challenge 1/2.
    challenge: 1/2
    level: 4
    size: small
    keywords: [elemental]
    hp: 18
    ac: 11
    initiative: +1
    abilities: {str: 8, dex: 12, con: 12, int: 7, wis: 10, cha: 10}
    stats: {stealth: 3}
    vulnerable: [cold]
    immune: [fire, poison, exhaustion, poisoned]
    traits: [flying]
    powers:
      death-burst:
        action: none
        trigger: you drop
        range: close burst 5 ft
        save: dex vs 11
        fail: 2d6 fire
        success: half
      claw: {attack: +3, hit: [1d4+1 slashing, 1d6 fire]}
      fire-breath: {usage: recharge 6, range: cone 15 ft, save: dex vs 11, fail: 2d6 fire, success: half}

  magmin:
    description: Elemental, challenge 1/2. Those whom it sets burning fight on.
    challenge: 1/2
    level: 3
    size: small
    keywords: [elemental]
    hp: 13
    ac: 14
    initiative: +2
    abilities: {str: 7, dex: 15, con: 12, int: 8, wis: 11, cha: 10}
    immune: [fire]
    powers:
      death-burst:
        action: none
        trigger: you drop
        range: close burst 10 ft
        save: dex vs 11
        fail: 2d6 fire
        success: half
      touch: {attack: +4, hit: [2d4+2 fire, {ongoing: 1d4 fire, if: not target.takesOngoing.fire}]}

  merfolk-skirmisher:
    description: Elemental, challenge 1/8.
    challenge: 1/8
    level: 2
    keywords: [elemental]
    hp: 11
    ac: 11
    speed: 10
    initiative: +1
    abilities: {str: 10, dex: 13, con: 12, int: 11, wis: 14, cha: 12}
    powers:
      ocean-spear:
        attack: +2
        hit: [1d6 piercing, 1d4 cold, {until: end of its next turn, modifier: {add: -10, to: speed}}]
      ocean-spear-ranged:
        range: ranged 20/60 ft
        attack: +2
        hit: [1d6 piercing, 1d4 cold, {until: end of its next turn, modifier: {add: -10, to: speed}}]

  salamander:
    description: Elemental, challenge 5.
    challenge: 5
    level: 12
    size: large
    keywords: [elemental]
    hp: 90
    ac: 15
    initiative: +2
    abilities: {str: 18, dex: 14, con: 15, int: 11, wis: 10, cha: 12}
    stats: {escapeDc: 14, proficiency: 3}
    vulnerable: [cold]
    immune: [fire]
    powers:
      multiattack: {effect: {use: flame-spear, times: 2}}
      multiattack-flame-spear-ranged: {effect: {use: flame-spear-ranged, times: 2}}
      multiattack-constrict: {effect: [{use: flame-spear}, {use: constrict, target: one enemy, if: target.size <= large}]}
      fire-aura:
        action: none
        trigger: end of your turn
        requires: self.standing
        range: close burst 5 ft
        target: each enemy
        effect: 2d6 fire
      flame-spear: {attack: +7, hit: [2d8+4 piercing, 2d6 fire]}
      flame-spear-ranged: {range: ranged 20/60 ft, attack: +7, hit: [2d8+4 piercing, 2d6 fire]}
      constrict:
        keywords: [sight]
        requires: target.size <= large
        range: melee 10 ft
        save: str vs 15
        fail: [2d6+4 bludgeoning, 2d6 fire, {use: grab-and-restrain}]

  steam-mephit:
    description: Elemental, challenge 1/4.
    challenge: 1/4
    level: 5
    size: small
    keywords: [elemental]
    hp: 17
    ac: 10
    initiative: +0
    abilities: {str: 5, dex: 11, con: 10, int: 11, wis: 10, cha: 12}
    stats: {stealth: 2, proficiency: 2}
    immune: [fire, poison, exhaustion, poisoned]
    traits: [flying]
    modifiers: {blurred-form: {disadvantage: attacksAgainst, if: not self.incapacitated}}
    powers:
      death-burst:
        action: none
        trigger: you drop
        range: close burst 5 ft
        save: dex vs 10
        fail: 2d4 fire
        success: half
      claw: {attack: +2, hit: [1d4 slashing, 1d4 fire]}
      steam-breath:
        usage: recharge 6
        range: cone 15 ft
        save: con vs 10
        fail: [2d4 fire, {until: end of your next turn, modifier: {add: -10, to: speed}}]
        success: half

  water-elemental:
    description: Elemental, challenge 5.
    challenge: 5
    level: 12
    size: large
    keywords: [elemental]
    hp: 114
    ac: 14
    initiative: +2
    abilities: {str: 18, dex: 14, con: 18, int: 5, wis: 10, cha: 8}
    stats: {proficiency: 3, escapeDc: 14}
    resist: [acid, fire]
    immune: [poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits: [grasping]
    powers:
      multiattack: {effect: {use: slam, times: 2}}
      slam: {attack: +7, hit: [2d8+4 bludgeoning, {if: target.size <= medium, apply: prone}]}
      freeze:
        action: none
        trigger: you take damage
        requires: event.cold and map
        range: personal
        effect: {modifier: {add: -20, to: speed}, until: end of its next turn}
      whelm:
        usage: recharge 4
        target: up to 2 enemies
        save: str vs 15
        fail: [4d8+4 bludgeoning, {use: grab-and-restrain, if: target.size <= large and self.keeping-hold < 2}]
        success: half
      whelm-each-turn:
        action: none
        trigger: start of your turn
        requires: target.grappled by you
        range: ranged 30 ft
        target: each enemy
        effect: 2d8 bludgeoning

  xorn:
    description: Elemental, challenge 5.
    challenge: 5
    level: 8
    keywords: [elemental]
    hp: 84
    ac: 19
    speed: 20
    initiative: +0
    abilities: {str: 17, dex: 10, con: 22, int: 11, wis: 10, cha: 11}
    stats: {stealth: 6, perception: 6}
    immune: [poison, paralyzed, petrified, poisoned]
    powers:
      multiattack: {effect: [{use: bite}, {use: claw, times: 3}]}
      bite: {attack: +6, hit: 4d6+3 piercing}
      claw: {attack: +6, hit: 1d10+3 slashing}
      charge: {action: bonus, requires: map and nearest > 5, range: personal, effect: {move: speed, direction: toward}}
