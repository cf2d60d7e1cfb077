// Tabs that share a browser's storage as Chromium's do: each has a copy, and writes arrive late.

import { vi } from "vitest";

type Write = { readonly from: object; readonly key: string; readonly text: string | null };

export function fakeBrowser() {
  const disk = new Map<string, string | null>();
  const tabs: { copy: typeof disk; listeners: ((event: object) => void)[]; enter(): void }[] = [];
  const inFlight: Write[] = [];

  /** Loads modules afresh as a new tab. The function returned runs code in that tab. */
  async function openTab<Modules>(load: () => Promise<Modules>) {
    const tab: (typeof tabs)[number] = { copy: new Map(disk), listeners: [], enter };
    function set(key: string, text: string | null): void {
      tab.copy.set(key, text);
      inFlight.push({ from: tab, key, text });
    }
    function enter(): void {
      vi.stubGlobal("localStorage", {
        getItem: (key: string) => tab.copy.get(key) ?? null,
        setItem: set,
        removeItem: (key: string) => set(key, null),
      });
      vi.stubGlobal("addEventListener", (type: string, listener: () => void) => {
        if (type === "storage") tab.listeners.push(listener);
      });
    }
    tabs.push(tab);
    enter();
    vi.resetModules();
    const modules = await load();
    return <T>(act: (modules: Modules) => T): T => {
      enter();
      return act(modules);
    };
  }

  /** Delivers the writes in flight, in order, and any that they cause. The last to a key wins. */
  function deliver(): void {
    for (let write = inFlight.shift(); write; write = inFlight.shift()) {
      const { from, key, text } = write;
      disk.set(key, text);
      for (const tab of tabs.filter((tab) => tab !== from)) {
        if (!inFlight.some((own) => own.from === tab && own.key === key)) tab.copy.set(key, text);
        tab.enter();
        for (const listener of tab.listeners) listener({ key });
      }
    }
  }

  return { disk, openTab, deliver };
}
