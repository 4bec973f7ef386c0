# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# A plain monster of each role, on Orcus's formulas. It follows the param `level`, unless its own is set.

tables:
  # A monster's damage: at will on one target, at will on several, and with a limited power on one.
  # A limited power on several deals singleDamage.
  singleDamage:
    {1: 1d10+3, 2: 1d12+3, 3: 1d12+4, 4: 1d12+5, 5: 2d8+4, 6: 2d10+3, 7: 2d10+4, 8: 2d10+5, 9: 2d12+4, 10: 2d12+5,
     11: 3d8+5, 12: 3d8+6, 13: 3d8+7, 14: 3d10+5, 15: 3d10+6, 16: 3d10+7, 17: 4d8+7, 18: 4d8+8, 19: 6d6+6, 20: 6d6+7,
     21: 6d6+8, 22: 4d10+8, 23: 5d8+8, 24: 5d8+9, 25: 5d8+10, 26: 7d6+9, 27: 4d12+9, 28: 4d12+10, 29: 6d8+10,
     30: 5d10+10, 31: 5d10+11, 32: 5d10+12, 33: 7d8+9, 34: 7d8+10, 35: 7d8+11}
  areaDamage:
    {1: 1d6+3, 2: 1d8+3, 4: 1d8+4, 5: 1d10+4, 6: 1d12+4, 8: 1d12+5, 9: 1d12+6, 10: 2d8+5, 12: 2d8+6, 13: 2d10+5,
     14: 2d10+6, 16: 2d10+7, 17: 2d12+6, 18: 2d12+7, 20: 2d12+8, 21: 3d8+8, 22: 3d8+9, 24: 3d8+10, 25: 3d10+8,
     26: 3d10+9, 28: 3d10+10, 29: 4d8+10, 30: 4d8+11, 32: 4d8+12, 33: 6d6+10, 34: 6d6+11}
  limitedDamage:
    {1: 2d8+3, 2: 2d10+2, 3: 2d10+3, 4: 2d12+3, 5: 2d12+4, 6: 3d8+5, 7: 3d10+3, 8: 3d10+5, 9: 4d8+5, 10: 4d8+6,
     11: 6d6+4, 12: 6d6+6, 13: 4d10+6, 14: 5d8+6, 15: 5d8+7, 16: 7d6+7, 17: 4d12+7, 18: 5d10+7, 19: 5d10+8, 20: 7d8+6,
     21: 7d8+7, 22: 7d8+8, 23: 5d12+8, 24: 5d12+10, 25: 8d8+8, 26: 8d8+9, 27: 8d8+10, 28: 6d12+9, 29: 6d12+10, 30: 9d8+10,
     31: 9d8+11, 32: 8d10+10, 33: 8d10+11, 34: 7d12+10, 35: 7d12+11}
  bruteDamage: {1: 2, 2: 3, 6: 4, 10: 5, 14: 6, 18: 7, 22: 8, 26: 9, 30: 10, 34: 11}

