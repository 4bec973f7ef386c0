# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# The standard suite: see docs/suite.md. After a change, check the days with scripts/suites.mjs.

classes: [cleric, fighter, rogue, wizard]
parties:
  - [fighter, rogue, cleric, wizard]
ratedBy: level
yardstick: {copies: 4, rating: 1.1, instead: {minion: 16, elite: 2, solo: 1}}
scaled: [brute, soldier, skirmisher, artillery, controller, lurker]
scale: {from: 1, to: 35}
rests: {solo: short, pair: short, horde: short, archers: short}
twists:
  undead: {keywords: [undead], resist: {necrotic: 5}, vulnerable: {radiant: 5}}
  fiery: {resist: {fire: 5}}
map: {apart: 40 ft}

days:
  1:
    solo: {solo 1: 1}
    pair: {fiery elite 1: 1, brute 1: 1}
    horde: {minion 1: 6, undead brute 1: 1}
    archers: {artillery 1: 2, minion 1: 2}
    casters: {controller 1: 2, soldier 1: 1}
  2:
    solo: {solo 1: 1}
    pair: {fiery elite 1: 1, elite 2: 1}
    horde: {minion 2: 6, undead brute 2: 2}
    archers: {artillery 1: 3, soldier 1: 1}
    casters: {controller 1: 3, soldier 2: 1}
  3:
    solo: {solo 1: 1}
    pair: {fiery elite 2: 1, elite 3: 1}
    horde: {minion 3: 6, undead brute 3: 2}
    archers: {artillery 1: 3, soldier 2: 1}
    casters: {controller 2: 3, soldier 3: 1}
  4:
    solo: {solo 2: 1}
    pair: {fiery elite 3: 1, elite 3: 1}
    horde: {minion 4: 6, undead brute 4: 2}
    archers: {artillery 2: 3, soldier 3: 1}
    casters: {controller 2: 3, soldier 3: 1}
  5:
    solo: {solo 3: 1}
    pair: {fiery elite 4: 1, elite 4: 1}
    horde: {minion 6: 6, undead brute 6: 1}
    archers: {artillery 2: 3, soldier 3: 1}
    casters: {controller 3: 3, soldier 4: 1}
  6:
    solo: {solo 3: 1}
    pair: {fiery elite 4: 1, elite 5: 1}
    horde: {minion 6: 6, undead brute 6: 2}
    archers: {artillery 4: 3, soldier 4: 1}
    casters: {controller 4: 3, soldier 4: 1}
  7:
    solo: {solo 5: 1}
    pair: {fiery elite 6: 1, elite 6: 1}
    horde: {minion 7: 6, undead brute 7: 2}
    archers: {artillery 4: 3, soldier 5: 1}
    casters: {controller 5: 3, soldier 5: 1}
  8:
    solo: {solo 6: 1}
    pair: {fiery elite 8: 1, elite 8: 1}
    horde: {minion 9: 6, undead brute 9: 2}
    archers: {artillery 6: 3, soldier 6: 1}
    casters: {controller 6: 3, soldier 7: 1}
  9:
    solo: {solo 6: 1}
    pair: {fiery elite 8: 1, elite 9: 1}
    horde: {minion 9: 6, undead brute 9: 2}
    archers: {artillery 6: 3, soldier 7: 1}
    casters: {controller 6: 3, soldier 7: 1}
  10:
    solo: {solo 8: 1}
    pair: {fiery elite 9: 1, elite 10: 1}
    horde: {minion 10: 6, undead brute 10: 2}
    archers: {artillery 7: 3, soldier 7: 1}
    casters: {controller 7: 3, soldier 8: 1}
  11:
    solo: {solo 9: 1}
    pair: {fiery elite 11: 1, elite 11: 1}
    horde: {minion 12: 6, undead brute 12: 2}
    archers: {artillery 8: 3, soldier 9: 1}
    casters: {controller 8: 3, soldier 8: 1}
  12:
    solo: {solo 11: 1}
    pair: {fiery elite 13: 1, elite 13: 1}
    horde: {minion 13: 6, undead brute 13: 2}
    archers: {artillery 10: 3, soldier 10: 1}
    casters: {controller 12: 3, soldier 12: 1}
  13:
    solo: {solo 12: 1}
    pair: {fiery elite 13: 1, elite 13: 1}
    horde: {minion 13: 6, undead brute 13: 2}
    archers: {artillery 11: 3, soldier 11: 1}
    casters: {controller 11: 3, soldier 12: 1}
  14:
    solo: {solo 14: 1}
    pair: {fiery elite 14: 1, elite 15: 1}
    horde: {minion 15: 6, undead brute 15: 2}
    archers: {artillery 12: 3, soldier 13: 1}
    casters: {controller 12: 3, soldier 13: 1}
  15:
    solo: {solo 14: 1}
    pair: {fiery elite 15: 1, elite 15: 1}
    horde: {minion 15: 6, undead brute 15: 2}
    archers: {artillery 13: 3, soldier 14: 1}
    casters: {controller 13: 3, soldier 13: 1}
  16:
    solo: {solo 15: 1}
    pair: {fiery elite 16: 1, elite 17: 1}
    horde: {minion 15: 5, undead brute 15: 3}
    archers: {artillery 13: 3, soldier 14: 1}
    casters: {controller 14: 3, soldier 15: 1}
  17:
    solo: {solo 17: 1}
    pair: {fiery elite 17: 1, elite 18: 1}
    horde: {minion 18: 6, undead brute 18: 2}
    archers: {artillery 14: 3, soldier 15: 1}
    casters: {controller 15: 3, soldier 15: 1}
  18:
    solo: {solo 18: 1}
    pair: {fiery elite 18: 1, elite 18: 1}
    horde: {minion 19: 6, undead brute 19: 2}
    archers: {artillery 15: 3, soldier 16: 1}
    casters: {controller 16: 3, soldier 17: 1}
  19:
    solo: {solo 18: 1}
    pair: {fiery elite 19: 1, elite 19: 1}
    horde: {minion 19: 6, undead brute 19: 2}
    archers: {artillery 16: 3, soldier 16: 1}
    casters: {controller 16: 3, soldier 16: 1}
  20:
    solo: {solo 19: 1}
    pair: {fiery elite 20: 1, elite 20: 1}
    horde: {minion 20: 6, undead brute 20: 2}
    archers: {artillery 16: 3, soldier 17: 1}
    casters: {controller 17: 3, soldier 18: 1}
  21:
    solo: {solo 21: 1}
    pair: {fiery elite 21: 1, elite 22: 1}
    horde: {minion 22: 5, undead brute 22: 2}
    archers: {artillery 18: 3, soldier 18: 1}
    casters: {controller 19: 3, soldier 19: 1}
  22:
    solo: {solo 22: 1}
    pair: {fiery elite 24: 1, elite 25: 1}
    horde: {minion 24: 5, undead brute 24: 2}
    archers: {artillery 19: 3, soldier 20: 1}
    casters: {controller 21: 3, soldier 22: 1}
  23:
    solo: {solo 24: 1}
    pair: {fiery elite 23: 1, elite 24: 1}
    horde: {minion 25: 5, undead brute 25: 2}
    archers: {artillery 21: 3, soldier 21: 1}
    casters: {controller 20: 3, soldier 21: 1}
  24:
    solo: {solo 25: 1}
    pair: {fiery elite 25: 1, elite 25: 1}
    horde: {minion 23: 5, undead brute 23: 3}
    archers: {artillery 21: 3, soldier 22: 1}
    casters: {controller 22: 3, soldier 23: 1}
  25:
    solo: {solo 26: 1}
    pair: {fiery elite 26: 1, elite 25: 1}
    horde: {minion 23: 5, undead brute 23: 3}
    archers: {artillery 21: 3, soldier 22: 1}
    casters: {controller 22: 3, soldier 22: 1}
  26:
    solo: {solo 27: 1}
    pair: {fiery elite 27: 1, elite 26: 1}
    horde: {minion 24: 5, undead brute 24: 3}
    archers: {artillery 22: 3, soldier 23: 1}
    casters: {controller 23: 3, soldier 23: 1}
  27:
    solo: {solo 28: 1}
    pair: {fiery elite 28: 1, elite 27: 1}
    horde: {minion 25: 5, undead brute 25: 3}
    archers: {artillery 23: 3, soldier 24: 1}
    casters: {controller 24: 3, soldier 24: 1}
  28:
    solo: {solo 29: 1}
    pair: {fiery elite 29: 1, elite 28: 1}
    horde: {minion 26: 5, undead brute 26: 3}
    archers: {artillery 24: 3, soldier 25: 1}
    casters: {controller 25: 3, soldier 25: 1}
  29:
    solo: {solo 30: 1}
    pair: {fiery elite 30: 1, elite 29: 1}
    horde: {minion 27: 5, undead brute 27: 3}
    archers: {artillery 25: 3, soldier 26: 1}
    casters: {controller 26: 3, soldier 26: 1}
  30:
    solo: {solo 31: 1}
    pair: {fiery elite 31: 1, elite 30: 1}
    horde: {minion 28: 5, undead brute 28: 3}
    archers: {artillery 26: 3, soldier 27: 1}
    casters: {controller 27: 3, soldier 27: 1}
