import winston from "winston";
import type { Log } from "../stores/store.js";

export const LOG_LEVELS = ["error", "warn", "info", "debug"] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** JSON leaves these controls as they are, and a terminal would obey them. */
const UNESCAPED = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

function inert(text: string): string {
  return text.replace(UNESCAPED, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

const readable = winston.format.printf(({ timestamp, level, message, ...fields }) => {
  const pairs = Object.entries(fields).filter(([, value]) => value !== undefined);
  const shown = pairs.map(([key, value]) => ` ${key}=${typeof value === "bigint" ? value : JSON.stringify(value)}`);
  return `${String(timestamp)} ${level} ${inert(String(message) + shown.join(""))}`;
});

const escaped = winston.format((entry) => {
  const line = Symbol.for("message");
  return Object.assign(entry, { [line]: inert(String(entry[line])) });
});

/** Logs to standard error: readable on a terminal, and a JSON object a line otherwise. */
export function createLog(level: LogLevel): Log {
  const { combine, timestamp, colorize, json } = winston.format;
  const format = process.stderr.isTTY
    ? combine(timestamp({ format: "HH:mm:ss" }), colorize(), readable)
    : combine(timestamp(), json(), escaped());
  const logger = winston.createLogger({
    level,
    format,
    transports: new winston.transports.Stream({ stream: process.stderr }),
  });
  // winston formats an entry before it looks at the level.
  const at = (name: LogLevel): Log[LogLevel] =>
    logger.isLevelEnabled(name) ? (message, fields) => void logger.log(name, message, fields) : () => {};
  return { error: at("error"), warn: at("warn"), info: at("info"), debug: at("debug") };
}
