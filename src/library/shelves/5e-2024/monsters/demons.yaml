# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  balor:
    description: Fiend, challenge 19.
    challenge: 19
    level: 23
    size: huge
    keywords: [fiend, demon]
    hp: 287
    ac: 19
    speed: 80
    initiative: +14
    abilities: {str: 26, dex: 15, con: 22, int: 20, wis: 16, cha: 22}
    saves: {con: +12, wis: +9}
    stats: {perception: 9, proficiency: 6}
    resist: [cold, lightning]
    immune: [fire, poison, charmed, frightened, poisoned]
    traits: [flying, legendary-resistance, magic-resistance, truesight]
    powers:
      multiattack: {effect: [{use: flame-whip}, {use: lightning-blade}]}
      fire-aura:
        action: none
        trigger: end of your turn
        requires: self.standing
        range: close burst 5 ft
        effect: 3d8 fire
      death-throes:
        action: none
        trigger: you drop
        range: close burst 30 ft
        save: dex vs 20
        fail: [9d6 fire, 9d6 force]
        success: half
      flame-whip:
        range: melee 30 ft
        attack: +14
        hit: [3d6+8 force, 5d6 fire, {pull: 25 ft, if: target.size <= huge}, {if: target.size <= huge, apply: prone}]
      lightning-blade:
        range: melee 10 ft
        attack: +14
        hit: [3d8+8 force, 4d10 lightning, {apply: jolted-numb, until: start of your next turn}]
      teleport:
        action: bonus
        requires: map and nearest > 10
        range: personal
        effect: {teleport: 60 ft, direction: toward}

  dretch:
    description: Fiend, challenge 1/4.
    challenge: 1/4
    level: 4
    size: small
    keywords: [fiend, demon]
    hp: 18
    ac: 11
    speed: 20
    initiative: +0
    abilities: {str: 12, dex: 11, con: 12, int: 5, wis: 8, cha: 3}
    resist: [cold, fire, lightning]
    immune: [poison, poisoned]
    powers:
      rend: {attack: +3, hit: 1d6+1 slashing}
      fetid-cloud:
        usage: 1/day
        range: close burst 10 ft
        save: con vs 11
        fail:
          - {apply: poisoned, until: end of its next turn, onEnd: {remove: numbed, each: self is creator}}
          - {if: target.poisoned by you, apply: numbed, until: end of its next turn}

  glabrezu:
    description: Fiend, challenge 9.
    challenge: 9
    level: 18
    size: large
    keywords: [fiend, demon]
    hp: 189
    ac: 17
    speed: 40
    initiative: +6
    abilities: {str: 20, dex: 15, con: 21, int: 19, wis: 17, cha: 16}
    saves: {str: +9, con: +9, wis: +7, cha: +7}
    stats: {escapeDc: 15, perception: 7, proficiency: 4, spellAbility: int, spellDc: 16}
    resist: [cold, fire, lightning]
    immune: [poison, poisoned]
    traits: [grasping, magic-resistance, truesight]
    powers:
      multiattack: {effect: [{use: pincer, times: 2}, {use: pummel, target: one enemy, if: target.grappled by you}]}
      multiattack-confusion: {effect: [{use: pincer, times: 2}, {use: confusion}]}
      multiattack-power-word-stun: {effect: [{use: pincer, times: 2}, {use: power-word-stun, target: strongest enemy}]}
      pincer:
        range: melee 10 ft
        attack: +9
        hit: [2d10+5 slashing, {use: grab, if: target.size <= medium and self.keeping-hold < 2}]
      pummel:
        requires: target.grappled by you
        range: ranged 120 ft
        save: dex vs 17
        fail: 3d6+5 bludgeoning
        success: half
    spells:
      darkness: {usage: at-will}
      dispel-magic: {usage: at-will}
      confusion: {usage: 1/day}
      fly: {usage: 1/day}
      power-word-stun: {usage: 1/day}

  hezrou:
    description: Fiend, challenge 8.
    challenge: 8
    level: 15
    size: large
    keywords: [fiend, demon]
    hp: 157
    ac: 18
    initiative: +6
    abilities: {str: 19, dex: 17, con: 20, int: 5, wis: 12, cha: 13}
    saves: {str: +7, con: +8, wis: +4}
    stats: {proficiency: 3}
    resist: [cold, fire, lightning]
    immune: [poison, poisoned]
    traits: [leap, magic-resistance]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      stench:
        action: none
        trigger: start of another creature's turn
        requires: self.standing and (map or not target.ally)
        range: melee 10 ft
        save: con vs 16
        fail: {apply: poisoned, until: start of its next turn}
      rend: {attack: +7, hit: [1d4+4 slashing, 2d8 poison]}

  marilith:
    description: Fiend, challenge 16.
    challenge: 16
    level: 21
    size: large
    keywords: [fiend, demon]
    hp: 220
    ac: 16
    speed: 40
    initiative: +10
    abilities: {str: 18, dex: 20, con: 20, int: 18, wis: 16, cha: 20}
    saves: {str: +9, con: +10, wis: +8, cha: +10}
    stats: {escapeDc: 14, perception: 8, proficiency: 5, reaction: 15}
    resist: [cold, fire, lightning]
    immune: [poison, poisoned]
    traits: [magic-resistance, truesight]
    powers:
      multiattack: {effect: [{use: pact-blade, times: 6}, {use: constrict, target: one enemy, if: target.size <= medium}]}
      parry:
        action: reaction
        usage: 1/turn
        trigger: you would be hit
        requires: event.melee and not event.critical and event.margin < 5
        range: personal
        effect: {modifier: {add: 5, to: ac}, until: end of event}
      pact-blade: {attack: +10, hit: [1d10+5 slashing, 2d6 necrotic]}
      constrict:
        keywords: [sight]
        requires: target.size <= medium
        save: str vs 17
        fail: [2d10+4 bludgeoning, {use: grab-and-restrain}]
      teleport:
        action: bonus
        usage: recharge 5
        requires: map and nearest > 5
        range: personal
        effect: {teleport: 120 ft, direction: toward}

  nalfeshnee:
    description: Fiend, challenge 13.
    challenge: 13
    level: 16
    size: large
    keywords: [fiend, demon]
    hp: 184
    ac: 18
    initiative: +5
    abilities: {str: 21, dex: 10, con: 22, int: 19, wis: 12, cha: 15}
    saves: {con: +11, int: +9, wis: +6, cha: +7}
    resist: [cold, fire, lightning]
    immune: [poison, frightened, poisoned]
    traits: [flying, magic-resistance, truesight]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      rend: {range: melee 10 ft, attack: +10, hit: [2d10+5 slashing, 2d10 force]}
      horror-nimbus:
        action: bonus
        usage: recharge 5
        requires: not target.inured by you
        range: close burst 15 ft
        save: wis vs 15
        fail:
          - {damage: 8d6 psychic, if: not target.inured by you}
          - {apply: frightened, until: [1 minute, it takes damage], if: not target.inured by you}
        success: {apply: inured, if: not target.inured by you}
      pursuit:
        action: reaction
        trigger: end of an enemy's turn
        requires: map and nearest > 10
        range: personal
        effect: {teleport: 120 ft, direction: toward}

  quasit:
    description: Fiend, challenge 1.
    challenge: 1
    level: 10
    size: tiny
    keywords: [fiend, demon]
    hp: 25
    ac: 13
    speed: 40
    initiative: +3
    abilities: {str: 5, dex: 17, con: 10, int: 7, wis: 10, cha: 10}
    stats: {stealth: 5, proficiency: 2}
    resist: [cold, fire, lightning]
    immune: [poison, poisoned]
    traits: [magic-resistance]
    powers:
      rend: {attack: +5, hit: [1d4+3 slashing, {apply: poisoned, until: start of your next turn}]}
      scare:
        usage: 1/day
        range: ranged 20 ft
        save: wis vs 10
        fail: {apply: frightened, save: wis vs 10, until: [save ends, 1 minute]}
    spells: {invisibility: {usage: at-will, target: self}}

  vrock:
    description: Fiend, challenge 6.
    challenge: 6
    level: 16
    size: large
    keywords: [fiend, demon]
    hp: 152
    ac: 15
    speed: 60
    initiative: +2
    abilities: {str: 17, dex: 15, con: 18, int: 8, wis: 13, cha: 8}
    saves: {dex: +5, wis: +4, cha: +2}
    stats: {proficiency: 3}
    resist: [cold, fire, lightning]
    immune: [poison, poisoned]
    traits: [flying, magic-resistance]
    powers:
      multiattack: {effect: {use: shred, times: 2}}
      shred: {attack: +6, hit: [2d6+3 piercing, 3d6 poison]}
      spores:
        usage: recharge 6
        keywords: [spores-lingering]
        range: close burst 20 ft
        save: con vs 15
        fail:
          - {apply: poisoned, save: con vs 15, until: save ends, onEnd: {remove: spores-lingering, each: self is creator}}
          - {if: target.poisoned by you, ongoing: 1d10 poison, until: end of encounter}
      stunning-screech:
        usage: 1/day
        requires: not target.demon
        range: close burst 20 ft
        save: con vs 15
        fail:
          - {damage: 3d6 thunder, if: not target.demon}
          - {apply: stunned, until: end of your next turn, if: not target.demon}
