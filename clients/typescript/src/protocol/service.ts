import { fileURLToPath } from "node:url";
import { loadSync, type PackageDefinition } from "@grpc/proto-loader";
import type { LocksDefinition } from "../gen/tenure/v1/Locks.js";

// The build copies proto/ into dist/, so this path holds for the source and for the package.
const PROTO_DIR = fileURLToPath(new URL("../../../../proto", import.meta.url));

/** The options match those that generate gen/. 64-bit fields stay exact, as two halves. */
export const packageDefinition: PackageDefinition = loadSync("tenure/v1/locks.proto", {
  includeDirs: [PROTO_DIR],
  enums: String,
  arrays: true,
});

export const locksService = packageDefinition["tenure.v1.Locks"] as unknown as LocksDefinition;

export const REASON_TRAILER = "tenure-reason";
export const MAX_REQUEST_BYTES = 1 << 20;
export const MAX_MESSAGE_BYTES = 16 << 20;
