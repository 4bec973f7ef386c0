# A party for levels 1 to 30, and monsters whose numbers follow their level: {extends: ogre, level: 12}.
# The monsters' formulas and damage by level, and the heroes' ability increases, are figures from Orcus
# (github.com/Sanglorian/orcus), Open Game Content under the Open Game License 1.0a. The creatures and their powers are
# critlab's own. docs/creatures/4e.md says who is here.
# From Orcus's section 15 notice: Open Game License v 1.0a Copyright 2000, Wizards of the Coast, Inc.
# Orcus Copyright 2021-2022. Orcus characters by Capellan Copyright 2022.

tables:
  # What a hero has added to its two best scores.
  raises: {1: 0, 4: 1, 8: 2, 11: 3, 14: 4, 18: 5, 21: 6, 24: 7, 28: 8}
  # The enhancement of a hero's weapon, armour and amulet, and what finer heavy armour adds to that.
  magic: {1: 0, 2: 1, 7: 2, 12: 3, 17: 4, 22: 5, 27: 6}
  fineMail: {1: 0, 7: 1, 12: 2, 17: 3, 22: 4, 27: 6}
  # A monster's damage: at will on one target, at will on several, and with a limited power on one.
  # A limited power on several deals singleDamage.
  singleDamage:
    {1: 1d10+3, 2: 1d12+3, 3: 1d12+4, 4: 1d12+5, 5: 2d8+4, 6: 2d10+3, 7: 2d10+4, 8: 2d10+5, 9: 2d12+4, 10: 2d12+5,
     11: 3d8+5, 12: 3d8+6, 13: 3d8+7, 14: 3d10+5, 15: 3d10+6, 16: 3d10+7, 17: 4d8+7, 18: 4d8+8, 19: 6d6+6, 20: 6d6+7,
     21: 6d6+8, 22: 4d10+8, 23: 5d8+8, 24: 5d8+9, 25: 5d8+10, 26: 7d6+9, 27: 4d12+9, 28: 4d12+10, 29: 6d8+10, 30: 5d10+10}
  areaDamage:
    {1: 1d6+3, 2: 1d8+3, 4: 1d8+4, 5: 1d10+4, 6: 1d12+4, 8: 1d12+5, 9: 1d12+6, 10: 2d8+5, 12: 2d8+6, 13: 2d10+5,
     14: 2d10+6, 16: 2d10+7, 17: 2d12+6, 18: 2d12+7, 20: 2d12+8, 21: 3d8+8, 22: 3d8+9, 24: 3d8+10, 25: 3d10+8,
     26: 3d10+9, 28: 3d10+10, 29: 4d8+10, 30: 4d8+11}
  limitedDamage:
    {1: 2d8+3, 2: 2d10+2, 3: 2d10+3, 4: 2d12+3, 5: 2d12+4, 6: 3d8+5, 7: 3d10+3, 8: 3d10+5, 9: 4d8+5, 10: 4d8+6,
     11: 6d6+4, 12: 6d6+6, 13: 4d10+6, 14: 5d8+6, 15: 5d8+7, 16: 7d6+7, 17: 4d12+7, 18: 5d10+7, 19: 5d10+8, 20: 7d8+6,
     21: 7d8+7, 22: 7d8+8, 23: 5d12+8, 24: 5d12+10, 25: 8d8+8, 26: 8d8+9, 27: 8d8+10, 28: 6d12+9, 29: 6d12+10, 30: 9d8+10}
  bruteDamage: {1: 2, 2: 3, 6: 4, 10: 5, 14: 6, 18: 7, 22: 8, 26: 9, 30: 10}

traits:
  adventurer:
    description: A hero's amulet, and the feats that keep its attacks, damage and defences in step with the monsters'.
    modifiers:
      amulet: {add: magic(level), to: [fortitude, reflex, will], type: enhancement}
      expertise: {add: (level + 5) / 10, to: attack, type: feat, for: level >= 5}
      focus: {add: tier, to: damage, type: feat}
      hardened: {add: 2 * (tier - 1), to: [fortitude, reflex, will], type: feat}

