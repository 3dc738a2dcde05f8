import { InvalidArgumentError, Option } from "commander";
import parseDuration from "parse-duration";

/** A flag that can also be given as its TENURE_* variable. */
export function flag(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`TENURE_${option.name().replaceAll("-", "_").toUpperCase()}`);
}

export function durationMs(text: string): number {
  const isWellFormed = /^(0|(\d+(\.\d+)?\s*[a-z]+\s*)+)$/i.test(text.trim());
  const ms = isWellFormed ? parseDuration(text.trim().toLowerCase()) : null;
  if (ms === null) throw new InvalidArgumentError("Give a number with a unit, such as 500ms, 30s or 5m.");
  return Math.ceil(ms);
}

export function count(text: string): number {
  if (/^\s*[1-9]\d{0,14}\s*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1.");
}

export function fence(text: string): bigint {
  if (/^\s*\d+\s*$/.test(text) && BigInt(text) < 2n ** 63n) return BigInt(text);
  throw new InvalidArgumentError("Give a whole number below 2^63.");
}
