import { InvalidArgumentError } from "commander";

export function positive(text: string): number {
  if (Number(text) > 0 && Number(text) < Infinity) return Number(text);
  throw new InvalidArgumentError("Give a plain number above 0.");
}
