# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

tables:
  # Every hero starts with 16, 14 and 14 where it needs them most, or near it. Increases go to the main ability, then to
  # Constitution or to a second ability. The fighter and the rogue get some sooner.
  mainScore: {1: 16, 4: 18, 8: 20}
  casterCon: {1: 14, 12: 16, 16: 18, 19: 20}
  secondScore: {1: 14, 12: 16, 16: 18, 19: 20}
  channelDivinityUses: {1: 0, 2: 1, 6: 2, 18: 3}

traits:
  extra-attack: {stats: {extraAttacks: 1}}
  uncanny-dodge: {powers: [uncanny-dodge]}
  arcane-recovery:
    description: >-
      Once a day, a short rest gives back a slot of its highest level up to the fifth, and from level 11 a lower one too.
    extends: full-caster
    powers:
      recover-slots:
        action: none
        trigger: end of combat
        usage: daily
        requires: >-
          encountersLeft > 0 and self.standing and
          (level < 3) * (self.slot1 < 2) + (level >= 3 and level < 5) * (self.slot2 < secondSlots(level)) +
          (level >= 5 and level < 7) * (self.slot3 < thirdSlots(level)) +
          (level >= 7 and level < 9) * (self.slot4 < fourthSlots(level)) + (self.slot5 < fifthSlots(level)) > 0
        range: personal
        effect:
          apply: recovering-slots
          onEnd:
            gain:
              slot1: (ceil(level / 2) = 1) + (ceil(level / 2) = 6)
              slot2: (ceil(level / 2) = 2) + (ceil(level / 2) = 7)
              slot3: (ceil(level / 2) = 3) + (ceil(level / 2) = 8)
              slot4: (ceil(level / 2) = 4) + (ceil(level / 2) = 9)
              slot5: (level >= 9) + (level >= 19)
  natural-recovery: {extends: arcane-recovery}

powers:
  uncanny-dodge:
    action: reaction
    trigger: you would take damage
    requires: event.attack and event.hit
    range: personal
    effect: {modifier: {multiply: 0.5, to: damageTaken}, until: end of event}

conditions:
  recovering-slots:
    description: The next short rest gives it slots back.
    until: short rest
  turned-away:
    description: It loses its turns until it is hurt, but stays where it is.
    cannot: [act, react, approach creator]
    until: [1 minute, it takes damage]
