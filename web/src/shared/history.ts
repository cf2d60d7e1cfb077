// Whether the browser's Back leads to another page of the arcade, or out of it.

export function firstLoad(): PerformanceNavigationTiming | undefined {
  return performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined;
}

/** Marks the entry by which the visitor came in. The mark outlasts a reload. */
export function markEntrance(): void {
  if (firstLoad()?.type === "navigate") history.replaceState({ isEntrance: true }, "");
}

export function cameFromArcade(): boolean {
  return !history.state?.isEntrance;
}
