# Four fights with a short rest: hit points, uses and spell slots carry over.
name: Day
rules: 5e
creatures:
  veteran:
    hero: true
    level: 5
    hp: 58
    ac: 17
    initiative: +1
    powers:
      longsword: {attack: +5, hit: 1d8+3 slashing, times: 2}
      second-wind: {action: bonus, usage: 1/short rest, range: personal, effect: {heal: 1d10+5}}
    tactics:
      - {use: second-wind, if: self.hp < self.maxHp / 2}
      - {use: longsword, target: weakest enemy}
  priest:
    hero: true
    level: 5
    hp: 38
    ac: 18
    resources: {slot1: 4}
    powers:
      healing-word: {action: bonus, cost: {slot1: 1}, range: ranged 60 ft, target: one ally, effect: {heal: 1d4+4}}
      sacred-flame: {range: ranged 60 ft, save: dex vs 15, fail: 2d8 radiant}
    tactics:
      - {use: healing-word, target: dying ally}
      - {use: sacred-flame, target: weakest enemy}
  raider:
    hp: 2d8+6
    ac: 13
    initiative: +1
    powers:
      greataxe: {attack: +5, hit: 1d12+3 slashing}
    tactics:
      - {use: greataxe, target: random enemy}
  ogre:
    hp: 7d10+21
    ac: 11
    powers:
      greatclub: {attack: +6, hit: 2d8+4 bludgeoning}
    tactics:
      - {use: greatclub, target: weakest enemy}
sides:
  heroes: {veteran: 3, priest: 1}
encounters:
  - {name: patrols, repeat: 2, sides: {monsters: {raider: 5}}, rest: short}
  - {name: gate, sides: {monsters: {ogre: 1, raider: 3}}}
  - {name: hall, sides: {monsters: {ogre: 2}}}
