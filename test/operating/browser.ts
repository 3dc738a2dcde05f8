import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** The Chromium on PATH, or the one that CHROMIUM names. */
export function launchChromium(args: string[] = []) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", ...args] });
}
