# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# A plain monster of each role, in line with this shelf's others. It follows the param `level`, unless its own is set.

tables:
  standardHp: {0: 3, 1: 6, 2: 12, 3: 20, 4: 31, 5: 43, 6: 56, 7: 69, 8: 83, 9: 97, 10: 111, 11: 125, 12: 139, 13: 153, 14: 167,
     15: 181, 16: 195}
  standardDamage:
    {0: 1d4, 1: 1d6, 2: 1d8+1, 3: 1d10+3, 4: 2d8+3, 5: 2d8+5, 6: 2d8+7, 7: 3d8+5, 8: 3d8+7, 9: 3d8+9, 10: 4d8+7, 11: 4d8+9,
     12: 4d8+11, 13: 5d8+9, 14: 5d8+11, 15: 5d8+13, 16: 6d8+11}

creatures:
  brute:
    description: Brute of any level. Hits hard, and is easy to hit.
    level: level
    abilities: {str: 14 + level, dex: 8, int: 8}
    hp: 1.15 * standardHp(level)
    ac: 11 + 0.7 * level
    stats: {magicBonus: level / 2}
    powers:
      strike: {attack: 1 + 1.5 * level, hit: standardDamage(level) + (level + 2) / 4 bludgeoning}

  soldier:
    description: Soldier of any level. Hard to hit.
    level: level
    abilities: {str: 12 + level / 2}
    hp: standardHp(level)
    ac: 14 + 0.7 * level
    stats: {magicBonus: level / 2}
    powers:
      strike: {attack: 1 + 1.5 * level, hit: standardDamage(level) slashing}

  archer:
    description: Archer of any level. Quick, and lightly built.
    level: level
    abilities: {dex: 14}
    hp: 0.85 * standardHp(level)
    ac: 13 + 0.7 * level
    stats: {magicBonus: level / 2}
    powers:
      strike: {attack: 1.5 * level - 1, hit: standardDamage(level) piercing}
      shot: {range: ranged 100 ft, attack: 1 + 1.5 * level, hit: standardDamage(level) piercing}

  caster:
    description: Controller of any level. A bolt and one blast, and a frail body.
    level: level
    abilities: {dex: 12, int: 15 + level / 3}
    hp: 0.75 * standardHp(level)
    ac: 11 + 0.7 * level
    stats: {magicBonus: 1 + level / 2}
    powers:
      staff: {attack: level, hit: 1d4 bludgeoning}
      bolt: {keywords: [spell], range: ranged 60 ft, attack: magic vs magicDc, hit: standardDamage(level) unholy}
      blast:
        for: level >= 2
        keywords: [spell]
        usage: 1/encounter
        range: burst 20 ft within 100 ft
        save: reflex vs magicDc + level / 2
        fail: (0.8 * level)d6 fire
        success: half
