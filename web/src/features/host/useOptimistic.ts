import { useEffect, useState } from "preact/hooks";
import { messageOf } from "#lib/text/format";
import { showToast } from "#lib/ui/Toast";

/** Long enough for the server's copy to have been read again. */
const SETTLE_MS = 2_000;

/**
 * Shows a switch's new position at once, and until the server's copy agrees. If the change is
 * refused the switch goes back, and `onProblem` says why.
 */
export function useOptimistic<Values extends object>(
  stored: Values,
  save: (change: Partial<Values>) => Promise<unknown>,
  onProblem: (text: string) => void = showToast,
): [Values, (change: Partial<Values>) => void] {
  const [unconfirmed, setUnconfirmed] = useState<Partial<Values>>({});
  const [saving, setSaving] = useState(0);
  const agrees = JSON.stringify({ ...stored, ...unconfirmed }) === JSON.stringify(stored);
  useEffect(() => {
    if (saving > 0) return;
    // Another host may have changed it back, and then the two would never agree.
    const timer = setTimeout(() => setUnconfirmed({}), agrees ? 0 : SETTLE_MS);
    return () => clearTimeout(timer);
  }, [saving, agrees]);

  async function change(values: Partial<Values>): Promise<void> {
    setUnconfirmed((earlier) => ({ ...earlier, ...values }));
    setSaving((count) => count + 1);
    await save(values).catch((error: unknown) => {
      setUnconfirmed({});
      onProblem(messageOf(error));
    });
    setSaving((count) => count - 1);
  }
  return [{ ...stored, ...unconfirmed }, (values) => void change(values)];
}
