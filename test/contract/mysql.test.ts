import { startMysql } from "../support/mysql.js";
import { contractSuite } from "./suite.js";

contractSuite("MySQL", startMysql);
