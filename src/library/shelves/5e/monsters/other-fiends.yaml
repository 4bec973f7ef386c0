# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  hell-hound:
    description: Fiend, challenge 3.
    challenge: 3
    level: 7
    keywords: [fiend]
    hp: 45
    ac: 15
    speed: 50
    abilities: {str: 17, dex: 12, con: 14, int: 6, wis: 13, cha: 6}
    stats: {perception: +5}
    immune: [fire]
    traits: [pack-tactics]
    powers:
      bite: {keywords: weapon, attack: +5, hit: [1d8+3 piercing, 2d6 fire]}
      fire-breath: {usage: recharge 5, range: cone 15 ft, save: dex vs 12, fail: 6d6 fire, success: half}

  night-hag:
    description: Fiend, challenge 5.
    challenge: 5
    level: 15
    keywords: [fiend]
    hp: 112
    ac: 17
    abilities: {str: 18, dex: 15, con: 16, int: 16, wis: 14, cha: 16}
    stats: {perception: +6, spellAbility: cha, spellDc: 14, spellAttack: +6, casterLevel: 5}
    resist: [cold, fire, bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    immune: [charmed]
    traits: [magic-resistance]
    spells: {magic-missile: {usage: at-will}, ray-of-enfeeblement: {usage: 2/day}, sleep: {usage: 2/day}}
    powers:
      claws: {keywords: weapon, attack: +7, hit: 2d8+4 slashing}

  nightmare:
    description: Fiend, challenge 3.
    challenge: 3
    level: 8
    size: large
    keywords: [fiend]
    hp: 68
    ac: 13
    speed: 90
    abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 13, cha: 15}
    immune: [fire]
    traits: [flying]
    powers:
      hooves: {keywords: weapon, attack: +6, hit: [2d8+4 bludgeoning, 2d6 fire]}

  rakshasa:
    description: Fiend, challenge 13.
    challenge: 13
    level: 13
    keywords: [fiend]
    hp: 110
    ac: 16
    speed: 40
    abilities: {str: 14, dex: 17, con: 18, int: 13, wis: 16, cha: 20}
    stats: {spellAbility: cha, spellDc: 18, spellAttack: +10, casterLevel: 13}
    immune: [bludgeoning and piercing and slashing from nonmagical attacks]
    traits: [magic-resistance]
    modifiers: {limited-magic-immunity: {multiply: 0, to: damageTaken, if: event.spell and event.slot <= 6}}
    spells:
      charm-person: {usage: 3/day}
      invisibility: {usage: 3/day}
      suggestion: {usage: 3/day}
      dominate-person: {usage: 1/day}
      fly: {usage: 1/day}
      plane-shift: {usage: 1/day}
      true-seeing: {usage: 1/day}
    unmodelled: [The curse of its claws, Vulnerability to the magic weapons of the good]
    powers:
      claw: {times: 2, keywords: weapon, attack: +7, hit: 2d6+2 slashing}
      limited-magic-immunity:
        action: none
        trigger: you would be targeted
        range: personal
        requires: event.spell and event.slot <= 6 and not target.ally
        effect: cancel

  succubus:
    description: Fiend, challenge 4. Also the incubus. Its victim fights for it.
    challenge: 4
    level: 12
    keywords: [fiend, shapechanger]
    hp: 66
    ac: 15
    speed: 60
    abilities: {str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20}
    stats: {perception: +5}
    resist: [cold, fire, lightning, poison, bludgeoning and piercing and slashing from nonmagical attacks]
    traits: [flying]
    powers:
      claw: {keywords: weapon, attack: +5, hit: 1d6+3 slashing}
      charm:
        keywords: [magical, sight]
        range: ranged 30 ft
        requires: target.humanoid and not (target.inured by you or target.charmed by you)
        save: wis vs 15
        fail:
          - {remove: charmed, each: self is creator, target: each ally, if: target.charmed by you}
          - apply: charmed
            until: you are slain
            onEnd: [{remove: [controlled, enthralled], each: self is creator}, {apply: inured}]
          - {apply: [controlled, enthralled 15], until: you are slain, if: target.charmed by you}
        success: {apply: inured}
      draining-kiss:
        keywords: magical
        target: one creature
        requires: target.charmed by you
        save: con vs 15
        fail: 5d10+5 psychic
        success: half
        effect: {modifier: {add: -event.damage, to: maxHp}, stacks: true, until: end of day}
