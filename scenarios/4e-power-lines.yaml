# A fighter's mark, and a power for each kind of Hit, Miss, Effect, secondary attack and Sustain line.
# Copy the ones you need, or name them in a creature's powers and tactics.
#   critlab run scenarios/4e-power-lines.yaml
#   critlab run scenarios/4e-power-lines.yaml --set params.minions=8
name: The power block at work
rules: 4e

params:
  minions: 5

powers:
  # The mark and its punishment
  challenge:
    action: none
    trigger: you attack
    effect: {apply: marked, until: end of your next turn}
  punish:
    action: immediate
    trigger: [an enemy would attack, an enemy would shift]
    requires: target.marked by you and not self.targeted
    effect: {use: basic-attack}

  # Hit lines
  plain-strike: {attack: str vs ac, hit: "1[W] + str"}
  dazing-bolt:
    usage: encounter
    keywords: [arcane, implement]
    range: ranged 10
    attack: int vs fortitude
    hit: [3d6 + int force, {apply: dazed, until: end of your next turn}]
  binding-word:
    range: ranged 10
    attack: wis vs will
    hit: {apply: immobilized, until: save ends}
  hamstring:
    usage: encounter
    attack: dex vs ac
    hit:
      - 2W + dex
      - apply: slowed
        modifier: {add: +2, to: attacksAgainst, type: combat advantage, if: target is creator}
        until: save ends
  rallying-blow:
    usage: daily
    keywords: [reliable, healing]
    attack: str vs ac
    hit: [3W + str, {heal: surgeValue, target: self}]
  inspiring-blow:
    usage: daily
    keywords: [healing]
    attack: str vs ac
    hit: [3W + str, {use: healing-surge, target: you and each ally within 10}]

  # Miss lines
  acid-flood:
    usage: daily
    keywords: [arcane, implement]
    range: close blast 5
    attack: int vs reflex
    hit: [5d6 + int acid, {ongoing: 10 acid, until: save ends}]
    miss: half
  thunderclap:
    usage: encounter
    range: ranged 5
    attack: wis vs fortitude
    hit: [3d6 + wis thunder, {push: 3 + cha}, {apply: immobilized, until: end of your next turn}]
    miss: half

  # Secondary attacks
  cleaving-arc:
    attack: str vs ac
    hit: [1W + str, {use: arc-onward}]
  arc-onward: {target: another enemy within 3, attack: str vs ac, hit: 1W}
  second-chance:
    attack: str vs ac
    hit: 1W + str
    miss: {use: backswing}
  backswing: {attack: str vs ac, hit: 1W}
  bursting-orb:
    range: ranged 20
    attack: int vs reflex
    hit: [2d8 + int force, {use: orb-shards}]
  orb-shards: {target: each other enemy within 1 of target, attack: int vs reflex, hit: 1d10 + int force}
  forked-lightning:
    range: ranged 20
    attack: int vs reflex
    hit: 2d6 + int lightning
    effect: {use: forks}
  forks: {target: up to 2 other enemies within 10 of target, attack: int vs reflex, hit: 1d6 lightning}

  # Effect lines
  cowing-strike:
    attack: str vs ac
    hit: 1W + str
    effect:
      modifier: {add: "-max(0, wis)", to: attack, if: target is creator}
      until: end of your next turn
  vanish:
    action: move
    usage: encounter
    keywords: [teleportation]
    range: personal
    effect: [{apply: invisible, until: start of your next turn}, {teleport: 4}]
  toughen:
    action: minor
    usage: encounter
    range: personal
    effect: {tempHp: 2d6 + con}
  battle-hymn:
    action: minor
    usage: daily
    range: close burst 1
    target: you and each ally
    effect: {modifier: {add: cha, to: damage, type: power}}
  guarded-stance:
    action: minor
    usage: daily
    keywords: [stance]
    range: personal
    effect: {modifier: {add: +2, to: ac, type: power}}

  # Sustain lines
  burning-cloud:
    usage: daily
    keywords: [zone]
    range: burst 1 within 10
    effect: {zone: {startOfTurn: 5 fire}, until: sustained}
    sustain: minor
  dragging-curse:
    usage: daily
    range: ranged 10
    attack: cha vs will
    hit: 2d8 + cha psychic
    effect: {apply: {name: cursed}, until: sustained}
    sustain: {action: minor, effect: {slide: 1}}
  spectral-blade:
    usage: daily
    keywords: [conjuration]
    range: ranged 10
    effect:
      - {apply: {name: wielding-blade}, target: self, until: sustained}
      - {use: blade-cut}
    sustain: {action: minor, effect: {use: blade-cut}}
  blade-cut: {attack: wis vs ac, hit: 1d10 + wis}
  hover:
    action: move
    usage: daily
    range: personal
    effect: {modifier: {add: +2, to: reflex, type: power}, until: [sustained, 5 minutes]}
    sustain: move
  stay-unseen:
    usage: daily
    keywords: [illusion]
    range: personal
    effect: {apply: invisible, until: [sustained, you attack]}
    sustain: standard

