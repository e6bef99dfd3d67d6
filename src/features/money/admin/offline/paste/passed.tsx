import type { Preview } from '@/domain/money/messages/preview';
import type { Row } from '@/domain/money/messages/row';
import { Button } from '@/ui/controls/button';
import { Section } from '@/ui/layout/section';
import { Headline, Paged, type Tools } from './parts';

const REASONS: Partial<Record<string, string>> = {
  booked: 'In the book already',
  cancelled: 'In the book already, and reversed since',
  otherHalf: 'The other number’s message for a move between our own',
  beforeOpening: 'From before the book began, so the opening balance has it',
  leftOut: 'You left it out',
  byHand: 'You entered it by hand',
  airtime: 'Airtime is not money',
  failed: 'It failed, so no money moved',
  request: 'A request: no money moved',
  secret: 'No money moved yet. Its code is not kept',
};

function stateOf({ state, entry }: Row, { entries }: Tools['book']): string {
  const isCancelled = state === 'booked' && entry?.reversedBy && !entries.some(({ replaces }) => replaces === entry.id);
  return isCancelled ? 'cancelled' : state;
}

function whyPassed(item: Row | Preview['passed'][number], { book }: Tools): string {
  if ('state' in item) return stateOf(item, book);
  if ('why' in item) return item.why;
  return item.isEntered ? 'booked' : 'leftOut';
}

export function Passed({ rows, asides, tools }: { rows: Row[]; asides: Preview['passed']; tools: Tools }) {
  const items = [...rows, ...asides];
  if (items.length === 0) return null;
  return (
    <Section title="Passed over">
      <Paged label="Passed over" items={items} size={10}>
        {(item) => {
          const why = tools.choices[item.id]?.byHand ? 'byHand' : whyPassed(item, tools);
          return (
            <div className="px-4 py-3">
              {'state' in item ? (
                <Headline row={item} book={tools.book} />
              ) : (
                <p className="line-clamp-3 text-sm wrap-anywhere">{item.text}</p>
              )}
              <div className="mt-1 flex items-center justify-between gap-2 text-sm">
                <p className="font-medium text-muted">{REASONS[why]}</p>
                {['otherHalf', 'beforeOpening', 'leftOut'].includes(why) && (
                  <Button
                    look="quiet"
                    className="-mr-3 shrink-0"
                    onClick={() => tools.choose([item.id], why === 'otherHalf' ? { entry: '' } : { include: true })}
                  >
                    Include it
                  </Button>
                )}
              </div>
            </div>
          );
        }}
      </Paged>
    </Section>
  );
}
