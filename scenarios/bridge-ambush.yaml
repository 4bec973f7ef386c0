# How many bandits make a hard fight for three heroes?
#   critlab run scenarios/bridge-ambush.yaml
#   critlab run scenarios/bridge-ambush.yaml --set params.bandits=6
name: Ambush at the bridge
rules: 5e

params:
  bandits: 5

creatures:
  knight:
    hero: true
    hp: 44
    ac: 18
    initiative: +0
    powers:
      longsword: {attack: +7, hit: 1d8+4 slashing, times: 2}
      second-wind: {action: bonus, usage: encounter, range: personal, effect: {heal: 1d10+5}}
    # The first line that applies is used, then the list is read again from the top.
    tactics:
      - {use: second-wind, if: self.hp < self.maxHp / 2}
      - {use: longsword, target: weakest enemy}

  archer:
    hero: true
    hp: 36
    ac: 15
    initiative: +4
    powers:
      longbow: {range: ranged 150/600 ft, attack: +9, hit: 1d8+4 piercing, times: 2}
    tactics:
      - {use: longbow, target: weakest enemy}

  berserker:
    hero: true
    hp: 55
    ac: 14
    initiative: +2
    # Written as if the rage never ends: weapons deal half damage.
    resist: [bludgeoning, piercing, slashing]
    powers:
      greataxe: {attack: +7, hit: 1d12+6 slashing, times: 2}
    tactics:
      - {use: greataxe, target: strongest enemy}

  bandit:
    hp: 5d8+10                  # rolled anew for each bandit in each combat
    ac: 12
    initiative: +1
    powers:
      mace: {attack: +4, hit: 1d6+2 bludgeoning, times: 2}
    tactics:
      - {use: mace, target: random enemy}

  # Takes everything from the bandit, and changes only what is written here.
  captain:
    extends: bandit
    hp: 65
    ac: 15
    powers:
      mace: null                # removes the inherited power
      sabre: {attack: +5, hit: [1d8+3 slashing, 1d6 poison], times: 2}
    tactics:
      - {use: sabre, target: weakest enemy}

sides:
  heroes: {knight: 1, archer: 1, berserker: 1}
  outlaws: {captain: 1, bandit: bandits}
