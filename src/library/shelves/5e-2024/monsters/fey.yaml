# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  blink-dog:
    description: Fey, challenge 1/4.
    challenge: 1/4
    level: 4
    keywords: [fey]
    hp: 22
    ac: 13
    speed: 40
    initiative: +3
    abilities: {str: 12, dex: 17, con: 12, int: 10, wis: 13, cha: 11}
    stats: {stealth: 5, perception: 5}
    powers:
      bite: {attack: +5, hit: 1d4+3 piercing}
      teleport:
        action: bonus
        usage: recharge 4
        requires: map and nearest > 5
        range: personal
        effect: {teleport: 40 ft, direction: toward}

  bugbear-stalker:
    description: Fey, challenge 3.
    challenge: 3
    level: 10
    keywords: [fey]
    hp: 65
    ac: 15
    initiative: +2
    abilities: {str: 17, dex: 14, con: 14, int: 11, wis: 12, cha: 11}
    saves: {con: +4, wis: +3}
    stats: {escapeDc: 13, stealth: 6, proficiency: 2}
    powers:
      multiattack: {effect: {use: javelin, times: 2}}
      multiattack-javelin-ranged: {effect: {use: javelin-ranged, times: 2}}
      multiattack-morningstar: {effect: {use: morningstar, times: 2}}
      javelin: {range: melee 10 ft, attack: +5, hit: 3d6+3 piercing}
      javelin-ranged: {range: ranged 30/120 ft, attack: +5, hit: 3d6+3 piercing}
      morningstar:
        range: melee 10 ft
        attack: +5
        modifiers: [{advantage: attack, if: target.grappled by you}]
        hit: 2d8+3 piercing
      quick-grapple:
        action: bonus
        keywords: [sight]
        requires: target.size <= medium
        range: melee 10 ft
        save: dex vs 13
        fail: {apply: grappled, until: you are incapacitated}

  bugbear-warrior:
    description: Fey, challenge 1.
    challenge: 1
    level: 6
    keywords: [fey]
    hp: 33
    ac: 14
    initiative: +2
    abilities: {str: 15, dex: 14, con: 13, int: 8, wis: 11, cha: 9}
    stats: {escapeDc: 12, stealth: 6, proficiency: 2}
    powers:
      grab:
        range: melee 10 ft
        attack: +4
        hit: [2d6+2 bludgeoning, {apply: grappled, until: you are incapacitated, if: target.size <= medium}]
      light-hammer:
        range: melee 10 ft
        attack: +4
        modifiers: [{advantage: attack, if: target.grappled by you}]
        hit: 3d4+2 bludgeoning
      light-hammer-ranged:
        range: ranged 20/60 ft
        attack: +4
        modifiers: [{advantage: attack, if: target.grappled by you}]
        hit: 3d4+2 bludgeoning

  centaur-trooper:
    description: Fey, challenge 2. Its trampling charge runs through a line of foes and back to where it began.
    challenge: 2
    level: 6
    size: large
    keywords: [fey]
    hp: 45
    ac: 16
    speed: 50
    initiative: +2
    abilities: {str: 18, dex: 14, con: 14, int: 9, wis: 13, cha: 11}
    stats: {athletics: 6, perception: 3, proficiency: 2}
    powers:
      multiattack: {effect: {use: pike, times: 2}}
      multiattack-longbow: {effect: {use: longbow, times: 2}}
      pike: {range: melee 10 ft, attack: +6, hit: 1d10+4 piercing}
      longbow: {range: ranged 150/600 ft, attack: +4, hit: 1d8+2 piercing}
      trampling-charge:
        action: bonus
        usage: recharge 5
        requires: target.size <= medium
        range: line 25 ft
        target: each enemy
        catches: 2
        save: str vs 14
        fail: [{damage: 1d6+4 bludgeoning, if: target.size <= medium}, {apply: prone, if: target.size <= medium}]

  dryad:
    description: Fey, challenge 1.
    challenge: 1
    level: 5
    keywords: [fey]
    hp: 22
    ac: 16
    initiative: +1
    abilities: {str: 10, dex: 12, con: 11, int: 14, wis: 15, cha: 18}
    stats: {stealth: 5, perception: 4, proficiency: 2, spellAbility: cha, spellDc: 14}
    traits: [magic-resistance]
    powers:
      multiattack-charm-monster: {effect: [{use: vine-lash}, {use: charm-monster, target: strongest enemy}]}
      multiattack-thorn-burst: {effect: [{use: thorn-burst}, {use: charm-monster, target: strongest enemy}]}
      vine-lash: {range: melee 10 ft, attack: +6, hit: 1d8+4 slashing}
      thorn-burst: {range: ranged 60 ft, attack: +6, hit: 1d6+4 piercing}
    spells:
      charm-monster:
        usage: at-will
        fail:
          - {remove: charmed, each: self is creator, target: each enemy within 500 ft}
          - {apply: charmed, until: [it takes damage, end of day]}
      entangle: {usage: 1/day}

  goblin-boss:
    description: Fey, challenge 1.
    challenge: 1
    level: 6
    size: small
    keywords: [fey]
    hp: 21
    ac: 17
    initiative: +2
    abilities: {str: 10, dex: 15, con: 10, int: 10, wis: 8, cha: 10}
    stats: {stealth: 6, proficiency: 2}
    traits: [nimble-escape]
    powers:
      multiattack: {effect: {use: scimitar, times: 2}}
      multiattack-shortbow: {effect: {use: shortbow, times: 2}}
      scimitar: {attack: +4, hit: [1d6+2 slashing, {damage: 1d4 slashing, if: event.advantage}]}
      shortbow: {range: ranged 80/320 ft, attack: +4, hit: [1d6+2 piercing, {damage: 1d4 piercing, if: event.advantage}]}
    unmodelled: [Redirect Attack]

  goblin-minion:
    description: Fey, challenge 1/8.
    challenge: 1/8
    level: 2
    size: small
    keywords: [fey]
    hp: 7
    ac: 12
    initiative: +2
    abilities: {str: 8, dex: 15, con: 10, int: 10, wis: 8, cha: 8}
    stats: {stealth: 6}
    traits: [nimble-escape]
    powers:
      dagger: {attack: +4, hit: 1d4+2 piercing}
      dagger-ranged: {range: ranged 20/60 ft, attack: +4, hit: 1d4+2 piercing}

  goblin-warrior:
    description: Fey, challenge 1/4.
    challenge: 1/4
    level: 3
    size: small
    keywords: [fey]
    hp: 10
    ac: 15
    initiative: +2
    abilities: {str: 8, dex: 15, con: 10, int: 10, wis: 8, cha: 8}
    stats: {stealth: 6}
    traits: [nimble-escape]
    powers:
      scimitar: {attack: +4, hit: [1d6+2 slashing, {damage: 1d4 slashing, if: event.advantage}]}
      shortbow: {range: ranged 80/320 ft, attack: +4, hit: [1d6+2 piercing, {damage: 1d4 piercing, if: event.advantage}]}

  green-hag:
    description: Fey, challenge 3.
    challenge: 3
    level: 11
    keywords: [fey]
    hp: 82
    ac: 17
    initiative: +1
    abilities: {str: 18, dex: 12, con: 16, int: 13, wis: 14, cha: 14}
    stats: {stealth: 3, perception: 4, proficiency: 2, spellAbility: wis, spellDc: 12, spellAttack: 4}
    powers:
      multiattack: {effect: {use: claw, times: 2}}
      claw: {attack: +6, hit: [1d8+4 slashing, 1d6 poison]}
    spells: {invisibility: {usage: at-will, target: self}, ray-of-sickness: {usage: at-will, slot: 3}}

  hobgoblin-captain:
    description: Fey, challenge 3.
    challenge: 3
    level: 9
    keywords: [fey]
    hp: 58
    ac: 17
    initiative: +4
    abilities: {str: 15, dex: 14, con: 14, int: 12, wis: 10, cha: 13}
    stats: {proficiency: 2}
    powers:
      multiattack: {effect: {use: greatsword, times: 2}}
      multiattack-longbow: {effect: {use: longbow, times: 2}}
      greatsword: {attack: +4, hit: [2d6+2 slashing, 1d6 poison]}
      longbow: {range: ranged 150/600 ft, attack: +4, hit: [1d8+2 piercing, 2d4 poison]}
      aura-of-authority:
        action: none
        trigger: start of combat
        range: close burst 10 ft
        effect:
          zone:
            affects: you and each ally
            follows: self
            modifiers: [{advantage: [attack, saves], if: not creator.incapacitated}]

  hobgoblin-warrior:
    description: Fey, challenge 1/2.
    challenge: 1/2
    level: 2
    keywords: [fey]
    hp: 11
    ac: 18
    initiative: +3
    abilities: {str: 13, dex: 12, con: 12, int: 10, wis: 10, cha: 9}
    traits: [pack-tactics]
    powers:
      longsword: {attack: +3, hit: 2d10+1 slashing}
      longbow: {range: ranged 150/600 ft, attack: +3, hit: [1d8+1 piercing, 3d4 poison]}

  satyr:
    description: Fey, challenge 1/2.
    challenge: 1/2
    level: 7
    keywords: [fey]
    hp: 31
    ac: 13
    speed: 40
    initiative: +3
    abilities: {str: 12, dex: 16, con: 11, int: 12, wis: 10, cha: 14}
    stats: {stealth: 5, perception: 2, proficiency: 2}
    traits: [magic-resistance]
    powers:
      hooves: {attack: +5, hit: [1d4+3 bludgeoning, {push: 10 ft, if: target.size <= medium}]}
      mockery: {keywords: [sight], range: ranged 90 ft, save: wis vs 12, fail: 1d6+2 psychic}

  sea-hag:
    description: Fey, challenge 2.
    challenge: 2
    level: 7
    keywords: [fey]
    hp: 52
    ac: 14
    initiative: +1
    abilities: {str: 16, dex: 13, con: 16, int: 12, wis: 12, cha: 13}
    stats: {proficiency: 2}
    powers:
      claw: {attack: +5, hit: 2d6+3 slashing}
      death-glare:
        usage: recharge 5
        keywords: [sight]
        requires: target.frightened
        range: ranged 30 ft
        save: wis vs 11
        fail: [{lose: target.hp, if: target.hp <= 20}, {damage: 3d8 psychic, if: target.hp > 20}]
      vile-appearance:
        action: none
        trigger: start of an enemy's turn
        requires: self.standing and (target.beast or target.humanoid) and not target.blinded and not target.inured by you
        range: ranged 30 ft
        save: wis vs 11
        fail: {apply: frightened, until: start of its next turn}
        success: {apply: inured}

  sprite:
    description: Fey, challenge 1/4.
    challenge: 1/4
    level: 4
    size: tiny
    keywords: [fey]
    hp: 10
    ac: 15
    speed: 40
    initiative: +4
    abilities: {str: 3, dex: 18, con: 10, int: 14, wis: 13, cha: 11}
    stats: {stealth: 8, perception: 3}
    traits: [flying]
    powers:
      needle-sword: {attack: +6, hit: 1d4+4 piercing}
      enchanting-bow:
        range: ranged 40/160 ft
        attack: +6
        hit: [1 piercing, {apply: charmed, until: start of your next turn}]
    spells: {invisibility: {usage: at-will, target: self}}

  worg:
    description: Fey, challenge 1/2.
    challenge: 1/2
    level: 4
    size: large
    keywords: [fey]
    hp: 26
    ac: 13
    speed: 50
    initiative: +1
    abilities: {str: 16, dex: 13, con: 13, int: 7, wis: 11, cha: 8}
    stats: {perception: 4}
    powers:
      bite:
        attack: +5
        hit:
          - 1d8+3 piercing
          - {modifier: {advantage: attacksAgainst}, until: [it is hit or missed, start of your next turn]}
