# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.

spells:
  baleful-polymorph:
    description: The victim keeps its hit points and defences, and takes no further part.
    level: 5
    keywords: [transmutation, sight]
    range: ranged closeRange
    requires: not target.incorporeal
    save: fortitude vs castingDc
    fail: {apply: harmless-animal}
  cloudkill:
    description: Its victims are taken to leave the cloud on their next turn.
    unmodelled: [Lasting cloud]
    level: 5
    keywords: [conjuration, poison, no-resistance]
    range: burst 20 ft within mediumRange
    requires: not target.undead and not target.construct
    save: fortitude vs castingDc
    fail:
      - {do: die, if: not (target.undead or target.construct) and target.level <= 6}
      - {apply: con-damage, value: 1d4, if: not (target.undead or target.construct)}
    success:
      - {do: die, if: not (target.undead or target.construct) and target.level <= 3}
      - {apply: con-damage, value: 1d4, if: not (target.undead or target.construct) and target.level <= 6}
      - {apply: con-damage, value: "max(1, 1d4 / 2)", if: not (target.undead or target.construct) and target.level > 6}
  cone-of-cold:
    level: 5
    keywords: [evocation]
    range: cone 60 ft
    save: reflex vs castingDc
    fail: (min(casterLevel, 15))d6 cold
    success: half
  dominate-person:
    description: Fighting its friends is against its nature, so the victim has a second save at +2.
    unmodelled: [One-round casting time]
    level: 5
    keywords: [enchantment, mind-affecting, sight]
    action: full-round
    range: ranged closeRange
    requires: target.humanoid
    save: will vs castingDc
    fail: {use: bend-will}
  feeblemind:
    description: Arcane casters do not have their -4 to the save.
    level: 5
    keywords: [enchantment, mind-affecting, sight]
    range: ranged mediumRange
    save: will vs castingDc
    fail: {apply: feebleminded}
  flame-strike:
    description: Half of it is divine power, which no resistance stops.
    level: 5
    keywords: [evocation]
    range: burst 10 ft within mediumRange
    save: reflex vs castingDc
    fail: ["(min(casterLevel, 15) / 2)d6 fire", "((min(casterLevel, 15) + 1) / 2)d6 untyped"]
    success: half
  hold-monster:
    extends: hold-person
    level: 5
    requires: not target.undead and not target.construct
  mass-cure-light-wounds:
    level: 5
    keywords: [conjuration, healing]
    range: ranged closeRange
    target: up to (casterLevel) creatures
    requires: not target.undead
    effect: {heal: "1d8 + min(casterLevel, 25)"}
  righteous-might:
    unmodelled: [Larger weapon, Space and reach]
    level: 5
    keywords: [transmutation]
    range: personal
    effect:
      - modifier:
          - {add: +8, to: str, type: size}
          - {add: +4, to: con, type: size}
          - {add: +4, to: ac, type: enhancement}
          - {add: +1, to: size}
        until: (casterLevel) rounds
      - {apply: righteous-5, until: (casterLevel) rounds, if: casterLevel < 12}
      - {apply: righteous-10, until: (casterLevel) rounds, if: casterLevel >= 12 and casterLevel < 15}
      - {apply: righteous-15, until: (casterLevel) rounds, if: casterLevel >= 15}
  slay-living:
    level: 5
    keywords: [necromancy, death]
    requires: not target.undead and not target.construct
    attack: str vs touch
    hit: {use: snuff-out}
  waves-of-fatigue: {level: 5, keywords: [necromancy], range: cone 30 ft, effect: {apply: fatigued}}

  blade-barrier:
    description: It is raised on top of its victims, who avoid it with a save.
    unmodelled: [Lasting wall]
    level: 6
    keywords: [evocation]
    range: wall 60 ft within mediumRange
    save: reflex vs castingDc
    fail: (min(casterLevel, 15))d6 force
  chain-lightning:
    description: Each arc rolls its own damage.
    level: 6
    keywords: [evocation, sight]
    range: ranged longRange
    save: reflex vs castingDc
    fail: (min(casterLevel, 20))d6 electricity
    success: half
    effect: {use: lightning-arc, target: each enemy within 30 ft of target}
  disintegrate:
    level: 6
    keywords: [transmutation]
    range: ranged mediumRange
    attack: dex vs touch
    hit: [{use: crumble, if: not target.undead}, {use: crumble-undead, if: target.undead}]
  flesh-to-stone:
    level: 6
    keywords: [transmutation, sight]
    range: ranged mediumRange
    requires: not target.construct and not target.elemental and not target.incorporeal
    save: fortitude vs castingDc
    fail: {apply: petrified, until: cured}
  freezing-sphere:
    level: 6
    keywords: [evocation]
    range: burst 10 ft within longRange
    save: reflex vs castingDc
    fail: (min(casterLevel, 15))d6 cold
    success: half
  greater-heroism:
    level: 6
    keywords: [enchantment, mind-affecting]
    target: you or one ally
    effect: [{apply: heroic}, {tempHp: "min(casterLevel, 20)"}]
  harm:
    description: It leaves at least 1 hit point, saved against or not.
    level: 6
    keywords: [necromancy]
    requires: not target.undead and not target.construct
    attack: str vs touch
    hit: {use: grievous-wounds}
  heal:
    level: 6
    keywords: [conjuration, healing]
    target: you or one ally
    requires: not target.undead
    effect:
      - {heal: "10 * min(casterLevel, 15)"}
      - remove:
          [blinded, confused, dazed, dazzled, deafened, exhausted, fatigued, nauseated, sickened, stunned,
           str-damage, dex-damage, con-damage, int-damage, wis-damage, cha-damage]
  mass-cure-moderate-wounds: {extends: mass-cure-light-wounds, level: 6, effect: {heal: "2d8 + min(casterLevel, 30)"}}

  blasphemy:
    description: It is aimed only at enemies.
    unmodelled: [Banishment]
    level: 7
    keywords: [evocation]
    range: close burst 40 ft
    target: each enemy
    requires: not target.evil and target.level <= casterLevel
    effect:
      - {apply: dazed, until: 1 round, if: not target.evil and target.level <= casterLevel}
      - {modifier: {add: -2d6, to: str}, until: 2d4 rounds, if: not target.evil and target.level <= casterLevel - 1}
      - {apply: paralyzed, if: not target.evil and target.level <= casterLevel - 5}
      - {do: die, if: not target.evil and target.level <= casterLevel - 10}
  delayed-blast-fireball:
    extends: fireball
    description: It is never delayed.
    level: 7
    fail: (min(casterLevel, 20))d6 fire
  destruction:
    level: 7
    keywords: [necromancy, death, sight]
    range: ranged closeRange
    requires: not target.undead and not target.construct
    save: fortitude vs castingDc
    fail: die
    success: 10d6
  finger-of-death:
    level: 7
    keywords: [necromancy, death, sight]
    range: ranged closeRange
    requires: not target.undead and not target.construct
    save: fortitude vs castingDc
    fail: die
    success: 3d6 + min(casterLevel, 25)
  holy-word:
    description: It is aimed only at enemies.
    unmodelled: [Banishment]
    level: 7
    keywords: [evocation]
    range: close burst 40 ft
    target: each enemy
    requires: not target.good and target.level <= casterLevel
    effect:
      - {apply: deafened, until: 1d4 rounds, if: not target.good and target.level <= casterLevel}
      - {apply: blinded, until: 2d4 rounds, if: not target.good and target.level <= casterLevel - 1}
      - {apply: paralyzed, if: not target.good and target.level <= casterLevel - 5}
      - {do: die, if: not target.good and target.level <= casterLevel - 10}
  mass-cure-serious-wounds: {extends: mass-cure-light-wounds, level: 7, effect: {heal: "3d8 + min(casterLevel, 35)"}}
  mass-hold-person: {extends: hold-person, level: 7, range: burst 15 ft within mediumRange, target: each enemy}
  power-word-blind:
    level: 7
    keywords: [enchantment, mind-affecting, sight]
    range: ranged closeRange
    requires: target.hp <= 200
    effect:
      - {apply: blinded, if: target.hp <= 100}
      - {apply: blinded, until: 1d4+1 rounds, if: target.hp > 100}
  waves-of-exhaustion: {level: 7, keywords: [necromancy], range: cone 60 ft, effect: {apply: exhausted}}

  fire-storm:
    description: Its cubes are taken to cover the enemies in a 30-foot burst, and no ally.
    unmodelled: [One-round casting time]
    level: 8
    keywords: [evocation]
    action: full-round
    range: burst 30 ft within mediumRange
    target: each enemy
    save: reflex vs castingDc
    fail: (min(casterLevel, 20))d6 fire
    success: half
  greater-shout:
    level: 8
    keywords: [evocation]
    range: cone 60 ft
    save: fortitude vs castingDc
    fail: [10d6 sonic, {apply: stunned, until: 1 round}, {apply: deafened, until: 4d6 rounds}]
    success: [half, {apply: deafened, until: 2d6 rounds}]
  horrid-wilting:
    level: 8
    keywords: [necromancy, sight]
    range: burst 30 ft within longRange
    target: each enemy
    requires: not target.undead and not target.construct
    save: fortitude vs castingDc
    fail:
      - {damage: "(min(casterLevel, 20))d6", if: not (target.undead or target.construct) and not target.plant}
      - {damage: "(min(casterLevel, 20))d8", if: not (target.undead or target.construct) and target.plant}
    success: half
  irresistible-dance:
    unmodelled: [Provoking attacks of opportunity]
    level: 8
    keywords: [enchantment, mind-affecting]
    requires: not target.undead and not target.construct
    attack: str vs touch
    hit: {apply: capering, until: 1d4+1 rounds}
  mass-cure-critical-wounds: {extends: mass-cure-light-wounds, level: 8, effect: {heal: "4d8 + min(casterLevel, 40)"}}
  polar-ray:
    level: 8
    keywords: [evocation]
    range: ranged closeRange
    attack: dex vs touch
    hit: (min(casterLevel, 25))d6 cold
  power-word-stun:
    level: 8
    keywords: [enchantment, mind-affecting, sight]
    range: ranged closeRange
    requires: target.hp <= 150
    effect:
      - {apply: stunned, until: 4d4 rounds, if: target.hp <= 50}
      - {apply: stunned, until: 2d4 rounds, if: target.hp > 50 and target.hp <= 100}
      - {apply: stunned, until: 1d4 rounds, if: target.hp > 100}
  sunburst:
    level: 8
    keywords: [evocation]
    range: burst 80 ft within longRange
    save: reflex vs castingDc
    fail:
      - {damage: 6d6, if: not target.undead}
      - {damage: "(min(casterLevel, 25))d6", if: target.undead}
      - {apply: blinded}
    success: half

  dominate-monster: {extends: dominate-person, level: 9, requires: null}
  energy-drain: {extends: enervation, level: 9, hit: {apply: negative-level, value: 2d4}}
  implosion:
    description: It can be turned on the same creature again.
    level: 9
    keywords: [evocation, sight]
    range: ranged closeRange
    requires: not target.incorporeal
    save: fortitude vs castingDc
    fail: die
    effect: {apply: imploding, target: self, until: [4 rounds, it uses a power], untilIf: not event.implode}
  mass-heal:
    extends: heal
    level: 9
    range: ranged closeRange
    target: up to (casterLevel) creatures
    effect:
      - {heal: "10 * min(casterLevel, 25)"}
      - remove:
          [blinded, confused, dazed, dazzled, deafened, exhausted, fatigued, nauseated, sickened, stunned,
           str-damage, dex-damage, con-damage, int-damage, wis-damage, cha-damage]
  mass-hold-monster: {extends: hold-monster, level: 9, range: burst 15 ft within mediumRange, target: each enemy}
  meteor-swarm:
    unmodelled: [Aiming a meteor at a creature]
    level: 9
    keywords: [evocation]
    action: standard
    range: burst 40 ft within longRange
    times: 4
    save: reflex vs castingDc
    fail: 6d6 fire
    success: half
  power-word-kill:
    level: 9
    keywords: [enchantment, death, mind-affecting, sight]
    range: ranged closeRange
    requires: target.hp <= 100 and not target.undead and not target.construct
    effect: die
  wail-of-the-banshee:
    level: 9
    keywords: [necromancy, death]
    range: burst 40 ft within closeRange
    requires: not target.undead and not target.construct and target is not self
    save: fortitude vs castingDc
    fail: {do: die, if: not (target.undead or target.construct) and target is not self}
  weird:
    extends: phantasmal-killer
    level: 9
    range: burst 15 ft within mediumRange
    target: each enemy
    fail: {use: die-of-terror}

