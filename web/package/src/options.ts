// What the questions take.

import { GridwalkError } from "./errors.ts";
import type { ReadOptions } from "./grid.ts";
import type { Limits } from "./limits.ts";
import type { Move } from "./results.ts";
import type { Params } from "./rules.ts";
import { cellList, type Cell } from "./state.ts";

interface Ends {
  /** One cell or several, in place of those that the rules would find. */
  start?: Cell | Cell[];
  goal?: Cell | Cell[];
}

export interface PuzzleOptions extends ReadOptions, Ends {
  params?: Params;
}

export interface SearchOptions extends Limits, Ends {}

export interface ReachOptions extends SearchOptions {
  /** Leaves out what costs more. */
  within?: number | string;
  /** Obeys `exact_moves = k`, so that only the k-th move counts. */
  exact?: boolean;
  /** Counts the cells that a move passes too. */
  passing?: boolean;
  /** Gives the cost from each cell to the goal instead. */
  toGoal?: boolean;
  /** Starts with costs of their own. */
  starts?: [Cell, number | string][];
}

export interface CheckOptions extends SearchOptions {
  /** The findings that take longer. */
  find?: ("unique" | "unneeded" | "lost" | "sealed" | "all")[];
  /** At a limit, returns what has been proved, once that includes the cost. */
  partial?: boolean;
}

/** A route, its JSON, a word, or just the name and step of each move. */
export type Attempt = string | { start?: Cell; moves: Pick<Move, "name" | "step" | "piece">[] };

/** @internal */
export type Asked = ReachOptions & { route?: Attempt } & Record<string, unknown>;

/** No route costs more, so a larger bound is no bound. */
const DEAREST = 1e18;

/** A cost has nine decimals and no exponent, and the result of arithmetic, such as 0.1 + 0.2, often has more. */
const costText = (cost: number | string) =>
  typeof cost === "number" && !Number.isInteger(cost) ? cost.toFixed(9) : String(cost);

/** @internal As the module reads them. */
export function optionsJson({ start, goal, within, starts, route, ...rest }: Asked): string {
  // JSON has no such numbers. An endless limit is no limit, and any other would pass for none.
  for (const [name, value] of Object.entries(rest)) {
    if (Number.isNaN(value) || value === -Infinity) throw new GridwalkError(`${name} cannot be ${String(value)}`);
  }
  return JSON.stringify({
    ...rest,
    start: cellList(start),
    goal: cellList(goal),
    within: within === undefined || Number(within) > DEAREST ? undefined : costText(within),
    starts: starts?.map(([cell, cost]) => [cell, costText(cost)]),
    route: typeof route === "string" ? route : JSON.stringify(route),
  });
}
