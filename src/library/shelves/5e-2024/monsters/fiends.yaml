# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  gnoll-warrior:
    description: Fiend, challenge 1/2.
    challenge: 1/2
    level: 6
    keywords: [fiend]
    hp: 27
    ac: 15
    initiative: +1
    abilities: {str: 14, dex: 12, con: 11, int: 6, wis: 10, cha: 7}
    stats: {proficiency: 2}
    traits: [bloodied-rampage]
    powers:
      rend: {attack: +4, hit: 1d6+2 piercing}
      bone-bow: {range: ranged 150/600 ft, attack: +3, hit: 1d10+1 piercing}

  hell-hound:
    description: Fiend, challenge 3.
    challenge: 3
    level: 9
    keywords: [fiend]
    hp: 58
    ac: 15
    speed: 50
    initiative: +1
    abilities: {str: 17, dex: 12, con: 14, int: 6, wis: 13, cha: 6}
    stats: {perception: 5, proficiency: 2}
    immune: [fire]
    traits: [pack-tactics]
    powers:
      multiattack: {effect: {use: bite, times: 2}}
      bite: {attack: +5, hit: [1d8+3 piercing, 1d6 fire]}
      fire-breath: {usage: recharge 5, range: cone 15 ft, save: dex vs 12, fail: 5d6 fire, success: half}

  incubus:
    description: Fiend, challenge 4.
    challenge: 4
    level: 12
    keywords: [fiend]
    hp: 66
    ac: 15
    speed: 60
    initiative: +3
    abilities: {str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20}
    stats: {stealth: 7, perception: 5, proficiency: 2, spellAbility: cha, spellDc: 15}
    resist: [cold, fire, poison, psychic]
    traits: [flying, puts-to-sleep]
    powers:
      multiattack: {effect: {use: restless-touch, times: 2}}
      restless-touch: {attack: +7, hit: 3d6+5 psychic}
      nightmare:
        action: bonus
        usage: recharge 6
        keywords: [sight]
        range: ranged 60 ft
        save: wis vs 15
        fail:
          - {if: target.hp <= 20, apply: unconscious, until: [60 minutes, it takes damage]}
          - {damage: 4d8 psychic, if: target.hp > 20}
    spells: {hypnotic-pattern: {usage: 1/day}}
    unmodelled: [The curse of Restless Touch]

  lamia:
    description: Fiend, challenge 4.
    challenge: 4
    level: 13
    size: large
    keywords: [fiend]
    hp: 97
    ac: 13
    speed: 40
    initiative: +1
    abilities: {str: 16, dex: 13, con: 15, int: 14, wis: 15, cha: 16}
    stats: {stealth: 5, proficiency: 2}
    traits: [leap]
    powers:
      multiattack: {effect: {use: claw, times: 2}}
      multiattack-corrupting-touch: {effect: [{use: claw}, {use: corrupting-touch}]}
      claw: {attack: +5, hit: [1d8+3 slashing, 2d6 psychic]}
      corrupting-touch:
        keywords: [sight]
        save: wis vs 13
        fail: [3d8 psychic, {apply: [charmed, poisoned], until: 1 hour}]

  night-hag:
    description: Fiend, challenge 5.
    challenge: 5
    level: 15
    keywords: [fiend]
    hp: 112
    ac: 17
    initiative: +5
    abilities: {str: 18, dex: 15, con: 16, int: 16, wis: 14, cha: 16}
    stats: {stealth: 5, perception: 5, proficiency: 3, spellAbility: int, spellDc: 14}
    resist: [cold, fire]
    immune: [charmed]
    traits: [magic-resistance]
    powers:
      multiattack: {effect: {use: claw, times: 2}}
      claw: {attack: +7, hit: 2d8+4 slashing}
    spells: {magic-missile: {usage: at-will, slot: 4}, phantasmal-killer: {usage: 2/day}}

  nightmare:
    description: Fiend, challenge 3.
    challenge: 3
    level: 8
    size: large
    keywords: [fiend]
    hp: 68
    ac: 13
    speed: 90
    initiative: +2
    abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 13, cha: 15}
    stats: {proficiency: 2}
    immune: [fire]
    traits: [hovering-flight]
    powers: {hooves: {attack: +6, hit: [2d8+4 bludgeoning, 3d6 fire]}}

  oni:
    description: Fiend, challenge 7.
    challenge: 7
    level: 14
    size: large
    keywords: [fiend]
    hp: 119
    ac: 17
    initiative: +0
    abilities: {str: 19, dex: 11, con: 16, int: 14, wis: 12, cha: 15}
    saves: {dex: +3, con: +6, wis: +4, cha: +5}
    stats: {perception: 4, proficiency: 3, spellAbility: cha, spellDc: 13}
    resist: [cold]
    traits: [hovering-flight, regeneration]
    powers:
      multiattack: {effect: {use: claw, times: 2}}
      multiattack-nightmare-ray: {effect: {use: nightmare-ray, times: 2}}
      multiattack-sleep: {effect: [{use: claw}, {use: sleep}]}
      multiattack-charm-person: {effect: [{use: claw}, {use: charm-person, target: strongest enemy}]}
      claw: {range: melee 10 ft, attack: +7, hit: [1d12+4 slashing, 2d8 necrotic]}
      nightmare-ray:
        range: ranged 60 ft
        attack: +5
        hit: [2d6+2 psychic, {apply: frightened, until: start of your next turn}]
    spells:
      charm-person: {usage: 1/day, slot: 2}
      darkness: {usage: 1/day}
      sleep: {usage: 1/day}
      invisibility: {action: bonus, usage: at-will, target: self}

  rakshasa:
    description: Fiend, challenge 13.
    challenge: 13
    level: 26
    keywords: [fiend]
    hp: 221
    ac: 17
    speed: 40
    initiative: +8
    abilities: {str: 14, dex: 17, con: 18, int: 13, wis: 16, cha: 20}
    stats: {perception: 8, proficiency: 5, spellAbility: cha, spellDc: 18}
    immune: [charmed, frightened]
    traits: [truesight]
    modifiers:
      greater-magic-resistance: {succeed: saves, if: event.magical and not event.weapon}
      spells-miss: {fail: attacksAgainst, if: event.spell}
    powers:
      multiattack: {effect: {use: cursed-touch, times: 3}}
      cursed-touch: {attack: +10, hit: [2d6+5 slashing, 3d12 necrotic]}
      baleful-command:
        usage: recharge 5
        range: close burst 30 ft
        target: each enemy
        save: wis vs 18
        fail: [8d6 psychic, {apply: [frightened, incapacitated], until: start of your next turn}]
    spells: {fly: {usage: 1/day}, invisibility: {usage: 1/day}}
    unmodelled: [The curse of Cursed Touch, Vulnerability to the blessed]

  sahuagin-warrior:
    description: Fiend, challenge 1/2.
    challenge: 1/2
    level: 4
    keywords: [fiend]
    hp: 22
    ac: 12
    initiative: +0
    abilities: {str: 13, dex: 11, con: 12, int: 12, wis: 13, cha: 9}
    stats: {perception: 5}
    resist: [acid, cold]
    modifiers: {blood-frenzy: {advantage: attack, if: target.hp < target.maxHp}}
    powers:
      multiattack: {effect: {use: claw, times: 2}}
      claw: {attack: +3, hit: 1d6+1 slashing}

  spirit-naga:
    description: Fiend, challenge 8.
    challenge: 8
    level: 18
    size: large
    keywords: [fiend]
    hp: 135
    ac: 17
    speed: 40
    initiative: +3
    abilities: {str: 18, dex: 17, con: 14, int: 16, wis: 15, cha: 16}
    saves: {dex: +6, con: +5, wis: +5, cha: +6}
    stats: {proficiency: 3, spellAbility: int, spellDc: 14}
    immune: [poison, charmed, poisoned]
    powers:
      multiattack: {effect: {use: bite, times: 3}}
      multiattack-necrotic-ray: {effect: {use: necrotic-ray, times: 3}}
      bite: {range: melee 10 ft, attack: +7, hit: [1d6+4 piercing, 4d6 poison]}
      necrotic-ray: {range: ranged 60 ft, attack: +6, hit: 6d6 necrotic}
    spells:
      dimension-door: {usage: 2/day}
      hold-person: {usage: 2/day, slot: 3}
      lightning-bolt: {usage: 2/day, slot: 4}

  succubus:
    description: Fiend, challenge 4.
    challenge: 4
    level: 13
    keywords: [fiend]
    hp: 71
    ac: 15
    speed: 60
    initiative: +3
    abilities: {str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20}
    stats: {stealth: 7, perception: 5, proficiency: 2, spellDc: 15, spellAbility: cha}
    resist: [cold, fire, poison, psychic]
    traits: [flying]
    powers:
      multiattack: {effect: [{use: fiendish-touch}, {use: draining-kiss, target: one enemy, if: target.charmed by you}]}
      multiattack-dominate-person:
        effect: [{use: fiendish-touch}, {use: dominate-person, target: strongest enemy, if: not self.concentrating}]
      fiendish-touch: {attack: +7, hit: 2d10+5 psychic}
      draining-kiss:
        requires: target.charmed by you
        save: con vs 15
        fail: 3d8 psychic
        success: half
        effect: {modifier: {add: -(event.damage), to: maxHp}, stacks: true, until: end of day}
    spells: {dominate-person: {usage: at-will, slot: 8}}
