# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  werebear:
    description: Humanoid, challenge 5.
    challenge: 5
    level: 18
    size: large
    keywords: [humanoid]
    hp: 135
    ac: 11
    speed: 40
    abilities: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
    stats: {perception: +7}
    immune: [bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    powers:
      bite: {keywords: weapon, attack: +7, hit: 2d10+4 piercing}
      claw: {times: 2, keywords: weapon, attack: +7, hit: 2d8+4 slashing}
      greataxe: {times: 2, keywords: weapon, attack: +7, hit: 1d12+4 slashing}

  werebear-bear-form:
    description: Humanoid, challenge 5.
    challenge: 5
    level: 18
    size: large
    keywords: [humanoid]
    hp: 135
    ac: 11
    speed: 40
    abilities: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
    stats: {perception: +7}
    immune: [bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    powers:
      bite: {keywords: weapon, attack: +7, hit: 2d10+4 piercing}
      claw: {times: 2, keywords: weapon, attack: +7, hit: 2d8+4 slashing}

  werebear-human-form:
    description: Humanoid, challenge 5.
    challenge: 5
    level: 18
    keywords: [humanoid]
    hp: 135
    ac: 10
    abilities: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
    stats: {perception: +7}
    immune: [bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    powers:
      greataxe: {times: 2, keywords: weapon, attack: +7, hit: 1d12+4 slashing}

  wereboar:
    description: Humanoid, challenge 4.
    challenge: 4
    level: 12
    keywords: [humanoid]
    hp: 78
    ac: 11
    abilities: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
    stats: {perception: +2}
    immune: [bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    powers:
      multiattack: {effect: {use: maul, times: 2}}
      multiattack-tusks: {effect: [{use: maul}, {use: tusks}]}
      maul: {keywords: weapon, attack: +5, hit: 2d6+3 bludgeoning}
      tusks:
        keywords: weapon
        attack: +5
        hit: [2d6+3 slashing, {damage: 2d6 slashing, if: self.moved >= 15}, {use: charge, if: self.moved >= 15}]
      charge: {save: str vs 13, fail: {apply: prone}}
      relentless:
        action: none
        trigger: you would drop
        usage: 1/short rest
        range: personal
        requires: event.damage <= 14
        effect: cancel

  wereboar-boar-form:
    description: Humanoid, challenge 4.
    challenge: 4
    level: 12
    keywords: [humanoid]
    hp: 78
    ac: 11
    speed: 40
    abilities: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
    stats: {perception: +2}
    immune: [bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    powers:
      tusks:
        keywords: weapon
        attack: +5
        hit: [2d6+3 slashing, {damage: 2d6 slashing, if: self.moved >= 15}, {use: charge, if: self.moved >= 15}]
      charge: {save: str vs 13, fail: {apply: prone}}
      relentless:
        action: none
        trigger: you would drop
        usage: 1/short rest
        range: personal
        requires: event.damage <= 14
        effect: cancel

  wereboar-human-form:
    description: Humanoid, challenge 4.
    challenge: 4
    level: 12
    keywords: [humanoid]
    hp: 78
    ac: 10
    abilities: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
    stats: {perception: +2}
    immune: [bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    powers:
      maul: {times: 2, keywords: weapon, attack: +5, hit: 2d6+3 bludgeoning}
      relentless:
        action: none
        trigger: you would drop
        usage: 1/short rest
        range: personal
        requires: event.damage <= 14
        effect: cancel

  wererat:
    description: Humanoid, challenge 2.
    challenge: 2
    level: 6
    keywords: [humanoid]
    hp: 33
    ac: 12
    abilities: {str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8}
    stats: {perception: +2}
    immune: [bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    powers:
      multiattack: {effect: {use: shortsword, times: 2}}
      multiattack-hand-crossbow: {effect: {use: hand-crossbow, times: 2}}
      multiattack-bite: {effect: [{use: shortsword}, {use: bite}]}
      multiattack-hand-crossbow-bite: {effect: [{use: hand-crossbow}, {use: bite}]}
      bite: {keywords: weapon, attack: +4, hit: 1d4+2 piercing}
      shortsword: {keywords: weapon, attack: +4, hit: 1d6+2 piercing}
      hand-crossbow: {keywords: weapon, range: ranged 30/120 ft, attack: +4, hit: 1d6+2 piercing}

  wererat-human-form:
    description: Humanoid, challenge 2.
    challenge: 2
    level: 6
    keywords: [humanoid]
    hp: 33
    ac: 12
    abilities: {str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8}
    stats: {perception: +2}
    immune: [bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    powers:
      shortsword: {times: 2, keywords: weapon, attack: +4, hit: 1d6+2 piercing}
      hand-crossbow: {times: 2, keywords: weapon, range: ranged 30/120 ft, attack: +4, hit: 1d6+2 piercing}

  wererat-rat-form:
    description: Humanoid, challenge 2.
    challenge: 2
    level: 6
    size: small
    keywords: [humanoid]
    hp: 33
    ac: 12
    abilities: {str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8}
    stats: {perception: +2}
    immune: [bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    powers:
      bite: {keywords: weapon, attack: +4, hit: 1d4+2 piercing}

  weretiger:
    description: Humanoid, challenge 4.
    challenge: 4
    level: 16
    keywords: [humanoid]
    hp: 120
    ac: 12
    abilities: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
    stats: {perception: +5}
    immune: [bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    powers:
      bite: {keywords: weapon, attack: +5, hit: 1d10+3 piercing}
      claw: {times: 2, keywords: [weapon, charging], attack: +5, hit: [1d8+3 slashing, {use: pounce, if: self.moved >= 15}]}
      scimitar: {times: 2, keywords: weapon, attack: +5, hit: 1d6+3 slashing}
      longbow: {times: 2, keywords: weapon, range: ranged 150/600 ft, attack: +4, hit: 1d8+2 piercing}
      pounce: {save: str vs 14, fail: {apply: prone}}
      pounce-bite:
        action: bonus
        trigger: you hit
        requires: event.charging and self.moved >= 15 and target.prone
        effect: {use: bite}

  weretiger-human-form:
    description: Humanoid, challenge 4.
    challenge: 4
    level: 16
    keywords: [humanoid]
    hp: 120
    ac: 12
    abilities: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
    stats: {perception: +5}
    immune: [bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    powers:
      scimitar: {times: 2, keywords: weapon, attack: +5, hit: 1d6+3 slashing}
      longbow: {times: 2, keywords: weapon, range: ranged 150/600 ft, attack: +4, hit: 1d8+2 piercing}

  weretiger-tiger-form:
    description: Humanoid, challenge 4.
    challenge: 4
    level: 16
    size: large
    keywords: [humanoid]
    hp: 120
    ac: 12
    speed: 40
    abilities: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
    stats: {perception: +5}
    immune: [bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    powers:
      bite: {keywords: weapon, attack: +5, hit: 1d10+3 piercing}
      claw: {keywords: [weapon, charging], attack: +5, hit: [1d8+3 slashing, {use: pounce, if: self.moved >= 15}]}
      pounce: {save: str vs 14, fail: {apply: prone}}
      pounce-bite:
        action: bonus
        trigger: you hit
        requires: event.charging and self.moved >= 15 and target.prone
        effect: {use: bite}

  werewolf:
    description: Humanoid, challenge 3.
    challenge: 3
    level: 9
    keywords: [humanoid]
    hp: 58
    ac: 12
    abilities: {str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
    stats: {perception: +4}
    immune: [bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    powers:
      multiattack: {effect: [{use: bite}, {use: claws}]}
      bite: {keywords: weapon, attack: +4, hit: 1d8+2 piercing}
      claws: {keywords: weapon, attack: +4, hit: 2d4+2 slashing}

  werewolf-human-form:
    description: Humanoid, challenge 3.
    challenge: 3
    level: 9
    keywords: [humanoid]
    hp: 58
    ac: 11
    abilities: {str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
    stats: {perception: +4}
    immune: [bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    powers:
      multiattack: {effect: {use: thrown-spear, times: 2}}
      spear: {times: 2, keywords: weapon, attack: +4, hit: 1d8+2 piercing}
      thrown-spear:
        usage: 2/encounter
        keywords: weapon
        range: ranged 20/60 ft
        attack: +4
        ability: str
        hit: 1d6+2 piercing

  werewolf-wolf-form:
    description: Humanoid, challenge 3.
    challenge: 3
    level: 9
    keywords: [humanoid]
    hp: 58
    ac: 12
    speed: 40
    abilities: {str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
    stats: {perception: +4}
    immune: [bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    powers:
      bite: {keywords: weapon, attack: +4, hit: 1d8+2 piercing}
