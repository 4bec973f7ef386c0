/** Calls `visit` on every object in some plain data. */
export const walk = (node: object, visit: (node: Record<string, unknown>) => void): void => {
  visit(node as Record<string, unknown>);
  for (const value of Array.isArray(node) ? node : Object.values(node)) {
    if (typeof value === "object" && value !== null) walk(value, visit);
  }
};
