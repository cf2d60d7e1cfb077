import type { Engine } from "#generated/solver/rules";

export type Question = "judgeMove" | "chooseMove" | "review" | "puzzle" | "dailyPuzzle";
export type Answer<Q extends Question> = NonNullable<ReturnType<Engine[Q]>>;
export type Terms<Q extends Question> = Parameters<Engine[Q]>;

export interface Asked {
  readonly type: "ask";
  readonly id: number;
  readonly question: Question;
  readonly terms: readonly unknown[];
}

export type ToWorker =
  | { readonly type: "load"; readonly url: string }
  | Asked
  | { readonly type: "cancel"; readonly id: number };

export type FromWorker =
  | { readonly type: "answer"; readonly id: number; readonly answer: unknown }
  | { readonly type: "failed"; readonly cause: string };
