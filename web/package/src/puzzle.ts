// One map under one set of rules, and the questions that it answers.

import * as native from "../wasm/gridwalk.js";
import { Game } from "./game.ts";
import { sourceOf, type Grid } from "./grid.ts";
import { Guide } from "./guide.ts";
import { borrow, call, init } from "./native.ts";
import { optionsJson, type Asked, type Attempt } from "./options.ts";
import type { CheckOptions, PuzzleOptions, ReachOptions, SearchOptions } from "./options.ts";
import { parsed, verdictOf, type Check, type Extreme, type Reach, type Route, type Verdict } from "./results.ts";
import { rulesFrom, rulesJson, type Rules } from "./rules.ts";
import type { Cell, Frame, Hazard, State, Value } from "./state.ts";

/** Every search is synchronous. In a page, run long ones in a worker. */
export class Puzzle {
  /** The rows of all floors together. */
  declare readonly rows: number;
  declare readonly columns: number;
  declare readonly floors: number;
  /** What a comment such as `; par 20..30` says that the level should cost. */
  declare readonly par: { least: number; most: number | null } | null;
  /** What the reader chose, such as a picture's threshold. */
  declare readonly warnings: string[];
  /** @internal */
  readonly native: native.Puzzle;

  /** @internal */
  constructor(inner: native.Puzzle) {
    this.native = inner;
    Object.assign(this, JSON.parse(call(() => inner.describe())));
  }

  /** Reads a grid under rules: a built-in name, or the text of a rule file. The default is the command's. */
  static async create(grid: Grid, rules?: string | Rules, options: PuzzleOptions = {}): Promise<Puzzle> {
    await init();
    const setup = optionsJson({ start: options.start, goal: options.goal });
    const source = sourceOf(grid, rulesJson(rules, options.params), options);
    return borrow(source, () => new Puzzle(call(() => new native.Puzzle(source, setup))));
  }

  get rules(): Rules {
    return rulesFrom(this.native.rules());
  }

  /** The state that play begins in. */
  get firstState(): State {
    return this.ask("map", {}, (answer) => JSON.parse(answer.json()) as State);
  }

  /** A cheapest route, or `null` if there is provably none. */
  solve(options: SearchOptions = {}): Route | null {
    return this.json("solve", { ...options }) as Route | null;
  }

  /** The least cost alone, which is found sooner. */
  cost(options: SearchOptions = {}): number | null {
    return this.json("cost", { ...options }) as number | null;
  }

  /** How many cheapest routes there are; `Infinity` if free moves can go round. */
  count(options: SearchOptions = {}): bigint | number {
    const digits = this.json("count", { ...options }) as string;
    return digits === "endless" ? Infinity : BigInt(digits);
  }

  /** Each cell that some cheapest route starts on, passes or rests on. */
  cells(options: SearchOptions = {}): Cell[] {
    return this.json("cells", { ...options }) as Cell[];
  }

  /** Where there is no route: the cheapest one to the resting cell nearest to a goal. */
  nearest(options: SearchOptions = {}): Route | null {
    return this.json("nearest", { ...options }) as Route | null;
  }

  /** The least value of a parameter, from `first` to `last`, with which there is a route. */
  least(parameter: string, first: number, last: number, options: SearchOptions = {}): Extreme | null {
    return this.json("least", { ...options, parameter, range: [first, last] }) as Extreme | null;
  }

  /** The greatest such value. */
  most(parameter: string, first: number, last: number, options: SearchOptions = {}): Extreme | null {
    return this.json("most", { ...options, parameter, range: [first, last] }) as Extreme | null;
  }

  /** The cost to the goal from every state. Each of `by` is a variable, or "has('a')" for a pickup. */
  guide(by: string[] = [], options: SearchOptions = {}): Guide {
    return new Guide(call(() => this.native.ask("guide", optionsJson({ ...options, by })), options));
  }

  /** The least cost of resting on each cell. */
  reach(options: ReachOptions = {}): Reach {
    return this.ask("reach", { ...options }, (answer) => this.#table(answer.costs(), 0));
  }

  /** The same for each value that a variable takes. */
  reachBy(variable: string, options: ReachOptions = {}): (Reach & { value: Value })[] {
    return this.ask("reach", { ...options, by: [variable] }, (answer) => {
      const costs = answer.costs();
      return (parsed(answer) as Value[]).map((value, index) => ({ value, ...this.#table(costs, index) }));
    });
  }

  /** Is this route legal, what does it cost, and is it the best? */
  verify(route: Attempt, options: SearchOptions = {}): Verdict {
    return this.ask("verify", { ...options, route }, verdictOf);
  }

  /** Can the level be won, and can the player get stuck? */
  check(options: CheckOptions = {}): Check {
    return this.json("check", { ...options }) as Check;
  }

  /** Every step of a winning route, each cell of a fall included, with the state after it. */
  frames(route: Attempt, options: SearchOptions = {}): Frame[] {
    return this.ask("replay", { ...options, route }, (answer) => JSON.parse(answer.frames()) as Frame[]);
  }

  /** Where the hazards are at a time or in a state, and what they cover. */
  hazards(at: number | Partial<State> = 0): Hazard[] {
    return this.json("hazards", { at: typeof at === "number" ? { time: at } : at }) as Hazard[];
  }

  /** The puzzle that goes on from mid-game. What `state` leaves out is as at first, and costs count from 0 again. */
  resume(cell: Cell, state: Partial<State> = {}): Puzzle {
    return new Puzzle(call(() => this.native.resume(JSON.stringify({ start: [cell], state }))));
  }

  /** A game to play move by move, from this cell or the first start. */
  play(start?: Cell): Game {
    return new Game(this, { start, turns: [] });
  }

  /** A picture, or a page that plays it: of a question's answer, or of a winning route. */
  draw(
    subject: "solve" | "reach" | "check" | Route,
    format: "svg" | "html",
    options: ReachOptions & CheckOptions = {},
  ): string {
    const [question, route] = typeof subject === "string" ? [subject] : ["replay", subject];
    return this.ask(question, { ...options, route }, (answer) => answer.draw(format, optionsJson({ ...options })));
  }

  /** The map as it was read. */
  toString(): string {
    return call(() => this.native.text());
  }

  /** Gives the puzzle's memory back now, and not when it is collected. It cannot be used after that. */
  free(): void {
    this.native.free();
  }

  /** @internal */
  ask<T>(question: string, asked: Asked, read: (answer: native.Answer) => T): T {
    return call(() => borrow(this.native.ask(question, optionsJson(asked)), read), asked);
  }

  /** @internal */
  json(question: string, asked: Asked): unknown {
    return this.ask(question, asked, parsed);
  }

  #table(costs: Float64Array, index: number): Reach {
    const { rows, columns } = this;
    return { rows, columns, costs: costs.subarray(index * rows * columns, (index + 1) * rows * columns) };
  }
}
