# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  basilisk:
    description: Monstrosity, challenge 3.
    challenge: 3
    level: 8
    keywords: [monstrosity]
    hp: 52
    ac: 12
    speed: 20
    abilities: {str: 16, dex: 8, con: 15, int: 2, wis: 8, cha: 7}
    stats: {gazeDc: 12}
    traits: [petrifying-gaze]
    powers:
      bite: {keywords: weapon, attack: +5, hit: [2d6+3 piercing, 2d6 poison]}

  bulette:
    description: >-
      Monstrosity, challenge 5. It leaps on up to two enemies, who save with Dexterity or Strength, whichever is better.
    challenge: 5
    level: 9
    size: large
    keywords: [monstrosity]
    hp: 94
    ac: 17
    speed: 40
    abilities: {str: 19, dex: 11, con: 21, int: 2, wis: 10, cha: 5}
    stats: {perception: +6}
    powers:
      bite: {keywords: weapon, attack: +7, hit: 4d12+4 piercing}
      deadly-leap:
        target: up to 2 enemies
        requires: self.turns = 1 or map and nearest >= 15
        effect:
          - {use: leap-dodged, if: target.saves.dex >= target.saves.str}
          - {use: leap-withstood, if: target.saves.dex < target.saves.str}
      leap-dodged:
        action: none
        save: dex vs 16
        fail: [3d6+4 bludgeoning, 3d6+4 slashing, {apply: prone}]
        success: [half, {push: 5 ft}]
      leap-withstood:
        action: none
        save: str vs 16
        fail: [3d6+4 bludgeoning, 3d6+4 slashing, {apply: prone}]
        success: [half, {push: 5 ft}]

  chimera:
    description: Monstrosity, challenge 6.
    challenge: 6
    level: 12
    size: large
    keywords: [monstrosity]
    hp: 114
    ac: 14
    speed: 60
    abilities: {str: 19, dex: 11, con: 19, int: 3, wis: 14, cha: 10}
    stats: {perception: +8}
    traits: [flying]
    powers:
      multiattack: {effect: [{use: bite}, {use: horns}, {use: claws}]}
      multiattack-fire-breath: {effect: [{use: horns}, {use: claws}, {use: fire-breath}]}
      multiattack-bite-fire-breath: {effect: [{use: bite}, {use: claws}, {use: fire-breath}]}
      bite: {keywords: weapon, attack: +7, hit: 2d6+4 piercing}
      horns: {keywords: weapon, attack: +7, hit: 1d12+4 bludgeoning}
      claws: {keywords: weapon, attack: +7, hit: 2d6+4 slashing}
      fire-breath: {usage: recharge 5, range: cone 15 ft, save: dex vs 15, fail: 7d8 fire, success: half}

  doppelganger:
    description: Monstrosity, challenge 3.
    challenge: 3
    level: 8
    keywords: [monstrosity, shapechanger]
    hp: 52
    ac: 14
    abilities: {str: 11, dex: 18, con: 14, int: 11, wis: 12, cha: 14}
    immune: [charmed]
    modifiers: {ambusher: {advantage: attack, if: target.surprised}}
    powers:
      slam: {times: 2, keywords: weapon, attack: +6, hit: 1d6+4 bludgeoning}
      surprise-attack: {action: free, trigger: you would hit, requires: target.surprised, effect: 3d6}

  drider:
    description: Monstrosity, challenge 6.
    challenge: 6
    level: 13
    size: large
    keywords: [monstrosity]
    hp: 123
    ac: 19
    abilities: {str: 16, dex: 16, con: 18, int: 13, wis: 14, cha: 12}
    stats: {perception: +5, spellAbility: wis, spellDc: 13, spellAttack: +5, casterLevel: 6}
    traits: [fey-ancestry]
    spells: {darkness: {usage: 1/day}, faerie-fire: {usage: 1/day}}
    powers:
      multiattack: {effect: {use: longsword, times: 3}}
      multiattack-longbow: {effect: {use: longbow, times: 3}}
      multiattack-bite: {effect: [{use: longsword, times: 2}, {use: bite}]}
      multiattack-longbow-bite: {effect: [{use: longbow, times: 2}, {use: bite}]}
      bite: {keywords: weapon, attack: +6, hit: [1d4 piercing, 2d8 poison]}
      longsword: {keywords: weapon, attack: +6, hit: 1d10+3 slashing}
      longbow: {keywords: weapon, range: ranged 150/600 ft, attack: +6, hit: [1d8+3 piercing, 1d8 poison]}

  gorgon:
    description: Monstrosity, challenge 5.
    challenge: 5
    level: 12
    size: large
    keywords: [monstrosity]
    hp: 114
    ac: 19
    speed: 40
    abilities: {str: 20, dex: 11, con: 18, int: 2, wis: 12, cha: 7}
    stats: {perception: +4}
    immune: [petrified]
    powers:
      gore:
        keywords: [weapon, charging]
        attack: +8
        hit: [2d12+5 piercing, {use: trampling-charge, if: self.moved >= 20}]
      hooves: {keywords: weapon, attack: +8, hit: 2d10+5 bludgeoning}
      petrifying-breath:
        usage: recharge 5
        range: cone 30 ft
        save: con vs 13
        fail:
          apply: restrained
          save: con vs 13
          until: save ends
          onFailedSave: [{remove: restrained, each: self is creator}, {apply: petrified, until: end of day}]
      trampling-charge: {save: str vs 16, fail: {apply: prone}}
      trample:
        action: bonus
        trigger: you hit
        requires: event.charging and self.moved >= 20 and target.prone
        effect: {use: hooves}
    tactics: [{use: petrifying-breath, if: targets >= 2}, auto]

  lamia:
    description: Monstrosity, challenge 4.
    challenge: 4
    level: 13
    size: large
    keywords: [monstrosity]
    hp: 97
    ac: 13
    abilities: {str: 16, dex: 13, con: 15, int: 14, wis: 15, cha: 16}
    stats: {spellAbility: cha, spellDc: 13, spellAttack: +5, casterLevel: 4}
    spells: {charm-person: {usage: 3/day}, mirror-image: {usage: 3/day}, suggestion: {usage: 3/day}}
    powers:
      multiattack: {effect: [{use: claws}, {use: dagger}]}
      multiattack-intoxicating-touch: {effect: [{use: claws}, {use: intoxicating-touch}]}
      claws: {keywords: weapon, attack: +5, hit: 2d10+3 slashing}
      dagger: {keywords: weapon, attack: +5, hit: 1d4+3 piercing}
      intoxicating-touch:
        keywords: [magical, curse]
        attack: +5
        hit: {modifier: {disadvantage: [saves.wis, checks]}, until: 1 hour}

  manticore:
    description: Monstrosity, challenge 3.
    challenge: 3
    level: 8
    size: large
    keywords: [monstrosity]
    hp: 68
    ac: 14
    speed: 50
    abilities: {str: 17, dex: 16, con: 17, int: 7, wis: 12, cha: 8}
    traits: [flying]
    powers:
      multiattack: {effect: [{use: bite}, {use: claw, times: 2}]}
      multiattack-tail-spike: {effect: {use: tail-spike, times: 3}}
      bite: {keywords: weapon, attack: +5, hit: 1d8+3 piercing}
      claw: {keywords: weapon, attack: +5, hit: 1d6+3 slashing}
      tail-spike: {usage: 24/day, keywords: weapon, range: ranged 100/200 ft, attack: +5, hit: 1d8+3 piercing}

  medusa:
    description: Monstrosity, challenge 6.
    challenge: 6
    level: 17
    keywords: [monstrosity]
    hp: 127
    ac: 15
    abilities: {str: 10, dex: 15, con: 16, int: 12, wis: 13, cha: 15}
    stats: {perception: +4, gazeDc: 14, gazeMargin: 5}
    traits: [petrifying-gaze]
    powers:
      multiattack: {effect: [{use: snake-hair}, {use: shortsword, times: 2}]}
      snake-hair: {keywords: weapon, attack: +5, hit: [1d4+2 piercing, 4d6 poison]}
      shortsword: {keywords: weapon, attack: +5, hit: 1d6+2 piercing}
      longbow: {times: 2, keywords: weapon, range: ranged 150/600 ft, attack: +5, hit: [1d8+2 piercing, 2d6 poison]}

  minotaur:
    description: Monstrosity, challenge 3.
    challenge: 3
    level: 9
    size: large
    keywords: [monstrosity]
    hp: 76
    ac: 14
    speed: 40
    abilities: {str: 18, dex: 11, con: 16, int: 6, wis: 16, cha: 9}
    stats: {perception: +7}
    traits: [reckless]
    powers:
      greataxe: {keywords: weapon, attack: +6, hit: 2d12+4 slashing}
      gore:
        keywords: weapon
        attack: +6
        hit: [2d8+4 piercing, {damage: 2d8 piercing, if: self.moved >= 10}, {use: charge, if: self.moved >= 10}]
      charge: {save: str vs 14, fail: [{push: 10 ft}, {apply: prone}]}

  owlbear:
    description: Monstrosity, challenge 3.
    challenge: 3
    level: 7
    size: large
    keywords: [monstrosity]
    hp: 59
    ac: 13
    speed: 40
    abilities: {str: 20, dex: 12, con: 17, int: 3, wis: 12, cha: 7}
    stats: {perception: +3}
    powers:
      multiattack: {effect: [{use: beak}, {use: claws}]}
      beak: {keywords: weapon, attack: +7, hit: 1d10+5 piercing}
      claws: {keywords: weapon, attack: +7, hit: 2d8+5 slashing}

  phase-spider:
    description: Monstrosity, challenge 3.
    challenge: 3
    level: 5
    size: large
    keywords: [monstrosity]
    hp: 32
    ac: 13
    abilities: {str: 15, dex: 15, con: 12, int: 6, wis: 10, cha: 6}
    unmodelled: [Ethereal Jaunt]
    powers:
      bite: {keywords: weapon, attack: +4, hit: [1d10+2 piercing, {use: bite-save}]}
      bite-save:
        save: con vs 11
        fail: 4d8 poison
        success: half
        effect: [{do: stabilise, if: target.hp <= 0}, {apply: [poisoned, paralyzed], until: 1 hour, if: target.hp <= 0}]

  roper:
    description: Monstrosity, challenge 5.
    challenge: 5
    level: 11
    size: large
    keywords: [monstrosity]
    hp: 93
    ac: 20
    speed: 10
    abilities: {str: 18, dex: 8, con: 17, int: 7, wis: 16, cha: 6}
    stats: {escapeDc: 15, perception: +6}
    traits: [grasping]
    unmodelled: [Attacks on its tendrils]
    powers:
      multiattack:
        range: melee 50 ft
        effect:
          - {use: tendril, target: one enemy, if: not target.grappled by you}
          - {use: tendril, target: one enemy, if: not target.grappled by you}
          - {use: tendril, target: one enemy, if: not target.grappled by you}
          - {use: tendril, target: one enemy, if: not target.grappled by you}
          - {pull: 25 ft, target: each enemy, if: target.grappled by you}
          - {use: bite}
      bite: {keywords: weapon, attack: +7, hit: 4d8+4 piercing}
      tendril:
        keywords: weapon
        range: melee 50 ft
        requires: self.keeping-hold < 6
        attack: +7
        hit:
          - apply: grappled
            until: you are incapacitated
            onEnd: {remove: [restrained, strength-sapped], each: self is creator}
          - {apply: [restrained, strength-sapped], until: you are incapacitated, if: target.grappled by you}
          - {apply: keeping-hold, target: self, if: target.grappled by you}

  winter-wolf:
    description: Monstrosity, challenge 3.
    challenge: 3
    level: 10
    size: large
    keywords: [monstrosity]
    hp: 75
    ac: 13
    speed: 50
    abilities: {str: 18, dex: 13, con: 14, int: 7, wis: 12, cha: 8}
    stats: {perception: +5}
    immune: [cold]
    traits: [pack-tactics]
    powers:
      bite: {keywords: weapon, attack: +6, hit: [2d6+4 piercing, {use: bite-save}]}
      bite-save: {save: str vs 14, fail: {apply: prone}}
      cold-breath: {usage: recharge 5, range: cone 15 ft, save: dex vs 12, fail: 4d8 cold, success: half}
