import { InvalidArgumentError, Option } from "commander";
import parseDuration from "parse-duration";

const ON = /^(1|true|yes|on)$/i;
const OFF = /^(0|false|no|off)$/i;

// The library reads much more than this: it skips what it doesn't know, and guesses at "1m30" and "1,5s".
const UNIT = /ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?/;
const DURATION = new RegExp(`^(?:0|(?:(?:\\d+(?:\\.\\d+)?|\\.\\d+) *(?:${UNIT.source}) *)+)$`);

/** A flag that can also be given as a variable. An empty variable is unset, and so is a switch's that says "off". */
export function flag(flags: string, description: string, variable?: string): Option {
  const option = new Option(flags, description);
  const name = variable ?? `TENURE_${option.name().replaceAll("-", "_").toUpperCase()}`;
  const value = process.env[name]?.trim() ?? "";
  const isSwitch = !option.required && !option.optional;
  if (value === "" || (isSwitch && OFF.test(value))) {
    // Commander acts on any variable that exists, so it isn't told of this one.
    option.description += ` (env: ${name})`;
    return option;
  }
  if (isSwitch && !ON.test(value)) {
    option.argParser(() => {
      throw new InvalidArgumentError(`Set ${name} to 1, true, yes or on, or to 0, false, no or off.`);
    });
  }
  return option.env(name);
}

export function durationMs(text: string): number {
  const clean = text.trim().toLowerCase();
  const ms = DURATION.test(clean) ? parseDuration(clean) : null;
  // Rounded first, because 1.1 * 1000 is a little over 1100.
  if (ms !== null && ms <= Number.MAX_SAFE_INTEGER) return Math.ceil(Number(ms.toFixed(6)));
  throw new InvalidArgumentError("Give each number a unit (ms, s, m, h or d), as in 500ms, 1.5s or 1m30s.");
}

/** A parser of durations from `least` to `most`. */
export function durationBetween(least: string, most: string): (text: string) => number {
  return (text) => {
    const ms = durationMs(text);
    if (ms >= durationMs(least) && ms <= durationMs(most)) return ms;
    throw new InvalidArgumentError(`Give a duration from ${least} to ${most}.`);
  };
}

export function count(text: string): number {
  if (/^\s*[1-9]\d{0,14}\s*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1.");
}

export function fence(text: string): bigint {
  if (/^\s*\d+\s*$/.test(text) && BigInt(text) < 2n ** 63n) return BigInt(text);
  throw new InvalidArgumentError("Give a whole number below 2^63.");
}

/** A fence that a grant can have. */
export function grantedFence(text: string): bigint {
  if (fence(text) > 0n) return fence(text);
  throw new InvalidArgumentError("Fences start at 1.");
}

export function exitCode(text: string): number {
  if (/^\s*\d{1,3}\s*$/.test(text) && Number(text) <= 255) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 0 to 255.");
}
