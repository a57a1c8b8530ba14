import type { ReactElement } from "react";

const HEADING = /^#+\s+/;
const BULLET = /^[-*•]\s+/;

/** Plain text, in which a line that starts with # is a heading and one with a dash is an item. Never HTML. */
export function OperatorText({ text }: { text: string }): ReactElement[] {
  const blocks = text
    .replace(/\r\n?/g, "\n")
    .match(/^#+\s.+|(?:^[-*•]\s.+\n?)+|(?:^(?!#+\s|[-*•]\s).*\S.*\n?)+/gm);
  return (blocks ?? []).map((block, place) => {
    const key = `${place}`;
    if (HEADING.test(block)) return <h2 key={key}>{block.replace(HEADING, "")}</h2>;
    if (!BULLET.test(block)) return <p key={key}>{block.trim()}</p>;
    const items = block.trim().split("\n");
    return (
      <ul key={key}>
        {items.map((item) => (
          <li key={item}>{item.replace(BULLET, "")}</li>
        ))}
      </ul>
    );
  });
}
