/** Moves as people write them: `4453`, `4 4 5 3`, `4,4,5,3`, `1. 4 4 2. 5 3`, or in a link. */
export function readMoves(text: string): string {
  const query = /^\s*\w+:\/\/[^?]*\??(\S*)/.exec(text)?.[1];
  const fields = new URLSearchParams(query);
  const moves = query === undefined ? text : (fields.get("moves") ?? fields.get("pos") ?? "");
  const isNumbered = /^\s*1\.\s+\d\s+\d/.test(moves);
  return (isNumbered ? moves.replace(/\d+\./g, "") : moves)
    .normalize("NFKC")
    .replace(/[\s,.;-]/g, "");
}
