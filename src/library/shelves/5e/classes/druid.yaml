# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  druid:
    description: >-
      Controller. A druid of the mountains with scimitar and shield, in leather, and in studded leather from level 2. It
      takes a beast's shape only when it is badly hurt, and keeps it until that is beaten.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: 8, dex: 14, con: casterCon(level), int: 12, wis: mainScore(level), cha: 10}
    ac: 10 + acDex + armour + shieldBonus
    saves: {int: int + proficiency, wis: wis + proficiency}
    stats: {spellAbility: wis, medicine: wis + proficiency, perception: wis + proficiency}
    armour: {leather: {for: level < 2}, studded-leather: {for: level >= 2}, shield: shield}
    traits:
      full-caster: full-caster
      natural-recovery: {for: level >= 2}
      wild-shape: {for: level >= 2}
      natures-ward: {for: level >= 10}
      natures-sanctuary: {for: level >= 14}
      beast-spells: {for: level >= 18, unmodelled: [Beast Spells]}
    weapons: [scimitar]
    spells:
      [produce-flame, poison-spray, cure-wounds, entangle, faerie-fire, healing-word, thunderwave, flaming-sphere, moonbeam,
       call-lightning, conjure-animals, lightning-bolt, blight, ice-storm, insect-plague, mass-cure-wounds, heal, sunbeam,
       fire-storm, sunburst, foresight]

traits:
  wild-shape:
    description: A wolf, a black bear from level 4, and a brown bear from level 8. It waits until it is badly hurt.
    resources: {wild-shapes: (2 + 97 * (level >= 20))/short rest}
    powers:
      wild-shape:
        cost: {wild-shapes: 1}
        requires: self.hp <= self.maxHp / 3
        range: personal
        effect:
          - {become: wolf, keeps: [saves.int, saves.wis, saves.cha], if: level < 4}
          - {become: black-bear, keeps: [saves.int, saves.wis, saves.cha], if: level >= 4 and level < 8}
          - {become: brown-bear, keeps: [saves.int, saves.wis, saves.cha], if: level >= 8}
  natures-ward:
    immune: [poison, poisoned, disease]
    modifiers:
      natures-ward: {succeed: saves, if: (event.charmed or event.frightened) and (target.elemental or target.fey)}
  natures-sanctuary:
    description: A beast or plant that fails its save loses the attack.
    powers:
      natures-sanctuary:
        action: none
        trigger: you would be attacked
        requires: (target.beast or target.plant) and not target.past-the-sanctuary
        range: ranged 1000 ft
        save: wis vs spellDc
        fail: cancel
        success: {apply: past-the-sanctuary}

conditions:
  past-the-sanctuary: {description: It has saved against Nature's Sanctuary.}
