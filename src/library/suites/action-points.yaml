# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
# The standard suite: see docs/suite.md. After a change, check the days with scripts/suites.mjs.

classes: [cleric, fighter, rogue, wizard]
parties:
  - [fighter, rogue, cleric, wizard]
ratedBy: challenge
yardstick: {copies: 2, rating: 0.6}
scaled: [brute, soldier, archer, caster]
scale: {from: -2, to: 16, ratings: {-2: 1/8, -1: 1/4, 0: 1/2}}
rests: {pair: short, archers: short}
twists:
  undead: {keywords: [undead], immune: [poison, poisoned]}
  fiery: {resist: [fire]}
map: {apart: 40 ft}

days:
  1:
    solo: {brute 2: 1}
    pair: {fiery soldier 1: 1, brute 0: 1}
    horde: {undead brute -2: 2, soldier -2: 3}
    archers: {archer -2: 4}
    casters: {caster 0: 2}
  2:
    solo: {brute 3: 1}
    pair: {fiery soldier 1: 1, brute 1: 1}
    horde: {undead brute -2: 3, soldier -2: 4}
    archers: {archer -1: 3}
    casters: {caster 1: 2}
  3:
    solo: {brute 5: 1}
    pair: {fiery soldier 2: 1, brute 1: 1}
    horde: {undead brute -1: 2, soldier 0: 3}
    archers: {archer 1: 3}
    casters: {caster 1: 2}
  4:
    solo: {brute 6: 1}
    pair: {fiery soldier 2: 1, brute 2: 1}
    horde: {undead brute 0: 2, soldier 1: 3}
    archers: {archer 1: 4}
    casters: {caster 1: 3}
  5:
    solo: {brute 8: 1}
    pair: {fiery soldier 4: 1, brute 4: 1}
    horde: {undead brute 1: 2, soldier 2: 3}
    archers: {archer 2: 5}
    casters: {caster 1: 4}
  6:
    solo: {brute 9: 1}
    pair: {fiery soldier 5: 1, brute 5: 1}
    horde: {undead brute 2: 3, soldier 2: 3}
    archers: {archer 3: 3}
    casters: {caster 3: 2}
  7:
    solo: {brute 10: 1}
    pair: {fiery soldier 5: 1, brute 5: 1}
    horde: {undead brute 2: 3, soldier 2: 4}
    archers: {archer 2: 5}
    casters: {caster 3: 2}
  8:
    solo: {brute 12: 1}
    pair: {fiery soldier 5: 1, brute 6: 1}
    horde: {undead brute 2: 3, soldier 3: 3}
    archers: {archer 4: 4}
    casters: {caster 3: 3}
  9:
    solo: {brute 14: 1}
    pair: {fiery soldier 7: 1, brute 8: 1}
    horde: {undead brute 3: 3, soldier 4: 3}
    archers: {archer 5: 3}
    casters: {caster 4: 3}
  10:
    solo: {brute 15: 1}
    pair: {fiery soldier 7: 1, brute 8: 1}
    horde: {undead brute 3: 3, soldier 3: 4}
    archers: {archer 6: 3}
    casters: {caster 6: 2}
