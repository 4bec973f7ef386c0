# The library's party breaks into a crypt. What Definition adds to the third edition:
# - a swift action each turn (feint, healing word, evil eye), which an immediate action (shield) uses up;
# - weaknesses: holy damage hurts the hulk and the hounds more, while the hulk's reduction blunts weapons;
# - current scores drive everything, so the hexer's withering weakens both attacks and damage.
# Try --set params.level=5
name: The hexer's crypt
rules: definition
params: {level: 4}

sides:
  heroes:
    fighter: {at: F}
    rogue: {at: R}
    cleric: {at: C}
    wizard: {at: W}
  cult:
    hexer: {at: H}
    grave-hulk: {at: G}
    ember-hound: {at: E}
    cultist: {at: U}

map: |
  ###.......E...###
  ###..#....#.U.###
  ..R..............
  W..F....~~.G...H.
  ..C.....~~.......
  ............U....
  ###..#....#...###
  ###.......E...###
