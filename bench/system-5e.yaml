# The skirmish in 5e: two attacks an action, and a crit rolls the dice twice.
name: Skirmish in 5e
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
  heroes: {veteran: 4}
  monsters: {raider: 8}
