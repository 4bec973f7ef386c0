# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  black-pudding:
    description: Ooze, challenge 4.
    challenge: 4
    level: 10
    size: large
    keywords: [ooze]
    hp: 85
    ac: 7
    speed: 20
    abilities: {str: 16, dex: 5, con: 16, int: 1, wis: 6, cha: 1}
    immune: [acid, cold, lightning, slashing, blinded, charmed, exhaustion, frightened, prone]
    traits: [blindsight]
    unmodelled: [Corrosion of weapons and armour, Split]
    powers:
      pseudopod: {keywords: weapon, attack: +5, hit: [1d6+3 bludgeoning, 4d8 acid]}
      corrosive-form: {action: none, trigger: you are hit, requires: event.melee and event.adjacent, effect: 1d8 acid}

  gelatinous-cube:
    description: Ooze, challenge 2. It engulfs up to two enemies at a time, and nobody pulls a friend out.
    challenge: 2
    level: 8
    size: large
    keywords: [ooze]
    hp: 84
    ac: 6
    speed: 15
    abilities: {str: 14, dex: 3, con: 20, int: 1, wis: 6, cha: 1}
    immune: [blinded, charmed, deafened, exhaustion, frightened, prone]
    traits: [blindsight]
    powers:
      pseudopod: {keywords: weapon, requires: not target.engulfed, attack: +4, hit: 3d6 acid}
      engulf:
        target: up to 2 enemies
        requires: target.size <= large and not target.engulfed
        save: dex vs 12
        fail: [3d6 acid, {apply: engulfed 12}]
        success: {push: 5 ft}
      digest: {extends: digest, requires: target.engulfed by you, effect: 6d6 acid}
      digest-fallen: {extends: digest-fallen, requires: target.engulfed by you, effect: 6d6 acid}

  gray-ooze:
    description: Ooze, challenge 1/2.
    challenge: 1/2
    level: 3
    keywords: [ooze]
    hp: 22
    ac: 8
    speed: 10
    abilities: {str: 12, dex: 6, con: 16, int: 1, wis: 6, cha: 2}
    resist: [acid, cold, fire]
    immune: [blinded, charmed, deafened, exhaustion, frightened, prone]
    traits: [blindsight]
    unmodelled: [Corrosion of weapons and armour]
    powers:
      pseudopod: {keywords: weapon, attack: +3, hit: [1d6+1 bludgeoning, 2d6 acid]}

  ochre-jelly:
    description: Ooze, challenge 2.
    challenge: 2
    level: 6
    size: large
    keywords: [ooze]
    hp: 45
    ac: 8
    speed: 10
    abilities: {str: 15, dex: 6, con: 14, int: 2, wis: 6, cha: 1}
    resist: [acid]
    immune: [lightning, slashing, blinded, charmed, blinded, exhaustion, frightened, prone]
    traits: [blindsight]
    unmodelled: [Split]
    powers:
      pseudopod: {keywords: weapon, attack: +4, hit: [2d6+2 bludgeoning, 1d6 acid]}
