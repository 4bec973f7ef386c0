# The skirmish in 4e: weapon dice, half damage on a miss, and a crit that deals the maximum.
name: Skirmish in 4e
rules: 4e
creatures:
  veteran:
    hp: 58
    ac: 17
    initiative: +1
    weapons: {sword: {damage: 1d8}}
    powers:
      longsword: {keywords: [weapon], attack: +7 vs ac, hit: 2W+5, miss: half}
    tactics:
      - {use: longsword, target: weakest enemy}
  raider:
    hp: 15
    ac: 13
    initiative: +1
    powers:
      greataxe: {attack: +7 vs ac, hit: 1d12+3}
    tactics:
      - {use: greataxe, target: weakest enemy}
sides:
  heroes: {veteran: 4}
  monsters: {raider: 8}
