import { LinkedText } from '@/features/core/linked-text';
import { Section } from '@/ui/layout/section';

export function Purpose({ text }: { text: string }) {
  return (
    <Section title="Our purpose" className="flex flex-col">
      <div className="pattern flex flex-1 items-center rounded-2xl bg-tint p-5 [--fade:linear-gradient(310deg,var(--color-primary),transparent_55%)] sm:p-8">
        <p dir="auto" className="min-w-0 text-lg/relaxed whitespace-pre-line sm:text-xl/relaxed">
          <LinkedText text={text} />
        </p>
      </div>
    </Section>
  );
}
