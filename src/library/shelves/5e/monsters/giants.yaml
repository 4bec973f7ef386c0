# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  cloud-giant:
    description: Giant, challenge 9.
    challenge: 9
    level: 16
    size: huge
    keywords: [giant]
    hp: 200
    ac: 14
    speed: 40
    abilities: {str: 27, dex: 10, con: 22, int: 12, wis: 16, cha: 16}
    saves: {con: +10, wis: +7, cha: +7}
    stats: {perception: +7, spellAbility: cha, spellDc: 15, spellAttack: +7, casterLevel: 9}
    spells: {fog-cloud: {usage: at-will}, fly: {usage: 3/day}, misty-step: {usage: 3/day}, telekinesis: {usage: 3/day}}
    powers:
      morningstar: {times: 2, keywords: weapon, range: melee 10 ft, attack: +12, hit: 3d8+8 piercing}
      rock: {keywords: weapon, range: ranged 60/240 ft, attack: +12, hit: 4d10+8 bludgeoning}

  ettin:
    description: Giant, challenge 4.
    challenge: 4
    level: 10
    size: large
    keywords: [giant]
    hp: 85
    ac: 12
    speed: 40
    abilities: {str: 21, dex: 8, con: 17, int: 6, wis: 10, cha: 8}
    stats: {perception: +4}
    traits: [several-heads]
    powers:
      multiattack: {effect: [{use: battleaxe}, {use: morningstar}]}
      battleaxe: {keywords: weapon, attack: +7, hit: 2d8+5 slashing}
      morningstar: {keywords: weapon, attack: +7, hit: 2d8+5 piercing}

  fire-giant:
    description: Giant, challenge 9.
    challenge: 9
    level: 13
    size: huge
    keywords: [giant]
    hp: 162
    ac: 18
    abilities: {str: 25, dex: 9, con: 23, int: 10, wis: 14, cha: 13}
    saves: {dex: +3, con: +10, cha: +5}
    stats: {athletics: +11, perception: +6}
    immune: [fire]
    powers:
      greatsword: {times: 2, keywords: weapon, range: melee 10 ft, attack: +11, hit: 6d6+7 slashing}
      rock: {keywords: weapon, range: ranged 60/240 ft, attack: +11, hit: 4d10+7 bludgeoning}

  frost-giant:
    description: Giant, challenge 8.
    challenge: 8
    level: 12
    size: huge
    keywords: [giant]
    hp: 138
    ac: 15
    speed: 40
    abilities: {str: 23, dex: 9, con: 21, int: 9, wis: 10, cha: 12}
    saves: {con: +8, wis: +3, cha: +4}
    stats: {athletics: +9, perception: +3}
    immune: [cold]
    powers:
      greataxe: {times: 2, keywords: weapon, range: melee 10 ft, attack: +9, hit: 3d12+6 slashing}
      rock: {keywords: weapon, range: ranged 60/240 ft, attack: +9, hit: 4d10+6 bludgeoning}

  hill-giant:
    description: Brute, challenge 5. A long club, and rocks for those out of its reach.
    challenge: 5
    level: 10
    size: huge
    keywords: [giant]
    hp: 105
    ac: 13
    speed: 40
    abilities: {str: 21, dex: 8, con: 19, int: 5, wis: 9, cha: 6}
    stats: {perception: +2}
    powers:
      greatclub: {times: 2, keywords: weapon, range: melee 10 ft, attack: +8, hit: 3d8+5 bludgeoning}
      rock: {keywords: weapon, range: ranged 60/240 ft, attack: +8, ability: str, hit: 3d10+5 bludgeoning}

  ogre:
    description: Brute, challenge 2. Easy to hit, and hits hard.
    challenge: 2
    level: 7
    size: large
    keywords: [giant]
    hp: 59
    ac: 11
    speed: 40
    abilities: {str: 19, dex: 8, con: 16, int: 5, wis: 7, cha: 7}
    powers:
      greatclub: {keywords: weapon, attack: +6, hit: 2d8+4 bludgeoning}
      javelin:
        usage: 2/encounter
        keywords: weapon
        range: ranged 30/120 ft
        attack: +6
        ability: str
        hit: 2d6+4 piercing

  oni:
    description: Giant, challenge 7.
    challenge: 7
    level: 13
    size: large
    keywords: [giant]
    hp: 110
    ac: 16
    abilities: {str: 19, dex: 11, con: 16, int: 14, wis: 12, cha: 15}
    saves: {dex: +3, con: +6, wis: +4, cha: +5}
    stats: {perception: +4, spellAbility: cha, spellDc: 13, spellAttack: +5, casterLevel: 7}
    traits: [flying, regeneration]
    spells:
      darkness: {usage: at-will}
      invisibility: {usage: at-will}
      charm-person: {usage: 1/day}
      cone-of-cold: {usage: 1/day}
      sleep: {usage: 1/day}
    powers:
      claw: {times: 2, keywords: [weapon, magical], attack: +7, hit: 1d8+4 slashing}
      glaive: {times: 2, keywords: [weapon, magical], range: melee 10 ft, attack: +7, hit: 2d10+4 slashing}

  stone-giant:
    description: Giant, challenge 7.
    challenge: 7
    level: 11
    size: huge
    keywords: [giant]
    hp: 126
    ac: 17
    speed: 40
    abilities: {str: 23, dex: 15, con: 20, int: 10, wis: 12, cha: 9}
    saves: {dex: +5, con: +8, wis: +4}
    stats: {athletics: +12, perception: +4}
    powers:
      greatclub: {times: 2, keywords: weapon, range: melee 15 ft, attack: +9, hit: 3d8+6 bludgeoning}
      rock: {keywords: weapon, range: ranged 60/240 ft, attack: +9, hit: [4d10+6 bludgeoning, {use: rock-save}]}
      rock-save: {save: str vs 17, fail: {apply: prone}}

  storm-giant:
    description: Giant, challenge 13.
    challenge: 13
    level: 20
    size: huge
    keywords: [giant]
    hp: 230
    ac: 16
    speed: 50
    abilities: {str: 29, dex: 14, con: 20, int: 16, wis: 18, cha: 18}
    saves: {str: +14, con: +10, wis: +9, cha: +9}
    stats: {athletics: +14, perception: +9, spellAbility: cha, spellDc: 17, spellAttack: +9, casterLevel: 13}
    resist: [cold]
    immune: [lightning, thunder]
    spells: {levitate: {usage: at-will}}
    powers:
      greatsword: {times: 2, keywords: weapon, range: melee 10 ft, attack: +14, hit: 6d6+9 slashing}
      rock: {keywords: weapon, range: ranged 60/240 ft, attack: +14, hit: 4d12+9 bludgeoning}
      lightning-strike:
        usage: recharge 5
        range: burst 10 ft within 500 ft
        save: dex vs 17
        fail: 12d8 lightning
        success: half

  troll:
    description: Giant, challenge 5.
    challenge: 5
    level: 8
    size: large
    keywords: [giant]
    hp: 84
    ac: 15
    abilities: {str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7}
    stats: {perception: +2}
    traits: [troll-regeneration]
    powers:
      multiattack: {effect: [{use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, attack: +7, hit: 1d6+4 piercing}
      claw: {keywords: weapon, attack: +7, hit: 2d6+4 slashing}
