# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  air-elemental:
    description: Elemental, challenge 5. Its whirlwind catches two enemies within 5 feet.
    challenge: 5
    level: 12
    size: large
    keywords: [elemental]
    hp: 90
    ac: 15
    speed: 90
    abilities: {str: 14, dex: 20, con: 14, int: 6, wis: 10, cha: 6}
    resist: [lightning, thunder, bludgeoning and piercing and slashing from nonmagical attacks]
    immune: [poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits: [hovering-flight]
    powers:
      slam: {times: 2, keywords: weapon, attack: +8, hit: 2d8+5 bludgeoning}
      whirlwind:
        usage: recharge 4
        target: up to 2 enemies
        save: str vs 13
        fail: [3d8+2 bludgeoning, {push: 20 ft}, {apply: prone}]
        success: half

  azer:
    description: Elemental, challenge 2.
    challenge: 2
    level: 6
    keywords: [elemental]
    hp: 39
    ac: 17
    abilities: {str: 17, dex: 12, con: 15, int: 12, wis: 13, cha: 10}
    saves: {con: +4}
    immune: [fire, poison, poisoned]
    powers:
      warhammer: {keywords: weapon, attack: +5, hit: [1d8+3 bludgeoning, 1d6 fire]}
      heated-body: {action: none, trigger: you are hit, requires: event.melee and event.adjacent, effect: 1d10 fire}

  djinni:
    description: Elemental, challenge 11. Its whirlwind catches one enemy, and stays there.
    challenge: 11
    level: 14
    size: large
    keywords: [elemental]
    hp: 161
    ac: 17
    speed: 90
    abilities: {str: 21, dex: 15, con: 22, int: 15, wis: 16, cha: 20}
    saves: {dex: +6, wis: +7, cha: +9}
    stats: {spellAbility: cha, spellDc: 17, spellAttack: +9, casterLevel: 11}
    immune: [lightning, thunder]
    traits: [flying]
    spells: {thunderwave: {usage: at-will}, invisibility: {usage: 1/day}, plane-shift: {usage: 1/day}}
    powers:
      scimitar: {times: 3, keywords: weapon, attack: +9, hit: [2d6+5 slashing, 1d6 lightning]}
      create-whirlwind:
        keywords: [magical, sight]
        range: ranged 120 ft
        save: str vs 18
        fail: {apply: caught-fast 18, until: concentration}

  dust-mephit:
    description: Elemental, challenge 1/2.
    challenge: 1/2
    level: 5
    size: small
    keywords: [elemental]
    hp: 17
    ac: 12
    abilities: {str: 5, dex: 14, con: 10, int: 9, wis: 11, cha: 10}
    stats: {perception: +2, spellAbility: cha, spellDc: 10, spellAttack: +2, casterLevel: 1}
    vulnerable: [fire]
    immune: [poison, poisoned]
    traits: [flying]
    spells: {sleep: {usage: 1/day}}
    powers:
      claws: {keywords: weapon, attack: +4, hit: 1d4+2 slashing}
      blinding-breath:
        usage: recharge 6
        range: cone 15 ft
        save: dex vs 10
        fail: {apply: blinded, until: [save ends, 1 minute], save: dex vs 10}
      death-burst:
        action: none
        trigger: you drop
        range: close burst 5 ft
        save: con vs 10
        fail: {apply: blinded, until: [save ends, 1 minute], save: con vs 10}

  earth-elemental:
    description: Elemental, challenge 5.
    challenge: 5
    level: 12
    size: large
    keywords: [elemental]
    hp: 126
    ac: 17
    abilities: {str: 20, dex: 8, con: 20, int: 5, wis: 10, cha: 5}
    resist: [bludgeoning and piercing and slashing from nonmagical attacks]
    vulnerable: [thunder]
    immune: [poison, exhaustion, paralyzed, petrified, poisoned, unconscious]
    powers:
      slam: {times: 2, keywords: weapon, range: melee 10 ft, attack: +8, hit: 2d8+5 bludgeoning}

  efreeti:
    description: Elemental, challenge 11.
    challenge: 11
    level: 16
    size: large
    keywords: [elemental]
    hp: 200
    ac: 17
    speed: 60
    abilities: {str: 22, dex: 12, con: 24, int: 16, wis: 15, cha: 16}
    saves: {int: +7, wis: +6, cha: +7}
    stats: {spellAbility: cha, spellDc: 15, spellAttack: +7, casterLevel: 11}
    immune: [fire]
    traits: [flying]
    spells:
      enlarge-reduce: {usage: 3/day}
      invisibility: {usage: 1/day}
      plane-shift: {usage: 1/day}
      wall-of-fire: {usage: 1/day}
    powers:
      scimitar: {times: 2, keywords: weapon, attack: +10, hit: [2d6+6 slashing, 2d6 fire]}
      hurl-flame: {times: 2, keywords: magical, range: ranged 120 ft, attack: +7, hit: 5d6 fire}

  fire-elemental:
    description: Elemental, challenge 5. Once a turn it sweeps through one enemy's space.
    challenge: 5
    level: 12
    size: large
    keywords: [elemental]
    hp: 102
    ac: 13
    speed: 50
    abilities: {str: 10, dex: 17, con: 16, int: 6, wis: 10, cha: 7}
    resist: [bludgeoning and piercing and slashing from nonmagical attacks]
    immune: [fire, poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    powers:
      multiattack: {effect: {use: touch, times: 2}}
      touch: {keywords: [weapon, touch-lingering], attack: +6, hit: [2d6+3 fire, {use: ignite}]}
      sweep-through: {action: free, effect: [1d10 fire, {use: ignite}]}
      ignite: {keywords: igniting, effect: {apply: set-alight, ongoing: 1d10 fire}}
      fire-form: {action: none, trigger: you are hit, requires: event.melee and event.adjacent, effect: 1d10 fire}

  gargoyle:
    description: Elemental, challenge 2.
    challenge: 2
    level: 7
    keywords: [elemental]
    hp: 52
    ac: 15
    speed: 60
    abilities: {str: 15, dex: 11, con: 16, int: 6, wis: 11, cha: 7}
    resist: [bludgeoning and piercing and slashing from nonmagical attacks that aren't adamantine]
    immune: [poison, exhaustion, petrified, poisoned]
    traits: [flying]
    powers:
      multiattack: {effect: [{use: bite}, {use: claws}]}
      bite: {keywords: weapon, attack: +4, hit: 1d6+2 piercing}
      claws: {keywords: weapon, attack: +4, hit: 1d6+2 slashing}

  ice-mephit:
    description: Elemental, challenge 1/2.
    challenge: 1/2
    level: 6
    size: small
    keywords: [elemental]
    hp: 21
    ac: 11
    abilities: {str: 7, dex: 13, con: 10, int: 9, wis: 11, cha: 12}
    stats: {perception: +2, spellAbility: cha, spellDc: 11, spellAttack: +3, casterLevel: 1}
    vulnerable: [bludgeoning, fire]
    immune: [cold, poison, poisoned]
    traits: [flying]
    spells: {fog-cloud: {usage: 1/day}}
    powers:
      claws: {keywords: weapon, attack: +3, hit: [1d4+1 slashing, 1d4 cold]}
      frost-breath: {usage: recharge 6, range: cone 15 ft, save: dex vs 10, fail: 2d4 cold, success: half}
      death-burst:
        action: none
        trigger: you drop
        range: close burst 5 ft
        save: dex vs 10
        fail: 1d8 slashing
        success: half

  invisible-stalker:
    description: Elemental, challenge 6.
    challenge: 6
    level: 16
    keywords: [elemental]
    hp: 104
    ac: 14
    speed: 50
    abilities: {str: 16, dex: 19, con: 14, int: 10, wis: 15, cha: 11}
    stats: {perception: +8}
    resist: [bludgeoning and piercing and slashing from nonmagical attacks]
    immune: [poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits: [hovering-flight]
    conditions: [invisible]
    powers:
      slam: {times: 2, keywords: weapon, attack: +6, hit: 2d6+3 bludgeoning}

  magma-mephit:
    description: Elemental, challenge 1/2.
    challenge: 1/2
    level: 5
    size: small
    keywords: [elemental]
    hp: 22
    ac: 11
    abilities: {str: 8, dex: 12, con: 12, int: 7, wis: 10, cha: 10}
    stats: {spellAbility: cha, spellDc: 10, spellAttack: +2, casterLevel: 1}
    vulnerable: [cold]
    immune: [fire, poison, poisoned]
    traits: [flying]
    spells: {heat-metal: {usage: 1/day}}
    powers:
      claws: {keywords: weapon, attack: +3, hit: [1d4+1 slashing, 1d4 fire]}
      fire-breath: {usage: recharge 6, range: cone 15 ft, save: dex vs 11, fail: 2d6 fire, success: half}
      death-burst:
        action: none
        trigger: you drop
        range: close burst 5 ft
        save: dex vs 11
        fail: 2d6 fire
        success: half

  magmin:
    description: Elemental, challenge 1/2.
    challenge: 1/2
    level: 2
    size: small
    keywords: [elemental]
    hp: 9
    ac: 14
    abilities: {str: 7, dex: 15, con: 12, int: 8, wis: 11, cha: 10}
    resist: [bludgeoning and piercing and slashing from nonmagical attacks]
    immune: [fire]
    powers:
      touch: {keywords: weapon, attack: +4, hit: [2d6 fire, {use: ignite}]}
      ignite: {keywords: igniting, effect: {apply: set-alight, ongoing: 1d6 fire}}
      death-burst:
        action: none
        trigger: you drop
        range: close burst 10 ft
        save: dex vs 11
        fail: 2d6 fire
        success: half

  salamander:
    description: Elemental, challenge 5.
    challenge: 5
    level: 12
    size: large
    keywords: [elemental]
    hp: 90
    ac: 15
    abilities: {str: 18, dex: 14, con: 15, int: 11, wis: 10, cha: 12}
    stats: {escapeDc: 14}
    resist: [bludgeoning and piercing and slashing from nonmagical attacks]
    vulnerable: [cold]
    immune: [fire]
    traits: [grasping]
    powers:
      multiattack:
        effect: [{use: spear}, {use: tail, target: one enemy, if: target.grappled by you or not self.keeping-hold}]
      spear: {keywords: weapon, attack: +7, hit: [2d8+4 piercing, 1d6 fire]}
      thrown-spear:
        usage: encounter
        keywords: weapon
        range: ranged 20/60 ft
        requires: target.aloft or target.hovering
        attack: +7
        ability: str
        hit: [2d6+4 piercing, 1d6 fire]
      tail:
        keywords: weapon
        range: melee 10 ft
        requires: target.grappled by you or not self.keeping-hold
        attack: +7
        modifiers: [{succeed: attack, if: target.grappled by you}]
        hit: [2d6+4 bludgeoning, 2d6 fire, {use: grab-and-restrain}]
      heated-body: {action: none, trigger: you are hit, requires: event.melee and event.adjacent, effect: 2d6 fire}

  steam-mephit:
    description: Elemental, challenge 1/4.
    challenge: 1/4
    level: 6
    size: small
    keywords: [elemental]
    hp: 21
    ac: 10
    abilities: {str: 5, dex: 11, con: 10, int: 11, wis: 10, cha: 12}
    stats: {spellAbility: cha, spellDc: 11, spellAttack: +3, casterLevel: 1}
    immune: [fire, poison, poisoned]
    traits: [flying]
    spells: {blur: {usage: 1/day}}
    powers:
      claws: {keywords: weapon, attack: +2, hit: [1d4 slashing, 1d4 fire]}
      steam-breath: {usage: recharge 6, range: cone 15 ft, save: dex vs 10, fail: 1d8 fire, success: half}
      death-burst: {action: none, trigger: you drop, range: close burst 5 ft, save: dex vs 10, fail: 1d8 fire}

  water-elemental:
    description: Elemental, challenge 5. It whelms up to two enemies within 5 feet.
    challenge: 5
    level: 12
    size: large
    keywords: [elemental]
    hp: 114
    ac: 14
    abilities: {str: 18, dex: 14, con: 18, int: 5, wis: 10, cha: 8}
    stats: {escapeDc: 14}
    resist: [acid, bludgeoning and piercing and slashing from nonmagical attacks]
    immune: [poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits: [grasping]
    powers:
      slam: {times: 2, keywords: weapon, attack: +7, hit: 2d8+4 bludgeoning}
      whelm:
        usage: recharge 4
        target: up to 2 enemies
        save: str vs 15
        fail: [2d8+4 bludgeoning, {use: grab-and-restrain, if: target.size <= large and self.keeping-hold < 2}]
      crush:
        action: none
        trigger: start of your turn
        target: each enemy
        requires: target.grappled by you
        effect: 2d8+4 bludgeoning
      freeze:
        action: none
        trigger: you take damage
        range: personal
        requires: map and event.cold
        effect: {modifier: {add: -20, to: speed}, until: end of its next turn}

  xorn:
    description: Elemental, challenge 5.
    challenge: 5
    level: 7
    keywords: [elemental]
    hp: 73
    ac: 19
    speed: 20
    abilities: {str: 17, dex: 10, con: 22, int: 11, wis: 10, cha: 11}
    stats: {perception: +6}
    resist: [piercing and slashing from nonmagical attacks that aren't adamantine]
    powers:
      multiattack: {effect: [{use: claw, times: 3}, {use: bite}]}
      bite: {keywords: weapon, attack: +6, hit: 3d6+3 piercing}
      claw: {keywords: weapon, attack: +6, hit: 1d6+3 slashing}
