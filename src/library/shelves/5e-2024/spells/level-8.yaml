# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

spells:
  animal-shapes:
    description: It makes hippopotamuses of its caster's allies.
    level: 8
    keywords: [transmutation, sight]
    range: ranged 30 ft
    target: each ally
    effect:
      - {become: hippopotamus, keeps: [hp, saves.int, saves.wis, saves.cha]}
      - {tempHp: 82}

  befuddlement:
    level: 8
    keywords: [enchantment, sight]
    range: ranged 150 ft
    save: int vs spellDc
    fail: [10d12 psychic, {apply: mind-shattered}]
    success: half

  earthquake:
    description: It goes on shaking those whom it first caught. Its caster opens no fissures.
    level: 8
    keywords: [transmutation]
    range: burst 100 ft within 500 ft
    effect:
      - {zone: {terrain: difficult}, until: [concentration, 1 minute]}
      - {apply: on-shaking-ground, until: [concentration, 1 minute]}
      - {use: tremor, if: not (target.aloft or target.hovering)}
      - {apply: shaking-the-earth, target: self, until: [concentration, 1 minute]}

  holy-aura:
    description: Those who are in the aura when it is cast are taken to stay in it.
    level: 8
    keywords: [abjuration]
    range: close burst 30 ft
    target: you and each ally
    effect: {apply: bathed-in-holy-light, until: [concentration, 1 minute]}

  power-word-stun:
    level: 8
    keywords: [enchantment, sight]
    range: ranged 60 ft
    effect:
      - {apply: stunned, if: target.hp <= 150, until: save ends, save: con vs spellDc}
      - {modifier: {atMost: 0, to: speed}, if: target.hp > 150, until: start of your next turn}

powers:
  tremor:
    action: none
    keywords: [magical]
    range: ranged 1000 ft
    target: target
    save: dex vs spellDc
    fail: [{apply: prone}, {apply: jarred, if: target.concentrating}, {remove: jarred, target: target}]

conditions:
  dazzled-by-holy-light: {includes: [blinded], until: end of its next turn}
