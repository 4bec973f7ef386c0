// The source imports the generated library, so it must be current even when one test file is run alone.
export async function setup() {
  await import("../scripts/generate.mjs");
}
