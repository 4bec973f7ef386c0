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
    solo: {brute 1: 1}
    pair: {fiery soldier -1: 2}
    horde: {undead brute -2: 2, soldier -2: 3}
    archers: {archer -2: 3}
    casters: {caster -1: 2}
  2:
    solo: {brute 2: 1}
    pair: {fiery soldier 0: 2}
    horde: {undead brute -1: 2, soldier -1: 3}
    archers: {archer -1: 3}
    casters: {caster 0: 2}
  3:
    solo: {brute 3: 1}
    pair: {fiery soldier 1: 2}
    horde: {undead brute -1: 2, soldier -1: 3}
    archers: {archer 0: 3}
    casters: {caster 1: 2}
  4:
    solo: {brute 4: 1}
    pair: {fiery soldier 2: 2}
    horde: {undead brute 0: 2, soldier 0: 3}
    archers: {archer 0: 3}
    casters: {caster 1: 2}
  5:
    solo: {brute 5: 1}
    pair: {fiery soldier 3: 2}
    horde: {undead brute 0: 2, soldier 0: 3}
    archers: {archer 1: 3}
    casters: {caster 2: 2}
  6:
    solo: {brute 6: 1}
    pair: {fiery soldier 4: 2}
    horde: {undead brute 1: 2, soldier 1: 3}
    archers: {archer 2: 3}
    casters: {caster 3: 2}
  7:
    solo: {brute 7: 1}
    pair: {fiery soldier 5: 2}
    horde: {undead brute 1: 2, soldier 1: 3}
    archers: {archer 2: 3}
    casters: {caster 3: 2}
  8:
    solo: {brute 8: 1}
    pair: {fiery soldier 6: 2}
    horde: {undead brute 2: 2, soldier 2: 3}
    archers: {archer 3: 3}
    casters: {caster 4: 2}
  9:
    solo: {brute 9: 1}
    pair: {fiery soldier 7: 2}
    horde: {undead brute 2: 2, soldier 2: 3}
    archers: {archer 4: 3}
    casters: {caster 5: 2}
  10:
    solo: {brute 10: 1}
    pair: {fiery soldier 8: 2}
    horde: {undead brute 3: 2, soldier 3: 3}
    archers: {archer 4: 3}
    casters: {caster 5: 2}
