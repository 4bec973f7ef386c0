# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.

spells:
  acid-arrow:
    level: 2
    keywords: [conjuration, no-resistance]
    range: ranged longRange
    attack: dex vs touch
    hit: [2d4 acid, {ongoing: 2d4 acid, until: "(min(casterLevel / 3, 6)) rounds", if: casterLevel >= 3}]
  aid:
    level: 2
    keywords: [enchantment, mind-affecting]
    target: you or one ally
    effect:
      - {modifier: [{add: +1, to: attack, type: morale}, {add: +1, to: saves, type: morale, if: event.fear}]}
      - {tempHp: "1d8 + min(casterLevel, 10)"}
  barkskin:
    level: 2
    keywords: [transmutation]
    target: you or one ally
    effect: {modifier: {add: "max(2, min(1 + casterLevel / 3, 5))", to: ac, type: enhancement}}
  bears-endurance:
    level: 2
    keywords: [transmutation]
    target: you or one ally
    effect: {modifier: {add: "max(0, 4 - self.constitutionItem)", to: con, type: enhancement}}
  blindness-deafness:
    description: It blinds.
    level: 2
    keywords: [necromancy, sight]
    range: ranged mediumRange
    requires: not target.undead and not target.construct
    save: fortitude vs castingDc
    fail: {apply: blinded, until: cured}
  blur: {level: 2, keywords: [illusion], target: you or one ally, effect: {apply: concealed}}
  bulls-strength:
    level: 2
    keywords: [transmutation]
    target: you or one ally
    effect: {modifier: {add: "max(0, 4 - self.strengthItem)", to: str, type: enhancement}}
  cats-grace:
    level: 2
    keywords: [transmutation]
    target: you or one ally
    effect: {modifier: {add: "max(0, 4 - self.dexterityItem)", to: dex, type: enhancement}}
  cure-moderate-wounds:
    level: 2
    keywords: [conjuration, healing]
    requires: not target.undead
    effect: {heal: "2d8 + min(casterLevel, 10)"}
  daze-monster:
    level: 2
    keywords: [enchantment, mind-affecting, sight]
    range: ranged mediumRange
    requires: target.level <= 6
    save: will vs castingDc
    fail: {apply: dazed, until: 1 round}
  false-life: {level: 2, keywords: [necromancy], range: personal, effect: {tempHp: "1d10 + min(casterLevel, 10)"}}
  flame-blade: {level: 2, keywords: [evocation], range: personal, effect: {apply: blade-of-flame}}
  flaming-sphere:
    description: The sphere reaches any enemy in range, for a move action in each round.
    level: 2
    keywords: [evocation]
    range: ranged mediumRange
    save: reflex vs castingDc
    fail: 2d6 fire
    effect:
      - {apply: rolling-sphere, target: self, until: (casterLevel) rounds}
      - {apply: sphere-at-rest, target: self}
  ghoul-touch:
    unmodelled: [Stench]
    level: 2
    keywords: [necromancy]
    requires: target.humanoid and not target.undead
    attack: str vs touch
    hit: {use: ghoulish-paralysis}
  glitterdust:
    level: 2
    keywords: [conjuration, no-resistance]
    range: burst 10 ft within mediumRange
    save: will vs castingDc
    fail: {apply: blinded, until: (casterLevel) rounds}
    effect: {remove: [invisible, hidden], target: target}
  hideous-laughter:
    description: The caster is taken to be humanoid, so other creatures save at +4.
    level: 2
    keywords: [enchantment, mind-affecting, sight]
    range: ranged closeRange
    requires: target.int.score >= 3
    save: will vs castingDc - 4 * (not target.humanoid)
    fail: [{apply: dazed, until: (casterLevel) rounds}, {apply: prone}]
  hold-person:
    level: 2
    keywords: [enchantment, mind-affecting, sight]
    range: ranged mediumRange
    requires: target.humanoid
    save: will vs castingDc
    fail: {apply: paralyzed, until: [save ends, (casterLevel) rounds]}
  inflict-moderate-wounds:
    level: 2
    keywords: [necromancy]
    requires: not target.undead and not target.construct
    attack: str vs touch
    hit: {use: moderate-wounds}
  invisibility:
    level: 2
    keywords: [illusion]
    target: you or one ally
    effect:
      apply: invisible
      until: [it attacks, it deals damage, it uses a power]
      untilIf: event.attack or event.dc > 0 or event.damage > 0
  mirror-image:
    description: The images foil attack rolls, but not spells that need none.
    level: 2
    keywords: [illusion]
    range: personal
    requires: not self.mirrored
    effect: {apply: mirrored, value: "min(1d4 + casterLevel / 3, 8)"}
  resist-energy:
    description: It is cast against fire.
    level: 2
    keywords: [abjuration]
    target: you or one ally
    effect: {apply: warded-from-fire}
  scorching-ray:
    level: 2
    keywords: [evocation]
    action: standard
    range: ranged closeRange
    times: max(1, min(3, (casterLevel + 1) / 4))
    attack: dex vs touch
    hit: 4d6 fire
  sound-burst:
    level: 2
    keywords: [evocation]
    range: burst 10 ft within closeRange
    save: fortitude vs castingDc
    fail: {apply: stunned, until: 1 round}
    effect: 1d8 sonic
  spiritual-weapon:
    description: It strikes once a round, and changes its target for nothing.
    unmodelled: [Iterative attacks]
    level: 2
    keywords: [evocation]
    range: personal
    requires: not self.weapon-of-force
    effect: {apply: weapon-of-force, until: (casterLevel) rounds}
  web:
    description: There is always something to anchor it. One who breaks loose or saves is entangled for a round more.
    unmodelled: [Cover, Slow going, Burning]
    level: 2
    keywords: [conjuration, no-resistance]
    range: burst 20 ft within mediumRange
    save: reflex vs castingDc
    fail: {apply: webbed}
    success: {apply: entangled, until: 1 round}

