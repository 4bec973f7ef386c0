# Licensed under the ORC License, after Pathfinder Player Core © 2023 Paizo Inc.: see NOTICE.md.
# The standard suite: see docs/suite.md. After a change, check the days with scripts/suites.mjs.

classes: [cleric, fighter, rogue, wizard]
parties:
  - [fighter, rogue, cleric, wizard]
ratedBy: level
yardstick: {copies: 2, rating: 1}
scaled: [brute, soldier, archer, caster]
scale: {from: -1, to: 16}
rests: {solo: short, pair: short, horde: short, archers: short}
twists:
  undead: {keywords: [undead], traits: [void-healing], immune: [poison, bleed, void, death, disease]}
  fiery: {resist: {fire: 5}}
map: {apart: 40 ft}

days:
  1:
    solo: {brute 2: 1}
    pair: {fiery soldier 1: 1, brute 1: 1}
    horde: {undead brute -1: 3, soldier -1: 4}
    archers: {archer -1: 4}
    casters: {caster 0: 3}
  2:
    solo: {soldier 3: 1}
    pair: {fiery soldier 2: 1, brute 2: 1}
    horde: {undead brute -1: 3, soldier 0: 3}
    archers: {archer -1: 5}
    casters: {caster 0: 4}
  3:
    solo: {brute 4: 1}
    pair: {fiery soldier 3: 1, brute 2: 1}
    horde: {undead brute 1: 3, soldier 1: 3}
    archers: {archer 1: 4}
    casters: {caster 1: 4}
  4:
    solo: {brute 5: 1}
    pair: {fiery soldier 3: 1, brute 4: 1}
    horde: {undead brute 1: 3, soldier 1: 4}
    archers: {archer 2: 3}
    casters: {caster 2: 4}
  5:
    solo: {brute 7: 1}
    pair: {fiery soldier 5: 1, brute 5: 1}
    horde: {undead brute 3: 2, soldier 3: 3}
    archers: {archer 3: 4}
    casters: {caster 4: 2}
  6:
    solo: {brute 7: 1}
    pair: {fiery soldier 5: 1, brute 6: 1}
    horde: {undead brute 3: 2, soldier 3: 3}
    archers: {archer 4: 3}
    casters: {caster 4: 3}
  7:
    solo: {brute 8: 1}
    pair: {fiery soldier 6: 1, brute 7: 1}
    horde: {undead brute 4: 3, soldier 4: 3}
    archers: {archer 5: 3}
    casters: {caster 5: 3}
  8:
    solo: {brute 9: 1}
    pair: {fiery soldier 7: 1, brute 7: 1}
    horde: {undead brute 4: 3, soldier 4: 3}
    archers: {archer 5: 4}
    casters: {caster 5: 4}
  9:
    solo: {brute 10: 1}
    pair: {fiery soldier 7: 1, brute 8: 1}
    horde: {undead brute 6: 2, soldier 6: 2}
    archers: {archer 5: 5}
    casters: {caster 7: 2}
  10:
    solo: {brute 11: 1}
    pair: {fiery soldier 8: 1, brute 9: 1}
    horde: {undead brute 6: 2, soldier 6: 3}
    archers: {archer 6: 4}
    casters: {caster 7: 3}
