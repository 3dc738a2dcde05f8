/** The Java client of Tenure: fair, fenced distributed locks over one gRPC stream. Start at {@link Session}. */
package dev.tenure;
