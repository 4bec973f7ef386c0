# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  ankheg:
    description: Monstrosity, challenge 2.
    challenge: 2
    level: 6
    size: large
    keywords: [monstrosity]
    hp: 45
    ac: 14
    initiative: +0
    abilities: {str: 17, dex: 11, con: 14, int: 1, wis: 13, cha: 6}
    stats: {escapeDc: 13, proficiency: 2}
    powers:
      bite:
        attack: +5
        modifiers: [{advantage: attack, if: target.grappled by you}]
        hit: [2d6+3 slashing, 1d6 acid, {use: grab, if: target.size <= large}]
      acid-spray: {usage: recharge 6, range: line 30 ft, save: dex vs 12, fail: 4d6 acid, success: half}

  axe-beak:
    description: Monstrosity, challenge 1/4.
    challenge: 1/4
    level: 3
    size: large
    keywords: [monstrosity]
    hp: 19
    ac: 11
    speed: 50
    initiative: +1
    abilities: {str: 14, dex: 12, con: 12, int: 2, wis: 10, cha: 5}
    powers: {beak: {attack: +4, hit: 1d8+2 slashing}}

  basilisk:
    description: Monstrosity, challenge 3.
    challenge: 3
    level: 8
    keywords: [monstrosity]
    hp: 52
    ac: 15
    speed: 20
    initiative: -1
    abilities: {str: 16, dex: 8, con: 15, int: 2, wis: 8, cha: 7}
    stats: {proficiency: 2}
    powers:
      bite: {attack: +5, hit: [2d6+3 piercing, 2d6 poison]}
      petrifying-gaze:
        action: bonus
        usage: recharge 4
        range: cone 30 ft
        save: con vs 12
        fail:
          apply: restrained
          save: con vs 12
          until: save ends
          onFailedSave: [{remove: restrained, each: self is creator}, {apply: petrified, until: end of day}]

  behir:
    description: Monstrosity, challenge 11.
    challenge: 11
    level: 16
    size: huge
    keywords: [monstrosity]
    hp: 168
    ac: 17
    speed: 50
    initiative: +3
    abilities: {str: 23, dex: 16, con: 18, int: 7, wis: 14, cha: 12}
    stats: {escapeDc: 16, stealth: 7, perception: 6, proficiency: 4, regurgitateDc: 14}
    immune: [lightning]
    traits: [regurgitating, swallowing]
    powers:
      multiattack:
        requires: not target.enclosed
        effect: [{use: bite}, {use: constrict, target: one enemy, if: target.size <= large}]
      bite: {requires: not target.enclosed, range: melee 10 ft, attack: +10, hit: [2d12+6 piercing, 2d10 lightning]}
      constrict:
        keywords: [sight]
        requires: target.size <= large and not target.enclosed
        save: str vs 18
        fail: [5d8+6 bludgeoning, {use: grab-and-restrain}]
      lightning-breath: {usage: recharge 5, range: line 90 ft, save: dex vs 16, fail: 12d10 lightning, success: half}
      swallow:
        action: bonus
        trigger: end of your turn
        requires: target.grappled by you and target.size <= large and not self.gorged
        range: melee 10 ft
        save: dex vs 18
        fail: [{remove: grappled}, {apply: swallowed 6}]

  bulette:
    description: Monstrosity, challenge 5.
    challenge: 5
    level: 9
    size: large
    keywords: [monstrosity]
    hp: 94
    ac: 17
    speed: 40
    initiative: +0
    abilities: {str: 19, dex: 11, con: 21, int: 2, wis: 10, cha: 5}
    stats: {perception: 6, proficiency: 3}
    traits: [leap]
    powers:
      multiattack: {effect: {use: bite, times: 2}}
      bite: {attack: +7, hit: 2d12+4 piercing}
      deadly-leap:
        range: burst 5 ft within 15 ft
        save: dex vs 15
        fail: [3d12 bludgeoning, {apply: prone}]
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
    initiative: +0
    abilities: {str: 19, dex: 11, con: 19, int: 3, wis: 14, cha: 10}
    stats: {perception: 8, proficiency: 3}
    traits: [flying]
    powers:
      multiattack: {effect: [{use: ram}, {use: bite}, {use: claw}]}
      multiattack-fire-breath: {effect: [{use: ram}, {use: bite}, {use: fire-breath}]}
      bite:
        attack: +7
        hit: [{damage: 2d6+4 piercing, if: not event.advantage}, {damage: 4d6+4 piercing, if: event.advantage}]
      claw: {attack: +7, hit: 1d6+4 slashing}
      ram: {attack: +7, hit: [1d12+4 bludgeoning, {if: target.size <= medium, apply: prone}]}
      fire-breath: {usage: recharge 5, range: cone 15 ft, save: dex vs 15, fail: 7d8 fire, success: half}

  cockatrice:
    description: Monstrosity, challenge 1/2.
    challenge: 1/2
    level: 5
    size: small
    keywords: [monstrosity]
    hp: 22
    ac: 11
    speed: 40
    initiative: +1
    abilities: {str: 6, dex: 12, con: 12, int: 2, wis: 13, cha: 5}
    stats: {proficiency: 2}
    immune: [petrified]
    traits: [flying]
    powers:
      petrifying-bite: {attack: +3, hit: [1d4+1 piercing, {use: petrifying-bite-save}]}
      petrifying-bite-save:
        save: con vs 11
        fail:
          apply: restrained
          save: con vs 11
          until: save ends
          onFailedSave: [{remove: restrained, each: self is creator}, {apply: petrified, until: end of day}]

  death-dog:
    description: Monstrosity, challenge 1.
    challenge: 1
    level: 6
    keywords: [monstrosity]
    hp: 39
    ac: 12
    speed: 40
    initiative: +2
    abilities: {str: 15, dex: 14, con: 14, int: 3, wis: 13, cha: 6}
    stats: {stealth: 4, perception: 5, proficiency: 2}
    immune: [blinded, charmed, deafened, frightened, stunned, unconscious]
    powers:
      multiattack: {effect: {use: bite, times: 2}}
      bite: {attack: +4, hit: [1d4+2 piercing, {use: bite-save}]}
      bite-save: {save: con vs 12, fail: {apply: poisoned, until: end of day}}

  doppelganger:
    description: Monstrosity, challenge 3.
    challenge: 3
    level: 8
    keywords: [monstrosity]
    hp: 52
    ac: 14
    initiative: +4
    abilities: {str: 11, dex: 18, con: 14, int: 11, wis: 12, cha: 14}
    stats: {proficiency: 2}
    immune: [charmed]
    powers:
      multiattack: {effect: [{use: slam, times: 2}, {use: unsettling-visage, target: one enemy, if: not target.blinded}]}
      slam: {attack: +6, modifiers: [{advantage: attack, if: round = 1}], hit: 2d6+4 bludgeoning}
      unsettling-visage:
        usage: recharge 6
        requires: not target.blinded
        range: close burst 15 ft
        save: wis vs 12
        fail: {apply: frightened, save: wis vs 12, until: [save ends, 1 minute], if: not target.blinded}

  drider:
    description: Monstrosity, challenge 6.
    challenge: 6
    level: 13
    size: large
    keywords: [monstrosity]
    hp: 123
    ac: 19
    initiative: +4
    abilities: {str: 16, dex: 19, con: 18, int: 13, wis: 16, cha: 12}
    stats: {stealth: 10, perception: 6, proficiency: 3, spellDc: 14, spellAbility: wis}
    resources: {spider-queen-magic: recharge 5}
    powers:
      multiattack: {effect: {use: foreleg, times: 3}}
      multiattack-poison-burst: {effect: {use: poison-burst, times: 3}}
      foreleg: {range: melee 10 ft, attack: +7, hit: 2d8+4 piercing}
      poison-burst: {range: ranged 120 ft, attack: +6, hit: 3d6+3 poison}
    spells:
      darkness: {action: bonus, cost: {spider-queen-magic: 1}}
      faerie-fire: {action: bonus, cost: {spider-queen-magic: 1}}
      web: {action: bonus, cost: {spider-queen-magic: 1}}

  ettercap:
    description: Monstrosity, challenge 2.
    challenge: 2
    level: 8
    keywords: [monstrosity]
    hp: 44
    ac: 13
    initiative: +2
    abilities: {str: 14, dex: 15, con: 13, int: 7, wis: 12, cha: 8}
    stats: {stealth: 4, perception: 3, proficiency: 2}
    powers:
      multiattack: {effect: [{use: bite}, {use: claw}]}
      bite: {attack: +4, hit: [1d6+2 piercing, 1d4 poison, {apply: poisoned, until: start of your next turn}]}
      claw: {attack: +4, hit: 2d4+2 slashing}
      web-strand:
        usage: recharge 5
        keywords: [sight]
        requires: target.size <= large
        range: ranged 30 ft
        save: dex vs 12
        fail: {apply: stuck-in-strands}
      reel: {action: bonus, requires: map and target.stuck-in-strands by you, range: ranged 30 ft, effect: {pull: 25 ft}}

  flying-snake:
    description: Monstrosity, challenge 1/8.
    challenge: 1/8
    level: 2
    size: tiny
    keywords: [monstrosity]
    hp: 5
    ac: 14
    speed: 60
    initiative: +2
    abilities: {str: 4, dex: 15, con: 11, int: 2, wis: 12, cha: 5}
    traits: [blindsight, flyby, flying]
    powers: {bite: {attack: +4, hit: [1 piercing, 2d4 poison]}}

  giant-vulture:
    description: Monstrosity, challenge 1.
    challenge: 1
    level: 3
    size: large
    keywords: [monstrosity]
    hp: 25
    ac: 10
    speed: 60
    initiative: +0
    abilities: {str: 15, dex: 10, con: 16, int: 6, wis: 12, cha: 7}
    stats: {perception: 3}
    resist: [necrotic]
    traits: [flying, pack-tactics]
    powers: {gouge: {attack: +4, hit: [2d6+2 piercing, {apply: poisoned, until: end of its next turn}]}}

  griffon:
    description: Monstrosity, challenge 2.
    challenge: 2
    level: 7
    size: large
    keywords: [monstrosity]
    hp: 59
    ac: 12
    speed: 80
    initiative: +2
    abilities: {str: 18, dex: 15, con: 16, int: 2, wis: 13, cha: 8}
    stats: {escapeDc: 14, perception: 5, proficiency: 2}
    traits: [flying, grasping]
    powers:
      multiattack: {effect: {use: rend, times: 2}}
      rend: {attack: +6, hit: [1d8+4 piercing, {use: grab, if: target.size <= medium and self.keeping-hold < 1}]}
