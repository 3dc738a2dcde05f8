import { contractSuite } from "./suite.js";

contractSuite("the embedded store");
