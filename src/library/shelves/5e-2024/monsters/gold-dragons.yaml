# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  gold-dragon-wyrmling:
    description: Dragon, challenge 3.
    challenge: 3
    level: 8
    keywords: [dragon]
    hp: 60
    ac: 17
    speed: 60
    initiative: +4
    abilities: {str: 19, dex: 14, con: 17, int: 14, wis: 11, cha: 16}
    saves: {dex: +4, wis: +2}
    stats: {stealth: 4, perception: 4, proficiency: 2}
    immune: [fire]
    traits: [blindsight, flying]
    powers:
      multiattack: {effect: {use: rend, times: 2}}
      rend: {attack: +6, hit: 1d10+4 slashing}
      fire-breath: {usage: recharge 5, range: cone 15 ft, save: dex vs 13, fail: 4d10 fire, success: half}
      weakening-breath:
        requires: not target.affected.weakening-breath
        range: cone 15 ft
        save: str vs 13
        fail:
          save: str vs 13
          until: [save ends, 1 minute]
          if: not target.affected.weakening-breath
          modifier:
            - disadvantage: attack
              if: (event.melee or event.thrown) and not event.spell and not (event.finesse and self.dex > self.str)
            - {disadvantage: checks, if: self.athletics >= self.acrobatics}
            - {disadvantage: saves.str}
            - {add: -(1d4), to: damage}

  young-gold-dragon:
    description: Dragon, challenge 10.
    challenge: 10
    level: 17
    size: large
    keywords: [dragon]
    hp: 178
    ac: 18
    speed: 80
    initiative: +6
    abilities: {str: 23, dex: 14, con: 21, int: 16, wis: 13, cha: 20}
    saves: {dex: +6, wis: +5}
    stats: {stealth: 6, perception: 9, proficiency: 4}
    immune: [fire]
    traits: [blindsight, flying]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-weakening-breath:
        effect:
          - {use: rend, times: 2}
          - {use: weakening-breath, target: one enemy, if: not target.affected.weakening-breath}
      rend: {range: melee 10 ft, attack: +10, hit: 2d10+6 slashing}
      fire-breath: {usage: recharge 5, range: cone 30 ft, save: dex vs 17, fail: 10d10 fire, success: half}
      weakening-breath:
        requires: not target.affected.weakening-breath
        range: cone 30 ft
        save: str vs 17
        fail:
          save: str vs 17
          until: [save ends, 1 minute]
          if: not target.affected.weakening-breath
          modifier:
            - disadvantage: attack
              if: (event.melee or event.thrown) and not event.spell and not (event.finesse and self.dex > self.str)
            - {disadvantage: checks, if: self.athletics >= self.acrobatics}
            - {disadvantage: saves.str}
            - {add: -(1d6), to: damage}

  adult-gold-dragon:
    description: Dragon, challenge 17.
    challenge: 17
    level: 18
    size: huge
    keywords: [dragon]
    hp: 243
    ac: 19
    speed: 80
    initiative: +14
    abilities: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 24}
    saves: {dex: +8, wis: +8}
    stats: {stealth: 8, perception: 14, spellAbility: cha, spellDc: 21, spellAttack: 13}
    immune: [fire]
    traits: [blindsight, flying, legendary-resistance]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-weakening-breath:
        effect:
          - {use: rend, times: 2}
          - {use: weakening-breath, target: one enemy, if: not target.affected.weakening-breath}
      multiattack-guiding-bolt: {effect: [{use: rend, times: 2}, {use: guiding-bolt}]}
      rend: {range: melee 10 ft, attack: +14, hit: [2d8+8 slashing, 1d8 fire]}
      fire-breath: {usage: recharge 5, range: cone 60 ft, save: dex vs 21, fail: 12d10 fire, success: half}
      weakening-breath:
        requires: not target.affected.weakening-breath
        range: cone 60 ft
        save: str vs 21
        fail:
          save: str vs 21
          until: [save ends, 1 minute]
          if: not target.affected.weakening-breath
          modifier:
            - disadvantage: attack
              if: (event.melee or event.thrown) and not event.spell and not (event.finesse and self.dex > self.str)
            - {disadvantage: checks, if: self.athletics >= self.acrobatics}
            - {disadvantage: saves.str}
            - {add: -(1d6), to: damage}
      banish:
        action: legendary
        usage: 1/round
        keywords: [sight]
        range: ranged 120 ft
        target: strongest enemy
        save: cha vs 21
        fail: [3d6 force, {apply: in-a-demiplane, until: start of your next turn}]
      pounce:
        action: legendary
        range: melee 10 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: rend}]
      guiding-light: {action: legendary, effect: {use: guiding-bolt}}
    spells: {guiding-bolt: {usage: at-will, slot: 2}, flame-strike: {usage: 1/day}}

  ancient-gold-dragon:
    description: Dragon, challenge 24.
    challenge: 24
    level: 28
    size: gargantuan
    keywords: [dragon]
    hp: 546
    ac: 22
    speed: 80
    initiative: +16
    abilities: {str: 30, dex: 14, con: 29, int: 18, wis: 17, cha: 28}
    saves: {dex: +9, wis: +10}
    stats: {stealth: 9, perception: 17, proficiency: 7, spellAbility: cha, spellDc: 24, spellAttack: 16}
    immune: [fire]
    traits: [blindsight, flying, legendary-resistance]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-weakening-breath:
        effect:
          - {use: rend, times: 2}
          - {use: weakening-breath, target: one enemy, if: not target.affected.weakening-breath}
      multiattack-guiding-bolt: {effect: [{use: rend, times: 2}, {use: guiding-bolt}]}
      rend: {range: melee 15 ft, attack: +17, hit: [2d8+10 slashing, 2d8 fire]}
      fire-breath: {usage: recharge 5, range: cone 90 ft, save: dex vs 24, fail: 13d10 fire, success: half}
      weakening-breath:
        requires: not target.affected.weakening-breath
        range: cone 90 ft
        save: str vs 24
        fail:
          save: str vs 24
          until: [save ends, 1 minute]
          if: not target.affected.weakening-breath
          modifier:
            - disadvantage: attack
              if: (event.melee or event.thrown) and not event.spell and not (event.finesse and self.dex > self.str)
            - {disadvantage: checks, if: self.athletics >= self.acrobatics}
            - {disadvantage: saves.str}
            - {add: -(1d10), to: damage}
      banish:
        action: legendary
        usage: 1/round
        keywords: [sight]
        range: ranged 120 ft
        target: strongest enemy
        save: cha vs 24
        fail: [7d6 force, {apply: in-a-demiplane, until: start of your next turn}]
      pounce:
        action: legendary
        range: melee 15 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: rend}]
      legendary-resistance: {action: none, usage: 4/day, trigger: you would fail a save, range: personal, effect: cancel}
      guiding-light: {action: legendary, effect: {use: guiding-bolt}}
    spells: {guiding-bolt: {usage: at-will, slot: 4}, flame-strike: {usage: 1/day, slot: 6}}
