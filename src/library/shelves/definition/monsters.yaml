# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# The core rules have no monsters, so these are critlab's own, on the scale of the System Reference Document 3.5.

creatures:
  plague-rat:
    description: Minion. Its bite saps Constitution, and so hit points.
    keywords: [animal]
    size: small
    abilities: {dex: 16, con: 12, int: 2}
    hp: 4
    ac: 14
    speed: 40
    powers:
      bite: {attack: +3, hit: [1d4 piercing, {use: fever}]}
      fever: {target: target, keywords: [disease], save: fortitude vs 11, fail: {apply: con-damage, value: 1}}
  cultist:
    description: Minion. A knife, and one unholy bolt.
    keywords: [humanoid, evil]
    abilities: {str: 12, dex: 12, cha: 13}
    hp: 6
    ac: 13
    powers:
      knife: {attack: +3, critical: 19-20, hit: 1d4+2 piercing}
      dark-bolt: {keywords: [spell], usage: 1/day, range: ranged 30 ft, attack: +2 vs touch, hit: 1d6+1 unholy}
  bandit-archer:
    description: Archer. Takes swift aim, and its crits treble.
    level: 2
    keywords: [humanoid]
    abilities: {str: 12, dex: 16, con: 12}
    hp: 2d8+2
    ac: 15
    saves: {reflex: +6}
    powers:
      shortsword: {attack: +3, critical: 19-20, hit: 1d6+1 piercing}
      longbow: {range: ranged 100/1000 ft, attack: +5, critical: x3, hit: 1d8+1 piercing}
      take-aim:
        action: swift
        usage: 1/encounter
        range: personal
        effect: {modifier: {add: +4, to: attack, type: insight, if: event.ranged}, until: end of turn}
  ember-hound:
    description: Skirmisher. A fast fiend with a burning bite, weak to cold and holy damage.
    keywords: [outsider, evil]
    level: 3
    abilities: {str: 14, dex: 15, con: 13, int: 6}
    hp: 3d8+6
    ac: 15
    speed: 50
    saves: {fortitude: +4, reflex: +5}
    immune: [fire]
    vulnerable: {cold: 3, holy: 3}
    powers:
      bite: {attack: +5, hit: 1d6+2 piercing plus 1d4 fire}
      breath: {usage: 1/encounter, range: cone 15 ft, save: reflex vs 12, fail: 2d6 fire, success: half}
  grave-hulk:
    description: Brute. Undead that shrugs off weapons, but not holy damage.
    keywords: [evil]
    level: 5
    size: large
    traits: [undead]
    abilities: {str: 20, dex: 8, int: 3}
    hp: 5d12+15
    ac: 15
    speed: 20
    reduction: 3
    vulnerable: {holy: 5}
    powers:
      slam: {attack: +8, hit: 2d6+7 bludgeoning}
  hexer:
    description: Controller. Withers Strength, frightens a crowd and curses with a swift word.
    level: 5
    keywords: [humanoid, evil]
    abilities: {dex: 14, con: 12, cha: 18}
    hp: 5d6+12
    ac: 15
    stats: {pma: cha, spellDc: 10 + hd / 2 + pma, bab: 2, baseWill: 4, concentration: 9}
    powers:
      sickle: {attack: +2, hit: 1d6 slashing}
      wither:
        keywords: [spell]
        range: ranged 60 ft
        attack: dex vs touch
        hit: [2d6 unholy, {apply: str-damage, value: 1}]
      dread:
        keywords: [spell, fear, mind-affecting]
        usage: 1/day
        range: burst 15 ft within 60 ft
        target: each enemy
        save: will vs spellDc
        fail: [3d6 unholy, {apply: shaken, until: 3 rounds}]
        success: half
      evil-eye:
        action: swift
        usage: max(1, pma - 2)/day
        range: ranged 30 ft
        save: will vs spellDc
        fail: {modifier: {add: -2, to: [ac, saves]}, until: 3 rounds}
  barbed-fiend:
    description: Archer. Hurls burning barbs, and pricks back those who strike it.
    keywords: [outsider, evil]
    level: 7
    abilities: {str: 16, dex: 18, con: 16}
    hp: 7d8+28
    ac: 19
    saves: {fortitude: +8, reflex: +9, will: +5}
    resist: {fire: 10}
    vulnerable: {holy: 5}
    powers:
      claws: {attack: +10/+5, hit: 1d8+3 slashing}
      barbs: {range: ranged 60/300 ft, attack: +11/+6, hit: 1d8+4 piercing plus 1d6 fire}
      bristle: {action: immediate, trigger: you are hit, requires: event.melee, effect: 1d8 piercing}
  frost-giant:
    description: Brute. Its axe trebles on a crit. Fire hurts it more.
    keywords: [giant, evil]
    level: 10
    size: large
    abilities: {str: 26, dex: 9, con: 20}
    hp: 10d8+60
    ac: 20
    speed: 40
    saves: {fortitude: +12, reflex: +2, will: +5}
    immune: [cold]
    vulnerable: {fire: 10}
    powers:
      greataxe: {attack: +15/+10, critical: x3, hit: 3d6+10 slashing}
      rock: {usage: 3/encounter, range: ranged 120/600 ft, attack: +8, hit: 2d6+8 bludgeoning}
  pit-tyrant:
    description: Solo. A fiend with a use for its swift or immediate action in every round.
    keywords: [outsider, evil]
    level: 12
    size: large
    abilities: {str: 24, dex: 14, con: 20, cha: 18}
    hp: 12d10+130
    ac: 23
    speed: 40
    saves: {fortitude: +13, reflex: +8, will: +11}
    stats: {pma: cha}
    immune: [stunned]
    resist: {fire: 10}
    vulnerable: {holy: 5}
    powers:
      glaive: {attack: +18/+13/+8, hit: 2d6+9 slashing plus 1d6 unholy}
      hellfire:
        usage: recharge 5
        range: burst 15 ft within 60 ft
        save: reflex vs 10 + hd / 2 + pma
        fail: 4d6 fire plus 4d6 unholy
        success: half
      glare:
        action: swift
        keywords: [fear, mind-affecting]
        range: ranged 30 ft
        save: will vs 10 + hd / 2 + pma
        fail: {apply: shaken, until: 2 rounds}
      tail-lash: {action: immediate, trigger: you are hit, requires: event.melee, attack: +16, hit: 1d8+7 bludgeoning}
