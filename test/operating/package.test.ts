import assert from "node:assert/strict";
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Child } from "../support/child.js";
import { ROOT, scratchDir } from "../support/scratch.js";

const SOURCES = [
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  ".npmrc",
  ".gitignore",
  "proto",
  "src",
  "clients/typescript",
];

const PROGRAM = `import { connect, LockError, type Lock } from "tenure-lock";
async function main() {
  const session = await connect(process.argv[2]!, { connectTimeoutMs: 30_000 });
  const fence: bigint = await session.withLock("typed", async (lock: Lock) => lock.fence);
  // @ts-expect-error A fence is no number, so the types are not just any.
  const wrong: number = (await session.acquire("typed")).fence;
  await session.close();
  console.log(typeof fence, typeof LockError);
}
void main();
`;

/** Prints every module that loading the package resolves. */
const TRACE = `import { register } from "node:module";
const hook = \`import { writeSync } from "node:fs";
export async function load(url, context, next) { writeSync(1, url + "\\\\n"); return next(url, context); }\`;
register("data:text/javascript," + encodeURIComponent(hook));
await import("tenure-lock");
`;

async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  const env = { npm_config_prefer_offline: "true", npm_config_audit: "false", npm_config_fund: "false" };
  const child = new Child(command, args, { cwd, env });
  assert.equal(await child.exited, 0, `${command} ${args.join(" ")}\n${child.stdout}${child.stderr}`);
  return child.stdout;
}

function copyOf(paths: string[]): string {
  const dir = scratchDir("source");
  for (const path of paths) cpSync(join(ROOT, path), join(dir, path), { recursive: true });
  return dir;
}

const ORIGINS = {
  // The build that `npm pack` would run first is left to the git URL's case.
  async "npm pack"() {
    const dir = copyOf([...SOURCES, "dist"]);
    return join(dir, (await run(dir, "npm", "pack", "--ignore-scripts", "--silent")).trim());
  },
  async "a git URL"() {
    const dir = copyOf(SOURCES);
    await run(dir, "git", "init");
    await run(dir, "git", "add", ".");
    await run(
      dir,
      "git",
      "-c",
      "user.name=test",
      "-c",
      "user.email=test@example.com",
      "commit",
      "--no-gpg-sign",
      "-m",
      "All",
    );
    return `git+file://${dir}`;
  },
};

for (const [origin, prepare] of Object.entries(ORIGINS)) {
  test(`installed from ${origin}, the command, the library and its types work`, async (t) => {
    const app = scratchDir("consumer");
    writeFileSync(join(app, "package.json"), '{ "private": true }');
    await run(app, "npm", "install", await prepare());
    assert.ok(
      !existsSync(join(app, "node_modules/tenure-lock/src")) && !existsSync(join(app, "node_modules/typescript")),
    );

    const tenure = join(app, "node_modules/.bin/tenure");
    const server = new Child(tenure, ["serve", "--listen", "0", "--http", "0", "--data-dir", "data"], { cwd: app });
    t.after(() => server.stop());
    const { address, http } = JSON.parse((await server.prints(/^.*"message":"ready".*$/m))[0]);
    for (const path of ["/", "/main.js", "/style.css"]) assert.equal((await fetch(http + path)).status, 200, path);
    assert.match(
      await run(app, tenure, "run", "--server", address, "job", "--", "printenv", "TENURE_FENCE"),
      /^\d+\n$/,
    );

    for (const file of ["esm.mts", "common.cts"]) writeFileSync(join(app, file), PROGRAM);
    const tsc = [join(ROOT, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--target", "es2022"];
    await run(app, process.execPath, ...tsc, "esm.mts", "common.cts");
    for (const file of ["esm.mjs", "common.cjs"])
      assert.equal(await run(app, process.execPath, file, address), "bigint function\n");

    const loaded = await run(app, process.execPath, "--input-type=module", "-e", TRACE);
    assert.match(loaded, /clients\/typescript\/src\/session\.js/);
    assert.doesNotMatch(loaded, /dist\/src\/|winston|prom-client|ioredis|mysql2|zookeeper|commander|zod/);
  });
}
