// Names of 5e spells that no shelf has.
import { keyOf } from "../../../block.js";

const keys = (names: string) => new Set(names.split(",").map(keyOf));

/** They inform, deceive the eye, travel, build, or take too long to cast in a fight. */
export const HARMLESS_SPELLS = keys(`
  alarm, animal messenger, animate dead, arcane eye, arcane lock, arcanist's magic aura, magic aura, astral projection,
  augury, awaken, beast sense, clairvoyance, clone, commune, commune with nature, comprehend languages,
  contact other plane, continual flame, ceremony, create water, find steed, planar ally, control weather, create food and water, create or destroy water, create undead,
  creation, dancing lights, darkvision, detect evil and good, detect magic, detect poison and disease, detect thoughts,
  disguise self, divination, dream, druidcraft, elementalism, fabricate, feather fall, find familiar, find the path,
  find traps, floating disk, forbiddance, geas, gentle repose, glibness, guards and wards, guidance, hallow,
  hallucinatory terrain, identify, illusory script, instant summons, jump, knock, legend lore, light,
  locate animals or plants, locate creature, locate object, mage hand, magic mouth, magnificent mansion, major image,
  mending, message, minor illusion, mirage arcane, move earth, nondetection, pass without trace, passwall,
  phantom steed, planar binding, prestidigitation, private sanctum, programmed illusion, project image,
  purify food and drink, raise dead, reincarnate, resurrection, scrying, secret chest, seeming, sending, sequester,
  silent image, speak with animals, speak with dead, speak with plants, spider climb, stone shape, telepathic bond,
  teleportation circle, thaumaturgy, tiny hut, tongues, transport via plants, true resurrection, unseen servant,
  water breathing, water walk, wind walk, zone of truth`);

/** These could change a fight. Knowing them tells where a name ends in a list without commas. */
export const OTHER_SPELLS = keys(`
  antipathy/sympathy, control water, daylight, enhance ability, enthrall, etherealness, gate, glyph of warding,
  goodberry, magic circle, meld into stone, prayer of healing, prismatic wall, regenerate, revivify, symbol, teleport,
  time stop, tree stride, wish, witch bolt`);
