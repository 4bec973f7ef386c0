# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
# How monsters hold, entangle and swallow.

traits:
  grasping:
    description: >-
      For one whose attacks use grab or grab-and-restrain. It makes self.keeping-hold the number of creatures that it
      has in its grasp. The stat escapeDc is the DC to get free.
    powers:
      keep-hold:
        action: none
        trigger: start of your turn
        range: ranged 120 ft
        target: each enemy
        requires: target.grappled by you
        effect: {apply: keeping-hold, value: targets, target: self}
  swallowing:
    description: "For one that applies swallowed. The value is the d6s of acid that its victim takes: {apply: swallowed 6}."
    powers: [digest, digest-fallen]
  regurgitating:
    description: >-
      When a turn's damage from inside it uses up the resource gut, it must save against the stat regurgitateDc or bring
      up all that it has swallowed.
    stats: {regurgitateDc: 8 + proficiency + con}
    resources: {gut: 30/turn}
    powers:
      gut-wound:
        action: none
        trigger: you take damage
        requires: event.attacker.swallowed by you
        range: personal
        effect: {spend: {gut: "min(self.gut, event.damage)"}}
      regurgitate:
        action: none
        trigger: end of an enemy's turn
        requires: self.gut = 0
        range: personal
        save: con vs regurgitateDc
        fail:
          - {remove: swallowed, each: self is creator, target: each enemy within 30 ft}
          - {remove: swallowed, each: self is creator, target: each dying enemy within 30 ft}
          - {remove: gorged}

powers:
  grab:
    description: What a hit does to hold its target. See the trait grasping.
    requires: not target.grappled by you
    effect:
      - {apply: grappled, until: you are incapacitated}
      - {apply: keeping-hold, target: self, if: target.grappled by you}
  grab-and-restrain:
    description: As grab, and the target is restrained until it escapes.
    requires: not target.grappled by you
    effect:
      - {apply: grappled, until: you are incapacitated, onEnd: {remove: restrained, each: self is creator}}
      - {apply: restrained, until: you are incapacitated, if: target.grappled by you}
      - {apply: keeping-hold, target: self, if: target.grappled by you}
  digest:
    description: Part of the trait swallowing.
    action: none
    trigger: start of your turn
    range: ranged 30 ft
    target: each enemy
    requires: target.swallowed by you
    effect: [(target.swallowed)d6 acid, {apply: gorged, target: self}]
  digest-fallen:
    description: Part of the trait swallowing.
    extends: digest
    target: each dying enemy

conditions:
  keeping-hold:
    stacks: true
    until: start of your next turn
  swallowed:
    description: Inside its creator. It comes out prone.
    includes: [enclosed, blinded, restrained]
    until: you are slain
    onEnd: {apply: prone}
  gorged:
    description: It has a creature inside it.
    until: start of your next turn
  caught-fast:
    description: Restrained until it passes a Strength check, as an action. Its value is the DC.
    includes: [restrained]
    powers:
      burst-free: {range: personal, check: str vs self.caught-fast, hit: {remove: caught-fast}}
  engulfed:
    description: Inside its creator until it passes a Strength check, as an action. Its value is the DC.
    includes: [enclosed, restrained]
    until: you are slain
    powers:
      struggle-out: {range: personal, check: str vs self.engulfed, hit: {remove: engulfed}}
  clung-to:
    description: Its creator clings to it until it passes a Strength check, as an action. Its value is the DC.
    until: you are incapacitated
    onEnd: {remove: blinded, each: self is creator}
    powers:
      tear-off: {range: personal, check: str vs self.clung-to, hit: {remove: clung-to}}
