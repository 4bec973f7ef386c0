# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

tables:
  # Increases go to the main ability and then to a second. An epic boon takes the place of the last, and adds 1.
  boonScore: {1: 16, 4: 18, 8: 20, 19: 21}
  laterScore: {1: 14, 12: 16, 16: 18}

traits:
  half-caster:
    description: The spell slots of a paladin or ranger.
    resources:
      slot1: firstSlots(ceil(level / 2))
      slot2: secondSlots(ceil(level / 2))
      slot3: thirdSlots(ceil(level / 2))
      slot4: fourthSlots(ceil(level / 2))
      slot5: fifthSlots(ceil(level / 2))
  divine-channel:
    description: The stat channelUses says how many. A short rest gives one back.
    stats: {channelUses: 2}
    resources: {channel-divinity: channelUses}
    powers:
      regain-channel-divinity:
        action: none
        trigger: end of combat
        requires: encountersLeft > 0 and self.channel-divinity < channelUses and not self.divinity-returning
        range: personal
        effect: {apply: divinity-returning}
  potent-spellcasting:
    modifiers:
      potent-spellcasting: {add: wis, to: damage, if: event.cantrip}

conditions:
  divinity-returning: {until: short rest, onEnd: {gain: {channel-divinity: 1}}}
