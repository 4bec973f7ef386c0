# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  animated-armor:
    description: Construct, challenge 1.
    challenge: 1
    level: 6
    keywords: [construct]
    hp: 33
    ac: 18
    speed: 25
    abilities: {str: 14, dex: 11, con: 13, int: 1, wis: 3, cha: 1}
    immune: [poison, psychic, blinded, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
    traits: [blindsight]
    unmodelled: [Antimagic Susceptibility]
    powers:
      slam: {times: 2, keywords: weapon, attack: +4, hit: 1d6+2 bludgeoning}

  clay-golem:
    description: Construct, challenge 9.
    challenge: 9
    level: 14
    size: large
    keywords: [construct]
    hp: 133
    ac: 14
    speed: 20
    abilities: {str: 20, dex: 9, con: 18, int: 3, wis: 8, cha: 1}
    immune:
      [acid, poison, psychic, bludgeoning and piercing and slashing from nonmagical attacks that aren't adamantine, charmed,
       exhaustion, frightened, paralyzed, petrified, poisoned]
    traits: [magic-resistance]
    unmodelled: [Acid Absorption, Berserk]
    powers:
      multiattack: {effect: {use: slam, times: 2}}
      slam:
        keywords: [weapon, magical]
        attack: +8
        hit:
          - 2d10+5 bludgeoning
          - {use: slam-save}
          - {modifier: {add: -event.damage, to: maxHp}, stacks: true, until: end of day, if: target.life-ebbing}
          - {remove: life-ebbing}
      slam-save: {save: con vs 15, fail: {apply: life-ebbing}}
      haste:
        usage: recharge 5
        range: personal
        effect: {modifier: [{add: +2, to: ac}, {advantage: saves.dex}], until: end of your next turn}
      hasty-slam: {action: bonus, requires: self.affected.haste, effect: {use: slam}}

  flesh-golem:
    description: Construct, challenge 5.
    challenge: 5
    level: 11
    keywords: [construct]
    hp: 93
    ac: 9
    abilities: {str: 19, dex: 9, con: 18, int: 6, wis: 10, cha: 5}
    immune:
      [lightning, poison, bludgeoning and piercing and slashing from nonmagical attacks that aren't adamantine, charmed,
       exhaustion, frightened, paralyzed, petrified, poisoned]
    traits: [magic-resistance]
    unmodelled: [Berserk, Lightning Absorption]
    powers:
      slam: {times: 2, keywords: [weapon, magical], attack: +7, hit: 2d8+4 bludgeoning}
      aversion-of-fire:
        action: none
        trigger: you take damage
        range: personal
        requires: event.fire
        effect: {modifier: {disadvantage: [attack, checks]}, until: end of its next turn}

  flying-sword:
    description: Construct, challenge 1/4.
    challenge: 1/4
    level: 5
    size: small
    keywords: [construct]
    hp: 17
    ac: 17
    speed: 50
    abilities: {str: 12, dex: 15, con: 11, int: 1, wis: 5, cha: 1}
    saves: {dex: +4}
    immune: [poison, psychic, blinded, charmed, blinded, frightened, paralyzed, petrified, poisoned]
    traits: [hovering-flight, blindsight]
    unmodelled: [Antimagic Susceptibility]
    powers:
      longsword: {keywords: weapon, attack: +3, hit: 1d8+1 slashing}

  homunculus:
    description: Construct, challenge 0.
    challenge: 0
    level: 2
    size: tiny
    keywords: [construct]
    hp: 5
    ac: 13
    speed: 40
    abilities: {str: 4, dex: 15, con: 11, int: 10, wis: 10, cha: 7}
    immune: [poison, charmed, poisoned]
    traits: [flying]
    powers:
      bite: {keywords: weapon, attack: +4, hit: [1 piercing, {use: bite-save}]}
      bite-save:
        save: con vs 10
        fail:
          - {apply: poisoned, until: 1 minute}
          - {apply: unconscious, until: 5 minutes, if: event.margin <= -5 and target.poisoned by you}

  iron-golem:
    description: Construct, challenge 16.
    challenge: 16
    level: 20
    size: large
    keywords: [construct]
    hp: 210
    ac: 20
    abilities: {str: 24, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
    immune:
      [fire, poison, psychic, bludgeoning and piercing and slashing from nonmagical attacks that aren't adamantine, charmed,
       exhaustion, frightened, paralyzed, petrified, poisoned]
    traits: [magic-resistance]
    unmodelled: [Fire Absorption]
    powers:
      slam: {times: 2, keywords: [weapon, magical], attack: +13, hit: 3d8+7 bludgeoning}
      sword: {times: 2, keywords: [weapon, magical], range: melee 10 ft, attack: +13, hit: 3d10+7 slashing}
      poison-breath: {usage: recharge 5, range: cone 15 ft, save: con vs 19, fail: 10d8 poison, success: half}

  rug-of-smothering:
    description: Construct, challenge 2.
    challenge: 2
    level: 6
    size: large
    keywords: [construct]
    hp: 33
    ac: 12
    speed: 10
    abilities: {str: 17, dex: 14, con: 10, int: 1, wis: 3, cha: 1}
    stats: {escapeDc: 13}
    immune: [poison, psychic, blinded, charmed, blinded, frightened, paralyzed, petrified, poisoned]
    traits: [blindsight, grasping]
    unmodelled: [Antimagic Susceptibility, Damage Transfer]
    powers:
      smother:
        keywords: [weapon, smothering]
        requires: target.size <= medium and not self.keeping-hold
        attack: +5
        hit:
          - {apply: grappled, until: you are incapacitated, onEnd: {remove: smothering, each: self is creator}}
          - apply: [restrained, blinded]
            ongoing: 2d6+3 bludgeoning
            until: you are incapacitated
            if: target.grappled by you

  shield-guardian:
    description: Construct, challenge 7.
    challenge: 7
    level: 15
    size: large
    keywords: [construct]
    hp: 142
    ac: 17
    abilities: {str: 18, dex: 8, con: 18, int: 7, wis: 10, cha: 3}
    immune: [poison, charmed, exhaustion, frightened, paralyzed, poisoned]
    traits: [blindsight, regeneration]
    unmodelled: [Bound, Shield, Spell Storing]
    powers:
      fist: {times: 2, keywords: weapon, attack: +7, hit: 2d6+4 bludgeoning}

  stone-golem:
    description: Construct, challenge 10.
    challenge: 10
    level: 17
    size: large
    keywords: [construct]
    hp: 178
    ac: 17
    abilities: {str: 22, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
    immune:
      [poison, psychic, bludgeoning and piercing and slashing from nonmagical attacks that aren't adamantine, charmed,
       exhaustion, frightened, paralyzed, petrified, poisoned]
    traits: [magic-resistance]
    powers:
      slam: {times: 2, keywords: [weapon, magical], attack: +10, hit: 3d8+6 bludgeoning}
      slow:
        usage: recharge 5
        keywords: [magical, sight]
        range: ranged 10 ft
        target: each enemy
        save: wis vs 17
        fail: {apply: sluggish, until: [save ends, 1 minute], save: wis vs 17}
