import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Engine } from "#generated/solver/rules";
import url from "#generated/solver/rules_bg.wasm?url";
import type { BoardView } from "#generated/types/four";
import type { Verdict } from "#generated/types/solver";
import { reloadIfStale } from "#lib/site/updates";
import { problemText } from "#lib/text/problems";
import type { Answer, Arguments, MethodName } from "#lib/worker/messages";
import { Remote } from "#lib/worker/remote";
import { COLUMNS } from "../board/BoardPicture";
import { movesOf } from "../rules";
import SolverWorker from "./worker?worker";

const solver = new Remote<Engine>(problemText.solver, SolverWorker, url);

/** Why the solver is not answering. Clearing it asks every open question again. */
export const solverProblem = signal<string>();

/** The solver's answer, once it comes. Nothing is asked while `terms` is missing. */
export function useAnswer<Q extends MethodName<Engine>>(
  question: Q,
  terms: Arguments<Engine, Q> | undefined,
): NonNullable<Answer<Engine, Q>> | undefined {
  const [latest, setLatest] = useState<{ about: string; answer: Answer<Engine, Q> }>();
  const about = terms?.join(" ");
  const isWorking = solverProblem.value === undefined;
  useEffect(() => {
    const release = solver.hold();
    return () => {
      release();
      solverProblem.value = undefined;
    };
  }, []);
  useEffect(() => {
    if (!terms || about === undefined || !isWorking) return;
    return solver.ask(question, terms, {
      answered: (answer) => setLatest({ about, answer }),
      failed: (cause) => {
        solverProblem.value = cause;
        void reloadIfStale();
      },
    });
  }, [about, isWorking]);
  return latest?.about === about ? (latest?.answer ?? undefined) : undefined;
}

/** What each column is worth, from column 1, as the answers come. */
export function useVerdicts(view: BoardView | undefined): (Verdict | undefined)[] {
  return COLUMNS.map((column) =>
    useAnswer(
      "judgeMove",
      view?.open_columns.includes(column) ? [movesOf(view), column] : undefined,
    ),
  );
}
