import { startRedis } from "../support/redis.js";
import { contractSuite } from "./suite.js";

contractSuite("Redis", startRedis);
