# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  lich:
    description: Undead, challenge 21.
    challenge: 21
    level: 18
    keywords: [undead]
    hp: 135
    ac: 17
    abilities: {str: 11, dex: 16, con: 16, int: 20, wis: 14, cha: 16}
    saves: {con: +10, int: +12, wis: +9}
    stats: {perception: +9, spellAbility: int, spellDc: 20, spellAttack: +12, casterLevel: 18}
    resist: [cold, lightning, necrotic]
    immune:
      [poison, bludgeoning and piercing and slashing from nonmagical attacks, charmed, exhaustion, frightened, paralyzed,
       poisoned]
    traits: [legendary-resistance, truesight, turn-resistance]
    resources: {slot1: 4, slot2: 3, slot3: 3, slot4: 3, slot5: 3, slot6: 1, slot7: 1, slot8: 1, slot9: 1}
    spells:
      [ray-of-frost, magic-missile, shield, thunderwave, acid-arrow, invisibility, mirror-image, counterspell, dispel-magic,
       fireball, blight, dimension-door, cloudkill, disintegrate, globe-of-invulnerability, finger-of-death, plane-shift,
       dominate-monster, power-word-stun, power-word-kill]
    powers:
      paralyzing-touch: {keywords: magical, attack: +12, hit: [3d6 cold, {use: paralyzing-touch-save}]}
      paralyzing-touch-save: {save: con vs 18, fail: {apply: paralyzed, until: [save ends, 1 minute], save: con vs 18}}
      frightening-gaze:
        action: legendary 2
        keywords: [magical, sight]
        range: ranged 10 ft
        requires: not (target.frightened by you or target.inured by you)
        save: wis vs 18
        fail: {apply: frightened, until: [save ends, 1 minute], save: wis vs 18, onEnd: {apply: inured}}
        success: {apply: inured}
      disrupt-life:
        action: legendary 3
        keywords: magical
        range: close burst 20 ft
        requires: not (target.undead or target.construct)
        save: con vs 18
        fail: {damage: 6d6 necrotic, if: not target.undead and not target.construct}
        success: {damage: half, if: not target.undead and not target.construct}
      legendary-touch: {action: legendary 2, effect: {use: paralyzing-touch}}
      cantrip: {action: legendary, range: ranged 60 ft, effect: {use: ray-of-frost}}

  mummy-lord:
    description: Undead, challenge 15.
    challenge: 15
    level: 13
    keywords: [undead]
    hp: 97
    ac: 17
    speed: 20
    abilities: {str: 18, dex: 10, con: 17, int: 11, wis: 18, cha: 16}
    saves: {con: +8, int: +5, wis: +9, cha: +8}
    stats: {spellAbility: wis, spellDc: 17, spellAttack: +9, casterLevel: 10}
    vulnerable: [fire]
    immune:
      [necrotic, poison, bludgeoning and piercing and slashing from nonmagical attacks, charmed, exhaustion, frightened,
       paralyzed, poisoned]
    traits: [magic-resistance]
    resources: {slot1: 4, slot2: 3, slot3: 3, slot4: 3, slot5: 2, slot6: 1}
    spells:
      [sacred-flame, command, guiding-bolt, shield-of-faith, hold-person, silence, spiritual-weapon, dispel-magic,
       guardian-of-faith, contagion, insect-plague, harm]
    powers:
      multiattack:
        effect:
          - {use: dreadful-glare, target: one enemy, if: not target.blinded and not target.inured by you}
          - {use: rotting-fist}
      rotting-fist: {keywords: weapon, attack: +9, hit: [3d6+4 bludgeoning, 6d6 necrotic, {use: rotting-fist-save}]}
      rotting-fist-save: {keywords: curse, save: con vs 16, fail: {apply: past-healing, until: cured}}
      dreadful-glare:
        keywords: magical
        range: ranged 60 ft
        requires: not target.blinded and not target.inured by you
        save: wis vs 16
        fail:
          - {apply: frightened, until: end of your next turn}
          - {if: event.margin <= -5, apply: paralyzed, until: end of your next turn}
        success: {apply: inured}
      blinding-dust:
        action: legendary
        range: close burst 5 ft
        requires: not (target.blinded or target.stunned)
        save: con vs 16
        fail: {apply: blinded, until: end of its next turn}
      blasphemous-word:
        action: legendary 2
        range: close burst 10 ft
        requires: not (target.undead or target.deafened or target.stunned)
        save: con vs 16
        fail: {apply: stunned, until: end of your next turn, if: not target.undead and not target.deafened}
      legendary-fist: {action: legendary, effect: {use: rotting-fist}}
      legendary-glare:
        action: legendary
        range: ranged 60 ft
        requires: not (target.blinded or target.inured by you)
        effect: {use: dreadful-glare}
      negative-energy:
        action: legendary 2
        range: ranged 60 ft
        target: each enemy
        requires: target.hp < target.maxHp and not target.past-healing
        effect: {apply: past-healing, until: end of your next turn}
      whirlwind-of-sand:
        action: legendary 2
        range: personal
        requires: map and nearest > 5
        effect: {shift: 60 ft, direction: toward}

  vampire:
    description: Undead, challenge 13. It fights out of the sun, and at 0 hit points is out of the fight.
    challenge: 13
    level: 17
    keywords: [undead, shapechanger]
    hp: 144
    ac: 16
    abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18}
    saves: {dex: +9, wis: +7, cha: +9}
    stats: {escapeDc: 18, perception: +7, regenerationRate: 20}
    resist: [necrotic, bludgeoning and piercing and slashing from nonmagical attacks]
    traits: [legendary-resistance, vampiric-regeneration]
    powers:
      multiattack: {requires: not target.charmed by you, effect: {use: unarmed-strike, times: 2}}
      multiattack-bite:
        requires: target.grappled by you or target.incapacitated or target.restrained
        effect: [{use: unarmed-strike}, {use: bite}]
      multiattack-grapple: {requires: not target.charmed by you, effect: [{use: unarmed-strike-grapple}, {use: bite}]}
      unarmed-strike: {keywords: weapon, requires: not target.charmed by you, attack: +9, hit: 1d8+4 bludgeoning}
      unarmed-strike-grapple: {keywords: weapon, attack: +9, hit: {apply: grappled, until: you are incapacitated}}
      bite:
        keywords: weapon
        requires: target.grappled by you or target.charmed by you or target.incapacitated or target.restrained
        attack: +9
        hit:
          - 3d6 necrotic
          - {modifier: {add: -event.damage, to: maxHp}, stacks: true, until: end of day}
          - {heal: event.damage, target: self}
          - {use: bite-wound}
      bite-wound: {keywords: weapon, effect: [1d6+4 piercing, {damage: 1d6 piercing, if: event.critical}]}
      charm:
        keywords: [magical, sight]
        range: ranged 30 ft
        requires: target.humanoid and not (target.blinded or target.charmed by you)
        save: wis vs 17
        fail: {apply: charmed, until: you are slain}
      children-of-the-night:
        usage: 1/day
        range: personal
        effect: {apply: calling-swarms, until: 1d4 rounds, onEnd: {summon: swarm-of-bats, count: 2d4, until: you are slain}}
      charm-wavers:
        action: none
        trigger: an enemy takes damage
        range: ranged 500 ft
        requires: target.charmed by you and not event.bite-wound
        save: wis vs 17
        success: {remove: charmed, each: self is creator}
      move: {action: legendary, range: personal, requires: map and nearest > 5, effect: {shift: speed, direction: toward}}
      legendary-bite:
        action: legendary 2
        requires: target.grappled by you or target.incapacitated or target.restrained
        effect: {use: bite}
      legendary-strike: {action: legendary, requires: not target.charmed by you, effect: {use: unarmed-strike}}

  vampire-bat-form:
    description: Undead, challenge 13.
    challenge: 13
    level: 17
    size: tiny
    keywords: [undead, shapechanger]
    hp: 144
    ac: 16
    abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18}
    saves: {dex: +9, wis: +7, cha: +9}
    stats: {perception: +7, regenerationRate: 20}
    resist: [necrotic, bludgeoning and piercing and slashing from nonmagical attacks]
    traits: [flying, legendary-resistance, vampiric-regeneration]
    powers:
      bite:
        keywords: weapon
        requires: target.charmed by you or target.incapacitated or target.restrained
        attack: +9
        hit:
          - 3d6 necrotic
          - {modifier: {add: -event.damage, to: maxHp}, stacks: true, until: end of day}
          - {heal: event.damage, target: self}
          - {use: bite-wound}
      bite-wound: {keywords: weapon, effect: [1d6+4 piercing, {damage: 1d6 piercing, if: event.critical}]}
      charm:
        keywords: [magical, sight]
        range: ranged 30 ft
        requires: target.humanoid and not (target.blinded or target.charmed by you)
        save: wis vs 17
        fail: {apply: charmed, until: you are slain}
      children-of-the-night:
        usage: 1/day
        range: personal
        effect: {apply: calling-swarms, until: 1d4 rounds, onEnd: {summon: swarm-of-bats, count: 2d4, until: you are slain}}
      charm-wavers:
        action: none
        trigger: an enemy takes damage
        range: ranged 500 ft
        requires: target.charmed by you and not event.bite-wound
        save: wis vs 17
        success: {remove: charmed, each: self is creator}
      move: {action: legendary, range: personal, requires: map and nearest > 5, effect: {shift: speed, direction: toward}}
      legendary-bite:
        action: legendary 2
        requires: target.grappled by you or target.incapacitated or target.restrained
        effect: {use: bite}

  vampire-mist-form:
    description: Undead, challenge 13.
    challenge: 13
    level: 17
    keywords: [undead, shapechanger]
    hp: 144
    ac: 16
    speed: 20
    abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18}
    saves: {dex: +9, wis: +7, cha: +9}
    stats: {perception: +7, regenerationRate: 20}
    resist: [necrotic, bludgeoning and piercing and slashing from nonmagical attacks]
    traits: [hovering-flight, legendary-resistance, vampiric-regeneration]
    modifiers:
      mist: {advantage: [saves.str, saves.dex, saves.con]}
      intangible: {multiply: 0, to: damageTaken, if: not event.magical}

  vampire-spawn:
    description: Undead, challenge 5.
    challenge: 5
    level: 11
    keywords: [undead]
    hp: 82
    ac: 15
    abilities: {str: 16, dex: 16, con: 16, int: 11, wis: 10, cha: 12}
    saves: {dex: +6, wis: +3}
    stats: {escapeDc: 13, perception: +3}
    resist: [necrotic, bludgeoning and piercing and slashing from nonmagical attacks]
    traits: [vampiric-regeneration]
    powers:
      multiattack: {effect: {use: claws, times: 2}}
      multiattack-bite:
        requires: target.grappled by you or target.incapacitated or target.restrained
        effect: [{use: claws}, {use: bite}]
      multiattack-grapple: {effect: [{use: claws-grapple}, {use: bite}]}
      bite:
        keywords: weapon
        requires: target.grappled by you or target.incapacitated or target.restrained
        attack: +6
        hit:
          - 2d6 necrotic
          - {modifier: {add: -event.damage, to: maxHp}, stacks: true, until: end of day}
          - {heal: event.damage, target: self}
          - {use: bite-wound}
      bite-wound: {keywords: weapon, effect: [1d6+3 piercing, {damage: 1d6 piercing, if: event.critical}]}
      claws: {keywords: weapon, attack: +6, hit: 2d4+3 slashing}
      claws-grapple: {keywords: weapon, attack: +6, hit: {apply: grappled, until: you are incapacitated}}

  wraith:
    description: Undead, challenge 5.
    challenge: 5
    level: 9
    keywords: [undead]
    hp: 67
    ac: 13
    speed: 60
    abilities: {str: 6, dex: 16, con: 16, int: 12, wis: 14, cha: 15}
    resist:
      [acid, cold, fire, lightning, thunder,
       bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    immune: [necrotic, poison, charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained]
    traits: [hovering-flight]
    unmodelled: [Create Specter]
    powers:
      life-drain:
        keywords: weapon
        attack: +6
        hit:
          - 4d8+3 necrotic
          - {use: life-drain-save}
          - {modifier: {add: -event.damage, to: maxHp}, stacks: true, until: end of day, if: target.life-ebbing}
          - {remove: life-ebbing}
      life-drain-save: {save: con vs 14, fail: {apply: life-ebbing}}