powers:
  moderate-wounds: {extends: light-wounds, fail: "2d8 + min(casterLevel, 10) negative"}
  ghoulish-paralysis:
    keywords: [no-resistance]
    target: target
    save: fortitude vs castingDc
    fail: {apply: paralyzed, until: 1d6+2 rounds}

conditions:
  blade-of-flame:
    powers:
      swing-flame-blade:
        keywords: [spell-effect]
        attack: str - 5 * swing vs touch
        times: iteratives
        action: full-round
        critical: 18-20
        hit: 1d8 + min(casterLevel / 2, 10) fire
  rolling-sphere:
    powers:
      roll-sphere:
        action: move
        keywords: [spell-effect, evocation]
        range: ranged mediumRange
        requires: not self.sphere-at-rest
        save: reflex vs castingDc + 2
        fail: 2d6 fire
        effect: {apply: sphere-at-rest, target: self}
  sphere-at-rest: {until: end of turn}
  mirrored:
    description: Its value is the number of images.
    stacks: true
    modifiers: [{atLeast: 0.5 + 100 * self.mirrored / (self.mirrored + 1), to: concealment}]
    powers:
      lose-image:
        action: none
        trigger: you are missed
        requires: event.margin + ac >= 10 + dex + sizeModifier and event.natural > 1
        range: personal
        effect: {remove: mirrored, count: 1, if: event.margin >= 0 or 1d100 * (self.mirrored + 1) > 100}
  warded-from-fire:
    resist: {fire: 10 + 10 * (casterLevel >= 7) + 10 * (casterLevel >= 11)}
  weapon-of-force:
    powers:
      strike-with-force:
        action: free
        usage: 1/round
        keywords: [spell-effect]
        range: ranged mediumRange
        provokes: false
        attack: wis
        hit: 1d8 + min(casterLevel / 3, 5) force
  webbed:
    includes: [entangled, checked]
    onEnd: {apply: entangled, until: end of its next turn}
    powers:
      break-web: {action: full-round, range: personal, check: "max(str, dex - 5) vs 20", hit: {remove: webbed}}
