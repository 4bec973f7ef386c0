# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# The standard suite: see docs/suite.md. After a change, check the days with scripts/suites.mjs.

# The classes that it shares with 3e have more magic gear, so they are no peers of these.
classes: [cleric, fighter, rogue, wizard]
parties:
  - [fighter, rogue, cleric, wizard]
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
    solo: {brute 3: 1}
    pair: {fiery soldier 0: 1, brute 1: 1}
    horde: {undead brute -1: 2, soldier -1: 3}
    archers: {archer 0: 4}
    casters: {caster 0: 3}
  2:
    solo: {brute 3: 1}
    pair: {fiery soldier 1: 1, brute 2: 1}
    horde: {undead brute -1: 3, soldier 0: 3}
    archers: {archer 2: 2}
    casters: {caster 1: 2}
  3:
    solo: {brute 4: 1}
    pair: {fiery soldier 2: 1, brute 3: 1}
    horde: {undead brute 0: 3, soldier 0: 3}
    archers: {archer 1: 4}
    casters: {caster 2: 2}
  4:
    solo: {brute 5: 1}
    pair: {fiery soldier 3: 1, brute 3: 1}
    horde: {undead brute 1: 2, soldier 1: 3}
    archers: {archer 2: 4}
    casters: {caster 3: 2}
  5:
    solo: {brute 6: 1}
    pair: {fiery soldier 3: 1, brute 4: 1}
    horde: {undead brute 1: 3, soldier 1: 3}
    archers: {archer 2: 5}
    casters: {caster 3: 2}
  6:
    solo: {brute 6: 1}
    pair: {fiery soldier 4: 1, brute 5: 1}
    horde: {undead brute 1: 3, soldier 2: 3}
    archers: {archer 3: 4}
    casters: {caster 2: 4}
  7:
    solo: {brute 7: 1}
    pair: {fiery soldier 5: 1, brute 5: 1}
    horde: {undead brute 2: 3, soldier 2: 3}
    archers: {archer 3: 4}
    casters: {caster 2: 4}
  8:
    solo: {brute 10: 1}
    pair: {fiery soldier 6: 1, brute 6: 1}
    horde: {undead brute 3: 2, soldier 4: 2}
    archers: {archer 3: 5}
    casters: {caster 4: 2}
  9:
    solo: {brute 10: 1}
    pair: {fiery soldier 6: 1, brute 6: 1}
    horde: {undead brute 3: 3, soldier 3: 3}
    archers: {archer 4: 4}
    casters: {caster 5: 2}
  10:
    solo: {soldier 11: 1}
    pair: {fiery soldier 7: 1, brute 6: 1}
    horde: {undead brute 3: 2, soldier 4: 3}
    archers: {archer 4: 4}
    casters: {caster 6: 2}
  11:
    solo: {brute 12: 1}
    pair: {fiery soldier 7: 1, brute 8: 1}
    horde: {undead brute 5: 2, soldier 5: 2}
    archers: {archer 5: 3}
    casters: {caster 6: 2}
  12:
    solo: {brute 13: 1}
    pair: {fiery soldier 8: 1, brute 9: 1}
    horde: {undead brute 5: 2, soldier 5: 3}
    archers: {archer 8: 2}
    casters: {caster 7: 2}
  13:
    solo: {soldier 13: 1}
    pair: {fiery soldier 8: 1, brute 9: 1}
    horde: {undead brute 5: 3, soldier 5: 3}
    archers: {archer 8: 2}
    casters: {caster 7: 2}
  14:
    solo: {brute 14: 1}
    pair: {fiery soldier 9: 1, brute 10: 1}
    horde: {undead brute 5: 3, soldier 5: 3}
    archers: {archer 5: 5}
    casters: {caster 7: 2}
  15:
    solo: {soldier 15: 1}
    pair: {fiery soldier 10: 1, brute 9: 1}
    horde: {undead brute 6: 2, soldier 6: 3}
    archers: {archer 9: 2}
    casters: {caster 8: 2}
  16:
    solo: {brute 15: 1}
    pair: {fiery soldier 10: 1, brute 11: 1}
    horde: {undead brute 6: 3, soldier 6: 3}
    archers: {archer 9: 2}
    casters: {caster 6: 4}
  17:
    solo: {brute 17: 1}
    pair: {fiery soldier 11: 1, brute 10: 1}
    horde: {undead brute 6: 3, soldier 6: 3}
    archers: {archer 8: 3}
    casters: {caster 9: 2}
  18:
    solo: {brute 18: 1}
    pair: {fiery soldier 11: 1, brute 11: 1}
    horde: {undead brute 7: 3, soldier 7: 3}
    archers: {archer 10: 2}
    casters: {caster 9: 2}
  19:
    solo: {brute 18: 1}
    pair: {fiery soldier 12: 1, brute 12: 1}
    horde: {undead brute 6: 3, soldier 7: 3}
    archers: {archer 10: 2}
    casters: {caster 8: 3}
  20:
    solo: {brute 18: 1}
    pair: {fiery soldier 12: 1, brute 12: 1}
    horde: {undead brute 7: 3, soldier 7: 3}
    archers: {archer 9: 3}
    casters: {caster 10: 2}
