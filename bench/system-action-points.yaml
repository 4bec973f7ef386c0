# The skirmish in action-points: three points a turn, spent on a major attack or a standard one.
name: Skirmish in action-points
rules: action-points
creatures:
  veteran:
    hp: 58
    ac: 17
    initiative: +1
    powers:
      longsword: {action: major, attack: +5, hit: 1d8+3 slashing, times: 2}
    tactics:
      - {use: longsword, target: weakest enemy}
  raider:
    hp: 15
    ac: 13
    initiative: +1
    powers:
      greataxe: {action: standard, attack: +5, hit: 1d12+3 slashing}
    tactics:
      - {use: greataxe, target: weakest enemy}
sides:
  heroes: {veteran: 4}
  monsters: {raider: 8}
