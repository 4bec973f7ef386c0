# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
# Written for critlab. A monster's level is its Hit Dice, and its size die gives its hit points.

creatures:
  gutter-rat:
    description: Minion. It has only two points, and bites best in a pack.
    level: 2
    size: tiny
    ac: 12
    abilities: {str: -2, dex: 2, int: -4}
    stats: {ap: 2}
    traits: [pack-tactics]
    powers:
      bite: {keywords: [natural], attack: dex, hit: sizeDie + dex piercing}

  cutthroat:
    description: Skirmisher. Its third point is a second knife or a way out.
    level: 3
    ac: 14
    abilities: {dex: 2, con: 1}
    weapons: {scimitar: {extends: scimitar}, knife: {extends: dagger}}
    powers:
      off-hand-attack: {extends: off-hand-attack}
      slip-away: {extends: disengage, action: minor, requires: map}

  crossbowman:
    description: Archer. Shoots for two points, or takes aim for three.
    level: 3
    ac: 13
    abilities: {dex: 2, con: 1, wis: 1}
    weapons: {club: {extends: club}, crossbow: {extends: heavy-crossbow}}
    powers:
      aimed-shot:
        action: major
        requires: not self.threatened
        weapon: crossbow
        keywords: [weapon]
        modifiers: [{add: +2, to: attack}]
        attack: dex
        hit: 1W + dex

  war-hound:
    description: Skirmisher. Fast, and drags its prey down. With companionOf, it fights only when commanded.
    level: 4
    ac: 13
    speed: 40
    abilities: {str: 3, dex: 2, con: 1, int: -4, wis: 1}
    powers:
      bite: {keywords: [natural], attack: str, hit: sizeDie + str piercing}
      drag-down: {action: minor, save: str vs 12, fail: {apply: prone}}

  houndmaster:
    description: Leader. A glaive with reach, and a point to spare for commanding a companion.
    level: 7
    ac: 15
    abilities: {str: 3, dex: 1, con: 2, wis: 1, cha: 1}
    weapons: [glaive]
    powers:
      command: {extends: command}
      javelin: {usage: 2/encounter, keywords: [thrown], range: ranged 30/120 ft, attack: str, hit: 1d6 + str piercing}

  frost-witch:
    description: Controller. Her cold takes points away.
    level: 8
    ac: 13
    abilities: {dex: 2, con: 1, wis: 2, cha: 3}
    resist: [cold]
    powers:
      icy-touch: {keywords: [cantrip], attack: cha, hit: 2d6 cold}
      rime-bolt: {keywords: [cantrip], range: ranged 60 ft, attack: cha, hit: 2d8 cold}
      numb:
        keywords: [cantrip]
        action: minor
        range: ranged 60 ft
        save: con vs 14
        fail: {modifier: {atMost: 2, to: ap}, until: end of its next turn}
      whiteout:
        keywords: [spell]
        action: major
        usage: recharge 6
        range: burst 10 ft within 60 ft
        save: con vs 14
        fail: [3d6 cold, {modifier: {atMost: 1, to: ap}, until: end of its next turn}]
        success: half

  ogre:
    description: Brute. A club and a kick, or one sweep at everyone near.
    level: 7
    size: large
    ac: 11
    speed: 40
    abilities: {str: 4, dex: -1, con: 3, int: -3, wis: -2, cha: -2}
    powers:
      greatclub: {attack: str, hit: 2d8 + str bludgeoning}
      kick: {action: minor, keywords: [natural], attack: str, hit: sizeDie bludgeoning}
      sweep: {action: major, range: close burst 5 ft, target: each enemy, attack: str, hit: 2d6 + str bludgeoning}
      charge: {extends: charge, requires: map}

  crag-giant:
    description: Brute. A long maul and a stamp, or a whole turn to throw a boulder.
    level: 12
    size: huge
    ac: 15
    speed: 40
    abilities: {str: 6, con: 4, int: -1}
    powers:
      maul: {times: 2, range: melee 10 ft, attack: str, hit: 2d10 + str bludgeoning}
      stamp: {action: minor, save: dex vs 15, fail: [sizeDie bludgeoning, {apply: prone}]}
      boulder: {action: major, range: ranged 60/240 ft, attack: str, hit: 4d10 + str bludgeoning}

  cinder-wyrm:
    description: Solo. It has five points a turn, and lashes back at those who wound it.
    level: 16
    size: huge
    ac: 17
    speed: 40
    abilities: {str: 5, dex: 1, con: 4, wis: 2, cha: 2}
    saves: {dex: +4, con: +8, wis: +6}
    stats: {ap: 5, proficiency: 4}
    immune: [fire]
    traits: [legendary-resistance]
    powers:
      bite: {keywords: [natural], range: melee 10 ft, attack: str, hit: [2d10 + str piercing, 1d6 fire]}
      claws: {keywords: [natural, own-action], times: 2, attack: str, hit: 1d10 + str slashing}
      tail: {keywords: [natural], action: minor, range: melee 15 ft, attack: str, hit: sizeDie + str bludgeoning}
      cinder-breath: {action: major, usage: recharge 5, range: cone 30 ft, save: dex vs 16, fail: 10d6 fire, success: half}
      lash-back:
        keywords: [natural]
        action: reaction
        trigger: you are hit
        requires: event.adjacent
        attack: str
        hit: sizeDie bludgeoning
