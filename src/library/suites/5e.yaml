# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
# The standard suite: see docs/suite.md. After a change, check the days with scripts/suites.mjs.

classes: [barbarian, bard, cleric, druid, fighter, monk, paladin, ranger, rogue, sorcerer, warlock, wizard]
parties:
  - [fighter, rogue, cleric, wizard]
  - [barbarian, ranger, bard, sorcerer]
  - [paladin, monk, druid, warlock]
ratedBy: challenge
yardstick: {copies: 2, rating: 0.6}
scaled: []
rests: {pair: short, archers: short}
creatures:
  centaur-archer: {extends: centaur, tactics: [{use: longbow, if: not self.threatened}, auto]}
  wight-archer: {extends: wight, tactics: [{use: longbow, if: not self.threatened}, auto]}
  drider-archer: {extends: drider, tactics: [{use: multiattack-longbow, if: not self.threatened}, auto]}
  stone-giant-hurler: {extends: stone-giant, tactics: [{use: rock, if: not self.threatened}, auto]}
map: {apart: 40 ft}

days:
  1:
    solo: {bugbear: 1}
    pair: {thug: 2}
    horde: {kobold: 4}
    archers: {skeleton: 2}
    casters: {acolyte: 2}
  2:
    solo: {ogre: 1}
    pair: {orc: 2}
    horde: {zombie: 4}
    archers: {scout: 2}
    casters: {acolyte: 3}
  3:
    solo: {owlbear: 1}
    pair: {bugbear: 2}
    horde: {wolf: 5}
    archers: {scout: 3}
    casters: {cult-fanatic: 1, cultist: 2}
  4:
    solo: {ettin: 1}
    pair: {ogre: 2}
    horde: {zombie: 6}
    archers: {scout: 4}
    casters: {cult-fanatic: 2}
  5:
    solo: {young-white-dragon: 1}
    pair: {owlbear: 2}
    horde: {orc: 7}
    archers: {spy: 4}
    casters: {cult-fanatic: 3}
  6:
    solo: {giant-ape: 1}
    pair: {veteran: 2}
    horde: {ghoul: 5}
    archers: {centaur: 3}
    casters: {priest: 3}
  7:
    solo: {frost-giant: 1}
    pair: {ettin: 2}
    horde: {bugbear: 6}
    archers: {wight: 3}
    casters: {mage: 1, guard: 2}
  8:
    solo: {fire-giant: 1}
    pair: {hill-giant: 2}
    horde: {ghoul: 7}
    archers: {manticore: 3}
    casters: {mage: 1, thug: 3}
  9:
    solo: {young-red-dragon: 1}
    pair: {troll: 2}
    horde: {berserker: 5}
    archers: {wight: 4}
    casters: {mage: 1, veteran: 1}
  10:
    solo: {behir: 1}
    pair: {wyvern: 2}
    horde: {ogre: 6}
    archers: {manticore: 4}
    casters: {mage: 2}
  11:
    solo: {remorhaz: 1}
    pair: {stone-giant: 2}
    horde: {minotaur-skeleton: 7}
    archers: {wight: 5}
    casters: {mage: 2}
  12:
    solo: {adult-white-dragon: 1}
    pair: {giant-ape: 2}
    horde: {berserker: 7}
    archers: {manticore: 5}
    casters: {mage: 2}
  13:
    solo: {adult-white-dragon: 1}
    pair: {frost-giant: 2}
    horde: {minotaur-skeleton: 8}
    archers: {drider: 3}
    casters: {mage: 2, veteran: 1}
  14:
    solo: {adult-black-dragon: 1}
    pair: {hezrou: 2}
    horde: {owlbear: 6}
    archers: {drider: 3}
    casters: {mage: 2, veteran: 2}
  15:
    solo: {adult-green-dragon: 1}
    pair: {fire-giant: 2}
    horde: {wight: 7}
    archers: {stone-giant: 3}
    casters: {mage: 3}
  16:
    solo: {adult-blue-dragon: 1}
    pair: {bone-devil: 2}
    horde: {veteran: 7}
    archers: {stone-giant: 3}
    casters: {mage: 3}
  17:
    solo: {adult-red-dragon: 1}
    pair: {young-red-dragon: 2}
    horde: {ettin: 6}
    archers: {drider: 4}
    casters: {spirit-naga: 3}
  18:
    solo: {dragon-turtle: 1}
    pair: {remorhaz: 2}
    horde: {ettin: 7}
    archers: {stone-giant: 4}
    casters: {spirit-naga: 3}
  19:
    solo: {balor: 1}
    pair: {behir: 2}
    horde: {troll: 6}
    archers: {stone-giant: 4}
    casters: {spirit-naga: 3}
  20:
    solo: {ancient-white-dragon: 1}
    pair: {storm-giant: 2}
    horde: {hill-giant: 7}
    archers: {erinyes: 2}
    casters: {spirit-naga: 4}
