# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  warlock:
    description: >-
      Artillery. Bound to a fiend. Its invocations are Armor of Shadows, Agonizing Blast and Fiendish Vigor from level 2,
      Repelling Blast and Eldritch Mind from level 5, and the feat Alert from level 7.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: 8, dex: 14, con: laterScore(level), int: 10, wis: 12, cha: boonScore(level)}
    ac: 10 + acDex + armour + shieldBonus
    tempHp: 12 * (level >= 2)
    saves: {wis: wis + proficiency, cha: cha + proficiency}
    stats: {spellAbility: cha}
    traits:
      pact-magic: pact-magic
      armor-of-shadows: armor-of-shadows
      agonizing-blast: {for: level >= 2}
      dark-ones-blessing: {for: level >= 3}
      eldritch-mind: {for: level >= 5}
      repelling-blast: {for: level >= 5}
      dark-ones-own-luck: {for: level >= 6}
      alert: {for: level >= 7}
      fiendish-resilience: {for: level >= 10}
      hurl-through-hell: {for: level >= 14}
      boon-of-fate: {for: level >= 19}
    weapons: [dagger]
    spells:
      eldritch-blast: {}
      burning-hands: {for: level >= 3}
      hellish-rebuke: {}
      hex: {}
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
      magical-cunning:
        description: It follows the first fight that leaves no slot, even before a rest. At level 20 all return.
        for: level >= 2
        action: free
        usage: daily
        trigger: end of combat
        requires: encountersLeft > 0 and self.slot1 + self.slot2 + self.slot3 + self.slot4 + self.slot5 = 0
        range: personal
        effect:
          - {gain: {slot1: 1}, if: pactSlotLevel(level) = 1}
          - {gain: {slot2: 1}, if: pactSlotLevel(level) = 2}
          - {gain: {slot3: 1}, if: pactSlotLevel(level) = 3}
          - {gain: {slot4: 1}, if: pactSlotLevel(level) = 4}
          - {gain: {slot5: ceil(pactSlots(level) / 2) * (1 + (level >= 20))}, if: pactSlotLevel(level) = 5}

traits:
  eldritch-mind:
    modifiers:
      eldritch-mind: {advantage: saves.con, if: self.concentrating and event.dc = 0}
  repelling-blast:
    powers:
      repelling-blast:
        for: map
        action: free
        trigger: you hit
        requires: event.eldritch-blast and target.size <= large
        range: ranged 120 ft
        effect: {push: 10 ft}
  dark-ones-blessing:
    description: Without a map, only those that it drops itself count.
    powers:
      dark-ones-blessing:
        {action: free, trigger: you drop an enemy, range: personal, effect: {tempHp: "max(1, cha + level)"}}
      dark-ones-share:
        for: map
        action: free
        trigger: an enemy drops
        range: ranged 10 ft
        effect: {tempHp: "max(1, cha + level)", target: self}
  dark-ones-own-luck:
    resources: {dark-luck: "max(1, cha)"}
    powers:
      dark-ones-own-luck:
        action: none
        trigger: you would fail a save
        cost: {dark-luck: 1}
        requires: event.margin >= -6
        range: personal
        effect: {modifier: {add: 1d10, to: saves}, until: end of event}
  hurl-through-hell:
    description: It is kept for one with more than 40 hit points left, and no slot is spent on a second.
    powers:
      hurl-through-hell:
        keywords: [magical]
        action: free
        usage: daily
        trigger: you hit
        requires: target.hp > 40
        range: ranged 1000 ft
        save: cha vs spellDc
        fail:
          - {damage: 8d10 psychic, if: not target.fiend}
          - {apply: hurled-away, until: end of your next turn}
