# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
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
        range: close burst 5 ft
        save: dex vs 11
        fail: 2d6 fire
        success: half
        action: none
        trigger: you drop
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
        range: close burst 10 ft
        save: dex vs 11
        fail: 2d6 fire
        success: half
        action: none
        trigger: you drop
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
        attack: +2
        range: ranged 20/60 ft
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
      flame-spear-ranged: {attack: +7, range: ranged 20/60 ft, hit: [2d8+4 piercing, 2d6 fire]}
      constrict:
        range: melee 10 ft
        requires: target.size <= large
        save: str vs 15
        fail:
          - 2d6+4 bludgeoning
          - 2d6 fire
          - {apply: grappled, until: you are incapacitated, onEnd: {remove: restrained, each: self is creator}}
          - {if: target.grappled by you, apply: restrained, until: you are incapacitated}
        keywords: [sight]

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
        range: close burst 5 ft
        save: dex vs 10
        fail: 2d4 fire
        success: half
        action: none
        trigger: you drop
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
    traits: [counts-holds]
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
        fail:
          - 4d8+4 bludgeoning
          - if: target.size <= large and self.holding-victims < 2
            apply: grappled
            until: you are incapacitated
            onEnd: {remove: restrained, each: self is creator}
          - {if: target.grappled by you, apply: restrained, until: you are incapacitated}
          - {use: count-held}
        success: half
      whelm-each-turn:
        action: none
        trigger: start of your turn
        range: ranged 30 ft
        target: each enemy
        requires: target.grappled by you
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
