# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

tables:
  rageUses: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6, 20: 99}
  rageDamage: {1: 2, 9: 3, 16: 4}
  brutalCriticalDice: {1: 0, 9: 1, 13: 2, 17: 3}

creatures:
  barbarian:
    description: >-
      Striker. A berserker with a greataxe, in scale mail, in half plate from level 5, and in nothing from level 19, when
      Unarmored Defense is as good.
    hero: true
    level: level
    keywords: [humanoid]
    abilities:
      str: mainScore(level) + 4 * (level >= 20)
      dex: 14
      con: casterCon(level) + 4 * (level >= 20)
      int: 8
      wis: 12
      cha: 10
    ac: 10 + acDex + armour + shieldBonus
    speed: 30 + 10 * (level >= 5)
    saves: {str: str + proficiency, con: con + proficiency}
    stats: {hitDie: 12, athletics: str + proficiency, perception: wis + proficiency}
    armour: {scale-mail: {for: level < 5}, half-plate: {for: level >= 5 and level < 19}}
    traits:
      rage: rage
      reckless-attack: {for: level >= 2}
      danger-sense: {for: level >= 2}
      frenzy: {for: level >= 3}
      extra-attack: {for: level >= 5}
      mindless-rage: {for: level >= 6}
      feral-instinct: {for: level >= 7}
      relentless-rage: {for: level >= 11}
      retaliation: {for: level >= 14}
      indomitable-might: {for: level >= 18, unmodelled: [Indomitable Might]}
      barbarians-unarmored-defense: {for: level >= 19}
    weapons:
      greataxe:
        description: With Brutal Critical.
        extends: greataxe
        enhancement: magicWeapons * magicWeaponBonus(level)
        onCrit: {damage: (brutalCriticalDice(level))d12 slashing, if: level >= 9}
      javelin: javelin
    powers:
      intimidating-presence:
        for: level >= 10
        keywords: [sight]
        range: ranged 30 ft
        requires: not target.unimpressed
        save: wis vs 8 + proficiency + cha
        fail: {apply: frightened, until: end of your next turn}
        success: {apply: unimpressed}

traits:
  barbarians-unarmored-defense: {stats: {armour: con}}
  rage:
    description: It lasts its minute even through a turn with no attack.
    resources: {rages: rageUses(level)}
    powers:
      rage:
        action: bonus
        cost: {rages: 1}
        requires: not self.raging
        range: personal
        effect:
          - {apply: raging}
          - {apply: raging-mindlessly, if: self.mindless-rage}
          - {remove: [charmed, frightened], if: self.mindless-rage}
  frenzy:
    description: A rage with one more attack a turn. While more fights are to come, it risks only one level of exhaustion.
    resources: {rages: rageUses(level)}
    powers:
      frenzy:
        action: bonus
        cost: {rages: 1}
        requires: not self.raging and self.exhaustion <= 2 * (encountersLeft = 0)
        range: personal
        effect:
          - {apply: [raging, frenzied]}
          - {apply: raging-mindlessly, if: self.mindless-rage}
          - {remove: [charmed, frightened], if: self.mindless-rage}
  mindless-rage: {description: Its rage ends charms and fear and keeps them off.}
  reckless-attack:
    powers:
      reckless-attack:
        action: free
        requires: self.attacks = 0 and self.action > 0
        range: personal
        effect: {apply: attacking-recklessly}
  danger-sense:
    modifiers:
      danger-sense: {advantage: saves.dex, if: not (self.blinded or self.deafened or self.incapacitated)}
  feral-instinct:
    resources: {rages: rageUses(level)}
    modifiers:
      feral-instinct: {advantage: initiative}
    powers:
      shake-off-surprise:
        action: none
        trigger: start of your turn
        requires: self.surprised and self.rages > 0 and not self.incapacitated
        range: personal
        effect: {remove: surprised}
  relentless-rage:
    powers:
      relentless-rage:
        action: none
        trigger: you would drop
        requires: self.raging
        range: personal
        check: saves.con vs 10 + 5 * self.running-on-rage
        hit: cancel
        effect: {apply: running-on-rage}
  retaliation:
    powers:
      retaliation:
        action: reaction
        trigger: you take damage
        requires: event.adjacent and not event.ongoing and not target.ally
        effect: {use: basic-attack}

conditions:
  raging:
    modifiers:
      - {add: rageDamage(level), to: damage, if: event.weapon and event.melee}
      - {advantage: saves.str}
      - {advantage: checks, if: event.grapple or event.shove or event.shove-away or event.escape}
    resist: [bludgeoning, piercing, slashing]
    cannot: [spell]
    until: [1 minute, it drops]
  raging-mindlessly:
    immune: [charmed, frightened]
    until: [1 minute, it drops]
  frenzied:
    until: [1 minute, it drops]
    powers:
      frenzied-attack: {action: bonus, effect: {use: basic-attack}}
    onEnd: {apply: exhaustion}
  attacking-recklessly:
    modifiers: [{advantage: attack, if: event.weapon and event.melee and self.active}, {advantage: attacksAgainst}]
    until: start of its next turn
  running-on-rage: {description: Each makes Relentless Rage 5 harder., stacks: true, until: short rest}
  unimpressed: {description: It has saved against an Intimidating Presence.}
