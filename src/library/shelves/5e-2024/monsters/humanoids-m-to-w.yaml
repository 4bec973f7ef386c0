# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  mage:
    description: Controller, challenge 6.
    challenge: 6
    level: 18
    keywords: [humanoid]
    hp: 81
    ac: 15
    initiative: +2
    abilities: {str: 9, dex: 14, con: 11, int: 17, wis: 12, cha: 11}
    saves: {int: +6, wis: +4}
    stats: {perception: 4, proficiency: 3, spellAbility: int, spellDc: 14}
    resources: {protective-magic: 3}
    powers:
      multiattack: {effect: {use: arcane-burst, times: 3}}
      multiattack-arcane-burst-ranged: {effect: {use: arcane-burst-ranged, times: 3}}
      arcane-burst: {attack: +6, hit: 3d8+3 force}
      arcane-burst-ranged: {range: ranged 120 ft, attack: +6, hit: 3d8+3 force}
    spells:
      fireball: {usage: 2/day, slot: 4}
      invisibility: {usage: 2/day}
      cone-of-cold: {usage: 1/day}
      fly: {usage: 1/day}
      counterspell: {cost: {protective-magic: 1}}
      shield: {cost: {protective-magic: 1}}
      misty-step: {usage: 3/day}

  noble:
    description: Humanoid, challenge 1/8.
    challenge: 1/8
    level: 2
    keywords: [humanoid]
    hp: 9
    ac: 15
    initiative: +1
    abilities: {str: 11, dex: 12, con: 11, int: 12, wis: 14, cha: 16}
    stats: {parryBonus: 2}
    traits: [parrying]
    powers: {rapier: {attack: +3, hit: 1d8+1 piercing}}

  pirate:
    description: Humanoid, challenge 1.
    challenge: 1
    level: 6
    keywords: [humanoid]
    hp: 33
    ac: 14
    initiative: +5
    abilities: {str: 10, dex: 16, con: 12, int: 8, wis: 12, cha: 14}
    saves: {dex: +5, cha: +4}
    stats: {proficiency: 2}
    powers:
      multiattack: {effect: {use: dagger, times: 2}}
      multiattack-dagger-ranged: {effect: {use: dagger-ranged, times: 2}}
      multiattack-enthralling-panache: {effect: [{use: dagger}, {use: enthralling-panache}]}
      multiattack-dagger-ranged-enthralling-panache: {effect: [{use: dagger-ranged}, {use: enthralling-panache}]}
      dagger: {attack: +5, hit: 1d4+3 piercing}
      dagger-ranged: {range: ranged 20/60 ft, attack: +5, hit: 1d4+3 piercing}
      enthralling-panache:
        keywords: [sight]
        range: ranged 30 ft
        save: wis vs 12
        fail: {apply: charmed, until: start of your next turn}

  pirate-captain:
    description: Humanoid, challenge 6.
    challenge: 6
    level: 13
    keywords: [humanoid]
    hp: 84
    ac: 17
    initiative: +7
    abilities: {str: 10, dex: 18, con: 14, int: 10, wis: 14, cha: 17}
    saves: {str: +3, dex: +7, wis: +5, cha: +6}
    stats: {acrobatics: 7, perception: 5, proficiency: 3}
    powers:
      multiattack: {effect: {use: rapier, times: 3}}
      multiattack-pistol: {effect: {use: pistol, times: 3}}
      riposte:
        action: reaction
        trigger: you would be hit
        requires: event.melee and not event.critical and event.margin < 3
        range: personal
        effect: [{modifier: {add: 3, to: ac}, until: end of event}, {use: rapier, target: attacker}]
      rapier:
        attack: +7
        hit: [2d8+4 piercing, {modifier: {advantage: attack}, until: [it hits or misses, end of turn], target: self}]
      pistol: {range: ranged 30/90 ft, attack: +7, hit: 2d10+4 piercing}
      captains-charm:
        action: bonus
        keywords: [sight]
        range: ranged 30 ft
        save: wis vs 14
        fail: {apply: charmed, until: start of your next turn}

  priest:
    description: Humanoid, challenge 2.
    challenge: 2
    level: 7
    keywords: [humanoid]
    hp: 38
    ac: 13
    initiative: +0
    abilities: {str: 16, dex: 10, con: 12, int: 13, wis: 16, cha: 13}
    stats: {perception: 5, proficiency: 2, spellAbility: wis, spellDc: 13}
    resources: {divine-aid: 3}
    powers:
      multiattack: {effect: {use: mace, times: 2}}
      multiattack-radiant-flame: {effect: {use: radiant-flame, times: 2}}
      mace: {attack: +5, hit: [1d6+3 bludgeoning, 2d4 radiant]}
      radiant-flame: {range: ranged 60 ft, attack: +5, hit: 2d10 radiant}
    spells:
      spirit-guardians: {usage: 1/day}
      bless: {action: bonus, cost: {divine-aid: 1}}
      dispel-magic: {action: bonus, cost: {divine-aid: 1}}
      healing-word: {cost: {divine-aid: 1}}
      lesser-restoration: {action: bonus, cost: {divine-aid: 1}}

  priest-acolyte:
    description: Humanoid, challenge 1/4.
    challenge: 1/4
    level: 2
    keywords: [humanoid]
    hp: 11
    ac: 13
    initiative: +0
    abilities: {str: 14, dex: 10, con: 12, int: 10, wis: 14, cha: 11}
    stats: {spellAbility: wis}
    resources: {divine-aid: 1}
    powers:
      mace: {attack: +4, hit: [1d6+2 bludgeoning, 1d4 radiant]}
      radiant-flame: {range: ranged 60 ft, attack: +4, hit: 2d6 radiant}
    spells:
      bless: {action: bonus, cost: {divine-aid: 1}}
      healing-word: {cost: {divine-aid: 1}}
      sanctuary: {action: bonus, cost: {divine-aid: 1}}

  scout:
    description: Archer, challenge 1/2.
    challenge: 1/2
    level: 3
    keywords: [humanoid]
    hp: 16
    ac: 13
    initiative: +2
    abilities: {str: 11, dex: 14, con: 12, int: 11, wis: 13, cha: 11}
    stats: {stealth: 6, perception: 5}
    powers:
      multiattack: {effect: {use: shortsword, times: 2}}
      multiattack-longbow: {effect: {use: longbow, times: 2}}
      shortsword: {attack: +4, hit: 1d6+2 piercing}
      longbow: {range: ranged 150/600 ft, attack: +4, hit: 1d8+2 piercing}

  spy:
    description: Humanoid, challenge 1.
    challenge: 1
    level: 6
    keywords: [humanoid]
    hp: 27
    ac: 12
    initiative: +4
    abilities: {str: 10, dex: 15, con: 10, int: 12, wis: 14, cha: 16}
    stats: {stealth: 6, perception: 6, proficiency: 2}
    traits: [deathless-agility]
    powers:
      shortsword: {attack: +4, hit: [1d6+2 piercing, 2d6 poison]}
      hand-crossbow: {range: ranged 30/120 ft, attack: +4, hit: [1d6+2 piercing, 2d6 poison]}
      cunning-hide: {extends: hide, action: bonus}

  tough:
    description: Humanoid, challenge 1/2.
    challenge: 1/2
    level: 5
    keywords: [humanoid]
    hp: 32
    ac: 12
    initiative: +1
    abilities: {str: 15, dex: 12, con: 14, int: 10, wis: 10, cha: 11}
    stats: {proficiency: 2}
    traits: [pack-tactics]
    powers:
      mace: {attack: +4, hit: 1d6+2 bludgeoning}
      heavy-crossbow: {range: ranged 100/400 ft, attack: +3, hit: 1d10+1 piercing}

  tough-boss:
    description: Humanoid, challenge 4.
    challenge: 4
    level: 11
    keywords: [humanoid]
    hp: 82
    ac: 16
    initiative: +2
    abilities: {str: 17, dex: 14, con: 16, int: 11, wis: 10, cha: 11}
    saves: {str: +5, con: +5, cha: +2}
    stats: {proficiency: 2}
    traits: [pack-tactics]
    powers:
      multiattack: {effect: {use: warhammer, times: 2}}
      multiattack-heavy-crossbow: {effect: {use: heavy-crossbow, times: 2}}
      warhammer: {attack: +5, hit: [2d8+3 bludgeoning, {push: 10 ft, if: target.size <= large}]}
      heavy-crossbow: {range: ranged 100/400 ft, attack: +4, hit: 2d10+2 piercing}

  vampire-familiar:
    description: Humanoid, challenge 3.
    challenge: 3
    level: 10
    keywords: [humanoid]
    hp: 65
    ac: 15
    initiative: +5
    abilities: {str: 17, dex: 16, con: 15, int: 10, wis: 10, cha: 14}
    saves: {dex: +5, wis: +2}
    stats: {stealth: 7, perception: 4, proficiency: 2}
    resist: [necrotic]
    immune: [charmed]
    traits: [deathless-agility]
    powers:
      multiattack: {effect: {use: umbral-dagger, times: 2}}
      multiattack-umbral-dagger-ranged: {effect: {use: umbral-dagger-ranged, times: 2}}
      umbral-dagger:
        attack: +5
        hit:
          - 1d4+3 piercing
          - 3d4 necrotic
          - {do: stabilise, if: target.hp <= 0}
          - {if: target.hp <= 0, apply: poisoned, until: 60 minutes, onEnd: {remove: paralyzed, each: self is creator}}
          - {if: target.hp <= 0 and target.poisoned by you, apply: paralyzed, until: 60 minutes}
      umbral-dagger-ranged:
        range: ranged 20/60 ft
        attack: +5
        hit:
          - 1d4+3 piercing
          - 3d4 necrotic
          - {do: stabilise, if: target.hp <= 0}
          - {if: target.hp <= 0, apply: poisoned, until: 60 minutes, onEnd: {remove: paralyzed, each: self is creator}}
          - {if: target.hp <= 0 and target.poisoned by you, apply: paralyzed, until: 60 minutes}

  warrior-infantry:
    description: Humanoid, challenge 1/8.
    challenge: 1/8
    level: 2
    keywords: [humanoid]
    hp: 9
    ac: 13
    initiative: +0
    abilities: {str: 13, dex: 11, con: 11, int: 8, wis: 11, cha: 8}
    traits: [pack-tactics]
    powers:
      spear: {attack: +3, hit: 1d6+1 piercing}
      spear-ranged: {range: ranged 20/60 ft, attack: +3, hit: 1d6+1 piercing}

  warrior-veteran:
    description: Humanoid, challenge 3.
    challenge: 3
    level: 10
    keywords: [humanoid]
    hp: 65
    ac: 17
    initiative: +3
    abilities: {str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
    stats: {athletics: 5, parryBonus: 2, perception: 2, proficiency: 2}
    traits: [parrying]
    powers:
      multiattack: {effect: {use: greatsword, times: 2}}
      multiattack-heavy-crossbow: {effect: {use: heavy-crossbow, times: 2}}
      greatsword: {attack: +5, hit: 2d6+3 slashing}
      heavy-crossbow: {range: ranged 100/400 ft, attack: +3, hit: 2d10+1 piercing}
