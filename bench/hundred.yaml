# The skirmish's creatures, 100 against 100: an attack should cost little more in a crowd.
name: A hundred a side
rules: 5e
creatures:
  veteran:
    hp: 58
    ac: 17
    initiative: +1
    powers:
      longsword: {attack: +5, hit: 1d8+3 slashing, times: 2}
    tactics:
      - {use: longsword, target: weakest enemy}
  raider:
    hp: 15
    ac: 13
    initiative: +1
    powers:
      greataxe: {attack: +5, hit: 1d12+3 slashing}
    tactics:
      - {use: greataxe, target: weakest enemy}
sides:
  heroes: {veteran: 33, raider: 67}
  monsters: {veteran: 33, raider: 67}
