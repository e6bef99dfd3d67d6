import { EyeOff } from 'lucide-react';
import { Notice } from '@/ui/feedback/notice';

/** Shows the lines that `leftOut` gives. */
export function LeftOutNotice({ lines }: { lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <Notice tone="warning" icon={EyeOff} title="Left out of this import">
      <ul aria-label="Left out" className="list-disc pl-4 wrap-anywhere">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </Notice>
  );
}
