# The skirmish in definition: iterative attacks, threats to confirm and a crit that multiplies one roll.
name: Skirmish in definition
rules: definition
creatures:
  veteran:
    hp: 58
    ac: 17
    initiative: +1
    powers:
      longsword: {action: full-round, attack: [+8, +3], critical: 19-20, hit: 1d8+3 slashing}
    tactics:
      - {use: longsword, target: weakest enemy}
  raider:
    hp: 15
    ac: 13
    initiative: +1
    powers:
      greataxe: {attack: +5, critical: x3, hit: 1d12+3 slashing}
    tactics:
      - {use: greataxe, target: weakest enemy}
sides:
  heroes: {veteran: 4}
  monsters: {raider: 8}
