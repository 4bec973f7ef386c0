# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# A plain monster of each role, near the middle of the System Reference Document's monsters of its challenge rating.
# Its level is that rating, with 0 for 1/2 and -1 for 1/4. It follows the param `level`, unless its own is set.

tables:
  standardHp:
    {-1: 4, 0: 6, 1: 11, 2: 18, 3: 27, 4: 38, 5: 52, 6: 66, 7: 82, 8: 98, 9: 114, 10: 130, 11: 145, 12: 158, 13: 170,
     14: 182, 15: 195, 16: 208, 17: 222, 18: 240, 19: 260, 20: 280, 21: 300, 22: 320, 23: 340, 24: 360, 25: 380, 26: 400}
  standardAttacks: {-1: 1, 4: 2, 13: 3}
  # For each attack.
  standardDamage:
    {-1: 1d4, 0: 1d6, 1: 1d6+2, 2: 1d8+3, 3: 2d6+4, 4: 1d8+3, 5: 1d8+4, 6: 2d6+3, 7: 2d6+5, 8: 2d6+6, 9: 2d8+6, 10: 2d8+8,
     11: 2d8+10, 12: 2d8+12, 13: 2d8+6, 14: 2d8+8, 15: 2d8+9, 16: 2d8+11, 17: 3d8+8, 18: 3d8+10, 19: 3d8+11, 20: 3d8+13,
     21: 4d8+10, 22: 4d8+12, 23: 4d8+14, 24: 4d8+16, 25: 4d8+18, 26: 4d8+20}

creatures:
  brute:
    description: Brute of any challenge rating, which is its level. Hits hard, with a low AC and a weak will.
    level: level
    keywords: [giant, evil]
    abilities: {str: 14 + level, con: 12 + level / 2}
    hp: 1.15 * standardHp(level)
    ac: max(13, 11 + level)
    saves: {fortitude: 3 + level, reflex: 1 + 0.85 * level, will: 0.8 * level}
    powers:
      strike: {attack: 2 + 1.3 * level, hit: standardDamage(level) + (level + 3) / 6 bludgeoning}
      full-attack: &full-attack
        for: standardAttacks(level) > 1
        action: full-round
        effect: {use: strike, times: standardAttacks(level)}

  soldier:
    description: Soldier of any challenge rating, which is its level. Hard to hit, with slow reflexes.
    level: level
    keywords: [humanoid, evil]
    abilities: {str: 12 + level, dex: 12, con: 12 + level / 2}
    hp: standardHp(level)
    ac: max(16, 15 + level)
    saves: {fortitude: 3 + level, reflex: 0.8 * level, will: 1 + 0.85 * level}
    powers:
      strike: {attack: 2 + 1.3 * level, hit: standardDamage(level) slashing}
      full-attack: *full-attack

  archer:
    description: Archer of any challenge rating, which is its level. Quick, with a weak fortitude.
    level: level
    keywords: [humanoid]
    abilities: {str: 10 + level / 2, dex: 16}
    hp: 0.85 * standardHp(level)
    ac: max(14, 13 + level)
    saves: {fortitude: 0.8 * level, reflex: 3 + level, will: 1 + 0.85 * level}
    powers:
      strike: {attack: 1.3 * level, hit: standardDamage(level) piercing}
      shot: {range: ranged 100/1000 ft, attack: 2 + 1.3 * level, hit: standardDamage(level) piercing}
      volley:
        for: standardAttacks(level) > 1
        action: full-round
        range: ranged 100/1000 ft
        effect: {use: shot, times: standardAttacks(level)}

  caster:
    description: Controller of any challenge rating, which is its level. A ray, one blast and one curse, and a frail body.
    level: level
    keywords: [humanoid, evil]
    abilities: {dex: 14, int: 14 + level / 2}
    hp: 0.75 * standardHp(level)
    ac: max(13, 11 + level)
    saves: {fortitude: 0.8 * level, reflex: 1 + 0.85 * level, will: 3 + level}
    stats: {concentration: 4 + level, powerDc: 12 + 2 * level / 3}
    powers:
      staff: {attack: level, hit: 1d6 bludgeoning}
      ray: {keywords: [spell], range: ranged 60 ft, attack: 1 + level vs touch, hit: standardDamage(level) cold}
      blast:
        for: level >= 2
        keywords: [spell]
        usage: 1/encounter
        range: burst 20 ft within 100 ft
        save: reflex vs powerDc
        fail: (0.8 * level)d6 fire
        success: half
      curse:
        keywords: [spell, fear, mind-affecting]
        usage: 1/encounter
        range: ranged 60 ft
        save: will vs powerDc
        fail: [standardAttacks(level) * standardDamage(level), {apply: shaken, until: 3 rounds}]
        success: half
