# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

tables:
  martialArtsDie: {1: 4, 5: 6, 11: 8, 17: 10}
  unarmoredMovement: {1: 0, 2: 10, 6: 15, 10: 20, 14: 25, 18: 30}

creatures:
  monk:
    description: Skirmisher. A monk of the open hand, with a quarterstaff in both hands.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: 10, dex: mainScore(level), con: 14, int: 12, wis: secondScore(level), cha: 8}
    ac: 10 + acDex + armour + shieldBonus
    speed: 30 + unarmoredMovement(level)
    saves: {str: str + proficiency, dex: dex + proficiency}
    stats: {magicFists: 1 * (level >= 6), acrobatics: dex + proficiency, perception: wis + proficiency}
    traits:
      monks-unarmored-defense: monks-unarmored-defense
      martial-arts: martial-arts
      ki: {for: level >= 2}
      deflect-missiles: {for: level >= 3}
      open-hand-technique: {for: level >= 3}
      extra-attack: {for: level >= 5}
      stunning-strike: {for: level >= 5}
      evasion: {for: level >= 7}
      purity-of-body: {for: level >= 10}
      tranquility: {for: level >= 11, unmodelled: [Tranquility]}
      diamond-soul: {for: level >= 14}
      quivering-palm: {for: level >= 17}
    weapons:
      quarterstaff:
        description: Martial Arts lets it use Dexterity, and its own die once that is larger.
        extends: quarterstaff
        hands: 2
        versatile: 1d(max(8, martialArtsDie(level)))
        keywords: [finesse]
        enhancement: magicWeapons * magicWeaponBonus(level)
      dart: dart
    powers:
      wholeness-of-body: {for: level >= 6, usage: daily, range: personal, effect: {heal: 3 * level}}
      stillness-of-mind:
        for: level >= 7
        requires: self.charmed or self.frightened
        range: personal
        effect: {remove: [charmed, frightened], count: 1}
      empty-body:
        for: level >= 18
        cost: {ki-points: 4}
        range: personal
        effect: {apply: [invisible, empty-bodied], until: 1 minute}
      perfect-self:
        for: level >= 20
        trigger: start of combat
        requires: self.ki-points = 0
        range: personal
        effect: {gain: {ki-points: 4}}

powers:
  monks-strike:
    keywords: [unarmed]
    attack: dex
    hit: 1d(martialArtsDie(level)) + dex bludgeoning

traits:
  monks-unarmored-defense: {stats: {armour: wis}}
  martial-arts:
    powers:
      martial-arts: {extends: monks-strike, action: bonus, requires: self.attacks > 0}
  ki:
    resources: {ki-points: level/short rest}
    powers:
      flurry-of-blows:
        extends: monks-strike
        keywords: [unarmed, flurry-of-blows]
        action: bonus
        cost: {ki-points: 1}
        requires: self.attacks > 0
        times: 2
      patient-defense: {extends: dodge, action: bonus, cost: {ki-points: 1}}
      step-of-the-wind: {extends: dash, action: bonus, cost: {ki-points: 1}, requires: map}
  deflect-missiles:
    description: It throws nothing back.
    powers:
      deflect-missiles:
        action: reaction
        trigger: you would take damage
        requires: event.attack and event.ranged and not event.spell
        range: personal
        effect: {modifier: {add: -(1d10 + dex + level), to: damageTaken}, until: end of event}
  open-hand-technique:
    description: Of its three effects, it always tries to knock its target down.
    powers:
      open-hand-technique:
        action: free
        trigger: you hit
        requires: event.flurry-of-blows and target.standing and not target.prone
        save: dex vs 8 + proficiency + wis
        fail: {apply: prone}
  stunning-strike:
    resources: {ki-points: level/short rest}
    powers:
      stunning-strike:
        action: free
        trigger: you hit
        cost: {ki-points: 1}
        requires: event.melee and not event.spell and target.standing and not target.stunned
        save: con vs 8 + proficiency + wis
        fail: {apply: stunned, until: end of your next turn}
  purity-of-body: {immune: [poison, poisoned, disease]}
  diamond-soul:
    description: It adds the saves that a monk lacks.
    resources: {ki-points: level/short rest}
    modifiers:
      diamond-soul: {add: proficiency, to: [saves.con, saves.int, saves.wis, saves.cha, deathSave]}
    powers:
      diamond-soul: {action: none, trigger: you would fail a save, cost: {ki-points: 1}, range: personal, effect: reroll}
  quivering-palm:
    description: It is kept for one with more than 60 hit points left.
    resources: {ki-points: level/short rest}
    powers:
      quivering-palm:
        action: free
        trigger: you hit
        cost: {ki-points: 3}
        requires: event.unarmed and target.hp > 60 and not self.palm-set
        effect: [{apply: quivering}, {apply: palm-set, target: self}]
      end-vibrations:
        requires: target.quivering by you
        range: ranged 1000 ft
        save: con vs 8 + proficiency + wis
        fail: {lose: target.hp}
        success: 10d10 necrotic
        effect: [{remove: quivering}, {remove: palm-set, target: self}]

conditions:
  quivering: {onDrop: {remove: palm-set}}
  palm-set: {description: It has set one creature quivering.}
  empty-bodied: {resist: [{types: [all], unless: [force]}]}
