# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  # A monster's level is its Hit Dice.
  kobold:
    description: Minion, challenge 1/8. Dangerous only in a crowd.
    level: 2
    size: small
    keywords: [humanoid]
    hp: 5
    ac: 12
    abilities: {str: 7, dex: 15, con: 9, int: 8, wis: 7, cha: 8}
    traits: [pack-tactics]
    unmodelled: "Sunlight Sensitivity: it fights out of the sun"
    powers:
      dagger: {attack: +4, ability: dex, hit: 1d4+2 piercing}
      sling: {range: ranged 30/120 ft, attack: +4, hit: 1d4+2 bludgeoning}

  goblin:
    description: Skirmisher, challenge 1/4. Slips out of melee as a bonus action.
    level: 2
    size: small
    keywords: [humanoid]
    hp: 7
    ac: 15
    abilities: {str: 8, dex: 14, con: 10, int: 10, wis: 8, cha: 8}
    unmodelled: "Nimble Escape: it never hides"
    powers:
      scimitar: {attack: +4, ability: dex, hit: 1d6+2 slashing}
      shortbow: {range: ranged 80/320 ft, attack: +4, hit: 1d6+2 piercing}
      nimble-escape: {extends: disengage, action: bonus, requires: map}

  orc:
    description: Brute, challenge 1/2. Closes in at twice its speed.
    level: 2
    keywords: [humanoid]
    hp: 15
    ac: 13
    abilities: {str: 16, dex: 12, con: 16, int: 7, wis: 11, cha: 10}
    powers:
      greataxe: {attack: +5, hit: 1d12+3 slashing}
      javelin: {usage: 2/encounter, range: ranged 30/120 ft, attack: +5, ability: str, hit: 1d6+3 piercing}
      aggressive: {action: bonus, requires: map and nearest > 5, range: personal, effect: {move: speed, direction: toward}}

  scout:
    description: Archer, challenge 1/2. Two arrows a turn.
    level: 3
    keywords: [humanoid]
    hp: 16
    ac: 13
    abilities: {str: 11, dex: 14, con: 12, int: 11, wis: 13, cha: 11}
    powers:
      shortsword: {times: 2, attack: +4, ability: dex, hit: 1d6+2 piercing}
      longbow: {times: 2, range: ranged 150/600 ft, attack: +4, hit: 1d8+2 piercing}

  dire-wolf:
    description: Skirmisher, challenge 1. Fast, hunts in a pack and pulls its prey down.
    level: 5
    size: large
    keywords: [beast]
    hp: 37
    ac: 14
    speed: 50
    abilities: {str: 17, dex: 15, con: 15, int: 3, wis: 12, cha: 7}
    traits: [pack-tactics]
    powers:
      bite: {attack: +5, hit: [2d6+3 piercing, {use: pull-down}]}
      pull-down: {save: str vs 13, fail: {apply: prone}}

  ghoul:
    description: Controller, challenge 1. Its claws paralyze.
    level: 5
    keywords: [undead]
    hp: 22
    ac: 12
    abilities: {str: 13, dex: 15, con: 10, int: 7, wis: 10, cha: 6}
    immune: [poison, poisoned, charmed, exhaustion]
    powers:
      claws: {attack: +4, ability: dex, hit: [2d4+2 slashing, {use: paralysis, if: not target.undead and not target.elf}]}
      bite: {attack: +2, ability: dex, hit: 2d6+2 piercing}
      paralysis: {save: con vs 10, fail: {apply: paralyzed, until: [save ends, 1 minute], save: con vs 10}}

  ogre:
    description: Brute, challenge 2. Easy to hit, and hits hard.
    level: 7
    size: large
    keywords: [giant]
    hp: 59
    ac: 11
    speed: 40
    abilities: {str: 19, dex: 8, con: 16, int: 5, wis: 7, cha: 7}
    powers:
      greatclub: {attack: +6, hit: 2d8+4 bludgeoning}
      javelin: {usage: 2/encounter, range: ranged 30/120 ft, attack: +6, ability: str, hit: 2d6+4 piercing}

  hill-giant:
    description: Brute, challenge 5. A long club, and rocks for those out of its reach.
    level: 10
    size: huge
    keywords: [giant]
    hp: 105
    ac: 13
    speed: 40
    abilities: {str: 21, dex: 8, con: 19, int: 5, wis: 9, cha: 6}
    powers:
      greatclub: {times: 2, range: melee 10 ft, attack: +8, hit: 3d8+5 bludgeoning}
      rock: {range: ranged 60/240 ft, attack: +8, ability: str, hit: 3d10+5 bludgeoning}

  mage:
    description: Controller, challenge 6. Frail, with wide spells. Mage armor has taken one first-level slot.
    level: 9
    keywords: [humanoid]
    hp: 40
    ac: 15
    abilities: {str: 9, dex: 14, con: 11, int: 17, wis: 12, cha: 11}
    saves: {int: +6, wis: +4}
    resources: {slot1: 3, slot2: 3, slot3: 3, slot4: 3, slot5: 1}
    unmodelled:
      - "Spells: counterspell, fly, greater invisibility and suggestion"
      - "Ice storm leaves no difficult ground, and no spell is cast from a higher slot"
    powers:
      dagger: {attack: +5, ability: dex, hit: 1d4+2 piercing}
      thrown-dagger: {usage: encounter, range: ranged 20/60 ft, attack: +5, hit: 1d4+2 piercing}
      fire-bolt: {keywords: [cantrip], range: ranged 120 ft, attack: +6, ability: int, hit: 2d10 fire}
      magic-missile: {keywords: [spell], cost: {slot1: 1}, range: ranged 120 ft, times: 3, effect: 1d4+1 force}
      shield:
        keywords: [spell]
        action: reaction
        trigger: you would be hit
        requires: event.margin < 5 and not event.critical
        cost: {slot1: 1}
        range: personal
        effect: {modifier: {add: +5, to: ac}, until: start of your next turn}
      misty-step:
        keywords: [spell]
        action: bonus
        cost: {slot2: 1}
        requires: map and self.threatened
        range: personal
        effect: {teleport: 30 ft, direction: away}
      fireball:
        keywords: [spell]
        cost: {slot3: 1}
        range: burst 20 ft within 150 ft
        save: dex vs 14
        fail: 8d6 fire
        success: half
      ice-storm:
        keywords: [spell]
        cost: {slot4: 1}
        range: burst 20 ft within 300 ft
        save: dex vs 14
        fail: 2d8 bludgeoning plus 4d6 cold
        success: half
      cone-of-cold: {keywords: [spell], cost: {slot5: 1}, range: cone 60 ft, save: con vs 14, fail: 8d8 cold, success: half}

  young-green-dragon:
    description: Solo, challenge 8. Three attacks, or a cone of poison.
    level: 16
    size: large
    keywords: [dragon]
    hp: 136
    ac: 18
    speed: 40
    abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
    saves: {dex: +4, con: +6, wis: +4, cha: +5}
    immune: [poison, poisoned]
    unmodelled: [Flying and swimming, Blindsight]
    powers:
      multiattack: {effect: [{use: bite}, {use: claw, times: 2}]}
      bite: {range: melee 10 ft, attack: +7, hit: [2d10+4 piercing, 2d6 poison]}
      claw: {attack: +7, hit: 2d6+4 slashing}
      poison-breath: {usage: recharge 5, range: cone 30 ft, save: con vs 14, fail: 12d6 poison, success: half}

  adult-red-dragon:
    description: Solo, challenge 17. Legendary actions and resistance, fear and fire.
    level: 19
    size: huge
    keywords: [dragon]
    hp: 256
    ac: 19
    speed: 40
    abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 21}
    saves: {dex: +6, con: +13, wis: +7, cha: +11}
    immune: [fire]
    traits: [legendary-resistance]
    unmodelled: ["Flying and climbing, and the flight after a Wing Attack", "Blindsight, and the legendary action Detect"]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {range: melee 10 ft, attack: +14, hit: [2d10+8 piercing, 2d6 fire]}
      claw: {attack: +14, hit: 2d6+8 slashing}
      fire-breath: {usage: recharge 5, range: cone 60 ft, save: dex vs 21, fail: 18d6 fire, success: half}
      # Whoever saves is immune for the day, so once is all that it gets.
      frightful-presence:
        usage: encounter
        range: ranged 120 ft
        target: each enemy
        save: wis vs 19
        fail: {apply: frightened, until: [save ends, 1 minute], save: wis vs 19}
      tail: {action: legendary, range: melee 15 ft, attack: +14, hit: 2d8+8 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 10 ft
        save: dex vs 22
        fail: [2d6+8 bludgeoning, {apply: prone}]
