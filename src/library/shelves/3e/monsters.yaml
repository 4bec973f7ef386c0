# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.

conditions:
  out-of-breath:
    description: Its breath weapon has not come back yet.

creatures:
  # A monster's level is its Hit Dice.
  kobold:
    description: Minion, CR 1/4. Slings stones from behind its fellows.
    challenge: 1/4
    size: small
    keywords: [humanoid, evil]
    abilities: {str: 9, dex: 13, con: 10, wis: 9, cha: 8}
    hp: 1d8
    ac: 15
    saves: {fortitude: +2, reflex: +1, will: -1}
    powers:
      spear: {attack: +1, critical: x3, hit: 1d6-1 piercing}
      sling: {range: ranged 50/500 ft, attack: +3, hit: 1d3 bludgeoning}
  skeleton:
    description: Minion, CR 1/3. Undead that only blunt weapons hurt in full.
    challenge: 1/3
    keywords: [evil]
    traits: [undead]
    abilities: {str: 13, dex: 13, cha: 1}
    stats: {bab: 0}
    hp: 1d12
    ac: 15
    initiative: +5
    saves: {fortitude: +0, reflex: +1, will: +2}
    reduction: 5/bludgeoning
    immune: [cold]
    powers:
      scimitar: {attack: +1, critical: 18-20, hit: 1d6+1 slashing}
      claws: {attack: +1/+1, hit: 1d4+1 slashing}
  orc:
    description: Brute, CR 1/2. One falchion blow can fell a new hero.
    challenge: 1/2
    keywords: [humanoid, evil]
    abilities: {str: 17, dex: 11, con: 12, int: 8, wis: 7, cha: 6}
    hp: 1d8+1
    ac: 13
    saves: {fortitude: +3, reflex: +0, will: -2}
    powers:
      falchion: {attack: +4, critical: 18-20, hit: 2d4+4 slashing}
      javelin: {usage: 1/encounter, range: ranged 30/150 ft, attack: +1, hit: 1d6+3 piercing}
  elf:
    description: Archer, CR 1/2. A warrior with a longbow, whose crits treble.
    challenge: 1/2
    keywords: [humanoid, elf, good]
    immune: [sleep]
    modifiers: {elven-mind: {add: +2, to: saves, if: event.enchantment}}
    abilities: {str: 13, dex: 13, wis: 9, cha: 8}
    hp: 1d8
    ac: 15
    saves: {fortitude: +2, reflex: +1, will: -1}
    powers:
      longsword: {attack: +2, critical: 19-20, hit: 1d8+1 slashing}
      longbow: {range: ranged 100/1000 ft, attack: +3, critical: x3, hit: 1d8 piercing}
  wolf:
    description: Skirmisher, CR 1. Fast, and trips what it bites.
    challenge: 1
    level: 2
    keywords: [animal]
    stats: {bab: 1}
    abilities: {str: 13, dex: 15, con: 15, int: 2, wis: 12, cha: 6}
    hp: 2d8+4
    ac: 14
    speed: 50
    saves: {fortitude: +5, reflex: +5, will: +1}
    powers:
      bite: {attack: +3, hit: [1d6+1 piercing, {use: trip, if: not target.prone}]}
      trip: {target: target, opposed: "str vs max(str, dex) + 4 * size", hit: {apply: prone}}
  ghoul:
    description: Controller, CR 1. Undead whose bite and claws paralyse.
    challenge: 1
    level: 2
    keywords: [evil]
    traits: [undead]
    abilities: {str: 13, dex: 15, int: 13, wis: 14, cha: 12}
    hp: 2d12
    ac: 14
    saves: {fortitude: +0, reflex: +2, will: +5}
    stats: {bab: 1, turnResistance: 2}
    powers:
      bite: {attack: +2, hit: [1d6+1 piercing, {use: paralysis}]}
      claw: {attack: +0, hit: [1d3 slashing, {use: paralysis}]}
      full-attack: {action: full-round, effect: [{use: bite}, {use: claw, times: 2}]}
      paralysis:
        target: target
        requires: not target.elf
        save: fortitude vs 12
        fail: {apply: paralyzed, until: 1d4+1 rounds}
  centaur:
    description: Skirmisher, CR 3. Quick on its hooves, with a sword and a heavy bow.
    challenge: 3
    level: 4
    size: large
    keywords: [good]
    traits: [dodge]
    abilities: {str: 18, dex: 14, con: 15, int: 8, wis: 13, cha: 11}
    hp: 4d8+8
    ac: 14
    speed: 50
    saves: {fortitude: +3, reflex: +6, will: +5}
    powers:
      longsword: {range: melee 5 ft, attack: +7, critical: 19-20, hit: 2d6+6 slashing}
      hoof: {range: melee 5 ft, attack: +3, hit: 1d6+2 bludgeoning}
      full-attack: {action: full-round, range: melee 5 ft, effect: [{use: longsword}, {use: hoof, times: 2}]}
      longbow: {range: ranged 110/1100 ft, attack: +5, critical: x3, hit: 2d6+4 piercing}
  ogre:
    description: Brute, CR 3. Its reach punishes those who walk up to it.
    challenge: 3
    level: 4
    size: large
    keywords: [giant, evil]
    stats: {bab: 3}
    abilities: {str: 21, dex: 8, con: 15, int: 6, cha: 7}
    hp: 4d8+11
    ac: 16
    saves: {fortitude: +6, reflex: +0, will: +1}
    powers:
      greatclub: {attack: +8, hit: 2d8+7 bludgeoning}
      javelin: {usage: 1/encounter, range: ranged 30/150 ft, attack: +1, hit: 1d8+5 piercing}
  manticore:
    description: Archer, CR 5. Four volleys of tail spikes from the air, then claws.
    challenge: 5
    unmodelled: [Flyby Attack]
    level: 6
    size: large
    keywords: [evil]
    traits: [flying]
    abilities: {str: 20, dex: 15, con: 19, int: 7, wis: 12, cha: 9}
    hp: 6d10+24
    ac: 17
    saves: {fortitude: +9, reflex: +7, will: +3}
    powers:
      claw: {range: melee 5 ft, attack: +10, hit: 2d4+5 slashing}
      bite: {range: melee 5 ft, attack: +8, hit: 1d8+2 piercing}
      full-attack: {action: full-round, range: melee 5 ft, effect: [{use: claw, times: 2}, {use: bite}]}
      spikes:
        action: standard
        usage: 4/day
        range: ranged 180 ft
        times: 6
        attack: +8
        critical: 19-20
        hit: 1d8+2 piercing
  mummy:
    description: Controller, CR 5. Undead whose sight freezes heroes with despair. It burns well.
    challenge: 5
    level: 8
    keywords: [evil]
    stats: {bab: 4}
    traits: [undead]
    abilities: {str: 24, int: 6, wis: 14, cha: 15}
    hp: 8d12+3
    ac: 20
    speed: 20
    saves: {fortitude: +4, reflex: +2, will: +8}
    reduction: 5
    modifiers: {flammable: {multiply: 1.5, to: damageTaken, if: event.fire}}
    powers:
      slam: {attack: +11, hit: 1d6+10 bludgeoning}
      despair:
        action: none
        trigger: start of combat
        keywords: [supernatural, fear, mind-affecting]
        range: close burst 60 ft
        target: each enemy
        save: will vs 16
        fail: {apply: paralyzed, until: 1d4 rounds}
  hill-giant:
    description: Brute, CR 7. Throws rocks until it can swing its club.
    challenge: 7
    unmodelled: [Rock Catching, Improved Sunder]
    level: 12
    size: large
    keywords: [giant, evil]
    traits: [power-attack, improved-bull-rush]
    abilities: {str: 25, dex: 8, con: 19, int: 6, cha: 7}
    hp: 12d8+48
    ac: 20
    saves: {fortitude: +12, reflex: +3, will: +4}
    stats: {bab: 9}
    powers:
      greatclub: {keywords: [two-handed], attack: +16/+11, hit: 2d8+10 bludgeoning}
      rock: {usage: 3/encounter, range: ranged 120/600 ft, attack: +8, hit: 2d6+7 bludgeoning}
      slams: {attack: +15/+15, hit: 1d4+7 bludgeoning}
      cleave: cleave
  red-dragon:
    description: Solo, CR 10. A juvenile that breathes from the air, lands for six attacks and knows a few spells.
    challenge: 10
    unmodelled: [Blindsense, Feats]
    level: 16
    size: large
    keywords: [dragon, evil]
    traits: [flying]
    stats: {casterLevel: 3, spellAbility: cha, concentration: 16 + con}
    resources: {slot1: 6}
    spells: [mage-armor, magic-missile, shield]
    abilities: {str: 29, con: 19, int: 14, wis: 15, cha: 14}
    hp: 16d12+64
    ac: 24
    speed: 40
    saves: {fortitude: +14, reflex: +10, will: +12}
    immune: [fire, paralyzed, sleep]
    modifiers: {fire-subtype: {multiply: 1.5, to: damageTaken, if: event.cold}}
    powers:
      bite: {attack: +24, hit: 2d6+9 piercing}
      claw: {range: melee 5 ft, attack: +19, hit: 1d8+4 slashing}
      wing: {range: melee 5 ft, attack: +19, hit: 1d6+4 bludgeoning}
      tail: {range: melee 5 ft, attack: +19, hit: 1d8+13 bludgeoning}
      full-attack:
        action: full-round
        range: melee 5 ft
        effect: [{use: bite}, {use: claw, times: 2}, {use: wing, times: 2}, {use: tail}]
      breath:
        keywords: [supernatural]
        requires: not self.out-of-breath
        range: cone 40 ft
        save: reflex vs 22
        fail: 8d10 fire
        success: half
        effect: {apply: out-of-breath, target: self, until: 1d4 rounds}
