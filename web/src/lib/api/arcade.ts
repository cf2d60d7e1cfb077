import { arcade, setArcade } from "#lib/site/arcade";
import { call } from "./api";

let loading: Promise<void> | undefined;

/** Asks for the host's settings, once. If that fails, the socket brings them when it connects. */
export function loadArcade(): Promise<void> {
  loading ??= call("GET /arcade/settings").then(
    (state) => void (arcade.peek() || setArcade(state)),
    () => {},
  );
  return loading;
}
