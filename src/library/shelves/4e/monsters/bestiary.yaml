# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# critlab's own monsters, on Orcus's formulas. Their numbers follow their level: {extends: ogre, level: 12}.

conditions:
  seared: {description: Fire or acid has stopped its regeneration.}
  # A fall of 30 feet, by this game's dice.
  aloft:
    cannot: [be reached]
    onStop: [3d10, {apply: prone}]

creatures:
  goblin-cutter:
    description: Minion, level 1. Dangerous in a flanking mob.
    level: 1
    size: small
    abilities: {dex: 16 + level / 2}
    traits: [minion]
    hp: 1
    ac: 14 + level
    defenses: {fortitude: 11 + level, reflex: 13 + level, will: 12 + level}
    powers:
      knife: {attack: 5 + level vs ac, hit: (level + 9) / 2}

  kobold-slinger:
    description: Archer, level 1. Has one pot of burning pitch.
    level: 1
    size: small
    abilities: {dex: 16 + level / 2}
    hp: 21 + 4 * level
    ac: 12 + level
    defenses: {fortitude: 11 + level, reflex: 12 + level, will: 12 + level}
    powers:
      dagger: {attack: 5 + level vs ac, hit: areaDamage(level)}
      sling: {range: ranged 10/20, attack: 5 + level vs ac, hit: singleDamage(level)}
      pitch-pot:
        usage: encounter
        range: ranged 10
        attack: 3 + level vs reflex
        hit: [areaDamage(level) fire, {ongoing: 5 * tier fire}]

  wolf:
    description: Skirmisher, level 2. Drags down whoever grants it combat advantage.
    level: 2
    abilities: {dex: 16 + level / 2}
    hp: 24 + 5 * level
    ac: 14 + level
    defenses: {fortitude: 11 + level, reflex: 13 + level, will: 12 + level}
    speed: 8
    powers:
      bite: {attack: 5 + level vs ac, hit: [singleDamage(level), {apply: prone, if: event.advantage}]}

  hobgoblin-guard:
    description: Soldier, level 3. Marks its target, and strikes it if it attacks another.
    level: 3
    abilities: {str: 16 + level / 2, dex: 14}
    hp: 24 + 5 * level
    ac: 16 + level
    defenses: {fortitude: 13 + level, reflex: 12 + level, will: 12 + level}
    speed: 5
    powers:
      flail:
        attack: 5 + level vs ac
        hit: singleDamage(level)
        effect: {apply: marked, until: end of your next turn}
      punish:
        action: immediate
        trigger: an enemy would attack
        requires: target.marked by you and not self.targeted
        effect: {use: basic-attack}

  bog-hexer:
    description: Controller, level 4. Drags heroes about, and raises a mire that slows and burns them.
    level: 4
    abilities: {dex: 12, wis: 16 + level / 2}
    hp: 24 + 5 * level
    ac: 14 + level
    defenses: {fortitude: 12 + level, reflex: 11 + level, will: 13 + level}
    powers:
      crook: {attack: 5 + level vs ac, hit: singleDamage(level)}
      beckon: {range: ranged 10, attack: 3 + level vs will, hit: [singleDamage(level) psychic, {pull: 3}]}
      mire:
        usage: encounter
        keywords: [zone]
        range: burst 1 within 10
        target: each enemy
        attack: 3 + level vs reflex
        hit: [areaDamage(level) acid, {apply: slowed, until: save ends}]
        effect: {zone: {terrain: difficult, endOfTurn: 5 * tier acid}, until: end of encounter}

  plague-ghoul:
    description: Skirmisher, level 5. Its stench is an aura, and its claws hold a victim for its bite.
    level: 5
    keywords: [undead]
    abilities: {dex: 16 + level / 2}
    hp: 24 + 5 * level
    ac: 14 + level
    defenses: {fortitude: 11 + level, reflex: 13 + level, will: 12 + level}
    speed: 7
    resist: {poison: 5 * tier}
    vulnerable: {radiant: 5 * tier}
    powers:
      stench:
        action: none
        trigger: start of combat
        range: close burst 1
        target: each enemy
        effect: {zone: {follows: self, modifiers: [{add: -2, to: attack}]}}
      claws: {attack: 5 + level vs ac, hit: [singleDamage(level), {apply: immobilized, until: save ends}]}
      gnaw: {requires: target.immobilized, attack: 5 + level vs ac, hit: limitedDamage(level)}

  ogre:
    description: Brute, level 6. Long reach, and a swing that hurls a hero away.
    level: 6
    size: large
    abilities: {str: 16 + level / 2, dex: 10}
    hp: 27 + 6 * level
    ac: 12 + level
    defenses: {fortitude: 13 + level, reflex: 11 + level, will: 12 + level}
    powers:
      club: {range: melee 2, attack: 5 + level vs ac, hit: singleDamage(level) + bruteDamage(level)}
      rock: {range: ranged 5/10, attack: 5 + level vs ac, hit: areaDamage(level) + bruteDamage(level)}
      haymaker:
        usage: recharge 6
        range: melee 2
        attack: 5 + level vs ac
        hit: [limitedDamage(level) + bruteDamage(level), {push: 2}, {apply: prone}]

  skeleton-archer:
    description: Archer, level 7. Showers a group with arrows.
    level: 7
    keywords: [undead]
    abilities: {dex: 16 + level / 2}
    hp: 21 + 4 * level
    ac: 12 + level
    defenses: {fortitude: 11 + level, reflex: 12 + level, will: 12 + level}
    resist: {poison: 5 * tier}
    vulnerable: {radiant: 5 * tier}
    powers:
      short-sword: {attack: 5 + level vs ac, hit: areaDamage(level)}
      longbow: {range: ranged 20/40, attack: 5 + level vs ac, hit: singleDamage(level)}
      volley: {usage: recharge 5, range: burst 1 within 20, attack: 5 + level vs ac, hit: singleDamage(level)}

  troll:
    description: Brute, level 9, elite. Regenerates, except after fire or acid.
    level: 9
    size: large
    abilities: {str: 16 + level / 2, dex: 14}
    traits: [elite]
    unmodelled: [Rising Again]
    hp: 2 * (27 + 6 * level)
    ac: 12 + level
    defenses: {fortitude: 13 + level, reflex: 11 + level, will: 12 + level}
    powers:
      claws: {range: melee 2, attack: 5 + level vs ac, hit: singleDamage(level) + bruteDamage(level), times: 2}
      knit:
        action: none
        trigger: start of your turn
        requires: not self.seared
        range: personal
        effect: {heal: 5 * tier}
      sear:
        action: none
        trigger: you take damage
        requires: event.fire or event.acid
        range: personal
        effect: {apply: seared, until: end of its next turn}

  fire-dragon:
    description: Solo, level 10. Flies, scorches those beside it, and bursts into flame when bloodied.
    level: 10
    size: large
    abilities: {str: 16 + level / 2, dex: 16}
    traits: [solo, flying]
    hp: 4 * (24 + 5 * level)
    ac: 14 + level
    defenses: {fortitude: 13 + level, reflex: 12 + level, will: 12 + level}
    speed: 8
    resist: {fire: 5 * tier}
    powers:
      furnace:
        action: none
        trigger: start of combat
        range: close burst 1
        target: each enemy
        effect: {zone: {follows: self, endOfTurn: {damage: 2 + 3 * (tier - 1) fire, if: not creator.aloft}}}
      rend: {range: melee 2, attack: 5 + level vs ac, hit: singleDamage(level), times: 3}
      breath:
        usage: recharge 5
        range: close blast 5
        attack: 3 + level vs reflex
        hit: singleDamage(level) fire
        miss: half
      tail:
        action: immediate
        trigger: you are hit
        requires: event.melee
        range: melee 2
        attack: 3 + level vs fortitude
        hit: [areaDamage(level), {push: 2}]
      wounded-fury:
        action: free
        usage: encounter
        trigger: you are bloodied
        range: close burst 2
        target: each enemy
        attack: 3 + level vs reflex
        hit: singleDamage(level) fire
        miss: half
