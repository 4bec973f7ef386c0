# The skirmish in lite: a hit must beat the armour class, and a crit deals the maximum.
name: Skirmish in lite
rules: lite
creatures:
  veteran:
    hp: 58
    ac: 17
    initiative: +1
    powers:
      longsword: {attack: +6, hit: 1d8+3, times: 2}
    tactics:
      - {use: longsword, target: weakest enemy}
  raider:
    hp: 15
    ac: 13
    initiative: +1
    powers:
      greataxe: {attack: +6, hit: 1d12+3}
    tactics:
      - {use: greataxe, target: weakest enemy}
sides:
  heroes: {veteran: 4}
  monsters: {raider: 8}
