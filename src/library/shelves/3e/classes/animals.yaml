# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.

traits:
  animal-companion:
    description: A wolf, by the stat companionLevel, that joins each fight unhurt.
    stats: {companionLevel: level}
    powers:
      call-wolf:
        for: companionLevel <= 2
        action: none
        trigger: start of combat
        range: personal
        effect: {summon: companion-wolf}
      call-wolf-4hd:
        extends: call-wolf
        for: companionLevel >= 3 and companionLevel <= 5
        effect: {summon: companion-wolf-4hd}
      call-wolf-6hd:
        extends: call-wolf
        for: companionLevel >= 6 and companionLevel <= 8
        effect: {summon: companion-wolf-6hd}
      call-wolf-8hd:
        extends: call-wolf
        for: companionLevel >= 9 and companionLevel <= 11
        effect: {summon: companion-wolf-8hd}
      call-wolf-10hd:
        extends: call-wolf
        for: companionLevel >= 12 and companionLevel <= 14
        effect: {summon: companion-wolf-10hd}
      call-wolf-12hd:
        extends: call-wolf
        for: companionLevel >= 15 and companionLevel <= 17
        effect: {summon: companion-wolf-12hd}
      call-wolf-14hd:
        extends: call-wolf
        for: companionLevel >= 18
        effect: {summon: companion-wolf-14hd}
  natural-spell:
    description: It casts in wild shape.
  wild-shape:
    description: >-
      A dire badger, for an action. From 8th level its uses cover the whole day, so it starts each fight as a dire lion,
      and from 12th as a dire bear.
    resources: {shapes: "max(0, min(level - 4, 3))"}
    powers:
      badger-shape:
        unmodelled: [Rage]
        for: level >= 5 and level <= 7
        keywords: [supernatural]
        cost: {shapes: 1}
        requires: not self.in-badger-shape
        range: personal
        effect:
          - {apply: in-badger-shape}
          - {apply: speechless, if: not self.natural-spell}
          - {heal: level}
      lion-shape:
        unmodelled: [Pounce, Improved Grab, Rake]
        for: level >= 8 and level <= 11
        keywords: [supernatural]
        action: none
        trigger: start of combat
        range: personal
        effect: [{apply: in-lion-shape}, {apply: speechless, if: not self.natural-spell}]
      bear-shape:
        unmodelled: [Improved Grab]
        for: level >= 12
        keywords: [supernatural]
        action: none
        trigger: start of combat
        range: personal
        effect: [{apply: in-bear-shape}, {apply: speechless, if: not self.natural-spell}]

conditions:
  speechless: {cannot: [spell]}
  in-badger-shape:
    description: Its hit points stay its own. Its armour and shield meld, but its other gear still works.
    cannot: [weapon]
    modifiers:
      - {set: 14, to: str}
      - {set: 17, to: dex}
      - {add: 4 - con, to: saves.fortitude}
      - {set: 0, to: [armour, shield]}
      - {set: 100, to: maxDex}
      - {atLeast: 3, to: naturalArmour}
      - {set: 30, to: speed}
    powers:
      badger-claw: {attack: str, hit: 1d4 + str slashing}
      badger-bite: {attack: str - 5, hit: 1d6 + str / 2 piercing}
      badger-full-attack: {action: full-round, effect: [{use: badger-claw, times: 2}, {use: badger-bite}]}
  in-lion-shape:
    description: Its hit points stay its own. Its armour and shield meld, but its other gear still works.
    cannot: [weapon]
    modifiers:
      - {set: 25, to: str}
      - {set: 15, to: dex}
      - {add: 3 - con, to: saves.fortitude}
      - {set: 0, to: [armour, shield]}
      - {set: 100, to: maxDex}
      - {atLeast: 4, to: naturalArmour}
      - {set: 1, to: size}
      - {set: 40, to: speed}
    powers:
      lion-claw: {attack: str, hit: 1d6 + str slashing}
      lion-bite: {attack: str - 5, hit: 1d8 + str / 2 piercing}
      lion-full-attack: {action: full-round, effect: [{use: lion-claw, times: 2}, {use: lion-bite}]}
  in-bear-shape:
    description: Its hit points stay its own. Its armour and shield meld, but its other gear still works.
    cannot: [weapon]
    modifiers:
      - {set: 31, to: str}
      - {set: 13, to: dex}
      - {add: 4 - con, to: saves.fortitude}
      - {set: 0, to: [armour, shield]}
      - {set: 100, to: maxDex}
      - {atLeast: 7, to: naturalArmour}
      - {set: 1, to: size}
      - {set: 40, to: speed}
    powers:
      bear-claw: {attack: str, hit: 2d4 + str slashing}
      bear-bite: {attack: str - 5, hit: 2d8 + str / 2 piercing}
      bear-full-attack: {action: full-round, effect: [{use: bear-claw, times: 2}, {use: bear-bite}]}

creatures:
  companion-wolf:
    description: Companion. A druid's or a ranger's wolf. Its numbers follow its Hit Dice, and it gains no further feats.
    level: 2
    keywords: [animal]
    abilities: {str: 12 + level / 2, dex: 14 + level / 2, con: 15, int: 2, wis: 12, cha: 6}
    hp: floor(4.5 * level) + level * con
    speed: 50
    stats: {bab: 3 * level / 4, baseFortitude: 2 + level / 2, baseReflex: 2 + level / 2, naturalArmour: level}
    modifiers:
      devotion: {for: level >= 6, add: +4, to: saves.will, type: morale, if: event.enchantment}
    traits: {evasion: {for: level >= 4 and level < 12}, improved-evasion: {for: level >= 12}}
    powers:
      bite:
        attack: str + 1 - 5 * swing
        hit: [1d6 + floor(1.5 * str) piercing, {use: trip, if: not target.prone}]
        times: 1 + (level >= 8)
      trip: {target: target, opposed: "str vs max(str, dex) + 4 * size", hit: {apply: prone}}
  companion-wolf-4hd: {extends: companion-wolf, description: Companion. For druid levels 3 to 5., level: 4}
  companion-wolf-6hd: {extends: companion-wolf, description: Companion. For druid levels 6 to 8., level: 6}
  companion-wolf-8hd: {extends: companion-wolf, description: Companion. For druid levels 9 to 11., level: 8}
  companion-wolf-10hd: {extends: companion-wolf, description: Companion. For druid levels 12 to 14., level: 10}
  companion-wolf-12hd: {extends: companion-wolf, description: Companion. For druid levels 15 to 17., level: 12}
  companion-wolf-14hd: {extends: companion-wolf, description: Companion. For druid levels 18 to 20., level: 14}
