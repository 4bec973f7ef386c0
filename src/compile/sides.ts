// Who fights: one group for each side and kind of creature, however many encounters it is in.

import { MOST_CREATURES } from "../engine/limit.js";
import type { Style } from "../engine/program.js";
import type { Scenario, SideMember } from "../scenario/schema/index.js";
import type { Build } from "./build.js";
import { whole } from "./formula/formulas.js";
import { GroupBuilder } from "./group-builder.js";
import { setupScope } from "./scope.js";
import { type At, at, entries, field, type Index, keyOf, type Named, namesIn, refuse, unknown } from "./written.js";

export interface Lineup {
  index: number;
  name: string;
  key: string;
  style?: Style;
}

export interface Member extends Named<Exclude<SideMember, string | number>> {
  side: Lineup;
  /** Whether it goes through a whole day. */
  isLasting: boolean;
  /** Absent until a drawn map gives it. */
  count?: number;
  letter?: At<string>;
  /** -1 until it has joined. */
  group: number;
}

export class Sides {
  readonly all = new Map<string, Lineup>();
  private readonly styles: Index<Style>;

  constructor(private readonly build: Build) {
    this.styles = build.problems.index(entries(field(build.catalogue.root, "styles")));
  }

  find({ value, path }: At<string>): Lineup {
    return this.all.get(keyOf(value)) ?? unknown(path, "side", value, namesIn(this.all));
  }

  checkStyles(): void {
    this.build.problems.each([...this.styles.values()], ({ name, path }) => this.find(at(name, path)));
  }

  read(written: At<Scenario["sides"]> | undefined, isLasting: boolean): Member[] {
    const { problems } = this.build;
    return [...problems.index(entries(written)).values()].flatMap((members) => {
      const { name, key } = members;
      const side = this.all.get(key) ?? { index: this.all.size, name, key, style: this.styles.get(key)?.value };
      this.all.set(key, side);
      return [...problems.index(entries(members)).values()].map((member) => this.member(member, side, isLasting));
    });
  }

  /** Puts it in `build.builders`. */
  join(member: Member): void {
    const { build } = this;
    const { name, path, side, count = 0 } = member;
    const sheet = build.catalogue.sheet(at(name, path));
    if (count === 0) return;
    const style = field(member, "style") ?? field(sheet.creature, "style");
    const known = build.builders.find((each) => each.side === side && each.sheet === sheet);
    const builder = known ?? new GroupBuilder(build, sheet, side);
    const chosen = style?.value ?? side.style ?? "focused";
    if (known?.lasts)
      refuse(
        path,
        `${sheet.name} already goes through the whole day on the side of ${side.name}`,
        `To place it, write "at" in the top-level sides. Give newcomers a name of their own, as in creatures: {other-${sheet.key}: {extends: ${sheet.name}}}.`,
      );
    if (known && known.style !== chosen)
      refuse(
        path,
        `${sheet.name} is ${chosen} here, but ${known.style} in an earlier encounter`,
        `Use one style, or make a second creature that extends ${sheet.name}.`,
      );
    if (style && !builder.isPlayed && !build.catalogue.loaded.isBuiltIn(style.path))
      refuse(
        style.path,
        `${sheet.name} has tactics, so a style would change nothing`,
        "Remove the style, end the tactics with auto, or remove them: an inherited list goes with tactics: null.",
      );
    builder.style = chosen;
    builder.lasts = member.isLasting;
    builder.count = Math.max(builder.count, count);
    member.group = known ? build.builders.indexOf(known) : build.builders.push(builder) - 1;
  }

  private member(written: Named<SideMember>, side: Lineup, isLasting: boolean): Member {
    const { value, path } = written;
    const long = { ...written, value: typeof value === "object" ? value : {} };
    const amount = typeof value === "object" ? field(long, "count") : at(value, path);
    const letter = field(long, "at");
    const count = amount ? whole(setupScope(this.build), amount, "A count", 0, MOST_CREATURES) : letter ? undefined : 1;
    return { ...long, side, isLasting, count, letter, group: -1 };
  }
}
