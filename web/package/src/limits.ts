// What a search may spend.

export interface Progress {
  states: number;
  /** No route costs less than this. */
  lowerBound: number;
  seconds: number;
}

export interface Limits {
  /** In seconds. */
  timeout?: number;
  /** In bytes: 1 GiB unless given, and at most 1.5 GiB. */
  maxMemory?: number;
  /** "reference" for the plain interpreter, which uses no proof. */
  engine?: string;
  /** Called about twenty times a second during a long search. Returning `false` cancels it. */
  onProgress?: (progress: Progress) => unknown;
}
