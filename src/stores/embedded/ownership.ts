import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";

/**
 * Makes this process the only owner of a folder, and returns a function that gives it up.
 *
 * A listening socket is the proof: it answers while its process is paused, and stops when that process dies, which no
 * pid file or timestamp can promise. Each contender listens first and looks second, so two can't both miss the other.
 */
export async function own(dir: string): Promise<() => void> {
  const mine = `owner-${randomBytes(6).toString("hex")}.sock`;
  const server = createServer((socket) => socket.destroy()).unref();
  await once(
    inside(dir, () => server.listen(mine)),
    "listening",
  );
  const release = (): void => {
    server.close();
    rmSync(join(dir, mine), { force: true });
  };
  const others = readdirSync(dir).filter((file) => /^owner-\w+\.sock$/.test(file) && file !== mine);
  const answers = await Promise.all(others.map((file) => isAlive(dir, file)));
  if (answers.includes(true) || !existsSync(join(dir, mine))) {
    release();
    throw new Error(
      `another coordinator is using ${dir}; give both a --store to share locks, or this one its own --data-dir`,
    );
  }
  for (const file of others) rmSync(join(dir, file), { force: true });
  return release;
}

async function isAlive(dir: string, file: string): Promise<boolean> {
  const socket = inside(dir, () => connect(file));
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    return !["ECONNREFUSED", "ENOENT"].includes((error as NodeJS.ErrnoException).code ?? "");
  } finally {
    socket.destroy();
  }
}

/** A socket's path is cut off at about 100 bytes, so it is given relative to its folder. */
function inside<T>(dir: string, action: () => T): T {
  const before = process.cwd();
  process.chdir(dir);
  try {
    return action();
  } finally {
    process.chdir(before);
  }
}
