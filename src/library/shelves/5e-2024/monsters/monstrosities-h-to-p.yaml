# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  harpy:
    description: Monstrosity, challenge 1. The lured are drawn in once, and save again only as their turns end.
    challenge: 1
    level: 7
    keywords: [monstrosity]
    hp: 38
    ac: 11
    speed: 40
    initiative: +1
    abilities: {str: 12, dex: 13, con: 12, int: 7, wis: 10, cha: 13}
    stats: {proficiency: 2}
    traits: [flying]
    powers:
      claw: {attack: +3, hit: 2d4+1 slashing}
      luring-song:
        requires: (target.humanoid or target.giant) and not target.inured by you
        range: close burst 300 ft
        target: each enemy
        save: wis vs 11
        fail:
          - if: (target.humanoid or target.giant) and not target.inured by you
            apply: charmed
            until: [save ends, concentration]
            onEnd: [{remove: incapacitated, each: self is creator}, {apply: inured, if: self.concentrating}]
          - {if: target.charmed by you, apply: incapacitated, until: concentration}
          - {if: target.charmed by you, pull: 30 ft}
        success: {apply: inured}

  hippogriff:
    description: Monstrosity, challenge 1.
    challenge: 1
    level: 4
    size: large
    keywords: [monstrosity]
    hp: 26
    ac: 11
    speed: 60
    initiative: +1
    abilities: {str: 17, dex: 13, con: 13, int: 2, wis: 12, cha: 8}
    stats: {perception: 5}
    traits: [flyby, flying]
    powers:
      multiattack: {effect: {use: rend, times: 2}}
      rend: {attack: +5, hit: 1d8+3 slashing}

  hydra:
    description: Monstrosity, challenge 8. It has five reactions, however many heads it has.
    challenge: 8
    level: 16
    size: huge
    keywords: [monstrosity]
    hp: 184
    ac: 15
    speed: 40
    initiative: +4
    abilities: {str: 20, dex: 12, con: 20, int: 2, wis: 10, cha: 7}
    stats: {perception: 6, proficiency: 3, reaction: 5}
    immune: [blinded, charmed, deafened, frightened, stunned, unconscious]
    powers:
      multiattack: {effect: {use: bite, times: 5 + self.head-grown - self.head-severed}}
      bite: {range: melee 10 ft, attack: +8, hit: 1d10+5 piercing}
      count-wounds:
        action: none
        trigger: you take damage
        range: personal
        effect:
          - {apply: hurt-this-turn, value: self.hurt-this-turn + event.damage, until: end of turn}
          - {apply: stump-burnt, if: event.fire}
      lose-head:
        action: none
        usage: 1/turn
        trigger: you take damage
        requires: self.hurt-this-turn >= 25
        range: personal
        effect: [{apply: [head-severed, head-budding]}, {do: die, if: self.head-severed >= 5 + self.head-grown}]
      regrow-heads:
        action: none
        trigger: end of your turn
        requires: self.head-budding or self.stump-burnt
        range: personal
        effect:
          - {apply: head-grown, value: 2 * self.head-budding, if: not self.stump-burnt}
          - {heal: 20, if: not self.stump-burnt}
          - {remove: [head-budding, stump-burnt]}

  kraken:
    description: >-
      Monstrosity, challenge 23. It fights out of the water, and swallows two before it flings any. Those inside are
      blinded, and digested as its own turn starts.
    challenge: 23
    level: 26
    size: gargantuan
    keywords: [monstrosity]
    hp: 481
    ac: 18
    initiative: +14
    abilities: {str: 30, dex: 11, con: 26, int: 22, wis: 18, cha: 20}
    saves: {str: +17, dex: +7, con: +15, wis: +11}
    stats: {escapeDc: 20, perception: 11, proficiency: 7, regurgitateDc: 25}
    immune: [cold, lightning, frightened, grappled, paralyzed, restrained]
    traits: [counts-swallowed, grasping, legendary-resistance, regurgitating, swallowing, truesight]
    resources: {gut: 50/turn}
    powers:
      multiattack:
        requires: not target.enclosed
        effect:
          - {use: tentacle, times: 2}
          - {use: lightning-strike, if: not (target.standing and target.grappled by you and self.bellyful < 4)}
          - {use: swallow, if: target.standing and target.grappled by you}
      multiattack-fling:
        requires: target.grappled by you and self.bellyful >= 2 and not target.enclosed
        effect:
          - {use: tentacle, times: 2}
          - {use: fling, target: one enemy, if: target.grappled by you and target.size <= large}
      tentacle:
        requires: not target.enclosed
        range: melee 30 ft
        attack: +17
        hit: [4d6+10 bludgeoning, {use: grab-and-restrain, if: self.keeping-hold < 10}]
      lightning-strike:
        keywords: [sight]
        requires: not target.enclosed
        range: ranged 120 ft
        save: dex vs 23
        fail: 6d10 lightning
        success: half
      storm-bolt: {action: legendary, requires: not target.enclosed, effect: {use: lightning-strike}}
      legendary-resistance: {action: none, usage: 4/day, trigger: you would fail a save, range: personal, effect: cancel}
      fling:
        requires: target.grappled by you and target.size <= large and not target.enclosed
        range: melee 30 ft
        save: dex vs 25
        fail: [4d8 bludgeoning, {apply: prone}]
        success: half
        effect: [{remove: grappled, each: self is creator}, {push: 30 ft}]
      swallow:
        requires: target.grappled by you and self.bellyful < 4
        range: melee 30 ft
        save: dex vs 25
        fail:
          - 3d8+10 piercing
          - {if: target.size <= large, remove: grappled}
          - {if: target.size <= large, apply: swallowed 7}
    unmodelled: [Toxic Ink]

  manticore:
    description: Monstrosity, challenge 3.
    challenge: 3
    level: 8
    size: large
    keywords: [monstrosity]
    hp: 68
    ac: 14
    speed: 50
    initiative: +3
    abilities: {str: 17, dex: 16, con: 17, int: 7, wis: 12, cha: 8}
    stats: {proficiency: 2}
    traits: [flying]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-tail-spike: {effect: {use: tail-spike, times: 3}}
      rend: {attack: +5, hit: 1d8+3 slashing}
      tail-spike: {range: ranged 100/200 ft, attack: +5, hit: 1d8+3 piercing}

  medusa:
    description: Monstrosity, challenge 6.
    challenge: 6
    level: 17
    keywords: [monstrosity]
    hp: 127
    ac: 15
    initiative: +6
    abilities: {str: 10, dex: 17, con: 16, int: 12, wis: 13, cha: 15}
    saves: {wis: +4}
    stats: {stealth: 6, perception: 4, proficiency: 3}
    powers:
      multiattack: {effect: [{use: claw, times: 2}, {use: snake-hair}]}
      multiattack-poison-ray: {effect: {use: poison-ray, times: 3}}
      claw: {attack: +6, hit: 2d6+3 slashing}
      snake-hair: {attack: +6, hit: [1d4+3 piercing, 4d6 poison]}
      poison-ray: {range: ranged 150 ft, attack: +5, hit: 2d8+2 poison}
      petrifying-gaze:
        action: bonus
        usage: recharge 5
        range: cone 30 ft
        save: con vs 13
        fail:
          apply: restrained
          save: con vs 13
          until: save ends
          onFailedSave: [{remove: restrained, each: self is creator}, {apply: petrified, until: end of day}]

  merrow:
    description: Monstrosity, challenge 2.
    challenge: 2
    level: 6
    size: large
    keywords: [monstrosity]
    hp: 45
    ac: 13
    speed: 10
    initiative: +2
    abilities: {str: 18, dex: 15, con: 15, int: 8, wis: 10, cha: 9}
    stats: {proficiency: 2}
    powers:
      multiattack: {effect: {use: bite, times: 2}}
      multiattack-claw: {effect: {use: claw, times: 2}}
      multiattack-harpoon: {effect: {use: harpoon, times: 2}}
      multiattack-harpoon-ranged: {effect: {use: harpoon-ranged, times: 2}}
      bite: {attack: +6, hit: [1d4+4 piercing, {apply: poisoned, until: end of your next turn}]}
      claw: {attack: +6, hit: 2d4+4 slashing}
      harpoon: {attack: +6, hit: [2d6+4 piercing, {pull: 15 ft, if: target.size <= large}]}
      harpoon-ranged: {range: ranged 20/60 ft, attack: +6, hit: [2d6+4 piercing, {pull: 15 ft, if: target.size <= large}]}

  mimic:
    description: Monstrosity, challenge 2. It fights in its true form.
    challenge: 2
    level: 9
    keywords: [monstrosity]
    hp: 58
    ac: 12
    speed: 20
    initiative: +3
    abilities: {str: 17, dex: 12, con: 15, int: 5, wis: 13, cha: 8}
    stats: {escapeDc: 13, stealth: 5, proficiency: 2}
    immune: [acid, prone]
    powers:
      bite:
        attack: +5
        modifiers: [{advantage: attack, if: target.grappled by you}]
        hit:
          - {damage: 1d8+3 piercing, if: not (target.grappled by you)}
          - {damage: 2d8+3 piercing, if: target.grappled by you}
          - 1d8 acid
      pseudopod:
        keywords: [pseudopod-lingering]
        attack: +5
        hit:
          - 1d8+3 bludgeoning
          - 1d8 acid
          - apply: grappled
            until: you are incapacitated
            if: target.size <= large
            onEnd: {remove: pseudopod-lingering, each: self is creator}
          - if: target.grappled by you
            until: you are incapacitated
            modifier: {disadvantage: checks, if: event.escape-by-check}

  minotaur-of-baphomet:
    description: Monstrosity, challenge 3.
    challenge: 3
    level: 10
    size: large
    keywords: [monstrosity]
    hp: 85
    ac: 14
    speed: 40
    initiative: +0
    abilities: {str: 18, dex: 11, con: 16, int: 6, wis: 16, cha: 9}
    stats: {perception: 7, proficiency: 2}
    powers:
      abyssal-glaive: {range: melee 10 ft, attack: +6, hit: [1d12+4 slashing, 3d6 necrotic]}
      gore:
        usage: recharge 5
        attack: +6
        hit:
          - 4d6+4 piercing
          - {damage: 3d6 piercing, if: target.size <= large and self.moved >= 10}
          - {if: target.size <= large and self.moved >= 10, apply: prone}

  owlbear:
    description: Monstrosity, challenge 3.
    challenge: 3
    level: 7
    size: large
    keywords: [monstrosity]
    hp: 59
    ac: 13
    speed: 40
    initiative: +1
    abilities: {str: 20, dex: 12, con: 17, int: 3, wis: 12, cha: 7}
    stats: {perception: 5, proficiency: 2}
    powers:
      multiattack: {effect: {use: rend, times: 2}}
      rend: {attack: +7, hit: 2d8+5 slashing}

  phase-spider:
    description: Monstrosity, challenge 3.
    challenge: 3
    level: 7
    size: large
    keywords: [monstrosity]
    hp: 45
    ac: 14
    initiative: +3
    abilities: {str: 15, dex: 16, con: 12, int: 6, wis: 10, cha: 6}
    stats: {stealth: 7, proficiency: 2}
    powers:
      multiattack: {effect: {use: bite, times: 2}}
      bite:
        attack: +5
        hit:
          - 1d10+3 piercing
          - 2d8 poison
          - {do: stabilise, if: target.hp <= 0}
          - {if: target.hp <= 0, apply: poisoned, until: 60 minutes, onEnd: {remove: paralyzed, each: self is creator}}
          - {if: target.hp <= 0 and target.poisoned by you, apply: paralyzed, until: 60 minutes}
    unmodelled: [Ethereal Jaunt]

  purple-worm:
    description: Monstrosity, challenge 15.
    challenge: 15
    level: 15
    size: gargantuan
    keywords: [monstrosity]
    hp: 247
    ac: 18
    speed: 50
    initiative: +3
    abilities: {str: 28, dex: 7, con: 22, int: 1, wis: 8, cha: 4}
    saves: {con: +11, wis: +4}
    stats: {escapeDc: 19, regurgitateDc: 21}
    traits: [blindsight, counts-swallowed, regurgitating, swallowing]
    powers:
      multiattack: {requires: not target.enclosed, effect: [{use: bite}, {use: tail-stinger}]}
      bite:
        requires: not target.enclosed
        range: melee 10 ft
        attack: +14
        hit: [3d8+9 piercing, {use: grab-and-restrain, if: target.size <= large}]
      tail-stinger: {requires: not target.enclosed, range: melee 10 ft, attack: +14, hit: [2d6+9 piercing, 10d6 poison]}
      swallow:
        action: bonus
        trigger: end of your turn
        requires: target.grappled by you and target.size <= large and self.bellyful < 3
        range: melee 10 ft
        save: str vs 19
        fail: [{remove: grappled}, {apply: swallowed 5}]
