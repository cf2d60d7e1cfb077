// The benchmarks measure, and print. No figure passes or fails.

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const millis = (value) => `${value.toFixed(2)} ms`;