powers:
  bend-will: {keywords: [no-resistance], target: target, save: will vs castingDc - 2, fail: {apply: controlled}}
  snuff-out: {extends: die-of-fright, success: 3d6 + casterLevel}
  lightning-arc:
    save: reflex vs castingDc
    fail: (min(casterLevel, 20))d6 / 2 electricity
    success: half
  crumble:
    keywords: [no-resistance]
    target: target
    save: fortitude vs castingDc
    fail: (2 * min(casterLevel, 20))d6
    success: 5d6
    effect: {do: die, if: target.hp <= 0}
  crumble-undead:
    description: The undead pass every other Fortitude save, so the caster rolls this one, at the same odds.
    keywords: [no-resistance]
    target: target
    check: castingDc vs 22 + target.saves.fortitude
    hit: (2 * min(casterLevel, 20))d6
    miss: 5d6
  grievous-wounds:
    keywords: [no-resistance]
    target: target
    save: will vs castingDc
    fail: min(10 * min(casterLevel, 15), target.hp - 1) negative
    success: min(5 * min(casterLevel, 15), target.hp - 1) negative
  die-of-terror:
    extends: die-of-fright
    success: [3d6, {apply: stunned, until: 1 round}, {apply: str-damage, value: 1d4}]

conditions:
  harmless-animal:
    cannot: [act, react, flank, make opportunity attacks]
    until: cured
  feebleminded:
    cannot: [spell]
    until: end of day
    modifiers: [{set: 1, to: [int, cha]}]
  righteous-5: {reduction: 5/evil}
  righteous-10: {reduction: 10/evil}
  righteous-15: {reduction: 15/evil}
  heroic:
    immune: [fear]
    modifiers: [{add: +4, to: [attack, saves], type: morale}]
  capering:
    cannot: [act, react, move, make opportunity attacks]
    modifiers: [{add: -4, to: ac}, {add: -10, to: saves.reflex}, {set: 0, to: shield}]
  imploding:
    powers:
      implode:
        keywords: [spell-effect, evocation, sight]
        range: ranged closeRange
        requires: not target.incorporeal
        save: fortitude vs castingDc + 9
        fail: die
