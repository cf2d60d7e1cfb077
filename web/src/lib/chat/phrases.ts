import { chatText } from "#lib/text/chat";

const PHRASES = new Map(Object.entries(chatText.phrases));

/** A line as this reader sees it: a stock phrase in their language, and anything else as it is. */
export function showLine(text: string): string {
  return PHRASES.get(text) ?? text;
}
