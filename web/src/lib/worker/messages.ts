// What a page and a worker tell each other. A question is the name of a method of the worker's engine.

type Method = (...terms: never[]) => unknown;

export type Question<Engine> = {
  [Name in keyof Engine & string]: Engine[Name] extends Method ? Name : never;
}[keyof Engine & string];

export type Terms<Engine, Q extends Question<Engine>> = Parameters<Extract<Engine[Q], Method>>;
export type Answer<Engine, Q extends Question<Engine>> = ReturnType<Extract<Engine[Q], Method>>;

export interface Asked {
  readonly type: "ask";
  readonly id: number;
  readonly question: string;
  readonly terms: readonly unknown[];
}

export type ToWorker =
  | { readonly type: "load"; readonly url: string }
  | Asked
  | { readonly type: "cancel"; readonly id: number };

export type FromWorker =
  | { readonly type: "answer"; readonly id: number; readonly answer: unknown }
  | { readonly type: "failed"; readonly cause: string };
