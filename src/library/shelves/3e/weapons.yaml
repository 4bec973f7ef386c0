# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# For Medium wielders. A weapon of two damage types has the first.

weapons:
  # Simple
  dagger: {damage: 1d4 piercing, critical: 19-20, keywords: [light]}
  thrown-dagger: {damage: 1d4 piercing, critical: 19-20, range: ranged 10/50 ft, keywords: [thrown]}
  punching-dagger: {damage: 1d4 piercing, critical: x3, keywords: [light]}
  spiked-gauntlet: {damage: 1d4 piercing, keywords: [light]}
  light-mace: {damage: 1d6 bludgeoning, keywords: [light]}
  sickle: {damage: 1d6 slashing, keywords: [light]}
  club: {damage: 1d6 bludgeoning}
  thrown-club: {damage: 1d6 bludgeoning, range: ranged 10/50 ft, keywords: [thrown]}
  heavy-mace: {damage: 1d8 bludgeoning}
  morningstar: {damage: 1d8 bludgeoning}
  shortspear: {damage: 1d6 piercing}
  thrown-shortspear: {damage: 1d6 piercing, range: ranged 20/100 ft, keywords: [thrown]}
  longspear: {damage: 1d8 piercing, critical: x3, hands: 2, keywords: [reach]}
  quarterstaff: {damage: 1d6 bludgeoning, hands: 2}
  quarterstaff-other-end: {damage: 1d6 bludgeoning, keywords: [double]}
  spear: {damage: 1d8 piercing, critical: x3, hands: 2}
  thrown-spear: {damage: 1d8 piercing, critical: x3, range: ranged 20/100 ft, keywords: [thrown]}
  heavy-crossbow: {damage: 1d10 piercing, critical: 19-20, range: ranged 120/1200 ft, keywords: [crossbow, slow-loading]}
  light-crossbow: {damage: 1d8 piercing, critical: 19-20, range: ranged 80/800 ft, keywords: [crossbow, loading]}
  dart: {damage: 1d4 piercing, range: ranged 20/100 ft, keywords: [thrown]}
  javelin: {damage: 1d6 piercing, range: ranged 30/150 ft, keywords: [thrown]}
  sling: {damage: 1d4 bludgeoning, range: ranged 50/500 ft, keywords: [thrown, loading]}
  # Martial
  throwing-axe: {damage: 1d6 slashing, keywords: [light]}
  thrown-axe: {damage: 1d6 slashing, range: ranged 10/50 ft, keywords: [thrown]}
  light-hammer: {damage: 1d4 bludgeoning, keywords: [light]}
  thrown-light-hammer: {damage: 1d4 bludgeoning, range: ranged 20/100 ft, keywords: [thrown]}
  handaxe: {damage: 1d6 slashing, critical: x3, keywords: [light]}
  kukri: {damage: 1d4 slashing, critical: 18-20, keywords: [light]}
  light-pick: {damage: 1d4 piercing, critical: x4, keywords: [light]}
  sap: {damage: 1d6 subdual, keywords: [light]}
  short-sword: {damage: 1d6 piercing, critical: 19-20, keywords: [light]}
  battleaxe: {damage: 1d8 slashing, critical: x3}
  flail: {damage: 1d8 bludgeoning}
  longsword: {damage: 1d8 slashing, critical: 19-20}
  heavy-pick: {damage: 1d6 piercing, critical: x4}
  rapier: {damage: 1d6 piercing, critical: 18-20, keywords: [finessable]}
  scimitar: {damage: 1d6 slashing, critical: 18-20}
  trident: {damage: 1d8 piercing}
  thrown-trident: {damage: 1d8 piercing, range: ranged 10/50 ft, keywords: [thrown]}
  warhammer: {damage: 1d8 bludgeoning, critical: x3}
  falchion: {damage: 2d4 slashing, critical: 18-20, hands: 2}
  glaive: {damage: 1d10 slashing, critical: x3, hands: 2, keywords: [reach]}
  greataxe: {damage: 1d12 slashing, critical: x3, hands: 2}
  greatclub: {damage: 1d10 bludgeoning, hands: 2}
  heavy-flail: {damage: 1d10 bludgeoning, critical: 19-20, hands: 2}
  greatsword: {damage: 2d6 slashing, critical: 19-20, hands: 2}
  guisarme: {damage: 2d4 slashing, critical: x3, hands: 2, keywords: [reach]}
  halberd: {damage: 1d10 piercing, critical: x3, hands: 2}
  lance: {damage: 1d8 piercing, critical: x3, hands: 2, keywords: [reach]}
  ranseur: {damage: 2d4 piercing, critical: x3, hands: 2, keywords: [reach]}
  scythe: {damage: 2d4 piercing, critical: x4, hands: 2}
  longbow: {damage: 1d8 piercing, critical: x3, range: ranged 100/1000 ft, keywords: [bow]}
  composite-longbow: {damage: 1d8 piercing, critical: x3, range: ranged 110/1100 ft, keywords: [bow, mighty]}
  shortbow: {damage: 1d6 piercing, critical: x3, range: ranged 60/600 ft, keywords: [bow]}
  composite-shortbow: {damage: 1d6 piercing, critical: x3, range: ranged 70/700 ft, keywords: [bow, mighty]}
  # Exotic
  kama: {damage: 1d6 slashing, keywords: [light]}
  nunchaku: {damage: 1d6 bludgeoning, keywords: [light]}
  sai: {damage: 1d4 bludgeoning, keywords: [light]}
  thrown-sai: {damage: 1d4 bludgeoning, range: ranged 10/50 ft, keywords: [thrown]}
  siangham: {damage: 1d6 piercing, keywords: [light]}
  bastard-sword: {damage: 1d10 slashing, critical: 19-20}
  dwarven-waraxe: {damage: 1d10 slashing, critical: x3}
  whip: {damage: 1d3 subdual, range: melee 15 ft, keywords: [finessable]}
  orc-double-axe: {damage: 1d8 slashing, critical: x3, hands: 2}
  orc-double-axe-other-end: {damage: 1d8 slashing, critical: x3, keywords: [double]}
  spiked-chain: {damage: 2d4 piercing, hands: 2, keywords: [finessable, reach]}
  dire-flail: {damage: 1d8 bludgeoning, hands: 2}
  dire-flail-other-end: {damage: 1d8 bludgeoning, keywords: [double]}
  gnome-hooked-hammer: {damage: 1d8 bludgeoning, critical: x3, hands: 2}
  gnome-hooked-hammer-other-end: {damage: 1d6 piercing, critical: x4, keywords: [double]}
  two-bladed-sword: {damage: 1d8 slashing, critical: 19-20, hands: 2}
  two-bladed-sword-other-end: {damage: 1d8 slashing, critical: 19-20, keywords: [double]}
  dwarven-urgrosh: {damage: 1d8 slashing, critical: x3, hands: 2}
  dwarven-urgrosh-other-end: {damage: 1d6 piercing, critical: x3, keywords: [double]}
  bolas: {damage: 1d4 subdual, range: ranged 10/50 ft, keywords: [thrown]}
  hand-crossbow: {damage: 1d4 piercing, critical: 19-20, range: ranged 30/300 ft, keywords: [crossbow, loading]}
  repeating-heavy-crossbow: {damage: 1d10 piercing, critical: 19-20, range: ranged 120/1200 ft, keywords: [crossbow]}
  repeating-light-crossbow: {damage: 1d8 piercing, critical: 19-20, range: ranged 80/800 ft, keywords: [crossbow]}
  shuriken: {damage: 1d2 piercing, range: ranged 10/50 ft, keywords: [thrown]}
