import { after, describe } from "node:test";
import { startMysql } from "../../support/mysql.js";
import { contractTests } from "../leased/contract.js";
import { linkFaultTests } from "../leased/faults.js";

const backend = await startMysql();
after(() => backend.stop());

describe("the MySQL store", { concurrency: 3, timeout: 120_000 }, () => {
  linkFaultTests(backend);
  contractTests(backend);
});
