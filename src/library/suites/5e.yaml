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
    solo: {dire-wolf: 1}
    pair: {wolf: 2}
    horde: {skeleton: 1, cultist: 3}
    archers: {skeleton: 1, bandit: 1}
    casters: {acolyte: 3}
  2:
    solo: {polar-bear: 1}
    pair: {hobgoblin: 1, bugbear: 1}
    horde: {zombie: 3, guard: 3}
    archers: {skeleton: 4}
    casters: {cult-fanatic: 1, cultist: 1}
  3:
    solo: {minotaur: 1}
    pair: {bugbear: 2}
    horde: {skeleton: 3, cultist: 4}
    archers: {scout: 2, skeleton: 1}
    casters: {priest: 1, acolyte: 2}
  4:
    solo: {ettin: 1}
    pair: {dire-wolf: 1, berserker: 1}
    horde: {zombie: 4, orc: 4}
    archers: {centaur-archer: 1, scout: 2}
    casters: {cult-fanatic: 2, cultist: 2}
  5:
    solo: {mammoth: 1}
    pair: {owlbear: 1, hell-hound: 1}
    horde: {ogre-zombie: 3, bugbear: 4}
    archers: {centaur-archer: 4}
    casters: {cult-fanatic: 3}
  6:
    solo: {giant-ape: 1}
    pair: {ettin: 1, hill-giant: 1}
    horde: {ogre-zombie: 4, bugbear: 4}
    archers: {wight-archer: 3, centaur-archer: 2}
    casters: {priest: 3, acolyte: 1}
  7:
    solo: {young-white-dragon: 1}
    pair: {hill-giant: 2}
    horde: {minotaur-skeleton: 4, berserker: 3}
    archers: {wight-archer: 4}
    casters: {cult-fanatic: 4, acolyte: 1}
  8:
    solo: {fire-giant: 1}
    pair: {gladiator: 1, giant-ape: 1}
    horde: {wight: 2, owlbear: 3}
    archers: {wight-archer: 6}
    casters: {priest: 3}
  9:
    solo: {behir: 1}
    pair: {frost-giant: 2}
    horde: {wight: 2, ettin: 4}
    archers: {drider-archer: 2}
    casters: {cult-fanatic: 4}
  10:
    solo: {purple-worm: 1}
    pair: {giant-ape: 1, hezrou: 1}
    horde: {wight: 4, ettin: 3}
    archers: {drider-archer: 2, wight-archer: 2}
    casters: {mage: 1, cult-fanatic: 1}
  11:
    solo: {marilith: 1}
    pair: {cloud-giant: 1, storm-giant: 1}
    horde: {wight: 2, hill-giant: 4}
    archers: {drider-archer: 3, wight-archer: 1}
    casters: {spirit-naga: 1, mage: 1}
  12:
    solo: {marilith: 1}
    pair: {nalfeshnee: 2}
    horde: {vampire-spawn: 4, hill-giant: 4}
    archers: {stone-giant-hurler: 4}
    casters: {mage: 2}
  13:
    solo: {nalfeshnee: 1}
    pair: {storm-giant: 2}
    horde: {vampire-spawn: 3, hill-giant: 5}
    archers: {stone-giant-hurler: 4}
    casters: {mage: 2}
  14:
    solo: {dragon-turtle: 1}
    pair: {storm-giant: 2}
    horde: {vampire-spawn: 4, hill-giant: 4}
    archers: {stone-giant-hurler: 1, drider-archer: 3}
    casters: {mage: 2}
  15:
    solo: {dragon-turtle: 1}
    pair: {marilith: 2}
    horde: {vampire-spawn: 4, hill-giant: 4}
    archers: {stone-giant-hurler: 5}
    casters: {spirit-naga: 3}
  16:
    solo: {balor: 1}
    pair: {storm-giant: 2}
    horde: {vampire-spawn: 2, frost-giant: 5}
    archers: {drider-archer: 4}
    casters: {spirit-naga: 3}
  17:
    solo: {pit-fiend: 1}
    pair: {nalfeshnee: 1, marilith: 1}
    horde: {vampire-spawn: 4, fire-giant: 4}
    archers: {drider-archer: 4}
    casters: {mage: 3}
  18:
    solo: {pit-fiend: 1}
    pair: {marilith: 2}
    horde: {vampire-spawn: 3, fire-giant: 3}
    archers: {drider-archer: 5}
    casters: {mage: 3, priest: 1}
  19:
    solo: {pit-fiend: 1}
    pair: {marilith: 2}
    horde: {vampire-spawn: 3, fire-giant: 5}
    archers: {drider-archer: 6}
    casters: {mage: 3}
  20:
    solo: {balor: 1}
    pair: {dragon-turtle: 2}
    horde: {vampire-spawn: 2, fire-giant: 5}
    archers: {stone-giant-hurler: 4, drider-archer: 3}
    casters: {spirit-naga: 4, mage: 1}
