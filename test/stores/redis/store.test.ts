import { after, describe } from "node:test";
import { startRedis } from "../../support/redis.js";
import { contractTests } from "../leased/contract.js";
import { linkFaultTests } from "../leased/faults.js";

const backend = await startRedis();
after(() => backend.stop());

describe("the Redis store", { concurrency: 3, timeout: 120_000 }, () => {
  linkFaultTests(backend);
  contractTests(backend);
});
