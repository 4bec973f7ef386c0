# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  acolyte:
    description: Humanoid, challenge 1/4.
    challenge: 1/4
    level: 2
    keywords: [humanoid]
    hp: 9
    ac: 10
    abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 14, cha: 11}
    stats: {spellAbility: wis, spellDc: 12, spellAttack: +4, casterLevel: 1}
    resources: {slot1: 3}
    spells: [sacred-flame, bless, cure-wounds, sanctuary]
    powers:
      club: {keywords: weapon, attack: +2, hit: 1d4 bludgeoning}

  archmage:
    description: >-
      Humanoid, challenge 12. It has cast mage armor, stoneskin and mind blank. Its stoneskin needs no concentration here.
    challenge: 12
    level: 18
    keywords: [humanoid]
    hp: 99
    ac: 15
    abilities: {str: 10, dex: 14, con: 12, int: 20, wis: 15, cha: 16}
    saves: {int: +9, wis: +6}
    stats: {spellAbility: int, spellDc: 17, spellAttack: +9, casterLevel: 18}
    resist: [spells, bludgeoning and piercing and slashing from nonmagical attacks]
    immune: [psychic, charmed]
    traits: [magic-resistance]
    resources: {slot1: 3, slot2: 3, slot3: 3, slot4: 2, slot5: 3, slot6: 1, slot7: 1, slot9: 1}
    spells:
      [fire-bolt, shocking-grasp, magic-missile, mirror-image, misty-step, counterspell, fly, lightning-bolt, banishment,
       fire-shield, cone-of-cold, wall-of-force, globe-of-invulnerability]
    unmodelled: [Time Stop]
    powers:
      dagger: {keywords: weapon, attack: +6, hit: 1d4+2 piercing}
      thrown-dagger: {usage: encounter, keywords: weapon, range: ranged 20/60 ft, attack: +6, hit: 1d4+2 piercing}
      invisibility: {extends: invisibility, usage: at-will}

  assassin:
    description: Humanoid, challenge 8.
    challenge: 8
    level: 12
    keywords: [humanoid]
    hp: 78
    ac: 15
    abilities: {str: 11, dex: 16, con: 14, int: 13, wis: 11, cha: 10}
    saves: {dex: +6, int: +4}
    stats: {acrobatics: +6, perception: +3}
    resist: [poison]
    traits: [evasion]
    modifiers:
      assassinate: {advantage: attack, if: self.active and self.turns = 1 and target.turns = 0}
      assassinate-critical: {critical: attack, if: target.surprised}
    powers:
      shortsword: {times: 2, keywords: weapon, attack: +6, hit: [1d6+3 piercing, {use: shortsword-save}]}
      shortsword-save: {save: con vs 15, fail: 7d6 poison, success: half}
      light-crossbow:
        keywords: weapon
        range: ranged 80/320 ft
        attack: +6
        hit: [1d8+3 piercing, {use: light-crossbow-save}]
      light-crossbow-save: {save: con vs 15, fail: 7d6 poison, success: half}
      sneak-attack:
        action: free
        trigger: you would hit
        usage: 1/turn
        requires: event.advantage or (count(each able ally within 5 ft of target) > 0 and not event.disadvantage)
        effect: 4d6

  bandit:
    description: Humanoid, challenge 1/8.
    challenge: 1/8
    level: 2
    keywords: [humanoid]
    hp: 11
    ac: 12
    abilities: {str: 11, dex: 12, con: 12, int: 10, wis: 10, cha: 10}
    powers:
      scimitar: {keywords: weapon, attack: +3, hit: 1d6+1 slashing}
      light-crossbow: {keywords: weapon, range: ranged 80/320 ft, attack: +3, hit: 1d8+1 piercing}

  bandit-captain:
    description: Humanoid, challenge 2.
    challenge: 2
    level: 10
    keywords: [humanoid]
    hp: 65
    ac: 15
    abilities: {str: 15, dex: 16, con: 14, int: 14, wis: 11, cha: 14}
    saves: {str: +4, dex: +5, wis: +2}
    stats: {athletics: +4}
    traits: [parrying]
    powers:
      multiattack: {effect: [{use: scimitar, times: 2}, {use: dagger}]}
      multiattack-thrown-dagger: {effect: {use: thrown-dagger, times: 2}}
      scimitar: {keywords: weapon, attack: +5, hit: 1d6+3 slashing}
      dagger: {keywords: weapon, attack: +5, hit: 1d4+3 piercing}
      thrown-dagger: {usage: 2/encounter, keywords: weapon, range: ranged 20/60 ft, attack: +5, hit: 1d4+3 piercing}

  berserker:
    description: Humanoid, challenge 2.
    challenge: 2
    level: 9
    keywords: [humanoid]
    hp: 67
    ac: 13
    abilities: {str: 16, dex: 12, con: 17, int: 9, wis: 11, cha: 9}
    traits: [reckless]
    powers:
      greataxe: {keywords: weapon, attack: +5, hit: 1d12+3 slashing}

  commoner:
    description: Humanoid, challenge 0.
    challenge: 0
    level: 1
    keywords: [humanoid]
    hp: 4
    ac: 10
    abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}
    powers:
      club: {keywords: weapon, attack: +2, hit: 1d4 bludgeoning}

  cult-fanatic:
    description: Humanoid, challenge 2.
    challenge: 2
    level: 6
    keywords: [humanoid]
    hp: 33
    ac: 13
    abilities: {str: 11, dex: 14, con: 12, int: 10, wis: 13, cha: 14}
    stats: {spellAbility: wis, spellDc: 11, spellAttack: +3, casterLevel: 4}
    traits: [dark-devotion]
    resources: {slot1: 4, slot2: 3}
    spells: [sacred-flame, command, inflict-wounds, shield-of-faith, hold-person, spiritual-weapon]
    powers:
      dagger: {times: 2, keywords: weapon, attack: +4, hit: 1d4+2 piercing}
      thrown-dagger: {usage: encounter, keywords: weapon, range: ranged 20/60 ft, attack: +4, hit: 1d4+2 piercing}

  cultist:
    description: Humanoid, challenge 1/8.
    challenge: 1/8
    level: 2
    keywords: [humanoid]
    hp: 9
    ac: 12
    abilities: {str: 11, dex: 12, con: 10, int: 10, wis: 11, cha: 10}
    traits: [dark-devotion]
    powers:
      scimitar: {keywords: weapon, attack: +3, hit: 1d6+1 slashing}

  druid-npc:
    description: Humanoid, challenge 2. It has cast barkskin, for one slot, and shillelagh.
    challenge: 2
    level: 5
    keywords: [humanoid]
    hp: 27
    ac: 16
    abilities: {str: 10, dex: 12, con: 13, int: 12, wis: 15, cha: 11}
    stats: {perception: +4, spellAbility: wis, spellDc: 12, spellAttack: +4, casterLevel: 4}
    resources: {slot1: 4, slot2: 2}
    spells: [produce-flame, entangle, thunderwave]
    powers:
      quarterstaff: {keywords: [weapon, magical], attack: +4, ability: wis, hit: 1d8+2 bludgeoning}

  gladiator:
    description: Humanoid, challenge 5.
    challenge: 5
    level: 15
    keywords: [humanoid]
    hp: 112
    ac: 16
    abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 12, cha: 15}
    saves: {str: +7, dex: +5, con: +6}
    stats: {athletics: +10, parryBonus: 3}
    traits: [brave, parrying]
    powers:
      multiattack: {effect: {use: spear, times: 3}}
      multiattack-shield-bash: {effect: [{use: shield-bash}, {use: spear, times: 2}]}
      multiattack-thrown-spear: {effect: {use: thrown-spear, times: 2}}
      spear: {keywords: weapon, attack: +7, hit: 2d6+4 piercing}
      thrown-spear:
        usage: 2/encounter
        keywords: weapon
        range: ranged 20/60 ft
        attack: +7
        ability: str
        hit: 2d6+4 piercing
      shield-bash:
        keywords: weapon
        attack: +7
        hit: [2d4+4 bludgeoning, {use: shield-bash-save, if: target.size <= medium}]
      shield-bash-save: {save: str vs 15, fail: {apply: prone}}

  guard:
    description: Humanoid, challenge 1/8.
    challenge: 1/8
    level: 2
    keywords: [humanoid]
    hp: 11
    ac: 16
    abilities: {str: 13, dex: 12, con: 12, int: 10, wis: 11, cha: 10}
    stats: {perception: +2}
    powers:
      spear: {keywords: weapon, attack: +3, hit: 1d6+1 piercing}
      thrown-spear:
        usage: encounter
        keywords: weapon
        range: ranged 20/60 ft
        requires: target.aloft or target.hovering
        attack: +3
        ability: str
        hit: 1d6+1 piercing

  knight:
    description: Humanoid, challenge 3.
    challenge: 3
    level: 8
    keywords: [humanoid]
    hp: 52
    ac: 18
    abilities: {str: 16, dex: 11, con: 14, int: 11, wis: 11, cha: 15}
    saves: {con: +4, wis: +2}
    traits: [brave, parrying]
    powers:
      greatsword: {times: 2, keywords: weapon, attack: +5, hit: 2d6+3 slashing}
      heavy-crossbow: {keywords: weapon, range: ranged 100/400 ft, attack: +2, hit: 1d10 piercing}
      leadership:
        usage: 1/short rest
        range: ranged 30 ft
        target: each ally
        effect: {modifier: {add: 1d4, to: [attack, saves]}, until: [1 minute, you are incapacitated]}

  mage:
    description: Controller, challenge 6. Frail, with wide spells. Mage armor has taken one first-level slot.
    challenge: 6
    level: 9
    keywords: [humanoid]
    hp: 40
    ac: 15
    abilities: {str: 9, dex: 14, con: 11, int: 17, wis: 12, cha: 11}
    saves: {int: +6, wis: +4}
    stats: {spellAbility: int, spellDc: 14, spellAttack: +6, casterLevel: 9}
    resources: {slot1: 3, slot2: 3, slot3: 3, slot4: 3, slot5: 1}
    spells:
      [fire-bolt, magic-missile, shield, misty-step, suggestion, counterspell, fireball, fly, greater-invisibility,
       ice-storm, cone-of-cold]
    powers:
      dagger: {keywords: weapon, attack: +5, ability: dex, hit: 1d4+2 piercing}
      thrown-dagger: {usage: encounter, keywords: weapon, range: ranged 20/60 ft, attack: +5, hit: 1d4+2 piercing}

  noble:
    description: Humanoid, challenge 1/8.
    challenge: 1/8
    level: 2
    keywords: [humanoid]
    hp: 9
    ac: 15
    abilities: {str: 11, dex: 12, con: 11, int: 12, wis: 14, cha: 16}
    traits: [parrying]
    powers:
      rapier: {keywords: weapon, attack: +3, hit: 1d8+1 piercing}

  priest:
    description: Humanoid, challenge 2.
    challenge: 2
    level: 5
    keywords: [humanoid]
    hp: 27
    ac: 13
    speed: 25
    abilities: {str: 10, dex: 10, con: 12, int: 13, wis: 16, cha: 13}
    stats: {spellAbility: wis, spellDc: 13, spellAttack: +5, casterLevel: 5}
    resources: {slot1: 4, slot2: 3, slot3: 2}
    spells:
      [sacred-flame, cure-wounds, guiding-bolt, sanctuary, lesser-restoration, spiritual-weapon, dispel-magic,
       spirit-guardians]
    powers:
      mace: {keywords: weapon, attack: +2, hit: 1d6 bludgeoning}
      divine-eminence:
        level: 1
        action: bonus
        trigger: you would hit
        requires: event.melee and event.weapon and self.active
        effect: (slot + 2)d6 radiant

  scout:
    description: Archer, challenge 1/2. Two arrows a turn.
    challenge: 1/2
    level: 3
    keywords: [humanoid]
    hp: 16
    ac: 13
    abilities: {str: 11, dex: 14, con: 12, int: 11, wis: 13, cha: 11}
    stats: {perception: +5}
    powers:
      shortsword: {times: 2, keywords: weapon, attack: +4, ability: dex, hit: 1d6+2 piercing}
      longbow: {times: 2, keywords: weapon, range: ranged 150/600 ft, attack: +4, hit: 1d8+2 piercing}

  spy:
    description: Humanoid, challenge 1.
    challenge: 1
    level: 6
    keywords: [humanoid]
    hp: 27
    ac: 12
    abilities: {str: 10, dex: 15, con: 10, int: 12, wis: 14, cha: 16}
    stats: {perception: +6, stealth: +4}
    powers:
      shortsword: {times: 2, keywords: weapon, attack: +4, hit: 1d6+2 piercing}
      hand-crossbow: {keywords: weapon, range: ranged 30/120 ft, attack: +4, hit: 1d6+2 piercing}
      cunning-dash: {extends: dash, action: bonus, requires: map}
      cunning-disengage: {extends: disengage, action: bonus, requires: map}
      cunning-hide: {extends: hide, action: bonus}
      sneak-attack:
        action: free
        trigger: you would hit
        usage: 1/turn
        requires: event.advantage or (count(each able ally within 5 ft of target) > 0 and not event.disadvantage)
        effect: 2d6

  thug:
    description: Humanoid, challenge 1/2.
    challenge: 1/2
    level: 5
    keywords: [humanoid]
    hp: 32
    ac: 11
    abilities: {str: 15, dex: 11, con: 14, int: 10, wis: 10, cha: 11}
    traits: [pack-tactics]
    powers:
      mace: {times: 2, keywords: weapon, attack: +4, hit: 1d6+2 bludgeoning}
      heavy-crossbow: {keywords: weapon, range: ranged 100/400 ft, attack: +2, hit: 1d10 piercing}

  tribal-warrior:
    description: Humanoid, challenge 1/8.
    challenge: 1/8
    level: 2
    keywords: [humanoid]
    hp: 11
    ac: 12
    abilities: {str: 13, dex: 11, con: 12, int: 8, wis: 11, cha: 8}
    traits: [pack-tactics]
    powers:
      spear: {keywords: weapon, attack: +3, hit: 1d8+1 piercing}
      thrown-spear:
        usage: encounter
        keywords: weapon
        range: ranged 20/60 ft
        requires: target.aloft or target.hovering
        attack: +3
        ability: str
        hit: 1d6+1 piercing

  veteran:
    description: Humanoid, challenge 3.
    challenge: 3
    level: 9
    keywords: [humanoid]
    hp: 58
    ac: 17
    abilities: {str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
    stats: {athletics: +5, perception: +2}
    powers:
      multiattack: {effect: [{use: longsword, times: 2}, {use: shortsword}]}
      longsword: {keywords: weapon, attack: +5, hit: 1d8+3 slashing}
      shortsword: {keywords: weapon, attack: +5, hit: 1d6+3 piercing}
      heavy-crossbow: {keywords: weapon, range: ranged 100/400 ft, attack: +3, hit: 1d10+1 piercing}
