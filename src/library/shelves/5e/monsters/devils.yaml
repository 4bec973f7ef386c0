# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  barbed-devil:
    description: Fiend, challenge 5.
    challenge: 5
    level: 13
    keywords: [fiend, devil]
    hp: 110
    ac: 15
    abilities: {str: 16, dex: 17, con: 18, int: 12, wis: 14, cha: 14}
    saves: {str: +6, con: +7, wis: +5, cha: +5}
    stats: {perception: +8}
    resist: [cold, bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    immune: [fire, poison, poisoned]
    traits: [magic-resistance]
    powers:
      multiattack: {effect: [{use: tail}, {use: claw, times: 2}]}
      claw: {keywords: weapon, attack: +6, hit: 1d6+3 piercing}
      tail: {keywords: weapon, attack: +6, hit: 2d6+3 piercing}
      hurl-flame: {times: 2, keywords: magical, range: ranged 150 ft, attack: +5, hit: 3d6 fire}
      barbed-hide:
        action: none
        trigger: start of your turn
        target: each enemy
        requires: self.grappled by target
        effect: 1d10 piercing

  bearded-devil:
    description: Fiend, challenge 3.
    challenge: 3
    level: 8
    keywords: [fiend, devil]
    hp: 52
    ac: 13
    abilities: {str: 16, dex: 15, con: 15, int: 9, wis: 11, cha: 11}
    saves: {str: +5, con: +4, wis: +2}
    resist: [cold, bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    immune: [fire, poison, poisoned]
    traits: [magic-resistance]
    modifiers:
      steadfast: {succeed: saves, if: event.frightened and not event.forHalf and count(each ally within 30 ft) > 0}
    unmodelled: [Infernal wounds closed by healing]
    powers:
      multiattack: {effect: [{use: beard}, {use: glaive}]}
      beard: {keywords: weapon, attack: +5, hit: [1d8+2 piercing, {use: beard-save}]}
      beard-save:
        save: con vs 12
        fail:
          - apply: poisoned
            until: [save ends, 1 minute]
            save: con vs 12
            onEnd: {remove: past-healing, each: self is creator}
          - {apply: past-healing, until: 1 minute, if: target.poisoned by you}
      glaive:
        keywords: weapon
        range: melee 10 ft
        attack: +5
        hit:
          - 1d10+3 slashing
          - {use: deepen-wound, if: target.infernal-wound}
          - {use: open-wound, if: not (target.infernal-wound or target.undead or target.construct)}
      open-wound: {keywords: wounding, save: con vs 12, fail: {apply: infernal-wound, ongoing: 1d10}}
      deepen-wound: {keywords: wounding, effect: {ongoing: 1d10, stacks: true}}

  bone-devil:
    description: Fiend, challenge 9.
    challenge: 9
    level: 15
    size: large
    keywords: [fiend, devil]
    hp: 142
    ac: 19
    speed: 40
    abilities: {str: 18, dex: 16, con: 18, int: 13, wis: 14, cha: 16}
    saves: {int: +5, wis: +6, cha: +7}
    resist: [cold, bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    immune: [fire, poison, poisoned]
    traits: [flying, magic-resistance]
    powers:
      multiattack: {effect: [{use: claw, times: 2}, {use: sting}]}
      claw: {keywords: weapon, range: melee 10 ft, attack: +8, hit: 1d8+4 slashing}
      sting: {keywords: weapon, range: melee 10 ft, attack: +8, hit: [2d8+4 piercing, 5d6 poison, {use: sting-save}]}
      sting-save: {save: con vs 14, fail: {apply: poisoned, until: [save ends, 1 minute], save: con vs 14}}

  chain-devil:
    description: Fiend, challenge 8.
    challenge: 8
    level: 10
    keywords: [fiend, devil]
    hp: 85
    ac: 16
    abilities: {str: 18, dex: 15, con: 18, int: 11, wis: 12, cha: 14}
    saves: {con: +7, wis: +4, cha: +5}
    stats: {escapeDc: 14}
    resist: [cold, bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    immune: [fire, poison, poisoned]
    traits: [magic-resistance, grasping]
    unmodelled: [Animate Chains]
    powers:
      multiattack: {effect: {use: chain, times: 2}}
      chain:
        keywords: weapon
        range: melee 10 ft
        attack: +8
        hit: [2d6+4 slashing, {use: wrap-in-chain, if: not self.keeping-hold}]
      wrap-in-chain:
        keywords: barbed-chain
        effect:
          - {apply: grappled, until: you are incapacitated, onEnd: {remove: barbed-chain, each: self is creator}}
          - {apply: restrained, ongoing: 2d6 piercing, until: you are incapacitated, if: target.grappled by you}
          - {apply: keeping-hold, target: self, if: target.grappled by you}
      unnerving-mask:
        action: reaction
        trigger: start of an enemy's turn
        keywords: sight
        range: ranged 30 ft
        requires: not target.blinded
        save: wis vs 14
        fail: {apply: frightened, until: end of turn}

  erinyes:
    description: Fiend, challenge 12.
    challenge: 12
    level: 18
    keywords: [fiend, devil]
    hp: 153
    ac: 18
    speed: 60
    abilities: {str: 18, dex: 16, con: 18, int: 14, wis: 14, cha: 18}
    saves: {dex: +7, con: +8, wis: +6, cha: +8}
    stats: {parryBonus: 4}
    resist: [cold, bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    immune: [fire, poison, poisoned]
    traits: [flying, magic-resistance, truesight, parrying]
    powers:
      longsword: {times: 3, keywords: [weapon, magical], attack: +8, hit: [1d10+4 slashing, 3d8 poison]}
      longbow:
        times: 3
        keywords: [weapon, magical]
        range: ranged 150/600 ft
        attack: +7
        hit: [1d8+3 piercing, 3d8 poison, {use: longbow-save}]
      longbow-save: {save: con vs 14, fail: {apply: poisoned, until: end of day}}

  horned-devil:
    description: Fiend, challenge 11.
    challenge: 11
    level: 17
    size: large
    keywords: [fiend, devil]
    hp: 178
    ac: 18
    speed: 60
    abilities: {str: 22, dex: 17, con: 21, int: 12, wis: 16, cha: 17}
    saves: {str: +10, dex: +7, wis: +7, cha: +7}
    resist: [cold, bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    immune: [fire, poison, poisoned]
    traits: [flying, magic-resistance]
    unmodelled: [Infernal wounds closed by healing]
    powers:
      multiattack: {effect: [{use: fork, times: 2}, {use: tail}]}
      fork: {keywords: weapon, range: melee 10 ft, attack: +10, hit: 2d8+6 piercing}
      tail:
        keywords: weapon
        range: melee 10 ft
        attack: +10
        hit:
          - 1d8+6 piercing
          - {use: deepen-wound, if: target.infernal-wound}
          - {use: open-wound, if: not (target.infernal-wound or target.undead or target.construct)}
      hurl-flame: {times: 3, keywords: magical, range: ranged 150 ft, attack: +7, hit: 4d6 fire}
      open-wound: {keywords: wounding, save: con vs 17, fail: {apply: infernal-wound, ongoing: 3d6}}
      deepen-wound: {keywords: wounding, effect: {ongoing: 3d6, stacks: true}}

  ice-devil:
    description: Fiend, challenge 14. Its wall of ice hurts those that it rises under, and blocks nothing.
    challenge: 14
    level: 19
    size: large
    keywords: [fiend, devil]
    hp: 180
    ac: 18
    speed: 40
    abilities: {str: 21, dex: 14, con: 18, int: 18, wis: 15, cha: 18}
    saves: {dex: +7, con: +9, wis: +7, cha: +9}
    resist: [bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    immune: [fire, poison, poisoned]
    traits: [magic-resistance, blindsight]
    unmodelled: [Wall of Ice as a barrier]
    powers:
      multiattack: {effect: [{use: bite}, {use: claws}, {use: tail}]}
      bite: {keywords: weapon, attack: +10, hit: [2d6+5 piercing, 3d6 cold]}
      claws: {keywords: weapon, attack: +10, hit: [2d4+5 slashing, 3d6 cold]}
      tail: {keywords: weapon, range: melee 10 ft, attack: +10, hit: [2d6+5 bludgeoning, 3d6 cold]}
      wall-of-ice:
        usage: recharge 6
        keywords: magical
        range: wall 30 ft within 60 ft
        save: dex vs 17
        fail: 10d6 cold
        success: half

  imp:
    description: Fiend, challenge 1.
    challenge: 1
    level: 3
    size: tiny
    keywords: [fiend, devil]
    hp: 10
    ac: 13
    speed: 40
    abilities: {str: 6, dex: 17, con: 13, int: 11, wis: 12, cha: 14}
    resist: [cold, bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    immune: [fire, poison, poisoned]
    traits: [flying, magic-resistance]
    powers:
      sting: {keywords: weapon, attack: +5, hit: [1d4+3 piercing, {use: sting-save}]}
      sting-save: {save: con vs 11, fail: 3d6 poison, success: half}
      invisibility: {extends: turn-invisible}

  lemure:
    description: Fiend, challenge 0.
    challenge: 0
    level: 3
    keywords: [fiend, devil]
    hp: 13
    ac: 7
    speed: 15
    abilities: {str: 10, dex: 5, con: 11, int: 1, wis: 11, cha: 3}
    resist: [cold]
    immune: [fire, poison, charmed, frightened, poisoned]
    powers:
      fist: {keywords: weapon, attack: +3, hit: 1d4 bludgeoning}

  pit-fiend:
    description: Fiend, challenge 20.
    challenge: 20
    level: 24
    size: large
    keywords: [fiend, devil]
    hp: 300
    ac: 19
    speed: 60
    abilities: {str: 26, dex: 14, con: 24, int: 22, wis: 18, cha: 24}
    saves: {dex: +8, con: +13, wis: +10}
    stats: {spellAbility: cha, spellDc: 21, spellAttack: +13, casterLevel: 20}
    resist: [cold, bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    immune: [fire, poison, poisoned]
    traits: [flying, magic-resistance, truesight]
    spells: {fireball: {usage: at-will}, hold-monster: {usage: 3/day}, wall-of-fire: {usage: 3/day}}
    powers:
      multiattack: {effect: [{use: bite}, {use: claw}, {use: mace}, {use: tail}]}
      bite: {keywords: [weapon, magical], attack: +14, hit: [4d6+8 piercing, {use: bite-save}]}
      bite-save:
        keywords: fiend-venom
        save: con vs 21
        fail:
          - {apply: poisoned, until: save ends, save: con vs 21, onEnd: {remove: fiend-venom, each: self is creator}}
          - {apply: past-healing, ongoing: 6d6 poison, if: target.poisoned by you}
      claw: {keywords: [weapon, magical], range: melee 10 ft, attack: +14, hit: 2d8+8 slashing}
      mace: {keywords: [weapon, magical], range: melee 10 ft, attack: +14, hit: [2d6+8 bludgeoning, 6d6 fire]}
      tail: {keywords: [weapon, magical], range: melee 10 ft, attack: +14, hit: 3d10+8 bludgeoning}
      fear-aura:
        action: free
        trigger: start of an enemy's turn
        range: ranged 20 ft
        requires: not target.inured by you
        save: wis vs 21
        fail: {apply: frightened, until: start of its next turn}
        success: {apply: inured}
