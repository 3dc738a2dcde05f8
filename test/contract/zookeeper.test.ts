import { startZooKeeper } from "../support/zookeeper.js";
import { contractSuite } from "./suite.js";

contractSuite("ZooKeeper", startZooKeeper);
