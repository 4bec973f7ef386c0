# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

tables:
  inspirationDie: {1: 6, 5: 8, 10: 10, 15: 12}
  songOfRestDie: {1: 6, 9: 8, 13: 10, 17: 12}

creatures:
  bard:
    description: >-
      Support. A bard of lore with a rapier, in leather, and in studded leather from level 2. Its Magical Secrets are
      counterspell, fireball, cone of cold, disintegrate and meteor swarm.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: 8, dex: 14, con: casterCon(level), int: 10, wis: 12, cha: mainScore(level)}
    ac: 10 + acDex + armour + shieldBonus
    saves: {dex: dex + proficiency, cha: cha + proficiency}
    stats: {spellAbility: cha, acrobatics: dex + proficiency, perception: wis + proficiency}
    armour: {leather: {for: level < 2}, studded-leather: {for: level >= 2}}
    traits:
      full-caster: full-caster
      bardic-inspiration: bardic-inspiration
      song-of-rest: {for: level >= 2}
      cutting-words: {for: level >= 3}
      font-of-inspiration: {for: level >= 5}
      peerless-skill: {for: level >= 14, unmodelled: [Peerless Skill]}
    modifiers:
      jack-of-all-trades: {for: level >= 2, add: floor(proficiency / 2), to: initiative}
    weapons:
      rapier: {extends: rapier, enhancement: magicWeapons * magicWeaponBonus(level)}
      light-crossbow: light-crossbow
    spells:
      vicious-mockery: {}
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
      disintegrate: {for: level >= 14}
      power-word-stun: {}
      power-word-kill: {}
      meteor-swarm: {for: level >= 18}
    powers:
      countercharm:
        for: level >= 6
        range: close burst 30 ft
        target: you and each ally
        effect:
          modifier: {advantage: saves, if: event.charmed or event.frightened}
          until: [end of your next turn, you are incapacitated]
      superior-inspiration:
        for: level >= 20
        trigger: start of combat
        requires: self.inspirations = 0
        range: personal
        effect: {gain: {inspirations: 1}}

traits:
  bardic-inspiration:
    description: >-
      It is given with a bonus action that the turn has left over, to the hardiest ally without one. Half the uses are kept
      for Cutting Words. The die is spent on the first attack or save that it could well turn.
    resources: {inspirations: "max(1, cha)"}
    powers:
      bardic-inspiration:
        action: bonus
        trigger: end of your turn
        cost: {inspirations: 1}
        requires: not target.inspired-by-song and (self.inspirations > cha / 2 or not self.cutting-words)
        range: ranged 60 ft
        target: strongest ally
        effect: {apply: inspired-by-song, value: inspirationDie(level)}
  font-of-inspiration:
    resources: {inspirations: "max(1, cha)"}
    powers:
      font-of-inspiration:
        action: none
        trigger: end of combat
        requires: encountersLeft > 0 and not self.inspiration-returning
        range: personal
        effect: {apply: inspiration-returning, onEnd: {gain: {inspirations: "max(1, cha) - self.inspirations"}}}
  cutting-words:
    description: It is used on attack rolls, and works even on those who cannot be charmed.
    resources: {inspirations: "max(1, cha)"}
    powers:
      cutting-words:
        action: reaction
        trigger: [you would be hit, an ally would be hit]
        cost: {inspirations: 1}
        requires: event.margin < inspirationDie(level) / 2 and not event.critical
        range: ranged 60 ft
        effect: {modifier: {add: -1d(inspirationDie(level)), to: attack}, until: end of event}
  song-of-rest:
    powers:
      song-of-rest:
        action: none
        trigger: end of combat
        requires: encountersLeft > 0 and self.standing
        range: ranged 1000 ft
        target: you and each ally
        effect: {apply: soothed-by-song, if: not target.soothed-by-song}

conditions:
  inspired-by-song:
    description: Its value is the size of the die.
    until: 10 minutes
    powers:
      inspired-attack:
        action: none
        trigger: you would miss
        requires: event.natural > 1 and -event.margin <= self.inspired-by-song / 2 + 1
        range: personal
        effect: [{modifier: {add: 1d(inspired-by-song), to: attack}, until: end of event}, {remove: inspired-by-song}]
      inspired-save:
        action: none
        trigger: you would fail a save
        requires: -event.margin <= self.inspired-by-song / 2 + 1
        range: personal
        effect: [{modifier: {add: 1d(inspired-by-song), to: saves}, until: end of event}, {remove: inspired-by-song}]
  inspiration-returning: {until: short rest}
  soothed-by-song:
    until: short rest
    onEnd: {heal: 1d(songOfRestDie(level))}
