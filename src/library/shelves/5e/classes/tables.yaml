# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

params:
  # 0 takes the heroes' magic weapons away.
  magicWeapons: 1

tables:
  # The book hands out no treasure by level. This is one step for each tier of play.
  magicWeaponBonus: {1: 0, 5: 1, 11: 2, 17: 3}
  cantripDice: {1: 1, 5: 2, 11: 3, 17: 4}
  firstSlots: {1: 2, 2: 3, 3: 4}
  secondSlots: {1: 0, 3: 2, 4: 3}
  thirdSlots: {1: 0, 5: 2, 6: 3}
  fourthSlots: {1: 0, 7: 1, 8: 2, 9: 3}
  fifthSlots: {1: 0, 9: 1, 10: 2, 18: 3}
  sixthSlots: {1: 0, 11: 1, 19: 2}
  seventhSlots: {1: 0, 13: 1, 20: 2}
  eighthSlots: {1: 0, 15: 1}
  ninthSlots: {1: 0, 17: 1}
  pactSlots: {1: 1, 2: 2, 11: 3, 17: 4}
  pactSlotLevel: {1: 1, 3: 2, 5: 3, 7: 4, 9: 5}

traits:
  full-caster:
    description: The spell slots of a bard, cleric, druid, sorcerer or wizard.
    resources:
      slot1: firstSlots(level)
      slot2: secondSlots(level)
      slot3: thirdSlots(level)
      slot4: fourthSlots(level)
      slot5: fifthSlots(level)
      slot6: sixthSlots(level)
      slot7: seventhSlots(level)
      slot8: eighthSlots(level)
      slot9: ninthSlots(level)
  half-caster:
    description: The spell slots of a paladin or ranger.
    resources:
      slot1: firstSlots(ceil(level / 2)) * (level >= 2)
      slot2: secondSlots(ceil(level / 2))
      slot3: thirdSlots(ceil(level / 2))
      slot4: fourthSlots(ceil(level / 2))
      slot5: fifthSlots(ceil(level / 2))
  pact-magic:
    description: A warlock's few slots, all of one level, which a short rest gives back.
    resources:
      slot1: (pactSlots(level) * (pactSlotLevel(level) = 1))/short rest
      slot2: (pactSlots(level) * (pactSlotLevel(level) = 2))/short rest
      slot3: (pactSlots(level) * (pactSlotLevel(level) = 3))/short rest
      slot4: (pactSlots(level) * (pactSlotLevel(level) = 4))/short rest
      slot5: (pactSlots(level) * (pactSlotLevel(level) = 5))/short rest
