# A grid fight of the battle's size with other creatures and ground, to show whether the battle's speed carries over.
name: Ambush
rules: 5e
creatures:
  paladin:
    hero: true
    hp: 46
    ac: 18
    speed: 30 ft
    resources: {slot1: 3}
    powers:
      glaive: {range: melee 10 ft, attack: +7, hit: 1d10+4 slashing, times: 2}
      smite: {action: free, cost: {slot1: 1}, trigger: you would hit, effect: 2d8 radiant}
    tactics:
      - {use: glaive, target: nearest enemy}
  ranger:
    hero: true
    hp: 40
    ac: 15
    initiative: +4
    speed: 30 ft
    powers:
      longbow: {range: ranged 150/600 ft, attack: +8, hit: 1d8+4 piercing, times: 2}
    tactics:
      - {use: longbow, target: weakest enemy}
  druid:
    hero: true
    hp: 36
    ac: 15
    speed: 30 ft
    resources: {slot1: 3}
    powers:
      cure-wounds: {cost: {slot1: 1}, target: one ally, effect: {heal: 1d8+4}}
      thorn-whip: {range: melee 30 ft, attack: +7, hit: [2d6 piercing, {pull: 10 ft}]}
    tactics:
      - {use: cure-wounds, target: dying ally}
      - {use: thorn-whip, target: weakest enemy}
  sorcerer:
    hero: true
    hp: 30
    ac: 14
    initiative: +2
    speed: 30 ft
    resources: {slot2: 3}
    powers:
      burning-hands: {cost: {slot2: 1}, range: cone 15 ft, save: dex vs 15, fail: 4d6 fire, success: half}
      shocking-bolt: {range: ranged 60 ft, attack: +7, hit: 2d8 lightning}
    tactics:
      - {use: burning-hands, if: targets >= 2}
      - {use: shocking-bolt, target: nearest enemy}
  wolf:
    hp: 3d8+6
    ac: 13
    initiative: +2
    speed: 40 ft
    powers:
      bite: {attack: +4, hit: [2d4+2 piercing, {use: trip}]}
      trip: {save: str vs 11, fail: {apply: prone}}
    tactics:
      - {use: bite, target: nearest enemy}
  bandit:
    hp: 4d8+4
    ac: 13
    initiative: +1
    speed: 30 ft
    powers:
      crossbow: {range: ranged 80/320 ft, attack: +4, hit: 1d8+2 piercing}
    tactics:
      - {use: crossbow, target: nearest enemy}
  owlbear:
    size: large
    hp: 7d10+21
    ac: 13
    speed: 40 ft
    powers:
      claws: {attack: +7, hit: 2d6+4 slashing, times: 2}
    tactics:
      - {use: claws, target: nearest enemy}
map: |
  ...B......~~...W......
  ..##......~~......#...
  ......W...~~..##..#.B.
  ....~.....~~..........
  ###.~~...........~~...
  ......S..R.......~~...
  ............P......O..
  ......D...............
  ###.......~~...##.....
  ....##....~~...#......
  .W..##....~~......W...
  ........B.~~..........
sides:
  heroes: {paladin: {at: P}, ranger: {at: R}, druid: {at: D}, sorcerer: {at: S}}
  monsters: {wolf: {at: W}, bandit: {at: B}, owlbear: {at: O}}
