# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# The standard suite: see docs/suite.md. After a change, check the days with scripts/suites.mjs.

classes: [cleric, fighter, rogue, wizard]
parties:
  - [fighter, rogue, cleric, wizard]
ratedBy: level
yardstick: {copies: 4, rating: 1.1, instead: {minion: 16, elite: 2, solo: 1}}
scaled: [brute, soldier, skirmisher, artillery, controller, lurker]
scale: {from: 1, to: 36}
rests: {solo: short, pair: short, horde: short, archers: short}
twists:
  undead: {keywords: [undead], resist: {necrotic: 5}, vulnerable: {radiant: 5}}
  fiery: {resist: {fire: 5}}
map: {apart: 40 ft}

days:
  1:
    solo: {solo 1: 1}
    pair: {elite 1: 2}
    horde: {minion 1: 5, brute 1: 3}
    archers: {artillery 1: 3, soldier 1: 1}
    casters: {controller 1: 3, soldier 1: 1}
  2:
    solo: {solo 2: 1}
    pair: {elite 2: 2}
    horde: {minion 2: 5, brute 2: 3}
    archers: {artillery 2: 3, soldier 2: 1}
    casters: {controller 2: 3, soldier 2: 1}
  3:
    solo: {solo 3: 1}
    pair: {elite 3: 2}
    horde: {minion 3: 5, brute 3: 3}
    archers: {artillery 3: 3, soldier 3: 1}
    casters: {controller 3: 3, soldier 3: 1}
  4:
    solo: {solo 4: 1}
    pair: {elite 4: 2}
    horde: {minion 4: 5, brute 4: 3}
    archers: {artillery 4: 3, soldier 4: 1}
    casters: {controller 4: 3, soldier 4: 1}
  5:
    solo: {solo 5: 1}
    pair: {elite 5: 2}
    horde: {minion 5: 5, brute 5: 3}
    archers: {artillery 5: 3, soldier 5: 1}
    casters: {controller 5: 3, soldier 5: 1}
  6:
    solo: {solo 6: 1}
    pair: {elite 6: 2}
    horde: {minion 6: 5, brute 6: 3}
    archers: {artillery 6: 3, soldier 6: 1}
    casters: {controller 6: 3, soldier 6: 1}
  7:
    solo: {solo 7: 1}
    pair: {elite 7: 2}
    horde: {minion 7: 5, brute 7: 3}
    archers: {artillery 7: 3, soldier 7: 1}
    casters: {controller 7: 3, soldier 7: 1}
  8:
    solo: {solo 8: 1}
    pair: {elite 8: 2}
    horde: {minion 8: 5, brute 8: 3}
    archers: {artillery 8: 3, soldier 8: 1}
    casters: {controller 8: 3, soldier 8: 1}
  9:
    solo: {solo 9: 1}
    pair: {elite 9: 2}
    horde: {minion 9: 5, brute 9: 3}
    archers: {artillery 9: 3, soldier 9: 1}
    casters: {controller 9: 3, soldier 9: 1}
  10:
    solo: {solo 10: 1}
    pair: {elite 10: 2}
    horde: {minion 10: 5, brute 10: 3}
    archers: {artillery 10: 3, soldier 10: 1}
    casters: {controller 10: 3, soldier 10: 1}
  11:
    solo: {solo 11: 1}
    pair: {elite 11: 2}
    horde: {minion 11: 5, brute 11: 3}
    archers: {artillery 11: 3, soldier 11: 1}
    casters: {controller 11: 3, soldier 11: 1}
  12:
    solo: {solo 12: 1}
    pair: {elite 12: 2}
    horde: {minion 12: 5, brute 12: 3}
    archers: {artillery 12: 3, soldier 12: 1}
    casters: {controller 12: 3, soldier 12: 1}
  13:
    solo: {solo 13: 1}
    pair: {elite 13: 2}
    horde: {minion 13: 5, brute 13: 3}
    archers: {artillery 13: 3, soldier 13: 1}
    casters: {controller 13: 3, soldier 13: 1}
  14:
    solo: {solo 14: 1}
    pair: {elite 14: 2}
    horde: {minion 14: 5, brute 14: 3}
    archers: {artillery 14: 3, soldier 14: 1}
    casters: {controller 14: 3, soldier 14: 1}
  15:
    solo: {solo 15: 1}
    pair: {elite 15: 2}
    horde: {minion 15: 5, brute 15: 3}
    archers: {artillery 15: 3, soldier 15: 1}
    casters: {controller 15: 3, soldier 15: 1}
  16:
    solo: {solo 16: 1}
    pair: {elite 16: 2}
    horde: {minion 16: 5, brute 16: 3}
    archers: {artillery 16: 3, soldier 16: 1}
    casters: {controller 16: 3, soldier 16: 1}
  17:
    solo: {solo 17: 1}
    pair: {elite 17: 2}
    horde: {minion 17: 5, brute 17: 3}
    archers: {artillery 17: 3, soldier 17: 1}
    casters: {controller 17: 3, soldier 17: 1}
  18:
    solo: {solo 18: 1}
    pair: {elite 18: 2}
    horde: {minion 18: 5, brute 18: 3}
    archers: {artillery 18: 3, soldier 18: 1}
    casters: {controller 18: 3, soldier 18: 1}
  19:
    solo: {solo 19: 1}
    pair: {elite 19: 2}
    horde: {minion 19: 5, brute 19: 3}
    archers: {artillery 19: 3, soldier 19: 1}
    casters: {controller 19: 3, soldier 19: 1}
  20:
    solo: {solo 20: 1}
    pair: {elite 20: 2}
    horde: {minion 20: 5, brute 20: 3}
    archers: {artillery 20: 3, soldier 20: 1}
    casters: {controller 20: 3, soldier 20: 1}
  21:
    solo: {solo 21: 1}
    pair: {elite 21: 2}
    horde: {minion 21: 5, brute 21: 3}
    archers: {artillery 21: 3, soldier 21: 1}
    casters: {controller 21: 3, soldier 21: 1}
  22:
    solo: {solo 22: 1}
    pair: {elite 22: 2}
    horde: {minion 22: 5, brute 22: 3}
    archers: {artillery 22: 3, soldier 22: 1}
    casters: {controller 22: 3, soldier 22: 1}
  23:
    solo: {solo 23: 1}
    pair: {elite 23: 2}
    horde: {minion 23: 5, brute 23: 3}
    archers: {artillery 23: 3, soldier 23: 1}
    casters: {controller 23: 3, soldier 23: 1}
  24:
    solo: {solo 24: 1}
    pair: {elite 24: 2}
    horde: {minion 24: 5, brute 24: 3}
    archers: {artillery 24: 3, soldier 24: 1}
    casters: {controller 24: 3, soldier 24: 1}
  25:
    solo: {solo 25: 1}
    pair: {elite 25: 2}
    horde: {minion 25: 5, brute 25: 3}
    archers: {artillery 25: 3, soldier 25: 1}
    casters: {controller 25: 3, soldier 25: 1}
  26:
    solo: {solo 26: 1}
    pair: {elite 26: 2}
    horde: {minion 26: 5, brute 26: 3}
    archers: {artillery 26: 3, soldier 26: 1}
    casters: {controller 26: 3, soldier 26: 1}
  27:
    solo: {solo 27: 1}
    pair: {elite 27: 2}
    horde: {minion 27: 5, brute 27: 3}
    archers: {artillery 27: 3, soldier 27: 1}
    casters: {controller 27: 3, soldier 27: 1}
  28:
    solo: {solo 28: 1}
    pair: {elite 28: 2}
    horde: {minion 28: 5, brute 28: 3}
    archers: {artillery 28: 3, soldier 28: 1}
    casters: {controller 28: 3, soldier 28: 1}
  29:
    solo: {solo 29: 1}
    pair: {elite 29: 2}
    horde: {minion 29: 5, brute 29: 3}
    archers: {artillery 29: 3, soldier 29: 1}
    casters: {controller 29: 3, soldier 29: 1}
  30:
    solo: {solo 30: 1}
    pair: {elite 30: 2}
    horde: {minion 30: 5, brute 30: 3}
    archers: {artillery 30: 3, soldier 30: 1}
    casters: {controller 30: 3, soldier 30: 1}
