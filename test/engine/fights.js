// Fights that between them use effects, triggers, resources, summons and dying.

export const crypt = `
rules: 5e
creatures:
  knight:
    hero: true
    hp: 34
    ac: 17
    powers:
      sword: {attack: +6, critical: 19-20, hit: 1d8+4 slashing, times: 2}
      rally: {action: bonus, usage: encounter, range: personal, effect: [{heal: 1d10+4}, {tempHp: 1d4}]}
      riposte: {action: reaction, trigger: you are missed, attack: +6, hit: 1d6 piercing}
    tactics: [{use: rally, if: self.hp < self.maxHp / 2}, {use: sword}]
  priest:
    hero: true
    hp: 26
    ac: 15
    resources: {slot: 3}
    powers:
      mend: {action: bonus, cost: {slot: 1}, range: ranged 60 ft, target: one ally, effect: {heal: 1d4+3}}
      bless:
        usage: encounter
        range: ranged 30 ft
        target: one ally
        effect: {modifier: {add: 1d4, to: attack}, until: concentration}
      flame: {range: ranged 60 ft, save: dex vs 14, fail: 2d8 radiant}
    tactics: [{use: mend, target: dying ally}, {use: bless}, {use: flame}]
  mage:
    hero: true
    hp: 20
    ac: 13
    resources: {slot: 3}
    powers:
      blast: {usage: recharge 5, range: burst 20 ft within 90 ft, save: dex vs 14, fail: 4d6 fire, success: half}
      bolt: {range: ranged 90 ft, attack: +6, hit: [1d10 fire, {ongoing: 2 fire, until: 2 rounds}]}
      ward:
        action: reaction
        cost: {slot: 1}
        trigger: you would be hit
        requires: event.margin < 5 and not event.critical
        range: personal
        effect: {modifier: {add: +5, to: ac}, until: start of your next turn}
    tactics: [{use: blast}, {use: bolt, target: random enemy}]
  wight:
    hp: 4d8+4
    ac: 12
    powers:
      claw: {attack: +4, hit: [2d4+2 slashing, {use: chill}]}
      chill: {save: con vs 10, fail: {apply: paralyzed, until: save ends, save: con vs 10}}
    tactics: [{use: claw, target: random enemy}]
  giant:
    hp: 7d10+14
    ac: 11
    resist: [fire]
    powers:
      club: {attack: +6, hit: [2d8+4 bludgeoning, {apply: prone}]}
    tactics: [{use: club}]
sides:
  heroes: {knight: 1, priest: 1, mage: 1}
  monsters: {wight: 3, giant: 1}
`;

export const threeSides = `
rules: 5e
maxRounds: 6
creatures:
  druid:
    hero: true
    hp: 30
    ac: 13
    powers:
      call: {usage: recharge 4, range: personal, effect: {summon: wolf, count: 2, until: concentration}}
      staff: {attack: +4, hit: 1d8+2 bludgeoning}
    tactics: [{use: call}, {use: staff}]
  wolf:
    hp: 2d8
    ac: 12
    powers:
      bite: {attack: +4, hit: [2d4 piercing, {apply: poisoned, until: end of its next turn}]}
    tactics: [{use: bite, target: random enemy}]
  bandit:
    hp: 3d8
    ac: 12
    powers:
      knife: {attack: +4, hit: [1d6+2 piercing, {apply: exhaustion}]}
    tactics: [{use: knife, target: random enemy}]
  spore:
    hp: 2d6
    ac: 8
    powers:
      cloud:
        usage: encounter
        range: burst 10 ft within 30 ft
        effect: {zone: {startOfTurn: 1d4 poison}, until: 3 rounds}
      lash: {attack: +2, hit: 1d4 poison}
    tactics: [{use: cloud}, {use: lash}]
sides:
  grove: {druid: 1}
  gang: {bandit: {count: 3, surprised: true}}
  rot: {spore: 2}
`;
