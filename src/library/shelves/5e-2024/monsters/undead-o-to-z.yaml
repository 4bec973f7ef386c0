# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  ogre-zombie:
    description: Undead, challenge 2.
    challenge: 2
    level: 9
    size: large
    keywords: [undead]
    hp: 85
    ac: 8
    initiative: -2
    abilities: {str: 19, dex: 6, con: 18, int: 3, wis: 6, cha: 5}
    saves: {wis: +0}
    stats: {proficiency: 2}
    immune: [poison, exhaustion, poisoned]
    traits: [undead-fortitude]
    powers: {slam: {attack: +6, hit: 2d8+4 bludgeoning}}

  shadow:
    description: Undead, challenge 1/2. It fights in dim light.
    challenge: 1/2
    level: 5
    keywords: [undead]
    hp: 27
    ac: 12
    speed: 40
    initiative: +2
    abilities: {str: 6, dex: 14, con: 13, int: 6, wis: 10, cha: 8}
    stats: {stealth: 6, proficiency: 2}
    resist: [acid, cold, fire, lightning, thunder]
    vulnerable: [radiant]
    immune:
      [necrotic, poison, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    powers:
      draining-swipe:
        attack: +4
        hit:
          - 1d6+2 necrotic
          - {modifier: {add: -(1d4), to: str}, stacks: true, until: short rest}
          - {do: die, if: target.str.score <= 0}
      shadow-stealth: {extends: hide, action: bonus}

  skeleton:
    description: Undead, challenge 1/4.
    challenge: 1/4
    level: 2
    keywords: [undead]
    hp: 13
    ac: 14
    initiative: +3
    abilities: {str: 10, dex: 16, con: 15, int: 6, wis: 8, cha: 5}
    vulnerable: [bludgeoning]
    immune: [poison, exhaustion, poisoned]
    powers:
      shortsword: {attack: +5, hit: 1d6+3 piercing}
      shortbow: {range: ranged 80/320 ft, attack: +5, hit: 1d6+3 piercing}

  specter:
    description: Undead, challenge 1.
    challenge: 1
    level: 5
    keywords: [undead]
    hp: 22
    ac: 12
    speed: 50
    initiative: +2
    abilities: {str: 1, dex: 14, con: 11, int: 10, wis: 10, cha: 11}
    stats: {proficiency: 2}
    resist: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]
    immune:
      [necrotic, poison, charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits: [hovering-flight]
    powers:
      life-drain:
        attack: +4
        hit: [2d6 necrotic, {modifier: {add: -(event.damage), to: maxHp}, stacks: true, until: end of day}]

  swarm-of-crawling-claws:
    description: Swarm, challenge 3.
    challenge: 3
    level: 11
    keywords: [swarm, undead]
    hp: 49
    ac: 12
    initiative: +2
    abilities: {str: 14, dex: 14, con: 11, int: 5, wis: 10, cha: 4}
    stats: {proficiency: 2}
    resist: [bludgeoning, piercing, slashing]
    immune:
      [necrotic, poison, charmed, exhaustion, frightened, grappled, incapacitated, paralyzed, petrified, poisoned, prone,
      restrained, stunned]
    traits: [blindsight, swarm-of-creatures]
    powers:
      swarm-of-grasping-hands:
        attack: +4
        hit:
          - {damage: 4d8+2 necrotic, if: not self.bloodied}
          - {damage: 2d8+2 necrotic, if: self.bloodied}
          - {if: target.size <= medium, apply: prone}

  vampire:
    description: >-
      Undead, challenge 13. It keeps its true form, away from sunlight and running water, and is beaten when it must escape
      as mist.
    challenge: 13
    level: 23
    keywords: [undead]
    hp: 195
    ac: 16
    speed: 40
    initiative: +14
    abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18}
    saves: {dex: +9, con: +9, wis: +7, cha: +9}
    stats: {escapeDc: 14, stealth: 9, perception: 7, proficiency: 5, spellDc: 17, spellAbility: cha}
    resist: [necrotic]
    traits: [grasping, legendary-resistance]
    powers:
      multiattack:
        effect:
          - {use: grave-strike, times: 2}
          - use: bite
            target: one enemy
            if: target.grappled or target.incapacitated or target.restrained or target.charmed by you
      grave-strike:
        attack: +9
        hit: [1d8+4 bludgeoning, 2d6 necrotic, {use: grab, if: target.size <= large and self.keeping-hold < 2}]
      bite:
        requires: target.grappled or target.incapacitated or target.restrained or target.charmed by you
        save: con vs 17
        fail:
          - 3d8 necrotic
          - {modifier: {add: -(event.damage), to: maxHp}, stacks: true, until: end of day}
          - {heal: event.damage, target: self}
          - {use: bite-second-blow}
      bite-second-blow: {effect: 1d4+4 piercing}
      deathless-strike:
        action: legendary
        range: melee 5 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: grave-strike}]
    spells:
      charm-person:
        action: bonus
        usage: recharge 5
        fail: {apply: charmed, until: it takes damage, untilIf: not (event.bite or event.bite-second-blow)}
      beguile: {extends: command, action: legendary, usage: 1/round}

  vampire-spawn:
    description: Undead, challenge 5.
    challenge: 5
    level: 12
    keywords: [undead]
    hp: 90
    ac: 16
    initiative: +3
    abilities: {str: 16, dex: 16, con: 16, int: 11, wis: 10, cha: 12}
    saves: {dex: +6, wis: +3}
    stats: {escapeDc: 13, stealth: 6, perception: 3, proficiency: 3}
    resist: [necrotic]
    traits: [deathless-agility, grasping]
    powers:
      multiattack:
        effect:
          - {use: claw, times: 2}
          - {use: bite, target: one enemy, if: target.grappled or target.incapacitated or target.restrained}
      claw: {attack: +6, hit: [2d4+3 slashing, {use: grab, if: target.size <= medium and self.keeping-hold < 2}]}
      bite:
        requires: target.grappled or target.incapacitated or target.restrained
        save: con vs 14
        fail:
          - 3d6 necrotic
          - {modifier: {add: -(event.damage), to: maxHp}, stacks: true, until: end of day}
          - {heal: event.damage, target: self}
          - {use: bite-second-blow}
      bite-second-blow: {effect: 1d4+3 piercing}

  warhorse-skeleton:
    description: Undead, challenge 1/2.
    challenge: 1/2
    level: 3
    size: large
    keywords: [undead]
    hp: 22
    ac: 13
    speed: 60
    initiative: +1
    abilities: {str: 18, dex: 12, con: 15, int: 2, wis: 8, cha: 5}
    vulnerable: [bludgeoning]
    immune: [poison, exhaustion, poisoned]
    powers: {hooves: {attack: +6, hit: [1d6+4 bludgeoning, {if: target.size <= large and self.moved >= 20, apply: prone}]}}

  wight:
    description: Undead, challenge 3.
    challenge: 3
    level: 11
    keywords: [undead]
    hp: 82
    ac: 14
    initiative: +4
    abilities: {str: 15, dex: 14, con: 16, int: 10, wis: 13, cha: 15}
    stats: {stealth: 4, perception: 3, proficiency: 2}
    resist: [necrotic]
    immune: [poison, exhaustion, poisoned]
    powers:
      multiattack: {effect: {use: necrotic-sword, times: 2}}
      multiattack-necrotic-bow: {effect: {use: necrotic-bow, times: 2}}
      multiattack-life-drain: {effect: [{use: necrotic-sword}, {use: life-drain}]}
      necrotic-sword: {attack: +4, hit: [1d8+2 slashing, 1d8 necrotic]}
      necrotic-bow: {range: ranged 150/600 ft, attack: +4, hit: [1d8+2 piercing, 1d8 necrotic]}
      life-drain:
        save: con vs 13
        fail: [1d8+2 necrotic, {modifier: {add: -(event.damage), to: maxHp}, stacks: true, until: end of day}]

  will-o-wisp:
    description: Undead, challenge 2.
    challenge: 2
    level: 11
    size: tiny
    keywords: [undead]
    hp: 27
    ac: 19
    speed: 50
    initiative: +9
    abilities: {str: 1, dex: 28, con: 10, int: 13, wis: 14, cha: 11}
    stats: {proficiency: 2}
    resist: [acid, bludgeoning, cold, fire, necrotic, piercing, slashing]
    immune: [lightning, poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits: [hovering-flight]
    powers:
      shock: {attack: +4, hit: 2d8+2 lightning}
      consume-life:
        action: bonus
        keywords: [sight]
        trigger: [start of your turn, you drop an enemy]
        requires: self.active
        target: one dying enemy
        save: con vs 10
        fail: [die, {heal: 3d6, target: self}]
      vanish:
        action: bonus
        requires: not self.invisible
        range: personal
        effect: {apply: invisible, until: [concentration, it hits or misses]}

  wraith:
    description: Undead, challenge 5.
    challenge: 5
    level: 9
    keywords: [undead]
    hp: 67
    ac: 13
    speed: 60
    initiative: +3
    abilities: {str: 6, dex: 16, con: 16, int: 12, wis: 14, cha: 15}
    stats: {proficiency: 3}
    resist: [acid, bludgeoning, cold, fire, piercing, slashing]
    immune:
      [necrotic, poison, charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits: [hovering-flight]
    powers:
      life-drain:
        attack: +6
        hit: [4d8+3 necrotic, {modifier: {add: -(event.damage), to: maxHp}, stacks: true, until: end of day}]
    unmodelled: [Create Specter]

  zombie:
    description: Undead, challenge 1/4.
    challenge: 1/4
    level: 2
    keywords: [undead]
    hp: 15
    ac: 8
    speed: 20
    initiative: -2
    abilities: {str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5}
    saves: {wis: +0}
    immune: [poison, exhaustion, poisoned]
    traits: [undead-fortitude]
    powers: {slam: {attack: +3, hit: 1d8+1 bludgeoning}}
