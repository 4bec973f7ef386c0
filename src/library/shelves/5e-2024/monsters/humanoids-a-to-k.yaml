# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  archmage:
    description: Humanoid, challenge 12. Mage armor and mind blank are already cast.
    challenge: 12
    level: 31
    keywords: [humanoid]
    hp: 170
    ac: 17
    initiative: +7
    abilities: {str: 10, dex: 14, con: 12, int: 20, wis: 15, cha: 16}
    saves: {int: +9, wis: +6}
    stats: {perception: 6, proficiency: 4, spellAbility: int, spellDc: 17}
    immune: [psychic, charmed]
    traits: [magic-resistance]
    resources: {protective-magic: 3}
    powers:
      multiattack: {effect: {use: arcane-burst, times: 4}}
      multiattack-arcane-burst-ranged: {effect: {use: arcane-burst-ranged, times: 4}}
      arcane-burst: {attack: +9, hit: 4d10+5 force}
      arcane-burst-ranged: {range: ranged 150 ft, attack: +9, hit: 4d10+5 force}
    spells:
      invisibility: {usage: at-will}
      fly: {usage: 2/day}
      lightning-bolt: {usage: 2/day, slot: 7}
      cone-of-cold: {usage: 1/day, slot: 9}
      counterspell: {cost: {protective-magic: 1}}
      shield: {cost: {protective-magic: 1}}
      misty-step: {usage: 3/day}

  assassin:
    description: Humanoid, challenge 8.
    challenge: 8
    level: 15
    keywords: [humanoid]
    hp: 97
    ac: 16
    initiative: +10
    abilities: {str: 11, dex: 18, con: 14, int: 16, wis: 11, cha: 10}
    saves: {dex: +7, int: +6}
    stats: {acrobatics: 7, stealth: 10, perception: 6, proficiency: 3}
    resist: [poison]
    traits: [deathless-agility, evasion]
    powers:
      multiattack: {effect: {use: shortsword, times: 3}}
      multiattack-light-crossbow: {effect: {use: light-crossbow, times: 3}}
      shortsword: {attack: +7, hit: [1d6+4 piercing, 5d6 poison, {apply: poisoned, until: start of your next turn}]}
      light-crossbow: {range: ranged 80/320 ft, attack: +7, hit: [1d8+4 piercing, 6d6 poison]}
      cunning-hide: {extends: hide, action: bonus}

  bandit:
    description: Humanoid, challenge 1/8.
    challenge: 1/8
    level: 2
    keywords: [humanoid]
    hp: 11
    ac: 12
    initiative: +1
    abilities: {str: 11, dex: 12, con: 12, int: 10, wis: 10, cha: 10}
    powers:
      scimitar: {attack: +3, hit: 1d6+1 slashing}
      light-crossbow: {range: ranged 80/320 ft, attack: +3, hit: 1d8+1 piercing}

  bandit-captain:
    description: Humanoid, challenge 2.
    challenge: 2
    level: 8
    keywords: [humanoid]
    hp: 52
    ac: 15
    initiative: +3
    abilities: {str: 15, dex: 16, con: 14, int: 14, wis: 11, cha: 14}
    saves: {str: +4, dex: +5, wis: +2}
    stats: {athletics: 4, parryBonus: 2, proficiency: 2}
    traits: [parrying]
    powers:
      multiattack: {effect: {use: scimitar, times: 2}}
      multiattack-pistol: {effect: {use: pistol, times: 2}}
      scimitar: {attack: +5, hit: 1d6+3 slashing}
      pistol: {range: ranged 30/90 ft, attack: +5, hit: 1d10+3 piercing}

  berserker:
    description: Humanoid, challenge 2.
    challenge: 2
    level: 9
    keywords: [humanoid]
    hp: 67
    ac: 13
    initiative: +1
    abilities: {str: 16, dex: 12, con: 17, int: 9, wis: 11, cha: 9}
    stats: {proficiency: 2}
    modifiers: {bloodied-frenzy: {advantage: [attack, saves], if: self.bloodied}}
    powers: {greataxe: {attack: +5, hit: 1d12+3 slashing}}

  commoner:
    description: Humanoid, challenge 0.
    challenge: 0
    level: 1
    keywords: [humanoid]
    hp: 4
    ac: 10
    initiative: +0
    abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}
    powers: {club: {attack: +2, hit: 1d4 bludgeoning}}

  cultist:
    description: Humanoid, challenge 1/8.
    challenge: 1/8
    level: 2
    keywords: [humanoid]
    hp: 9
    ac: 12
    initiative: +1
    abilities: {str: 11, dex: 12, con: 10, int: 10, wis: 11, cha: 10}
    saves: {wis: +2}
    powers: {ritual-sickle: {attack: +3, hit: [1d4+1 slashing, 1 necrotic]}}

  cultist-fanatic:
    description: Humanoid, challenge 2.
    challenge: 2
    level: 8
    keywords: [humanoid]
    hp: 44
    ac: 13
    initiative: +2
    abilities: {str: 11, dex: 14, con: 12, int: 10, wis: 14, cha: 13}
    saves: {wis: +4}
    stats: {proficiency: 2, spellAbility: wis, spellDc: 12, spellAttack: 4}
    powers: {pact-blade: {attack: +4, hit: [1d8+2 slashing, 2d6 necrotic]}}
    spells: {command: {usage: 2/day}, hold-person: {usage: 1/day}, spiritual-weapon: {usage: 2/day}}

  druid-npc:
    description: Humanoid, challenge 2.
    challenge: 2
    level: 8
    keywords: [humanoid]
    hp: 44
    ac: 13
    initiative: +1
    abilities: {str: 10, dex: 12, con: 13, int: 12, wis: 16, cha: 11}
    stats: {perception: 5, proficiency: 2, spellAbility: wis, spellDc: 13}
    powers:
      multiattack: {effect: {use: vine-staff, times: 2}}
      multiattack-verdant-wisp: {effect: {use: verdant-wisp, times: 2}}
      vine-staff: {attack: +5, hit: [1d8+3 bludgeoning, 1d4 poison]}
      verdant-wisp: {range: ranged 90 ft, attack: +5, hit: 3d6 radiant}
    spells: {entangle: {usage: 2/day}, thunderwave: {usage: 2/day}, moonbeam: {usage: 1/day}}

  gladiator:
    description: Humanoid, challenge 5.
    challenge: 5
    level: 15
    keywords: [humanoid]
    hp: 112
    ac: 16
    initiative: +5
    abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 12, cha: 15}
    saves: {str: +7, dex: +5, con: +6, wis: +4}
    stats: {athletics: 10, parryBonus: 3, proficiency: 3}
    traits: [parrying]
    powers:
      multiattack: {effect: {use: spear, times: 3}}
      multiattack-spear-ranged: {effect: {use: spear-ranged, times: 3}}
      multiattack-shield-bash: {effect: [{use: shield-bash}, {use: spear, times: 2}]}
      spear: {attack: +7, hit: 2d6+4 piercing}
      spear-ranged: {range: ranged 20/60 ft, attack: +7, hit: 2d6+4 piercing}
      shield-bash:
        keywords: [sight]
        save: str vs 15
        fail: [2d4+4 bludgeoning, {if: target.size <= medium, apply: prone}]

  guard:
    description: Humanoid, challenge 1/8.
    challenge: 1/8
    level: 2
    keywords: [humanoid]
    hp: 11
    ac: 16
    initiative: +1
    abilities: {str: 13, dex: 12, con: 12, int: 10, wis: 11, cha: 10}
    stats: {perception: 2}
    powers:
      spear: {attack: +3, hit: 1d6+1 piercing}
      spear-ranged: {range: ranged 20/60 ft, attack: +3, hit: 1d6+1 piercing}

  guard-captain:
    description: Humanoid, challenge 4.
    challenge: 4
    level: 10
    keywords: [humanoid]
    hp: 75
    ac: 18
    initiative: +4
    abilities: {str: 18, dex: 14, con: 16, int: 12, wis: 14, cha: 13}
    stats: {athletics: 6, perception: 4, proficiency: 2}
    powers:
      multiattack: {effect: {use: javelin, times: 2}}
      multiattack-javelin-ranged: {effect: {use: javelin-ranged, times: 2}}
      multiattack-longsword: {effect: {use: longsword, times: 2}}
      javelin: {attack: +6, hit: 3d6+4 piercing}
      javelin-ranged: {range: ranged 30/120 ft, attack: +6, hit: 3d6+4 piercing}
      longsword: {attack: +6, hit: 2d10+4 slashing}

  knight:
    description: Humanoid, challenge 3.
    challenge: 3
    level: 8
    keywords: [humanoid]
    hp: 52
    ac: 18
    initiative: +0
    abilities: {str: 16, dex: 11, con: 14, int: 11, wis: 11, cha: 15}
    saves: {con: +4, wis: +2}
    stats: {parryBonus: 2, proficiency: 2}
    immune: [frightened]
    traits: [parrying]
    powers:
      multiattack: {effect: {use: greatsword, times: 2}}
      multiattack-heavy-crossbow: {effect: {use: heavy-crossbow, times: 2}}
      greatsword: {attack: +5, hit: [2d6+3 slashing, 1d8 radiant]}
      heavy-crossbow: {range: ranged 100/400 ft, attack: +2, hit: [2d10 piercing, 1d8 radiant]}
