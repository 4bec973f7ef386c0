# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  bugbear:
    description: Humanoid, challenge 1.
    challenge: 1
    level: 5
    keywords: [humanoid]
    hp: 27
    ac: 16
    abilities: {str: 15, dex: 14, con: 13, int: 8, wis: 11, cha: 9}
    powers:
      morningstar: {keywords: weapon, attack: +4, hit: 2d8+2 piercing}
      javelin: {keywords: weapon, attack: +4, hit: 2d6+2 piercing}
      thrown-javelin:
        usage: 2/encounter
        keywords: weapon
        range: ranged 30/120 ft
        attack: +4
        ability: str
        hit: 1d6+2 piercing
      surprise-attack: {action: free, trigger: you would hit, requires: target.surprised, effect: 2d6}

  deep-gnome:
    description: Humanoid, challenge 1/2.
    challenge: 1/2
    level: 3
    size: small
    keywords: [humanoid]
    hp: 16
    ac: 15
    speed: 20
    abilities: {str: 15, dex: 14, con: 14, int: 12, wis: 10, cha: 9}
    stats: {perception: +2, spellAbility: int, spellDc: 11, spellAttack: +3, casterLevel: 1}
    modifiers: {gnome-cunning: {advantage: [saves.int, saves.wis, saves.cha], if: event.magical and not event.weapon}}
    spells: {blindness-deafness: {usage: 1/day}, blur: {usage: 1/day}}
    powers:
      war-pick: {keywords: weapon, attack: +4, hit: 1d8+2 piercing}
      poisoned-dart:
        keywords: weapon
        range: ranged 30/120 ft
        attack: +4
        hit: [1d4+2 piercing, {use: poisoned-dart-save}]
      poisoned-dart-save: {save: con vs 12, fail: {apply: poisoned, until: [save ends, 1 minute], save: con vs 12}}

  drow:
    description: Humanoid, challenge 1/4.
    challenge: 1/4
    level: 3
    keywords: [humanoid, elf]
    hp: 13
    ac: 15
    abilities: {str: 10, dex: 14, con: 10, int: 11, wis: 11, cha: 12}
    stats: {perception: +2, spellAbility: cha, spellDc: 11, spellAttack: +0, casterLevel: 1}
    traits: [fey-ancestry, puts-to-sleep]
    spells: {darkness: {usage: 1/day}, faerie-fire: {usage: 1/day}}
    powers:
      shortsword: {keywords: weapon, attack: +4, hit: 1d6+2 piercing}
      hand-crossbow:
        keywords: weapon
        range: ranged 30/120 ft
        attack: +4
        hit: [1d6+2 piercing, {use: hand-crossbow-save}]
      hand-crossbow-save:
        save: con vs 13
        fail:
          - {apply: poisoned, until: 1 hour, onEnd: {remove: unconscious, each: self is creator}}
          - {if: target.poisoned by you and event.margin <= -5, apply: unconscious, until: [it takes damage, 1 hour]}

  duergar:
    description: Humanoid, challenge 1. Enlarged, it takes up no more room.
    challenge: 1
    level: 4
    keywords: [humanoid]
    hp: 26
    ac: 16
    speed: 25
    abilities: {str: 14, dex: 11, con: 14, int: 11, wis: 10, cha: 9}
    resist: [poison]
    modifiers:
      duergar-resilience:
        advantage: saves
        if: event.poison or event.poisoned or event.spell or event.charmed or event.paralyzed
    powers:
      war-pick: {keywords: weapon, attack: +4, hit: [1d8+2 piercing, {damage: 1d8 piercing, if: self.affected.enlarge}]}
      javelin: {keywords: weapon, attack: +4, hit: [1d6+2 piercing, {damage: 1d6 piercing, if: self.affected.enlarge}]}
      thrown-javelin:
        usage: 2/encounter
        keywords: weapon
        range: ranged 30/120 ft
        attack: +4
        ability: str
        hit: [1d6+2 piercing, {damage: 1d6 piercing, if: self.affected.enlarge}]
      enlarge: {usage: 1/short rest, range: personal, effect: {modifier: {advantage: [saves.str, checks]}, until: 1 minute}}
      invisibility: {extends: turn-invisible, usage: 1/short rest}

  gnoll:
    description: Humanoid, challenge 1/2.
    challenge: 1/2
    level: 5
    keywords: [humanoid]
    hp: 22
    ac: 15
    abilities: {str: 14, dex: 12, con: 11, int: 6, wis: 10, cha: 7}
    traits: [rampage]
    powers:
      bite: {keywords: weapon, attack: +4, hit: 1d4+2 piercing}
      spear: {keywords: weapon, attack: +4, hit: 1d6+2 piercing}
      thrown-spear:
        usage: encounter
        keywords: weapon
        range: ranged 20/60 ft
        requires: target.aloft or target.hovering
        attack: +4
        ability: str
        hit: 1d6+2 piercing
      longbow: {keywords: weapon, range: ranged 150/600 ft, attack: +3, hit: 1d8+1 piercing}

  goblin:
    description: Skirmisher, challenge 1/4. Slips out of melee as a bonus action.
    challenge: 1/4
    level: 2
    size: small
    keywords: [humanoid]
    hp: 7
    ac: 15
    abilities: {str: 8, dex: 14, con: 10, int: 10, wis: 8, cha: 8}
    stats: {stealth: +6}
    powers:
      scimitar: {keywords: weapon, attack: +4, ability: dex, hit: 1d6+2 slashing}
      shortbow: {keywords: weapon, range: ranged 80/320 ft, attack: +4, hit: 1d6+2 piercing}
      nimble-escape: {extends: disengage, action: bonus, requires: map}
      nimble-hide: {extends: hide, action: bonus}

  grimlock:
    description: Humanoid, challenge 1/4.
    challenge: 1/4
    level: 2
    keywords: [humanoid]
    hp: 11
    ac: 11
    abilities: {str: 16, dex: 12, con: 12, int: 9, wis: 8, cha: 6}
    stats: {athletics: +5, perception: +3}
    immune: [blinded]
    traits: [blindsight]
    powers:
      spiked-bone-club: {keywords: weapon, attack: +5, hit: [1d4+3 bludgeoning, 1d4 piercing]}

  half-red-dragon-veteran:
    description: Humanoid, challenge 5.
    challenge: 5
    level: 10
    keywords: [humanoid]
    hp: 65
    ac: 18
    abilities: {str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
    resist: [fire]
    traits: [blindsight]
    powers:
      multiattack: {effect: [{use: longsword, times: 2}, {use: shortsword}]}
      longsword: {keywords: weapon, attack: +5, hit: 1d8+3 slashing}
      shortsword: {keywords: weapon, attack: +5, hit: 1d6+3 piercing}
      heavy-crossbow: {keywords: weapon, range: ranged 100/400 ft, attack: +3, hit: 1d10+1 piercing}
      fire-breath: {usage: recharge 5, range: cone 15 ft, save: dex vs 15, fail: 7d6 fire, success: half}

  hobgoblin:
    description: Humanoid, challenge 1/2.
    challenge: 1/2
    level: 2
    keywords: [humanoid]
    hp: 11
    ac: 18
    abilities: {str: 13, dex: 12, con: 12, int: 10, wis: 10, cha: 9}
    powers:
      longsword: {keywords: weapon, attack: +3, hit: 1d8+1 slashing}
      longbow: {keywords: weapon, range: ranged 150/600 ft, attack: +3, hit: 1d8+1 piercing}
      martial-advantage:
        action: free
        trigger: you would hit
        usage: 1/turn
        requires: count(each able ally within 5 ft of target) > 0
        effect: 2d6

  kobold:
    description: Minion, challenge 1/8. Dangerous only in a crowd.
    challenge: 1/8
    level: 2
    size: small
    keywords: [humanoid]
    hp: 5
    ac: 12
    abilities: {str: 7, dex: 15, con: 9, int: 8, wis: 7, cha: 8}
    traits: [pack-tactics]
    powers:
      dagger: {keywords: weapon, attack: +4, ability: dex, hit: 1d4+2 piercing}
      sling: {keywords: weapon, range: ranged 30/120 ft, attack: +4, hit: 1d4+2 bludgeoning}

  lizardfolk:
    description: Humanoid, challenge 1/2.
    challenge: 1/2
    level: 4
    keywords: [humanoid]
    hp: 22
    ac: 15
    abilities: {str: 15, dex: 10, con: 13, int: 7, wis: 12, cha: 7}
    stats: {perception: +3}
    powers:
      multiattack: {effect: [{use: bite}, {use: heavy-club}]}
      bite: {keywords: weapon, attack: +4, hit: 1d6+2 piercing}
      heavy-club: {keywords: weapon, attack: +4, hit: 1d6+2 bludgeoning}
      javelin: {keywords: weapon, attack: +4, hit: 1d6+2 piercing}
      thrown-javelin:
        usage: 2/encounter
        keywords: weapon
        range: ranged 30/120 ft
        attack: +4
        ability: str
        hit: 1d6+2 piercing
      spiked-shield: {keywords: weapon, attack: +4, hit: 1d6+2 piercing}

  merfolk:
    description: Humanoid, challenge 1/8.
    challenge: 1/8
    level: 2
    keywords: [humanoid]
    hp: 11
    ac: 11
    speed: 10
    abilities: {str: 10, dex: 13, con: 12, int: 11, wis: 11, cha: 12}
    stats: {perception: +2}
    powers:
      spear: {keywords: weapon, attack: +2, hit: 1d8 piercing}
      thrown-spear:
        usage: encounter
        keywords: weapon
        range: ranged 20/60 ft
        requires: target.aloft or target.hovering
        attack: +2
        ability: str
        hit: 1d6 piercing

  orc:
    description: Brute, challenge 1/2. Closes in at twice its speed.
    challenge: 1/2
    level: 2
    keywords: [humanoid]
    hp: 15
    ac: 13
    abilities: {str: 16, dex: 12, con: 16, int: 7, wis: 11, cha: 10}
    traits: [aggressive]
    powers:
      greataxe: {keywords: weapon, attack: +5, hit: 1d12+3 slashing}
      javelin:
        usage: 2/encounter
        keywords: weapon
        range: ranged 30/120 ft
        attack: +5
        ability: str
        hit: 1d6+3 piercing

  sahuagin:
    description: Humanoid, challenge 1/2.
    challenge: 1/2
    level: 4
    keywords: [humanoid]
    hp: 22
    ac: 12
    abilities: {str: 13, dex: 11, con: 12, int: 12, wis: 13, cha: 9}
    stats: {perception: +5}
    traits: [blood-frenzy]
    powers:
      multiattack: {effect: [{use: bite}, {use: claws}]}
      multiattack-spear: {effect: [{use: bite}, {use: spear}]}
      bite: {keywords: weapon, attack: +3, hit: 1d4+1 piercing}
      claws: {keywords: weapon, attack: +3, hit: 1d4+1 slashing}
      spear: {keywords: weapon, attack: +3, hit: 1d8+1 piercing}
      thrown-spear:
        usage: encounter
        keywords: weapon
        range: ranged 20/60 ft
        requires: target.aloft or target.hovering
        attack: +3
        ability: str
        hit: 1d6+1 piercing
