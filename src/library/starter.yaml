# A critlab scenario. Play it with:   critlab run THIS-FILE --report report.html
# Watch one fight, roll by roll:      critlab replay THIS-FILE --combat 1
# Indent with spaces, and put a space after every colon. Anything after a # is a comment.
name: Two guards against a wolf pack
rules: 5e

# Numbers that any formula can use. Try another without editing the file: --set params.wolves=6
params:
  wolves: 4

creatures:
  guard:
    hero: true                  # heroes make death saves; others die at 0 hit points
    hp: 28
    ac: 16
    initiative: +1
    powers:
      spear: {attack: +5, hit: 1d8+3 piercing}
      second-wind:
        action: bonus
        usage: encounter        # once a fight; also 3/day or recharge 5
        range: personal
        effect: {heal: 1d10+3}
    # A priority list: the first line that applies is used, then the list is read again.
    tactics:
      - {use: second-wind, if: self.hp < self.maxHp / 2}
      - {use: spear, target: weakest enemy}

  wolf:
    hp: 2d8+2                   # dice are rolled anew for each wolf in each fight
    ac: 13
    initiative: +2
    powers:
      bite: {attack: +4, hit: 2d4+2 piercing}
    tactics:
      - {use: bite, target: random enemy}

# Who fights whom, and how many of each.
sides:
  heroes: {guard: 2}
  monsters: {wolf: wolves}
