import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { keyBindings } from "./bindings";
import { listenToControls } from "./controls";
import { listenToKeys } from "./keys";

let life: AbortController;
let heard: string[];
let isInPlay: boolean;
let down: number[];
const boardChanges = signal(0);

beforeEach(() => {
  [life, heard, isInPlay, down] = [new AbortController(), [], true, []];
  vi.useFakeTimers();
  const buttons = () => Array.from({ length: 16 }, (_, at) => ({ pressed: down.includes(at) }));
  navigator.getGamepads = () => [
    { id: "", index: 0, mapping: "standard", axes: [], buttons: buttons() },
  ];
  listenToControls(
    {
      isInPlay: () => isInPlay,
      send: (input) => heard.push("press" in input ? `+${input.press}` : `-${input.release}`),
      command: (command) => heard.push(command),
      escape: () => heard.push("escape"),
      interrupt: () => heard.push("interrupt"),
      boardChanges,
      menuKey: ({ code }) => code === "KeyZ",
      menuButton: (action) => action === "clockwise",
    },
    life.signal,
  );
});

afterEach(() => {
  life.abort();
  vi.useRealTimers();
  keyBindings.reset();
  document.body.innerHTML = "";
});

/** Returns whether the key was kept from the browser. */
function key(type, code, options = {}) {
  const key = code === "Space" ? " " : code;
  const event = new KeyboardEvent(type, { code, key, bubbles: true, cancelable: true, ...options });
  (document.activeElement ?? document.body).dispatchEvent(event);
  return event.defaultPrevented;
}
const press = (code, options) => key("keydown", code, options);
const release = (code) => key("keyup", code);

function focus(html) {
  document.body.innerHTML = html;
  document.querySelector("input, button")?.focus();
}

function push(...buttons) {
  down = buttons;
  vi.advanceTimersByTime(16);
}

test("game keys are kept from the browser, and its shortcuts are not", () => {
  const kept = [press("ArrowDown"), press("Space"), press("KeyC", { ctrlKey: true }), press("Tab")];
  expect(kept).toEqual([true, true, false, false]);
  expect(heard).toEqual(["+soft_drop", "+hard_drop"]);
});

test("the system's key repeat is ignored, since the rules have their own", () => {
  for (const code of ["ArrowLeft", "Escape", "KeyP"]) {
    press(code);
    expect(press(code, { repeat: true })).toBe(true);
    release(code);
  }
  expect(heard).toEqual(["+left", "-left", "escape", "pause"]);
});

test("with two keys for an action each press counts, and it is held until both are up", () => {
  press("ArrowUp");
  press("KeyX");
  release("ArrowUp");
  expect(heard).toEqual(["+clockwise", "-clockwise", "+clockwise"]);
  release("KeyX");
  expect(heard.slice(3)).toEqual(["-clockwise"]);
});

test("a rebound key leaves its old action", () => {
  expect(keyBindings.bind("left", 0, "KeyC")).toBe("hold");
  press("ArrowLeft");
  press("KeyC");
  expect(heard).toEqual(["+left"]);
});

test("keys are let go when their release might not be reported", () => {
  press("ArrowLeft");
  dispatchEvent(new Event("blur"));
  press("ArrowRight");
  press("Meta", { metaKey: true });
  expect(heard).toEqual(["+left", "interrupt", "-left", "+right", "-right"]);
});

test("a new board is told of held directions, and of no drop", () => {
  press("ArrowLeft");
  press("Space");
  push(15);
  heard = [];
  boardChanges.value++;
  expect(heard).toEqual(["+left", "+right"]);
});

test.each(["<input>", "<p class='chat-box'><button></button></p>", "<dialog open></dialog>"])(
  "no key reaches the game from %s",
  (html) => {
    focus(html);
    expect(["KeyR", "Space", "Escape"].map((code) => press(code))).toEqual([false, false, false]);
    expect(heard).toEqual([]);
  },
);

test("an element in a dialog can have keys of its own", () => {
  focus("<dialog open><button></button></dialog>");
  const keyDown = vi.fn();
  listenToKeys({ keyDown }, life.signal, document.querySelector("button"));
  press("ArrowLeft");
  document.querySelector("button").blur();
  press("ArrowLeft");
  expect(keyDown).toHaveBeenCalledOnce();
});

test("in play, Space drops and takes the focus from a button", () => {
  focus("<button></button>");
  expect(press("Space")).toBe(true);
  expect([heard, document.activeElement]).toEqual([["+hard_drop"], document.body]);
});

test("outside play, a new Space presses a button and a held one does not", () => {
  isInPlay = false;
  focus("<button></button>");
  expect([press("Space", { repeat: true }), press("Space")]).toEqual([true, false]);
  expect(heard).toEqual([]);
});

test("outside play, the menu has its keys and buttons first", () => {
  isInPlay = false;
  press("KeyZ");
  press("KeyR");
  push(0, 9);
  expect(heard).toEqual(["restart", "pause"]);
});

test("with a dialog open, a gamepad can only pause", () => {
  focus("<dialog open></dialog>");
  push(0, 8, 9);
  expect(heard).toEqual(["pause"]);
});

test("nothing is heard after the page has gone", () => {
  life.abort();
  press("Space");
  push(0);
  expect(heard).toEqual([]);
});
