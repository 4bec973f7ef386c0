name: Is Power Attack worth it against a wight and its spawn?
rules: 3e
params:
  traded: 2 # the attack bonus that Power Attack gives up

conditions:
  raging:
    description: The Constitution brings 2 hit points a level, and takes them away again.
    cannot: [spell]
    modifiers:
      - {add: +4, to: [str, con]}
      - {add: +2, to: saves.will, type: morale}
      - {add: -2, to: ac}
    onEnd: {apply: fatigued}

traits:
  rage:
    powers:
      rage:
        action: free
        usage: 2/day
        range: personal
        requires: not self.raging and not self.fatigued
        # It lasts 3 rounds plus the raised Constitution modifier, which is 2 higher.
        effect: {apply: raging, until: (3 + con + 2) rounds}
  power-attack:
    powers:
      power-attack:
        action: free
        range: personal
        effect:
          modifier:
            - {add: "-min(traded, bab)", to: attack, if: event.melee}
            - {add: "2 * min(traded, bab)", to: damage, if: event.melee} # twice, with both hands
          until: start of your next turn
  cleave:
    powers:
      cleave:
        action: free
        usage: 1/round
        trigger: you drop an enemy
        requires: event.melee
        effect: {use: basic-attack}

creatures:
  barbarian:
    hero: true
    level: 4
    hp: 39
    abilities: {str: 16, dex: 14, con: 14}
    stats: {bab: 4, armour: 4, baseFortitude: 4}
    traits: [rage, power-attack, cleave, uncanny-dodge]
    weapons:
      greataxe: {damage: 1d12 slashing, critical: x3, hands: 2}
    tactics:
      - {use: rage}
      - {use: power-attack}
      - {use: greataxe}
  wight:
    level: 4
    hp: 4d12
    ac: 15
    abilities: {str: 12, dex: 12}
    traits: [undead]
    powers:
      slam: {keywords: [energy-drain], attack: +3, hit: 1d4+1 bludgeoning}
    tactics:
      - {use: slam}
  spawn:
    extends: wight
    level: 2
    hp: 2d12

sides:
  heroes: {barbarian: 1}
  undead: {wight: 1, spawn: 1}

variants:
  no-power-attack: {params.traded: 0}
  all-out: {params.traded: 4}
