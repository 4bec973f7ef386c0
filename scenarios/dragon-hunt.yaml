# Five heroes of level 9 against an adult white dragon. How much do its legendary actions matter?
#   critlab run scenarios/dragon-hunt.yaml
#   critlab run scenarios/dragon-hunt.yaml --set creatures.dragon.stats.legendary=0
# The dragon's figures are from the System Reference Document 5.1 by Wizards of the Coast LLC (CC BY 4.0).
name: The white dragon
rules: 5e

creatures:
  rogue:
    hero: true
    level: 9
    abilities: {dex: 20, con: 14, wis: 12}
    saves: {dex: dex + proficiency}
    stats: {armour: 2}
    traits: [evasion]
    weapons:
      rapier: {damage: 1d8 piercing, keywords: [finesse]}
    powers:
      # "would hit" comes before the damage is rolled, so these dice join the blow and a crit doubles them.
      sneak-attack:
        action: free
        usage: 1/turn
        trigger: you would hit
        requires: >-
          event.weapon and (event.finesse or event.ranged) and
          (event.advantage or (count(each ally within 5 ft of target) > 0 and not event.disadvantage))
        effect: (ceil(level / 2))d6
      uncanny-dodge:
        action: reaction
        trigger: you would take damage
        requires: event.attack and event.hit
        range: personal
        effect: {modifier: {multiply: 0.5, to: damageTaken}, until: end of event}
    tactics:
      - {use: rapier}

  paladin:
    hero: true
    level: 9
    abilities: {str: 20, con: 14, cha: 16}
    ac: 20
    saves: {wis: wis + proficiency}
    stats: {hitDie: 10, extraAttacks: 1}
    resources: {slot1: 4, slot2: 3}
    weapons:
      longsword: {damage: 1d8 slashing}
    powers:
      smite-2:
        action: free
        trigger: you would hit
        requires: event.melee and event.weapon
        cost: {slot2: 1}
        effect: [3d8 radiant, {damage: 1d8 radiant, if: target.undead or target.fiend}, {apply: smiting, target: self}]
      smite-1:
        action: free
        trigger: you would hit
        requires: event.melee and event.weapon and not self.smiting
        cost: {slot1: 1}
        effect: [2d8 radiant, {damage: 1d8 radiant, if: target.undead or target.fiend}]
    # Lines that name triggered powers put them in order: the higher slots go first.
    tactics:
      - {use: smite-2}
      - {use: smite-1}
      - {use: longsword}

  battle-master:
    hero: true
    level: 9
    abilities: {str: 20, con: 16}
    ac: 18
    saves: {con: con + proficiency}
    stats: {hitDie: 10, extraAttacks: 1}
    resources: {superiority: 5/short rest}
    weapons:
      greatsword: {damage: 2d6 slashing, keywords: [heavy, two-handed]}
    powers:
      precision-attack:
        action: free
        trigger: you would miss
        requires: event.weapon and event.natural > 1 and not event.riposte
        cost: {superiority: 1}
        range: personal
        effect: [{modifier: {add: 1d8, to: attack}, until: end of event}, {apply: manoeuvring}]
      trip-attack:
        action: free
        trigger: you would hit
        requires: event.weapon and not event.riposte and not self.manoeuvring
        cost: {superiority: 1}
        effect: [1d8, {apply: tripping, target: self}]
      # The save waits until the hit has landed, or the fall would give that same attack advantage.
      topple:
        action: free
        trigger: you hit
        requires: self.tripping and target.size <= large
        save: str vs 8 + proficiency + str
        fail: {apply: prone}
      riposte:
        action: reaction
        trigger: you are missed
        requires: event.melee
        cost: {superiority: 1}
        attack: str
        hit: 1W + str + 1d8
    tactics:
      - {use: precision-attack, if: event.margin >= -4}   # only for a near miss
      - {use: trip-attack, if: target.size <= large and not target.prone}
      - {use: greatsword}

  cleric:
    hero: true
    level: 9
    abilities: {con: 14, wis: 20}
    ac: 18
    saves: {wis: wis + proficiency}
    resources: {slot1: 4}
    powers:
      bless:
        keywords: [spell]
        cost: {slot1: 1}
        range: ranged 30 ft
        target: up to 3 allies
        effect: {modifier: {add: 1d4, to: [attack, saves]}, until: [concentration, 1 minute]}
      healing-word: {keywords: [spell], action: bonus, cost: {slot1: 1}, range: ranged 60 ft, effect: {heal: 1d4 + wis}}
      sacred-flame: {keywords: [cantrip], range: ranged 60 ft, save: dex vs 8 + proficiency + wis, fail: 2d8 radiant}
    tactics:
      - {use: healing-word, target: dying ally}
      - {use: bless, if: not self.concentrating}
      - {use: sacred-flame}

  dragon:
    size: huge
    hp: 200
    ac: 18
    abilities: {str: 22, dex: 10, con: 22, int: 8, wis: 12, cha: 12}
    saves: {dex: +5, con: +11, wis: +6, cha: +6}
    immune: cold
    stats: {legendary: 3}
    traits: [legendary-resistance]
    powers:
      multiattack: {effect: [{use: bite}, {use: claw, times: 2}]}
      bite: {range: melee 10 ft, attack: +11, hit: [2d10+6 piercing, 1d8 cold]}
      claw: {attack: +11, hit: 2d6+6 slashing}
      cold-breath: {usage: recharge 5, range: cone 60 ft, catches: 3, save: con vs 19, fail: 12d8 cold, success: half}
      frightful-presence:
        action: free
        requires: self.action > 0 and not target.frightened and not target.unafraid
        range: ranged 120 ft
        target: each enemy
        save: wis vs 14
        fail: {apply: frightened, until: [save ends, 1 minute], save: wis vs 14, onEnd: {apply: unafraid}}
        success: {apply: unafraid}
      # A legendary action comes at the end of another creature's turn, one at a time.
      tail: {action: legendary, range: melee 15 ft, attack: +11, hit: 2d8+6 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 10 ft
        catches: 3
        save: dex vs 19
        fail: [2d6+6 bludgeoning, {apply: prone}]
    tactics:
      - {use: cold-breath}
      - {use: frightful-presence}   # it is part of the multiattack, so not on a turn with the breath
      - {use: multiattack}
      - {use: wing-attack, if: targets >= 3}
      - {use: tail}

conditions:
  smiting: {description: One smite to a hit., until: end of event}
  manoeuvring: {description: One manoeuvre to an attack., until: end of event}
  tripping: {description: This hit is a Trip Attack., until: end of event}
  unafraid: {description: It has got over the dragon's presence., until: long rest}

# Creature types that Divine Smite asks about, though nobody here is one.
traits: {undead: {}, fiend: {}}

sides:
  heroes: {rogue: 1, paladin: 1, battle-master: 2, cleric: 1}
  monsters: {dragon: 1}
