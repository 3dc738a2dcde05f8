import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, before, test } from "node:test";
import { startRedis } from "../support/redis.js";
import { ALL_RIGHTS, makeKeys } from "../support/tls.js";
import { eventually } from "../support/waiting.js";
import { launchChromium } from "./browser.js";
import { acquires, startRig, type Rig } from "./rig.js";

let browser, rig: Rig;
before(async () => {
  const rules = "--host-resolver-rules=MAP *.example 127.0.0.1";
  [browser, rig] = await Promise.all([launchChromium([rules]), startRig({ args: ["--anchor-timeout", "2m"] })]);
});
after(() => Promise.all([browser.close(), rig.stop()]));

async function visit(t, url: string) {
  const page = await browser.newPage();
  t.after(() => page.close());
  const [errors, requests] = [[], []];
  page.on("pageerror", (error) => errors.push(error)).on("request", (request) => requests.push(request.url()));
  await page.goto(url);
  const shows = (id: string, text: string | RegExp) => page.locator(`#${id}`, { hasText: text }).waitFor();
  return { page, errors, requests, shows };
}

test("it shows the whole store's locks and this coordinator's figures, live, to the key that may read them", async (t) => {
  const redis = await startRedis();
  const keys = makeKeys({ root: ALL_RIGHTS, red: { read: ["red/"] } });
  const options = { store: await redis.freshUrl(), args: keys.args };
  const [here, there] = await Promise.all([startRig(options), startRig(options)]);
  t.after(() => Promise.all([here.stop(), there.stop(), redis.stop()]));
  const apiKey = keys.secrets.root;
  const [near, far] = [await here.connect({ apiKey, owner: "near" }), await there.connect({ apiKey, owner: "far" })];
  const remote = await far.acquire("red/remote");
  await near.acquire("red/local");
  await near.acquire("blue/hidden");
  near.acquire("red/remote").catch(() => {});

  const { page, errors, requests, shows } = await visit(t, here.url);
  const signIn = (key: string) =>
    page
      .getByRole("textbox")
      .fill(key)
      .then(() => page.keyboard.press("Enter"));
  await signIn("wrong");
  await shows("problem", "wrong");
  assert.doesNotMatch(await page.content(), /red\//);
  await signIn(` ${keys.secrets.red} `);
  await shows("locks", /red\/localnear.*red\/remotefar/);
  await shows("store", "Good");
  await shows("contended", "red/remote1");
  assert.deepEqual(await page.locator("#longest a").allTextContents(), ["red/local"]);
  assert.doesNotMatch(await page.content(), /hidden<|blue/);

  await page.locator("#locks").getByText("red/remote").click();
  await shows("entries", new RegExp(`holdsfarexclusive${remote.fence}.*waiter 1near`));
  await near.revoke("red/local");
  await shows("losses", /red\/local.*revoked/);
  await remote.release();
  await shows("entries", "holdsnear");
  await here.coordinator.stop();
  await shows("problem", "out of date");
  assert.deepEqual(errors, []);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(here.url) || url.includes(keys.secrets.red)),
    [],
  );
});

test("a name is text, on the page and in the command that it offers", async (t) => {
  const markup = `<img src=x onerror="document.title='run'">`;
  const session = await rig.connect({ owner: markup });
  t.after(() => session.close());
  const { page, errors, shows } = await visit(t, rig.url);
  for (const [name, shown] of [[`${markup} $(id) &#%+`], ["-it's\\\u202e\nb", "-it's\\\\u202e\\u000ab"]]) {
    const { fence } = await session.acquire(name, { value: markup });
    await page.getByRole("searchbox").fill(name.slice(0, 3));
    await page
      .locator("#locks")
      .getByText(shown ?? name)
      .first()
      .click();
    await shows("queue-name", shown ?? name);
    await shows("entries", `${markup} · ${markup}`);
    const command = await page.locator("#free-command").textContent();
    const words = execFileSync("bash", ["--norc", "-c", `tenure() { printf '%s\\0' "$@"; }; ${command}`], {
      env: { ...process.env, LC_ALL: "C.UTF-8" },
    });
    assert.deepEqual(
      words
        .toString()
        .split("\0")
        .filter((word) => word !== "--"),
      ["revoke", "--fence", String(fence), name, ""],
    );
  }
  assert.deepEqual([await page.locator("main img").count(), await page.title(), errors], [0, "Tenure", []]);
});

test("another site can't fetch it, frame it, or rebind its own name to it", async (t) => {
  const site = createServer((_, response) => response.end(`<!doctype html><iframe src="${rig.url}"></iframe>`)).listen(
    0,
    "127.0.0.1",
  );
  await once(site, "listening");
  t.after(() => site.close());
  const { page } = await visit(t, `http://elsewhere.example:${site.address().port}`);
  assert.equal(
    await page.evaluate(
      (url) =>
        fetch(`${url}/api/locks`).then(
          () => "read",
          () => "blocked",
        ),
      rig.url,
    ),
    "blocked",
  );
  assert.equal(await page.frames()[1].locator("#search").count(), 0);
  const rebound = await page.goto(rig.url.replace("127.0.0.1", "elsewhere.example") + "/api/locks");
  assert.equal(rebound.status(), 403);
});

test("with 100,000 locks it shows a page at a time, and finds any of them", { timeout: 180_000 }, async (t) => {
  for (let from = 100_000; from < 200_000; from += 20_000) {
    const session = rig.bare().write({ open: { ttlMs: 300_000 }, commands: acquires("orders/", 20_000, {}, from) });
    await eventually(() => session.events.length > 20_000, "20,000 grants", 90_000);
  }
  const { page, shows } = await visit(t, rig.url);
  await shows("counts", "100,000");
  await shows("locks", "orders/100000");
  await page.getByRole("button", { name: "Next" }).click();
  await shows("locks", "orders/100025");
  await page.getByRole("searchbox").fill("orders/19999");
  await shows("locks", "orders/199999");
  assert.equal(await page.locator("#locks a").count(), 10);
  assert.ok((await page.locator("*").count()) < 1000);
});
