// Where a fight takes place: on a drawn map, on an open field, or nowhere in particular.
import type { Encounter, GroupPlan } from "../../engine/program.js";
import type { Scenario } from "../../scenario/schema/index.js";
import type { Build } from "../build.js";
import { unitsInSquares } from "../formula/ranges.js";
import { setupScope } from "../scope.js";
import type { Member } from "../sides.js";
import { type At, at, byKey, keyOf, refuse } from "../written.js";
import { type Drawing, readDrawing, spot, WALL } from "./drawing.js";
import { claimLetters, placeOnLetters } from "./letters.js";
import { openField } from "./open-field.js";

export class Deployment {
  readonly drawing?: Drawing;
  private readonly apart?: At<number>;
  /** True even of a map that could not be read. */
  readonly isMap: boolean;
  private readonly claims = new Map<Member[], Map<string, Member[]>>();

  constructor(
    private readonly build: Build,
    written: At<NonNullable<Scenario["map"]>> | undefined,
  ) {
    this.isMap = written !== undefined && (typeof written.value !== "string" || keyOf(written.value) !== "none");
    if (!written || !this.isMap) return;
    const { value, path } = written;
    if (typeof value === "string")
      this.drawing = build.problems.attempt(path, undefined, () => readDrawing(at(value, path)));
    else this.apart = at(unitsInSquares(setupScope(build), at(value.apart, [...path, "apart"])), [...path, "apart"]);
  }

  /** Notes that these members fight here, which settles the counts that a drawing gives. */
  host(members: Member[]): void {
    const { setting, problems } = this.build;
    setting[this.isMap ? "map" : "noMap"] = true;
    if (!this.drawing) return;
    setting.walls ||= this.drawing.field.ground.includes(WALL);
    this.claims.set(members, claimLetters(problems, this.drawing, members));
  }

  checkLetters(): void {
    const { drawing, build } = this;
    // A letter that is left over is mostly the echo of another mistake.
    if (!drawing || build.problems.any || this.claims.size === 0) return;
    for (const [letter, [square]] of drawing.letters)
      if (![...this.claims.values()].some((claims) => claims.has(letter)))
        build.problems.add(
          drawing.path,
          `Nobody starts at the ${letter} in ${spot(drawing.field, square)} of this map`,
          `Give some creature {at: ${letter}}, or draw a . there.`,
        );
  }

  /** Gives the encounter its ground, and everyone a square. */
  deploy(encounter: Encounter, members: Member[], groups: GroupPlan[]): void {
    const { drawing, apart } = this;
    const claims = this.claims.get(members);
    if (drawing && claims) {
      const starts = new Map(
        [...placeOnLetters(drawing, claims, groups)].map(([{ group }, squares]) => [group, squares]),
      );
      encounter.map = drawing.field;
      for (const unit of encounter.units) unit.squares = starts.get(unit.group) ?? [];
    } else if (apart) {
      if (apart.value < 1) refuse(apart.path, "The sides cannot start less than a square apart", "Write 5 ft or more.");
      const present = members.filter(({ count }) => count);
      const sides = [...new Set(present.map(({ side }) => side))]
        .sort(byKey)
        .map((side) =>
          present
            .filter((member) => member.side === side)
            .flatMap(({ group, count }) => Array<GroupPlan>(count ?? 0).fill(groups[group])),
        );
      const { field, squaresOf } = openField(sides, apart);
      encounter.map = field;
      for (const unit of encounter.units) unit.squares = squaresOf(groups[unit.group]);
    }
  }
}
