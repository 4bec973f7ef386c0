# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  ranger:
    description: >-
      Archer. A hunter with longbow and shortsword, in scale mail, and in studded leather from level 8. Its favoured enemies
      are monstrosities, undead and fiends.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: 12, dex: mainScore(level), con: 14, int: 10, wis: secondScore(level), cha: 8}
    ac: 10 + acDex + armour + shieldBonus
    saves: {str: str + proficiency, dex: dex + proficiency}
    stats: {hitDie: 10, spellAbility: wis, stealth: dex + proficiency, perception: wis + proficiency}
    armour: {scale-mail: {for: level < 8}, studded-leather: {for: level >= 8}}
    traits:
      half-caster: half-caster
      archery: {for: level >= 2}
      colossus-slayer: {for: level >= 3}
      extra-attack: {for: level >= 5}
      multiattack-defense: {for: level >= 7}
      volley: {for: level >= 11}
      evasion: {for: level >= 15}
      feral-senses: {for: level >= 18, unmodelled: [Feral Senses]}
    weapons:
      longbow: {extends: longbow, enhancement: magicWeapons * magicWeaponBonus(level)}
      shortsword: shortsword
    spells: [hunters-mark, cure-wounds, conjure-animals]
    powers:
      vanish: {extends: hide, for: level >= 14 and hidingPlaces, action: bonus}
      foe-slayer:
        for: level >= 20
        action: free
        usage: 1/turn
        trigger: you would hit
        requires: self.active and (target.monstrosity or target.undead or target.fiend)
        effect: wis

traits:
  colossus-slayer:
    powers:
      colossus-slayer:
        action: free
        usage: 1/turn
        trigger: you would hit
        requires: event.weapon and target.hp < target.maxHp
        effect: 1d8
  giant-killer:
    powers:
      giant-killer:
        action: reaction
        trigger: you are hit or missed
        requires: event.adjacent and target.size >= large
        effect: {use: basic-attack}
  horde-breaker:
    description: The second attack is made with its main weapon.
    powers:
      horde-breaker:
        action: free
        usage: 1/turn
        trigger: you attack
        requires: event.weapon and self.active
        keywords: [weapon]
        weapon: main
        target: another enemy within 5 ft of target
        attack: ability
        hit: 1W + ability
  escape-the-horde:
    modifiers:
      escape-the-horde: {disadvantage: attacksAgainst, if: event.opportunity}
  multiattack-defense:
    powers:
      multiattack-defense:
        action: none
        usage: 1/turn
        trigger: you are hit
        requires: target.active
        range: personal
        effect: {modifier: {add: +4, to: ac, if: target.active}, until: end of turn}
  steel-will:
    modifiers:
      steel-will: {advantage: saves, if: event.frightened}
  volley:
    powers:
      volley:
        keywords: [weapon]
        weapon: main
        range: burst 10 ft within 150 ft
        target: each enemy
        ability: dex
        attack: dex
        hit: 1W + dex
  whirlwind-attack:
    powers:
      whirlwind-attack: {keywords: [weapon], range: melee 5 ft, target: each enemy, attack: ability, hit: 1W + ability}
