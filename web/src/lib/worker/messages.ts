// The messages by which a page calls the methods of an engine in a Web Worker.

type Method = (...args: never[]) => unknown;

export type MethodName<Engine> = {
  [Name in keyof Engine & string]: Engine[Name] extends Method ? Name : never;
}[keyof Engine & string];

export type Arguments<Engine, M extends MethodName<Engine>> = Parameters<
  Extract<Engine[M], Method>
>;
export type Answer<Engine, M extends MethodName<Engine>> = ReturnType<Extract<Engine[M], Method>>;

export interface Call {
  readonly type: "ask";
  readonly id: number;
  readonly method: string;
  readonly args: readonly unknown[];
}

export type ToWorker =
  | { readonly type: "load"; readonly url: string }
  | Call
  | { readonly type: "cancel"; readonly id: number };

export type FromWorker =
  | { readonly type: "answer"; readonly id: number; readonly answer: unknown }
  | { readonly type: "failed"; readonly cause: string };