creatures:
  fighter:
    hero: true
    level: 5
    abilities: {str: 19, con: 16, wis: 14}
    hp: 55
    ac: 21
    weapons:
      longsword: {damage: 1d8, proficiency: 3, enhancement: 1, onCrit: 1d6}
    powers: [plain-strike, challenge, punish, rallying-blow, cleaving-arc, arc-onward, guarded-stance, toughen]
    tactics:
      - {use: guarded-stance}
      - {use: toughen}
      - {use: second-wind, if: self.hp < self.maxHp / 4}
      - {use: rallying-blow, target: strongest enemy, if: self.bloodied}
      - {use: cleaving-arc, target: strongest enemy}
      - {use: action-point}

  wizard:
    hero: true
    level: 5
    abilities: {int: 19, con: 12, wis: 14}
    hp: 38
    weapons:
      orb: {keywords: [implement], enhancement: 1, onCrit: 1d6}
    powers: [acid-flood, dazing-bolt, burning-cloud, forked-lightning, forks, vanish]
    tactics:
      - {use: vanish, if: self.bloodied}
      - {use: acid-flood}
      - {use: burning-cloud}
      - {use: dazing-bolt, target: strongest enemy}
      - {use: forked-lightning}
      - {use: action-point}

  priest:
    hero: true
    level: 5
    abilities: {str: 16, con: 12, wis: 18, cha: 14}
    hp: 44
    ac: 19
    weapons:
      mace: {damage: 1d8, proficiency: 2, enhancement: 1, onCrit: 1d6}
    powers: [inspiring-blow, spectral-blade, blade-cut, battle-hymn, thunderclap, cowing-strike]
    tactics:
      - {use: battle-hymn}
      - {use: inspiring-blow, if: round >= 3}
      - {use: spectral-blade}
      - {use: thunderclap, target: strongest enemy}
      - {use: cowing-strike}

  ogre-chief:
    level: 6
    size: large
    traits: [elite]
    hp: 170
    ac: 19
    defenses: {fortitude: 20, reflex: 16, will: 16}
    initiative: +4
    powers:
      club: {range: melee 2, attack: +11 vs ac, hit: 2d8+6, times: 2}
    tactics:
      - {use: club, target: random enemy}
      - {use: action-point}

  goblin:
    level: 4
    size: small
    traits: [minion]
    hp: 1
    ac: 18
    defenses: {fortitude: 15, reflex: 17, will: 14}
    initiative: +5
    powers:
      spear: {attack: +9 vs ac, hit: 6}
    tactics:
      - {use: spear, target: random enemy}

sides:
  heroes: {fighter: 1, wizard: 1, priest: 1}
  monsters: {ogre-chief: 1, goblin: minions}
