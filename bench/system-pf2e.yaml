# The skirmish in pf2e: three strikes a turn at a rising penalty, with four degrees of success.
name: Skirmish in pf2e
rules: pf2e
creatures:
  veteran:
    hp: 58
    ac: 19
    initiative: +1
    powers:
      longsword: {attack: +9, hit: 1d8+3 slashing}
    tactics:
      - {use: longsword, target: weakest enemy}
  raider:
    hp: 15
    ac: 15
    initiative: +1
    powers:
      greataxe: {attack: +7, hit: 1d12+3 slashing}
    tactics:
      - {use: greataxe, target: weakest enemy}
sides:
  heroes: {veteran: 4}
  monsters: {raider: 8}
