# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  rogue:
    description: >-
      Striker. A thief with shortsword and scimitar, which it has mastered, and a shortbow. It is in leather, and in studded
      leather from level 2.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: 8, dex: boonScore(level), con: rogueCon(level), int: 12, wis: 13, cha: 10}
    ac: 10 + acDex + armour + shieldBonus
    saves: {dex: dex + proficiency, int: int + proficiency}
    stats: {acrobatics: dex + 2 * proficiency, stealth: dex + 2 * proficiency, perception: wis + proficiency}
    armour: {leather: {for: level < 2}, studded-leather: {for: level >= 2}}
    traits:
      weapon-mastery: weapon-mastery
      cunning-action: {for: level >= 2}
      steady-aim: {for: level >= 3}
      cunning-strike: {for: level >= 5}
      evasion: {for: level >= 7}
      thiefs-reflexes: {for: level >= 17}
      boon-of-combat-prowess: {for: level >= 19}
    modifiers:
      reliable-talent: {for: level >= 7, succeed: checks, if: event.sneaking and stealth >= 5}
      reliable-escape: {for: level >= 7, succeed: checks, if: event.escape-by-check and 10 + acrobatics >= target.escapeDc}
      slippery-mind: {for: level >= 15, add: proficiency, to: [saves.wis, saves.cha]}
    weapons:
      shortsword: {extends: shortsword, enhancement: magicWeapons * magicWeaponBonus(level)}
      scimitar: scimitar
      shortbow:
        description: A rogue masters only two weapons, so this has no Vex.
        extends: shortbow
        keywords: [ammunition, two-handed]
        enhancement: magicWeapons * magicWeaponBonus(level)
    powers:
      sneak-attack:
        extends: sneak-attack
        effect:
          - {use: cunning-obscure}
          - {use: cunning-poison}
          - {use: cunning-trip}
          - (ceil(level / 2) - self.sneak-dice-forgone)d6
      uncanny-dodge: {for: level >= 5}
      elusive:
        description: An attack that had advantage is rolled again without it.
        for: level >= 18
        action: free
        trigger: [you would be hit, you would be missed]
        requires: event.advantage
        range: personal
        effect: [{modifier: {disadvantage: attacksAgainst}, until: end of event}, reroll]
      stroke-of-luck:
        for: level >= 20
        action: none
        usage: 1/short rest
        trigger: [you would miss, you would fail a save]
        range: personal
        effect: {modifier: [{succeed: [attack, saves]}, {critical: attack}], until: end of event}

traits:
  steady-aim:
    powers:
      steady-aim:
        action: bonus
        requires: self.moved = 0 and self.action > 0
        range: personal
        effect:
          - {modifier: {advantage: attack}, until: [end of turn, it hits or misses]}
          - {modifier: {atMost: 0, to: speed}, until: end of turn, if: map}
  cunning-strike:
    description: >-
      Its Sneak Attack gives up dice only against one with over 6 hit points left for each of its own levels. It poisons.
      From level 11 it also trips in melee, and from level 14 it obscures those whom poison would not hinder.
    powers:
      cunning-obscure:
        for: level >= 14
        action: none
        range: ranged 320 ft
        requires: >-
          target.hp > 6 * level and not (target.blinded or target.blindsight) and
          (target.poisoned or target.undead or target.construct or target.fiend or target.elemental)
        save: dex vs 8 + dex + proficiency
        fail: {apply: blinded, until: end of its next turn}
        effect: {apply: sneak-dice-forgone, value: 3, target: self}
      cunning-poison:
        action: none
        range: ranged 320 ft
        requires: >-
          target.hp > 6 * level and
          not (target.poisoned or target.undead or target.construct or target.fiend or target.elemental)
        save: con vs 8 + dex + proficiency
        fail: {apply: poisoned, until: [save ends, 1 minute]}
        effect: {apply: sneak-dice-forgone, target: self}
      cunning-trip:
        for: level >= 11
        action: none
        range: melee
        requires: >-
          target.hp > 6 * level and target.size <= large and not (target.prone or self.using.shortbow) and
          count(each able ally within 5 ft of target) > 0
        save: dex vs 8 + dex + proficiency
        fail: {apply: prone}
        effect: {apply: sneak-dice-forgone, target: self}
  thiefs-reflexes:
    description: >-
      Its second turn follows the next creature's, and has no move or bonus action: both blades if an enemy is in reach, or
      else a shot.
    resources: {second-turns: 1/encounter}
    powers:
      second-turn:
        action: free
        trigger: end of another creature's turn
        cost: {second-turns: 1}
        requires: self.turns = 1
        range: melee
        target: weakest enemy
        effect: [{use: shortsword}, {use: second-turn-nick}]
      second-turn-nick: {action: none, weapon: off-hand, attack: ability, hit: 1W}
      second-turn-shot: {extends: second-turn, for: map, range: ranged 80 ft, effect: {use: shortbow}}

conditions:
  sneak-dice-forgone: {description: Each is a die that Sneak Attack does not roll., stacks: true, until: end of turn}
