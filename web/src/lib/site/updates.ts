import { isStandalone, ROOT, sitePath } from "./site";

/** After the first page has had the connection to itself. */
const INSTALL_DELAY_MS = 2_000;

/** Browsers allow this only over HTTPS and on localhost. */
export function workOffline(): void {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  const register = (): void =>
    void navigator.serviceWorker.register(sitePath("sw.js")).catch(() => {});
  setTimeout(register, INSTALL_DELAY_MS);
}

/**
 * For when a file fails to load. If the server has been updated since this page came, the page's
 * files are gone, and the cure is to load the new one. Games are kept across a reload.
 */
export async function reloadIfStale(): Promise<void> {
  const script = document.querySelector("script[type=module]")?.getAttribute("src");
  if (isStandalone || !script) return;
  const response = await fetch(ROOT, { cache: "no-store" }).catch(() => undefined);
  const page = response?.ok ? await response.text() : "";
  if (page.includes("/assets/") && !page.includes(script)) location.reload();
}
