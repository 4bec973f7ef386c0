# A fight under a rule system of your own. To see what the bell curve is worth, add:
#   --set rules.d20=d20
name: Can a sharp tongue beat three cudgels?
rules: rules/bravado.yaml

creatures:
  duellist:
    hero: true
    level: 4
    abilities: {dex: 18, cha: 16}
    hp: 30
    ac: 15
    powers:
      rapier: {attack: +6, hit: 1d8+4 piercing}
    tactics:
      - {use: taunt}
      - {use: rapier}
  tough:
    hp: 16
    ac: 12
    powers:
      cudgel: {attack: +4, hit: 1d6+2 bludgeoning}

sides:
  heroes: {duellist: 1}
  toughs: {tough: 3}
