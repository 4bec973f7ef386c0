// A scenario's one fight, or the fights of its day.

import { MOST_CREATURES } from "../engine/limit.js";
import type { Encounter, GroupPlan, Program } from "../engine/program.js";
import { MAX_ENCOUNTERS, MAX_FIGHTS } from "../scenario/limits.js";
import type { WrittenEncounter } from "../scenario/schema/index.js";
import type { Build } from "./build.js";
import { Deployment } from "./field/site.js";
import { whole } from "./formula/formulas.js";
import { setupScope } from "./scope.js";
import { type Member, Sides } from "./sides.js";
import { at, field, items, keyOf, type Named, refuse, words } from "./written.js";

interface Fight {
  written: Named<Partial<WrittenEncounter>>;
  site: Deployment;
  members: Member[];
}

interface Schedule extends Pick<Program, "sides" | "encounters" | "isDay"> {
  /** Where a creature starts depends on how it fights, so this comes last. */
  deploy(groups: GroupPlan[]): void;
}

function listed({ catalogue, problems }: Build): Fight["written"][] {
  const day = field(catalogue.root, "encounters");
  if (day && (day.value.length === 0 || day.value.length > MAX_ENCOUNTERS))
    problems.add(
      day.path,
      `A day cannot have ${day.value.length} encounters`,
      `List from 1 to ${MAX_ENCOUNTERS}; "repeat" plays one several times.`,
    );
  const named = (
    day ? items<Partial<WrittenEncounter>>(day).slice(0, MAX_ENCOUNTERS) : [at<Partial<WrittenEncounter>>({}, [])]
  ).map((each, index) => {
    const name = String(each.value.name ?? `encounter-${index + 1}`);
    return { ...each, name, key: keyOf(name) };
  });
  problems.index(named);
  return named;
}

function checkNumbers({ problems }: Build, { written, members }: Fight): void {
  const path = [...written.path, "sides"];
  const total = members.reduce((sum, { count }) => sum + (count ?? 0), 0);
  if (new Set(members.filter(({ count }) => count !== 0).map(({ side }) => side)).size < 2)
    problems.add(
      path,
      "A fight needs at least two sides with creatures",
      "Write, say, sides: {heroes: {knight: 1}, monsters: {orc: 2}}.",
    );
  if (total > MOST_CREATURES)
    problems.add(
      path,
      `These ${total.toLocaleString("en")} creatures pass the limit of ${MOST_CREATURES.toLocaleString("en")}`,
      "Use fewer.",
    );
}

function checkDay({ problems }: Build, party: Member[], encounters: Encounter[]): void {
  if (party.every(({ count }) => count === 0))
    problems.add(["sides"], "Nobody goes through this day", "Put the party under the top-level sides.");
  for (const { value, path, side } of party)
    if (value.surprised)
      problems.add(
        [...path, "surprised"],
        "This does not say in which encounter they are surprised",
        `Write surprised: [${side.name}] on that encounter.`,
      );
  const fights = encounters.reduce((sum, { repeat }) => sum + repeat, 0);
  if (fights > MAX_FIGHTS)
    problems.add(
      ["encounters"],
      `These ${fights.toLocaleString("en")} fights pass the limit of ${MAX_FIGHTS.toLocaleString("en")} for a day`,
      "Repeat them less often.",
    );
}

function encounterOf(build: Build, sides: Sides, { written, site, members }: Fight): Encounter {
  const { problems, setting } = build;
  const { rest = "none" } = written.value;
  const repeat = field(written, "repeat");
  const surprised = problems.each(words(field(written, "surprised")), (word) => {
    const side = sides.find(word);
    return members.some((member) => member.side === side)
      ? side
      : refuse(word.path, `${side.name} is not in this encounter`, "Name a side that is.");
  });
  const units = members.flatMap(({ group, count = 0, side, value }) =>
    group < 0 ? [] : { group, count, squares: [], surprised: value.surprised ?? surprised.includes(side) },
  );
  setting.surprise ||= units.some((unit) => unit.surprised);
  if (rest !== "none") setting[`${rest}Rest`] = true;
  return {
    name: written.name,
    map: site.isMap ? (site.drawing?.field ?? { width: 0, height: 0, ground: [] }) : null,
    units,
    repeat: repeat ? whole(setupScope(build), repeat, "repeat", 1, MAX_FIGHTS) : 1,
    rest,
  };
}

/** Puts everyone who starts a fight in `build.builders`. */
export function schedule(build: Build): Schedule {
  const { problems } = build;
  const { root } = build.catalogue;
  const isDay = root.value.encounters !== undefined;
  const sides = new Sides(build);
  const party = sides.read(field(root, "sides"), true);
  const usual = new Deployment(build, field(root, "map"));
  const fights = listed(build).map((written): Fight => {
    const map = field(written, "map");
    const members = [...party, ...sides.read(field(written, "sides"), false)];
    const site = map ? new Deployment(build, map) : usual;
    site.host(members);
    return { written, site, members };
  });
  for (const site of new Set(fights.map((fight) => fight.site))) site.checkNames();
  const everyone = [...new Set(fights.flatMap(({ members }) => members))];
  for (const { count, letter } of problems.any ? [] : everyone)
    if (count === undefined && letter)
      problems.add(
        letter.path,
        `There is no drawn map to find ${letter.value} on`,
        'Draw one under "map: |", or give a count.',
      );
  problems.each(everyone, (member) => sides.join(member));
  sides.checkStyles();
  for (const fight of fights) checkNumbers(build, fight);
  const encounters = fights.map((fight) => encounterOf(build, sides, fight));
  if (isDay) checkDay(build, party, encounters);
  return {
    sides: [...sides.all.values()].map(({ name }) => name),
    encounters,
    isDay,
    deploy: (groups) =>
      fights.forEach(({ written, site, members }, index) => {
        problems.attempt(written.path, undefined, () => site.deploy(encounters[index], members, groups));
      }),
  };
}
