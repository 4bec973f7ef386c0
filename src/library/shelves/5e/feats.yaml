# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

traits:
  grappler:
    description: The feat. Advantage against one that it grapples, and an action to pin it.
    modifiers: [{advantage: attack, if: target.grappled by you}]
    powers:
      pin:
        requires: target.grappled by you and not target.restrained
        opposed: athletics vs max(athletics, acrobatics)
        hit:
          - {apply: pinned-down, until: [you are incapacitated, it uses a power], untilIf: not self.grappled}
          - {apply: pinned-down, target: self, until: end of your next turn}

  archery:
    description: A fighting style, for what is shot and not thrown.
    modifiers:
      archery: {add: +2, to: attack, if: event.weapon and event.ranged and not event.thrown}
  defense:
    description: A fighting style, for one who wears armour.
    modifiers:
      defense: {add: +1, to: ac}
  dueling:
    description: A fighting style, for one who holds no second weapon.
    modifiers:
      dueling: {add: +2, to: damage, if: event.weapon and event.melee and not event.two-handed}
  protection:
    description: A fighting style, for one who holds a shield.
    powers:
      protect:
        action: reaction
        trigger: an ally would be attacked
        range: melee 5 ft
        effect: {modifier: {disadvantage: attacksAgainst}, until: end of event}
  two-weapon-fighting:
    description: A fighting style.
    modifiers:
      two-weapon-fighting: {add: "max(0, max(str, dex))", to: damage, if: event.off-hand-attack}

conditions:
  pinned-down:
    description: The one who is pinned has it until it escapes, and the one who pins until the end of its next turn.
    includes: [restrained]
