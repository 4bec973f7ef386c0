# Thirty kinds of creature with long names that differ late, to try the layout of charts.
name: The long-expected battle at the gate of the drowned cathedral
rules: 5e
creatures:
  Ancient warden of the northern marches:
    { hp: 14, ac: 12, powers: { Sweeping cut of the falling autumn leaf: { attack: 3, hit: 1d6+1 } } }
  Ancient warden of the northern marshes:
    { hp: 21, ac: 13, powers: { Two-handed overhead blow with a rusted maul: { attack: 4, hit: 1d8+2 } } }
  Ancient keeper of the drowned cathedral gate:
    { hp: 28, ac: 14, powers: { Spear: { attack: 5, hit: 1d10+3 } } }
  Ancient outrider of the ninth imperial legion:
    { hp: 35, ac: 15, powers: { Sweeping cut of the falling autumn leaf: { attack: 6, hit: 1d12+1 } } }
  Ancient acolyte of the unblinking eye:
    { hp: 19, ac: 16, powers: { Two-handed overhead blow with a rusted maul: { attack: 3, hit: 1d6+2 } } }
  Ancient champion of the salt-mine rebellion:
    { hp: 26, ac: 12, powers: { Spear: { attack: 4, hit: 1d8+3 } } }
  Veteran warden of the northern marches:
    { hp: 33, ac: 13, powers: { Sweeping cut of the falling autumn leaf: { attack: 5, hit: 1d10+1 } } }
  Veteran warden of the northern marshes:
    { hp: 17, ac: 14, powers: { Two-handed overhead blow with a rusted maul: { attack: 6, hit: 1d12+2 } } }
  Veteran keeper of the drowned cathedral gate:
    { hp: 24, ac: 15, powers: { Spear: { attack: 3, hit: 1d6+3 } } }
  Veteran outrider of the ninth imperial legion:
    { hp: 31, ac: 16, powers: { Sweeping cut of the falling autumn leaf: { attack: 4, hit: 1d8+1 } } }
  Veteran acolyte of the unblinking eye:
    { hp: 15, ac: 12, powers: { Two-handed overhead blow with a rusted maul: { attack: 5, hit: 1d10+2 } } }
  Veteran champion of the salt-mine rebellion:
    { hp: 22, ac: 13, powers: { Spear: { attack: 6, hit: 1d12+3 } } }
  Half-starved warden of the northern marches:
    { hp: 29, ac: 14, powers: { Sweeping cut of the falling autumn leaf: { attack: 3, hit: 1d6+1 } } }
  Half-starved warden of the northern marshes:
    { hp: 36, ac: 15, powers: { Two-handed overhead blow with a rusted maul: { attack: 4, hit: 1d8+2 } } }
  Half-starved keeper of the drowned cathedral gate:
    { hp: 20, ac: 16, powers: { Spear: { attack: 5, hit: 1d10+3 } } }
  Half-starved outrider of the ninth imperial legion:
    { hp: 27, ac: 12, powers: { Sweeping cut of the falling autumn leaf: { attack: 6, hit: 1d12+1 } } }
  Half-starved acolyte of the unblinking eye:
    { hp: 34, ac: 13, powers: { Two-handed overhead blow with a rusted maul: { attack: 3, hit: 1d6+2 } } }
  Half-starved champion of the salt-mine rebellion:
    { hp: 18, ac: 14, powers: { Spear: { attack: 4, hit: 1d8+3 } } }
  Oath-bound warden of the northern marches:
    { hp: 25, ac: 15, powers: { Sweeping cut of the falling autumn leaf: { attack: 5, hit: 1d10+1 } } }
  Oath-bound warden of the northern marshes:
    { hp: 32, ac: 16, powers: { Two-handed overhead blow with a rusted maul: { attack: 6, hit: 1d12+2 } } }
  Oath-bound keeper of the drowned cathedral gate:
    { hp: 16, ac: 12, powers: { Spear: { attack: 3, hit: 1d6+3 } } }
  Oath-bound outrider of the ninth imperial legion:
    { hp: 23, ac: 13, powers: { Sweeping cut of the falling autumn leaf: { attack: 4, hit: 1d8+1 } } }
  Oath-bound acolyte of the unblinking eye:
    { hp: 30, ac: 14, powers: { Two-handed overhead blow with a rusted maul: { attack: 5, hit: 1d10+2 } } }
  Oath-bound champion of the salt-mine rebellion:
    { hp: 14, ac: 15, powers: { Spear: { attack: 6, hit: 1d12+3 } } }
  Moon-touched warden of the northern marches:
    { hp: 21, ac: 16, powers: { Sweeping cut of the falling autumn leaf: { attack: 3, hit: 1d6+1 } } }
  Moon-touched warden of the northern marshes:
    { hp: 28, ac: 12, powers: { Two-handed overhead blow with a rusted maul: { attack: 4, hit: 1d8+2 } } }
  Moon-touched keeper of the drowned cathedral gate:
    { hp: 35, ac: 13, powers: { Spear: { attack: 5, hit: 1d10+3 } } }
  Moon-touched outrider of the ninth imperial legion:
    { hp: 19, ac: 14, powers: { Sweeping cut of the falling autumn leaf: { attack: 6, hit: 1d12+1 } } }
  Moon-touched acolyte of the unblinking eye:
    { hp: 26, ac: 15, powers: { Two-handed overhead blow with a rusted maul: { attack: 3, hit: 1d6+2 } } }
  Moon-touched champion of the salt-mine rebellion:
    { hp: 33, ac: 16, powers: { Spear: { attack: 4, hit: 1d8+3 } } }
sides:
  The free companies of the northern marches:
    Ancient warden of the northern marches: 2
    Ancient warden of the northern marshes: 1
    Ancient keeper of the drowned cathedral gate: 1
    Ancient outrider of the ninth imperial legion: 1
    Ancient acolyte of the unblinking eye: 1
    Ancient champion of the salt-mine rebellion: 1
    Veteran warden of the northern marches: 1
    Veteran warden of the northern marshes: 2
    Veteran keeper of the drowned cathedral gate: 1
    Veteran outrider of the ninth imperial legion: 1
    Veteran acolyte of the unblinking eye: 1
    Veteran champion of the salt-mine rebellion: 1
    Half-starved warden of the northern marches: 1
    Half-starved warden of the northern marshes: 1
    Half-starved keeper of the drowned cathedral gate: 2
  The sworn host of the drowned cathedral:
    Half-starved outrider of the ninth imperial legion: 1
    Half-starved acolyte of the unblinking eye: 1
    Half-starved champion of the salt-mine rebellion: 1
    Oath-bound warden of the northern marches: 1
    Oath-bound warden of the northern marshes: 1
    Oath-bound keeper of the drowned cathedral gate: 1
    Oath-bound outrider of the ninth imperial legion: 2
    Oath-bound acolyte of the unblinking eye: 1
    Oath-bound champion of the salt-mine rebellion: 1
    Moon-touched warden of the northern marches: 1
    Moon-touched warden of the northern marshes: 1
    Moon-touched keeper of the drowned cathedral gate: 1
    Moon-touched outrider of the ninth imperial legion: 1
    Moon-touched acolyte of the unblinking eye: 2
    Moon-touched champion of the salt-mine rebellion: 1
