import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export function launch() {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  if (!executablePath) throw new Error("These tests need chromium on PATH: on Debian, apt-get install chromium.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Waits until every chart has been drawn in this theme, at the width that it has now. */
export function drawn(page, theme = "light") {
  const isDone = (wanted) =>
    [...document.querySelectorAll(".chart")].every((chart) => chart.dataset.drawn === `${wanted} ${chart.clientWidth}`);
  return page.waitForFunction(isDone, theme, { timeout: 90_000 });
}

/** `faults` gathers every error, warning and request but the one for the page. */
export async function open(browser, file, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 800 }, offline: true, ...options });
  const url = pathToFileURL(file).href;
  const faults = [];
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url() !== url && faults.push(`A request for ${request.url()}`));
  await page.goto(url);
  await drawn(page, options.colorScheme);
  return { page, faults };
}
