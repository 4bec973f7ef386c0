# Licensed under the ORC License, after Pathfinder Player Core © 2023 Paizo Inc.: see NOTICE.md.
# A plain monster of each role, on the game's tables for building creatures, from level -1 to 16.
# It follows the param `level`, unless its own is set.

tables:
  # The middle of each range.
  highHp:
    {-1: 9, 0: 18, 1: 25, 2: 38, 3: 56, 4: 75, 5: 94, 6: 119, 7: 144, 8: 169, 9: 194, 10: 219, 11: 244, 12: 269,
     13: 294, 14: 319, 15: 344, 16: 369}
  moderateHp:
    {-1: 8, 0: 15, 1: 20, 2: 30, 3: 45, 4: 60, 5: 75, 6: 95, 7: 115, 8: 135, 9: 155, 10: 175, 11: 195, 12: 215, 13: 235,
     14: 255, 15: 275, 16: 295}
  lowHp:
    {-1: 6, 0: 12, 1: 15, 2: 23, 3: 34, 4: 45, 5: 56, 6: 71, 7: 86, 8: 101, 9: 116, 10: 131, 11: 146, 12: 161, 13: 176,
     14: 191, 15: 206, 16: 221}
  # Moderate is 1 less, and low 3 less.
  highAc:
    {-1: 15, 0: 16, 1: 16, 2: 18, 3: 19, 4: 21, 5: 22, 6: 24, 7: 25, 8: 27, 9: 28, 10: 30, 11: 31, 12: 33, 13: 34,
     14: 36, 15: 37, 16: 39}
  highSave:
    {-1: 8, 0: 9, 1: 10, 2: 11, 3: 12, 4: 14, 5: 15, 6: 17, 7: 18, 8: 19, 9: 21, 10: 22, 11: 24, 12: 25, 13: 26, 14: 28,
     15: 29, 16: 30}
  # Low is 3 less. Perception has the same figures.
  moderateSave:
    {-1: 5, 0: 6, 1: 7, 2: 8, 3: 9, 4: 11, 5: 12, 6: 14, 7: 15, 8: 16, 9: 18, 10: 19, 11: 21, 12: 22, 13: 23, 14: 25,
     15: 26, 16: 28}
  # Moderate is 2 less.
  highAttack:
    {-1: 8, 0: 8, 1: 9, 2: 11, 3: 12, 4: 14, 5: 15, 6: 17, 7: 18, 8: 20, 9: 21, 10: 23, 11: 24, 12: 26, 13: 27, 14: 29,
     15: 30, 16: 32}
  highDc:
    {-1: 16, 0: 16, 1: 17, 2: 18, 3: 20, 4: 21, 5: 22, 6: 24, 7: 25, 8: 26, 9: 28, 10: 29, 11: 30, 12: 32, 13: 33,
     14: 34, 15: 36, 16: 37}
  highDamage:
    {-1: 1d4+1, 0: 1d6+2, 1: 1d6+3, 2: 1d10+4, 3: 1d10+6, 4: 2d8+5, 5: 2d8+7, 6: 2d8+9, 7: 2d10+9, 8: 2d10+11,
     9: 2d10+13, 10: 2d12+13, 11: 2d12+15, 12: 3d10+14, 13: 3d10+16, 14: 3d10+18, 15: 3d12+17, 16: 3d12+18}
  moderateDamage:
    {-1: 1d4, 0: 1d4+2, 1: 1d6+2, 2: 1d8+4, 3: 1d8+6, 4: 2d6+5, 5: 2d6+6, 6: 2d6+8, 7: 2d8+8, 8: 2d8+9, 9: 2d8+11,
     10: 2d10+11, 11: 2d10+12, 12: 3d8+12, 13: 3d8+14, 14: 3d8+15, 15: 3d10+14, 16: 3d10+15}
  limitedAreaDamage:
    {-1: 1d6, 0: 1d10, 1: 2d6, 2: 3d6, 3: 4d6, 4: 5d6, 5: 6d6, 6: 7d6, 7: 8d6, 8: 9d6, 9: 10d6, 10: 11d6, 11: 12d6,
     12: 13d6, 13: 14d6, 14: 15d6, 15: 16d6, 16: 17d6}

creatures:
  brute:
    description: Brute of any level. Many hit points, with a low AC and a weak will.
    level: level
    hp: highHp(level)
    ac: highAc(level) - 3
    saves: {fortitude: highSave(level), reflex: moderateSave(level) - 3, will: moderateSave(level) - 3}
    stats: {perception: moderateSave(level) - 3, athletics: highSave(level)}
    powers:
      strike: {attack: highAttack(level), hit: highDamage(level) bludgeoning}

  soldier:
    description: Soldier of any level. Hard to hit, with slow reflexes.
    level: level
    hp: moderateHp(level)
    ac: highAc(level)
    saves: {fortitude: highSave(level), reflex: moderateSave(level) - 3, will: moderateSave(level)}
    stats: {perception: moderateSave(level), athletics: highSave(level)}
    powers:
      strike: {attack: highAttack(level), hit: highDamage(level) slashing}

  archer:
    description: Archer of any level. Quick, with a weak fortitude.
    level: level
    hp: lowHp(level)
    ac: highAc(level) - 1
    saves: {fortitude: moderateSave(level) - 3, reflex: highSave(level), will: moderateSave(level)}
    stats: {perception: highSave(level), acrobatics: highSave(level)}
    powers:
      strike: {attack: highAttack(level) - 2, hit: moderateDamage(level) piercing}
      shot: {range: ranged 100/600 ft, attack: highAttack(level), hit: highDamage(level) piercing}

  caster:
    description: Controller of any level. A ray, one blast and one curse, and a frail body.
    level: level
    hp: lowHp(level)
    ac: highAc(level) - 3
    saves: {fortitude: moderateSave(level) - 3, reflex: moderateSave(level), will: highSave(level)}
    stats: {perception: moderateSave(level), spellDc: highDc(level)}
    powers:
      staff: {attack: highAttack(level) - 4, hit: moderateDamage(level) bludgeoning}
      ray:
        action: 2
        keywords: [spell, cantrip, concentrate, manipulate]
        range: ranged 60 ft
        attack: highDc(level) - 8
        hit: highDamage(level) cold
      blast:
        action: 2
        usage: 1/encounter
        keywords: [spell, concentrate, manipulate]
        range: burst 20 ft within 120 ft
        save: reflex vs spellDc
        fail: limitedAreaDamage(level) fire
        success: half
      curse:
        action: 2
        usage: 1/encounter
        keywords: [spell, concentrate, manipulate, emotion, fear, mental]
        range: ranged 60 ft
        save: will vs spellDc
        fail: [limitedAreaDamage(level) mental, {apply: frightened 1}]
        success: half
