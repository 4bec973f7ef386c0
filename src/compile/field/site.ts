// Where a fight takes place: on a drawn map, on an open field, or nowhere in particular.
import type { Encounter, GroupPlan } from "../../engine/program.js";
import { didYouMean } from "../../scenario/problem.js";
import type { Scenario } from "../../scenario/schema/index.js";
import type { Build } from "../build.js";
import { unitsInSquares } from "../formula/ranges.js";
import { setupScope } from "../scope.js";
import type { Member } from "../sides.js";
import { type At, at, byKey, keyOf, refuse } from "../written.js";
import { type Drawing, readDrawing, spot, WALL } from "./drawing.js";
import { claimLetters, placeOnLetters } from "./letters.js";
import { openField } from "./open-field.js";

type Order = "loose" | "tight";

export class Deployment {
  readonly drawing?: Drawing;
  private readonly apart?: At<number>;
  private readonly order?: At<Order | Record<string, Order> | undefined>;
  private readonly sides = new Set<string>();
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
    else {
      this.apart = at(unitsInSquares(setupScope(build), at(value.apart, [...path, "apart"])), [...path, "apart"]);
      this.order = at(value.order, [...path, "order"]);
    }
  }

  /** Notes that these members fight here, which settles the counts that a drawing gives. */
  host(members: Member[]): void {
    const { setting, problems } = this.build;
    setting[this.isMap ? "map" : "noMap"] = true;
    for (const { side } of members) this.sides.add(side.name);
    if (!this.drawing) return;
    setting.walls ||= this.drawing.field.ground.includes(WALL);
    this.claims.set(members, claimLetters(problems, this.drawing, members));
  }

  private isTight(side: string): boolean {
    const order = this.order?.value ?? "loose";
    if (typeof order === "string") return order === "tight";
    return Object.entries(order).some(([name, each]) => keyOf(name) === keyOf(side) && each === "tight");
  }

  /** Refuses the sides and letters that it names and that nobody answers to. */
  checkNames(): void {
    const { drawing, build, order } = this;
    const sides = [...this.sides];
    if (typeof order?.value === "object" && !build.problems.any)
      for (const name of Object.keys(order.value))
        if (!sides.some((side) => keyOf(side) === keyOf(name)))
          build.problems.add(
            [...order.path, name],
            `No side called "${name}" fights on this field`,
            didYouMean(name, sides),
          );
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
      const sides = [...new Set(present.map(({ side }) => side))].sort(byKey).map((side) => ({
        creatures: present
          .filter((member) => member.side === side)
          .flatMap(({ group, count }) => Array<GroupPlan>(count ?? 0).fill(groups[group])),
        isTight: this.isTight(side.name),
      }));
      const { field, squaresOf } = openField(sides, apart);
      encounter.map = field;
      for (const unit of encounter.units) unit.squares = squaresOf(groups[unit.group]);
    }
  }
}
