# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# The standard suite: see docs/suite.md. After a change, check the days with scripts/suites.mjs.

classes: [barbarian, bard, cleric, druid, fighter, monk, paladin, ranger, rogue, sorcerer, wizard]
parties:
  - [fighter, rogue, cleric, wizard]
  - [barbarian, ranger, druid, sorcerer]
  - [paladin, monk, bard, wizard]
ratedBy: challenge
yardstick: {copies: 2, rating: 1}
scaled: [brute, soldier, archer, caster]
scale: {from: -1, to: 26, ratings: {-1: 1/4, 0: 1/2}}
rests: {solo: short, pair: short, horde: short, archers: short}
twists:
  undead: {keywords: [evil], traits: [undead]}
  fiery: {resist: {fire: 5}}
map: {apart: 40 ft}

days:
  1:
    solo: {brute 2: 1}
    pair: {fiery soldier 1: 1, brute 1: 1}
    horde: {undead brute -1: 2, soldier -1: 3}
    archers: {archer -1: 4}
    casters: {caster -1: 3}
  2:
    solo: {brute 3: 1}
    pair: {fiery soldier 1: 1, brute 1: 1}
    horde: {undead brute -1: 3, soldier -1: 3}
    archers: {archer 0: 4}
    casters: {caster 0: 3}
  3:
    solo: {brute 4: 1}
    pair: {fiery soldier 2: 1, brute 2: 1}
    horde: {undead brute 0: 3, soldier 0: 3}
    archers: {archer 1: 4}
    casters: {caster 1: 3}
  4:
    solo: {brute 5: 1}
    pair: {fiery soldier 3: 1, brute 2: 1}
    horde: {undead brute 1: 3, soldier 1: 3}
    archers: {archer 2: 4}
    casters: {caster 1: 4}
  5:
    solo: {brute 6: 1}
    pair: {fiery soldier 4: 1, brute 3: 1}
    horde: {undead brute 1: 2, soldier 2: 3}
    archers: {archer 3: 3}
    casters: {caster 3: 2}
  6:
    solo: {brute 7: 1}
    pair: {fiery soldier 4: 1, brute 4: 1}
    horde: {undead brute 2: 2, soldier 2: 3}
    archers: {archer 4: 2}
    casters: {caster 2: 4}
  7:
    solo: {brute 7: 1}
    pair: {fiery soldier 5: 1, brute 5: 1}
    horde: {undead brute 2: 3, soldier 3: 3}
    archers: {archer 4: 3}
    casters: {caster 3: 3}
  8:
    solo: {brute 9: 1}
    pair: {fiery soldier 6: 1, brute 7: 1}
    horde: {undead brute 4: 2, soldier 4: 3}
    archers: {archer 4: 3}
    casters: {caster 3: 3}
  9:
    solo: {brute 10: 1}
    pair: {fiery soldier 7: 1, brute 7: 1}
    horde: {undead brute 4: 3, soldier 4: 4}
    archers: {archer 5: 3}
    casters: {caster 5: 3}
  10:
    solo: {brute 10: 1}
    pair: {fiery soldier 8: 1, brute 7: 1}
    horde: {undead brute 4: 3, soldier 4: 4}
    archers: {archer 5: 4}
    casters: {caster 4: 4}
  11:
    solo: {brute 12: 1}
    pair: {fiery soldier 8: 1, brute 9: 1}
    horde: {undead brute 5: 3, soldier 6: 3}
    archers: {archer 8: 2}
    casters: {caster 7: 2}
  12:
    solo: {brute 13: 1}
    pair: {fiery soldier 9: 1, brute 10: 1}
    horde: {undead brute 6: 3, soldier 6: 3}
    archers: {archer 7: 3}
    casters: {caster 6: 4}
  13:
    solo: {brute 15: 1}
    pair: {fiery soldier 11: 1, brute 11: 1}
    horde: {undead brute 6: 3, soldier 7: 3}
    archers: {archer 8: 4}
    casters: {caster 8: 2}
  14:
    solo: {brute 16: 1}
    pair: {fiery soldier 11: 1, brute 11: 1}
    horde: {undead brute 7: 3, soldier 7: 3}
    archers: {archer 11: 2}
    casters: {caster 9: 2}
  15:
    solo: {brute 17: 1}
    pair: {fiery soldier 13: 1, brute 13: 1}
    horde: {undead brute 8: 3, soldier 8: 3}
    archers: {archer 11: 3}
    casters: {caster 10: 2}
  16:
    solo: {brute 19: 1}
    pair: {fiery soldier 15: 1, brute 15: 1}
    horde: {undead brute 10: 3, soldier 10: 3}
    archers: {archer 13: 3}
    casters: {caster 12: 2}
  17:
    solo: {brute 20: 1}
    pair: {fiery soldier 16: 1, brute 16: 1}
    horde: {undead brute 11: 3, soldier 11: 3}
    archers: {archer 13: 3}
    casters: {caster 13: 2}
  18:
    solo: {brute 21: 1}
    pair: {fiery soldier 17: 1, brute 17: 1}
    horde: {undead brute 11: 3, soldier 11: 3}
    archers: {archer 14: 3}
    casters: {caster 14: 2}
  19:
    solo: {brute 21: 1}
    pair: {fiery soldier 17: 1, brute 17: 1}
    horde: {undead brute 12: 3, soldier 12: 3}
    archers: {archer 15: 3}
    casters: {caster 14: 2}
  20:
    solo: {brute 22: 1}
    pair: {fiery soldier 18: 1, brute 18: 1}
    horde: {undead brute 12: 3, soldier 12: 3}
    archers: {archer 15: 3}
    casters: {caster 15: 2}
