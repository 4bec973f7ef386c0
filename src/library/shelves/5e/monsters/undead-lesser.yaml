# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  ghast:
    description: Undead, challenge 2. Its defiance of turning protects only itself.
    challenge: 2
    level: 8
    keywords: [undead]
    hp: 36
    ac: 13
    abilities: {str: 16, dex: 17, con: 10, int: 11, wis: 10, cha: 8}
    stats: {stenchDc: 10}
    resist: [necrotic]
    immune: [poison, poisoned, charmed, exhaustion]
    traits: [stench, turn-resistance]
    powers:
      bite: {keywords: weapon, attack: +3, hit: 2d8+3 piercing}
      claws: {keywords: weapon, attack: +5, hit: [2d6+3 slashing, {use: claws-save, if: not target.undead}]}
      claws-save: {save: con vs 10, fail: {apply: paralyzed, until: [save ends, 1 minute], save: con vs 10}}

  ghost:
    description: Undead, challenge 4.
    challenge: 4
    level: 10
    keywords: [undead]
    hp: 45
    ac: 11
    speed: 40
    abilities: {str: 7, dex: 13, con: 10, int: 10, wis: 12, cha: 17}
    resist: [acid, fire, lightning, thunder, bludgeoning and piercing and slashing from nonmagical attacks]
    immune:
      [cold, necrotic, poison, charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
    traits: [hovering-flight]
    unmodelled: [Possession]
    powers:
      withering-touch: {keywords: weapon, attack: +5, hit: 4d6+3 necrotic}
      horrifying-visage:
        range: close burst 60 ft
        requires: not (target.undead or target.blinded or target.inured by you)
        save: wis vs 13
        fail:
          apply: frightened
          until: [save ends, 1 minute]
          save: wis vs 13
          onEnd: {apply: inured}
          if: not (target.undead or target.blinded or target.inured by you)
        success: {apply: inured}

  ghoul:
    description: Controller, challenge 1. Its claws paralyze.
    challenge: 1
    level: 5
    keywords: [undead]
    hp: 22
    ac: 12
    abilities: {str: 13, dex: 15, con: 10, int: 7, wis: 10, cha: 6}
    immune: [poison, poisoned, charmed, exhaustion]
    powers:
      claws:
        keywords: weapon
        attack: +4
        ability: dex
        hit: [2d4+2 slashing, {use: paralysis, if: not target.undead and not target.elf}]
      bite: {keywords: weapon, attack: +2, ability: dex, hit: 2d6+2 piercing}
      paralysis: {save: con vs 10, fail: {apply: paralyzed, until: [save ends, 1 minute], save: con vs 10}}

  minotaur-skeleton:
    description: Undead, challenge 2.
    challenge: 2
    level: 9
    size: large
    keywords: [undead]
    hp: 67
    ac: 12
    speed: 40
    abilities: {str: 18, dex: 11, con: 15, int: 6, wis: 8, cha: 5}
    vulnerable: [bludgeoning]
    immune: [poison, exhaustion, poisoned]
    powers:
      greataxe: {keywords: weapon, attack: +6, hit: 2d12+4 slashing}
      gore:
        keywords: weapon
        attack: +6
        hit: [2d8+4 piercing, {damage: 2d8 piercing, if: self.moved >= 10}, {use: charge, if: self.moved >= 10}]
      charge: {save: str vs 14, fail: [{push: 10 ft}, {apply: prone}]}

  mummy:
    description: Undead, challenge 3.
    challenge: 3
    level: 9
    keywords: [undead]
    hp: 58
    ac: 11
    speed: 20
    abilities: {str: 16, dex: 8, con: 15, int: 6, wis: 10, cha: 12}
    saves: {wis: +2}
    resist: [bludgeoning and piercing and slashing from nonmagical attacks]
    vulnerable: [fire]
    immune: [necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned]
    powers:
      multiattack:
        effect:
          - {use: dreadful-glare, target: one enemy, if: not target.blinded and not target.inured by you}
          - {use: rotting-fist}
      rotting-fist: {keywords: weapon, attack: +5, hit: [2d6+3 bludgeoning, 3d6 necrotic, {use: rotting-fist-save}]}
      rotting-fist-save: {keywords: curse, save: con vs 12, fail: {apply: past-healing, until: cured}}
      dreadful-glare:
        keywords: magical
        range: ranged 60 ft
        requires: not target.blinded and not target.inured by you
        save: wis vs 11
        fail:
          - {apply: frightened, until: end of your next turn}
          - {if: event.margin <= -5, apply: paralyzed, until: end of your next turn}
        success: {apply: inured}

  ogre-zombie:
    description: Undead, challenge 2.
    challenge: 2
    level: 9
    size: large
    keywords: [undead]
    hp: 85
    ac: 8
    abilities: {str: 19, dex: 6, con: 18, int: 3, wis: 6, cha: 5}
    saves: {wis: +0}
    immune: [poison, poisoned]
    traits: [undead-fortitude]
    powers:
      morningstar: {keywords: weapon, attack: +6, hit: 2d8+4 bludgeoning}

  shadow:
    description: Undead, challenge 1/2. It fights in dim light.
    challenge: 1/2
    level: 3
    keywords: [undead]
    hp: 16
    ac: 12
    speed: 40
    abilities: {str: 6, dex: 14, con: 13, int: 6, wis: 10, cha: 8}
    stats: {stealth: +6}
    resist: [acid, cold, fire, lightning, thunder, bludgeoning and piercing and slashing from nonmagical attacks]
    vulnerable: [radiant]
    immune: [necrotic, poison, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained]
    powers:
      strength-drain:
        keywords: weapon
        attack: +4
        hit:
          - 2d6+2 necrotic
          - {modifier: {add: -1d4, to: str}, stacks: true, until: short rest}
          - {do: die, if: target.str.score <= 0}
      shadow-stealth: {extends: hide, action: bonus}

  skeleton:
    description: Undead, challenge 1/4.
    challenge: 1/4
    level: 2
    keywords: [undead]
    hp: 13
    ac: 13
    abilities: {str: 10, dex: 14, con: 15, int: 6, wis: 8, cha: 5}
    vulnerable: [bludgeoning]
    immune: [poison, poisoned, exhaustion]
    powers:
      shortsword: {keywords: weapon, attack: +4, hit: 1d6+2 piercing}
      shortbow: {keywords: weapon, range: ranged 80/320 ft, attack: +4, hit: 1d6+2 piercing}

  specter:
    description: Undead, challenge 1.
    challenge: 1
    level: 5
    keywords: [undead]
    hp: 22
    ac: 12
    speed: 50
    abilities: {str: 1, dex: 14, con: 11, int: 10, wis: 10, cha: 11}
    resist: [acid, cold, fire, lightning, thunder, bludgeoning and piercing and slashing from nonmagical attacks]
    immune:
      [necrotic, poison, charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
    traits: [hovering-flight]
    powers:
      life-drain:
        keywords: magical
        attack: +4
        hit:
          - 3d6 necrotic
          - {use: life-drain-save}
          - {modifier: {add: -event.damage, to: maxHp}, stacks: true, until: end of day, if: target.life-ebbing}
          - {remove: life-ebbing}
      life-drain-save: {save: con vs 10, fail: {apply: life-ebbing}}

  warhorse-skeleton:
    description: Undead, challenge 1/2.
    challenge: 1/2
    level: 3
    size: large
    keywords: [undead]
    hp: 22
    ac: 13
    speed: 60
    abilities: {str: 18, dex: 12, con: 15, int: 2, wis: 8, cha: 5}
    vulnerable: [bludgeoning]
    immune: [poison, exhaustion, poisoned]
    powers:
      hooves: {keywords: weapon, attack: +6, hit: 2d6+4 bludgeoning}

  wight:
    description: Undead, challenge 3.
    challenge: 3
    level: 6
    keywords: [undead]
    hp: 45
    ac: 14
    abilities: {str: 15, dex: 14, con: 16, int: 10, wis: 13, cha: 15}
    stats: {perception: +3}
    resist: [necrotic, bludgeoning and piercing and slashing from nonmagical attacks that aren't silvered]
    immune: [poison, exhaustion, poisoned]
    powers:
      multiattack: {effect: {use: longsword, times: 2}}
      multiattack-life-drain: {effect: [{use: longsword}, {use: life-drain}]}
      life-drain:
        keywords: weapon
        attack: +4
        hit:
          - 1d6+2 necrotic
          - {use: life-drain-save}
          - {modifier: {add: -event.damage, to: maxHp}, stacks: true, until: end of day, if: target.life-ebbing}
          - {remove: life-ebbing}
      life-drain-save: {save: con vs 13, fail: {apply: life-ebbing}}
      longsword: {keywords: weapon, attack: +4, hit: 1d10+2 slashing}
      longbow: {times: 2, keywords: weapon, range: ranged 150/600 ft, attack: +4, hit: 1d8+2 piercing}

  will-o-wisp:
    description: Undead, challenge 2.
    challenge: 2
    level: 9
    size: tiny
    keywords: [undead]
    hp: 22
    ac: 19
    speed: 50
    abilities: {str: 1, dex: 28, con: 10, int: 13, wis: 14, cha: 11}
    resist: [acid, cold, fire, necrotic, thunder, bludgeoning and piercing and slashing from nonmagical attacks]
    immune: [lightning, poison, exhaustion, grappled, paralyzed, poisoned, prone, restrained, unconscious]
    traits: [hovering-flight]
    powers:
      shock: {keywords: magical, attack: +4, hit: 2d8 lightning}
      invisibility: {extends: turn-invisible}
      consume-life:
        action: bonus
        trigger: end of your turn
        keywords: magical
        target: one dying enemy
        save: con vs 10
        fail: [die, {heal: 3d6, target: self}]

  zombie:
    description: Undead, challenge 1/4.
    challenge: 1/4
    level: 3
    keywords: [undead]
    hp: 22
    ac: 8
    speed: 20
    abilities: {str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5}
    saves: {wis: +0}
    immune: [poison, poisoned]
    traits: [undead-fortitude]
    powers:
      slam: {keywords: weapon, attack: +3, hit: 1d6+1 bludgeoning}
