import { useRecords } from '@/data/store/use-records';
import { picturePath } from '@/domain/core/pictures';
import { Badge } from '@/ui/feedback/badge';
import { Section } from '@/ui/layout/section';
import { Picture } from '@/ui/media/picture';

export function Supporters() {
  const supporters = useRecords('supporters').value?.items ?? [];
  return (
    <Section title="Special thanks">
      <p className="-mt-1 text-muted">To everyone whose time and giving keep this community going.</p>
      {supporters.length > 0 && (
        <ul className="mt-4 grid grid-cols-3 gap-3 sm:grid-cols-[repeat(auto-fit,minmax(9rem,1fr))] sm:gap-6">
          {supporters.map((supporter) => (
            <li key={supporter.id} className="card flex flex-col items-center gap-2 px-1.5 py-4 text-center sm:py-6">
              <Picture
                src={picturePath('supporters', supporter, 'small')}
                alt=""
                className="size-16 max-w-full rounded-full sm:size-24"
              />
              <p dir="auto" className="max-w-full text-sm/tight font-semibold sm:text-base">
                {supporter.name}
              </p>
              {supporter.sample && (
                <span className="mt-auto">
                  <Badge>Sample</Badge>
                </span>
              )}
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
