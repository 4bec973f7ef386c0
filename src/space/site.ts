import { track } from "../util/caches.js";
import { type Area, Shapes } from "./area.js";
import { Facings } from "./facings.js";
import { Goal } from "./goal.js";
import { OriginFinder } from "./origins.js";
import type { Battlefield } from "./terrain.js";
import { Terrain } from "./terrain.js";

const MOST_SITES = 64;
const sites = new Map<string, WeakRef<Site>>();

/** A map without its creatures, and all that has been worked out about it. Variants and points of a sweep share one. */
export class Site {
  readonly terrain: Terrain;
  readonly goal: Goal;
  readonly shapes: Shapes;
  private readonly usesCorners: boolean;
  private readonly finders: OriginFinder[] = [];
  private readonly facings: Facings[] = [];

  static of(plan: Battlefield, { diagonals, burstOrigin }: { diagonals: string; burstOrigin: string }): Site {
    const key = `${diagonals} ${burstOrigin} ${plan.width} ${plan.ground.join("")}`;
    const site = sites.get(key)?.deref() ?? new Site(plan, diagonals === "alternating", burstOrigin === "corner");
    if (sites.size === MOST_SITES) sites.clear();
    sites.set(key, new WeakRef(site));
    return site;
  }

  private constructor(plan: Battlefield, alternates: boolean, usesCorners: boolean) {
    this.terrain = new Terrain(plan, alternates);
    this.goal = new Goal(this.terrain);
    this.shapes = new Shapes(this.terrain);
    this.usesCorners = usesCorners;
    track(this);
  }

  forget(): void {
    this.finders.length = this.facings.length = 0;
  }

  finderOf(area: Area, range: number): OriginFinder {
    const { finders } = this;
    for (let i = 0; i < finders.length; i++) if (finders[i].isFor(area, range)) return finders[i];
    finders.push(new OriginFinder(this.terrain, this.shapes, area, range, this.usesCorners));
    return finders[finders.length - 1];
  }

  facingsOf(area: Area): Facings {
    const { facings } = this;
    for (let i = 0; i < facings.length; i++) if (facings[i].isFor(area)) return facings[i];
    facings.push(new Facings(this.terrain, this.shapes, area));
    return facings[facings.length - 1];
  }
}
