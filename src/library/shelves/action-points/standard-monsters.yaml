# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
# A plain monster of each role, near the middle of that document's monsters of its challenge rating. Its level is that
# rating, with 0 for 1/2, -1 for 1/4 and -2 for 1/8. It follows the param `level`, unless its own is set.

tables:
  standardHp:
    {-2: 8, -1: 13, 0: 19, 1: 28, 2: 44, 3: 60, 4: 80, 5: 100, 6: 114, 7: 128, 8: 139, 9: 150, 10: 160, 11: 170, 12: 182,
     13: 194, 14: 205, 15: 215, 16: 230}
  standardAttacks: {-2: 1, 3: 2}
  # For each attack.
  standardDamage:
    {-2: 1d4+1, -1: 1d6+2, 0: 1d8+2, 1: 2d6+2, 2: 2d8+3, 3: 1d10+3, 4: 2d6+3, 5: 2d8+4, 6: 2d10+4, 7: 3d8+4, 8: 3d8+6,
     9: 3d10+5, 10: 4d8+5, 11: 4d8+6, 12: 4d8+7, 13: 4d8+8, 14: 4d10+5, 15: 4d10+6, 16: 4d10+7}

creatures:
  brute:
    description: Brute of any challenge rating, which is its level. Hits hard, with a low AC and a weak mind.
    level: level
    keywords: [giant]
    abilities: {str: 3 + level / 4, dex: -1, con: 2 + level / 4, int: -2, wis: -1, cha: -1}
    hp: 1.15 * standardHp(level)
    ac: max(11, 11 + 0.45 * level)
    powers:
      strike:
        attack: 4 + 0.55 * level
        times: standardAttacks(level)
        hit: standardDamage(level) + (level + 3) / 4 bludgeoning

  soldier:
    description: Soldier of any challenge rating, which is its level. Hard to hit, and slow to dodge.
    level: level
    keywords: [humanoid]
    abilities: {str: 2 + level / 4, con: 2 + level / 4, wis: 1 + level / 4}
    hp: 0.9 * standardHp(level)
    ac: 15 + 0.45 * level
    powers:
      strike: {attack: 4 + 0.55 * level, times: standardAttacks(level), hit: standardDamage(level) slashing}

  archer:
    description: Archer of any challenge rating, which is its level. Quick, and lightly built.
    level: level
    keywords: [humanoid]
    abilities: {dex: 3 + level / 4, wis: 1}
    hp: 0.85 * standardHp(level)
    ac: 13 + 0.45 * level
    powers:
      strike: {attack: 2 + 0.55 * level, times: standardAttacks(level), hit: standardDamage(level) piercing}
      shot:
        range: ranged 150/600 ft
        attack: 4 + 0.55 * level
        times: standardAttacks(level)
        hit: standardDamage(level) piercing

  caster:
    description: Controller of any challenge rating, which is its level. A ray, one blast and one curse, and a frail body.
    level: level
    keywords: [humanoid]
    abilities: {str: -1, dex: 1, int: 3 + level / 4, wis: 2 + level / 3, cha: 1 + level / 4}
    hp: 0.7 * standardHp(level)
    ac: 12 + 0.45 * level
    stats: {spellDc: 12 + level / 2}
    powers:
      staff: {attack: 2 + level / 4, hit: 1d6 bludgeoning}
      ray:
        keywords: [cantrip]
        range: ranged 120 ft
        attack: 4 + 0.55 * level
        times: standardAttacks(level)
        hit: standardDamage(level) cold
      blast:
        for: level >= 1
        keywords: [spell]
        action: major
        usage: 1/encounter
        range: burst 20 ft within 120 ft
        save: dex vs spellDc
        fail: (1 + level)d6 fire
        success: half
      curse:
        keywords: [spell]
        usage: 1/encounter
        range: ranged 60 ft
        save: wis vs spellDc
        fail:
          - standardAttacks(level) * standardDamage(level) psychic
          - {modifier: {atMost: 2, to: ap}, until: end of its next turn}
        success: half
