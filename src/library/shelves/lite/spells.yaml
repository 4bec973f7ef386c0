# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# The text leaves these out, so they are critlab's own, on the scale of the System Reference Document 3.5.
# They are paid for from the resource `spells`, and take no slot.

spells:
  spark: {level: 0, range: ranged 60 ft, attack: magic vs magicDc, hit: (1 + level / 4)d6 electricity}
  cure: {level: 1, keywords: [healing], cost: {spells: 1}, effect: {heal: (1 + level / 3)d8 + level}}
  bless:
    level: 1
    cost: {spells: 1}
    range: close burst 30 ft
    target: you and each ally
    effect: {modifier: {add: 1 + level / 5, to: [melee, missile, damageBonus]}}
  wrath:
    level: 1
    cost: {spells: 1}
    range: ranged 30 ft
    save: magic vs magicDc
    fail: (2 + level / 3)d6 holy
    success: half
  magic-missile: {level: 1, keywords: [sight], cost: {spells: 1}, range: ranged 100 ft, effect: (2 + level / 2)d4 force}
  sleep:
    level: 1
    cost: {spells: 1}
    range: burst 10 ft within 60 ft
    save: magic vs magicDc
    fail: {apply: slumbering, until: [3 rounds, it takes damage], if: target.level <= 4 and not target.undead}
  mage-armour: {level: 1, cost: {spells: 1}, range: personal, effect: {modifier: {add: +4, to: ac}}}
  curse:
    level: 2
    cost: {spells: 1}
    range: ranged 30 ft
    save: magic vs magicDc
    fail: {modifier: {add: -4, to: [melee, missile, ac]}, until: 3 rounds}
  fireball:
    level: 3
    cost: {spells: 3}
    range: burst 20 ft within 150 ft
    save: magic vs magicDc
    fail: (level)d6 fire
    success: half
  lightning-bolt:
    level: 4
    cost: {spells: 2}
    range: line 60 ft
    save: magic vs magicDc
    fail: (level - 1)d6 electricity
    success: half
  mass-cure:
    level: 4
    keywords: [healing]
    cost: {spells: 3}
    range: close burst 30 ft
    target: you and each ally
    effect: {heal: 2d8 + level}

conditions:
  slumbering: {cannot: [act, react, move]}
