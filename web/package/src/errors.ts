// The two kinds of exception.

/** Bad input. The message is the command's. */
export class GridwalkError extends Error {
  override name = "GridwalkError";
  /** The place at fault, from 1. */
  line: number | null = null;
  column: number | null = null;
  /** The option that would mend it. */
  option: "start" | "goal" | "level" | "legend" | "format" | "threshold" | null = null;
}

/** A search was stopped. That says nothing of whether a route exists. */
export class LimitReached extends Error {
  override name = "LimitReached";
  limit: "time" | "memory" | "cancelled" = "cancelled";
  states = 0;
  /** No route costs less than this. */
  lowerBound = 0;
}

/** @internal */
export function exceptionFor(json: string): Error {
  const { message, ...facts } = JSON.parse(json) as { message: string; option?: string | null };
  if ("limit" in facts) return Object.assign(new LimitReached(message), facts);
  return Object.assign(new GridwalkError(facts.option ? `${message} (option \`${facts.option}\`)` : message), facts);
}