creatures:
  fighter:
    description: Defender. Marks whom it attacks, and punishes a marked enemy that turns away.
    hero: true
    level: level
    abilities: {str: 18 + raises(level), con: 14 + raises(level), dex: 11 + tier, int: 9 + tier, wis: 13 + tier, cha: 7 + tier}
    stats: {startingHp: 15, hpPerLevel: 6, heavyArmour: 1, armour: 9 + magic(level) + fineMail(level)}
    speed: 5
    resources: {surges: 9 + con}
    traits: [adventurer]
    modifiers:
      class: {add: +2, to: fortitude}
      shield: {add: +2, to: reflex, type: shield}
      weapon-training: {add: +1, to: attack}
    weapons:
      longsword: {damage: 1d8, proficiency: 3, enhancement: magic(level), onCrit: (magic(level))d6}
      javelin: {damage: 1d6, proficiency: 2, enhancement: magic(level), range: ranged 10/20, keywords: [heavy-thrown]}
    powers:
      challenge: {action: none, trigger: you attack, effect: {apply: marked, until: end of your next turn}}
      punish:
        action: immediate
        trigger: [an enemy would attack, an enemy would shift]
        requires: target.marked by you and not self.targeted
        effect: {use: basic-attack}
      shield-shove:
        attack: str vs ac
        hit: [(1 + (level >= 21))W + str, {push: 1, if: target.size <= self.size + 1}]
      wide-swing:
        attack: str vs ac
        hit: [(1 + (level >= 21))W + str, {damage: str, target: another enemy within 1}]
      leg-sweep: {usage: encounter, attack: str vs ac, hit: [(1 + tier)W + str, {apply: prone}]}
      crushing-blow: {usage: daily, keywords: [reliable], attack: str vs ac, hit: (1 + 2 * tier)W + str}
      dig-in: {for: level >= 2, action: minor, usage: daily, range: personal, effect: {tempHp: (2 * tier)d6 + con}}
      whirl:
        for: level >= 3
        usage: encounter
        range: close burst 1
        target: each enemy
        attack: str vs ac
        hit: (tier)W + str
      opening-wound:
        for: level >= 5
        usage: daily
        keywords: [reliable]
        attack: str vs ac
        hit: [(1 + tier)W + str, {ongoing: 5 * tier}]
      guarded-stance:
        for: level >= 6
        action: minor
        usage: daily
        keywords: [stance]
        range: personal
        effect: {modifier: {add: +2, to: ac, type: power}}
      ringing-blow:
        for: level >= 7
        usage: encounter
        attack: str vs ac
        hit: [(1 + tier)W + str, {apply: dazed, until: end of your next turn}]
      rallying-blow:
        for: level >= 9
        usage: daily
        keywords: [reliable, healing]
        attack: str vs ac
        hit: [(2 + tier)W + str, {heal: surgeValue, target: self}]

  rogue:
    description: Striker. Deals much more with combat advantage, so it wants a flank.
    hero: true
    level: level
    abilities: {str: 11 + tier, con: 11 + tier, dex: 18 + raises(level), int: 9 + tier, wis: 9 + tier, cha: 14 + raises(level)}
    stats: {armour: 2 + magic(level) + tier - 1}
    traits: [adventurer]
    modifiers:
      class: {add: +2, to: reflex}
      slippery: {add: cha, to: ac, if: event.opportunity}
    weapons:
      short-sword: {damage: 1d6, proficiency: 3, enhancement: magic(level), onCrit: (magic(level))d6}
      hand-crossbow: {damage: 1d6, proficiency: 2, enhancement: magic(level), range: ranged 10/20}
    powers:
      sneak-attack:
        action: free
        usage: 1/round
        trigger: you would hit
        requires: event.advantage
        effect: (1 + tier + (level >= 21))d6
      sly-cut: {attack: dex vs ac, hit: (1 + (level >= 21))W + dex + cha}
      find-the-gap: {attack: dex vs reflex, hit: (1 + (level >= 21))W + dex}
      pommel-strike:
        usage: encounter
        attack: dex vs ac
        hit: [(tier)W + dex, {apply: dazed, until: end of your next turn}]
      hamstring:
        usage: daily
        attack: dex vs ac
        hit: [(2 * tier)W + dex, {apply: [slowed, granting-advantage], until: save ends}]
        miss: half
      roll-clear: {for: level >= 2, action: move, usage: encounter, range: personal, effect: {shift: 3, direction: away}}
      wrong-foot:
        for: level >= 3
        usage: encounter
        attack: dex vs will
        hit: [(1 + tier)W + dex, {slide: 1}, {apply: granting-advantage, until: end of your next turn}]
      deep-cut:
        for: level >= 5
        usage: daily
        attack: dex vs fortitude
        hit: [(1 + tier)W + dex, {ongoing: 5 * tier}]
        miss: half
      duck:
        for: level >= 6
        action: immediate
        usage: encounter
        trigger: you would be hit
        requires: event.margin < 4 and not event.critical
        range: personal
        effect: {modifier: {add: +4, to: defenses, type: power}, until: end of event}
      sand-in-the-eyes:
        for: level >= 7
        usage: encounter
        attack: dex vs reflex
        hit: [(tier)W + dex, {apply: blinded, until: end of your next turn}]
      killing-stroke: {for: level >= 9, usage: daily, attack: dex vs ac, hit: (2 + 2 * tier)W + dex, miss: half}

  cleric:
    description: Leader. Heals as a minor action, helps allies hit, and conjures a guardian.
    hero: true
    level: level
    abilities: {str: 13 + tier, con: 11 + tier, dex: 9 + tier, int: 9 + tier, wis: 18 + raises(level), cha: 14 + raises(level)}
    stats: {heavyArmour: 1, armour: 6 + magic(level) + fineMail(level)}
    speed: 5
    resources: {surges: 7 + con}
    traits: [adventurer]
    modifiers:
      class: {add: +2, to: will}
    weapons:
      mace: {damage: 1d8, proficiency: 2, enhancement: magic(level), onCrit: (magic(level))d6}
      holy-symbol: {keywords: [implement], enhancement: magic(level), onCrit: (magic(level))d6}
    powers:
      mending-word:
        action: minor
        usage: (2 + (level >= 16))/encounter
        keywords: [divine, healing]
        range: close burst 5
        target: you or one ally
        requires: target.hp < target.maxHp and target.surges > 0
        effect:
          - {use: healing-surge}
          - {heal: ((level + 4) / 5)d6 + wis}
      guiding-light:
        keywords: [divine, implement]
        range: ranged 5
        attack: wis vs reflex
        hit:
          - (1 + (level >= 21))d8 + wis radiant
          - modifier: {add: +2, to: attacksAgainst, type: power, if: target is not creator}
            until: [end of your next turn, it is hit or missed]
            untilIf: target is not creator
      warding-blow:
        keywords: [divine]
        attack: wis vs ac
        hit:
          - (1 + (level >= 21))W + wis
          - {modifier: {add: +1, to: ac, type: power}, target: you and each ally within 1, until: end of your next turn}
      sunburst:
        usage: encounter
        keywords: [divine, implement]
        range: close blast 3
        target: each enemy
        attack: wis vs reflex
        hit: (tier)d8 + wis radiant
      guardian:
        description: A conjuration in its target's square. Enemies cannot enter it, and one that stays in it burns.
        usage: daily
        keywords: [divine, implement, conjuration]
        range: ranged 10
        attack: wis vs fortitude
        hit: (1 + tier)d8 + wis radiant
        effect: {zone: {terrain: solid, endOfTurn: 5 * tier radiant}, until: sustained}
        sustain: {action: minor, effect: {relocate: 3}}
      blessing:
        for: level >= 2
        usage: daily
        keywords: [divine]
        range: close burst 10
        target: you and each ally
        effect: {modifier: {add: +1, to: attack, type: power}}
      rebuke:
        for: level >= 3
        usage: encounter
        keywords: [divine, implement]
        range: ranged 10
        attack: wis vs will
        hit: [(1 + tier)d8 + wis radiant, {apply: dazed, until: end of your next turn}]
      hallowed-ground:
        for: level >= 5
        usage: daily
        keywords: [divine, zone]
        range: close burst 1
        target: each enemy
        effect: {zone: {startOfTurn: (tier)d6 + cha radiant}, until: sustained}
        sustain: minor
      healing-touch:
        for: level >= 6
        usage: daily
        keywords: [divine, healing]
        target: you or one ally
        effect: {heal: 2 * target.surgeValue + wis}
      searing-ray:
        for: level >= 7
        usage: encounter
        keywords: [divine, implement]
        range: ranged 10
        attack: wis vs reflex
        hit: [(1 + tier)d6 + wis radiant, {apply: blinded, until: end of your next turn}]
      pillar-of-fire:
        for: level >= 9
        usage: daily
        keywords: [divine, implement]
        range: burst 2 within 10
        target: each enemy
        attack: wis vs reflex
        hit: [(1 + tier)d10 + wis fire, {ongoing: 5 * tier fire}]
        miss: half

  wizard:
    description: Controller. Its areas and zones hurt allies too, so where it aims matters.
    hero: true
    level: level
    abilities: {str: 7 + tier, con: 11 + tier, dex: 13 + tier, int: 18 + raises(level), wis: 14 + raises(level), cha: 9 + tier}
    stats: {startingHp: 10, hpPerLevel: 4, armour: 1 + magic(level) + tier - 1}
    traits: [adventurer]
    modifiers:
      class: {add: +2, to: will}
    weapons:
      quarterstaff: {damage: 1d8, proficiency: 2, enhancement: magic(level)}
      staff: {keywords: [implement], enhancement: magic(level), onCrit: (magic(level))d6}
    powers:
      force-dart:
        keywords: [arcane, implement]
        range: ranged 20
        attack: int vs reflex
        hit: (2 + 2 * (level >= 21))d4 + int force
      flame-burst:
        keywords: [arcane, implement]
        range: burst 1 within 10
        attack: int vs reflex
        hit: (1 + (level >= 21))d6 + int fire
      thunderclap:
        keywords: [arcane, implement]
        range: close blast 3
        attack: int vs fortitude
        hit: [(1 + (level >= 21))d6 + int thunder, {push: wis}]
      sheet-of-ice:
        usage: encounter
        keywords: [arcane, implement, zone]
        range: burst 1 within 10
        attack: int vs reflex
        hit: [(tier)d6 + int cold, {apply: prone}]
        effect: {zone: {terrain: difficult}, until: end of your next turn}
      burning-cloud:
        usage: daily
        keywords: [arcane, implement, zone]
        range: burst 1 within 10
        attack: int vs fortitude
        hit: (tier)d8 + int fire
        miss: half
        effect: {zone: {startOfTurn: 5 * tier fire}, until: sustained}
        sustain: {action: minor, effect: {relocate: 3}}
      force-shield:
        for: level >= 2
        action: immediate
        usage: encounter
        trigger: you would be hit
        requires: (event.ac or event.reflex) and event.margin < 4 and not event.critical
        range: personal
        effect: {modifier: {add: +4, to: [ac, reflex], type: power}, until: end of your next turn}
      dazzling-spray:
        for: level >= 3
        usage: encounter
        keywords: [arcane, implement]
        range: close blast 5
        attack: int vs will
        hit: [(tier)d6 + int radiant, {apply: dazed, until: end of your next turn}]
      fireball:
        for: level >= 5
        usage: daily
        keywords: [arcane, implement]
        range: burst 2 within 20
        attack: int vs reflex
        hit: (2 + 2 * tier)d6 + int fire
        miss: half
      blink-away:
        for: level >= 6
        action: move
        usage: daily
        keywords: [arcane, teleportation]
        range: personal
        effect: {teleport: 6, direction: away}
      forked-lightning:
        for: level >= 7
        usage: encounter
        keywords: [arcane, implement]
        range: ranged 10
        target: up to 3 enemies
        attack: int vs reflex
        hit: (1 + tier)d6 + int lightning
      hailstorm:
        for: level >= 9
        usage: daily
        keywords: [arcane, implement]
        range: burst 2 within 20
        attack: int vs fortitude
        hit: [(1 + tier)d8 + int cold, {apply: immobilized, until: save ends}]
        miss: half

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
    unmodelled: Rising again from 0 hit points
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
        effect: {apply: {name: seared}, until: end of its next turn}

  fire-dragon:
    description: Solo, level 10. Scorches those beside it, and bursts into flame when bloodied.
    level: 10
    size: large
    abilities: {str: 16 + level / 2, dex: 16}
    traits: [solo]
    unmodelled: Flying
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
        effect: {zone: {follows: self, endOfTurn: 2 + 3 * (tier - 1) fire}}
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
