# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# The standard suite: see docs/suite.md. After a change, check the days with scripts/suites.mjs.

classes: [cleric, fighter, rogue, wizard]
parties:
  - [fighter, rogue, cleric, wizard]
ratedBy: level
yardstick: {copies: 2, rating: 1}
scaled: [brute, soldier, archer, caster]
scale: {from: 0, to: 16}
rests: {solo: short, pair: short, horde: short, archers: short}
twists:
  undead: {keywords: [undead], immune: [poison], vulnerable: {holy: 3}}
  fiery: {resist: {fire: 5}}
map: {apart: 40 ft}

days:
  1:
    solo: {brute 3: 1}
    pair: {fiery soldier 2: 1, brute 1: 1}
    horde: {undead brute 0: 3, soldier 0: 4}
    archers: {archer 1: 3}
    casters: {caster 0: 3}
  2:
    solo: {soldier 3: 1}
    pair: {fiery soldier 2: 1, brute 3: 1}
    horde: {undead brute 1: 3, soldier 1: 3}
    archers: {archer 1: 3}
    casters: {caster 2: 2}
  3:
    solo: {brute 4: 1}
    pair: {fiery soldier 3: 1, brute 3: 1}
    horde: {undead brute 1: 3, soldier 2: 3}
    archers: {archer 2: 3}
    casters: {caster 2: 2}
  4:
    solo: {soldier 5: 1}
    pair: {fiery soldier 3: 1, brute 4: 1}
    horde: {undead brute 2: 2, soldier 2: 3}
    archers: {archer 2: 3}
    casters: {caster 2: 3}
  5:
    solo: {brute 6: 1}
    pair: {fiery soldier 4: 1, brute 4: 1}
    horde: {undead brute 1: 3, soldier 2: 4}
    archers: {archer 3: 2}
    casters: {caster 2: 3}
  6:
    solo: {brute 7: 1}
    pair: {fiery soldier 5: 1, brute 5: 1}
    horde: {undead brute 2: 3, soldier 3: 3}
    archers: {archer 3: 3}
    casters: {caster 3: 3}
  7:
    solo: {brute 8: 1}
    pair: {fiery soldier 5: 1, brute 5: 1}
    horde: {undead brute 3: 3, soldier 3: 3}
    archers: {archer 4: 2}
    casters: {caster 3: 3}
  8:
    solo: {brute 8: 1}
    pair: {fiery soldier 6: 1, brute 6: 1}
    horde: {undead brute 4: 2, soldier 4: 2}
    archers: {archer 3: 4}
    casters: {caster 3: 4}
  9:
    solo: {brute 9: 1}
    pair: {fiery soldier 6: 1, brute 7: 1}
    horde: {undead brute 3: 3, soldier 4: 3}
    archers: {archer 4: 3}
    casters: {caster 3: 4}
  10:
    solo: {brute 10: 1}
    pair: {fiery soldier 6: 1, brute 7: 1}
    horde: {undead brute 4: 3, soldier 4: 3}
    archers: {archer 4: 4}
    casters: {caster 6: 2}
