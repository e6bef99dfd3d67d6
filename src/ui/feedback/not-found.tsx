import { SearchX } from 'lucide-react';
import { use } from 'react';
import { ButtonLink } from '../controls/button';
import { WayBack } from '../layout/page';
import { Empty } from './states';

interface NotFoundProps {
  title: string;
  /** Why, if it is not a record that the phone lacks. */
  children?: string;
}

/** For an address that names nothing. Its button leads where the page's `back` link does, or else home. */
export function NotFound({ title, children = 'It was removed, or it has not reached this phone yet.' }: NotFoundProps) {
  const { label, ...link } = use(WayBack) ?? { to: '/', label: 'Go to the home page' };
  return (
    <section aria-label="Not found">
      <Empty
        icon={SearchX}
        title={title}
        action={
          <ButtonLink {...link} activeOptions={{ exact: true }}>
            {label}
          </ButtonLink>
        }
      >
        {children}
      </Empty>
    </section>
  );
}
