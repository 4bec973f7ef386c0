# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
# The standard suite: see docs/suite.md. After a change, check the days with scripts/suites.mjs.

classes: [barbarian, bard, cleric, druid, fighter, monk, paladin, ranger, rogue, sorcerer, warlock, wizard]
parties:
  - [fighter, rogue, cleric, wizard]
  - [barbarian, ranger, bard, sorcerer]
  - [paladin, monk, druid, warlock]
ratedBy: challenge
yardstick: {copies: 2, rating: 0.7}
scaled: []
rests: {pair: short, archers: short}
creatures:
  centaur-archer: {extends: centaur-trooper, tactics: [{use: multiattack-longbow, if: not self.threatened}, auto]}
  wight-archer: {extends: wight, tactics: [{use: multiattack-necrotic-bow, if: not self.threatened}, auto]}
  drider-archer: {extends: drider, tactics: [{use: multiattack-poison-burst, if: not self.threatened}, auto]}
  assassin-archer: {extends: assassin, tactics: [{use: multiattack-light-crossbow, if: not self.threatened}, auto]}
  stone-giant-hurler: {extends: stone-giant, tactics: [{use: multiattack-boulder, if: not self.threatened}, auto]}
map: {apart: 40 ft}

days:
  1:
    solo: {brown-bear: 1}
    pair: {wolf: 1, hobgoblin-warrior: 1}
    horde: {zombie: 1, guard: 3}
    archers: {skeleton: 1, bandit: 1}
    casters: {priest-acolyte: 1, cultist: 1}
  2:
    solo: {ogre: 1}
    pair: {gnoll-warrior: 1, bugbear-warrior: 1}
    horde: {skeleton: 2, cultist: 3}
    archers: {skeleton: 1, bandit: 3}
    casters: {priest-acolyte: 2, cultist: 2}
  3:
    solo: {minotaur-of-baphomet: 1}
    pair: {bugbear-warrior: 1, dire-wolf: 1}
    horde: {zombie: 3, wolf: 4}
    archers: {scout: 3}
    casters: {priest-acolyte: 3, cultist: 2}
  4:
    solo: {elephant: 1}
    pair: {dire-wolf: 1, berserker: 1}
    horde: {zombie: 4, gnoll-warrior: 4}
    archers: {scout: 4}
    casters: {cultist-fanatic: 2}
  5:
    solo: {young-white-dragon: 1}
    pair: {berserker: 1, knight: 1}
    horde: {ogre-zombie: 3, bugbear-warrior: 4}
    archers: {centaur-archer: 3}
    casters: {priest: 3}
  6:
    solo: {mammoth: 1}
    pair: {owlbear: 1, hill-giant: 1}
    horde: {wight: 2, owlbear: 2}
    archers: {wight-archer: 1, centaur-archer: 3}
    casters: {priest: 3, guard: 1}
  7:
    solo: {fire-giant: 1}
    pair: {barbed-devil: 2}
    horde: {wight: 2, owlbear: 2}
    archers: {wight-archer: 1, centaur-archer: 3}
    casters: {priest: 2, knight: 1}
  8:
    solo: {fire-giant: 1}
    pair: {barbed-devil: 2}
    horde: {wight: 3, owlbear: 2}
    archers: {centaur-archer: 6}
    casters: {mage: 1, priest: 1}
  9:
    solo: {fire-giant: 1}
    pair: {mammoth: 1, giant-ape: 1}
    horde: {wight: 3, owlbear: 3}
    archers: {wight-archer: 4, centaur-archer: 1}
    casters: {priest: 3, knight: 1}
  10:
    solo: {storm-giant: 1}
    pair: {giant-ape: 1, hezrou: 1}
    horde: {wight: 3, ettin: 3}
    archers: {drider-archer: 1, wight-archer: 3}
    casters: {priest: 5}
  11:
    solo: {purple-worm: 1}
    pair: {frost-giant: 2}
    horde: {wight: 3, hill-giant: 3}
    archers: {drider-archer: 2, wight-archer: 1}
    casters: {priest: 3, knight: 2}
  12:
    solo: {purple-worm: 1}
    pair: {fire-giant: 1, remorhaz: 1}
    horde: {wight: 3, owlbear: 4}
    archers: {drider-archer: 2, wight-archer: 2}
    casters: {mage: 2, cultist-fanatic: 1}
  13:
    solo: {purple-worm: 1}
    pair: {remorhaz: 2}
    horde: {wight: 3, hill-giant: 4}
    archers: {drider-archer: 3}
    casters: {spirit-naga: 2}
  14:
    solo: {marilith: 1}
    pair: {remorhaz: 1, storm-giant: 1}
    horde: {vampire-spawn: 3, fire-giant: 2}
    archers: {stone-giant-hurler: 1, drider-archer: 2}
    casters: {spirit-naga: 1, mage: 1}
  15:
    solo: {purple-worm: 1}
    pair: {nalfeshnee: 2}
    horde: {vampire-spawn: 3, mammoth: 3}
    archers: {drider-archer: 4, wight-archer: 1}
    casters: {spirit-naga: 2, priest: 2}
  16:
    solo: {adult-blue-dragon: 1}
    pair: {nalfeshnee: 2}
    horde: {vampire-spawn: 3, mammoth: 4}
    archers: {stone-giant-hurler: 1, drider-archer: 3}
    casters: {mage: 2}
  17:
    solo: {adult-green-dragon: 1}
    pair: {nalfeshnee: 2}
    horde: {vampire-spawn: 3, mammoth: 4}
    archers: {stone-giant-hurler: 1, drider-archer: 3}
    casters: {mage: 3}
  18:
    solo: {adult-green-dragon: 1}
    pair: {nalfeshnee: 1, marilith: 1}
    horde: {vampire-spawn: 4, fire-giant: 2}
    archers: {assassin-archer: 4}
    casters: {spirit-naga: 4, priest: 1}
  19:
    solo: {balor: 1}
    pair: {dragon-turtle: 2}
    horde: {vampire-spawn: 3, fire-giant: 3}
    archers: {assassin-archer: 3}
    casters: {spirit-naga: 4, priest: 1}
  20:
    solo: {balor: 1}
    pair: {marilith: 2}
    horde: {vampire-spawn: 3, fire-giant: 4}
    archers: {assassin-archer: 4}
    casters: {mage: 5}
