import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Odds } from "#generated/types/coach";
import { useLoaded } from "#lib/api/useLoaded";
import { labText as text } from "#lib/text/coach";
import { formatCount, formatPercent, messageOf, sentence } from "#lib/text/format";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Choice } from "#lib/ui/fields";
import { Pending } from "#lib/ui/Pending";
import { Problem } from "#lib/ui/Problem";
import { inOrder, type Outline, Picture } from "../coach/Outlines";
import { coach } from "../coach/remote";
import { clearHeights, editsToDeal, loadRules, piecesOfPattern } from "../coach/rules";
import { PatternField } from "./PatternField";
import type { LabState } from "./state";

const HEIGHTS_OFFERED = 3;

interface Question {
  readonly field: string;
  readonly rows: number;
  readonly pattern: string;
}

/** The odds as far as they are known. The search stops when the question changes. */
function useOdds(question: Question | undefined): { odds?: Odds; problem?: string } {
  const [answer, setAnswer] = useState<{ about: Question; odds?: Odds; problem?: string }>();
  useEffect(() => {
    let isWanted = true;
    async function search(about: Question): Promise<void> {
      for (let odds: Odds | undefined; isWanted && (!odds || odds.searched < odds.queues); ) {
        odds = await coach.call("odds", about.field, about.rows, about.pattern);
        if (isWanted) setAnswer({ about, odds });
      }
    }
    if (question)
      search(question).catch((error) => setAnswer({ about: question, problem: messageOf(error) }));
    return () => {
      isWanted = false;
    };
  }, [question]);
  return answer?.about === question ? (answer ?? {}) : {};
}

/** How many of a pattern's queues can clear the field. */
export function OddsDialog({ lab, onClose }: { lab: LabState; onClose: () => void }): VNode {
  const { field } = lab;
  const loaded = useLoaded(field, async () => {
    await loadRules();
    return clearHeights(field).slice(0, HEIGHTS_OFFERED);
  });
  const heights = loaded.value;
  const [chosen, choose] = useState<string>();
  const [asked, setQuestion] = useState<Question>();
  const [refusal, setRefusal] = useState<string>();
  // Four rows are the usual aim, even where two are possible.
  const [rows = 0, needed = 0] =
    heights?.find(([rows]) => String(rows) === (chosen ?? "4")) ?? heights?.[0] ?? [];
  // An answer must not stay under a form that now asks something else.
  const question = asked?.rows === rows && asked.pattern === lab.pattern.value ? asked : undefined;
  const { odds, problem } = useOdds(question);

  function ask(event: Event): void {
    event.preventDefault();
    const pattern = lab.pattern.value;
    try {
      const given = piecesOfPattern(pattern);
      if (given < needed) throw new Error(text.tooShort(needed, given));
      setQuestion({ field, rows, pattern });
      setRefusal(undefined);
    } catch (error) {
      setQuestion(undefined);
      setRefusal(sentence(messageOf(error)));
    }
  }

  function deal(queue: string): void {
    lab.edit(...editsToDeal(queue, null, 0n));
    onClose();
  }

  return (
    <Dialog title={text.oddsTitle} onClose={onClose}>
      <Pending loaded={loaded} />
      {heights?.length === 0 && <p>{text.noHeight}</p>}
      {heights && heights.length > 0 && (
        <form class="stack" onSubmit={ask}>
          <PatternField lab={lab} />
          <Choice
            label={text.rows}
            options={heights.map(([rows, pieces]) => [String(rows), text.height(rows, pieces)])}
            value={String(rows)}
            onChange={choose}
          />
          <Problem text={refusal ?? problem} />
          <Button type="submit" tone="primary">
            {text.findOdds}
          </Button>
        </form>
      )}
      {question && !odds && !problem && (
        <div class="stack odds">
          <progress aria-label={text.searching} />
        </div>
      )}
      {question && odds && <Answer {...{ question, odds }} onDeal={deal} />}
    </Dialog>
  );
}

function Answer(props: { question: Question; odds: Odds; onDeal: (queue: string) => void }): VNode {
  const { solved, searched, queues, example } = props.odds;
  const [queue, way] = [example?.[0].join("") ?? "", example?.[1]];
  const rows = props.question.field.split("\n").toReversed();
  const cells = rows.flatMap((row, y) =>
    [...row].flatMap((it, x): [number, number][] => (it === "." ? [] : [[x, y]])),
  );
  const stack: Outline = { cells, look: "placed" };
  return (
    <div class="stack odds">
      {searched < queues ? (
        <>
          <progress max={queues} value={searched} aria-label={text.searching} />
          <p class="muted">
            {text.soFar(formatCount(solved), formatCount(searched), formatCount(queues))}
          </p>
        </>
      ) : (
        <p role="status">
          <b>{formatPercent(solved / queues, 2)}</b>{" "}
          {text.solved(formatCount(solved), formatCount(queues))}
        </p>
      )}
      {way && (
        <div class="odds-example">
          <Picture
            label={text.example(queue)}
            rows={props.question.rows}
            outlines={[stack, ...inOrder(way.pieces)]}
          />
          <Button onClick={() => props.onDeal(queue)}>{text.dealQueue(queue)}</Button>
        </div>
      )}
    </div>
  );
}
