# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  androsphinx:
    description: >-
      Monstrosity, challenge 17. Its roars spare its allies, and the spell that it casts as a legendary action is flame
      strike.
    challenge: 17
    level: 19
    size: large
    keywords: [monstrosity]
    hp: 199
    ac: 17
    speed: 60
    abilities: {str: 22, dex: 10, con: 20, int: 16, wis: 18, cha: 23}
    saves: {dex: +6, con: +11, int: +9, wis: +10}
    stats: {perception: +10, spellAbility: wis, spellDc: 18, spellAttack: +10, casterLevel: 12}
    immune: [psychic, bludgeoning and piercing and slashing from nonmagical attacks, charmed, frightened]
    traits: [flying, truesight]
    resources: {slot1: 4, slot2: 3, slot3: 3, slot4: 3, slot5: 2, slot6: 1, roars: 3}
    spells:
      [sacred-flame, spare-the-dying, command, lesser-restoration, dispel-magic, banishment, freedom-of-movement,
       flame-strike, greater-restoration]
    powers:
      multiattack: {effect: {use: claw, times: 2}}
      claw: {keywords: [weapon, magical], attack: +12, hit: 2d10+6 slashing}
      first-roar:
        cost: {roars: 1}
        keywords: magical
        range: ranged 500 ft
        target: each enemy
        requires: self.roars = 3
        save: wis vs 18
        fail: {apply: frightened, until: [save ends, 1 minute], save: wis vs 18}
      second-roar:
        cost: {roars: 1}
        keywords: magical
        range: ranged 500 ft
        target: each enemy
        requires: self.roars = 2
        save: wis vs 18
        fail:
          - apply: frightened
            until: [save ends, 1 minute]
            save: wis vs 18
            onEnd: {remove: paralyzed, each: self is creator}
          - {apply: paralyzed, until: 1 minute, if: target.frightened by you}
      third-roar:
        cost: {roars: 1}
        keywords: magical
        range: ranged 500 ft
        target: each enemy
        requires: self.roars = 1
        save: con vs 18
        fail: [8d10 thunder, {apply: prone}]
        success: half
      claw-attack: {action: legendary, effect: {use: claw}}
      cast-a-spell: {action: legendary 3, range: ranged 60 ft, requires: self.slot5 > 0, effect: {use: flame-strike}}
      teleport: {extends: teleport-closer, action: legendary 2, requires: map and nearest > 10}

  behir:
    description: Monstrosity, challenge 11.
    challenge: 11
    level: 16
    size: huge
    keywords: [monstrosity]
    hp: 168
    ac: 17
    speed: 50
    abilities: {str: 23, dex: 16, con: 18, int: 7, wis: 14, cha: 12}
    stats: {escapeDc: 16, perception: +6, regurgitateDc: 14}
    immune: [lightning]
    traits: [grasping, swallowing, regurgitating]
    powers:
      multiattack: {requires: not target.swallowed, effect: [{use: bite}, {use: constrict}]}
      bite: {keywords: weapon, range: melee 10 ft, requires: not target.swallowed, attack: +10, hit: 3d10+6 piercing}
      constrict:
        keywords: weapon
        requires: target.size <= large and not target.swallowed
        attack: +10
        hit: [2d10+6 bludgeoning, 2d10+6 slashing, {use: grab-and-restrain, if: not self.keeping-hold}]
      lightning-breath:
        usage: recharge 5
        range: line 20 ft
        requires: not target.swallowed
        save: dex vs 16
        fail: 12d10 lightning
        success: half
      swallow:
        keywords: weapon
        range: melee 10 ft
        requires: target.grappled by you and target.size <= medium and not self.gorged
        attack: +10
        hit: [3d10+6 piercing, {remove: grappled}, {apply: swallowed 6}, {apply: gorged, target: self}]
    tactics: [{use: swallow, if: target.grappled by you}, auto]

  guardian-naga:
    description: Monstrosity, challenge 10.
    challenge: 10
    level: 15
    size: large
    keywords: [monstrosity]
    hp: 127
    ac: 18
    speed: 40
    abilities: {str: 19, dex: 18, con: 16, int: 16, wis: 19, cha: 18}
    saves: {dex: +8, con: +7, int: +7, wis: +8, cha: +8}
    stats: {spellAbility: wis, spellDc: 16, spellAttack: +8, casterLevel: 11}
    immune: [poison, charmed, poisoned]
    resources: {slot1: 4, slot2: 3, slot3: 3, slot4: 3, slot5: 2, slot6: 1}
    spells:
      [sacred-flame, command, cure-wounds, shield-of-faith, calm-emotions, hold-person, bestow-curse, banishment,
       freedom-of-movement, flame-strike, true-seeing]
    powers:
      bite: {keywords: weapon, range: melee 10 ft, attack: +8, hit: [1d8+4 piercing, {use: bite-save}]}
      bite-save: {save: con vs 15, fail: 10d8 poison, success: half}
      spit-poison: {keywords: weapon, range: ranged 15/30 ft, attack: +8, hit: {use: spit-poison-save}}
      spit-poison-save: {save: con vs 15, fail: 10d8 poison, success: half}

  gynosphinx:
    description: Monstrosity, challenge 11. The spell that it casts as a legendary action is banishment.
    challenge: 11
    level: 16
    size: large
    keywords: [monstrosity]
    hp: 136
    ac: 17
    speed: 60
    abilities: {str: 18, dex: 15, con: 16, int: 18, wis: 18, cha: 18}
    stats: {perception: +8, spellAbility: int, spellDc: 16, spellAttack: +8, casterLevel: 9}
    resist: [bludgeoning and piercing and slashing from nonmagical attacks]
    immune: [psychic, charmed, frightened]
    traits: [flying, truesight]
    resources: {slot1: 4, slot2: 3, slot3: 3, slot4: 3, slot5: 1}
    spells: [shield, darkness, suggestion, dispel-magic, banishment, greater-invisibility]
    powers:
      multiattack: {effect: {use: claw, times: 2}}
      claw: {keywords: [weapon, magical], attack: +9, hit: 2d8+4 slashing}
      claw-attack: {action: legendary, effect: {use: claw}}
      cast-a-spell:
        action: legendary 3
        range: ranged 60 ft
        requires: self.slot4 > 0 and not self.concentrating
        effect: {use: banishment}
      teleport: {extends: teleport-closer, action: legendary 2, requires: map and nearest > 10}

  hydra:
    description: Monstrosity, challenge 8.
    challenge: 8
    level: 15
    size: huge
    keywords: [monstrosity]
    hp: 172
    ac: 15
    abilities: {str: 20, dex: 12, con: 20, int: 2, wis: 10, cha: 7}
    stats: {perception: +6}
    traits: [several-heads]
    modifiers: {reactive-heads: {add: 4, to: reaction}}
    resources: {neck: 25/turn}
    powers:
      multiattack: {effect: {use: bite, times: 5 + self.head-grown - self.head-severed}}
      bite: {keywords: weapon, range: melee 10 ft, attack: +8, hit: 1d10+5 piercing}
      neck-wound:
        action: none
        trigger: you take damage
        range: personal
        effect:
          - {apply: stump-burnt, if: event.fire}
          - {apply: [head-severed, head-budding], if: self.neck > 0 and event.damage >= self.neck}
          - {spend: {neck: "min(self.neck, event.damage)"}}
          - {do: die, if: self.head-severed >= 5 + self.head-grown}
      regrow-heads:
        action: none
        trigger: end of your turn
        range: personal
        requires: self.head-budding or self.stump-burnt
        effect:
          - {heal: 20 * self.head-budding, if: not self.stump-burnt}
          - {apply: head-grown, value: 2 * self.head-budding, if: not self.stump-burnt}
          - {remove: [head-budding, stump-burnt]}

  kraken:
    description: Monstrosity, challenge 23. It is at its swimming speed.
    challenge: 23
    level: 27
    size: gargantuan
    keywords: [monstrosity]
    hp: 472
    ac: 18
    speed: 60
    abilities: {str: 30, dex: 11, con: 25, int: 22, wis: 18, cha: 20}
    saves: {str: +17, dex: +7, con: +14, int: +13, wis: +11}
    stats: {escapeDc: 18, regurgitateDc: 25}
    immune:
      [lightning, bludgeoning and piercing and slashing from nonmagical attacks, frightened, paralyzed, grappled,
       restrained]
    traits: [truesight, grasping, swallowing, regurgitating]
    resources: {gut: 50/turn}
    unmodelled: [Fling, Ink Cloud]
    powers:
      multiattack: {requires: not target.swallowed, effect: {use: tentacle, times: 3}}
      bite:
        keywords: weapon
        requires: not target.swallowed
        attack: +17
        hit: [3d8+10 piercing, {use: swallow, if: target.grappled by you and target.size <= large}]
      tentacle:
        keywords: weapon
        range: melee 30 ft
        requires: not target.swallowed
        attack: +17
        hit: [3d6+10 bludgeoning, {use: grab-and-restrain}]
      lightning-storm:
        times: 3
        keywords: [magical, sight]
        range: ranged 120 ft
        requires: not target.swallowed
        save: dex vs 23
        fail: 4d10 lightning
        success: half
      swallow: {effect: [{remove: grappled}, {apply: swallowed 12}]}
      legendary-storm:
        action: legendary 2
        range: ranged 120 ft
        requires: not target.swallowed
        effect: {use: lightning-storm}
      legendary-tentacle: {action: legendary, range: melee 30 ft, requires: not target.swallowed, effect: {use: tentacle}}
    tactics: [{use: bite, if: target.grappled by you and target.size <= large}, auto]

  purple-worm:
    description: Monstrosity, challenge 15.
    challenge: 15
    level: 15
    size: gargantuan
    keywords: [monstrosity]
    hp: 247
    ac: 18
    speed: 50
    abilities: {str: 28, dex: 7, con: 22, int: 1, wis: 8, cha: 4}
    saves: {con: +11, wis: +4}
    stats: {regurgitateDc: 21}
    traits: [blindsight, swallowing, regurgitating]
    powers:
      multiattack: {requires: not target.swallowed, effect: [{use: tail-stinger}, {use: bite}]}
      bite:
        keywords: weapon
        range: melee 10 ft
        requires: not target.swallowed
        attack: +9
        hit: [3d8+9 piercing, {use: swallow, if: target.size <= large}]
      tail-stinger:
        keywords: weapon
        range: melee 10 ft
        requires: not target.swallowed
        attack: +9
        hit: [3d6+9 piercing, {use: tail-stinger-save}]
      tail-stinger-save: {save: con vs 19, fail: 12d6 poison, success: half}
      swallow: {save: dex vs 19, fail: {apply: swallowed 6}}

  remorhaz:
    description: Monstrosity, challenge 11.
    challenge: 11
    level: 17
    size: huge
    keywords: [monstrosity]
    hp: 195
    ac: 17
    abilities: {str: 24, dex: 13, con: 21, int: 4, wis: 10, cha: 5}
    stats: {escapeDc: 17, regurgitateDc: 15}
    immune: [cold, fire]
    traits: [grasping, swallowing, regurgitating]
    powers:
      bite:
        keywords: weapon
        range: melee 10 ft
        requires: not target.swallowed and (target.grappled by you or not self.keeping-hold)
        attack: +11
        hit:
          - 6d10+7 piercing
          - 3d6 fire
          - {use: swallow, if: target.grappled by you and target.size <= medium}
          - {use: grab-and-restrain, if: not target.swallowed}
      swallow: {effect: [{remove: grappled}, {apply: swallowed 6}]}
      heated-body: {action: none, trigger: you are hit, requires: event.melee and event.adjacent, effect: 3d6 fire}

  roc:
    description: Monstrosity, challenge 11.
    challenge: 11
    level: 16
    size: gargantuan
    keywords: [monstrosity]
    hp: 248
    ac: 15
    speed: 120
    abilities: {str: 28, dex: 10, con: 20, int: 3, wis: 10, cha: 9}
    saves: {dex: +4, con: +9, wis: +4, cha: +3}
    stats: {escapeDc: 19, perception: +4}
    traits: [flying, grasping]
    powers:
      multiattack:
        effect: [{use: beak}, {use: talons, target: one enemy, if: target.grappled by you or not self.keeping-hold}]
      beak: {keywords: weapon, range: melee 10 ft, attack: +13, hit: 4d8+9 piercing}
      talons:
        keywords: weapon
        requires: target.grappled by you or not self.keeping-hold
        attack: +13
        hit: [4d6+9 slashing, {use: grab-and-restrain}]

  spirit-naga:
    description: Monstrosity, challenge 8.
    challenge: 8
    level: 10
    size: large
    keywords: [monstrosity]
    hp: 75
    ac: 15
    speed: 40
    abilities: {str: 18, dex: 17, con: 14, int: 16, wis: 15, cha: 16}
    saves: {dex: +6, con: +5, wis: +5, cha: +6}
    stats: {spellAbility: int, spellDc: 14, spellAttack: +6, casterLevel: 10}
    immune: [poison, charmed, poisoned]
    resources: {slot1: 4, slot2: 3, slot3: 3, slot4: 3, slot5: 2}
    spells: [ray-of-frost, charm-person, sleep, hold-person, lightning-bolt, blight, dimension-door, dominate-person]
    powers:
      bite: {keywords: weapon, range: melee 10 ft, attack: +7, hit: [1d6+4 piercing, {use: bite-save}]}
      bite-save: {save: con vs 13, fail: 7d8 poison, success: half}

  tarrasque:
    description: Monstrosity, challenge 30.
    challenge: 30
    level: 33
    size: gargantuan
    keywords: [monstrosity]
    hp: 676
    ac: 25
    speed: 40
    abilities: {str: 30, dex: 11, con: 30, int: 3, wis: 11, cha: 11}
    saves: {int: +5, wis: +9, cha: +9}
    stats: {escapeDc: 20, regurgitateDc: 20}
    immune:
      [fire, poison, bludgeoning and piercing and slashing from nonmagical attacks, charmed, frightened, paralyzed,
       poisoned]
    traits: [magic-resistance, legendary-resistance, blindsight, grasping, swallowing, regurgitating]
    resources: {gut: 60/turn}
    unmodelled: [Reflecting a spell]
    powers:
      multiattack:
        requires: not target.swallowed
        effect:
          - {use: frightful-presence}
          - {use: claw, times: 2}
          - {use: horns}
          - {use: tail}
          - {use: bite, target: one enemy, if: not target.swallowed and (target.grappled by you or not self.keeping-hold)}
      bite:
        keywords: weapon
        range: melee 10 ft
        requires: not target.swallowed and (target.grappled by you or not self.keeping-hold)
        attack: +19
        hit:
          - 4d12+10 piercing
          - {use: swallow, if: target.grappled by you and target.size <= large}
          - {use: grab-and-restrain, if: not target.swallowed}
      claw: {keywords: weapon, range: melee 15 ft, requires: not target.swallowed, attack: +19, hit: 4d8+10 slashing}
      horns: {keywords: weapon, range: melee 10 ft, requires: not target.swallowed, attack: +19, hit: 4d10+10 piercing}
      tail:
        keywords: weapon
        range: melee 20 ft
        requires: not target.swallowed
        attack: +19
        hit: [4d6+10 bludgeoning, {use: tail-save}]
      tail-save: {save: str vs 20, fail: {apply: prone}}
      frightful-presence:
        usage: encounter
        range: ranged 120 ft
        target: each enemy
        save: wis vs 17
        fail:
          apply: frightened
          modifier: {disadvantage: saves.wis, if: event.frightful-presence}
          until: [save ends, 1 minute]
          save: wis vs 17
      swallow: {effect: [{remove: grappled}, {apply: swallowed 16}, {remove: keeping-hold, target: self}]}
      reflective-carapace:
        action: none
        trigger: you would be targeted
        range: personal
        requires: >-
          event.spell and (event.ranged and event.attack or event.magic-missile or event.lightning-bolt or event.sunbeam)
        effect: cancel
      move:
        action: legendary
        range: personal
        requires: map and nearest > 15
        effect: {move: speed / 2, direction: toward}
      chomp: {action: legendary 2, range: melee 10 ft, requires: target.grappled by you, effect: {use: bite}}
      legendary-claw: {action: legendary, range: melee 15 ft, requires: not target.swallowed, effect: {use: claw}}
      legendary-tail: {action: legendary, range: melee 20 ft, requires: not target.swallowed, effect: {use: tail}}
