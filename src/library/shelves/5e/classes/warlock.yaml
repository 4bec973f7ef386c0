# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  warlock:
    description: >-
      Artillery. Bound to a fiend by the pact of the tome. Its invocations are Agonizing Blast and Armor of Shadows, Fiendish
      Vigor from level 5, and Repelling Blast from level 7.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: 8, dex: 14, con: casterCon(level), int: 10, wis: 12, cha: mainScore(level)}
    ac: 10 + acDex + armour + shieldBonus
    # Fiendish Vigor is cast until it rolls its best.
    tempHp: 8 * (level >= 5)
    saves: {wis: wis + proficiency, cha: cha + proficiency}
    stats: {spellAbility: cha}
    armour: {leather: {for: level < 2}}
    traits:
      pact-magic: pact-magic
      dark-ones-blessing: dark-ones-blessing
      agonizing-blast: {for: level >= 2}
      armor-of-shadows: {for: level >= 2}
      dark-ones-own-luck: {for: level >= 6}
      repelling-blast: {for: level >= 7}
      fiendish-resilience: {for: level >= 10}
      hurl-through-hell: {for: level >= 14}
    weapons: [dagger]
    spells:
      eldritch-blast: {}
      burning-hands: {}
      hellish-rebuke: {}
      hold-person: {}
      scorching-ray: {}
      counterspell: {}
      fireball: {}
      hypnotic-pattern: {}
      banishment: {}
      hold-monster: {}
      circle-of-death: {for: level >= 11, usage: daily}
      finger-of-death: {for: level >= 13, usage: daily}
      power-word-stun: {for: level >= 15, usage: daily}
      power-word-kill: {for: level >= 17, usage: daily}
    powers:
      eldritch-master:
        for: level >= 20
        trigger: end of combat
        usage: daily
        requires: encountersLeft > 0 and self.slot5 <= 1
        range: personal
        effect: {gain: {slot5: 4 - self.slot5}}

traits:
  agonizing-blast:
    modifiers:
      agonizing-blast: {add: cha, to: damage, if: event.eldritch-blast}
  armor-of-shadows: {stats: {armour: 3}}
  repelling-blast:
    powers:
      repelling-blast:
        for: map
        action: free
        trigger: you hit
        requires: event.eldritch-blast
        range: ranged 120 ft
        effect: {push: 10 ft}
  dark-ones-blessing:
    powers:
      dark-ones-blessing:
        {action: free, trigger: you drop an enemy, range: personal, effect: {tempHp: "max(1, cha + level)"}}
  dark-ones-own-luck:
    powers:
      dark-ones-own-luck:
        action: none
        usage: 1/short rest
        trigger: you would fail a save
        requires: event.margin >= -6
        range: personal
        effect: {modifier: {add: 1d10, to: saves}, until: end of event}
  fiendish-resilience: {description: It has chosen fire., resist: [fire]}
  hurl-through-hell:
    description: It is kept for one with more than 40 hit points left.
    powers:
      hurl-through-hell:
        action: free
        usage: daily
        trigger: you hit
        requires: target.hp > 40
        range: ranged 1000 ft
        effect: {apply: hurled-away, until: end of your next turn, onEnd: {damage: 10d10 psychic, if: not target.fiend}}

conditions:
  hurled-away:
    cannot: [be affected, act, react, move]
