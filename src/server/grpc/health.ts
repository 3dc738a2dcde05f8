import type { Server } from "@grpc/grpc-js";
import { HealthImplementation } from "grpc-health-check";
import type { Coordinator } from "../../core/coordinator.js";

const HEALTH_MS = 250;

/** Adds `grpc.health.v1.Health`. Returns a function that brings it up to date ahead of its timer. */
export function addHealthService(server: Server, coordinator: Coordinator): () => void {
  const health = new HealthImplementation();
  health.addToServer(server);
  let wasReady: boolean | undefined;
  const report = (): void => {
    if (coordinator.isDraining) clearInterval(timer);
    if (wasReady === coordinator.isReady) return;
    wasReady = coordinator.isReady;
    for (const service of ["", "tenure.v1.Locks"]) health.setStatus(service, wasReady ? "SERVING" : "NOT_SERVING");
  };
  const timer = setInterval(report, HEALTH_MS);
  report();
  return report;
}
