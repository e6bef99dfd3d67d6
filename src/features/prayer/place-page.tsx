import { useNavigate } from '@tanstack/react-router';
import { LocateFixed, Mosque } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useSettings } from '@/data/store/site';
import { matcher } from '@/domain/core/search';
import { AT_CAMPUS, isPosition, type PlaceChoice } from '@/domain/prayer/place';
import { townNamed } from '@/domain/prayer/towns';
import { usePlace } from '@/features/core/place';
import { Badge } from '@/ui/feedback/badge';
import { Notice } from '@/ui/feedback/notice';
import { SearchBox } from '@/ui/forms/field';
import { Page } from '@/ui/layout/page';
import { RowButton, Rows } from '@/ui/layout/rows';
import { findPosition } from './find-position';

const CHOSEN = <Badge>Chosen</Badge>;

export default function PlacePage() {
  const campus = useSettings().place;
  const place = usePlace();
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const [finding, setFinding] = useState(false);
  const [failure, setFailure] = useState('');
  // A position can take most of a minute, and must not replace what was chosen meanwhile.
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => {
      isOpen.current = false;
    };
  }, []);

  function choose(choice: Partial<PlaceChoice>): void {
    if (!isOpen.current) return;
    usePlace.setState(choice);
    void navigate({ to: '/prayer-times', replace: true });
  }
  async function locate(): Promise<void> {
    setFinding(true);
    setFailure('');
    await findPosition().then(choose, (error: Error) => setFailure(error.message));
    setFinding(false);
  }
  const matches = matcher(typed);
  const names = TOWNS[0].filter((name) => matches(name));
  return (
    <Page
      title="Where are you?"
      lead="For prayer times, suhoor, iftar and the qibla."
      back={{ to: '/prayer-times', label: 'Prayer Times' }}
      width="medium"
    >
      <div className="grid grid-cols-1 gap-4">
        <Rows>
          <RowButton
            icon={Mosque}
            label="On campus"
            detail={`${campus}, with our mosque’s times`}
            badge={!place.name && CHOSEN}
            onClick={() => choose(AT_CAMPUS)}
          />
          <RowButton
            icon={LocateFixed}
            label={finding ? 'Finding you…' : 'Use my position'}
            detail={`It never leaves this phone, so reminders keep the times of ${place.town || campus}.`}
            badge={isPosition(place) && CHOSEN}
            onClick={() => finding || locate()}
          />
        </Rows>
        {failure && (
          <Notice tone="danger" title="Your position was not found">
            {failure}
          </Notice>
        )}
        <SearchBox
          label="A town in Uganda"
          hint="Reminders follow it, once this phone has been online."
          autoComplete="off"
          value={typed}
          onChange={setTyped}
        />
        {names.length > 0 ? (
          <ul aria-label="Towns" className="card grid grid-cols-[repeat(auto-fill,minmax(min(8.5rem,100%),1fr))] p-1.5">
            {names.map((name) => (
              <li key={name} className="grid">
                <button
                  type="button"
                  aria-current={name === place.name || undefined}
                  className="min-h-11 rounded-xl px-3 text-left hover:bg-sunken aria-[current]:bg-gold aria-[current]:text-deep"
                  onClick={() => choose({ ...townNamed(TOWNS, name), town: name })}
                >
                  {name}
                </button>
              </li>
            ))}
          </ul>
        ) : (
          <Notice title="No such town in the list">
            Choose one nearby: 25 km changes the times by under a minute.
          </Notice>
        )}
        <p className="text-sm text-muted">Towns from GeoNames (geonames.org), CC BY 4.0.</p>
      </div>
    </Page>
  );
}
