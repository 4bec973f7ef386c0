# A houndmaster, his hound and a frost witch hold a yard. Everyone has three points a turn, and the third is the choice:
# a shield bash, an off-hand stab, a word of healing, a command to the hound, or one great spell for all three.
# The witch's cold takes that point away.
#   critlab run scenarios/action-points-kennel-yard.yaml
#   critlab replay scenarios/action-points-kennel-yard.yaml
# What is "no action twice in a turn" worth?
#   critlab run scenarios/action-points-kennel-yard.yaml --set rules.repeatPowers=true
name: The kennel yard
rules: action-points
params: {level: 3}

creatures:
  # A companion acts straight after its master, and only dodges unless he spends a point on a command.
  hound: {extends: war-hound, companionOf: houndmaster}

# One character is 5 feet: # is wall, ~ is mud, and a letter is where someone starts.
map: |
  .......#.........
  .......#....##.X.
  ..R.......T.##...
  .....~~....H.....
  .W.F.~~.....M..I.
  ..C...~..........
  ..........T.##...
  .......#....##...
  .......#.........

sides:
  heroes:
    fighter: {at: F}
    rogue: {at: R}
    cleric: {at: C}
    wizard: {at: W}
  monsters:
    houndmaster: {at: M}
    hound: {at: H}
    frost-witch: {at: I}
    cutthroat: {at: T}
    crossbowman: {at: X}
