# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

tables:
  rageUses: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6}

creatures:
  barbarian:
    description: >-
      Striker. A berserker with a greataxe, in scale mail, in half plate from level 5, and in nothing at level 20, when
      Unarmored Defense is better.
    hero: true
    level: level
    keywords: [humanoid]
    abilities:
      str: boonScore(level) + 4 * (level >= 20)
      dex: 14
      con: laterScore(level) + 4 * (level >= 20)
      int: 8
      wis: 12
      cha: 10
    ac: 10 + acDex + armour + shieldBonus
    speed: 30 + 10 * (level >= 5)
    saves: {str: str + proficiency, con: con + proficiency}
    stats: {hitDie: 12, athletics: str + proficiency, perception: wis + proficiency}
    armour: {scale-mail: {for: level < 5}, half-plate: {for: level >= 5 and level < 20}}
    traits:
      rage: rage
      weapon-mastery: weapon-mastery
      danger-sense: {for: level >= 2}
      reckless-attack: {for: level >= 2}
      frenzy: {for: level >= 3}
      extra-attack: {for: level >= 5}
      mindless-rage: {for: level >= 6}
      feral-instinct: {for: level >= 7}
      instinctive-pounce: {for: level >= 7}
      brutal-strike: {for: level >= 9}
      retaliation: {for: level >= 10}
      relentless-rage: {for: level >= 11}
      persistent-rage: {for: level >= 15}
      boon-of-combat-prowess: {for: level >= 19}
      barbarians-unarmored-defense: {for: level >= 20}
    modifiers:
      indomitable-might: {for: level >= 18, succeed: saves.str, if: event.dc > 0 and event.dc <= str.score}
    weapons:
      greataxe: {extends: greataxe, enhancement: magicWeapons * magicWeaponBonus(level)}
      javelin: javelin
    powers:
      intimidating-presence:
        description: Once a day. It spends no rage on a second.
        for: level >= 14
        action: bonus
        usage: daily
        range: close burst 30 ft
        target: each enemy
        save: wis vs 8 + str + proficiency
        fail: {apply: frightened, until: [save ends, 1 minute]}

traits:
  rage:
    description: It is always kept up to the end of the fight, and never into the next. A short rest gives one back.
    resources: {rages: rageUses(level)}
    powers:
      rage:
        action: bonus
        cost: {rages: 1}
        requires: not self.raging
        range: personal
        effect:
          - {apply: raging, until: you are incapacitated, if: not self.mindless-rage}
          - apply: [raging, raging-mindlessly]
            until: you are incapacitated
            if: self.mindless-rage and not self.persistent-rage
          - {apply: [raging, raging-mindlessly], until: it drops, if: self.mindless-rage and self.persistent-rage}
          - {remove: [charmed, frightened], if: self.mindless-rage}
      regain-rage:
        action: none
        trigger: end of combat
        requires: encountersLeft > 0 and self.rages < rageUses(level) and not self.rage-returning
        range: personal
        effect: {apply: rage-returning}
  danger-sense:
    modifiers:
      danger-sense: {advantage: saves.dex, if: not self.incapacitated}
  frenzy:
    description: While it rages, the built-in player always attacks recklessly in melee, which this needs.
    powers:
      reckless-frenzy:
        for: self.builtInPlayer
        action: free
        trigger: you would attack
        requires: self.active and self.attacks = 0 and event.melee and self.raging and not self.attacking-recklessly
        range: personal
        effect: {apply: attacking-recklessly}
      frenzy:
        action: free
        usage: 1/turn
        trigger: you would hit
        requires: self.active and self.raging and self.attacking-recklessly and (event.melee or event.thrown)
        effect: (rageDamage(level))d6
  feral-instinct:
    modifiers:
      feral-instinct: {advantage: initiative}
  instinctive-pounce:
    powers:
      instinctive-pounce:
        for: map
        action: free
        trigger: you use a power
        requires: event.rage and nearest > 5
        range: personal
        effect: {move: speed / 2, direction: toward}
  brutal-strike:
    description: >-
      It gives up advantage on its second attack, where the target's AC makes that pay. The blow hamstrings, from level 13
      sunders instead, and from level 17 staggers too.
    powers:
      brutal-strike:
        action: free
        usage: 1/turn
        trigger: you would attack
        requires: >-
          self.active and self.attacks > 0 and self.attacking-recklessly and event.melee and event.action and
          target.ac <= 9 + str + proficiency + 4 * (level >= 17) and
          not (self.blinded or self.frightened or self.poisoned or self.prone or self.restrained or self.grappled) and
          not (self.sapped or target.invisible or target.dodging)
        range: personal
        effect: {apply: striking-brutally, until: end of event}
      brutal-blow:
        action: free
        trigger: you would hit
        requires: self.striking-brutally and event.action
        effect:
          - (1 + (level >= 17))d10
          - {modifier: {add: -15, to: speed}, until: start of your next turn, if: map and level < 13}
          - apply: sundered-open
            until: [start of your next turn, it is hit or missed]
            untilIf: target is not creator
            if: level >= 13
          - {modifier: {disadvantage: saves}, until: [it makes a save, it fails a save], if: level >= 17}
          - {apply: off-balance-from-blow, until: start of your next turn, if: map and level >= 17}
  relentless-rage:
    powers:
      relentless-rage:
        action: none
        trigger: you would drop
        requires: self.raging
        range: personal
        check: saves.con vs 10 + 5 * self.running-on-rage
        hit: [cancel, {heal: 2 * level}]
        effect: {apply: running-on-rage}
  persistent-rage:
    description: Only dropping ends its rage. Once a day, a fight that finds it with none gives back all its rages.
    resources: {rages: rageUses(level)}
    powers:
      persistent-rage:
        action: none
        usage: daily
        trigger: start of combat
        requires: self.rages = 0
        range: personal
        effect: {gain: {rages: rageUses(level)}}

conditions:
  raging:
    modifiers:
      - {add: rageDamage(level), to: damage, if: (event.weapon and event.melee) or event.thrown or event.unarmed}
      - {advantage: saves.str}
      - {advantage: checks, if: event.escape-by-check}
    resist: [bludgeoning, piercing, slashing]
    cannot: [spell]
  raging-mindlessly: {immune: [charmed, frightened]}
  rage-returning: {until: short rest, onEnd: {gain: {rages: 1}}}
  attacking-recklessly:
    modifiers: [{advantage: attack, if: event.melee or event.thrown}, {advantage: attacksAgainst}]
    until: start of its next turn
  striking-brutally:
    modifiers: [{disadvantage: attack, if: event.action}]
  sundered-open:
    modifiers: [{add: +5, to: attacksAgainst, if: target is not creator}]
  off-balance-from-blow: {cannot: [make opportunity attacks]}