creatures:
  artillery:
    description: Artillery of any level. A bolt, and a burst that recharges.
    level: level
    abilities: {dex: 16 + level / 2}
    hp: 21 + 4 * level
    ac: 12 + level
    defenses: {fortitude: 11 + level, reflex: 12 + level, will: 12 + level}
    powers:
      strike: {attack: 5 + level vs ac, hit: areaDamage(level)}
      bolt: {range: ranged 20, attack: 5 + level vs ac, hit: singleDamage(level)}
      barrage: {usage: recharge 5, range: burst 1 within 20, attack: 3 + level vs reflex, hit: singleDamage(level)}

  brute:
    description: Brute of any level. Heavy blows, and a heavier one that recharges.
    level: level
    abilities: {str: 16 + level / 2}
    hp: 27 + 6 * level
    ac: 12 + level
    defenses: {fortitude: 13 + level, reflex: 11 + level, will: 12 + level}
    powers:
      strike: {attack: 5 + level vs ac, hit: singleDamage(level) + bruteDamage(level)}
      smash: {usage: recharge 5, attack: 5 + level vs ac, hit: limitedDamage(level) + bruteDamage(level)}

  controller:
    description: Controller of any level. Slows one hero at will, and once dazes a group.
    level: level
    abilities: {wis: 16 + level / 2}
    hp: 24 + 5 * level
    ac: 14 + level
    defenses: {fortitude: 12 + level, reflex: 11 + level, will: 13 + level}
    powers:
      strike: {attack: 5 + level vs ac, hit: singleDamage(level)}
      hinder:
        range: ranged 10
        attack: 3 + level vs fortitude
        hit: [singleDamage(level), {apply: slowed, until: end of your next turn}]
      bewilder:
        usage: encounter
        range: burst 1 within 10
        target: each enemy
        attack: 3 + level vs will
        hit: [singleDamage(level), {apply: dazed, until: end of your next turn}]

  lurker:
    description: Lurker of any level. Every few turns it strikes hard and vanishes.
    level: level
    abilities: {dex: 16 + level / 2}
    hp: 21 + 4 * level
    ac: 14 + level
    defenses: {fortitude: 12 + level, reflex: 13 + level, will: 11 + level}
    powers:
      strike: {attack: 5 + level vs ac, hit: singleDamage(level)}
      ambush:
        usage: recharge 5
        attack: 5 + level vs ac
        hit: limitedDamage(level)
        effect: {apply: invisible, target: self, until: end of your next turn}

  skirmisher:
    description: Skirmisher of any level. Fast, and slips away after its best blow.
    level: level
    abilities: {dex: 16 + level / 2}
    speed: 8
    hp: 24 + 5 * level
    ac: 14 + level
    defenses: {fortitude: 11 + level, reflex: 13 + level, will: 12 + level}
    powers:
      strike: {attack: 5 + level vs ac, hit: singleDamage(level)}
      hit-and-run:
        usage: encounter
        attack: 5 + level vs ac
        hit: limitedDamage(level)
        effect: {shift: 4, direction: away}

  soldier:
    description: Soldier of any level. Hard to hit, and marks its target.
    level: level
    abilities: {str: 16 + level / 2}
    hp: 24 + 5 * level
    ac: 16 + level
    defenses: {fortitude: 13 + level, reflex: 12 + level, will: 12 + level}
    powers:
      strike:
        attack: 5 + level vs ac
        hit: singleDamage(level)
        effect: {apply: marked, until: end of your next turn}
      heavy-strike:
        usage: encounter
        attack: 5 + level vs ac
        hit: limitedDamage(level)
        effect: {apply: marked, until: end of your next turn}

  minion:
    description: Minion of any level, with a skirmisher's defences. Four are worth one monster.
    level: level
    abilities: {dex: 16 + level / 2}
    traits: [minion]
    hp: 1
    ac: 14 + level
    defenses: {fortitude: 11 + level, reflex: 13 + level, will: 12 + level}
    powers:
      strike: {attack: 5 + level vs ac, hit: (level + 9) / 2}

  elite:
    description: Elite of any level, with a skirmisher's defences. It is worth two monsters, and attacks twice.
    level: level
    abilities: {str: 16 + level / 2}
    traits: [elite]
    hp: 2 * (24 + 5 * level)
    ac: 14 + level
    defenses: {fortitude: 11 + level, reflex: 13 + level, will: 12 + level}
    powers:
      strike: {attack: 5 + level vs ac, hit: singleDamage(level), times: 2}
      onslaught: {usage: encounter, attack: 5 + level vs ac, hit: limitedDamage(level), times: 2}

  solo:
    description: Solo of any level, with a skirmisher's defences. It is worth five monsters, and attacks four times.
    level: level
    abilities: {str: 16 + level / 2}
    size: large
    traits: [solo]
    hp: 4 * (24 + 5 * level)
    ac: 14 + level
    defenses: {fortitude: 11 + level, reflex: 13 + level, will: 12 + level}
    powers:
      strike: {range: melee 2, attack: 5 + level vs ac, hit: singleDamage(level), times: 4}
      outburst:
        action: free
        usage: encounter
        trigger: you are bloodied
        range: close burst 2
        target: each enemy
        attack: 3 + level vs reflex
        hit: singleDamage(level)
