# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  barbed-devil:
    description: Fiend, challenge 5.
    challenge: 5
    level: 13
    keywords: [fiend, devil]
    hp: 110
    ac: 15
    initiative: +3
    abilities: {str: 16, dex: 17, con: 18, int: 12, wis: 14, cha: 14}
    saves: {str: +6, con: +7, wis: +5, cha: +5}
    stats: {escapeDc: 13, perception: 8, proficiency: 3}
    resist: [cold]
    immune: [fire, poison, poisoned]
    traits: [grasping, magic-resistance]
    powers:
      multiattack: {effect: [{use: claws}, {use: tail}]}
      multiattack-hurl-flame: {effect: {use: hurl-flame, times: 2}}
      claws: {attack: +6, hit: [2d6+3 piercing, {use: grab, if: target.size <= large and self.keeping-hold < 1}]}
      tail: {range: melee 10 ft, attack: +6, hit: 2d10+3 slashing}
      hurl-flame: {range: ranged 150 ft, attack: +5, hit: 5d6 fire}
      barbed-hide:
        action: none
        trigger: start of your turn
        requires: target.grappled by you or self.grappled by target
        range: ranged 30 ft
        target: each enemy
        effect: 1d10 piercing

  bearded-devil:
    description: Fiend, challenge 3.
    challenge: 3
    level: 9
    keywords: [fiend, devil]
    hp: 58
    ac: 13
    initiative: +2
    abilities: {str: 16, dex: 15, con: 15, int: 9, wis: 11, cha: 14}
    saves: {str: +5, con: +4, cha: +4}
    stats: {proficiency: 2}
    resist: [cold]
    immune: [fire, poison, frightened, poisoned]
    traits: [magic-resistance]
    powers:
      multiattack: {effect: [{use: beard}, {use: infernal-glaive}]}
      beard:
        attack: +5
        hit:
          - 1d8+3 piercing
          - {apply: poisoned, until: start of your next turn, onEnd: {remove: past-healing, each: self is creator}}
          - {if: target.poisoned by you, apply: past-healing, until: start of your next turn}
      infernal-glaive:
        range: melee 10 ft
        attack: +5
        hit: [1d10+3 slashing, {use: infernal-wound, if: not target.bleeding-infernally}]
      infernal-wound:
        keywords: [infernal]
        requires: self.using.infernal-glaive
        range: melee 10 ft
        save: con vs 12
        fail:
          apply: bleeding-infernally
          value: 12
          ongoing: 1d10
          until: [1 minute, a creature uses a power]
          untilIf: event.healing and event.spell and event.target is self

  bone-devil:
    description: Fiend, challenge 9.
    challenge: 9
    level: 17
    size: large
    keywords: [fiend, devil]
    hp: 161
    ac: 16
    speed: 40
    initiative: +7
    abilities: {str: 18, dex: 16, con: 18, int: 13, wis: 14, cha: 16}
    saves: {str: +8, int: +5, wis: +6, cha: +7}
    stats: {proficiency: 4}
    resist: [cold]
    immune: [fire, poison, poisoned]
    traits: [flying, magic-resistance]
    powers:
      multiattack: {effect: [{use: claw, times: 2}, {use: infernal-sting}]}
      claw: {range: melee 10 ft, attack: +8, hit: 2d8+4 slashing}
      infernal-sting:
        range: melee 10 ft
        attack: +8
        hit:
          - 2d10+4 piercing
          - 4d8 poison
          - {apply: poisoned, until: start of your next turn, onEnd: {remove: past-healing, each: self is creator}}
          - {if: target.poisoned by you, apply: past-healing, until: start of your next turn}

  chain-devil:
    description: Fiend, challenge 8.
    challenge: 8
    level: 10
    keywords: [fiend, devil]
    hp: 85
    ac: 15
    initiative: +5
    abilities: {str: 18, dex: 15, con: 18, int: 11, wis: 12, cha: 14}
    saves: {con: +7, wis: +4}
    stats: {escapeDc: 14, proficiency: 3}
    resist: [bludgeoning, cold, piercing, slashing]
    immune: [fire, poison, poisoned]
    traits: [grasping, magic-resistance]
    powers:
      multiattack: {effect: [{use: chain, times: 2}, {use: conjure-infernal-chain}]}
      chain:
        range: melee 10 ft
        attack: +7
        hit: [2d6+4 slashing, {use: grab-and-restrain, if: target.size <= large and self.keeping-hold < 2}]
      conjure-infernal-chain:
        keywords: [sight]
        range: ranged 60 ft
        save: dex vs 15
        fail: [2d4+4 fire, {apply: restrained, until: end of your next turn}, {pull: 30 ft, if: target.size <= large}]
      unnerving-gaze:
        action: reaction
        trigger: start of an enemy's turn
        requires: not target.blinded and not target.inured by you
        range: ranged 30 ft
        save: wis vs 15
        fail: {apply: frightened, until: end of turn}
        success: {apply: inured}

  erinyes:
    description: Fiend, challenge 12. Nobody tries to cut its rope, which has 90 hit points.
    challenge: 12
    level: 21
    keywords: [fiend, devil]
    hp: 178
    ac: 18
    speed: 60
    initiative: +7
    abilities: {str: 18, dex: 16, con: 18, int: 14, wis: 14, cha: 18}
    saves: {dex: +7, con: +8, cha: +8}
    stats: {parryBonus: 4, perception: 6, proficiency: 4}
    resist: [cold]
    immune: [fire, poison, poisoned]
    traits: [flying, magic-resistance, parrying, truesight]
    powers:
      multiattack: {effect: [{use: withering-sword, times: 3}, {use: entangling-rope, target: one enemy}]}
      withering-sword: {attack: +8, hit: [2d8+4 slashing, 2d10 necrotic]}
      entangling-rope:
        keywords: [sight]
        range: ranged 120 ft
        save: str vs 16
        fail: [{remove: roped, target: each enemy within 500 ft, each: self is creator}, 4d6 force, {apply: roped}]
        success: {remove: roped, target: each enemy within 500 ft, each: self is creator}

  horned-devil:
    description: Fiend, challenge 11.
    challenge: 11
    level: 19
    size: large
    keywords: [fiend, devil]
    hp: 199
    ac: 18
    speed: 60
    initiative: +7
    abilities: {str: 22, dex: 17, con: 21, int: 12, wis: 16, cha: 18}
    saves: {str: +10, dex: +7, wis: +7, cha: +8}
    stats: {proficiency: 4}
    resist: [cold]
    immune: [fire, poison, poisoned]
    traits: [flying, magic-resistance]
    powers:
      multiattack: {effect: {use: searing-fork, times: 3}}
      multiattack-hurl-flame: {effect: {use: hurl-flame, times: 3}}
      multiattack-infernal-tail: {effect: [{use: searing-fork, times: 2}, {use: infernal-tail}]}
      searing-fork: {range: melee 10 ft, attack: +10, hit: [2d8+6 piercing, 2d8 fire]}
      hurl-flame: {range: ranged 150 ft, attack: +8, hit: 5d8+4 fire}
      infernal-tail:
        keywords: [infernal, sight]
        range: melee 10 ft
        save: dex vs 17
        fail:
          - 1d8+6 necrotic
          - if: not target.bleeding-infernally
            apply: bleeding-infernally
            value: 17
            ongoing: 3d6
            until: [1 minute, a creature uses a power]
            untilIf: event.healing and event.spell and event.target is self

  ice-devil:
    description: Fiend, challenge 14.
    challenge: 14
    level: 24
    size: large
    keywords: [fiend, devil]
    hp: 228
    ac: 18
    speed: 40
    initiative: +7
    abilities: {str: 21, dex: 14, con: 18, int: 18, wis: 15, cha: 18}
    saves: {dex: +7, con: +9, wis: +7, cha: +9}
    stats: {perception: 7, proficiency: 5, spellDc: 17, spellAbility: int}
    immune: [cold, fire, poison, poisoned]
    traits: [blindsight, magic-resistance]
    powers:
      multiattack: {effect: {use: ice-spear, times: 3}}
      multiattack-ice-spear-ranged: {effect: {use: ice-spear-ranged, times: 3}}
      multiattack-tail: {effect: [{use: ice-spear, times: 2}, {use: tail}]}
      ice-spear:
        attack: +10
        hit:
          - 2d8+5 piercing
          - 3d6 cold
          - {until: end of its next turn, apply: rooted-by-frost, modifier: {add: -10, to: speed}}
      ice-spear-ranged:
        range: ranged 30/120 ft
        attack: +10
        hit:
          - 2d8+5 piercing
          - 3d6 cold
          - {until: end of its next turn, apply: rooted-by-frost, modifier: {add: -10, to: speed}}
      tail: {range: melee 10 ft, attack: +10, hit: [3d6+5 bludgeoning, 4d8 cold]}
    spells: {wall-of-ice: {usage: recharge 6, slot: 8}}

  imp:
    description: Fiend, challenge 1.
    challenge: 1
    level: 6
    size: tiny
    keywords: [fiend, devil]
    hp: 21
    ac: 13
    speed: 40
    initiative: +3
    abilities: {str: 6, dex: 17, con: 13, int: 11, wis: 12, cha: 14}
    stats: {stealth: 5, proficiency: 2}
    resist: [cold]
    immune: [fire, poison, poisoned]
    traits: [flying, magic-resistance]
    powers: {sting: {attack: +5, hit: [1d6+3 piercing, 2d6 poison]}}
    spells: {invisibility: {usage: at-will, target: self}}

  lemure:
    description: Fiend, challenge 0.
    challenge: 0
    level: 2
    keywords: [fiend, devil]
    hp: 9
    ac: 9
    speed: 20
    initiative: -3
    abilities: {str: 10, dex: 5, con: 11, int: 1, wis: 11, cha: 3}
    resist: [cold]
    immune: [fire, poison, charmed, frightened, poisoned]
    powers: {vile-slime: {attack: +2, hit: 1d4 poison}}

  pit-fiend:
    description: Fiend, challenge 20.
    challenge: 20
    level: 27
    size: large
    keywords: [fiend, devil]
    hp: 337
    ac: 21
    speed: 60
    initiative: +14
    abilities: {str: 26, dex: 14, con: 24, int: 22, wis: 18, cha: 24}
    saves: {dex: +8, wis: +10}
    stats: {perception: 10, proficiency: 6, spellDc: 21, spellAbility: cha}
    resist: [cold]
    immune: [fire, poison, poisoned]
    traits: [flying, legendary-resistance, magic-resistance, truesight]
    resources: {hellfire: recharge 4}
    powers:
      multiattack: {effect: [{use: bite}, {use: devilish-claw, times: 2}, {use: fiery-mace}]}
      bite: {range: melee 10 ft, attack: +14, hit: [3d6+8 piercing, {use: bite-save}]}
      bite-save:
        keywords: [bite-lingering]
        range: melee 10 ft
        save: con vs 21
        fail:
          - apply: poisoned
            save: con vs 21
            until: [save ends, 1 minute]
            onEnd: {remove: [past-healing, bite-lingering], each: self is creator}
          - {if: target.poisoned by you, apply: past-healing, ongoing: 6d6 poison, until: 1 minute}
      devilish-claw: {range: melee 10 ft, attack: +14, hit: 4d8+8 necrotic}
      fiery-mace: {range: melee 10 ft, attack: +14, hit: [4d6+8 force, 6d6 fire]}
      legendary-resistance: {action: none, usage: 4/day, trigger: you would fail a save, range: personal, effect: cancel}
      hellfire-spellcasting:
        cost: {hellfire: 1}
        keywords: [hellfire-casting]
        range: ranged 150 ft
        effect: {use: fireball, times: 2}
      hellfire-hold-monster:
        cost: {hellfire: 1}
        keywords: [hellfire-casting]
        range: ranged 90 ft
        effect: [{use: hold-monster}, {use: fireball}]
      hellfire-wall-of-fire:
        cost: {hellfire: 1}
        keywords: [hellfire-casting]
        range: ranged 120 ft
        effect: [{use: wall-of-fire}, {use: fireball}]
      fear-aura:
        action: none
        trigger: start of an enemy's turn
        requires: self.standing and not self.incapacitated and not target.inured by you
        range: ranged 20 ft
        save: wis vs 21
        fail: {apply: frightened, until: start of its next turn}
        success: {apply: inured}
    spells:
      fireball: {usage: at-will, slot: 5, requires: self.using.hellfire-casting}
      hold-monster: {usage: at-will, slot: 7, requires: self.using.hellfire-casting}
      wall-of-fire: {usage: at-will, requires: self.using.hellfire-casting}
