import { LinkedText } from '@/features/core/linked-text';

/** Plain text, in which a line that begins with # is a heading. */
export function NoticeText({ text }: { text: string }) {
  const lines = text.split('\n').filter((line) => line.trim());
  return lines.map((line, index) => {
    const heading = /^#+\s*(.+)/.exec(line.trim())?.[1];
    const Tag = heading ? 'h2' : 'p';
    return (
      <Tag
        // biome-ignore lint/suspicious/noArrayIndexKey: the lines of one text never reorder
        key={index}
        dir="auto"
        className={heading ? 'mt-7 text-xl font-bold tracking-tight first:mt-0' : 'mt-2.5 leading-relaxed first:mt-0'}
      >
        <LinkedText text={heading ?? line} />
      </Tag>
    );
  });
}
