# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  bard:
    description: >-
      Support. A bard of lore with a dagger and a crossbow, in leather, and in studded leather from level 2. Its Magical
      Discoveries are counterspell and fireball, and its Magical Secrets cone of cold, disintegrate and meteor swarm.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: 8, dex: 14, con: laterScore(level), int: 10, wis: 12, cha: boonScore(level)}
    ac: 10 + acDex + armour + shieldBonus
    saves: {dex: dex + proficiency, cha: cha + proficiency}
    stats: {spellAbility: cha, acrobatics: dex + proficiency, perception: wis + proficiency}
    armour: {leather: {for: level < 2}, studded-leather: {for: level >= 2}}
    traits:
      full-caster: full-caster
      bardic-inspiration: bardic-inspiration
      cutting-words: {for: level >= 3}
      font-of-inspiration: {for: level >= 5}
      countercharm: {for: level >= 7}
      peerless-skill: {for: level >= 14}
      boon-of-spell-recall: {for: level >= 19}
    weapons:
      dagger: {extends: dagger, enhancement: magicWeapons * magicWeaponBonus(level)}
      light-crossbow: light-crossbow
    spells:
      starry-wisp: {}
      vicious-mockery: {}
      faerie-fire: {}
      healing-word: {}
      hideous-laughter: {}
      thunderwave: {}
      hold-person: {}
      shatter: {}
      hypnotic-pattern: {}
      counterspell: {for: level >= 6}
      fireball: {for: level >= 6}
      greater-invisibility: {}
      hold-monster: {}
      mass-cure-wounds: {}
      cone-of-cold: {for: level >= 10}
      irresistible-dance: {}
      disintegrate: {}
      power-word-stun: {}
      meteor-swarm: {}
      power-word-heal:
        {description: Words of Creation adds a target at any distance., for: level >= 20, target: up to 2 creatures}
      power-word-kill:
        {description: Words of Creation adds a target at any distance., target: up to (1 + (level >= 20)) enemies}
    powers:
      superior-inspiration:
        for: level >= 18
        trigger: start of combat
        requires: self.inspirations < 2
        range: personal
        effect: {gain: {inspirations: 2 - self.inspirations}}

traits:
  countercharm:
    powers:
      countercharm:
        action: reaction
        trigger: [you would fail a save, an ally would fail a save]
        requires: event.charmed or event.frightened
        range: ranged 30 ft
        target: you or one ally
        effect: [{modifier: {advantage: saves}, until: end of event}, reroll]
  peerless-skill:
    description: It is used on an attack that the die could well turn, and the die is spent even if it does not.
    resources: {inspirations: "max(1, cha)"}
    powers:
      peerless-skill:
        action: free
        trigger: you would miss
        cost: {inspirations: 1}
        requires: event.natural > 1 and -event.margin <= inspirationDie(level) / 3
        range: personal
        effect: {modifier: {add: 1d(inspirationDie(level)), to: attack}, until: end of event}
